package loader

import (
	"archive/zip"
	"bytes"
	"compress/gzip"
	"errors"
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

// A zipFile is an open zip, with its images in the order of their names.
type zipFile struct {
	io.Closer
	images []*zip.File
}

// openZip reads only the zip's directory, if the file allows that. The zip has at least one image.
func (t Target) openZip() (archive zipFile, err error) {
	file, size, err := userfile.Open(t.fsys(), t.ROM)
	if err != nil {
		return zipFile{}, err
	}
	images, err := t.imagesInZip(file, size)
	if err != nil {
		_ = file.Close() // it was only read
	}
	return zipFile{file, images}, err
}

func (t Target) imagesInZip(file io.Reader, size int64) ([]*zip.File, error) {
	contents, canSeek := file.(io.ReaderAt)
	if !canSeek || size == 0 || size > maxArchiveSize {
		data, err := userfile.ReadSized(t.ROM, file, size, maxArchiveSize)
		if err != nil {
			return nil, err
		}
		contents, size = bytes.NewReader(data), int64(len(data))
	}
	archive, err := zip.NewReader(contents, size)
	if err != nil {
		return nil, t.damaged("zip", int(size))
	}
	images := slices.DeleteFunc(archive.File, func(file *zip.File) bool { return !isImage(file.Name) })
	// An .elf file beside another image is most likely that game's debug information.
	isELF := func(file *zip.File) bool { return extension(file.Name) == "elf" }
	if others := slices.DeleteFunc(slices.Clone(images), isELF); len(others) > 0 {
		images = others
	}
	if len(images) == 0 {
		return nil, fmt.Errorf("%s holds no ROM: no file in it ends in .bin, .a26 or .rom", t.ROM)
	}
	lowerCase := make(map[*zip.File]string, len(images))
	for _, image := range images {
		lowerCase[image] = strings.ToLower(image.Name)
	}
	slices.SortStableFunc(images, func(a, b *zip.File) int { return strings.Compare(lowerCase[a], lowerCase[b]) })
	return images, nil
}

// loadZip loads the one image in a zip, or of several the one that the setup chooses.
func (t Target) loadZip() (*Program, error) {
	archive, err := t.openZip()
	if err != nil {
		return nil, err
	}
	defer archive.Close()
	program := &Program{Path: t.ROM, Files: []string{t.ROM}}
	entry := archive.images[0]
	if len(archive.images) > 1 {
		for _, image := range archive.images {
			program.Games = append(program.Games, plain.Text(image.Name))
		}
		if t.Setup.Game < 1 || t.Setup.Game > len(archive.images) {
			return nil, &ChoiceError{Path: t.ROM, Asked: t.Setup.Game, Games: program.Games}
		}
		program.Number = t.Setup.Game
		entry = archive.images[program.Number-1]
	}
	program.innerName = path.Base(entry.Name)
	program.Image, err = t.readEntry(entry)
	return program, err
}

func (t Target) damaged(format string, size int) error {
	return fmt.Errorf("%s is not a valid %s file, or is cut short (%s)", t.ROM, format, english.Count(size, "byte"))
}

func (t Target) readEntry(entry *zip.File) ([]byte, error) {
	name := fmt.Sprintf("%s: %q", t.ROM, entry.Name)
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
		return nil, t.damaged("gzip", len(data))
	}
	program := &Program{Path: t.ROM, Files: []string{t.ROM}, innerName: stem(t.ROM)}
	program.Image, err = readImage(fmt.Sprintf("%s: %q", t.ROM, program.innerName), contents, 0)
	if errors.Is(err, io.ErrUnexpectedEOF) {
		return nil, t.damaged("gzip", len(data))
	}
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
