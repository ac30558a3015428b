package loader

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"sync"

	"github.com/sixer-emu/sixer/asm"
	"github.com/sixer-emu/sixer/asm/source"
	"github.com/sixer-emu/sixer/internal/build/project"
	"github.com/sixer-emu/sixer/internal/build/symbolfiles"
	"github.com/sixer-emu/sixer/internal/files/storage"
	"github.com/sixer-emu/sixer/roms"
)

// Source returns the program's symbols and source lines. The map is nil, which is an empty one, if nothing is known.
func (p *Program) Source() *source.Map {
	m, _ := p.readSource()
	return m
}

// SourceProblem says why Source may mislead, or returns nil: a file beside the image was left out or is in doubt, or
// there is a BuildProblem.
func (p *Program) SourceProblem() error {
	_, err := p.readSource()
	return errors.Join(p.BuildProblem, err)
}

func (p *Program) readSource() (*source.Map, error) {
	if p.source == nil {
		return nil, nil
	}
	return p.source()
}

// A SourceError says that a source file does not assemble.
type SourceError struct {
	Path        string
	Diagnostics asm.Diagnostics // the errors, at least one
	Files       []string        // those that were read, to watch for the mend
}

func (e *SourceError) Error() string {
	return fmt.Sprintf("%s does not assemble:\n%v", e.Path, e.Diagnostics)
}

func (t Target) loadSource(plan project.Plan) (*Program, error) {
	path, fsys := plan.ROM, t.fsys()
	if _, onDisk := fsys.(storage.Disk); onDisk {
		fsys = asm.Disk{} // so that the source map says that the files are on disk
	}
	result, err := asm.Assemble(fsys, filepath.ToSlash(path), plan.Build)
	if diagnostics, ok := errors.AsType[asm.Diagnostics](err); ok {
		return nil, &SourceError{Path: path, Diagnostics: diagnostics, Files: result.Files}
	}
	if err != nil {
		return nil, err
	}
	if len(result.Image) == 0 {
		return nil, fmt.Errorf("%s assembles to nothing; is it a part of another source?", path)
	}
	sourceMap := sync.OnceValues(func() (*source.Map, error) {
		return source.InBasic(result.Map(), t.symbolFilesOf(path, plan).Finder())
	})
	program := &Program{Path: path, Image: result.Image, Files: result.Files, source: sourceMap}
	for _, diagnostic := range result.Diagnostics {
		if diagnostic.Kind == asm.AmbiguousFile {
			program.BuildProblem = errors.Join(program.BuildProblem, diagnostic)
		}
	}
	return program, nil
}

func sourceOfGame(game *roms.Game, defines []asm.Define) func() (*source.Map, error) {
	return sync.OnceValues(func() (*source.Map, error) {
		result, err := asm.Assemble(game.Files, game.Source(), asm.Options{Dir: game.Folder(), Defines: defines})
		if err != nil {
			return nil, err
		}
		return result.Map(), nil
	})
}

// addSymbolFiles gives an image the source that the files beside it describe. They are read when it is first needed.
func (t Target) addSymbolFiles(program *Program, plan project.Plan) {
	image := t.symbolFilesOf(program.Path, plan)
	image.Data = program.Image
	program.Files = append(program.Files, image.Paths()...)
	program.source = sync.OnceValues(image.Read)
}

func (t Target) symbolFilesOf(path string, plan project.Plan) symbolfiles.Image {
	image := symbolfiles.Image{FS: t.fsys(), Path: path, Folders: []string{plan.Build.Dir}}
	for _, folder := range plan.Build.IncludeDirs {
		if plan.File != "" && !filepath.IsAbs(folder) {
			folder = filepath.Join(plan.Build.Dir, folder)
		}
		image.Folders = append(image.Folders, folder)
	}
	if compiler := os.Getenv("bB"); compiler != "" { // where batari Basic is installed
		image.Folders = append(image.Folders, filepath.Join(compiler, "includes"))
	}
	return image
}
