package tia

import (
	"bytes"
	"math/rand/v2"
	"slices"
	"testing"
)

// Two chips get the same frames, each a little changed from the last. One is given a frame's writes all at once, and so
// takes its guesses. The other is given them one by one, and never does.
func TestGuessedLinesAreThoseLookedUp(t *testing.T) {
	const writeCycles, frameCycles = 4096, 54 * lineCycles
	for seed := range uint64(300) {
		random := rand.New(rand.NewPCG(seed, 2))
		anyWrite := func() uint64 {
			register := NUSIZ0 + random.Uint64N(CXCLR-NUSIZ0+1)
			if random.IntN(40) == 0 {
				register = VBLANK
			}
			return random.Uint64N(writeCycles/3)*3<<16 | register<<8 | random.Uint64N(256)*random.Uint64N(2)
		}
		frame := make([]uint64, 1+random.IntN(120))
		for i := range frame {
			frame[i] = anyWrite()
		}
		var guessing, plain TIA
		guessing.Reset()
		plain.Reset()
		for number := range int64(30) {
			changed := &frame[random.IntN(len(frame))]
			otherValue, otherCycle := *changed^1<<random.IntN(8), *changed^1<<(16+random.IntN(12))
			*changed = [...]uint64{anyWrite(), otherValue, otherCycle, *changed}[random.IntN(4)]
			slices.Sort(frame)
			frame = slices.CompactFunc(frame, func(a, b uint64) bool { return a>>16 == b>>16 })
			var writes []uint64
			for _, w := range frame {
				w += uint64(number*frameCycles) << 16
				writes = append(writes, w)
				plain.Write(int64(w>>16), byte(w>>8), byte(w))
			}
			want, _ := plain.TakeOutput((number + 1) * frameCycles)
			guessing.Replay(writes)
			got, _ := guessing.TakeOutput((number + 1) * frameCycles)
			guessing.line.needs |= plain.line.needs // either may need more than it must
			plain.line.needs = guessing.line.needs
			if !bytes.Equal(got, want) || guessing.chip != plain.chip || guessing.takenChecksum != plain.takenChecksum {
				t.Fatalf("seed %d, frame %d leaves\n%+v, want\n%+v", seed, number, guessing.chip, plain.chip)
			}
		}
	}
}

// A caller that keeps its writes waiting must get the same answers as one that hands them over for each read.
func TestUnchangedCollisionsAreTrue(t *testing.T) {
	random := rand.New(rand.NewPCG(4, 2))
	registers := []uint64{GRP0, GRP1, ENAM0, ENAM1, ENABL, PF0, PF1, VDELP0, VDELBL, RESP0, RESP1, RESM0, RESBL, CXCLR}
	var lazy, eager TIA
	lazy.Reset()
	eager.Reset()
	var waiting []uint64
	var cycle int64
	unchanged := 0
	for range 100_000 {
		cycle += 3 + random.Int64N(40)
		register := registers[random.IntN(len(registers))]
		value := random.Uint64N(256) * (random.Uint64N(3) / 2)
		waiting = append(waiting, uint64(cycle)<<16|register<<8|value)
		eager.Write(cycle, byte(register), byte(value))

		cycle += 3
		read := byte(random.IntN(CXPPMM + 1))
		got, ok := lazy.UnchangedCollisions(read, waiting)
		if want := eager.Collisions(cycle, read); ok && got != want {
			t.Fatalf("cycle %d: %s is said to be still %#x, and is %#x", cycle, ReadNames[read], got, want)
		}
		if ok {
			unchanged++
			continue
		}
		lazy.Replay(waiting)
		waiting = waiting[:0]
		lazy.TakeOutput(cycle)
		eager.TakeOutput(cycle)
	}
	if unchanged < 10_000 {
		t.Errorf("only %d reads were unchanged", unchanged)
	}
}

// An entry keeps eight bits of a write's cycle, which a write of a later line can share.
func TestAGuessTakesNoWriteOfALaterLine(t *testing.T) {
	const frameCycles = 10 * lineCycles
	var chip TIA
	chip.Reset()
	for number, late := range []int64{0, 0, 256} {
		start := int64(number) * frameCycles
		colour := func(cycle int64, value uint64) uint64 { return uint64(start+cycle)<<16 | COLUBK<<8 | value }
		chip.Replay([]uint64{colour(3+late, 0x0E), colour(9*lineCycles+3, 0)})
		video, _ := chip.TakeOutput(start + frameCycles)
		if white := video[0] != 0; white != (late == 0) {
			t.Errorf("frame %d: the first line is white: %t", number, white)
		}
	}
}
