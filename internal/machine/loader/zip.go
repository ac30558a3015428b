package loader

import (
	"archive/zip"
	"bytes"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"

	"github.com/sixer-emu/sixer/cart"
	"github.com/sixer-emu/sixer/internal/files/userfile"
	"github.com/sixer-emu/sixer/internal/text/english"
)

// maxZipSize leaves room for a manual and pictures beside the image.
const maxZipSize = 64 << 20

// encrypted is a bit of an entry's flags, which archive/zip does not look at.
const encrypted = 1

func isImage(name string) bool {
	if strings.HasPrefix(path.Base(name), "._") { // what macOS adds to an archive for each file
		return false
	}
	return slices.Contains([]string{"bin", "a26", "rom"}, extension(name)) || schemeOf(name) != ""
}

func loadZip(fsys fs.FS, zipPath string) (*Program, error) {
	data, err := userfile.ReadFrom(fsys, zipPath, maxZipSize)
	if err != nil {
		return nil, err
	}
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return nil, fmt.Errorf("%s is not a valid zip file, or is cut short (%s)", zipPath, english.Count(len(data), "byte"))
	}
	var images []*zip.File
	for _, file := range archive.File {
		if isImage(file.Name) {
			images = append(images, file)
		}
	}
	switch {
	case len(images) == 0:
		return nil, fmt.Errorf("%s holds no ROM: no file in it ends in .bin, .a26 or .rom", zipPath)
	case len(images) > 1:
		return nil, fmt.Errorf("%s holds %d ROMs, such as %q and %q; unpack the one that you want",
			zipPath, len(images), images[0].Name, images[1].Name)
	}
	entry := images[0]
	name := fmt.Sprintf("%s: %q", zipPath, entry.Name)
	if entry.Flags&encrypted != 0 {
		return nil, fmt.Errorf("%s needs a password; unpack it first", name)
	}
	contents, err := entry.Open()
	if err != nil {
		return nil, fmt.Errorf("%s: %w; unpack it first", name, err)
	}
	defer contents.Close()
	image, err := userfile.ReadSized(name, contents, int64(min(entry.UncompressedSize64, 1<<62)), cart.MaxSize)
	if err != nil {
		return nil, err
	}
	return &Program{Path: zipPath, Image: image, Scheme: schemeOf(entry.Name), Files: []string{zipPath}}, nil
}
