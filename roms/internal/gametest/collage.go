package gametest

import (
	"bytes"
	"flag"
	"image"
	"image/png"
	"os"
	"testing"

	"github.com/sixer-emu/sixer/internal/files/capture"
	"github.com/sixer-emu/sixer/tia"
)

var update = flag.Bool("update", false, "write the manual's pictures and the demo")

// Crop returns a part of the last frame, given in the console's pixels and lines.
func (m *Machine) Crop(left, top, right, bottom int) *image.Paletted {
	part := image.Rect(capture.PixelWidth*left, top, capture.PixelWidth*right, bottom)
	return capture.Image(m.Frame.Video, tia.NTSC).SubImage(part).(*image.Paletted)
}

// A Collage is parts of frames on black, for a game's manual.
type Collage struct{ picture *image.Paletted }

// NewCollage returns a black collage of so many image pixels. It skips the test unless that is long or updating.
func NewCollage(t *testing.T, width, height int) Collage {
	if !Long() && !*update {
		t.Skip("set SIXER_LONG to check the manual's pictures")
	}
	return Collage{image.NewPaletted(image.Rect(0, 0, width, height), capture.Image(nil, tia.NTSC).Palette)}
}

// Paste puts what is lit in a part over what is there already.
func (c Collage) Paste(part *image.Paletted, x, y int) {
	bounds := part.Bounds()
	for line := range bounds.Dy() {
		for column := range bounds.Dx() {
			if colour := part.ColorIndexAt(bounds.Min.X+column, bounds.Min.Y+line); colour != 0 {
				c.picture.SetColorIndex(x+column, y+line, colour)
			}
		}
	}
}

// Keep holds a file equal to the collage. With -update it writes the file.
func (c Collage) Keep(t *testing.T, name string) {
	t.Helper()
	if *update {
		if err := capture.WritePNG(name, c.picture); err != nil {
			t.Fatal(err)
		}
	}
	file, err := os.ReadFile(name)
	if err != nil {
		t.Fatal(err)
	}
	kept, err := png.Decode(bytes.NewReader(file))
	if err != nil {
		t.Fatal(err)
	}
	if paletted, ok := kept.(*image.Paletted); !ok || !bytes.Equal(paletted.Pix, c.picture.Pix) {
		t.Errorf("%s is out of date: in its folder, run go test -run Manual -update", name)
	}
}
