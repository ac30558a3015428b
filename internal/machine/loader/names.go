package loader

import (
	"bytes"
	"path/filepath"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/sixer-emu/sixer/cart"
)

// LooksLikeROM reports whether a file's name is one that an image, an archive or a main source file usually has.
func LooksLikeROM(name string) bool {
	return HoldsImages(name) || extension(name) == "asm" || extension(name) == "bas"
}

func isImage(name string) bool {
	if strings.HasPrefix(filepath.Base(name), "._") { // what macOS adds to an archive for each file
		return false
	}
	kind := extension(name)
	return slices.Contains([]string{"bin", "a26", "rom", "mvc"}, kind) || cart.TypeName(kind) != ""
}

func extension(path string) string {
	return strings.ToLower(strings.TrimPrefix(filepath.Ext(path), "."))
}

// stem returns a file's name without its folder and its extension.
func stem(path string) string { return strings.TrimSuffix(filepath.Base(path), filepath.Ext(path)) }

// isText tells lines of text from an image of the same size. No game passes: its stores are not UTF-8, and the
// TIA's addresses are control characters.
func isText(data []byte) bool {
	isBinary := func(r rune) bool { return r < ' ' && !unicode.IsSpace(r) }
	return bytes.ContainsRune(data, '\n') && utf8.Valid(data) && !bytes.ContainsFunc(data, isBinary)
}
