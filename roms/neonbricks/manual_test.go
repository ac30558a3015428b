package neonbricks_test

import (
	"testing"

	"github.com/sixer-emu/sixer/console"
	"github.com/sixer-emu/sixer/controller"
	"github.com/sixer-emu/sixer/internal/files/capture"
	"github.com/sixer-emu/sixer/roms/internal/gametest"
)

func TestManualShowsTheGame(t *testing.T) {
	const width, top, bottom, gap = capture.PixelWidth * console.Width, 30, 250, 16
	screens := gametest.NewCollage(t, 3*width+2*gap, bottom-top)
	g := game{gametest.Boot(t, "neonbricks", with(controller.Paddles))}
	screens.Paste(g.Crop(0, top, console.Width, bottom), 0, 0)
	for i, scene := range []struct{ level, frames int }{{4, 900}, {19, 1200}} {
		b := bot{game: start(t, with(controller.Paddles), scene.level)}
		for b.Frame.Number < scene.frames || b.Get("shotY") < 50 || b.Get("shotY") > 80 {
			b.frame()
		}
		screens.Paste(b.Crop(0, top, console.Width, bottom), (i+1)*(width+gap), 0)
	}
	screens.Keep(t, "screenshot.png")
}

func TestManualShowsTheLevels(t *testing.T) {
	const across, down, width, height = 4, 12, capture.PixelWidth * console.Width, 96
	const digitsLine, wallLine = 235, lineOfY0 - wallY - rows*rowPitch
	sheet := gametest.NewCollage(t, across*width, down*height)
	for i := range across * down {
		g := start(t, with(controller.Joystick), i+1)
		x, y := i%across*width, i/across*height
		sheet.Paste(g.Crop(72, digitsLine, 88, digitsLine+8), x+capture.PixelWidth*72, y+8)
		sheet.Paste(g.Crop(wallX, wallLine, console.Width-wallX, lineOfY0-wallY+1), x+capture.PixelWidth*wallX, y+17)
	}
	sheet.Keep(t, "levels.png")
}
