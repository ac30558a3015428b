package loader

import (
	"errors"
	"fmt"
	"io/fs"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"github.com/sixer-emu/sixer/asm/source"
	"github.com/sixer-emu/sixer/cart"
	"github.com/sixer-emu/sixer/internal/files/storage"
	"github.com/sixer-emu/sixer/internal/files/userfile"
	"github.com/sixer-emu/sixer/internal/machine/armsource"
)

// ARMSource returns what the ELF file of the program's ARM code says. The map is nil, which is an empty one, if there
// is no such file. Its source files are among those of Source.
func (p *Program) ARMSource() *armsource.Map {
	if p.armSource == nil {
		return nil
	}
	m, _ := p.armSource()
	return m
}

// addARMSource has the program look for its ELF file when that is first needed.
func (t Target) addARMSource(p *Program) {
	search := elfSearch{fsys: t.fsys(), image: p.Image, rom: filepath.ToSlash(p.Path)}
	if p.Game != nil {
		search.fsys = p.Game.Files
		search.rom = p.Game.Source()
	}
	p.armSource = sync.OnceValues(func() (*armsource.Map, error) {
		if cart.IsELF(p.Image) {
			return search.readCartridge()
		}
		if p.Plan.ELF != "" {
			return search.read(filepath.ToSlash(p.Plan.ELF))
		}
		return search.find(append([]string{search.rom, p.Plan.Image}, p.Files...))
	})
	own := p.source
	if cart.IsELF(p.Image) {
		own = nil // DASM's files beside a PXE game describe a program that the ARM interprets, and not the console
	}
	p.source = sync.OnceValues(func() (m *source.Map, err error) {
		if own != nil {
			m, err = own()
		}
		c, elfErr := p.armSource()
		if len(c.Files()) > 0 {
			m = source.New(slices.Concat(m.Files(), c.Files()), m.Spans(), m.Symbols())
		}
		return m, errors.Join(err, elfErr)
	})
}

type elfSearch struct {
	fsys  fs.FS
	image []byte
	rom   string
}

// find returns the first ELF file whose code is the image's. It tries those that are named after the ROM or after a
// binary file that its source includes, and then any other in the ROM's folder. Only the former are complained of.
func (s elfSearch) find(files []string) (*armsource.Map, error) {
	var problem error
	var tried []string
	for i, file := range files {
		file = filepath.ToSlash(file)
		name := strings.TrimSuffix(file, path.Ext(file)) + ".elf"
		if _, err := fs.Stat(s.fsys, name); err != nil || i > 0 && extension(file) != "bin" {
			continue
		}
		tried = append(tried, path.Clean(name))
		m, err := s.read(name)
		if err == nil {
			return m, nil
		}
		if problem == nil && !errors.Is(err, armsource.ErrOtherKind) {
			problem = err
		}
	}
	const mostOthers = 8
	entries, _ := fs.ReadDir(s.fsys, path.Dir(s.rom)) // a folder that cannot be listed has none
	for _, entry := range entries {
		name := path.Join(path.Dir(s.rom), entry.Name())
		if extension(name) != "elf" || slices.Contains(tried, name) || len(tried) >= mostOthers {
			continue
		}
		tried = append(tried, name)
		if m, err := s.read(name); err == nil {
			return m, nil
		}
	}
	return nil, problem
}

func (s elfSearch) read(name string) (*armsource.Map, error) {
	data, err := userfile.ReadFrom(s.fsys, name, armsource.MaxFileSize)
	if err != nil {
		return nil, err
	}
	folder := path.Dir(name)
	folders := []string{path.Dir(s.rom), folder, path.Join(folder, ".."), path.Join(folder, "../..")}
	find := func(name string) (source.File, bool) { return s.findSource(name, folders) }
	m, err := armsource.Read(data, s.image, find)
	if err != nil {
		return nil, fmt.Errorf("%s is left out: %w", name, err)
	}
	return m, nil
}

// readCartridge reads the image itself.
func (s elfSearch) readCartridge() (*armsource.Map, error) {
	folder := path.Dir(s.rom)
	m, err := armsource.ReadCartridge(s.image, func(name string) (source.File, bool) {
		if file, found := s.findSource(name, []string{folder}); found {
			return file, true
		}
		return s.findSource(name, []string{path.Join(folder, "..")})
	})
	if err != nil {
		return nil, fmt.Errorf("the symbols of %s are left out: %w", s.rom, err)
	}
	return m, nil
}

// findSource looks for a file that the compiler names. The project may have been built on another machine or moved
// since, so it tries ever shorter ends of the path in some folders, and only then the path itself.
func (s elfSearch) findSource(name string, folders []string) (source.File, bool) {
	const maxSourceSize = 16 << 20
	var candidates []string
	for end, more := strings.ReplaceAll(name, `\`, "/"), true; more; _, end, more = strings.Cut(end, "/") {
		for _, folder := range folders {
			candidates = append(candidates, path.Join(folder, end))
		}
	}
	_, onDisk := s.fsys.(storage.Disk)
	for _, candidate := range append(candidates, name) {
		if info, err := fs.Stat(s.fsys, candidate); err != nil || !info.Mode().IsRegular() {
			continue
		}
		if text, err := userfile.ReadTextFrom(s.fsys, candidate, maxSourceSize); err == nil {
			return source.File{Name: candidate, Text: text, OnDisk: onDisk}, true
		}
	}
	return source.File{}, false
}
