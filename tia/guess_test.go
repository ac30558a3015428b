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
	const frameCycles = 40 * lineCycles
	for seed := range uint64(300) {
		random := rand.New(rand.NewPCG(seed, 2))
		anyWrite := func() uint64 {
			register := NUSIZ0 + random.Uint64N(CXCLR-NUSIZ0+1)
			if random.IntN(40) == 0 {
				register = VBLANK
			}
			return random.Uint64N(frameCycles/3)*3<<16 | register<<8 | random.Uint64N(256)*random.Uint64N(2)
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
			*changed = [...]uint64{anyWrite(), *changed ^ 1<<random.IntN(8), *changed}[random.IntN(3)]
			slices.Sort(frame)
			frame = slices.CompactFunc(frame, func(a, b uint64) bool { return a>>16 == b>>16 })
			var writes []uint64
			for _, w := range frame {
				w += uint64(number*frameCycles) << 16
				writes = append(writes, w)
				plain.Write(int64(w>>16), byte(w>>8), byte(w))
			}
			guessing.Replay(writes)
			got, _ := guessing.TakeOutput((number + 1) * frameCycles)
			want, _ := plain.TakeOutput((number + 1) * frameCycles)
			guessing.line.needs |= plain.line.needs // either may need more than it must
			plain.line.needs = guessing.line.needs
			if !bytes.Equal(got, want) || guessing.chip != plain.chip || guessing.takenChecksum != plain.takenChecksum {
				t.Fatalf("seed %d, frame %d leaves\n%+v, want\n%+v", seed, number, guessing.chip, plain.chip)
			}
		}
	}
}
