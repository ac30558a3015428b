package tia

// A dot is a missile or the ball: a run of 1, 2, 4 or 8 pixels. While a dot is moving, its draws end by a width that
// was latched as they began, and pulses on visible clocks distort that width. Cosmic Ark makes its stars so.

const (
	dotLead       = 4
	ballWidthBits = 0x30
)

// widthIn returns the width that NUSIZ gives a missile, or CTRLPF the ball.
func widthIn(value byte) int { return 1 << (value >> 4 % 4) }

func (r *renderer) dotShape(i int) uint64 {
	if r.graphics(i) == 0 || r.registers[flagsAt+i]&locked != 0 {
		return 0
	}
	return 1<<64 - 1
}

// reshapeDot makes a change to a dot's enable bit show from clock h on.
func (r *renderer) reshapeDot(i, h int) {
	if o, shape := &r.objects[i], r.dotShape(i); shape != o.shape {
		r.run(o, h)
		r.setShape(o, shape)
	}
}

func (r *renderer) loadDot(o *object, c counter) {
	o.lead, o.latched = dotLead, c.get(latchedField())
	if o.isBall() {
		o.copies, o.size, o.noted = 0, widthIn(r.registers[controlAt]), uint8(c.get(notedField()))
		o.relatchBall()
	} else {
		o.size = widthIn(r.registers[sizeAt+o.index&1])
		o.latch = o.size
	}
	if c.get(drawingField()) != 0 {
		o.drawFrom(o.begin)
		o.end = max(o.end, 1)
	} else if !o.isBall() {
		o.latched = o.size
	}
}

// storeDot keeps the ball's latched width between draws too, since RESBL begins a draw without setting it.
func (o *object) storeDot(now int) (c counter) {
	if o.isBall() {
		c = notedField().of(int(o.noted))
	}
	if o.isBall() || now < o.end {
		c |= latchedField().of(o.latched)
	}
	return c
}

// resizeMissile takes a new NUSIZ, which ends a draw that has reached the new width.
func (o *object) resizeMissile(now, width int) {
	o.size, o.latch = width, width
	if o.aim(now); now < o.end {
		if o.end = max(o.first+width, now); now < o.first {
			o.latched = width
		}
	}
}

// resetLitMissile is what a reset does to a draw whose pixels have begun [S].
func (o *object) resetLitMissile(now, early int, inBlank bool) {
	switch shown := now - o.first; {
	case o.size <= 2 && inBlank && shown < o.size:
		o.end = now
	case o.size == 2 && shown == 0:
		o.drawFrom(now - dotLead - 1)
	case o.size == 8 && shown >= 4:
		o.drawFrom(now - dotLead - 4 - early)
	case o.size >= 4:
		o.drawFrom(now - dotLead - early)
	}
}

// setBallWidth changes the width at once, but only a step can end a draw.
func (r *renderer) setBallWidth(h, width int) {
	o := &r.objects[ball]
	now := r.settle(o, h)
	o.size = width
	if o.relatchBall(); now < o.end {
		o.end = max(o.first+width, now+1)
	}
}

// notePosition is what the ball does at every pulse, whether or not it is moving itself [S].
func (o *object) notePosition(now int) {
	o.noted = uint8(now-o.origin) % 4
	o.relatchBall()
}

func (o *object) relatchBall() {
	switch o.latch = o.size; o.noted {
	case 1:
		o.latch = max(o.size, 2)
	case 2:
		o.latch = 0
	}
}

// ballIsSettled reports whether its next draw will latch the same width as the last, with or without an HMOVE that
// leaves it in place.
func (o *object) ballIsSettled(position int) bool {
	return o.latched == o.latch && int(o.noted) == position%4 &&
		(o.latch == o.size || o.neighbours(position).ahead >= hmoveBlank)
}

// startsEarly reports whether a regular step of a moving missile lights it a clock early.
// The phase is the clock's distance from the last pulse.
func (o *object) startsEarly(now, phase int) bool {
	return o.isMissile() && now < o.end && now == o.first-1 && phase == 2 && o.size < 4
}

// stepDot takes one step of a moving dot: a regular one on a visible clock, or an extra one.
func (o *object) stepDot(now int, regular bool, phase int) {
	if now == o.next {
		if o.start(); o.isBall() && regular && o.noted == 1 && o.size < 4 {
			o.drawFrom(now)
		}
		return
	}
	if now >= o.end {
		return
	}
	if regular && o.startsEarly(now, phase) {
		o.latched = 2
		o.drawFrom(o.begin - 1)
	} else if regular && o.isMissile() && now == o.first-1 && phase == 1 {
		o.latched = 0
	}
	width := o.latched
	if o.isBall() && !regular {
		width = o.size
	}
	if o.end = now + 1; o.end-o.first < width {
		o.end = max(o.first+o.size, now+2)
	}
}

// moveVisible takes a dot through those visible clocks from h up to until that have motion, and returns where it got
// to. It jumps from one draw to the next, and takes single steps only inside them.
func (r *renderer) moveVisible(o *object, h, until int) int {
	if o.isBall() {
		until = min(until, r.lastPulse+1)
	} else {
		until = min(until, o.stop)
	}
	clock := max(h, r.movingFrom)
	if clock >= until {
		return h
	}
	lit, now := o.shape != 0 && !r.blanked(), r.time(o, h)
	if o.seek(now); lit {
		r.drawn = true
		o.draw(now, h, clock)
	}
	now += clock - h
	for o.seek(now); clock < until; clock, now = clock+1, now+1 {
		skipped := 0
		if now >= o.end {
			skipped = min(until-clock-1, o.next-now)
		}
		if pulse := pulseAtOrBefore(clock + skipped); o.isBall() && pulse >= max(clock, r.firstPulse) {
			o.notePosition(now + pulse - clock)
		}
		clock, now = clock+skipped, now+skipped
		phase := (clock + r.phaseShift) % pulseClocks
		if lit && (o.isLit(now) || o.startsEarly(now, phase)) {
			o.pixels.add(clock, 1)
		}
		if clock < o.stop {
			o.stepDot(now, true, phase)
		} else {
			o.seek(now + 1)
		}
	}
	return until
}
