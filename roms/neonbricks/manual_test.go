package neonbricks_test

import (
	"testing"

	"github.com/sixer-emu/sixer/console"
	"github.com/sixer-emu/sixer/controller"
	"github.com/sixer-emu/sixer/internal/files/capture"
	"github.com/sixer-emu/sixer/roms/internal/gametest"
)

// keepScreens holds a file equal to a row of the games' last frames.
func keepScreens(t *testing.T, name string, scenes ...func() game) {
	const width, top, bottom, gap = capture.PixelWidth * console.Width, 30, 250, 16
	screens := gametest.NewCollage(t, len(scenes)*(width+gap)-gap, bottom-top)
	for i, scene := range scenes {
		screens.Paste(scene().Crop(0, top, console.Width, bottom), i*(width+gap), 0)
	}
	screens.Keep(t, name)
}

// scene has the bot play for some frames, and then on until the picture is a good one.
func (v variant) scene(t *testing.T, level, frames int, isGood func(game) bool) func() game {
	return func() game {
		b := bot{game: v.start(t, with(controller.Paddles), level)}
		for b.Frame.Number < frames || !isGood(b.game) {
			b.frame()
			if b.in("OVER") {
				t.Fatalf("%s, level %d gave no good picture", v.name, level)
			}
		}
		return b.game
	}
}

// hasShotInTheOpen is also true of the other ball in Captive, which the shot's missile draws.
func hasShotInTheOpen(g game) bool { return g.Get("shotY") >= 45 && g.Get("shotY") <= 60 }

func TestManualShowsTheGame(t *testing.T) {
	keepScreens(t, "screenshot.png",
		func() game { return boot(t, plain, with(controller.Paddles)) },
		original.scene(t, 4, 300, hasShotInTheOpen),
		original.scene(t, 19, 500, hasShotInTheOpen))
}

func TestManualShowsPlus(t *testing.T) {
	keepScreens(t, "plus.png",
		func() game { return boot(t, plus, with(controller.Paddles)) },
		creep.scene(t, 1, 1300, func(game) bool { return true }),
		captive.scene(t, 2, 0, hasShotInTheOpen),
		func() game {
			g := bootWithKey(t, readFile(t, sampleKey))
			g.Until("the table", 1000, func() bool { return g.in("TABLE") })
			g.Run(1)
			return g
		})
}

func TestManualShowsTheLevels(t *testing.T) {
	const across, down, width, height = 4, 12, capture.PixelWidth * console.Width, 96
	const digitsLine, wallLine = 235, lineOfY0 - wallY - rows*rowPitch
	sheet := gametest.NewCollage(t, across*width, down*height)
	for i := range across * down {
		g := original.start(t, with(controller.Joystick), i+1)
		x, y := i%across*width, i/across*height
		sheet.Paste(g.Crop(72, digitsLine, 88, digitsLine+8), x+capture.PixelWidth*72, y+8)
		sheet.Paste(g.Crop(wallX, wallLine, console.Width-wallX, lineOfY0-wallY+1), x+capture.PixelWidth*wallX, y+17)
	}
	sheet.Keep(t, "levels.png")
}
