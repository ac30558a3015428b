package loader

import (
	"archive/zip"
	"bytes"
	"compress/gzip"
	"fmt"
	"io"
	"path"
	"slices"
	"strings"

	"github.com/sixer-emu/sixer/cart"
	"github.com/sixer-emu/sixer/internal/files/userfile"
	"github.com/sixer-emu/sixer/internal/text/english"
	"github.com/sixer-emu/sixer/internal/text/plain"
)

// maxArchiveSize leaves room for a collection of games, or for a manual and pictures beside one.
const maxArchiveSize = 64 << 20

// encrypted is a bit of a zip entry's flags, which archive/zip does not look at.
const encrypted = 1

// loadZip loads the one image in a zip, or of several the one that the setup chooses.
func (t Target) loadZip() (*Program, error) {
	data, err := userfile.ReadFrom(t.fsys(), t.ROM, maxArchiveSize)
	if err != nil {
		return nil, err
	}
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return nil, t.damaged("zip", data)
	}
	images := slices.DeleteFunc(archive.File, func(file *zip.File) bool { return !isImage(file.Name) })
	slices.SortStableFunc(images, func(a, b *zip.File) int {
		return strings.Compare(strings.ToLower(a.Name), strings.ToLower(b.Name))
	})
	if len(images) == 0 {
		return nil, fmt.Errorf("%s holds no ROM: no file in it ends in .bin, .a26 or .rom", t.ROM)
	}
	program := &Program{Path: t.ROM, Files: []string{t.ROM}}
	entry := images[0]
	if len(images) > 1 {
		for _, image := range images {
			program.Games = append(program.Games, plain.Text(image.Name))
		}
		if t.Setup.Game < 1 || t.Setup.Game > len(images) {
			return nil, &ChoiceError{Path: t.ROM, Asked: t.Setup.Game, Games: program.Games}
		}
		program.Number = t.Setup.Game
		entry = images[program.Number-1]
	}
	program.innerName = path.Base(entry.Name)
	program.Image, err = readEntry(fmt.Sprintf("%s: %q", t.ROM, entry.Name), entry)
	return program, err
}

func (t Target) damaged(format string, data []byte) error {
	size := english.Count(len(data), "byte")
	return fmt.Errorf("%s is not a valid %s file, or is cut short (%s)", t.ROM, format, size)
}

func readEntry(name string, entry *zip.File) ([]byte, error) {
	if entry.Flags&encrypted != 0 {
		return nil, fmt.Errorf("%s needs a password; unpack it first", name)
	}
	contents, err := entry.Open()
	if err != nil {
		return nil, fmt.Errorf("%s: %w; unpack it first", name, err)
	}
	defer contents.Close()
	return readImage(name, contents, int64(min(entry.UncompressedSize64, 1<<62)))
}

// loadGzip loads an image that has been compressed by itself.
func (t Target) loadGzip() (*Program, error) {
	data, err := userfile.ReadFrom(t.fsys(), t.ROM, maxArchiveSize)
	if err != nil {
		return nil, err
	}
	contents, err := gzip.NewReader(bytes.NewReader(data))
	if err != nil {
		return nil, t.damaged("gzip", data)
	}
	program := &Program{Path: t.ROM, Files: []string{t.ROM}, innerName: stem(t.ROM)}
	program.Image, err = readImage(fmt.Sprintf("%s: %q", t.ROM, program.innerName), contents, 0)
	return program, err
}

// loadImage loads a file that holds an image and nothing else.
func (t Target) loadImage() (*Program, error) {
	file, size, err := userfile.Open(t.fsys(), t.ROM)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	program := &Program{Path: t.ROM, Files: []string{t.ROM}}
	program.Image, err = readImage(t.ROM, file, size)
	return program, err
}

// readImage reads an image that claims to have a size. Its kind is judged first, since a MovieCart's is far too large.
func readImage(name string, file io.Reader, size int64) ([]byte, error) {
	const magicSize = 4
	start, err := io.ReadAll(io.LimitReader(file, magicSize))
	if err == nil {
		err = cart.CheckFormat(start)
	}
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	image, err := userfile.ReadSized(name, io.MultiReader(bytes.NewReader(start), file), size, cart.MaxSize)
	if err == nil && isText(image) {
		return nil, fmt.Errorf("%s is text (%s), not a cartridge's image; a source file's name ends in .asm",
			name, english.Count(len(image), "byte"))
	}
	return image, err
}
