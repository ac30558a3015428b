package sixtest

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"slices"

	"github.com/sixer-emu/sixer/internal/files/capture"
	"github.com/sixer-emu/sixer/internal/text/english"
)

// colourAt gives a transparent colour outside the picture.
func colourAt(picture image.Image, x, y int) color.RGBA {
	if !(image.Point{x, y}).In(picture.Bounds()) {
		return color.RGBA{}
	}
	r, g, b, _ := picture.At(x, y).RGBA()
	return color.RGBA{byte(r >> 8), byte(g >> 8), byte(b >> 8), 0xFF}
}

// A difference is in the console's pixels.
type difference struct {
	pixels int
	first  image.Point
}

// compare goes by colours, so a golden picture may pass through an optimiser.
func compare(want image.Image, actual *image.Paletted) (d difference) {
	if w, ok := want.(*image.Paletted); ok && w.Rect == actual.Rect && bytes.Equal(w.Pix, actual.Pix) &&
		slices.Equal(w.Palette, actual.Palette) {
		return d
	}
	area := want.Bounds().Union(actual.Bounds())
	for y := range area.Dy() {
		for x := 0; x < area.Dx(); x++ {
			if colourAt(want, x, y) != colourAt(actual, x, y) {
				d.pixels++
				if d.pixels == 1 {
					d.first = image.Pt(x, y)
				}
				x |= capture.PixelWidth - 1 // the rest of the console's pixel is not counted again
			}
		}
	}
	return d
}

func (d difference) describe(g golden, want image.Image, actual *image.Paletted) string {
	if w, a := want.Bounds(), actual.Bounds(); w != a {
		return fmt.Sprintf("%s is %d wide and has %d lines; the screen is %d wide and has %d",
			g, w.Dx(), w.Dy(), a.Dx(), a.Dy())
	}
	name := func(c color.RGBA) string {
		if index := actual.Palette.Index(c); actual.Palette[index] == c {
			return fmt.Sprintf("$%02X", index<<1)
		}
		return fmt.Sprintf("#%02X%02X%02X", c.R, c.G, c.B)
	}
	x, y := d.first.X, d.first.Y
	return fmt.Sprintf("the screen differs from %s in %s; the first, pixel(%d, %d), is $%02X and should be %s",
		g, english.Count(d.pixels, "pixel"), x/capture.PixelWidth, y,
		actual.ColorIndexAt(x, y)<<1, name(colourAt(want, x, y)))
}

// diffPicture shows what differs in magenta, on a dim grey copy of what does not.
func diffPicture(want, actual image.Image) image.Image {
	diff := image.NewRGBA(want.Bounds().Union(actual.Bounds()))
	for y := range diff.Rect.Dy() {
		for x := range diff.Rect.Dx() {
			shown := color.RGBA{0xFF, 0, 0xFF, 0xFF}
			if c := colourAt(actual, x, y); c == colourAt(want, x, y) {
				grey := byte((int(c.R) + 2*int(c.G) + int(c.B)) / 10)
				shown = color.RGBA{grey, grey, grey, 0xFF}
			}
			diff.SetRGBA(x, y, shown)
		}
	}
	return diff
}
