package detect

import (
	"bytes"
	"regexp"

	"github.com/sixer-emu/sixer/internal/text/lazy"
	"github.com/sixer-emu/sixer/tia"
)

// The standards that a file's name can ask for. The first that matches wins. A plain word must stand between
// separators, since a title may contain its letters.
var standardsInNames = []struct {
	pattern  func() *regexp.Regexp
	standard tia.Standard
}{
	{lazy.Regexp(`ntsc[ _-]?50`), tia.NTSC50},
	{lazy.Regexp(`(^|[^a-z])pal[ _-]?60|pal60`), tia.PAL60},
	{lazy.Regexp(`secam[ _-]?60`), tia.SECAM60},
	{lazy.Regexp(separator + `pal[ _-]?n` + separator), tia.NTSC50},
	{lazy.Regexp(separator + `(ntsc|pal[ _-]?m)` + separator), tia.NTSC},
	{lazy.Regexp(separator + `pal(50)?` + separator), tia.PAL},
	{lazy.Regexp(separator + `secam(50)?` + separator), tia.SECAM},
}

const separator = `[ _.,()\[\]<>-]`

// palInTitle finds the English word, as in "Pen Pal". If that did mean the standard, the line count will still tell.
var palInTitle = lazy.Regexp(`(\pL) Pal\b`)

// StandardInName returns the TV standard that a file's name asks for, as in "Game (PAL-60).bin", or nil.
func StandardInName(name string) *tia.Standard {
	lower := bytes.ToLower([]byte(name + "."))
	mentions := func(word string) bool { return bytes.Contains(lower, []byte(word)) }
	if !mentions("ntsc") && !mentions("pal") && !mentions("secam") { // most names are spared the patterns
		return nil
	}
	withoutTitle := bytes.ToLower(palInTitle().ReplaceAll([]byte(name+"."), []byte("$1")))
	for _, spelling := range standardsInNames {
		text := lower
		if spelling.standard == tia.PAL {
			text = withoutTitle
		}
		if spelling.pattern().Match(text) {
			return &spelling.standard
		}
	}
	return nil
}

// StandardInImage returns the TV standard that an image is signed with, or nil. Only PAL60 has signatures, since the
// line count cannot tell it from NTSC.
func StandardInImage(image []byte) *tia.Standard {
	for _, signature := range []string{"PAL60", "PAL 60", "PAL-60"} {
		if bytes.Contains(image, []byte(signature)) {
			return new(tia.PAL60)
		}
	}
	return nil
}
