// Package tankx_test plays the cartridge. The .sixtest scripts beside it state the rules one by one; these tests do
// what needs a player, a model of the picture, or a SaveKey that is tampered with.
package tankx_test

import (
	"testing"

	"github.com/sixer-emu/sixer/console"
	"github.com/sixer-emu/sixer/controller"
	"github.com/sixer-emu/sixer/internal/machine/controls"
	"github.com/sixer-emu/sixer/internal/machine/loader"
	"github.com/sixer-emu/sixer/roms"
	"github.com/sixer-emu/sixer/roms/internal/gametest"
)

const (
	name       = "tankx"
	scoreBytes = 3
	// firstFieldLine is the line of the frame on which y is FIELD_TOP.
	firstFieldLine = 38
)

// A game is a console running TankX, with words for the game's own things.
type game struct{ *gametest.Machine }

func powerOn(t *testing.T, setup loader.Setup) game {
	t.Helper()
	return game{gametest.Boot(t, name, setup)}
}

// start begins a run after a wait on the title, which picks the waves.
func start(t *testing.T, wait int) game {
	t.Helper()
	g := powerOn(t, loader.Setup{})
	g.Run(wait)
	g.Tap("fire")
	return g
}

func (g game) is(variable, constant string) bool { return g.Get(variable) == g.Value(constant) }

func (g game) playing() bool { return g.is("state", "PLAYING") }

func (g game) press(buttons controller.Buttons) {
	input := g.Input()
	input.Ports[0].Buttons = buttons
	g.SetInput(input)
}

// A band is what a player sees in one strip of the road.
type band struct {
	kind, y int
	xs      []int // of each member
	bulk    int   // the extra radius of a stretched sprite
}

func (g game) bands() []band {
	bands := make([]band, g.Value("BANDS"))
	for i := range bands {
		b := &bands[i]
		b.kind = g.GetAt("bandKind", i)
		b.y = i*g.Value("BAND_LINES") + g.Value("BAND_CENTRE") + g.Get("scrollLine")
		// NUSIZ gives the copies that the TIA draws, whatever the game's own tables say.
		size := g.GetAt("bandForm", i) & 7
		for _, offset := range [8][]int{{0}, {0, 16}, {0, 32}, {0, 16, 32}, {0, 64}, {0}, {0, 32, 64}, {0}}[size] {
			b.xs = append(b.xs, g.GetAt("bandX", i)+offset)
		}
		b.bulk = [8]int{5: 4, 7: 12}[size]
	}
	return bands
}

func abs(n int) int { return max(n, -n) }

// art returns the bytes of the image from a label on. Each bank is 4K of the image and has 8K of addresses, from $9000.
func (g game) art(label string) []byte {
	address := g.Value(label) - 0x9000
	return roms.Lookup(name).Image[address>>13<<12|address&0xFFF:]
}

func plug(left, right controller.Kind) loader.Setup {
	return loader.Setup{Controllers: [2]*controller.Kind{&left, &right}}
}

func TestCommon(t *testing.T) {
	gametest.Common(t, name, plug(controller.Genesis, controller.Joystick))
}

// A random player dies long before the frames get busy. This one is kept alive at the hardest level, ramming and
// shooting with every power-up, while the SaveKey is read and written without a break.
func TestBusyFramesKeepTheirLength(t *testing.T) {
	frames := gametest.ShortOrLong(1600, 200_000)
	g := start(t, 0)
	writes, memory := 0, *g.SaveKey()
	for frame := range frames {
		input := controls.Random(9, frame)
		input.Switches = console.LeftDifficultyA
		g.SetInput(input)
		g.Set("stage", g.Value("LAST_STAGE"))
		g.Set("shield", 1, frame/400%2*100, frame%300/299, 100)
		g.Set("grace", 0)
		g.SetDecimal("highScore", scoreBytes, frame)
		g.Run(1)
		if memory != *g.SaveKey() {
			writes, memory = writes+1, *g.SaveKey()
		}
	}
	if !g.playing() || writes < frames/200 {
		t.Errorf("in state %d after %d saves: the frames were not as busy as intended", g.Get("state"), writes)
	}
}
