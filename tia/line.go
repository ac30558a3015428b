package tia

import "hash/crc32"

// never is a clock or a step that no line reaches.
const never = 1 << 30

// A renderer works out one line. It runs each object only when a write is about to change it, or the line ends,
// recording its lit clocks in a mask; then it composes the masks. Throughout, h is a clock within the line.
type renderer struct {
	regs     registers
	length   int    // the clocks in this line
	blankEnd int    // the first visible clock
	hmoves   [2]int // the clocks at which waiting HMOVEs take effect, or never
	objects  [objectCount]object
	// uses has the objects that are in the line's key. The others are dark, and are not run.
	uses objectSet
	// active has the objects that have graphics, or that are players with side effects.
	active objectSet
	motion
	playfield
	painter
	collider
}

// render runs a line from a state, of which it may use only some parts. If the writes end with stopHere, it stops
// there, and result has only the collisions.
func (r *renderer) render(result *lineResult, pixels *row, start *carried, uses parts, writes []write) {
	result.uses = uses
	result.shifts = shifts{}
	r.begin(start, uses.objects())
	stopped := false
	for _, w := range writes {
		h := w.clock()
		for r.hmoves[0] <= h {
			r.takeHMOVE()
		}
		stopped = w.register() == stopHere
		if stopped {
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
		if r.lastStop >= 0 {
			r.findShifts(result)
		}
		r.runAll(r.length)
		// The flip comes last but one, so that it need not wait for the small stores that made its input.
		r.end(&result.change)
		r.finishPicture(pixels)
		result.change.flip(start)
		result.checksum = crc32.ChecksumIEEE(pixels[:])
	}
	result.cleared = r.cleared
	result.gained = r.gained
}

func (r *renderer) begin(start *carried, uses objectSet) {
	r.regs = start.registers
	r.length = lineClocks
	r.blankEnd = blankClocks
	r.uses = uses
	r.active = 0
	r.collider = collider{}
	r.beginPlayfield()
	r.beginPicture()
	for i := range r.objects {
		o := &r.objects[i]
		o.shape = 0
		o.countdown = 0
		o.stop = -1
		o.extra = 0
	}
	r.beginMotion()
	for set := uses; set != 0; set &= set - 1 {
		r.load(&r.objects[set.first()], start)
	}
}

// end stores the state that the next line begins in, and works out which parts of it that line will need.
func (r *renderer) end(exit *lineState) {
	exit.counters = [objectCount]counter{}
	exit.scales = [2]playerScale{}
	var needed, lit objectSet
	for set := r.uses; set != 0; set &= set - 1 {
		o := &r.objects[set.first()]
		if idle := r.store(o, &exit.carried); !idle {
			needed |= o.self
		}
		if r.regs.graphics[o.index]|r.regs.shownGraphics(o.index) != 0 {
			lit |= o.self
		}
	}
	needed |= lit
	if r.regs.lockedObjects() != 0 {
		needed = r.regs.withPartners(needed | r.missilesOutOfPlace())
	}
	exit.needs = parts(needed)
	exit.lit = lit
	if r.regs.playfield != [3]byte{} {
		exit.needs |= playfieldPart
		exit.lit |= litPlayfield
	}
	if stillMoving := r.endMotion(); stillMoving {
		exit.needs |= quotasPart
	}
	exit.registers = r.regs
}

// write makes a write that lands before clock h.
func (r *renderer) write(h int, register, value byte) {
	switch register {
	case VBLANK:
		if value != r.regs.blank {
			r.finishColumns(h + blankDelay)
			r.regs.blank = value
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
		r.regs.setFlag(i, reflected, value != 0)
		r.reshapePlayer(i, h+graphicsDelay)
	case PF0, PF1, PF2:
		r.setPlayfield(register-PF0, h+playfieldDelay, value)
	case RESP0, RESP1, RESM0, RESM1, RESBL:
		r.reset(&r.objects[register-RESP0], h)
	case GRP0, GRP1:
		r.setPlayerGraphics(int(register-GRP0), h+graphicsDelay, value)
	case ENAM0, ENAM1, ENABL:
		i := missile0 + int(register-ENAM0)
		r.regs.graphics[i] = value
		r.reshapeDot(i, h+graphicsDelay)
	case HMP0, HMP1, HMM0, HMM1, HMBL:
		r.setQuota(int(register-HMP0), h+quotaDelay, value)
	case VDELP0, VDELP1:
		i := int(register - VDELP0)
		r.regs.setFlag(i, delayed, value != 0)
		r.reshapePlayer(i, h)
	case VDELBL:
		r.regs.setFlag(ball, delayed, value != 0)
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

func (r *renderer) blanked() bool { return r.regs.blank != 0 }

// cutLine is RSYNC: three more clocks run, all blank or all visible as clock h would have been [S].
func (r *renderer) cutLine(h int) {
	r.runAll(h)
	r.length = h + clocksPerCycle
	if h < r.blankEnd && r.length > r.blankEnd {
		if r.blankEnd == blankClocks { // the playfield runs under the HMOVE blank, but not under the ordinary one
			r.cells = 0
		}
		r.blankEnd = r.length
	}
	r.deferPulses(h)
}

// setControl is CTRLPF.
func (r *renderer) setControl(h int, value byte) {
	changed := value ^ r.regs.control
	if changed&ballWidthBits != 0 {
		r.setBallWidth(h, widthIn(value))
	}
	if changed&(scoreMode|playfieldInFront) != 0 {
		r.finishColumns(h)
	}
	r.regs.control = value
	if changed&mirrored != 0 {
		r.setMirror(h)
	}
}
