package loader

import (
	"crypto/sha256"
	"fmt"
	"iter"
	"path"
	"path/filepath"

	"github.com/sixer-emu/sixer/internal/machine/known"
)

// ImageID returns a short name for an image, under which the player keeps things. So a ROM that is moved, renamed or
// zipped keeps what it has there.
func ImageID(image []byte) string {
	hash := sha256.Sum256(image)
	return fmt.Sprintf("%x", hash[:8])
}

// HoldsImages reports whether a file's name is one that an image, or an archive of images, usually has.
func HoldsImages(name string) bool {
	return isImage(name) || extension(name) == "gz" && isImage(stem(name)) || extension(name) == "zip"
}

// A Content is an image in a file, or why it cannot be had.
type Content struct {
	Number   int // for Setup.Game in a zip of several images, and otherwise 0
	FileName string
	Image    []byte
	Known    *known.Game // what the table of known games says, or nil
	Err      error
}

// Contents reads the images in a file for which HoldsImages is true, and gives at least one Content. It runs none of
// them, so it is far quicker than Load, and leaves a multicart whole.
func (t Target) Contents() iter.Seq[Content] {
	return func(yield func(Content) bool) {
		if extension(t.ROM) != "zip" {
			yield(t.onlyContent())
			return
		}
		archive, err := t.openZip()
		if err != nil {
			yield(Content{FileName: filepath.Base(t.ROM), Err: err})
			return
		}
		defer archive.Close()
		for i, entry := range archive.images {
			content := Content{FileName: path.Base(entry.Name)}
			if len(archive.images) > 1 {
				content.Number = i + 1
			}
			content.Image, content.Err = t.readEntry(entry)
			if !yield(t.identified(content)) {
				return
			}
		}
	}
}

// NamesInZip returns the file names that Contents would give for a zip, without reading any image. It returns nil for
// any other file, and for a zip that cannot be opened.
func (t Target) NamesInZip() (names []string) {
	if extension(t.ROM) != "zip" {
		return nil
	}
	archive, err := t.openZip()
	if err != nil {
		return nil
	}
	defer archive.Close()
	for _, entry := range archive.images {
		names = append(names, path.Base(entry.Name))
	}
	return names
}

func (t Target) onlyContent() Content {
	load := t.loadImage
	if extension(t.ROM) == "gz" {
		load = t.loadGzip
	}
	program, err := load()
	if err != nil {
		return Content{FileName: filepath.Base(t.ROM), Err: err}
	}
	return t.identified(Content{FileName: program.fileName(), Image: program.Image})
}

func (t Target) identified(content Content) Content {
	if content.Err == nil {
		content.Known = lookUp(content.Image, t.Setup)
	}
	return content
}
