// Package project settles what a command builds or loads. It joins a project's sixer.toml with the build options that
// a user gives on the command line, in a script or in an editor, so that all commands get the same ROM.
package project

import (
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"

	"github.com/sixer-emu/sixer/asm"
	"github.com/sixer-emu/sixer/controller"
	"github.com/sixer-emu/sixer/internal/files/storage"
	"github.com/sixer-emu/sixer/tia"
)

// FileName is the name of a project file.
const FileName = "sixer.toml"

// ErrNoProject is the error for a Target that names no ROM, where there is no project file to name one.
var ErrNoProject = errors.New("no ROM is named, and there is no " + FileName + " in this folder or above it")

// Options are the build options that a user gives. They win over the project file.
type Options struct {
	Variant string
	Include []string // folders, as paths from the current one
	Defines []asm.Define
}

// Define adds what -D says: NAME or NAME=VALUE. As in DASM, a name alone gets the value 0.
func (o *Options) Define(text string) { o.define(text, false) }

// DefineEQM adds what -M says. The value is evaluated at each use, so it may use names from the source.
func (o *Options) DefineEQM(text string) { o.define(text, true) }

func (o *Options) define(text string, lazy bool) {
	if text == "" { // as a Makefile's empty variable leaves it; DASM lets that pass
		return
	}
	name, expression, given := strings.Cut(text, "=")
	if !given {
		expression = "0"
	}
	o.Defines = append(o.Defines, asm.Define{Name: name, Expression: expression, Lazy: lazy})
}

// Over returns the options joined with weaker ones. Its own variant and symbols win, and its folders come first.
func (o Options) Over(weaker Options) Options {
	joined := Options{Variant: o.Variant, Include: slices.Concat(o.Include, weaker.Include)}
	if joined.Variant == "" {
		joined.Variant = weaker.Variant
	}
	for _, define := range weaker.Defines {
		if !slices.ContainsFunc(o.Defines, func(own asm.Define) bool { return own.Name == define.Name }) {
			joined.Defines = append(joined.Defines, define)
		}
	}
	joined.Defines = append(joined.Defines, o.Defines...)
	return joined
}

// A Target is a ROM as a user asks for it.
type Target struct {
	ROM  string // a file; or "" for the one that the project file names
	From string // where the search for the project file starts if ROM is ""; "" is the current folder
	FS   fs.FS  // nil for the disk
	Options
}

// Machine is what a project file says about the console. Zero values leave the choice open.
type Machine struct {
	Scheme      string
	Standard    *tia.Standard
	Controllers [2]*controller.Kind
	PowerOn     string // SEED or ram:SEED, for a random power-on state
	Game        int    // which game of a multicart, a zip or a tape, from 1
	NoTable     *bool  // whether to leave out the table of known games
	SaveKey     string // the path of the file that keeps the SaveKey's contents
	Flash       string // the same for the cartridge's flash memory
}

// A Plan says how to get the ROM of a Target.
type Plan struct {
	ROM     string      // the source or image to read
	Image   string      // where the image of a source is written, by "sixer asm" or by batari Basic
	ELF     string      // the ELF file of the ROM's ARM code, if the project names one
	File    string      // the project file that bears on the ROM, or ""
	Build   asm.Options // the folders and symbols to assemble with
	Machine Machine
}

// Plan finds and reads the target's project file, if it has one, and puts the options over it.
//
// A project file bears on every source in its folder or below, but only on the images that it names: another
// cartridge that happens to lie in the project must not get its cartridge type and controllers.
func (t Target) Plan() (Plan, error) { return t.plan(IsSource(t.ROM)) }

// PlanSource is Plan for a ROM that is known to be a source, whatever its name.
func (t Target) PlanSource() (Plan, error) { return t.plan(true) }

func (t Target) plan(isSource bool) (Plan, error) {
	if t.FS == nil {
		t.FS = storage.Disk{}
	}
	plan, err := t.planAsNamed(isSource)
	if err != nil || isSource || !IsBasic(plan.ROM) {
		return plan, err
	}
	if _, err := fs.Stat(t.FS, plan.Image); err != nil {
		return Plan{}, fmt.Errorf("%s has not been compiled: there is no %s; run batari Basic on it first", plan.ROM,
			plan.Image)
	}
	plan.ROM = plan.Image
	return plan, nil
}

// planAsNamed leaves a BASIC source as the plan's ROM.
func (t Target) planAsNamed(isSource bool) (Plan, error) {
	start := t.From
	if t.ROM != "" {
		start = filepath.Dir(t.ROM)
	}
	path := Find(t.FS, start)
	if path == "" {
		return t.planAlone()
	}
	file, err := Read(t.FS, path)
	if err != nil {
		return Plan{}, err
	}
	if t.ROM == "" || isSource {
		return t.planIn(file)
	}
	variant, named := file.variantWith(t.ROM, t.Variant)
	if !named && t.Variant == "" && !IsBasic(t.ROM) {
		return t.planAlone()
	}
	if named {
		t.Variant = variant
	}
	return t.planIn(file)
}

// planAlone plans a ROM that has no project file. The source's own folder is searched before the current one, so that
// the result does not depend on where the command is run.
func (t Target) planAlone() (Plan, error) {
	switch {
	case t.ROM == "":
		return Plan{}, ErrNoProject
	case t.Variant != "":
		return Plan{}, fmt.Errorf("%s has no variant %q, since there is no %s in its folder or above it",
			t.ROM, t.Variant, FileName)
	}
	build := asm.Options{
		Dir: filepath.ToSlash(filepath.Dir(t.ROM)), OtherDir: ".",
		IncludeDirs: withSlashes(t.Include), Defines: t.Defines,
	}
	return Plan{ROM: t.ROM, Image: imageOf(t.FS, t.ROM, ""), Build: build}, nil
}

// planIn plans a ROM of a project. The project's folder stands for DASM's current one, wherever the command is run.
func (t Target) planIn(file *File) (Plan, error) {
	settings, err := file.settings(t.Variant)
	if err != nil {
		return Plan{}, err
	}
	plan := Plan{ROM: t.ROM, File: file.Path, ELF: settings.elf, Machine: settings.machine}
	if plan.ROM == "" {
		plan.ROM = settings.rom()
	}
	if plan.ROM == "" {
		return Plan{}, fmt.Errorf(`%s names no ROM; add a line such as source = "game.asm"`, file.Path)
	}
	plan.Image = imageOf(t.FS, plan.ROM, t.Variant)
	if sameFile(t.FS, plan.ROM, settings.source) {
		plan.Image = settings.image
	}

	folder := filepath.Dir(file.Path)
	given := Options{Defines: t.Defines}
	for _, include := range t.Include {
		if folder != "." { // the assembler would take the path from the project's folder
			include, err = filepath.Abs(include)
			if err != nil {
				return Plan{}, err
			}
		}
		given.Include = append(given.Include, include)
	}
	options := given.Over(settings.options)
	plan.Build = asm.Options{
		Dir: filepath.ToSlash(folder), IncludeDirs: withSlashes(options.Include), Defines: options.Defines,
	}
	return plan, nil
}

func withSlashes(paths []string) []string {
	var slashed []string
	for _, path := range paths {
		slashed = append(slashed, filepath.ToSlash(path))
	}
	return slashed
}
