package detect

import (
	"bytes"
	"regexp"

	"github.com/sixer-emu/sixer/tia"
)

// The standards that a file's name can ask for. The first that matches wins. A plain word must stand between
// separators, since a title may contain its letters.
var standardsInNames = []struct {
	pattern  string
	standard tia.Standard
}{
	{`ntsc[ _-]?50`, tia.NTSC50},
	{`(^|[^a-z])pal[ _-]?60|pal60`, tia.PAL60},
	{`secam[ _-]?60`, tia.SECAM60},
	{separator + `pal[ _-]?n` + separator, tia.NTSC50},
	{separator + `(ntsc|pal[ _-]?m)` + separator, tia.NTSC},
	{separator + `pal(50)?` + separator, tia.PAL},
	{separator + `secam(50)?` + separator, tia.SECAM},
}

const separator = `[ _.,()\[\]<>-]`

// StandardInName returns the TV standard that a file's name asks for, as in "Game (PAL-60).bin", or nil.
func StandardInName(name string) *tia.Standard {
	lower := bytes.ToLower([]byte(name + "."))
	mentions := func(word string) bool { return bytes.Contains(lower, []byte(word)) }
	if !mentions("ntsc") && !mentions("pal") && !mentions("secam") { // most names are spared the patterns
		return nil
	}
	for _, spelling := range standardsInNames {
		if regexp.MustCompile(spelling.pattern).Match(lower) {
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
