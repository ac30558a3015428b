package spacerocks_test

import (
	"bytes"
	"math/cmplx"
	"slices"
	"testing"

	"github.com/sixer-emu/sixer/console"
	"github.com/sixer-emu/sixer/controller"
	"github.com/sixer-emu/sixer/roms/internal/gametest"
)

// crowdedGame brings a game to its fullest by its own rules: it starts the fifth wave, drops a shot on every rock that
// is not small while the ship waits in hyperspace, calls a saucer, and has both fire all they can.
func crowdedGame(t testing.TB, deluxe bool, luck int) game {
	g := startGame(t, deluxe, luck)
	g.clearSpace()
	g.variable("wave")[0], g.variable("waveDelay")[0] = 5, 1
	g.variable("hyperspaceFrames")[0] = 255
	g.run(1, console.Input{})
	if n := count(g.objects(), largeRock); n != 12 {
		t.Fatalf("wave 5 has %d large rocks", n)
	}

	for frames := 0; count(g.objects(), smallRock) < 48; frames++ {
		if frames > 3000 {
			t.Fatalf("the rocks have split into only %d small ones", count(g.objects(), smallRock))
		}
		g.variable("hyperspaceFrames")[0] = 255
		if rock := g.rockToSplit(); rock != nil {
			g.shots()[0].place(shotKind, rock.column(), rock.line())
		}
		g.run(1, console.Input{})
	}

	var before console.Snapshot
	for range 600 {
		g.variable("hyperspaceFrames")[0] = 255
		g.run(1, console.Input{})
		g.Save(&before)
		if g.fireEverything() {
			return g
		}
		g.Restore(&before)
	}
	t.Fatal("something is always hit before all six shots are out")
	return g
}

// rockToSplit finds a large or medium rock where a shot would hit no small one.
func (g game) rockToSplit() object {
	rocks := g.objects()[rockSlot:shieldSlot]
	for _, rock := range rocks {
		inTheWay := func(o object) bool { return o.kind() == smallRock && cmplx.Abs(between(o, rock)) < 12 }
		if (rock.kind() == largeRock || rock.kind() == mediumRock) && !slices.ContainsFunc(rocks, inTheWay) {
			return rock
		}
	}
	return nil
}

func (g game) fireEverything() bool {
	g.variable("hyperspaceFrames")[0] = 1
	g.setWord("saucerDelay", 0)
	for range shipShots {
		g.run(1, console.Input{})
		g.variable("saucerReload")[0] = 1
		g.run(1, stick(controller.Fire|controller.Right))
	}
	objects := g.objects()
	return count(objects, smallRock) == 48 && objects[shipSlot].kind() == shipKind &&
		objects[saucerSlot].kind() != nothing && count(g.shots(), shotKind) == allShots
}

// keepAlive returns a function to call after each frame, which brings back whatever that frame destroyed.
func (g game) keepAlive() func() {
	cast := append(g.objects()[:shieldSlot], g.shots()...)
	before := make([]object, len(cast))
	for i, o := range cast {
		before[i] = bytes.Clone(o)
	}
	return func() {
		for i, o := range cast {
			if o.kind() != before[i].kind() {
				copy(o, before[i])
				// Out of harm's way, or it would be hit again in every frame.
				o[1], o[3] = byte((o.column()+53)%fieldWidth), byte((o.line()+71)%fieldHeight)
				clear(o[14:])
			}
			copy(before[i], o)
		}
		for _, explosion := range g.objects()[shieldSlot:] {
			explosion.setKind(nothing)
		}
		g.variable("lives")[0] = 3
	}
}

// Bounds on what the README reports.
const (
	longestGap    = 5    // frames in a row that flicker may hide an object
	leastFraction = 0.33 // of the frames in which each is drawn
)

func TestFiftySpritesAndSixShots(t *testing.T) {
	frames, games := gametest.ShortOrLong(300, 600), gametest.ShortOrLong(1, 20)
	worstGap, worstShare, total, totalShown := 0, 1.0, 0, 0
	for luck := range games {
		g := crowdedGame(t, luck%2 == 1, luck)
		revive := g.keepAlive()
		var gap, timesShown, timesHidden [slots + allShots]int
		for range frames {
			revive()
			things, sightings := g.look(console.Input{})
			g.expectFlickerOnlyInCrowds(things, sightings)
			for i, s := range sightings {
				switch s {
				case hidden:
					gap[i]++
					timesHidden[i]++
					worstGap = max(worstGap, gap[i])
					if i >= slots && gap[i] > 1 {
						t.Fatalf("shot %d is missing from two frames in a row", i-slots)
					}
				case shown:
					timesShown[i]++
					fallthrough
				default:
					gap[i] = 0
				}
			}
		}

		seen := 0
		for i, n := range timesShown {
			if n > 0 {
				seen++
			}
			if n > 0 && i < slots {
				worstShare = min(worstShare, float64(n)/float64(n+timesHidden[i]))
				total, totalShown = total+n+timesHidden[i], totalShown+n
			}
		}
		if seen != 50+allShots {
			t.Errorf("game %d shows %d things, not 50 sprites and 6 shots", luck, seen)
		}
	}
	t.Logf("sprites are drawn in %.0f%% of frames, the unluckiest in %.0f%%; the longest gap is %d frames",
		100*float64(totalShown)/float64(total), 100*worstShare, worstGap)
	if worstGap > longestGap || worstShare < leastFraction {
		t.Errorf("want no gap over %d frames and no share under %.0f%%", longestGap, 100*leastFraction)
	}
}

// An object needs its own lines and two above them, or up to three more while the other player is repositioned.
// It may be hidden only if two others that are drawn need one of those lines.
func (g game) expectFlickerOnlyInCrowds(things []object, sightings []sighting) {
	g.t.Helper()
	linesOf := func(o object) (lines []int) {
		f := g.figureOf(o.sprite())
		for row := -5; row < f.height; row++ {
			lines = append(lines, (o.line()+f.top+row+fieldHeight)%fieldHeight)
		}
		return lines
	}
	var users [fieldHeight]int
	for i, o := range things[:slots] {
		if o.kind() != nothing && sightings[i] != hidden {
			for _, line := range linesOf(o) {
				users[line]++
			}
		}
	}
	for i, o := range things[:slots] {
		if sightings[i] == hidden && !slices.ContainsFunc(linesOf(o), func(line int) bool { return users[line] >= 2 }) {
			g.t.Fatalf("the object at column %d of line %d is hidden, though a player is free", o.column(), o.line())
		}
	}
}
