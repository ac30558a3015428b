package tia

import "math/bits"

const never = 1 << 30 // a clock or a step that no line reaches

// A renderer works out one line. It runs each object only when a write is about to change it, or the line ends,
// recording its lit clocks in a mask; then it composes the masks. Nothing in it outlasts the line but ready-made rows.
type renderer struct {
	registers
	length   int    // clocks in this line
	blankEnd int    // the first visible clock
	hmoves   [2]int // the clocks at which waiting HMOVEs take effect
	uses     objectSet
	awake    objectSet // those that are lit or uneven
	// disturbed has those whose counters a write or a motion may have changed.
	disturbed objectSet
	objects   [objectCount]object
	motion
	playfield
	painter
	collider
}

// first returns the lowest object in a set.
func (s objectSet) first() int { return bits.TrailingZeros8(uint8(s)) }

// render runs the objects in uses through a line, or as far as a stopHere. Then result has only the collisions.
func (r *renderer) render(result *lineResult, start *carried, uses parts, writes []write) {
	result.uses, result.lacks = uses, start.registers.withPartners(uses.objects())&^uses.objects()
	if result.lacks != 0 {
		return
	}
	r.begin(start, uses.objects())
	stopped := false
	for _, w := range writes {
		h := w.clock()
		for r.hmoves[0] <= h {
			r.takeHMOVE()
		}
		if stopped = w.register() == stopHere; stopped {
			r.runAll(h)
			r.collide()
		} else {
			r.write(h, w.register(), w.value())
		}
	}
	if !stopped {
		for r.hmoves[0] < r.length {
			r.takeHMOVE()
		}
		r.disturbed |= r.displaced()
		result.lacks = r.disturbed &^ r.uses
		r.runAll(r.length)
		r.finishPicture(&result.pixels)
		r.end(&result.exit, start)
	}
	result.cleared, result.gained = r.cleared, r.gained
}

func (r *renderer) begin(start *carried, uses objectSet) {
	r.registers, r.uses, r.awake, r.disturbed = start.registers, uses, 0, 0
	r.length, r.blankEnd, r.collider = lineClocks, blankClocks, collider{}
	r.beginMotion()
	r.beginPlayfield()
	r.earlyWidth, r.split = 0, 0
	for i := range r.objects {
		o := &r.objects[i]
		o.stop, o.shape, o.wait = -1, 0, 0
	}
	for set := uses; set != 0; set &= set - 1 {
		r.load(set.first(), start.counters.of(set.first()))
	}
	if r.lastPulse >= 0 {
		r.disturbed = allObjects
	}
}

func (r *renderer) end(exit *lineState, start *carried) {
	exit.counters = counters{}
	var restless, lit objectSet
	for set := r.uses; set != 0; set &= set - 1 {
		i := set.first()
		c, idle := r.store(&r.objects[i], start.counters.of(i))
		if exit.counters.add(i, c); !idle {
			restless |= set & -set
		}
		if r.registers[newAt+i]|r.graphics(i) != 0 {
			lit |= set & -set
		}
	}
	exit.needs, exit.lit, exit.restful = parts(r.withPartners(restless|lit|r.straying())), lit, false
	if r.registers[controlAt]&scoreMode != 0 {
		exit.needs |= firstLook | secondLook
	}
	if r.endMotion() {
		exit.needs = allParts
	}
	exit.registers = r.registers
}

// write makes a write that lands before clock h.
func (r *renderer) write(h int, register, value byte) {
	switch register {
	case VBLANK:
		if value != r.registers[blankAt] {
			r.flush(h + blankDelay)
			r.registers[blankAt] = value
		}
	case RSYNC:
		r.cutLine(h)
	case NUSIZ0, NUSIZ1:
		r.setSize(int(register-NUSIZ0), h, value)
	case COLUP0, COLUP1, COLUPF, COLUBK:
		r.setColour(register-COLUP0, h, value)
	case CTRLPF:
		r.setControl(h, value)
	case REFP0, REFP1:
		i := int(register - REFP0)
		r.setFlag(i, reflected, value != 0)
		r.reshapePlayer(i, h+graphicsDelay)
	case PF0, PF1, PF2:
		r.setPlayfield(register-PF0, h+playfieldDelay, value)
	case RESP0, RESP1, RESM0, RESM1, RESBL:
		r.reset(int(register-RESP0), h)
	case GRP0, GRP1:
		r.setPlayerGraphics(int(register-GRP0), h+graphicsDelay, value)
	case ENAM0, ENAM1, ENABL:
		i := missile0 + int(register-ENAM0)
		r.registers[newAt+i] = value
		r.reshapeDot(i, h+graphicsDelay)
	case HMP0, HMP1, HMM0, HMM1, HMBL:
		r.setQuota(int(register-HMP0), h+quotaDelay, value)
	case VDELP0, VDELP1:
		i := int(register - VDELP0)
		r.setFlag(i, delayed, value != 0)
		r.reshapePlayer(i, h)
	case VDELBL:
		r.setFlag(ball, delayed, value != 0)
		r.reshapeDot(ball, h)
	case RESMP0, RESMP1:
		r.setLock(int(register-RESMP0), h, value != 0)
	case HMOVE:
		r.queueHMOVE(h + hmoveDelay)
	case HMCLR:
		for i := range r.objects {
			r.setQuota(i, h+quotaDelay, 0)
		}
	case CXCLR:
		r.collider = collider{cleared: true, since: h}
	}
}

func (r *renderer) blanked() bool { return r.registers[blankAt] != 0 }

// cutLine is RSYNC: three more clocks run, all blank or all visible as clock h would have been [S].
func (r *renderer) cutLine(h int) {
	r.runAll(h)
	r.length, r.disturbed = h+clocksPerCycle, allObjects
	if h < r.blankEnd && r.length > r.blankEnd {
		if r.blankEnd == blankClocks {
			r.cells = 0
		}
		r.blankEnd = r.length
	}
	r.deferPulses(h)
}

// setControl is CTRLPF.
func (r *renderer) setControl(h int, value byte) {
	changed := value ^ r.registers[controlAt]
	if changed&ballWidthBits != 0 {
		r.setBallWidth(h, widthIn(value))
	}
	if changed&(scoreMode|playfieldInFront) != 0 {
		r.flush(h)
	}
	r.registers[controlAt] = value
	if changed&mirrored != 0 {
		r.setMirror(h)
	}
}
