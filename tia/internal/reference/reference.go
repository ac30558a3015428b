// Package reference is the TIA written the plain way, one colour clock at a time. It defines what package tia must do:
// the tests give both the same random accesses, and compare every pixel, sample and collision. To learn how the chip
// behaves, or to change that, start here. Only tests import it.
//
// [Chip.clock] lists what happens in a clock. The five movable objects are in objects.go, the registers in writes.go,
// and the sound in audio.go. The fire buttons are left out, since package tia does them the plain way itself.
//
// Timing follows Andrew Towers' TIA Hardware Notes and the console-checked tests of missingno-vcs-tests. Details that
// rest on Stella's model alone are marked [S].
package reference

import "github.com/sixer-emu/sixer/tia"

const (
	lineClocks  = 228
	blankClocks = 68
	// hmoveBlankClocks is the length of the blank in a line that begins with an HMOVE.
	hmoveBlankClocks = 76
)

// Chip is the TIA. Its exported fields are its output.
type Chip struct {
	Video      []byte // the lines that have ended, which the caller may empty
	Samples    []byte // likewise
	Line       [tia.Width]byte
	Collisions [tia.CXPPMM + 1]byte // as the registers read
	// Clock is the number, within its line, of the clock that runs next.
	Clock int
	// Skipped is the number of clocks that an RSYNC has jumped over in this line.
	Skipped int

	clocks    int64                   // since power-on
	registers [tia.WriteMask + 1]byte // as they are in effect
	delayed   []delayedWrite

	inBlank    bool
	hmoveLatch bool // an HMOVE has taken effect in this line
	pulses     int  // since the last HMOVE

	objects [objectCount]object
	cellLit bool // the playfield's present cell
	mirror  bool // CTRLPF D0, as latched for the right half

	audio audio
}

// New returns a chip at power-on, at the start of a line.
func New() *Chip {
	c := &Chip{inBlank: true}
	for i := range c.objects {
		c.objects[i] = object{index: i, scale: 1, width: 1}
	}
	return c
}

// Cycles returns the number of processor cycles since power-on.
func (c *Chip) Cycles() int64 { return c.clocks / 3 }

// Cycle runs the three clocks of one processor cycle. The cycle's read or write comes after them.
func (c *Chip) Cycle() {
	for range 3 {
		c.clock()
	}
}

// clock runs one colour clock.
func (c *Chip) clock() {
	c.applyDueWrites()
	if c.Clock == 0 {
		c.hmoveLatch = false
	}
	if c.Clock%4 == 0 {
		c.pulse()
	}
	column := c.Clock - blankClocks - c.Skipped
	if !c.inBlank || c.hmoveLatch && column >= 0 {
		c.samplePlayfield(column)
	}

	var lit [objectCount]bool
	for i := range c.objects {
		if c.inBlank {
			lit[i] = c.objects[i].isLit() // it holds the pixel that it is about to show [S]
		} else {
			lit[i] = c.objects[i].visibleClock()
		}
	}
	if !c.inBlank {
		c.objects[missile0].followIfLocked(&c.objects[player0])
		c.objects[missile1].followIfLocked(&c.objects[player1])
	}

	if c.registers[tia.VBLANK]&0x02 == 0 {
		c.collide(&lit)
		if !c.inBlank {
			c.Line[column] = c.colour(column, &lit)
		}
	}
	c.nextClock()
	c.clockAudio()
}

func (c *Chip) nextClock() {
	c.clocks++
	c.Clock++
	if c.Clock == blankClocks && !c.hmoveLatch || c.Clock == hmoveBlankClocks {
		c.inBlank = false
	}
	if c.Clock == lineClocks {
		c.Video = append(c.Video, c.Line[:]...)
		clear(c.Line[:])
		c.Clock = 0
		c.Skipped = 0
		c.inBlank = true
		c.cellLit = false
	}
}

// pulse is HMOVE's clock, which ticks in every fourth colour clock. An object stops moving at the pulse whose count
// equals its quota. Until then each pulse in the blank is an extra step, which moves the object a pixel to the left.
func (c *Chip) pulse() {
	count := c.pulses
	if count > 15 {
		count = 0
	}
	c.pulses++
	for i := range c.objects {
		o := &c.objects[i]
		switch {
		case !o.moving:
		case o.quota == count:
			o.moving = false
		case c.inBlank:
			o.step()
		case o.takesMergedPulse():
			o.mergeClocks = mergeLength
		}
	}
}

// samplePlayfield reads a cell from the registers in the first of its four clocks.
func (c *Chip) samplePlayfield(column int) {
	const cellsPerHalf = 20
	if column == tia.Width/2-1 { // [S]
		c.mirror = c.registers[tia.CTRLPF]&0x01 != 0
	}
	cell := column / 4 % cellsPerHalf
	if column >= tia.Width/2 && c.mirror {
		cell = cellsPerHalf - 1 - cell
	}
	switch {
	case column%4 != 0:
	case cell < 4:
		c.cellLit = c.registers[tia.PF0]>>(4+cell)&1 != 0
	case cell < 12:
		c.cellLit = c.registers[tia.PF1]>>(11-cell)&1 != 0
	default:
		c.cellLit = c.registers[tia.PF2]>>(cell-12)&1 != 0
	}
}

// colour returns the colour of whatever is in front.
func (c *Chip) colour(column int, lit *[objectCount]bool) byte {
	playfieldInFront := c.registers[tia.CTRLPF]&0x04 != 0
	scoreMode := c.registers[tia.CTRLPF]&0x02 != 0 && !playfieldInFront
	register := tia.COLUBK
	switch {
	case playfieldInFront && (c.cellLit || lit[ball]):
		register = tia.COLUPF
	case lit[player0] || lit[missile0]:
		register = tia.COLUP0
	case scoreMode && c.cellLit: // in front of player 1 in both halves [S]
		register = tia.COLUP0 + column/(tia.Width/2)
	case lit[player1] || lit[missile1]:
		register = tia.COLUP1
	case c.cellLit || lit[ball]:
		register = tia.COLUPF
	}
	return c.registers[register] & 0xFE
}

// collide sets the latch of each pair of things that are lit.
func (c *Chip) collide(lit *[objectCount]bool) {
	if *lit == [objectCount]bool{} {
		return
	}
	latch := func(register int, d7, d6 bool) {
		c.Collisions[register] |= byte(bit(d7)<<7 | bit(d6)<<6)
	}
	p0, p1, m0, m1, bl, pf := lit[player0], lit[player1], lit[missile0], lit[missile1], lit[ball], c.cellLit
	latch(tia.CXM0P, m0 && p1, m0 && p0)
	latch(tia.CXM1P, m1 && p0, m1 && p1)
	latch(tia.CXP0FB, p0 && pf, p0 && bl)
	latch(tia.CXP1FB, p1 && pf, p1 && bl)
	latch(tia.CXM0FB, m0 && pf, m0 && bl)
	latch(tia.CXM1FB, m1 && pf, m1 && bl)
	latch(tia.CXBLPF, bl && pf, false)
	latch(tia.CXPPMM, p0 && p1, m0 && m1)
}

func bit(set bool) int {
	if set {
		return 1
	}
	return 0
}
