package tia

import (
	"math/rand/v2"
	"testing"
)

// What the cache leaves out of a line is dark, so a mistake there may not show for long. This compares the state
// itself with that of a chip in the layer view, which renders all parts of every line.
func TestCacheCarriesWhatRenderingDoes(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 1))
	registers := []byte{
		NUSIZ0, NUSIZ1, CTRLPF, RESP0, RESP1, RESM0, RESM1, RESBL, RESMP0, RESMP1,
		HMP0, HMM1, HMBL, HMCLR, HMCLR, REFP0, COLUP1, COLUPF, PF0,
	}
	var cached, plain TIA
	cached.Reset()
	plain.Reset()
	plain.ShowLayers(true)
	write := func(cycle int64, register, value byte) {
		cached.Write(cycle, register, value)
		plain.Write(cycle, register, value)
	}
	for line := range int64(100_000) {
		start, hmove := line*lineCycles, int64(3)
		if random.IntN(8) == 0 {
			hmove = random.Int64N(lineCycles)
		}
		other := random.Int64N(3 * lineCycles) // so a third of the lines have another write
		for cycle := range int64(lineCycles) {
			if cycle == other {
				write(start+cycle, registers[random.IntN(len(registers))], byte(random.Uint32()))
			} else if cycle == hmove && random.IntN(2) == 0 {
				write(start+cycle, HMOVE, 0)
			}
		}
		cached.TakeOutput(start + lineCycles)
		plain.TakeOutput(start + lineCycles)
		if cached.line.carried != plain.line.carried {
			t.Fatalf("line %d leaves\n%x, want\n%x", line, cached.line.carried, plain.line.carried)
		}
	}
}

// This is the worked example of docs/tia.md.
func TestTheManualsExampleOfTheCache(t *testing.T) {
	var chip TIA
	chip.Reset()
	chip.cache = newLineCache(fewestEntries, false)
	line := int64(3) // by then the objects have settled after power-on
	chip.finishLines(line * lineCycles)
	// run makes a line with one write, and reports whether it had to be rendered.
	run := func(cycle int64, register, value byte) (rendered bool) {
		before := chip.cache.taken
		chip.Write(line*lineCycles+cycle, register, value)
		line++
		chip.finishLines(line * lineCycles)
		return chip.cache.taken != before
	}
	for frame, want := range []struct {
		resetCycle int64
		rendered   string
	}{{40, "R.RR.R."}, {40, "......."}, {41, "..RR.R."}} {
		run(want.resetCycle, RESP0, 0)
		got := ""
		for _, graphics := range []byte{0x00, 0x00, 0x3C, 0x3C, 0x3C, 0x00, 0x00} {
			got += string(".R"[bit(run(8, GRP0, graphics))])
		}
		if got != want.rendered {
			t.Errorf("frame %d renders the lines %s, want %s", frame, got, want.rendered)
		}
	}
}

func TestACacheGrowsOnlyIfLinesComeBackTooLate(t *testing.T) {
	sizeAfter := func(distinctLines int) int {
		var chip TIA
		chip.Reset()
		chip.cache = newLineCache(fewestEntries, false)
		for line := range 3 * fewestEntries {
			start := int64(line) * lineCycles
			chip.Write(start+1, PF1, byte(line%distinctLines))
			chip.Write(start+5, PF2, byte(line%distinctLines>>8))
			if chip.cache.isTooSmall() {
				return 2 * fewestEntries
			}
		}
		return fewestEntries
	}
	for distinctLines, want := range map[int]int{
		fewestEntries / 2: fewestEntries, 3 * fewestEntries / 2: 2 * fewestEntries, 3 * fewestEntries: fewestEntries,
	} {
		if got := sizeAfter(distinctLines); got != want {
			t.Errorf("%d lines in turn call for %d entries, want %d", distinctLines, got, want)
		}
	}
}

// Each chip draws the same lines in each of its frames, and no other chip draws those.
func TestChipsThatTakeTurnsComeToFindAllTheirLines(t *testing.T) {
	const linesEach = 200
	chips := make([]TIA, 128)
	for i := range chips {
		chips[i].Reset()
	}
	rendered := 0
	for frame := range int64(4) {
		rendered = 0
		for i := range chips {
			chip := &chips[i]
			before := chip.borrowCache().taken
			for line := range int64(linesEach) {
				start := (frame*linesEach + line) * lineCycles
				chip.Write(start+1, PF1, byte(i))
				chip.Write(start+5, PF2, byte(line))
			}
			rendered += int(chip.cache.taken - before)
			chip.TakeOutput((frame + 1) * linesEach * lineCycles)
		}
	}
	if rendered > len(chips)*linesEach/20 { // a few lose their place in a full bucket
		t.Errorf("the last round of frames renders %d lines", rendered)
	}
}

func TestALookBetweenFramesLeavesTheCacheToOtherChips(t *testing.T) {
	var chip TIA
	chip.Reset()
	chip.TakeOutput(lineCycles)
	chip.Inspect(lineCycles)
	afterInspect := chip.cache
	chip.AppendPicture(nil, lineCycles)
	if afterInspect != nil || chip.cache != nil {
		t.Error("the chip still holds a cache")
	}
}
