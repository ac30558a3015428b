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
		HMP0, HMM1, HMBL, HMCLR, HMCLR, REFP0, COLUP1,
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
