package tia

import "slices"

// An Object is a movable object as a debugger shows it.
type Object struct {
	Layer     Layer
	Column    int  // of its main copy's first pixel, if it is left alone
	Motion    int  // pixels to the left at the next HMOVE, -8 to 7
	Moving    bool // an HMOVE is still shifting it
	Width     int  // of a missile or the ball, or of each bit of a player
	Copies    int  // NUSIZ D2-D0
	Graphics  byte // the byte in use; for a missile or the ball, D1 enables
	New, Old  byte // the two bytes between which Delayed chooses
	Delayed   bool
	Reflected bool
	Locked    bool // a missile that RESMP hides and ties to its player
}

// Status is the chip as a debugger shows it.
type Status struct {
	Written    [WriteMask + 1]byte // the last value written to each register
	Objects    [5]Object
	Collisions [CXPPMM + 1]byte // as the registers would read
}

// Inspect returns the chip's status in a cycle.
func (t *TIA) Inspect(cycle int64) Status {
	status := Status{Written: t.written}
	for register := range status.Collisions {
		status.Collisions[register] = t.Collisions(cycle, byte(register))
	}
	r, h := &t.renderer, int(cycle-t.lineStart)*clocksPerCycle
	r.render(&t.cache.scratch, &t.line.carried, allParts, append(slices.Clip(t.pending), newWrite(cycle-t.lineStart, stopHere, 0)))
	for i := range r.objects {
		o, flags := &r.objects[i], r.registers[flagsAt+i]
		toFirstPixel := resetPosition - o.position(r.settle(o, h)) + o.lead
		width := o.size
		if o.isPlayer() {
			width = 1 << o.scale
		}
		status.Objects[i] = Object{
			Layer: Player0 + Layer(i), Column: wrap(max(h, r.blankEnd) - blankClocks + toFirstPixel),
			Motion: int(r.registers[quotaAt+i]) - hmoveBlank, Moving: o.stop >= h, Width: width, Copies: int(o.copies),
			Graphics: r.graphics(i), New: r.registers[newAt+i], Old: r.registers[oldAt+i],
			Delayed: flags&delayed != 0, Reflected: flags&reflected != 0, Locked: o.locked,
		}
	}
	r.collide() // empties the masks
	return status
}

// AppendPicture appends the lines finished since the last TakeOutput, and then the present line, which is 0 from the
// beam on.
func (t *TIA) AppendPicture(picture []byte, cycle int64) []byte {
	_, h := t.Beam(cycle)
	line := t.lookUp(t.pending, t.summary).pixels
	clear(line[max(h-blankClocks, 0):])
	return append(append(picture, t.video...), line[:]...)
}
