package spacerocks_test

import (
	"testing"

	"github.com/sixer-emu/sixer/cart"
	"github.com/sixer-emu/sixer/console"
	"github.com/sixer-emu/sixer/controller"
	"github.com/sixer-emu/sixer/internal/machine/loader"
	"github.com/sixer-emu/sixer/roms/internal/gametest"
)

// Every frame is held to 262 lines and to the ARM's budget, and one in seven to the positions in the game's RAM.
func TestBotClearsWaves(t *testing.T) {
	goal, seed := gametest.ShortOrLong(3, 20), uint64(8)
	games := []struct {
		title  string
		deluxe bool
		seed   *uint64
	}{
		{"Classic", false, nil}, {"Deluxe from a random power-on", true, &seed},
		{"Deluxe", true, nil}, {"Classic from a random power-on", false, &seed},
	}
	for _, c := range games[:gametest.ShortOrLong(2, len(games))] {
		t.Run(c.title, func(t *testing.T) {
			g := boot(t, c.seed)
			load := g.watchARM()
			g.start(c.deluxe, len(c.title))
			var player bot
			for frames := 0; g.get("wave") <= goal; frames++ {
				if g.get("lives") == 0 || frames > goal*3600 {
					t.Fatalf("the bot got no further than wave %d", g.get("wave"))
				}
				if frames%7 == 0 {
					g.look(player.play(g))
				} else {
					g.run(1, player.play(g))
				}
			}
			t.Logf("%d waves in %d frames: %d points, %d ships", goal, g.Frame.Number, g.score(), g.get("lives"))
			load.expectHalfToSpare(t)
		})
	}
}

func TestDemoLosesNoShip(t *testing.T) {
	g := game{gametest.PowerOn(t, name, loader.Setup{}), t}
	var player bot
	g.PlayDemo(t, name, func() { g.run(1, player.play(g)) }, func() bool {
		return g.get("lives") >= 3 && (g.Frame.Number < 300 || g.score() > 0)
	})
}

// An armLoad holds, for each task, the greatest part of its time that a call has used.
type armLoad map[string]float64

// watchARM measures each call, flash waits included, against what is left on the timer that the 6507 waits for next.
func (g game) watchARM() armLoad {
	const timerInterval = 64
	afterCall := map[string]int{"update": 110, "draw": 10} // what the 6507 takes to get from the call to that wait
	load := armLoad{}
	tasks := map[int]string{g.Value("TASK_UPDATE"): "update", g.Value("TASK_DRAW"): "draw"}
	intim := uint16(g.Value("INTIM"))
	g.Cart().OnARMCall(func(call cart.ARMCall) {
		_, cycles := call.Duration()
		task := tasks[g.get("request")]
		load[task] = max(load[task], float64(cycles)/float64(int(g.Peek(intim))*timerInterval-afterCall[task]))
	})
	return load
}

func (load armLoad) expectHalfToSpare(t *testing.T) {
	t.Helper()
	t.Logf("the ARM needs at most %.0f%% of the overscan and %.0f%% of the vertical blank", 100*load["update"], 100*load["draw"])
	for task, part := range load {
		if part <= 0 || part > 0.5 {
			t.Errorf("%s takes %.0f%% of its time", task, 100*part)
		}
	}
}

func TestARMHasHalfItsTimeToSpare(t *testing.T) {
	t.Run("with everything out, and then game over", func(t *testing.T) {
		g := crowdedGame(t, true, 0)
		load := g.watchARM()
		g.setWord("hunterDelay", 1)
		revive := g.keepAlive()
		for range 300 {
			revive()
			g.run(1, stick(controller.Up|controller.Left))
		}
		g.variable("lives")[0] = 0
		g.ship().setKind(nothing)
		g.run(200, console.Input{})
		if g.get("mode") != g.Value("MODE_GAME_OVER") {
			t.Error("the game is not over")
		}
		load.expectHalfToSpare(t)
	})
	t.Run("when all six shots hit in one frame", func(t *testing.T) {
		g := crowdedGame(t, true, 1)
		load := g.watchARM()
		// The last slots are the slowest to reach, and splitting is the slowest thing to do.
		for i, shot := range g.shots() {
			rock := g.objects()[shieldSlot-1-i]
			rock.setKind(mediumRock)
			shot.place(shotKind, rock.column(), rock.line())
		}
		g.run(2, console.Input{})
		load.expectHalfToSpare(t)
	})
	t.Run("with every rock on the same lines as the shots", func(t *testing.T) {
		g := crowdedGame(t, false, 2)
		load := g.watchARM()
		for i, o := range g.objects()[:shieldSlot] {
			o.place(o.kind(), min(20+20*i, 100), 80)
		}
		for i, shot := range g.shots() {
			shot.place(shotKind, 120+i, 80)
		}
		g.run(2, console.Input{})
		load.expectHalfToSpare(t)
	})
	t.Run("on the title", func(t *testing.T) {
		g := boot(t, nil)
		load := g.watchARM()
		g.setWord("bestScores", 59990)
		g.run(200, console.Input{})
		load.expectHalfToSpare(t)
	})
}

func BenchmarkCrowdedFrame(b *testing.B) {
	g := crowdedGame(b, true, 0)
	revive := g.keepAlive()
	for b.Loop() {
		revive()
		g.run(1, console.Input{})
	}
}
