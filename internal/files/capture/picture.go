// Package capture turns a console's picture and sound into files that other programs open.
package capture

import (
	"image"
	"image/color"
	"image/png"
	"io"

	"github.com/sixer-emu/sixer/internal/files/atomicfile"
	"github.com/sixer-emu/sixer/tia"
)

// PixelWidth is how many image pixels wide a console's pixel is drawn, which gives about a television's proportions.
const PixelWidth = 2

// Image returns a picture of whole lines of video, at least one high. A pixel's index is its colour register's value,
// halved, so the image loses nothing even where two values look alike.
func Image(video []byte, standard tia.Standard) *image.Paletted {
	palette := make(color.Palette, len(standard.Palette()))
	for i, colour := range standard.Palette() {
		palette[i] = colour
	}
	picture := image.NewPaletted(image.Rect(0, 0, PixelWidth*tia.Width, max(len(video)/tia.Width, 1)), palette)
	for i, value := range video {
		picture.Pix[PixelWidth*i], picture.Pix[PixelWidth*i+1] = value>>1, value>>1
	}
	return picture
}

// WritePNG replaces the file at path with a picture.
func WritePNG(path string, picture image.Image) error {
	return atomicfile.WriteFunc(path, func(w io.Writer) error { return png.Encode(w, picture) })
}
