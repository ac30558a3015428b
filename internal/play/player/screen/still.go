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

// line returns a line of a frame, which is black beyond the frame's end.
func (e *Exposure) line(frame, y int) *[tia.Width]byte {
	if (y+1)*tia.Width > len(e[frame]) {
		return new([tia.Width]byte)
	}
	return (*[tia.Width]byte)(e[frame][y*tia.Width:])
}

// Still returns a new picture of an exposure's middle frame, with whatever flickers filled in from the others. It has
// the lines that the screen shows, or would show.
func (s *Screen) Still(e *Exposure) *image.RGBA {
	area := s.area
	if area.lines() == 0 {
		area = s.survey(s.standard).area(tubeOf(s.standard))
	}
	picture, palette := image.NewRGBA(image.Rect(0, 0, tia.Width, area.lines())), s.colours()
	for y := range area.lines() {
		before, middle, after := e.line(0, area.top+y), e.line(1, area.top+y), e.line(2, area.top+y)
		pixels := (*[4 * tia.Width]byte)(picture.Pix[y*picture.Stride:])
		for x, value := range middle {
			c := palette[value]
			if before[x] != value && before[x] == after[x] {
				c = asSeenFlickering(c, palette[before[x]])
			}
			pixels[4*x], pixels[4*x+1], pixels[4*x+2], pixels[4*x+3] = c.R, c.G, c.B, c.A
		}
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
