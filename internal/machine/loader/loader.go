// Package loader turns whatever a command is given as a ROM into a program, and a program into a console.
// A ROM is an image, a zip that holds one, a source file, or the name of a built-in game.
package loader

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/sixer-emu/sixer/asm"
	"github.com/sixer-emu/sixer/asm/source"
	"github.com/sixer-emu/sixer/cart"
	"github.com/sixer-emu/sixer/internal/build/project"
	"github.com/sixer-emu/sixer/internal/files/storage"
	"github.com/sixer-emu/sixer/internal/files/userfile"
	"github.com/sixer-emu/sixer/internal/text/english"
	"github.com/sixer-emu/sixer/internal/text/suggest"
	"github.com/sixer-emu/sixer/roms"
	"github.com/sixer-emu/sixer/tia"
)

// A Program is a cartridge image, with what is known about it.
type Program struct {
	Target Target // what it was loaded from
	Path   string // as the user gave it
	Image  []byte
	Scheme string     // what the file's extension asks for, or ""
	Game   *roms.Game // nil unless it is built in
	Files  []string   // the files on disk that Image was made from, to watch for changes
	// Defaults is what the program's project says about the machine. The user's Setup wins over it.
	Defaults Setup
	Plan     project.Plan // how the project file and the build options led to Image
	// BuildProblem says that "sixer asm" would build another image from the same source, or is nil.
	BuildProblem error

	source func() (*source.Map, error)
}

// Name returns a short name for the program: its file's, without folder or extension.
func (p *Program) Name() string {
	return strings.TrimSuffix(filepath.Base(p.Path), filepath.Ext(p.Path))
}

// A Target says which program to load.
type Target struct {
	ROM   string          // a path, the name of a built-in game, or "" for the ROM that the project file names
	From  string          // where the search for the project file starts if ROM is ""; "" is the current folder
	Build project.Options // -I, -D, -M and --variant, which win over the project file
	// Setup chooses among the images that a ROM may have: a built-in game has another for PAL consoles.
	Setup Setup
	FS    fs.FS // holds the ROM and the files that go with it; nil for the disk
}

func (t Target) fsys() fs.FS {
	if t.FS == nil {
		return storage.Disk{}
	}
	return t.FS
}

// Load is Target.Load for a ROM and nothing more.
func Load(rom string) (*Program, error) { return Target{ROM: rom}.Load() }

// Load reads a ROM. A file wins over a built-in game of the same name, and a built-in game over a folder.
// A source with errors gives a *SourceError.
func (t Target) Load() (*Program, error) {
	program, err := t.loadInProject()
	if err != nil {
		return nil, err
	}
	program.Target = t
	return program, nil
}

// loadGame returns a built-in game's PAL60 image if it has one and the console is a PAL one, and else its usual image.
func (t Target) loadGame(game *roms.Game) *Program {
	program := &Program{Path: game.Name, Image: game.Image, Game: game}
	var defines []asm.Define
	if standard := t.Setup.Standard; standard != nil && standard.Colours() == tia.PAL && game.PAL60 != nil {
		program.Image = game.PAL60
		defines = []asm.Define{{Name: roms.PAL60Symbol, Expression: "1"}}
	}
	program.source = sourceOfGame(game, defines)
	return program
}

func (t Target) loadROM(plan project.Plan) (*Program, error) {
	path := t.ROM
	info, err := fs.Stat(t.fsys(), path)
	isFile := err == nil && !info.IsDir()
	if game := roms.Lookup(path); game != nil && !isFile {
		return t.loadGame(game), nil
	}
	if errors.Is(err, fs.ErrNotExist) {
		var games []string
		for _, game := range roms.All() {
			games = append(games, game.Name)
		}
		return nil, fmt.Errorf("%s: no such file or built-in game%s", path, suggest.Hint(path, games))
	}
	if extension(path) == "zip" {
		return loadZip(t.fsys(), path)
	}
	if project.IsSource(path) {
		return t.loadSource(plan)
	}
	image, err := userfile.ReadFrom(t.fsys(), path, cart.MaxSize)
	if err != nil {
		return nil, err
	}
	if isText(image) {
		return nil, fmt.Errorf("%s is text (%s), not a cartridge's image; a source file's name ends in .asm",
			path, english.Count(len(image), "byte"))
	}
	program := &Program{Path: path, Image: image, Scheme: schemeOf(path), Files: []string{path}}
	t.addSymbolFiles(program, plan)
	return program, nil
}

// isText tells lines of text from an image of the same size. No game passes: its stores are not UTF-8, and the
// TIA's addresses are control characters.
func isText(data []byte) bool {
	isBinary := func(r rune) bool { return r < ' ' && !unicode.IsSpace(r) }
	return bytes.ContainsRune(data, '\n') && utf8.Valid(data) && !bytes.ContainsFunc(data, isBinary)
}

// LooksLikeROM reports whether a file's name is one that an image, a zip or a main source file usually has.
func LooksLikeROM(name string) bool {
	return isImage(name) || extension(name) == "zip" || extension(name) == "asm"
}

func extension(path string) string {
	return strings.ToLower(strings.TrimPrefix(filepath.Ext(path), "."))
}

func schemeOf(path string) string {
	if scheme, ok := cart.Lookup(extension(path)); ok {
		return scheme.Name
	}
	return ""
}
