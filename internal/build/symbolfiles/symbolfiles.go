// Package symbolfiles reads the files that a build leaves beside an image for debuggers: DASM's symbols and listing,
// ld65's debug file, and VICE labels. It leaves out any that belong to another build, and says so.
package symbolfiles

import (
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"time"

	"github.com/sixer-emu/sixer/asm/source"
	"github.com/sixer-emu/sixer/internal/build/project"
	"github.com/sixer-emu/sixer/internal/files/userfile"
)

const (
	// maxFileSize is the limit on each file that is read.
	maxFileSize = 256 << 20
	// sameBuild is how far apart in time the files of one build, or of one checkout, may be written.
	sameBuild = 2 * time.Second
)

var (
	debugExtensions   = []string{".dbg"}
	symbolExtensions  = []string{".sym", ".lbl", ".vs", ".labels"}
	listingExtensions = []string{".lst", ".list.txt"}
)

// An Image is a cartridge image that has been read from a file.
type Image struct {
	FS      fs.FS
	Path    string
	Data    []byte
	Folders []string // where to look for source files, besides the image's folder, the one above it and the current one
}

// A companion is a file beside the image. The zero value stands for a missing one.
type companion struct {
	path, text string
	modified   time.Time
}

// Paths returns the files beside the image that Read uses.
func (image Image) Paths() []string {
	var paths []string
	for _, extensions := range [][]string{debugExtensions, symbolExtensions, listingExtensions} {
		if path, _ := image.locate(extensions); path != "" {
			paths = append(paths, path)
		}
	}
	return paths
}

// locate returns the first file beside the image with one of some extensions, or "".
func (image Image) locate(extensions []string) (string, fs.FileInfo) {
	for _, extension := range extensions {
		for _, path := range project.Beside(image.Path, extension) {
			if info, err := fs.Stat(image.FS, path); err == nil && info.Mode().IsRegular() {
				return path, info
			}
		}
	}
	return "", nil
}

func (image Image) read(extensions []string) (companion, error) {
	path, info := image.locate(extensions)
	if path == "" {
		return companion{}, nil
	}
	text, err := userfile.ReadTextFrom(image.FS, path, maxFileSize)
	if err != nil {
		return companion{}, err
	}
	return companion{path, text, info.ModTime()}, nil
}

// Read returns what the files beside the image tell of its source, or nil if there are none. An error says that a file
// was left out or is in doubt, and may come with a Map.
func (image Image) Read() (*source.Map, error) {
	find := image.Finder()
	debug, debugErr := image.read(debugExtensions)
	if source.IsLD65(debug.text) {
		m, err := source.FromLD65(image.Data, image.Path, debug.text, find)
		if m == nil {
			return nil, fmt.Errorf("%s is left out, since %w; build again", debug.path, err)
		}
		return m, errors.Join(err, image.doubt(debug))
	}
	symbols, symbolsErr := image.read(symbolExtensions)
	if source.IsVICE(symbols.text) {
		return source.FromVICE(image.Data, symbols.text), errors.Join(debugErr, image.doubt(symbols))
	}
	listing, listingErr := image.read(listingExtensions)
	m, err := image.fromDASM(symbols, listing, find)
	m, basicErr := source.InBasic(m, find)
	return m, errors.Join(debugErr, symbolsErr, listingErr, err, basicErr)
}

func (image Image) fromDASM(symbols, listing companion, find source.Finder) (*source.Map, error) {
	if symbols.text == "" && listing.text == "" {
		return nil, nil
	}
	m, err := source.FromDASM(image.Data, symbols.text, listing.text, find)
	if errors.Is(err, source.ErrStaleListing) && symbols.modified.Sub(listing.modified) > sameBuild {
		// The build has stopped writing a listing. The symbols may well be new, though they agree with the old one.
		_, listingErr := source.FromDASM(image.Data, "", listing.text, find)
		m, err = source.FromDASM(image.Data, symbols.text, "", find)
		err = errors.Join(listingErr, err)
	}
	if err != nil {
		paths := slices.DeleteFunc([]string{symbols.path, listing.path}, func(path string) bool { return path == "" })
		err = fmt.Errorf("%s: %w; assemble again to renew %s", image.Path, err, joinWithAnd(paths))
	}
	if len(m.Symbols()) > 0 && len(m.Spans()) == 0 {
		err = errors.Join(err, image.doubt(symbols))
	}
	return m, err
}

func joinWithAnd(paths []string) string {
	if len(paths) == 1 {
		return paths[0]
	}
	return paths[0] + " and " + paths[1]
}

// doubt returns an error if a file whose symbols cannot all be checked is older than the image.
func (image Image) doubt(file companion) error {
	info, err := fs.Stat(image.FS, image.Path)
	if err == nil && info.ModTime().Sub(file.modified) > sameBuild {
		return fmt.Errorf("%s is older than %s, so its addresses may be wrong; build both again", file.path, image.Path)
	}
	return nil
}
