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
// is not small while the ships wait in hyperspace, calls a saucer, and has all of them fire all they can.
func crowdedGame(t testing.TB, r rules, luck int) game {
	g := startGame(t, r, luck)
	g.clearSpace()
	g.set("wave.number", 5)
	g.set("wave.delay", 1)
	g.hideShips(255)
	g.run(1, handsOff)
	if n := count(g.objects(), largeRock); n != 12 {
		t.Fatalf("wave 5 has %d large rocks", n)
	}

	for frames := 0; count(g.objects(), smallRock) < 48; frames++ {
		if frames > 3000 {
			t.Fatalf("the rocks have split into only %d small ones", count(g.objects(), smallRock))
		}
		g.hideShips(255)
		if rock := g.rockToSplit(); rock != nil {
			g.shots()[0].place(shotKind, rock.column(), rock.line())
		}
		g.run(1, handsOff)
	}

	var before console.Snapshot
	for range 600 {
		g.hideShips(255)
		g.objects()[crystalSlot].setKind(nothing)
		g.run(1, handsOff)
		g.Save(&before)
		if g.fireEverything() {
			return g
		}
		g.Restore(&before)
	}
	t.Fatal("something is always hit before all six shots are out")
	return g
}

// hideShips keeps the ships in hyperspace for some frames.
func (g game) hideShips(frames int) {
	g.set("players[0].hyperspaceFrames", frames)
	if !g.is("options.players", "ONE_PLAYER") {
		g.set("players[1].hyperspaceFrames", frames)
	}
}

// rockToSplit finds a large or medium rock where a shot would hit no small one.
func (g game) rockToSplit() object {
	rocks := g.targets()
	for _, rock := range rocks {
		inTheWay := func(o object) bool { return o.kind() == smallRock && cmplx.Abs(between(o, rock)) < 12 }
		if (rock.kind() == largeRock || rock.kind() == mediumRock) && !slices.ContainsFunc(rocks, inTheWay) {
			return rock
		}
	}
	return nil
}

func (g game) fireEverything() bool {
	g.hideShips(1)
	g.set("saucerDelay", 0)
	fire := stick(controller.Fire | controller.Right)
	fire.Ports[1].Buttons = controller.Fire
	for range shipShots {
		g.run(1, handsOff)
		g.set("saucerReload", 1)
		g.run(1, fire)
	}
	objects := g.objects()
	return count(objects, smallRock) == 48 && objects[saucerSlot].kind() != nothing &&
		count(g.shots(), shotKind) == allShots
}

// keepAlive returns a function to call after each frame, which brings back whatever that frame destroyed.
func (g game) keepAlive() func() {
	cast := slices.Concat(g.objects()[:crystalSlot], g.shots())
	before := make([]object, len(cast))
	for i, o := range cast {
		before[i] = bytes.Clone(o)
	}
	return func() {
		for i, o := range cast {
			if o.kind() != before[i].kind() && before[i].kind() != nothing {
				copy(o, before[i])
				o.moveTo(o.column()+53, o.line()+71) // out of harm's way, or it would be hit again in every frame
				o.setAge(0)
			}
			copy(before[i], o)
		}
		g.objects()[crystalSlot].setKind(nothing)
		remove(g.objects()[constant("EXPLOSION_SLOT"):constant("FLAME_SLOT")])
		g.set("players[0].lives", 3)
		if !g.is("options.players", "ONE_PLAYER") {
			g.set("players[1].lives", 3)
		}
		g.keepCometAway()
	}
}

// Bounds on what the README reports.
const (
	longestGap    = 8    // frames in a row that flicker may hide an object
	leastFraction = 0.25 // of the frames in which each is drawn
)

// A tally counts what the frames have shown of one thing.
type tally struct{ shown, hidden, gap, longestGap int }

func (c *tally) add(s sighting) {
	switch s {
	case hidden:
		c.hidden++
		c.gap++
		c.longestGap = max(c.longestGap, c.gap)
	case shown:
		c.shown++
		c.gap = 0
	case absent, covered:
		c.gap = 0
	}
}

func (c tally) share() float64 { return float64(c.shown) / float64(c.shown+c.hidden) }

// watchCrowd returns a tally for each slot and then each shot.
func (g game) watchCrowd(frames int) []tally {
	revive := g.keepAlive()
	tallies := make([]tally, slots+allShots)
	for range frames {
		revive()
		things, sightings := g.look(handsOff)
		g.expectFlickerOnlyInCrowds(things, sightings)
		for i, s := range sightings {
			tallies[i].add(s)
		}
	}
	return tallies
}

func TestFiftySpritesAndSixShots(t *testing.T) {
	for ships, r := range map[int]rules{1: classic, 2: classic.together()} {
		var rest, shipsTotal tally
		worstShare := 1.0
		for luck := range gametest.ShortOrLong(1, 10) {
			seen := 0
			for i, c := range crowdedGame(t, r, luck).watchCrowd(gametest.ShortOrLong(200, 600)) {
				if c.shown == 0 {
					continue
				}
				seen++
				switch {
				case i < saucerSlot:
					shipsTotal = tally{shown: shipsTotal.shown + c.shown, hidden: shipsTotal.hidden + c.hidden}
					if c.longestGap >= ships {
						t.Errorf("%v: ship %d is missing from %d frames in a row", r, i, c.longestGap)
					}
				case i < slots:
					rest = tally{rest.shown + c.shown, rest.hidden + c.hidden, 0, max(rest.longestGap, c.longestGap)}
					worstShare = min(worstShare, c.share())
				case c.longestGap > 1:
					t.Errorf("%v: shot %d is missing from two frames in a row", r, i-slots)
				}
			}
			if seen != ships+49+allShots {
				t.Errorf("%v, luck %d: %d things are shown, not %d sprites and 6 shots", r, luck, seen, ships+49)
			}
		}
		t.Logf("%v: ships are drawn in %.0f%% of frames, other sprites in %.0f%% and the unluckiest in %.0f%%; "+
			"the longest gap is %d frames",
			r, 100*shipsTotal.share(), 100*rest.share(), 100*worstShare, rest.longestGap)
		if rest.longestGap > longestGap || worstShare < leastFraction {
			t.Errorf("want no gap over %d frames and no share under %.0f%%", longestGap, 100*leastFraction)
		}
	}
}

// An object needs its own lines and two above them, or up to three more while the other player is repositioned.
// It may be hidden only if two others that are drawn need one of those lines.
func (g game) expectFlickerOnlyInCrowds(things []object, sightings []sighting) {
	g.t.Helper()
	linesOf := func(o object) (lines []int) {
		f := o.figure()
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
