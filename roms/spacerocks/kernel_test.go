package spacerocks_test

import (
	"slices"
	"testing"

	"github.com/sixer-emu/sixer/console"
	"github.com/sixer-emu/sixer/tia"
)

// emptyField returns a paused game with nothing in it. The kernel goes on drawing whatever a test puts there.
func emptyField(t *testing.T) game {
	g := startGame(t, false, 0)
	g.run(1, pause)
	g.clearSpace()
	return g
}

// putRock puts a rock of its own colour in a slot, with its first row on line top, and returns its height.
func (g game) putRock(slot int, k kind, column, top int) int {
	sprite := g.Value(map[kind]string{largeRock: "SPRITE_LARGE_ROCK", smallRock: "SPRITE_SMALL_ROCK"}[k]) + slot%24
	f := g.figureOf(sprite)
	o := g.objects()[slot]
	o.place(k, column%fieldWidth, (top-f.top+fieldHeight)%fieldHeight)
	o.dress(sprite, byte(0x10+2*slot))
	return f.height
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
		lines[beam.Line][register].cycle, lines[beam.Line][register].value = beam.Cycle(), int(value)
	}})
	defer stop()
	draw()
	return lines[fieldTop:][:fieldHeight]
}

// Both players draw a stack of rocks with two lines between each and the next, so no line is spare, while shots cross
// those lines. The stacks go through every column.
func TestRepositionsTakeTwoLinesAtEveryColumn(t *testing.T) {
	g := emptyField(t)
	for column := range fieldWidth {
		type arrival struct{ player, top int }
		var arrivals []arrival
		slot := rockSlot
		for player := range 2 {
			top := 4 + 5*player
			for i, size := range []kind{largeRock, largeRock, smallRock, smallRock, largeRock} {
				arrivals = append(arrivals, arrival{player, top})
				top += g.putRock(slot, size, column+80*player+37*i*i, top) + 2
				slot++
			}
		}
		for i, shot := range []int{0, 1, 4} {
			g.shots()[shot].place(shotKind, (column+40+7*i)%fieldWidth, arrivals[1+3*i].top-2)
		}

		lines := g.watchField(g.expectNothingHidden)
		for _, a := range arrivals {
			player := byte(a.player)
			first, second := &lines[a.top-2], &lines[a.top-1]
			if !first.wrote(tia.RESP0+player) || !second.wrote(tia.NUSIZ0+player) || !second.wrote(tia.COLUP0+player) {
				t.Fatalf("column %d: player %d is not set up in the two lines above line %d", column, player, a.top)
			}
		}
		checkEveryLine(t, lines)
	}
}

func checkEveryLine(t *testing.T, lines []scanline) {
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
		if cycles := line[tia.WSYNC].cycle; !leavesLoop && cycles != 44 {
			t.Fatalf("line %d takes %d cycles, not 44", i, cycles)
		}
	}
}

func TestObjectsWrapAtAllFourEdges(t *testing.T) {
	g := emptyField(t)
	for top := range fieldHeight {
		for _, column := range []int{top, 150 + top%20} {
			g.putRock(rockSlot+top%24, largeRock, column, top)
			g.putRock(shieldSlot-1, smallRock, column+11, top+top%9)
			g.shots()[0].place(shotKind, (column+80)%fieldWidth, top)
			g.expectNothingHidden()
			g.clearSpace()
		}
	}
}

func TestRocksOnTheSameLinesTakeTurns(t *testing.T) {
	for rocks := 1; rocks <= 7; rocks++ {
		g := emptyField(t)
		for i := range rocks {
			g.putRock(rockSlot+i, largeRock, 20+20*i, 60+i%3)
		}
		g.putRock(rockSlot+rocks, smallRock, 80, 140)
		timesShown := make([]int, slots+allShots)
		for range rocks * 4 {
			_, sightings := g.look(pause)
			for i, s := range sightings {
				if s == shown {
					timesShown[i]++
				}
			}
		}
		for i := range rocks {
			if got, want := timesShown[rockSlot+i], 4*min(rocks, 2); got != want {
				t.Errorf("rock %d of %d was shown in %d of %d frames, not %d", i, rocks, got, rocks*4, want)
			}
		}
		if timesShown[rockSlot+rocks] != rocks*4 {
			t.Errorf("a rock on lines of its own flickers because of %d others", rocks)
		}
	}
}

func TestSixShotsShareThreeObjectsOnAlternateFrames(t *testing.T) {
	g := emptyField(t)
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

func TestLargeRocksAreSmootherThanDoublePixels(t *testing.T) {
	g := emptyField(t)
	height := g.putRock(rockSlot, largeRock, 80, 50)
	video := g.run(1, pause).Video
	leftEdges := map[int]bool{}
	for line := 50; line < 50+height; line++ {
		if column := slices.Index(video[(fieldTop+line)*fieldWidth:][:fieldWidth], g.objects()[rockSlot].colour()); column >= 0 {
			leftEdges[column%2] = true
		}
	}
	if len(leftEdges) != 2 {
		t.Error("the outline has no steps of a single column")
	}
}
