package spacerocks_test

import (
	"testing"

	"github.com/sixer-emu/sixer/console"
	"github.com/sixer-emu/sixer/controller"
	"github.com/sixer-emu/sixer/internal/files/capture"
	"github.com/sixer-emu/sixer/roms/internal/gametest"
)

func TestManualShowsTheGame(t *testing.T) {
	const width, top, bottom, gap = capture.PixelWidth * console.Width, 34, 244, 16
	screens := gametest.NewCollage(t, 3*width+2*gap, bottom-top)
	// Several frames of the paused field show what flicker leaves in the eye.
	expose := func(g game, place int) {
		screens.Paste(g.Crop(0, top, console.Width, fieldTop), place*(width+gap), 0)
		screens.Paste(g.Crop(0, fieldTop+fieldHeight, console.Width, bottom), place*(width+gap), fieldTop+fieldHeight-top)
		for range longestGap + 1 {
			g.run(1, pause)
			screens.Paste(g.Crop(0, fieldTop, console.Width, fieldTop+fieldHeight), place*(width+gap), fieldTop-top)
		}
	}

	g := boot(t, nil)
	g.run(20, console.Input{})
	screens.Paste(g.Crop(0, top, console.Width, bottom), 0, 0)

	g.start(true, 0)
	var player bot
	for g.get("wave") < 4 || g.get("waveDelay") > 0 {
		g.run(1, player.play(g))
	}
	g.setWord("hunterDelay", 1)
	for range 90 {
		g.run(1, player.play(g))
	}
	g.objects()[saucerSlot].place(largeSaucer, 64, 36)
	g.objects()[g.Value("HUNTER_SLOT")].place(hunter, 44, 130)
	g.run(24, stick(controller.Up|controller.Fire))
	expose(g, 1)

	g = crowdedGame(t, false, 0)
	g.objects()[saucerSlot].place(smallSaucer, 104, 30)
	g.run(1, console.Input{})
	expose(g, 2)
	screens.Keep(t, "screenshot.png")
}
