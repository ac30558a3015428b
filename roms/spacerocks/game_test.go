package spacerocks_test

import (
	"bytes"
	"math"
	"testing"

	"github.com/sixer-emu/sixer/console"
	"github.com/sixer-emu/sixer/controller"
	"github.com/sixer-emu/sixer/internal/machine/loader"
	"github.com/sixer-emu/sixer/internal/verify/check"
	"github.com/sixer-emu/sixer/roms"
	"github.com/sixer-emu/sixer/roms/internal/gametest"
)

const name = "spacerocks"

// loadingFrames is how long the picture is dark after power-on, while the SaveKey is read.
const loadingFrames = 12

func plugged(left, right controller.Kind) (setup loader.Setup) {
	setup.Controllers[0] = &left
	setup.Controllers[1] = &right
	return setup
}

func TestCommon(t *testing.T) { gametest.Common(t, name) }

func TestCheckFindsNothingWithOtherControllers(t *testing.T) {
	program, err := loader.Load(name)
	if err != nil {
		t.Fatal(err)
	}
	for _, setup := range []loader.Setup{
		plugged(controller.Joystick, controller.Joystick), plugged(controller.QuadTari, controller.SaveKey),
	} {
		check.Clean(t, program, setup, 2, gametest.ShortOrLong(100, 2000))
	}
}

// A game is a console with Space Rocks in it.
type game struct {
	*gametest.Machine
	t testing.TB
}

// boot powers the game on and runs it until the title shows.
func boot(t testing.TB, setup loader.Setup) game {
	g := game{gametest.Boot(t, name, setup), t}
	g.Run(loadingFrames)
	return g
}

// rules names one of the three games and who plays it, by the enumerators of the C.
type rules struct{ game, players string }

var (
	classic = rules{"CLASSIC", "ONE_PLAYER"}
	deluxe  = rules{"DELUXE", "ONE_PLAYER"}
	duel    = rules{"DUEL", "ONE_PLAYER"}
)

func (r rules) String() string  { return r.game + " " + r.players }
func (r rules) together() rules { return rules{r.game, "TOGETHER"} }
func (r rules) versus() rules   { return rules{r.game, "VERSUS"} }

// start chooses a game with the joystick, and begins it after some more frames, which decide its luck.
func (g game) start(r rules, luck int) game {
	g.Hold()
	g.Tap("down")
	for range constant(r.game) {
		g.Tap("right")
	}
	g.Tap("down")
	for range constant(r.players) {
		g.Tap("right")
	}
	g.Run(luck)
	g.run(1, stick(controller.Fire))
	g.Hold()
	return g
}

func startGame(t testing.TB, r rules, luck int) game { return boot(t, loader.Setup{}).start(r, luck) }

// quietGame has the ships, and one small rock at rest out of their way, so that the wave goes on.
func quietGame(t testing.TB, r rules) game {
	g := startGame(t, r, 0)
	remove(g.targets())
	g.objects()[crystalSlot-1].place(smallRock, 20, 2)
	g.set("saucerDelay", math.MaxUint16)
	g.set("hunterDelay", math.MaxUint16)
	g.set("players[0].graceFrames", 0)
	g.set("players[1].graceFrames", 0)
	return g
}

func stick(buttons controller.Buttons) (input console.Input) {
	input.Ports[0].Buttons = buttons
	return input
}

var (
	handsOff console.Input
	pause    = console.Input{Switches: console.BlackAndWhite}
)

// run plays frames and returns the last. A frame shows the state that the one before it left.
func (g game) run(frames int, input console.Input) *console.Frame {
	g.SetInput(input)
	g.Run(frames)
	return g.Frame
}

func (g game) wave() int  { return g.get("wave.number") }
func (g game) score() int { return g.get("players[0].score") }
func (g game) over() bool { return !g.is("mode", "MODE_PLAYING") }

// keepCometAway is for tests in which a ship sits still for long.
func (g game) keepCometAway() {
	g.set("players[0].stillness", 0)
	g.set("players[1].stillness", 0)
}

func TestImageIs32KWithAStubForTheDriver(t *testing.T) {
	image := roms.Lookup(name).Image
	if marks := bytes.Count(image[:3072], []byte("DPC+")); len(image) != 32<<10 || marks != 2 {
		t.Errorf("the image has %d bytes, and DPC+ %d times in its first 3K", len(image), marks)
	}
	if scheme, _ := boot(t, loader.Setup{}).Cart().Scheme(); scheme.Name != "DPC+" {
		t.Errorf("it is taken for %s", scheme.Name)
	}
}
