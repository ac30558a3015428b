package tankx_test

import (
	"slices"
	"testing"

	"github.com/sixer-emu/sixer/console"
	"github.com/sixer-emu/sixer/controller"
	"github.com/sixer-emu/sixer/internal/machine/loader"
	"github.com/sixer-emu/sixer/roms/internal/gametest"
)

// shiftTo returns the extra button that works towards a gear.
func (g game) shiftTo(gear int) controller.Buttons {
	switch now := g.Get("gear"); {
	case g.Frame.Number%2 == 0 || now == gear:
		return 0
	case now < gear:
		return controller.Booster
	}
	return controller.Trigger
}

// steer plans a path through what is on the screen, knowing nothing of the lane, and returns its first move.
// It prefers columns that hold icons, and those from which a tank can be shot.
func (g game) steer() controller.Buttons {
	const (
		turns, turnFrames = 20, 2
		stride            = 3 // columns in a turn
		crash, nearMiss   = 1e6, 1e3
	)
	left, right := g.Value("ROAD_LEFT"), g.Value("ROAD_RIGHT")
	x, y, velocity := g.Get("playerX"), g.Get("playerY"), g.Get("velocity")
	blast, solid, tank, mover := g.Value("BLAST"), g.Value("FIRST_SOLID"), g.Value("FIRST_TANK"), g.Value("WEAVER")
	shellX, shellY := g.Get("shellX"), g.Get("shellY")
	bands := g.bands()

	var cost, later [console.Width]float64
	mark := func(centre, reach int, amount float64) {
		for column := max(left, centre-reach); column <= min(right, centre+reach); column++ {
			cost[column] += amount
		}
	}
	for turn := turns; turn > 0; turn-- {
		frames := turn * turnFrames
		for column := left; column <= right; column++ {
			cost[column] = 0.9*min(later[max(left, column-stride)]+1, later[column], later[min(right, column+stride)]+1) +
				float64(abs(column-console.Width/2))/40
		}
		for _, b := range bands {
			above := y - b.y - frames*velocity/8
			for _, member := range b.xs {
				switch {
				case b.kind >= solid && abs(above) <= 17:
					mark(member, 7+b.bulk, crash)
					if b.kind >= mover {
						mark(member, 8+b.bulk+frames, nearMiss*100)
					}
					mark(member, 9+b.bulk, nearMiss)
				case b.kind >= tank && above > 40:
					mark(member, 3, -5)
				case b.kind > 0 && b.kind < blast && abs(above) < 12:
					mark(member, 5, -200)
				}
			}
		}
		if shellY != 0 && shellY < y+12 {
			mark(shellX, 6, crash)
		}
		later = cost
	}
	switch best := min(cost[max(left, x-stride)], cost[x], cost[min(right, x+stride)]); best {
	case cost[x]:
		return 0
	case cost[max(left, x-stride)]:
		return controller.Left
	}
	return controller.Right
}

// botFrame plays one frame in third gear, with the cannon firing.
func (g game) botFrame() {
	g.press(g.steer() | g.shiftTo(3) | controller.Fire)
	g.Run(1)
}

func TestDemoDoesNotCrash(t *testing.T) {
	g := game{gametest.PowerOn(t, name, loader.Setup{})}
	g.PlayDemo(t, name, g.botFrame, g.playing)
}

func TestBotSurvivesThreeMinutesInSixteenColours(t *testing.T) {
	const threeMinutes = 3 * 60 * 60
	seed := uint64(2600)
	setups := []loader.Setup{{Seed: &seed}}
	if gametest.Long() {
		setups = append(setups, loader.Setup{})
	}
	for i, setup := range setups {
		g := powerOn(t, setup)
		var colours, kinds, lands [256]bool
		look := func() {
			for _, colour := range g.Frame.Video {
				colours[colour] = true
			}
			if g.playing() {
				kinds[g.Get("bandKind")] = true
				lands[g.Get("bandTerrain")&g.Value("LAND")] = true
			}
		}
		g.Run(20 + i)
		look()
		g.Tap("fire")
		for frame := range threeMinutes {
			g.botFrame()
			if !g.playing() {
				t.Fatalf("the bot crashed after %d frames, in stage %d", frame, g.Get("stage"))
			}
			look()
		}
		if !g.is("stage", "LAST_STAGE") {
			t.Errorf("the bot reached only stage %d", g.Get("stage"))
		}
		t.Logf("the bot scored %d", g.Decimal("score", scoreBytes))

		g.Hold("bw")
		g.Run(2)
		look()
		g.Hold()
		g.Until("the title after a crash", 4000, func() bool {
			look()
			return g.is("state", "TITLE")
		})

		if n := count(colours[:]); n < 8 || n > 16 {
			t.Errorf("the game showed %d colours, want 8 to 16", n)
		}
		for _, kind := range []string{
			"GRUNT", "GUNNER", "WEAVER", "HUNTER", "HEAVY", "HEDGEHOG", "WALL",
			"SHIELD_ICON", "RAPID_ICON", "BOMB_ICON", "DOUBLE_ICON",
		} {
			if !kinds[g.Value(kind)] {
				t.Errorf("no %s appeared", kind)
			}
		}
		if n := count(lands[:]); n != 7 {
			t.Errorf("the road went through %d lands, want 7", n)
		}
	}
}

func count(set []bool) int {
	return len(slices.DeleteFunc(slices.Clone(set), func(in bool) bool { return !in }))
}

// The way through is driven: by the joystick, without a shot, and with the shield taken away.
func TestEveryWaveHasAWayThrough(t *testing.T) {
	type trial struct{ stage, gear, y, frames int }
	trials := []trial{{7, 6, 180, gametest.ShortOrLong(1000, 4000)}, {7, 6, 100, 500}, {0, 6, 164, 500}, {7, 1, 180, 500}}
	if gametest.Long() {
		for gear := 1; gear <= 6; gear++ {
			trials = append(trials, trial{0, gear, 85 + 15*gear, 40_000})
		}
	}
	for i, trial := range trials {
		g := start(t, i*37)
		g.SetInput(console.Input{Switches: console.LeftDifficultyA})
		g.Set("stage", trial.stage)
		g.Set("playerY", trial.y)
		for frame := range trial.frames {
			nearest := (trial.y - g.Value("BAND_CENTRE") + 16 - g.Get("scrollLine")) / g.Value("BAND_LINES")
			buttons := g.shiftTo(trial.gear)
			switch off := g.GetAt("lane", nearest) - g.Get("playerX"); {
			case off < 0:
				buttons |= controller.Left
			case off > 0:
				buttons |= controller.Right
			}
			g.press(buttons)
			g.Set("shield", 0)
			g.Run(1)
			if !g.playing() || g.Get("grace") != 0 {
				t.Fatalf("%+v: hit in the lane after %d frames, among %v", trial, frame, g.bands())
			}
		}
	}
}
