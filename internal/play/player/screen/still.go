package screen

import (
	"image"
	"image/color"

	"github.com/sixer-emu/sixer/tia"
)

// An Exposure is three frames in a row, which is enough to tell what flickers from what moves.
type Exposure [3][]byte

// Add copies in the next frame, and drops the oldest.
func (e *Exposure) Add(video []byte) { *e = Exposure{e[1], e[2], append(e[0][:0], video...)} }

// IsSteady reports whether a television could hold the frames still.
func (e *Exposure) IsSteady() bool {
	const shortest, longest, wobble = 200, 360, 3
	least := min(len(e[0]), len(e[1]), len(e[2])) / tia.Width
	most := max(len(e[0]), len(e[1]), len(e[2])) / tia.Width
	return least >= shortest && most <= longest && most-least <= wobble
}

// at returns a pixel of a frame, which is black beyond its end.
func (e *Exposure) at(frame, i int) byte {
	if i < len(e[frame]) {
		return e[frame][i]
	}
	return 0
}

// Still returns a new picture of an exposure's middle frame, with whatever flickers filled in from the others. It has
// the lines that the screen shows, or would show.
func (s *Screen) Still(e *Exposure) *image.RGBA {
	area := s.area
	if area.lines() == 0 {
		area = s.survey(s.standard).area(tubeOf(s.standard))
	}
	picture, palette := image.NewRGBA(image.Rect(0, 0, tia.Width, area.lines())), s.colours()
	for i := range area.lines() * tia.Width {
		at := area.top*tia.Width + i
		c := palette[e.at(1, at)]
		if other := e.at(0, at); other == e.at(2, at) && other != e.at(1, at) {
			c = asSeenFlickering(c, palette[other])
		}
		*(*[4]byte)(picture.Pix[4*i:]) = [4]byte{c.R, c.G, c.B, c.A}
	}
	return picture
}

// asSeenFlickering returns what the eye makes of two colours that take turns.
func asSeenFlickering(a, b color.RGBA) color.RGBA {
	switch {
	case isDark(a) && !isDark(b):
		return b
	case isDark(b) && !isDark(a):
		return a
	}
	return mix(a, b, fullWeight/2)
}
