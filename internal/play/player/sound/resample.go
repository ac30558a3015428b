package sound

import (
	"math"
	"slices"
	"sync"
)

// The filter is a sinc under a Blackman window. It passes 12 kHz, and leaves less than -70 dB from half the
// TIA's rate up.
const (
	taps   = 48
	phases = 64   // between two of which the filter is interpolated
	cutoff = 0.44 // of the TIA's rate
)

var filter = sync.OnceValue(func() *[phases + 1][taps]float32 {
	table := new([phases + 1][taps]float32)
	for phase := range table {
		for tap := range taps {
			x := float64(tap-taps/2+1) - float64(phase)/phases
			sinc := 2 * cutoff
			if x != 0 {
				sinc = math.Sin(2*math.Pi*cutoff*x) / (math.Pi * x)
			}
			angle := 2 * math.Pi * x / taps
			table[phase][tap] = float32(sinc * (0.42 + 0.5*math.Cos(angle) + 0.08*math.Cos(2*angle)))
		}
	}
	return table
})

// A resampler raises the rate of a stream of samples.
type resampler struct {
	input []float32 // what later output still depends on
	at    float64   // the next output's place in input
}

// drain appends all the output that input allows, each sample being step input samples after the last.
func (r *resampler) drain(output []float32, step float64) []float32 {
	table := filter()
	for ; int(r.at)+taps <= len(r.input); r.at += step {
		whole := int(r.at)
		phase := (r.at - float64(whole)) * phases
		below, above := &table[int(phase)], &table[int(phase)+1]
		var low, high float32
		for tap, sample := range (*[taps]float32)(r.input[whole:]) {
			low += sample * below[tap]
			high += sample * above[tap]
		}
		output = append(output, low+(high-low)*float32(phase-math.Floor(phase)))
	}
	used := int(r.at)
	r.input = slices.Delete(r.input, 0, used)
	r.at -= float64(used)
	return output
}
