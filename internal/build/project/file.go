package project

import (
	"cmp"
	"fmt"
	"io/fs"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"github.com/sixer-emu/sixer/asm"
	"github.com/sixer-emu/sixer/internal/files/tomlfile"
	"github.com/sixer-emu/sixer/internal/files/userfile"
	"github.com/sixer-emu/sixer/internal/text/suggest"
)

// A File is a project file that has been read.
type File struct {
	Path string

	fsys     fs.FS
	top      settings
	variants map[string]*settings
}

// settings are those of the top of a project file, or of one variant. The paths of files start from the current
// folder, and those of folders to include start from the project's.
type settings struct {
	source, image string
	elf           string
	options       Options
	undefined     []string // symbols that are given as false
	machine       Machine
}

// rom returns the file that commands load: the source if there is one, or else an image that another tool builds.
func (s settings) rom() string { return cmp.Or(s.source, s.image) }

// Read reads a project file. A mistake in it gives an error that names its line.
func Read(fsys fs.FS, path string) (*File, error) {
	text, err := userfile.ReadTextFrom(fsys, path, tomlfile.MaxSize)
	if err != nil {
		return nil, err
	}
	file := &File{Path: path, fsys: fsys, variants: make(map[string]*settings)}
	if err := tomlfile.Walk(path, text, file.set); err != nil {
		return nil, err
	}
	return file, nil
}

// Variants returns the names of the variants, in the order of the alphabet.
func (f *File) Variants() []string { return slices.Sorted(maps.Keys(f.variants)) }

// settings returns a variant's settings over those at the top of the file. The variant "" has the latter alone.
func (f *File) settings(variant string) (settings, error) {
	joined := f.top
	if variant != "" {
		own := f.variants[variant]
		if own == nil {
			return settings{}, f.noSuchVariant(variant)
		}
		joined = own.over(f.top)
	}
	if joined.image == "" && joined.source != "" {
		joined.image = imageOf(f.fsys, joined.source, variant)
	}
	return joined, nil
}

func (f *File) noSuchVariant(variant string) error {
	advice := "; it has none"
	if names := f.Variants(); len(names) > 0 {
		advice = cmp.Or(suggest.Hint(variant, names), "; it has "+strings.Join(names, ", "))
	}
	return fmt.Errorf("%s has no variant %q%s", f.Path, variant, advice)
}

func (s settings) over(top settings) settings {
	joined := settings{source: cmp.Or(s.source, top.source), image: s.image, options: s.options.Over(top.options)}
	joined.elf = cmp.Or(s.elf, top.elf)
	// A variant that sixer assembles is another build, which must not replace the top's image.
	if s.source == "" && !IsSource(top.source) {
		joined.image = cmp.Or(s.image, top.image)
	}
	joined.options.Defines = slices.DeleteFunc(joined.options.Defines, func(define asm.Define) bool {
		return slices.Contains(s.undefined, define.Name)
	})
	joined.machine = Machine{
		Scheme:   cmp.Or(s.machine.Scheme, top.machine.Scheme),
		Standard: cmp.Or(s.machine.Standard, top.machine.Standard),
		PowerOn:  cmp.Or(s.machine.PowerOn, top.machine.PowerOn),
		Game:     cmp.Or(s.machine.Game, top.machine.Game),
		NoTable:  cmp.Or(s.machine.NoTable, top.machine.NoTable),
		Flash:    cmp.Or(s.machine.Flash, top.machine.Flash),
		SaveKey:  cmp.Or(s.machine.SaveKey, top.machine.SaveKey),
	}
	for port, kind := range s.machine.Controllers {
		joined.machine.Controllers[port] = cmp.Or(kind, top.machine.Controllers[port])
	}
	return joined
}

// variantWith returns the variant whose source or image is the file at a path. It tries the preferred one alone, if
// there is one.
func (f *File) variantWith(path, preferred string) (variant string, found bool) {
	candidates := append([]string{""}, f.Variants()...)
	if preferred != "" {
		candidates = []string{preferred}
	}
	for _, variant := range candidates {
		s, err := f.settings(variant)
		if err == nil && (sameFile(f.fsys, path, s.source) || sameFile(f.fsys, path, s.image)) {
			return variant, true
		}
	}
	return "", false
}

// pathOf returns the path from the current folder to a file that the project names.
func (f *File) pathOf(name string) string {
	if filepath.IsAbs(name) {
		return name
	}
	return join(filepath.Dir(f.Path), name)
}
