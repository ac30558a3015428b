package reference

import "github.com/sixer-emu/sixer/tia"

// A delayedWrite has landed, and has yet to take effect.
type delayedWrite struct {
	due             int64 // the clock since power-on before which it does
	register, value byte
}

// delay returns the clocks from a write's landing to its effect. The figures are [S], though pictures from consoles
// bear out those of the colours, the playfield and HMOVE.
func delay(register byte) int64 {
	switch register {
	case tia.VBLANK, tia.REFP0, tia.REFP1, tia.GRP0, tia.GRP1, tia.ENAM0, tia.ENAM1, tia.ENABL:
		return 1
	case tia.PF0, tia.PF1, tia.PF2, tia.HMP0, tia.HMP1, tia.HMM0, tia.HMM1, tia.HMBL, tia.HMCLR:
		return 2
	case tia.HMOVE:
		return 6
	}
	return 0
}

// Write writes a register, between two clocks.
func (c *Chip) Write(register, value byte) {
	if delay(register) == 0 {
		c.apply(register, value)
		return
	}
	c.delayed = append(c.delayed, delayedWrite{c.clocks + delay(register), register, value})
}

func (c *Chip) applyDueWrites() {
	waiting := c.delayed[:0]
	for _, w := range c.delayed {
		if w.due == c.clocks {
			c.apply(w.register, w.value)
		} else {
			waiting = append(waiting, w)
		}
	}
	c.delayed = waiting
}

// apply makes a write take effect. The registers that have no case here are only read back from c.registers.
func (c *Chip) apply(register, value byte) {
	c.registers[register] = value
	objects := &c.objects
	width := 1 << (value >> 4 & 3)
	switch register {
	case tia.RSYNC: // three more clocks run, all blank or all visible [S]
		c.Skipped = lineClocks - 3 - c.Clock
		c.Clock = lineClocks - 3
	case tia.NUSIZ0, tia.NUSIZ1:
		objects[missile0+register-tia.NUSIZ0].resizeMissile(int(value&7), width)
		objects[register-tia.NUSIZ0].resizePlayer(int(value&7), c.inBlank)
	case tia.CTRLPF:
		objects[ball].width = width
	case tia.REFP0, tia.REFP1:
		objects[register-tia.REFP0].reflected = value&0x08 != 0
	case tia.RESP0, tia.RESP1, tia.RESM0, tia.RESM1, tia.RESBL:
		objects[register-tia.RESP0].reset(c.stepsAheadAtReset(), c.inBlank)
	case tia.GRP0:
		objects[player0].graphics = value
		objects[player1].delayedGraphics = objects[player1].graphics
	case tia.GRP1:
		objects[player1].graphics = value
		objects[player0].delayedGraphics = objects[player0].graphics
		objects[ball].delayedGraphics = objects[ball].graphics
	case tia.ENAM0, tia.ENAM1, tia.ENABL:
		objects[missile0+register-tia.ENAM0].graphics = value
	case tia.HMP0, tia.HMP1, tia.HMM0, tia.HMM1, tia.HMBL:
		objects[register-tia.HMP0].quota = int(value>>4 ^ 8)
	case tia.VDELP0, tia.VDELP1:
		objects[register-tia.VDELP0].verticalDelay = value&0x01 != 0
	case tia.VDELBL:
		objects[ball].verticalDelay = value&0x01 != 0
	case tia.RESMP0, tia.RESMP1:
		objects[missile0+register-tia.RESMP0].locked = value&0x02 != 0
	case tia.HMOVE:
		c.hmoveLatch = true
		c.pulses = 0
		for i := range objects {
			objects[i].moving = true
		}
	case tia.HMCLR:
		for i := range objects {
			objects[i].quota = 8
		}
	case tia.CXCLR:
		clear(c.Collisions[:])
	}
}

// stepsAheadAtReset returns how many of the two steps that a reset's strobe lasts would fall in the blank.
func (c *Chip) stepsAheadAtReset() int {
	switch {
	case !c.inBlank:
		return 0
	case c.Clock == hmoveBlankClocks-1:
		return 1
	}
	return 2
}
