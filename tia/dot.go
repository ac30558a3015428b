package tia

// A dot is a missile or the ball: a run of 1, 2, 4 or 8 pixels.

const (
	// dotLead is the age at which a dot lights. Before that age, any object's draw is only pending.
	dotLead       = 4
	ballWidthBits = 0x30
)

// widthIn returns the width that NUSIZ gives a missile, or CTRLPF the ball.
func widthIn(value byte) int { return 1 << (value >> 4 % 4) }

func (r *renderer) dotShape(i int) uint64 {
	if r.regs.shownGraphics(i) == 0 || r.regs.flags[i]&locked != 0 {
		return 0
	}
	return 1<<64 - 1
}

// reshapeDot makes a change to a dot's enable bit show from clock h on.
func (r *renderer) reshapeDot(i, h int) {
	o := &r.objects[i]
	if shape := r.dotShape(i); shape != o.shape {
		r.run(o, h)
		r.setShape(o, shape)
	}
}

func (r *renderer) loadDot(o *object, c counter) {
	o.lead = dotLead
	if o.isBall() {
		o.copies = 0
		o.size = widthIn(r.regs.control)
	} else {
		o.size = widthIn(r.regs.sizes[o.index&1])
	}
	if c.flags&drawing != 0 {
		o.drawFrom(o.begin)
		o.end = max(o.end, 1) // only a step can end the draw of a ball that was made narrower
	}
}

// resizeMissile takes a new NUSIZ, which ends a draw that has reached the new width [S].
func (o *object) resizeMissile(now, width int) {
	o.size = width
	o.findNextStart(now, o.position(now))
	if o.isDrawing(now) {
		o.end = max(o.first+width, now)
	}
}

// resetLitMissile is what a reset does to a draw whose pixels have begun [S].
func (o *object) resetLitMissile(now, ahead int, inBlank bool) {
	shown := now - o.first
	switch {
	case o.size <= 2 && inBlank && shown < o.size:
		o.end = now
	case o.size == 2 && shown == 0:
		o.drawFrom(now - dotLead - 1)
	case o.size == 8 && shown >= 4:
		o.drawFrom(now - dotLead - 4 - ahead)
	case o.size >= 4:
		o.drawFrom(now - dotLead - ahead)
	}
}

// setBallWidth changes the width at once, but only a step can end a draw.
func (r *renderer) setBallWidth(h, width int) {
	o := &r.objects[ball]
	now := r.catchUp(o, h)
	o.size = width
	if o.isDrawing(now) {
		o.end = max(o.first+width, now+1)
	}
}

// spareBallPixel records the ball's pixel in the visible clock h, which a RESBL that lands there is too late to erase.
func (r *renderer) spareBallPixel(o *object, now, h int) {
	if o.aheadAt == h {
		now++
		o.aheadAt = -1
	}
	if o.isLit(now) && !r.blanked() {
		o.pixels.add(h, 1)
		r.drawn = true
	}
}
