package spacerocks_test

import (
	"math"
	"math/cmplx"
	"slices"
	"testing"

	"github.com/sixer-emu/sixer/console"
	"github.com/sixer-emu/sixer/controller"
	"github.com/sixer-emu/sixer/internal/machine/loader"
	"github.com/sixer-emu/sixer/tia"
)

// These are the rules that take counting or geometry. The .sixtest scripts have the others.

func degreesBetween(a, b vector) float64 { return math.Abs(cmplx.Phase(a/b)) * 180 / math.Pi }

func TestEachOf32HeadingsLooksFiresAndFliesItsOwnWay(t *testing.T) {
	g := quietGame(t, classic)
	var looks [][]int
	for step := range 32 {
		want := heading(byte(step * headingStep))
		g.ship().place(shipKind, 84, 86)
		remove(g.shots())
		g.run(1, handsOff)
		look := footprint(g.ship())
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

// launchWave starts a wave in a cleared field and returns its targets' number and mean speed.
func (g game) launchWave(wave int, input console.Input) (targets int, speed float64) {
	remove(g.objects()[saucerSlot:])
	g.set("wave.number", wave)
	g.set("wave.delay", 1)
	g.run(1, input)
	for _, o := range g.targets() {
		if o.kind() == nothing {
			continue
		}
		targets++
		speed += cmplx.Abs(o.velocity())
		for _, ship := range ofKind(g.ships(), shipKind) {
			if distance := cmplx.Abs(between(ship, o)); distance < 45 {
				g.t.Errorf("a target of wave %d starts %.0f lines from a ship", wave, distance)
			}
		}
	}
	return targets, speed / float64(targets)
}

func TestWavesGrowFromFourTargetsToTwelveAwayFromTheShips(t *testing.T) {
	for _, r := range []rules{classic, deluxe.together(), duel} {
		g := quietGame(t, r)
		for wave, want := range map[int]int{1: 4, 2: 6, 3: 8, 4: 10, 5: 12, 6: 12, 99: 12} {
			if r != duel {
				g.ship().place(shipKind, wave*23, wave*41)
			}
			if got, _ := g.launchWave(wave, handsOff); got != want {
				t.Errorf("%v: wave %d has %d targets, not %d", r, wave, got, want)
			}
		}
	}
}

func TestRocksAreFasterInLaterWavesAndAtDifficultyA(t *testing.T) {
	g := quietGame(t, classic)
	mean := func(wave int, switches console.Switches) (sum float64) {
		for range 10 {
			_, speed := g.launchWave(wave, console.Input{Switches: switches})
			sum += speed
		}
		return sum / 10
	}
	first := mean(1, 0)
	later := mean(8, 0)
	hard := mean(1, console.LeftDifficultyA)
	if later < 1.25*first || hard < 1.15*first {
		t.Errorf("mean speeds: %.2f in wave 1, %.2f in wave 8, %.2f at difficulty A", first, later, hard)
	}
}

func TestLargeSaucersFireAtRandomAndSmallOnesAim(t *testing.T) {
	for _, k := range []kind{largeSaucer, smallSaucer} {
		g := quietGame(t, classic)
		saucer, shot := g.objects()[saucerSlot], g.shots()[shipShots]
		const tries = 60
		onTarget := 0
		for i := range tries {
			saucer.place(k, 12+i*37%140, 30+i%2*110)
			shot.setKind(nothing)
			g.set("saucerReload", 1)
			g.run(1, handsOff)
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
	g := quietGame(t, classic)
	saucer := g.objects()[saucerSlot]
	for wave, want := range map[int]kind{1: largeSaucer, 11: smallSaucer} {
		g.set("wave.number", wave)
		for range 10 {
			saucer.setKind(nothing)
			g.set("saucerDelay", 0)
			g.run(2, handsOff)
			if saucer.kind() != want {
				t.Fatalf("wave %d sends kind %d, not %d", wave, saucer.kind(), want)
			}
		}
	}
}

func TestARockThatFlickerHidesIsStillHit(t *testing.T) {
	g := quietGame(t, classic)
	for i, rock := range g.targets()[:6] {
		rock.place(smallRock, 20+20*i, 40)
	}
	g.run(1, handsOff)

	// Look one frame ahead to learn which will be hidden.
	var before console.Snapshot
	g.Save(&before)
	_, sightings := g.look(handsOff)
	slot := slices.Index(sightings, hidden)
	g.Restore(&before)

	rock := g.objects()[slot]
	g.shots()[0].place(shotKind, rock.column(), rock.line())
	_, sightings = g.look(handsOff)
	if sightings[slot] != hidden || rock.kind() != nothing || g.score() != 100 {
		t.Errorf("sighting %d, kind %d, score %d", sightings[slot], rock.kind(), g.score())
	}
}

func TestSomeTargetsLeaveCrystals(t *testing.T) {
	const rocks = 100
	g := quietGame(t, classic)
	crystals := 0
	for range rocks {
		g.targets()[0].place(smallRock, 40, 40)
		g.shots()[0].place(shotKind, 40, 40)
		g.run(1, handsOff)
		crystals += count(g.objects(), crystal)
		g.objects()[crystalSlot].setKind(nothing)
	}
	if crystals < rocks/25 || crystals > rocks/5 {
		t.Errorf("%d rocks leave %d crystals", rocks, crystals)
	}
}

func TestHeartbeatHasTwoNotesAndQuickens(t *testing.T) {
	g := quietGame(t, classic)
	for i, rock := range g.targets()[:6] {
		rock.place(largeRock, 20+20*i, 20)
	}
	g.run(40, handsOff) // the starting tune

	// listen returns the frames between the last two of the next four beats.
	listen := func() int {
		g.keepCometAway()
		var pitches []byte
		gap := 0
		for len(pitches) < 4 {
			gap = g.Until("silence", 20, func() bool { return slices.Max(g.Frame.Audio) == 0 })
			gap += g.Until("a beat", 60, func() bool { return slices.Max(g.Frame.Audio) != 0 })
			pitches = append(pitches, max(g.TIA().Written[tia.AUDF0], g.TIA().Written[tia.AUDF1]))
		}
		if pitches[0] == pitches[1] || pitches[0] != pitches[2] || pitches[1] != pitches[3] {
			t.Errorf("the beats' pitches are %v", pitches)
		}
		return gap
	}
	first := listen()
	g.keepCometAway()
	g.run(800, handsOff)
	later := listen()
	remove(g.targets()[:6])
	if last := listen(); later > first-10 || last > later-10 {
		t.Errorf("frames between beats: %d at first, %d after a while, %d with one rock left", first, later, last)
	}
}

func TestTheTitleTuneHasTwoVoicesAndLoops(t *testing.T) {
	const tuneFrames = 16 * 8 * 9
	g := boot(t, loader.Setup{})
	var played [][6]byte
	pitches := [2]map[byte]bool{{}, {}}
	for range tuneFrames + 200 {
		g.set("idleFrames", 0)
		g.Run(1)
		written := g.TIA().Written
		played = append(played, [6]byte(written[tia.AUDC0:]))
		pitches[0][written[tia.AUDF0]] = true
		pitches[1][written[tia.AUDF1]] = true
	}
	if !slices.Equal(played[:200], played[tuneFrames:]) || len(pitches[0]) < 6 || len(pitches[1]) < 6 {
		t.Errorf("the tune does not come round again, or its voices have only the pitches %v", pitches)
	}
}

func coloursOf(pixels []byte) []byte { return slices.Compact(slices.Sorted(slices.Values(pixels))) }

func TestPlayShowsAtLeastEightColours(t *testing.T) {
	for _, r := range []rules{classic, duel} {
		g := startGame(t, r, 0)
		g.launchWave(3, handsOff)
		g.run(30, handsOff)
		if colours := coloursOf(g.field()); len(colours) < 1+7 || len(coloursOf(g.Frame.Video)) < 1+16 {
			t.Errorf("%v: the field has only the colours % X", r, colours)
		}
	}
}

func TestThePAL60BuildHasTheSameColoursOnItsTelevision(t *testing.T) {
	const farthest = 75 // in red, green and blue from 0 to 255
	ntsc := boot(t, loader.Setup{})
	pal := boot(t, loader.Setup{Standard: new(tia.PAL60)})
	compare := func(screen string) {
		for i, code := range ntsc.Frame.Video {
			a, b := tia.NTSC.Palette()[code/2], tia.PAL60.Palette()[pal.Frame.Video[i]/2]
			distance := math.Hypot(math.Hypot(float64(a.R)-float64(b.R), float64(a.G)-float64(b.G)),
				float64(a.B)-float64(b.B))
			if distance > farthest {
				t.Fatalf("on the %s, $%02X looks like %v and $%02X like %v", screen, code, a, pal.Frame.Video[i], b)
			}
		}
	}
	compare("title")
	for _, g := range []game{ntsc, pal} {
		g.Tap("down")
	}
	compare("options screen")
	for _, g := range []game{ntsc, pal} {
		g.Tap("reset")
		g.launchWave(5, handsOff)
		g.Run(30)
	}
	for range 4 {
		ntsc.Run(1)
		pal.Run(1)
		compare("field")
	}
}
