package spacerocks_test

import (
	"math"
	"math/cmplx"
	"slices"
	"testing"

	"github.com/sixer-emu/sixer/console"
	"github.com/sixer-emu/sixer/controller"
	"github.com/sixer-emu/sixer/tia"
)

// These are the rules that take counting or geometry. The .sixtest scripts have the others.

// quietGame has the ship, and one small rock at rest out of its way, so that the wave goes on.
func quietGame(t *testing.T, deluxe bool) game {
	g := startGame(t, deluxe, 0)
	for _, o := range g.objects()[saucerSlot:] {
		o.setKind(nothing)
	}
	g.objects()[shieldSlot-1].place(smallRock, 20, 2)
	g.setWord("saucerDelay", math.MaxUint16)
	g.setWord("hunterDelay", math.MaxUint16)
	return g
}

func degreesBetween(a, b vector) float64 { return math.Abs(cmplx.Phase(a/b)) * 180 / math.Pi }

func TestEachOf32HeadingsLooksFiresAndFliesItsOwnWay(t *testing.T) {
	g := quietGame(t, false)
	var looks [][]int
	for step := range 32 {
		want := heading(byte(step * headingStep))
		g.ship().place(shipKind, 84, 86)
		g.shots()[0].setKind(nothing)
		look := g.footprint(g.ship())
		if slices.ContainsFunc(looks, func(other []int) bool { return slices.Equal(other, look) }) {
			t.Errorf("heading %d looks like an earlier one", step)
		}
		looks = append(looks, look)

		g.run(1, stick(controller.Fire))
		g.run(5, stick(controller.Up))
		for what, o := range map[string]object{"shot": g.shots()[0], "ship": g.ship()} {
			if off := degreesBetween(o.velocity(), want); !(off < 2) {
				t.Errorf("heading %d: the %s goes %.0f degrees astray", step, what, off)
			}
		}
		g.run(1, stick(controller.Right))
	}
	if g.ship().angle() != 0 {
		t.Error("32 steps do not make a whole turn")
	}
}

// launchWave starts a wave in a cleared field and returns its rocks' mean speed.
func (g game) launchWave(wave int, input console.Input) (speed float64) {
	for _, o := range g.objects()[saucerSlot:] {
		o.setKind(nothing)
	}
	g.variable("wave")[0], g.variable("waveDelay")[0] = byte(wave), 1
	g.run(1, input)
	for _, o := range g.objects() {
		if o.kind() == largeRock {
			speed += cmplx.Abs(o.velocity()) / float64(count(g.objects(), largeRock))
			if distance := cmplx.Abs(between(g.ship(), o)); distance < 70 {
				g.t.Errorf("a rock of wave %d starts %.0f lines from the ship", wave, distance)
			}
		}
	}
	return speed
}

func TestWavesGrowFromFourRocksToTwelve(t *testing.T) {
	g := quietGame(t, false)
	for wave, want := range map[int]int{1: 4, 2: 6, 3: 8, 4: 10, 5: 12, 6: 12, 99: 12} {
		g.ship().place(shipKind, wave*23%fieldWidth, wave*41%fieldHeight)
		g.launchWave(wave, console.Input{})
		if got := count(g.objects(), largeRock); got != want {
			t.Errorf("wave %d has %d rocks, not %d", wave, got, want)
		}
	}
}

func TestRocksAreFasterInLaterWavesAndAtDifficultyA(t *testing.T) {
	g := quietGame(t, false)
	mean := func(wave int, switches console.Switches) (sum float64) {
		for range 10 {
			sum += g.launchWave(wave, console.Input{Switches: switches})
		}
		return sum / 10
	}
	first, later, hard := mean(1, 0), mean(8, 0), mean(1, console.LeftDifficultyA)
	if later < 1.25*first || hard < 1.15*first {
		t.Errorf("mean speeds: %.2f in wave 1, %.2f in wave 8, %.2f at difficulty A", first, later, hard)
	}
}

func TestLargeSaucersFireAtRandomAndSmallOnesAim(t *testing.T) {
	for _, k := range []kind{largeSaucer, smallSaucer} {
		g := quietGame(t, false)
		saucer, shot := g.objects()[saucerSlot], g.shots()[shipShots]
		const tries = 60
		onTarget := 0
		for i := range tries {
			saucer.place(k, 12+i*37%140, 30+i%2*110)
			shot.setKind(nothing)
			g.variable("saucerReload")[0] = 1
			g.run(1, console.Input{})
			if degreesBetween(shot.velocity(), between(saucer, g.ship())) < 20 {
				onTarget++
			}
		}
		if k == smallSaucer && onTarget < tries || k == largeSaucer && onTarget > tries/4 {
			t.Errorf("saucer kind %d sends %d of %d shots at the ship", k, onTarget, tries)
		}
	}
}

func TestSaucersAreLargeAtFirstAndSmallLater(t *testing.T) {
	g := quietGame(t, false)
	for wave, want := range map[byte]kind{1: largeSaucer, 11: smallSaucer} {
		g.variable("wave")[0] = wave
		for range 10 {
			g.objects()[saucerSlot].setKind(nothing)
			g.setWord("saucerDelay", 0)
			if g.run(2, console.Input{}); g.objects()[saucerSlot].kind() != want {
				t.Fatalf("wave %d sends kind %d, not %d", wave, g.objects()[saucerSlot].kind(), want)
			}
		}
	}
}

func TestARockThatFlickerHidesIsStillHit(t *testing.T) {
	g := quietGame(t, false)
	for i := range 6 {
		g.objects()[rockSlot+i].place(smallRock, 20+20*i, 40)
	}
	g.run(1, console.Input{})

	// Look one frame ahead to learn which will be hidden.
	var before console.Snapshot
	g.Save(&before)
	_, sightings := g.look(console.Input{})
	slot := slices.Index(sightings, hidden)
	g.Restore(&before)

	rock := g.objects()[slot]
	g.shots()[0].place(shotKind, rock.column(), rock.line())
	if _, sightings = g.look(console.Input{}); sightings[slot] != hidden || rock.kind() != nothing || g.score() != 100 {
		t.Errorf("the rock's sighting is %d and its kind %d, and the score is %d", sightings[slot], rock.kind(), g.score())
	}
}

func TestHeartbeatHasTwoNotesAndQuickens(t *testing.T) {
	g := quietGame(t, false)
	for i := range 6 {
		g.objects()[rockSlot+i].place(largeRock, 20+20*i, 20)
	}
	g.run(40, console.Input{}) // the starting tune

	// listen returns the frames between the last two of the next four beats.
	listen := func() int {
		var pitches []byte
		gap := 0
		for len(pitches) < 4 {
			gap = g.Until("silence", 20, func() bool { return !slices.ContainsFunc(g.Frame.Audio, func(b byte) bool { return b != 0 }) })
			gap += g.Until("a beat", 60, func() bool { return slices.Max(g.Frame.Audio) != 0 })
			pitches = append(pitches, max(g.TIA().Written[tia.AUDF0], g.TIA().Written[tia.AUDF1]))
		}
		if pitches[0] == pitches[1] || pitches[0] != pitches[2] || pitches[1] != pitches[3] {
			t.Errorf("the beats' pitches are %v", pitches)
		}
		return gap
	}
	first := listen()
	g.run(900, console.Input{})
	later := listen()
	for _, o := range g.objects()[rockSlot : shieldSlot-1] {
		o.setKind(nothing)
	}
	if last := listen(); later > first-10 || last > later-10 {
		t.Errorf("frames between beats: %d at first, %d after a while, %d with one rock left", first, later, last)
	}
}

func TestPlayShowsAtLeastEightColours(t *testing.T) {
	g := startGame(t, false, 0)
	g.launchWave(5, console.Input{})
	field := g.run(30, console.Input{}).Video[fieldTop*fieldWidth:][:fieldHeight*fieldWidth]
	if colours := slices.Compact(slices.Sorted(slices.Values(field))); len(colours) < 1+8 {
		t.Errorf("the field alone has only the colours % X", colours)
	}
}
