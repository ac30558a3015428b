// Package tia is the Television Interface Adaptor: the picture, the collisions, the sound and the fire buttons.
//
// A line has 228 colour clocks, three to a CPU cycle: 68 of blank and 160 pixels. Every access gives its cycle, and
// sees the chip exactly as it is after that cycle's three clocks. WSYNC, and the capacitors behind INPT0-INPT3, are
// left to whoever wires the chip.
//
// Nothing ticks. Writes are collected until their line has ended. The line's pixels, its collisions and the next line's
// state are then a function of its own state (state.go) and those writes. That function is the renderer (line.go), and
// since most lines have been seen before, a cache (cache.go) stands in front of it. The tests hold both against a plain
// model that runs clock by clock.
//
// Timing follows Andrew Towers' TIA Hardware Notes and the console-checked tests of missingno-vcs-tests. Details that
// rest on Stella's model alone are marked [S].
package tia

import "slices"

const (
	// Width is the number of pixels in a line.
	Width = 160

	blankClocks    = 68
	lineClocks     = blankClocks + Width
	clocksPerCycle = 3
	lineCycles     = lineClocks / clocksPerCycle

	vsyncOn    = 0x02
	blankOn    = 0x02 // in VBLANK
	latchesOn  = 0x40 // in VBLANK
	notPressed = 0x80
)

// TIA is the chip, with the picture and the sound that it has made since the last TakeOutput. Call Reset first.
type TIA struct {
	chip
	pending                []write // of this line
	video, samples         []byte
	spareVideo, spareAudio []byte

	cache    *lineCache
	renderer renderer
}

// chip is the state that is a plain value.
type chip struct {
	lineStart, lineEnd int64 // cycles
	line               lineState
	summary            summary // of the pending writes
	collisions         latches // as this line began
	written            [WriteMask + 1]byte
	fireLatched        [2]bool
	audio              audio
}

// Reset puts the chip in its power-on state, at the start of a line in cycle 0.
func (t *TIA) Reset() {
	*t = TIA{cache: new(lineCache)}
	t.lineEnd, t.line, t.audio = lineCycles, powerOnLine(), newAudio()
	for i := range t.renderer.objects {
		t.renderer.objects[i] = object{index: i, self: 1 << i}
	}
}

// Write writes a register. Cycles must never go back. To learn where frames start, use StartsFrame for VSYNC.
func (t *TIA) Write(cycle int64, register, value byte) {
	if cycle >= t.lineEnd {
		t.finishLines(cycle)
	}
	t.written[register&WriteMask] = value
	switch {
	case register >= AUDC0 && register <= AUDV1:
		t.samples = t.audio.write(t.samples, cycle*clocksPerCycle, register, value)
	case register == RSYNC:
		t.lineEnd = cycle + 1
	case register == VBLANK && value&latchesOn == 0:
		t.fireLatched = [2]bool{}
	}
	if rule := rules[register&WriteMask]; rule.keep() != 0 {
		w := newWrite(cycle-t.lineStart, register, value) & rule.keep()
		t.pending, t.summary = append(t.pending, w), t.summary.with(w, rule)
	}
}

// Replay is Write for many, each given as cycle<<16 | address<<8 | value.
func (t *TIA) Replay(writes []uint64) {
	for len(writes) > 0 {
		cycle, register := int64(writes[0]>>16), byte(writes[0]>>8)&WriteMask
		if !rules[register].plain() {
			t.Write(cycle, register, byte(writes[0]))
			writes = writes[1:]
			continue
		}
		if cycle >= t.lineEnd {
			t.finishLines(cycle)
		}
		if cap(t.pending)-len(t.pending) < batchSize {
			t.pending = slices.Grow(t.pending, batchSize)
		}
		writes = writes[t.collect(writes):]
	}
}

const batchSize = 32

// collect takes a batch of the plain writes that land in the present line, and returns how many.
// It makes no calls, so that its variables stay in machine registers.
func (t *TIA) collect(writes []uint64) (taken int) {
	room, summary := (*[batchSize]write)(t.pending[len(t.pending):cap(t.pending)]), t.summary
	for writes = writes[:min(len(writes), batchSize)]; uint(taken) < uint(len(writes)); taken++ {
		packed := writes[taken]
		rule := rules[packed>>8&WriteMask]
		if int64(packed>>16) >= t.lineEnd || !rule.plain() {
			break
		}
		t.written[packed>>8&WriteMask] = byte(packed)
		w := (write(packed) - write(t.lineStart)<<16) & rule.keep()
		room[taken%batchSize], summary = w, summary.with(w, rule)
	}
	t.pending, t.summary = t.pending[:len(t.pending)+taken], summary
	return taken
}

// StartsFrame writes VSYNC, and reports whether that turned it on.
func (t *TIA) StartsFrame(value byte) bool {
	was := t.written[VSYNC]
	t.written[VSYNC] = value
	return value&^was&vsyncOn != 0
}

// finishLines draws the lines that have ended by a cycle.
func (t *TIA) finishLines(cycle int64) {
	for cycle >= t.lineEnd {
		result := t.lookUp(t.pending, t.summary)
		t.collisions = result.collisionsAfter(t.collisions)
		repeats := len(t.pending) == 0 && result.exit.restful
		t.line.follow(result)
		t.pending, t.summary = t.pending[:0], summary{}
		for again := true; again; again = repeats && cycle >= t.lineEnd {
			at := len(t.video)
			t.video = slices.Grow(t.video, Width)[:at+Width]
			*(*row)(t.video[at:]) = result.pixels
			t.lineStart, t.lineEnd = t.lineEnd, t.lineEnd+lineCycles
		}
	}
}

// TakeOutput hands over the lines and samples finished by a cycle. They are valid until the next call.
func (t *TIA) TakeOutput(cycle int64) (video, samples []byte) {
	t.finishLines(cycle)
	video, samples = t.video, t.audio.run(t.samples, cycle*clocksPerCycle)
	t.video, t.samples, t.spareVideo, t.spareAudio = t.spareVideo[:0], t.spareAudio[:0], video, samples
	return video, samples
}

// Beam returns the lines finished since the last TakeOutput, and the clock within the line, in a cycle.
func (t *TIA) Beam(cycle int64) (lines, clock int) {
	if cycle >= t.lineEnd {
		t.finishLines(cycle)
	}
	return len(t.video) / Width, int(cycle-t.lineStart) * clocksPerCycle
}

// Collisions reads one of the eight collision registers. It changes nothing.
func (t *TIA) Collisions(cycle int64, register byte) byte {
	t.finishLines(cycle)
	lit := t.line.lit | t.summary.concerns.lit()
	if lit&colliders[register%8] == 0 && !t.summary.concerns.clears() {
		return t.collisions.read(register) // kernels read these just to pass the time
	}
	stop := newWrite(cycle-t.lineStart, stopHere, 0)
	t.pending = slices.Grow(t.pending, 1)
	writes, summary := t.pending, t.summary
	// A debugger can look in the very cycle of a write, which the renderer would follow a clock into the future.
	for ; len(writes) > 0 && writes[len(writes)-1].clock() == stop.clock(); writes = slices.Clip(writes[:len(writes)-1]) {
		if writes[len(writes)-1].register() == CXCLR {
			return 0
		}
	}
	return t.lookUp(append(writes, stop), summary.with(stop, 0)).collisionsAfter(t.collisions).read(register)
}
