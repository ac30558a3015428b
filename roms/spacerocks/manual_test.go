package spacerocks_test

import (
	"testing"

	"github.com/sixer-emu/sixer/console"
	"github.com/sixer-emu/sixer/controller"
	"github.com/sixer-emu/sixer/internal/files/capture"
	"github.com/sixer-emu/sixer/internal/machine/loader"
	"github.com/sixer-emu/sixer/roms/internal/gametest"
)

// A sheet is the manual's picture: two rows of three screens.
type sheet struct {
	gametest.Collage
	screens int
}

const (
	screenWidth, screenGap  = capture.PixelWidth * console.Width, 16
	screenTop, screenBottom = 36, 244
)

// paste puts some lines of the last frame on the screen that is being added.
func (s *sheet) paste(g game, top, bottom int) {
	x := s.screens % 3 * (screenWidth + screenGap)
	y := s.screens/3*(screenBottom-screenTop+screenGap) + top - screenTop
	s.Paste(g.Crop(0, top, console.Width, bottom), x, y)
}

func (s *sheet) addMenu(g game) {
	s.paste(g, screenTop, screenBottom)
	s.screens++
}

// addPlay lays several frames of the paused field over each other, which shows what flicker leaves in the eye.
func (s *sheet) addPlay(g game) {
	fieldBottom := g.fieldTop() + fieldHeight
	s.paste(g, screenTop, g.fieldTop())
	s.paste(g, fieldBottom, screenBottom)
	for range longestGap + 1 {
		g.run(1, pause)
		s.paste(g, g.fieldTop(), fieldBottom)
	}
	s.screens++
}

// playInto lets a bot play until some frames into a wave.
func (g game) playInto(wave, frames int) {
	var player bot
	for g.wave() < wave || g.get("wave.delay") > 0 || g.get("wave.frames") < frames {
		g.run(1, player.play(g))
	}
}

func TestManualShowsTheGame(t *testing.T) {
	s := sheet{Collage: gametest.NewCollage(t, 3*screenWidth+2*screenGap, 2*(screenBottom-screenTop)+screenGap)}

	g := boot(t, loader.Setup{})
	g.Run(20)
	s.addMenu(g)

	g.start(deluxe, 0).playInto(4, 70)
	g.ship().moveTo(84, 86)
	g.objects()[saucerSlot].place(largeSaucer, 64, 36)
	g.objects()[hunterSlot].place(hunter, 44, 130)
	g.run(14, stick(controller.Up|controller.Fire))
	s.addPlay(g)

	g = startGame(t, duel.together(), 0)
	g.launchWave(3, handsOff)
	g.run(16, stick(controller.Up))
	g.run(40, stick(controller.Right))
	g.run(20, stick(controller.Fire))
	g.run(16, stick(controller.Up))
	s.addPlay(g)

	g = boot(t, loader.Setup{})
	g.Tap("down")
	g.Tap("left")
	g.Tap("down")
	g.Tap("right")
	s.addMenu(g)

	g = crowdedGame(t, classic, 0)
	g.objects()[saucerSlot].place(smallSaucer, 104, 30)
	g.set("players[0].graceFrames", 0)
	g.run(1, handsOff)
	s.addPlay(g)

	g = startGame(t, duel, 0)
	g.playInto(4, 100)
	s.addPlay(g)
	s.Keep(t, "screenshot.png")
}
