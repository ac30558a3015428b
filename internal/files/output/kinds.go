package output

import (
	"bytes"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/sixer-emu/sixer/internal/text/lazy"
)

// A Kind is a format that commands write. A file is of the kind if it has one of the extensions, or else if its
// contents are recognised. A format with a sure signature lists no extension.
type Kind struct {
	Name       string   // with its article, for messages
	Extensions []string // in lower case, without the dot
	Recognises func(Existing) bool
}

// Existing is a file that is in the way of an output.
type Existing struct {
	*io.SectionReader
	Extension string // in lower case, without the dot
	Head      []byte // its first few thousand bytes
}

func (k *Kind) matches(path string, size int64) bool {
	extension := strings.ToLower(strings.TrimPrefix(filepath.Ext(path), "."))
	if slices.Contains(k.Extensions, extension) {
		return true
	}
	file, err := os.Open(path)
	if err != nil {
		return false
	}
	defer file.Close()
	head := make([]byte, 4096)
	n, _ := file.ReadAt(head, 0) // a short file has a short head
	return k.Recognises(Existing{io.NewSectionReader(file, 0, size), extension, head[:n]})
}

// Signature recognises the files whose heads match a regular expression.
func Signature(pattern string) func(Existing) bool {
	signature := lazy.Regexp(pattern)
	return func(file Existing) bool { return signature().Match(file.Head) }
}

// The kinds that several commands write. A format that belongs to one package is described there.
var (
	PNG = &Kind{Name: "a PNG picture", Recognises: Signature(`\A.PNG\r\n\x1A\n`)}
	WAV = &Kind{Name: "a WAV sound", Recognises: func(file Existing) bool {
		return len(file.Head) >= 12 && string(file.Head[:4]) == "RIFF" && string(file.Head[8:12]) == "WAVE"
	}}
	Listing = &Kind{Name: "a listing", Extensions: []string{"lst"}, Recognises: Signature(`\A\s*------- FILE `)}
	Symbols = &Kind{Name: "a symbol file", Extensions: []string{"sym"}, Recognises: Signature(`\A--- Symbol List`)}
	Image   = &Kind{Name: "a ROM image", Extensions: []string{"bin", "a26", "rom"}, Recognises: mayBeImage}
)

// otherExtensions are those of sources, scripts, documents, pictures, sounds, archives and the like.
const otherExtensions = "asm s a h inc mac dasm bas bb c cpp go py js sh mk cfg sixtest input toml json xml yml yaml " +
	"txt md html csv log pdf doc docx odt xls xlsx lst sym dbg map info sarif state dump elf exe dll so " +
	"png gif jpg jpeg bmp svg ico psd xcf wav mp3 ogg flac mid mp4 zip gz xz 7z tar"

var hasOtherSignature = Signature(`\A(.PNG|GIF8|RIFF|PK\x03\x04|\x7FELF|%PDF|sixer state)`)

// mayBeImage goes by what a file is not. An image has no signature, and builds give it names such as "game.pal",
// "game.F8S" and "a.out".
func mayBeImage(file Existing) bool {
	const saveKeySize = 32768
	isControl := func(b byte) bool { return b < ' ' && (b < '\t' || b > '\r') }
	isText := bytes.ContainsAny(file.Head, "\r\n") && !slices.ContainsFunc(file.Head, isControl)
	isSaveKey := file.Extension == "dat" && file.Size() == saveKeySize
	hasOtherExtension := slices.Contains(strings.Fields(otherExtensions), file.Extension)
	return !isText && !isSaveKey && !hasOtherExtension && !hasOtherSignature(file)
}
