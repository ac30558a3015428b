// Package loader turns whatever a command is given as a ROM into a program, and a program into a console.
// A ROM is an image, a zip that holds one, a source file, or the name of a built-in game.
package loader

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/sixer-emu/sixer/asm/source"
	"github.com/sixer-emu/sixer/cart"
	"github.com/sixer-emu/sixer/internal/files/userfile"
	"github.com/sixer-emu/sixer/internal/text/english"
	"github.com/sixer-emu/sixer/internal/text/suggest"
	"github.com/sixer-emu/sixer/roms"
)

// A Program is a cartridge image, with what is known about it.
type Program struct {
	Path   string // as the user gave it
	Image  []byte
	Scheme string     // what the file's extension asks for, or ""
	Game   *roms.Game // nil unless it is built in
	Files  []string   // the files on disk that Image was made from, to watch for changes

	source func() (*source.Map, error)
}

// Name returns a short name for the program: its file's, without folder or extension.
func (p *Program) Name() string {
	return strings.TrimSuffix(filepath.Base(p.Path), filepath.Ext(p.Path))
}

// Load reads a ROM. A file wins over a built-in game of the same name, and a built-in game over a folder.
// A source with errors gives a *SourceError.
func Load(path string) (*Program, error) {
	if path == "" {
		return nil, errors.New("the ROM's name is empty")
	}
	info, err := os.Stat(path)
	isFile := err == nil && !info.IsDir()
	if game := roms.Lookup(path); game != nil && !isFile {
		return &Program{Path: game.Name, Image: game.Image, Game: game, source: sourceOfGame(game)}, nil
	}
	if errors.Is(err, fs.ErrNotExist) {
		var games []string
		for _, game := range roms.Games {
			games = append(games, game.Name)
		}
		return nil, fmt.Errorf("%s: no such file or built-in game%s", path, suggest.Hint(path, games))
	}
	if extension(path) == "zip" {
		return loadZip(path)
	}
	if isSource(path) {
		return loadSource(path)
	}
	image, err := userfile.Read(path, cart.MaxSize)
	if err != nil {
		return nil, err
	}
	if isText(image) {
		return nil, fmt.Errorf("%s is text (%s), not a cartridge's image; a source file's name ends in .asm",
			path, english.Count(len(image), "byte"))
	}
	return &Program{Path: path, Image: image, Scheme: schemeOf(path), Files: []string{path}, source: sourceBeside(path, image)}, nil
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
