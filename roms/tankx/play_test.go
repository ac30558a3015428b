package tankx_test

import (
	"testing"

	"github.com/sixer-emu/sixer/console"
	"github.com/sixer-emu/sixer/controller"
	"github.com/sixer-emu/sixer/internal/machine/loader"
	"github.com/sixer-emu/sixer/roms/internal/gametest"
	"github.com/sixer-emu/sixer/tia"
)

func TestDemoDoesNotCrash(t *testing.T) {
	g := game{gametest.PowerOn(t, name, loader.Setup{})}
	g.PlayDemo(t, name, g.botFrame, g.playing)
}

// A census notes what a game has shown.
type census struct {
	colours [256]bool
	kinds   map[int]bool
}

func (c *census) take(g game) {
	if g.playing() {
		c.kinds[g.Get("bandKind")] = true
	}
	if g.playing() && g.Frame.Number%5 != 0 { // often enough for the shortest flash
		return
	}
	for _, colour := range g.Frame.Video {
		c.colours[colour] = true
	}
}

func (c *census) wantSixteenColours(t *testing.T) {
	t.Helper()
	n := 0
	for _, seen := range c.colours {
		if seen {
			n++
		}
	}
	if n != 16 {
		t.Errorf("the game showed %d colours, want 16", n)
	}
}

// playUntil lets the bot play, and returns how many frames that took.
func (g game) playUntil(t *testing.T, seen *census, done func() bool) (frames int) {
	t.Helper()
	for ; !done(); frames++ {
		if !g.playing() || frames == 15*minute {
			t.Fatalf("the bot's run ended after %d frames, in stage %d", frames, g.Get("stage")+1)
		}
		g.botFrame()
		seen.take(g)
	}
	return frames
}

func TestBotBeatsTheFirstBoss(t *testing.T) {
	g := start(t, 0)
	g.playUntil(t, &census{kinds: map[int]bool{}}, func() bool { return g.Get("stage") == 1 })
}

func TestBotReachesTheEndingInAboutTenMinutes(t *testing.T) {
	t.Parallel()
	if !gametest.Long() {
		t.Skip("set SIXER_LONG to play whole games")
	}
	for build, setup := range map[string]loader.Setup{
		"NTSC, from a random power-on": {Seed: new(uint64(2600))},
		"PAL60":                        {Standard: new(tia.PAL60)},
	} {
		t.Run(build, func(t *testing.T) {
			g := powerOn(t, setup)
			seen := census{kinds: map[int]bool{}}
			g.Run(len(build)) // so that the two games have different waves
			g.Tap("fire")
			frames := g.playUntil(t, &seen, func() bool { return g.is("state", "ENDING") })
			t.Logf("the bot took %d seconds and scored %d", frames/second, g.Decimal("score", scoreBytes))
			if frames < 9*minute || frames > 12*minute {
				t.Errorf("the run took %d seconds", frames/second)
			}
			seen.wantSixteenColours(t)
			for _, kind := range []string{
				"GRUNT", "GUNNER", "WEAVER", "HUNTER", "HEAVY", "JEEP", "LURKER", "HEDGEHOG", "WALL", "BOULDER", "MINE",
				"SHIELD_ICON", "RAPID_ICON", "BOMB_ICON", "DOUBLE_ICON", "PIERCE_ICON", "RAM_ICON", "FUEL_CAN",
			} {
				if !seen.kinds[g.Value(kind)] {
					t.Errorf("no %s appeared", kind)
				}
			}
		})
	}
}

func TestEveryLandBossAndScreenKeepsToSixteenColours(t *testing.T) {
	g := start(t, 0)
	seen := census{kinds: map[int]bool{}}
	watchUntil := func(state string) {
		g.Until(state, 40*second, func() bool {
			seen.take(g)
			return g.is("state", state)
		})
	}
	for stage := range g.Value("STAGES") {
		g.meetBoss(stage)
		g.Set("armour", 1)
		g.Set("bomb", 1)
		g.Hold("fire")
		for g.Get("stage") == stage {
			g.runUnharmed(1)
			seen.take(g)
		}
		g.Hold()
	}
	watchUntil("ENDING")
	g.Run(3 * second)
	seen.take(g)
	g.Tap("fire")
	g.Set("fuel", 1)
	watchUntil("SIGNING")
	for range 3 {
		g.Tap("fire")
		seen.take(g)
	}
	watchUntil("TITLE")
	g.Run(1)
	seen.take(g)
	seen.wantSixteenColours(t)
}

// These players hold fire and never go for a can. Even the one that knows the unseen lane runs dry.
func TestLazyPlayersDoNotPassStageTwo(t *testing.T) {
	t.Parallel()
	habits := map[string]func(game) controller.Buttons{
		"keeps still":         func(game) controller.Buttons { return 0 },
		"hugs the left edge":  func(game) controller.Buttons { return controller.Left },
		"hugs the right edge": func(game) controller.Buttons { return controller.Right },
		"keeps to the lane":   game.followLane,
	}
	gears := []int{6}
	if gametest.Long() {
		gears = []int{1, 2, 3, 4, 5, 6}
	}
	for habit, steer := range habits {
		for _, gear := range gears {
			for wait := range gametest.ShortOrLong(1, 2) {
				g := start(t, 17*wait+gear)
				for g.playing() {
					g.press(steer(g) | g.shiftTo(gear) | controller.Fire)
					g.Run(1)
					if g.Get("stage") >= 2 {
						t.Fatalf("a player who %s in gear %d passed stage 2", habit, gear)
					}
				}
			}
		}
	}
}

// Fuel loses the game for a lazy player even if nothing else can.
func TestFuelIsNeitherInTheLaneNorAtAnEdge(t *testing.T) {
	t.Parallel()
	for _, steer := range []func(game) controller.Buttons{
		func(game) controller.Buttons { return controller.Left },
		func(game) controller.Buttons { return controller.Right },
		game.followLane,
	} {
		g := start(t, 0)
		g.Set("gear", 6)
		for range gametest.ShortOrLong(600, 4000) {
			g.Set("wave", g.Get("wave")%g.Value("FUEL_WAVES"))
			g.Set("fuel", 100)
			g.Set("grace", 2)
			g.press(steer(g))
			g.Run(1)
			if g.Get("fuel") > 100 {
				t.Fatalf("found a can in column %d", g.Get("playerX"))
			}
		}
	}
}

// The way through is driven: by the joystick, without a shot, and with no shield or ram.
func TestEveryWaveHasAWayThrough(t *testing.T) {
	t.Parallel()
	type trial struct{ stage, gear, y, frames int }
	trials := []trial{{11, 6, 180, 1000}, {7, 6, 108, 500}, {0, 6, 164, 500}, {11, 1, 180, 500}}
	if gametest.Long() {
		for stage := range 12 {
			trials = append(trials, trial{stage, 6, 180, 3000}, trial{stage, 1 + stage%5, 110 + 6*stage, 1500})
		}
	}
	for i, trial := range trials {
		g := start(t, i*7)
		g.Set("stage", trial.stage)
		g.Set("playerY", trial.y)
		for frame := range trial.frames {
			g.press(g.shiftTo(trial.gear) | g.followLane())
			g.Set("wave", g.Get("wave")%128) // the boss never comes
			g.Set("fuel", 200)
			g.Set("shield", 0)
			g.Set("ram", 0)
			g.Run(1)
			if !g.playing() || g.Get("grace") != 0 {
				t.Fatalf("%+v: hit in the lane after %d frames, among %v", trial, frame, g.bands())
			}
		}
	}
}

func TestWavesGetDenser(t *testing.T) {
	// count returns the mean and the greatest number of tanks wholly on the screen.
	count := func(stage int, switches console.Switches) (mean float64, most int) {
		frames := gametest.ShortOrLong(700, 1500)
		g := start(t, 0)
		g.SetInput(console.Input{Switches: switches})
		g.Set("gear", 6)
		g.Set("stage", stage)
		top, bottom := g.Value("FIELD_TOP")+10, g.Value("FIELD_END")-10
		for range frames {
			g.Set("ram", 0)
			g.runUnharmed(1)
			tanks := 0
			for _, b := range g.bands() {
				if b.kind >= g.Value("FIRST_TANK") && b.y >= top && b.y <= bottom {
					tanks += len(b.xs)
				}
			}
			mean += float64(tanks) / float64(frames)
			most = max(most, tanks)
		}
		return mean, most
	}
	first, mostAtFirst := count(0, 0)
	eighth, _ := count(7, 0)
	eighthOnA, _ := count(7, console.LeftDifficultyA)
	t.Logf("tanks on screen: %.1f in stage 1, %.1f in stage 8, %.1f there on A", first, eighth, eighthOnA)
	if mostAtFirst < 5 || eighth <= first || eighthOnA <= eighth {
		t.Error("the road should fill up with distance and on difficulty A, and show five tanks from the start")
	}
}

// The demonstration starts from each of its stages, drives for a good while, and shoots tanks on the way.
func TestDemonstrationPlaysWell(t *testing.T) {
	runs := gametest.ShortOrLong(1, 24)
	frames, bestScore := 0, 0
	g := powerOn(t, loader.Setup{})
	for run := range runs {
		g.Set("state", g.Value("TITLE"))
		g.Set("stateAge", g.Value("TITLE_AGE"))
		g.Set("seed", run+1)
		g.Run(1)
		frames += g.Until("the end of the demonstration", 31*second, func() bool { return !g.playing() })
		bestScore = max(bestScore, g.Decimal("score", scoreBytes))
	}
	t.Logf("it lasts %d seconds on average, and scored up to %d", frames/runs/second, bestScore)
	if frames/runs < 20*second || bestScore < 1500 {
		t.Error("the demonstration should last 20 seconds, and score more than the road alone gives")
	}
}
