package tia

// Twice a line, each channel first prepares and then, if its divider has come round, shifts two small registers. Its
// output is the low bit of one of them. All of this is [S].

// A channel is one of the two sound generators. The JSON names are the layout of saved states.
type channel struct {
	Control   byte `json:"control"`
	Frequency byte `json:"frequency"`
	Volume    byte `json:"volume"`
	Divider   byte `json:"divider"`
	Noise     byte `json:"noise"` // 5 bits
	Pulse     byte `json:"pulse"` // 4 bits
	Shifts    bool `json:"shifts"`
	Holds     bool `json:"holds"` // Pulse, in the next shift
	NoiseIn   byte `json:"noiseIn"`
	NoiseOut  byte `json:"noiseOut"`
	Sum       int  `json:"sum"` // of the volume over the clocks since the last sample
}

// stuckPulse is the value that the four-bit polynomial would never leave by itself.
const stuckPulse = 10

// bit returns 1 for true and 0 for false.
func bit(set bool) byte {
	if set {
		return 1
	}
	return 0
}

// gate clears the channel's own bits of a sample if its output is low.
func (c *channel) gate(sample *byte, own byte) { *sample &^= ^c.Pulse & 1 * own }

// planShift works out what the next shift will do.
func (c *channel) planShift() {
	low, mode := c.Noise&1, c.Control&3
	c.NoiseOut = low
	c.Holds = mode == 2 && c.Noise>>1 != 1 || mode == 3 && low == 0
	if mode == 0 {
		c.NoiseIn = c.Pulse&1 ^ low | bit(c.Noise == 0 && c.Pulse == stuckPulse || c.Control == 0)
	} else {
		c.NoiseIn = c.Noise>>2&1 ^ low | bit(c.Noise == 0)
	}
}

func (c *channel) prepare() {
	if c.Shifts {
		c.planShift()
	}
	c.Shifts = c.Divider == c.Frequency
	if c.Shifts {
		c.Divider = 0
	} else {
		c.Divider = (c.Divider + 1) % 32
	}
}

func (c *channel) shift() {
	if !c.Shifts {
		return
	}
	c.Noise = c.Noise>>1 | c.NoiseIn<<4
	if c.Holds {
		return
	}
	var in byte
	pulse := c.Pulse
	switch c.Control >> 2 {
	case 0: // a four-bit polynomial
		in = (pulse>>1 ^ pulse) & bit(pulse != stuckPulse && c.Control != 0)
	case 1: // divide by two
		in = ^pulse >> 3 & 1
	case 2: // the five-bit polynomial
		in = c.NoiseOut ^ 1
	default: // divide by six
		in = bit(pulse&2 == 0 && pulse&12 != 0)
	}
	c.Pulse = ^c.Pulse>>1&7 | in<<3
}

// shifters is a channel's Noise and Pulse together.
type shifters uint16

const shifterStates = 512

func (c *channel) shifters() shifters     { return shifters(c.Noise)<<4 | shifters(c.Pulse) }
func (c *channel) setShifters(s shifters) { c.Noise, c.Pulse = byte(s>>4), byte(s%16) }

// successors has, for each AUDC that is left alone, the state one shift after each state.
var successors = func() (table [16][shifterStates]shifters) {
	for control := range table {
		for state := range table[control] {
			c := channel{Control: byte(control), Shifts: true}
			c.setShifters(shifters(state))
			c.planShift()
			c.shift()
			table[control][state] = c.shifters()
		}
	}
	return table
}()

// gateAll gates a run of whole samples in which the tone does not change, and brings the channel to its end. From the
// first shift on, the output holds for a divider period at a time.
func (c *channel) gateAll(samples []byte, own byte) {
	for len(samples) > 0 && (!c.Shifts || c.Divider != 0) {
		c.gate(&samples[0], own)
		c.prepare()
		c.shift()
		samples = samples[1:]
	}
	if len(samples) == 0 {
		return
	}
	period := int(c.Frequency) + 1
	next := &successors[c.Control%16]
	state := c.shifters()
	for at := 0; ; at += period {
		following := next[state%shifterStates]
		end := at + period
		holdsToEnd := end > len(samples) || following == state
		if holdsToEnd {
			end = len(samples)
		}
		if state&1 == 0 && own != 0 {
			clearBits(samples[at:end], own)
		}
		if holdsToEnd {
			break
		}
		state = following
	}
	c.setShifters(state)
	c.Divider = byte(len(samples) % period)
	c.Shifts = c.Divider == 0
	if !c.Shifts {
		c.planShift()
	}
}

func clearBits(samples []byte, bits byte) {
	for ; len(samples) >= 8; samples = samples[8:] {
		le.PutUint64(samples, le.Uint64(samples)&^(uint64(bits)*eachByte))
	}
	for i := range samples {
		samples[i] &^= bits
	}
}
