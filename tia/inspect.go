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
	defer t.returnCache() // a look between two frames must not keep the cache from other chips
	status := Status{Written: t.written}
	for register := range status.Collisions {
		status.Collisions[register] = t.Collisions(cycle, byte(register))
	}
	r := &t.renderer
	stop := newWrite(cycle-t.lineStart, stopHere, 0)
	t.renderWhole(append(slices.Clip(t.pending), stop))
	for i := range r.objects {
		status.Objects[i] = r.describe(&r.objects[i], stop.clock())
	}
	r.collide() // empties the masks
	return status
}

// describe returns an object as it is before clock h.
func (r *renderer) describe(o *object, h int) Object {
	now := r.catchUp(o, h)
	toFirstPixel := resetPosition - o.position(now) + o.lead
	width := o.size
	if o.isPlayer() {
		width = 1 << o.scale
	}
	return Object{
		Layer:     Player0 + Layer(o.index),
		Column:    wrap(max(h, r.blankEnd) - blankClocks + toFirstPixel),
		Motion:    int(r.regs.quotas[o.index]) - hmoveBlank,
		Moving:    o.stop >= h,
		Width:     width,
		Copies:    int(o.copies),
		Graphics:  r.regs.shownGraphics(o.index),
		New:       r.regs.graphics[o.index],
		Old:       r.regs.delayedGraphics[o.index],
		Delayed:   r.regs.flags[o.index]&delayed != 0,
		Reflected: r.regs.flags[o.index]&reflected != 0,
		Locked:    o.locked,
	}
}

// AppendPicture appends the lines finished since the last TakeOutput, and then the present line, which is 0 from the
// beam on.
func (t *TIA) AppendPicture(picture []byte, cycle int64) []byte {
	defer t.returnCache()
	_, h := t.Beam(cycle)
	result := t.lookUp(t.pending, t.summary)
	line := *t.cache.pixels(result)
	clear(line[max(h-blankClocks, 0):])
	return append(append(picture, t.video...), line[:]...)
}
