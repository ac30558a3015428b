package spacerocks_test

import (
	"bytes"
	"testing"

	"github.com/sixer-emu/sixer/cart"
	"github.com/sixer-emu/sixer/controller"
	"github.com/sixer-emu/sixer/internal/machine/loader"
)

// An armLoad holds, for each task, the greatest part of its time that a call has used.
type armLoad map[string]float64

// watchARM measures each call, flash waits included, against what is left on the timer that the 6507 waits for next.
// It also holds the streams to their sizes.
func (g game) watchARM() armLoad {
	const timerInterval = 64
	const afterCall = 10 // cycles that the 6507 takes to get from the call to that wait
	load := armLoad{}
	tasks := map[int]string{constant("TASK_UPDATE"): "update", constant("TASK_DRAW"): "draw"}
	intim := uint16(g.Value("INTIM"))
	g.Cart().OnARMCall(func(call cart.ARMCall) {
		g.expectStreamsToFit()
		_, cycles := call.Duration()
		task := tasks[g.get("request.task")]
		load[task] = max(load[task], float64(cycles)/float64(int(g.Peek(intim))*timerInterval-afterCall))
	})
	return load
}

func (g game) expectStreamsToFit() {
	for next, name := range map[string]string{"nextByte": "panelStream", "nextEvent": "eventStream"} {
		if stream := placeOf(name); g.get(next) > stream.address+stream.size {
			g.t.Fatalf("%s needs %d bytes", name, g.get(next)-stream.address)
		}
	}
}

func (load armLoad) expectHalfToSpare(t *testing.T) {
	t.Helper()
	t.Logf("the ARM needs at most %.1f%% of the overscan and %.1f%% of the vertical blank",
		100*load["update"], 100*load["draw"])
	for task, part := range load {
		if part <= 0 || part > 0.5 {
			t.Errorf("%s takes %.1f%% of its time", task, 100*part)
		}
	}
}

// fullestGame has two ships in a crowd, and scores of six digits.
func fullestGame(t *testing.T, luck int) game {
	g := crowdedGame(t, deluxe.versus(), luck)
	g.set("players[0].score", 888_880)
	g.set("players[1].score", 888_870)
	return g
}

func TestARMHasHalfItsTimeToSpare(t *testing.T) {
	t.Run("with everything out, and then game over", func(t *testing.T) {
		g := fullestGame(t, 0)
		load := g.watchARM()
		g.set("hunterDelay", 1)
		revive := g.keepAlive()
		input := stick(controller.Up | controller.Left)
		input.Ports[1].Buttons = controller.Down
		for range 300 {
			revive()
			g.set("players[1].stillness", constant("FULL_STILLNESS"))
			g.run(1, input)
		}
		g.endGame()
		g.run(200, handsOff)
		load.expectHalfToSpare(t)
	})
	t.Run("when all six shots hit in one frame", func(t *testing.T) {
		g := fullestGame(t, 1)
		load := g.watchARM()
		// The last slots are the slowest to reach, and splitting is the slowest thing to do.
		for i, shot := range g.shots() {
			rock := g.objects()[crystalSlot-1-i]
			rock.setKind(mediumRock)
			shot.place(shotKind, rock.column(), rock.line())
		}
		g.run(2, handsOff)
		load.expectHalfToSpare(t)
	})
	t.Run("when five shots break stars in one frame", func(t *testing.T) {
		g := quietGame(t, duel.versus())
		load := g.watchARM()
		for i, o := range g.targets()[:20] {
			o.place(blade, 10+7*i, 150)
		}
		for i, shot := range g.shots()[:5] {
			g.targets()[20+i].place(star, 20+28*i, 30)
			shot.place(shotKind, 20+28*i, 30)
		}
		g.run(2, handsOff)
		load.expectHalfToSpare(t)
	})
	t.Run("when twelve rocks must find room between two ships", func(t *testing.T) {
		g := quietGame(t, deluxe.together())
		load := g.watchARM()
		for apart := 40; apart <= 120; apart += 4 {
			g.ships()[1].moveTo(g.ship().column()+apart, g.ship().line())
			g.launchWave(5, handsOff)
		}
		load.expectHalfToSpare(t)
	})
	t.Run("with every rock on the same lines as the shots", func(t *testing.T) {
		g := crowdedGame(t, classic, 2)
		load := g.watchARM()
		for i, o := range g.objects()[:crystalSlot] {
			o.place(o.kind(), min(20+20*i, 100), 80)
		}
		for i, shot := range g.shots() {
			shot.place(shotKind, 120+i, 80)
		}
		g.run(2, handsOff)
		load.expectHalfToSpare(t)
	})
	t.Run("in the menus, with full tables, and in the demonstration", func(t *testing.T) {
		g := boot(t, loader.Setup{})
		load := g.watchARM()
		for place := range 5 {
			g.finishWith(888_880 + 10*place)
			g.sign("AAA")
		}
		g.Tap("down")
		g.Run(260)
		g.Tap("down")
		g.Run(10)
		g.Tap("up")
		g.Until("the demonstration", 21*60, func() bool { return g.get("demonstrating") != 0 })
		g.Run(600)
		load.expectHalfToSpare(t)
	})
}

// The linker keeps the variables to the 4K that the data fetchers reach, and the stack has the 1K above them.
func TestTheStackStaysAboveTheVariables(t *testing.T) {
	const stackLimit, mark = 0x1C00, 0x5A
	g := fullestGame(t, 0)
	guard := g.Cart().RAM()[stackLimit:][:32]
	copy(guard, bytes.Repeat([]byte{mark}, len(guard)))
	g.Run(30)
	g.endGame()
	g.Run(30)
	if bytes.Count(guard, []byte{mark}) != len(guard) {
		t.Errorf("the stack has come within %d bytes of its limit", len(guard))
	}
}

func BenchmarkCrowdedFrame(b *testing.B) {
	g := crowdedGame(b, deluxe, 0)
	revive := g.keepAlive()
	for b.Loop() {
		revive()
		g.run(1, handsOff)
	}
}
