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
	second     = 60 // frames
	minute     = 60 * second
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

// runUnharmed runs some frames in which nothing can end the run.
func (g game) runUnharmed(frames int) {
	for range frames {
		g.Set("grace", 2)
		g.Set("fuel", 200)
		g.Run(1)
	}
}

// meetBoss skips to the end of a stage, and waits until its boss is all the way down.
func (g game) meetBoss(stage int) {
	g.Set("stage", stage)
	g.Set("wave", g.Value("WARNING_WAVE")-1)
	g.Set("gear", g.Value("GEARS"))
	for g.is("bossPhase", "NO_BOSS") || g.Get("bossRise") > 0 {
		g.runUnharmed(1)
	}
}

// A band is one strip of the road, and the formation in it.
type band struct {
	kind, y int
	xs      []int // of each member
	bulk    int   // the extra radius of a stretched sprite
}

// The copies and the stretch that the TIA draws for each NUSIZ, whatever the game's own tables say.
var (
	copyOffsets = [8][]int{{0}, {0, 16}, {0, 32}, {0, 16, 32}, {0, 64}, {0}, {0, 32, 64}, {0}}
	extraRadius = [8]int{5: 4, 7: 12}
)

func (g game) bands() []band {
	bands := make([]band, g.Value("BANDS"))
	for i := range bands {
		b := &bands[i]
		b.kind = g.GetAt("bandKind", i)
		b.y = i*g.Value("BAND_LINES") + g.Value("BAND_CENTRE") + g.Get("scrollLine")
		size := g.GetAt("bandForm", i) & 7
		for _, offset := range copyOffsets[size] {
			b.xs = append(b.xs, g.GetAt("bandX", i)+offset)
		}
		b.bulk = extraRadius[size]
	}
	return bands
}

func abs(n int) int { return max(n, -n) }

// art returns the bytes of the image from a label on. Each bank is 4K of the image and has 8K of addresses.
func (g game) art(label string) []byte {
	address := g.Value(label)
	bank, offset := address>>13, address&0xFFF
	return roms.Lookup(name).Image[bank<<12|offset:]
}

func TestCommon(t *testing.T) {
	t.Parallel()
	gametest.Common(t, name)
}

// A random player dies long before the frames get busy. This one is kept alive at the hardest level, crashing and
// shooting with every power-up, while the SaveKey is read and written without a break.
func TestBusyFramesKeepTheirLength(t *testing.T) {
	t.Parallel()
	frames := gametest.ShortOrLong(3000, 50_000)
	g := start(t, 0)
	g.Set("stage", g.Value("LAST_LEVEL"))
	writes := 0
	memory := *g.SaveKey()
	for frame := range frames {
		input := controls.Random(9, frame)
		input.Switches = 0
		g.SetInput(input)
		g.Set("fuel", 2+frame%254)
		g.Set("shield", 1)
		g.Set("grace", 0)
		g.Set("double", 100)
		g.Set("rapid", frame/400%2*100)
		g.Set("pierce", frame/700%2*100)
		g.Set("ram", frame/900%3/2*100)
		g.Set("bomb", frame%300/299)
		g.SetDecimal("table", scoreBytes, frame)
		g.Set("tableChanged", 1)
		g.Run(1)
		if memory != *g.SaveKey() {
			writes++
			memory = *g.SaveKey()
		}
		if g.is("state", "CRASHED") {
			t.Fatalf("crashed in frame %d", frame)
		}
	}
	if writes < frames/3000 {
		t.Errorf("only %d saves: the frames were not as busy as intended", writes)
	}
}

// RESET offers the score to the table and starts a run in one frame. That takes longest when every entry moves down.
func TestResetKeepsTheFrameLengthWithAFullTable(t *testing.T) {
	g := start(t, 0)
	for score := 1; score <= 10; score++ {
		g.SetDecimal("score", scoreBytes, score)
		g.SetInput(console.Input{Switches: console.Reset})
		g.Run(2)
		g.Hold()
		g.Run(2)
	}
	if best := g.Decimal("table", scoreBytes); best != 10 {
		t.Errorf("the best score is %d, want 10", best)
	}
}
