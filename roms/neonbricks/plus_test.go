package neonbricks_test

import (
	"image"
	"math/rand/v2"
	"testing"

	"github.com/sixer-emu/sixer/console"
	"github.com/sixer-emu/sixer/controller"
	"github.com/sixer-emu/sixer/internal/machine/controls"
	"github.com/sixer-emu/sixer/roms/internal/gametest"
	"github.com/sixer-emu/sixer/tia"
)

// Random play from power-on seldom leaves the first choice, so each is also played from its start, without the
// switches that would leave it.
func TestEveryChoiceKeepsItsLinesUnderRandomPlay(t *testing.T) {
	for _, v := range []variant{classic.forTwo(), creep, creep.forTwo(), captive, captive.forTwo()} {
		seed := uint64(v.choice)
		setup := with(controller.Kind(v.choice % 2))
		setup.Seed = &seed
		g := v.start(t, setup, 1+9*v.choice)
		for frame := range gametest.ShortOrLong(500, 10_000) {
			g.SetInput(console.Input{Ports: controls.Random(seed, frame).Ports})
			g.Run(1)
		}
	}
}

func TestBotClearsCreepAndCaptive(t *testing.T) {
	for _, v := range []variant{creep, captive} {
		b := bot{game: v.start(t, with(controller.Paddles), 1)}
		for range gametest.ShortOrLong(1, 6) {
			b.clear(t, func() {
				w := b.wall()
				if b.in("PLAY") && (w.touches(b.ballBox()) || w.touches(b.flightAt("otherBall").box())) {
					t.Fatalf("%s, frame %d: a ball is inside a brick", v.name, b.Frame.Number)
				}
			})
			b.await("BUILD")
		}
		t.Logf("%s: level %d after %d frames, with %d balls", v.name, b.level(), b.Frame.Number, b.Decimal("lives", 1))
	}
}

// The desktop player spreads the mouse over all the lines in which a game looks at the knob. A look outside those that
// move the paddle would leave a part of the mouse's way without effect.
func TestTheKnobIsLookedAtOnlyWhileItIsTimed(t *testing.T) {
	paddles := with(controller.Paddles)
	table := boot(t, plus, paddles)
	table.Until("the table", 1000, func() bool { return table.in("TABLE") })
	screens := map[string]game{
		"the title": boot(t, plain, paddles), "the title of Plus": boot(t, plus, paddles), "the table": table,
	}
	for _, v := range []variant{original, classic, creep, captive} {
		screens[v.name] = v.start(t, paddles, 1)
	}
	for name, g := range screens {
		g.Hold("paddle=-500")
		const syncLines, linesOfFrame = 3, 262
		first, last := 2*linesOfFrame, 0
		g.Observe(console.Observer{Access: func(a console.Access) {
			line := g.Beam().Line
			if a.Write || console.Canonical(a.Addr, false) != tia.INPT0 || line == syncLines {
				return // the look after the sync only asks whether there is a knob
			}
			if line < syncLines {
				line += linesOfFrame
			}
			first, last = min(first, line), max(last, line)
		}})
		g.Run(4)
		const gaps = 3 // lines of the status that have no time for a look
		if last < first || last-first >= g.Value("KNOB_LINES")+gaps {
			t.Errorf("%s looks at the knob from line %d to line %d", name, first, last)
		}
	}
}

// Both balls are thrown among the bricks with a ball about to be earned, which makes the longest overscans.
func TestTwoBallsHaveTimeToHitBricks(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	g := captive.start(t, with(controller.Joystick), 30)
	var fresh console.Snapshot
	g.Save(&fresh)
	for range gametest.ShortOrLong(60, 5000) {
		g.Restore(&fresh)
		g.throwAmongBricks(random)
		for i := range g.Value("BALL_BYTES") {
			g.SetAt("otherBall", i, g.GetAt("ballX", i))
		}
		g.throwAmongBricks(random)
		g.Set("score", 0, 2, 0x48)
		g.Run(8)
		if w := g.wall(); w.touches(g.flightAt("otherBall").box()) {
			t.Fatalf("the other ball is inside a brick: %+v", g.flightAt("otherBall"))
		}
	}
}

// bricksOf returns the hits that each brick takes, by its place on the screen.
func bricksOf(w wall) map[image.Rectangle]int {
	bricks := map[image.Rectangle]int{}
	for row := range rows {
		for column := range columns {
			if w.hits[row][column] > 0 {
				bricks[w.brickBox(row, column)] = w.hits[row][column]
			}
		}
	}
	return bricks
}

// The two lowest rows are emptied, so the wall goes on past the point at which it is moved down in RAM.
func TestCreepingWallIsDrawnWhereItIsAndKeepsEveryBrick(t *testing.T) {
	g := creep.start(t, with(controller.Joystick), 16)
	g.emptyRows(0, 1)
	g.throw(flight{80, 22, 0, 0})
	start := bricksOf(g.wall())
	for lines := 1; lines <= g.Value("MOST_DROP")+2*rowPitch; lines++ {
		g.Set("clock", 0)
		g.Run(2)
		now := bricksOf(g.wall())
		if len(now) != len(start) {
			t.Fatalf("after %d lines, %d bricks of %d stand", lines, len(now), len(start))
		}
		for box, hits := range start {
			box = box.Sub(image.Pt(0, lines))
			isDrawn := g.at(box.Min.X, box.Min.Y) != 0 && g.at(box.Min.X, box.Min.Y-1) == 0
			if now[box] != hits || !isDrawn {
				t.Fatalf("after %d lines, the brick at %v takes %d hits, want %d; drawn there: %t",
					lines, box, now[box], hits, isDrawn)
			}
		}
	}
	g.Set("clock", 0)
	g.Run(2)
	if !g.in("LOST") {
		t.Error("the third row passed the red line")
	}
}

func TestEachPlayerFindsTheirWallAsTheyLeftIt(t *testing.T) {
	type position struct {
		wall                wall
		yellowColumns       [rows]int
		score, level, count int
	}
	b := bot{game: creep.forTwo().start(t, with(controller.Paddles), 24)}
	positionNow := func() position {
		p := position{wall: b.wall(), score: b.Decimal("score", 3), level: b.level(), count: b.Get("bricksLeft")}
		for row := range rows {
			p.yellowColumns[row] = b.yellowColumn(row)
		}
		return p
	}
	left := [2]position{positionNow(), positionNow()}
	for turn := range 6 {
		player := turn % 2
		b.await("SERVE")
		if b.Get("player") != player || b.Decimal("lives", 1) != 3-turn/2 || positionNow() != left[player] {
			t.Fatalf("turn %d: player %d has %d balls and %v, want %v",
				turn, b.Get("player"), b.Decimal("lives", 1), positionNow(), left[player])
		}
		for range 200 + 50*turn {
			b.frame()
		}
		b.Hold()
		b.throw(flight{80, 8, 0, -1})
		b.await("LOST")
		left[player] = positionNow()
	}
	b.await("OVER")
}

func TestMusicLoopsAndTheDemonstrationPlaysEachGame(t *testing.T) {
	g := boot(t, plus, with(controller.Paddles))
	for _, want := range []string{"CREEP", "CAPTIVE", "CLASSIC"}[:gametest.ShortOrLong(1, 3)] {
		silence := 0
		idle := g.Until("the demonstration", 20*60, func() bool {
			silence++
			if g.Get("noteTime") > 0 || g.GetAt("noteTime", 1) > 0 {
				silence = 0
			}
			if silence > 2 {
				t.Fatalf("the music stops in frame %d", g.Frame.Number)
			}
			return g.Get("demoTime") > 0
		})
		if idle < 15*60 || g.Get("game") != g.Value(want) {
			t.Errorf("game %d is shown after %d idle frames, want %s", g.Get("game"), idle, want)
		}
		score := 0
		g.Until("the title", 31*60, func() bool {
			score = max(score, g.Decimal("score", 3))
			return g.in("TITLE")
		})
		if score < 20 || g.Decimal("table", 3) != 0 {
			t.Errorf("%s scored %d, and the best score is now %d", want, score, g.Decimal("table", 3))
		}
	}
}
