package loader

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"sync"

	"github.com/sixer-emu/sixer/asm"
	"github.com/sixer-emu/sixer/asm/source"
	"github.com/sixer-emu/sixer/internal/build/project"
	"github.com/sixer-emu/sixer/internal/files/userfile"
	"github.com/sixer-emu/sixer/roms"
)

// maxListingSize is the limit on a .sym or .lst file.
const maxListingSize = 256 << 20

// Source returns the program's symbols and source lines. The map is nil, which is an empty one, if nothing is known.
func (p *Program) Source() *source.Map {
	m, _ := p.loadSource()
	return m
}

// SourceProblem says why Source may mislead, or returns nil: a file beside the image was left out or is in doubt, or
// there is a BuildProblem.
func (p *Program) SourceProblem() error {
	_, err := p.loadSource()
	return errors.Join(p.BuildProblem, err)
}

func (p *Program) loadSource() (*source.Map, error) {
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

func loadSource(plan project.Plan) (*Program, error) {
	path := plan.ROM
	result, err := asm.Assemble(asm.Disk{}, filepath.ToSlash(path), plan.Build)
	if diagnostics, ok := errors.AsType[asm.Diagnostics](err); ok {
		return nil, &SourceError{Path: path, Diagnostics: diagnostics, Files: result.Files}
	}
	if err != nil {
		return nil, err
	}
	if len(result.Image) == 0 {
		return nil, fmt.Errorf("%s assembles to nothing; is it a part of another source?", path)
	}
	sourceMap := sync.OnceValues(func() (*source.Map, error) { return result.Map(), nil })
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

// sourceBeside reads game.sym and game.lst for game.bin.
func sourceBeside(path string, image []byte) func() (*source.Map, error) {
	return sync.OnceValues(func() (*source.Map, error) {
		symbols, symbolsErr := readBeside(path, ".sym")
		listing, listingErr := readBeside(path, ".lst")
		if symbols == "" && listing == "" {
			return nil, errors.Join(symbolsErr, listingErr)
		}
		m, err := source.FromDASM(image, symbols, listing, func(name string) (source.File, bool) {
			return findListedFile(name, filepath.Dir(path))
		})
		if err != nil {
			err = fmt.Errorf("the listing beside %s is left out: %w", path, err)
		}
		return m, errors.Join(symbolsErr, listingErr, err)
	})
}

// readBeside returns "" if there is no such file.
func readBeside(image, suffix string) (string, error) {
	stem := strings.TrimSuffix(image, filepath.Ext(image))
	for _, path := range []string{stem + suffix, image + suffix, stem + strings.ToUpper(suffix)} {
		if text, err := userfile.ReadText(path, maxListingSize); !errors.Is(err, fs.ErrNotExist) {
			return text, err
		}
	}
	return "", nil
}

// findListedFile looks for a file that a listing names. The listing does not say where DASM ran: usually it was in
// the folder of the image, the one above it, or the current one.
func findListedFile(name, imageDir string) (source.File, bool) {
	for _, dir := range []string{imageDir, filepath.Join(imageDir, ".."), "."} {
		path := name
		if !filepath.IsAbs(name) {
			path = filepath.Join(dir, name)
		}
		if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() {
			continue
		}
		if text, err := userfile.ReadText(path, maxListingSize); err == nil {
			return source.File{Name: filepath.ToSlash(path), Text: text, OnDisk: true}, true
		}
	}
	return source.File{}, false
}
