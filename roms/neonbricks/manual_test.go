package neonbricks_test

import (
	"bytes"
	"flag"
	"image"
	"image/png"
	"os"
	"testing"

	"github.com/sixer-emu/sixer/console"
	"github.com/sixer-emu/sixer/controller"
	"github.com/sixer-emu/sixer/internal/capture"
	"github.com/sixer-emu/sixer/roms/internal/gametest"
	"github.com/sixer-emu/sixer/tia"
)

var update = flag.Bool("update", false, "write the manual's pictures")

// crop returns a part of the last frame, given in the console's pixels and lines.
func (g game) crop(left, top, right, bottom int) image.Image {
	return capture.Image(g.Frame.Video, tia.NTSC).SubImage(image.Rect(capture.PixelWidth*left, top, capture.PixelWidth*right, bottom))
}

// A collage is parts of frames on black.
type collage struct{ *image.Paletted }

func newCollage(width, height int) collage {
	return collage{image.NewPaletted(image.Rect(0, 0, width, height), capture.Image(nil, tia.NTSC).Palette)}
}

func (c collage) paste(part image.Image, x, y int) {
	from, bounds := part.(*image.Paletted), part.Bounds()
	for line := range bounds.Dy() {
		copy(c.Pix[c.PixOffset(x, y+line):][:bounds.Dx()], from.Pix[from.PixOffset(bounds.Min.X, bounds.Min.Y+line):])
	}
}

// keep holds the manual's file equal to the collage.
func (c collage) keep(t *testing.T, name string) {
	if *update {
		if err := capture.WritePNG(name, c.Paletted); err != nil {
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
	if paletted, ok := kept.(*image.Paletted); !ok || !bytes.Equal(paletted.Pix, c.Pix) {
		t.Errorf("%s is out of date: run go test ./roms/neonbricks -run Manual -update", name)
	}
}

func TestManualShowsTheGame(t *testing.T) {
	const width, top, bottom, gap = capture.PixelWidth * console.Width, 30, 250, 16
	screens := newCollage(3*width+2*gap, bottom-top)
	g := game{gametest.Boot(t, "neonbricks", with(controller.Paddles))}
	screens.paste(g.crop(0, top, console.Width, bottom), 0, 0)
	for i, scene := range []struct{ level, frames int }{{4, 900}, {19, 1200}} {
		b := bot{game: start(t, with(controller.Paddles), scene.level)}
		for b.Frame.Number < scene.frames || b.Get("shotY") < 50 || b.Get("shotY") > 80 {
			b.frame()
		}
		screens.paste(b.crop(0, top, console.Width, bottom), (i+1)*(width+gap), 0)
	}
	screens.keep(t, "screenshot.png")
}

func TestManualShowsTheLevels(t *testing.T) {
	const across, down, width, height = 4, 12, capture.PixelWidth * console.Width, 96
	const digitsLine, wallLine = 235, lineOfY0 - wallY - rows*rowPitch
	sheet := newCollage(across*width, down*height)
	for i := range across * down {
		g := start(t, with(controller.Joystick), i+1)
		x, y := i%across*width, i/across*height
		sheet.paste(g.crop(72, digitsLine, 88, digitsLine+8), x+capture.PixelWidth*72, y+8)
		sheet.paste(g.crop(wallX, wallLine, console.Width-wallX, lineOfY0-wallY+1), x+capture.PixelWidth*wallX, y+17)
	}
	sheet.keep(t, "levels.png")
}
