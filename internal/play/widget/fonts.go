package widget

import (
	"math"
	"sync"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/gomedium"
	"golang.org/x/image/font/gofont/gomono"
	"golang.org/x/image/font/gofont/goregular"
	"golang.org/x/image/font/opentype"
)

// A Font is one of the Go fonts.
type Font int

// The fonts.
const (
	Regular Font = iota
	Medium
	Bold
	Mono
)

// fonts are parsed on first use, which a command with no window never comes to.
var fonts = sync.OnceValue(func() (parsed [Mono + 1]*opentype.Font) {
	files := [...][]byte{Regular: goregular.TTF, Medium: gomedium.TTF, Bold: gobold.TTF, Mono: gomono.TTF}
	for i, file := range files {
		parsed[i], _ = opentype.Parse(file) // the files are part of the program, and the tests measure text in each
	}
	return parsed
})

// A FaceKey names a font at a size in pixels.
type FaceKey struct {
	font       Font
	halfPixels int // sizes are rounded, so that resizing a window needs few faces
}

// Size returns the size in whole pixels.
func (k FaceKey) Size() int { return k.halfPixels / 2 }

// NewFace returns the face that the kit measures text in.
func (k FaceKey) NewFace() font.Face {
	const pointsPerInch = 72
	options := opentype.FaceOptions{Size: float64(k.halfPixels) / 2, DPI: pointsPerInch}
	if k.font == Mono { // every character then starts on a whole pixel, which keeps small code sharp
		options.Hinting = font.HintingFull
	}
	face, _ := opentype.NewFace(fonts()[k.font], &options) // it has no way to fail
	return face
}

// A face measures text. The Go fonts have no kerning, so a line is as wide as its characters.
type face struct {
	key    FaceKey
	font   font.Face
	widths map[rune]float64 // in pixels
}

func (f *face) width(r rune) float64 {
	width, known := f.widths[r]
	if !known {
		advance, _ := f.font.GlyphAdvance(r)
		width = float64(advance) / 64
		f.widths[r] = width
	}
	return width
}

func (ui *UI) face(style Style) *face {
	const mostFaces = 64
	key := FaceKey{style.Font, int(math.Round(2 * style.Size * ui.scale))}
	if f := ui.faces[key]; f != nil {
		return f
	}
	if ui.faces == nil || len(ui.faces) >= mostFaces {
		ui.faces = map[FaceKey]*face{}
	}
	ui.faces[key] = &face{key: key, font: key.NewFace(), widths: map[rune]float64{}}
	return ui.faces[key]
}
