package tia

// An HMOVE pulse in a visible clock merges with the object's regular clock. The object does not move, but two clocks
// later it may be a step ahead for one clock. The reference model's takesMergedPulse says why, with the evidence.

// mergeDelay is the number of clocks from such a pulse to the clock in which the object is ahead.
const mergeDelay = 2

// takesMergedPulse reports whether a pulse at the time now will put the object a step ahead.
func (o *object) takesMergedPulse(now int) bool {
	const single, double = 0, 1
	phase, age := o.position(now)%4, now-o.begin
	switch {
	case o.isBall():
		return true
	case !o.isPlayer():
		return phase != 0
	case o.isDrawing(now) && age >= 2 && age <= 4:
		return o.scale != single || age != 3
	case o.isDrawing(now) && o.scale == double && (age == 5 || age == 7 || age == 9):
		return age == 7
	case o.scale == single:
		return phase == 0
	}
	return phase == 2
}

// mergePulses takes a moving object through the visible clocks from h up to until. It looks only at the pulses that
// can show, which are those during a draw, and at the last, since a write may come before its effect.
func (r *renderer) mergePulses(o *object, h, until int) {
	lastPulse := pulseAtOrBefore(until - 1)
	for pulse := pulseAtOrAfter(max(h, r.firstPulse)); pulse <= lastPulse; {
		r.drawAfterMerge(o, h, pulse)
		h = pulse
		now := r.time(o, pulse)
		o.skipTo(now)
		if o.takesMergedPulse(now) {
			o.aheadAt = pulse + mergeDelay
		}
		next := pulse + pulseClocks
		if !o.isDrawing(now) {
			next = max(next, min(lastPulse, pulseAtOrBefore(pulse+o.nextStart-now)))
		}
		pulse = next
	}
	r.drawAfterMerge(o, h, until)
}

// drawAfterMerge takes an object through the visible clocks from h up to until, of which one may be o.aheadAt.
func (r *renderer) drawAfterMerge(o *object, h, until int) {
	if r.active&o.self == 0 {
		return
	}
	if h <= o.aheadAt && o.aheadAt < until {
		r.drawClocks(o, h, o.aheadAt+1)
		h = o.aheadAt + 1
		o.pixels.set(o.aheadAt, o.isLit(r.time(o, h)) && !r.blanked())
	}
	r.drawClocks(o, h, until)
}
