package spacerocks_test

import (
	"slices"
	"testing"

	"github.com/sixer-emu/sixer/console"
	"github.com/sixer-emu/sixer/tia"
)

// emptyField returns a paused game with nothing in it. The kernel goes on drawing whatever a test puts there.
func emptyField(t *testing.T, r rules) game {
	g := startGame(t, r, 0)
	g.run(1, pause)
	g.clearSpace()
	return g
}

// put puts something of its own colour in a slot, with its first row on line top, and returns its height. The look
// chooses among its sprites, and whether it is half turned.
func (g game) put(slot int, k kind, look, column, top int) int {
	first, stored := reelOf(k)
	o := g.objects()[slot]
	o.dress(first+look/2%stored, look%2 == 1, byte(0x10+2*slot))
	o.place(k, column, top-o.figure().top+fieldHeight)
	return o.figure().height
}

func (g game) expectNothingHidden() {
	g.t.Helper()
	things, sightings := g.look(pause)
	if i := slices.Index(sightings, hidden); i >= 0 {
		g.t.Fatalf("the thing at column %d of line %d is not drawn", things[i].column(), things[i].line())
	}
}

// A scanline records the cycle of each TIA register's last write, and the value.
type scanline [64]struct{ cycle, value int }

func (l *scanline) wrote(register byte) bool { return l[register].cycle != 0 }

// watchField runs a function that draws one frame, and returns the writes of each line of the field.
func (g game) watchField(draw func()) []scanline {
	lines := make([]scanline, 263)
	stop := g.Observe(console.Observer{TIAWrite: func(register, value byte) {
		beam := g.Beam()
		lines[beam.Line][register].cycle = beam.Cycle()
		lines[beam.Line][register].value = int(value)
	}})
	defer stop()
	draw()
	return lines[g.fieldTop():][:fieldHeight]
}

// Both players draw a stack of things with two lines between each and the next, so no line is spare, while shots cross
// those lines. The stacks go through every column. They change size both ways, and some are half turned.
func TestRepositionsTakeTwoLinesAtEveryColumn(t *testing.T) {
	for r, loopCycles := range map[rules]int{classic: 44, duel: 47} {
		g := emptyField(t, r)
		for column := range fieldWidth {
			type arrival struct{ player, top int }
			var arrivals []arrival
			slot := targetSlot
			for player := range 2 {
				top := 4 + 5*player
				for i, k := range []kind{largeRock, chip, smallRock, cube, largeRock, tile} {
					arrivals = append(arrivals, arrival{player, top})
					height := g.put(slot, k, 4+column/2%2, column+80*player+37*i*i, top)
					top += height + 2
					slot++
				}
			}
			for i, shot := range []int{0, 1, 4} {
				g.shots()[shot].place(shotKind, column+40+7*i, arrivals[1+3*i].top-2)
			}
			if r == duel {
				g.shots()[4].setKind(nothing) // or the ball would be a shot, which the plain loop draws
			}

			lines := g.watchField(g.expectNothingHidden)
			for _, a := range arrivals {
				player := byte(a.player)
				first, second := &lines[a.top-2], &lines[a.top-1]
				dressed := second.wrote(tia.NUSIZ0+player) && second.wrote(tia.COLUP0+player)
				if !first.wrote(tia.RESP0+player) || !dressed {
					t.Fatalf("column %d: player %d is not set up in the two lines above line %d", column, player, a.top)
				}
			}
			checkEveryLine(t, lines, loopCycles)
		}
	}
}

func checkEveryLine(t *testing.T, lines []scanline, loopCycles int) {
	t.Helper()
	for i := range lines {
		line := &lines[i]
		if line[tia.HMOVE].cycle != 3 {
			t.Fatalf("line %d has no HMOVE on cycle 3", i)
		}
		for _, register := range []byte{tia.GRP0, tia.GRP1, tia.HMP0, tia.HMP1, tia.ENAM0, tia.ENAM1, tia.ENABL} {
			if !line.wrote(register) {
				t.Fatalf("line %d does not feed register $%02X", i, register)
			}
		}
		if line.wrote(tia.PF0) || line.wrote(tia.PF1) || line.wrote(tia.PF2) {
			t.Fatalf("line %d writes the playfield", i)
		}
		leavesLoop := line[tia.ENABL].value&0x80 != 0 || line.wrote(tia.RESP0) || line.wrote(tia.RESP1) ||
			line.wrote(tia.COLUP0) || line.wrote(tia.COLUP1)
		if cycles := line[tia.WSYNC].cycle; !leavesLoop && cycles != loopCycles {
			t.Fatalf("line %d takes %d cycles, not %d", i, cycles, loopCycles)
		}
	}
}

func TestObjectsWrapAtAllFourEdges(t *testing.T) {
	g := emptyField(t, classic)
	for top := range fieldHeight {
		for _, column := range []int{top, 150 + top%20} {
			g.put(targetSlot, largeRock, top+column, column, top)
			g.put(crystalSlot-1, smallRock, top, column+11, top+top%9)
			g.shots()[0].place(shotKind, column+80, top)
			g.expectNothingHidden()
			g.clearSpace()
		}
	}
}

// timesShown counts the paused frames, out of so many, in which each slot is drawn.
func (g game) timesShown(frames int) []int {
	times := make([]int, slots+allShots)
	for range frames {
		_, sightings := g.look(pause)
		for i, s := range sightings {
			if s == shown {
				times[i]++
			}
		}
	}
	return times
}

func TestRocksOnTheSameLinesTakeTurns(t *testing.T) {
	for rocks := 1; rocks <= 7; rocks++ {
		g := emptyField(t, classic)
		for i := range rocks {
			g.put(targetSlot+i, largeRock, i, 20+20*i, 60+i%3)
		}
		g.put(targetSlot+rocks, smallRock, 0, 80, 140)
		times := g.timesShown(rocks * 4)
		for i := range rocks {
			if got, want := times[targetSlot+i], 4*min(rocks, 2); got != want {
				t.Errorf("rock %d of %d was shown in %d of %d frames, not %d", i, rocks, got, rocks*4, want)
			}
		}
		if times[targetSlot+rocks] != rocks*4 {
			t.Errorf("a rock on lines of its own flickers because of %d others", rocks)
		}
	}
}

func TestShipsGoFirstButStarveNothing(t *testing.T) {
	const rocks, frames = 4, 24
	for ships := 1; ships <= 2; ships++ {
		g := emptyField(t, classic.together())
		for i := range ships {
			g.put(i, shipKind, 0, 20+20*i, 60)
		}
		for i := range rocks {
			g.put(targetSlot+i, largeRock, i, 70+20*i, 56)
		}
		times := g.timesShown(frames)
		if slices.Min(times[:ships]) < frames/ships || slices.Min(times[targetSlot:][:rocks]) < frames/rocks-1 {
			t.Errorf("of %d frames, %d ships are in %v and the rocks beside them in %v",
				frames, ships, times[:ships], times[targetSlot:][:rocks])
		}
	}
}

func TestSomeOfTheShipIsAlwaysInView(t *testing.T) {
	const fewestPixels = 8
	g := emptyField(t, classic)
	for look := range 32 {
		for column := range firstVisibleColumn {
			g.put(0, shipKind, look, column, 80)
			g.expectNothingHidden()
			if pixels := len(footprint(g.ship())); pixels < fewestPixels {
				t.Errorf("look %d at column %d shows only %d pixels", look, column, pixels)
			}
		}
	}
}

func TestSixShotsShareThreeObjectsOnAlternateFrames(t *testing.T) {
	g := emptyField(t, classic)
	for i, shot := range g.shots() {
		shot.place(shotKind, 20+20*i, 80)
	}
	_, before := g.look(pause)
	for range 4 {
		_, now := g.look(pause)
		for i := slots; i < len(now); i++ {
			if (now[i] == shown) == (before[i] == shown) {
				t.Fatalf("shot %d does not alternate", i-slots)
			}
		}
		before = now
	}
}

// edges returns the first and the last lit column of each row of a figure, and fails if a row has none.
func edges(t *testing.T, f figure) (lefts, rights []int) {
	t.Helper()
	for line := f.top; line < f.top+f.height; line++ {
		var columns []int
		for _, p := range f.pixels {
			if p.line == line {
				columns = append(columns, p.column)
			}
		}
		if len(columns) == 0 {
			t.Fatalf("row %d is blank", line)
		}
		lefts = append(lefts, slices.Min(columns))
		rights = append(rights, slices.Max(columns))
	}
	return lefts, rights
}

// A stripe in an outline is a row that ends two or more columns short of the rows on both sides of it.
func TestRocksHaveWholeSmoothOutlinesInThreeShapes(t *testing.T) {
	for _, k := range []kind{largeRock, mediumRock} {
		first, stored := reelOf(k)
		var outlines [][]int
		for sprite := first; sprite < first+3*stored; sprite++ {
			lefts, rights := edges(t, figureOf(sprite, false))
			for i := 1; i < len(lefts)-1; i++ {
				if lefts[i] >= max(lefts[i-1], lefts[i+1])+2 || rights[i] <= min(rights[i-1], rights[i+1])-2 {
					t.Errorf("sprite %d has a stripe in row %d", sprite, i)
				}
			}
			if !slices.ContainsFunc(lefts, func(left int) bool { return (left-lefts[0])%2 != 0 }) {
				t.Errorf("the outline of sprite %d has no steps of a single column", sprite)
			}
			outline := slices.Concat(lefts, rights)
			if slices.ContainsFunc(outlines, func(other []int) bool { return slices.Equal(other, outline) }) {
				t.Errorf("sprite %d has the outline of an earlier one", sprite)
			}
			outlines = append(outlines, outline)
		}
	}
}
