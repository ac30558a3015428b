package reference

import "github.com/sixer-emu/sixer/tia"

// All of the sound is [S]. Twice a line, each channel first prepares and later shifts.

// audio keeps its own count of clocks, which RSYNC does not touch.
type audio struct {
	channels [2]channel
	clock    int // 0-227
	window   int // the clocks since the last sample
}

// A channel is a divider and two shift registers. Its output is the low bit of pulse.
type channel struct {
	divider int // 5 bits
	noise   int // 5 bits
	pulse   int // 4 bits
	sum     int // of its level over the window

	// What prepare has decided for the next shift:
	shifts, holdsPulse, noiseIn, noiseOut bool
}

// clockAudio runs the sound for one colour clock. A sample is each channel's mean level since the last one.
func (c *Chip) clockAudio() {
	a := &c.audio
	a.window++
	for i := range a.channels {
		a.channels[i].sum += a.channels[i].pulse & 1 * int(c.registers[tia.AUDV0+i]&15)
	}
	switch a.clock {
	case 9, 81:
		for i := range a.channels {
			a.channels[i].prepare(int(c.registers[tia.AUDC0+i]&15), int(c.registers[tia.AUDF0+i]&31))
		}
	case 37, 149:
		var sample byte
		for i := range a.channels {
			a.channels[i].shift(int(c.registers[tia.AUDC0+i] & 15))
			sample |= byte(a.channels[i].sum/a.window) << (4 * i)
			a.channels[i].sum = 0
		}
		c.Samples = append(c.Samples, sample)
		a.window = 0
	}
	a.clock = (a.clock + 1) % lineClocks
}

func (c *channel) prepare(control, frequency int) {
	if c.shifts {
		low, mode := c.noise&1, control&3
		c.noiseOut = low == 1
		c.holdsPulse = mode == 2 && c.noise != 2 && c.noise != 3 || mode == 3 && low == 0
		if mode == 0 {
			c.noiseIn = c.pulse&1 != low || c.noise == 0 && c.pulse == 10 || control == 0
		} else {
			c.noiseIn = c.noise>>2&1 != low || c.noise == 0
		}
	}
	c.shifts = c.divider == frequency
	c.divider++
	if c.shifts || c.divider == 32 {
		c.divider = 0
	}
}

func (c *channel) shift(control int) {
	if !c.shifts {
		return
	}
	c.noise = c.noise>>1 | bit(c.noiseIn)<<4
	if c.holdsPulse {
		return
	}
	var in bool
	switch control >> 2 {
	case 0: // a four-bit polynomial
		in = c.pulse>>1&1 != c.pulse&1 && c.pulse != 10 && control != 0
	case 1: // divide by two
		in = c.pulse&8 == 0
	case 2: // the five-bit polynomial
		in = !c.noiseOut
	default: // divide by six
		in = c.pulse&2 == 0 && c.pulse&12 != 0
	}
	c.pulse = ^(c.pulse>>1)&7 | bit(in)<<3
}
