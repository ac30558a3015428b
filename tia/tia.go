// Package tia is the Television Interface Adaptor: the picture, the collisions, the sound and the fire buttons.
//
// A line has 228 colour clocks, three to a CPU cycle: 68 of blank and 160 pixels. Every access gives its cycle, and
// sees the chip exactly as it is after that cycle's three clocks. WSYNC, and the capacitors behind INPT0-INPT3, are
// left to whoever wires the chip.
//
// What the chip does is defined by the clock-by-clock model in internal/reference, and the tests hold this package to
// it. Here nothing ticks. Writes are collected until their line has ended. The line's pixels, its collisions and the
// next line's state are then a function of its own state (state.go) and those writes. That function is the renderer
// (line.go), and since most lines have been seen before, a cache (cache.go, key.go, hidden.go, guess.go) stands in
// front of it. The manual's page docs/tia.md works through an example.
//
// Details that rest on Stella's model alone are marked [S].
package tia

import "slices"

const (
	// Width is the number of pixels in a line.
	Width = 160

	blankClocks    = 68
	lineClocks     = blankClocks + Width
	clocksPerCycle = 3
	lineCycles     = lineClocks / clocksPerCycle

	vsyncOn    = 0x02 // in VSYNC
	blankOn    = 0x02 // in VBLANK
	colourBits = 0xFE // in COLUP0 to COLUBK
)

// TIA is the chip, with the picture and the sound that it has made since the last TakeOutput. Call Reset first.
type TIA struct {
	chip
	pending        []write // the present line's writes so far
	preview        preview
	video, samples []byte
	// The buffers that TakeOutput handed over last, which it takes back at its next call.
	takenVideo, takenSamples []byte
	takenChecksum            uint32
	omitsPixels              bool

	cache    *lineCache // nil unless it is borrowed; see sharing.go
	loan     cacheLoan
	guesses  [guessedLines]uint16 // the entry that each line of the picture had last
	renderer renderer
}

// chip is the state that is a plain value.
type chip struct {
	lineStart, lineEnd int64     // the present line's cycles
	line               lineState // as the present line began
	collisions         latches   // likewise
	checksum           uint32    // of the lines that have not been taken
	summary            summary   // of the pending writes
	written            [WriteMask + 1]byte
	fireLatched        [2]bool
	audio              audio
}

// Reset puts the chip in its power-on state, at the start of a line in cycle 0.
func (t *TIA) Reset() {
	*t = TIA{}
	t.lineEnd = lineCycles
	t.line.needs = allParts
	t.audio = newAudio()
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
	if rule := &rules[register&WriteMask]; rule.keep != 0 {
		w := newWrite(cycle-t.lineStart, register, value) & rule.keep
		t.pending = append(t.pending, w)
		t.summary = t.summary.with(w, rule)
	}
}

// Replay is Write for many, each given as cycle<<16 | address<<8 | value.
func (t *TIA) Replay(writes []uint64) {
	t.preview = preview{}
	for len(writes) > 0 {
		if len(t.pending) == 0 {
			writes = writes[t.takeGuessedLines(writes):]
		}
		if cap(t.pending)-len(t.pending) < batchSize {
			t.pending = slices.Grow(t.pending, batchSize)
		}
		taken := t.collect(writes)
		if taken >= len(writes) {
			return
		}
		if next := writes[taken]; int64(next>>16) >= t.lineEnd {
			t.finishLine(int64(next >> 16))
		} else {
			t.Write(int64(next>>16), byte(next>>8)&WriteMask, byte(next))
			taken++
		}
		writes = writes[taken:]
	}
}

// ReplaySound is Replay for writes to AUDC0 to AUDV1. They need no order with the writes to other registers.
func (t *TIA) ReplaySound(writes []uint64) {
	for _, w := range writes {
		register := byte(w>>8) & WriteMask
		t.written[register] = byte(w)
		t.samples = t.audio.write(t.samples, int64(w>>16)*clocksPerCycle, register, byte(w))
	}
}

const batchSize = 32

// collect does Write's work for a batch of the writes that land in the present line and concern only the renderer.
// It returns how many it took. On its own, and with no calls, it keeps its variables in machine registers.
//
//go:noinline
func (t *TIA) collect(writes []uint64) (taken int) {
	room := (*[batchSize]write)(t.pending[len(t.pending):cap(t.pending)])
	summary := t.summary
	lineStart, lineEnd := write(t.lineStart)<<16, uint64(t.lineEnd)<<16
	writes = writes[:min(len(writes), batchSize)]
	for ; uint(taken) < uint(len(writes)); taken++ {
		packed := writes[taken]
		register := packed >> 8 & WriteMask
		rule := &rules[register]
		if packed >= lineEnd || !rule.rendererOnly {
			break
		}
		t.written[register] = byte(packed)
		w := (write(packed) - lineStart) & rule.keep
		room[taken%batchSize] = w
		summary = summary.with(w, rule)
	}
	t.pending = t.pending[:len(t.pending)+taken]
	t.summary = summary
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
		t.finishLine(cycle)
	}
}

// finishLine draws the present line, and any that have ended by a cycle and are sure to be the same.
func (t *TIA) finishLine(cycle int64) {
	t.apply(t.lookUp(t.pending, t.summary), cycle)
	t.pending = t.pending[:0]
	t.summary = summary{}
}

// apply ends the present line with its result. If the line repeats, it does the same for all that end by a cycle.
func (t *TIA) apply(result *lineResult, cycle int64) {
	t.collisions = result.collisionsAfter(t.collisions)
	t.line.follow(result)
	if result.hidden != 0 {
		t.takeWrittenColours()
	}
	for {
		*t.guess() = result.entry
		at := len(t.video)
		if at+Width > cap(t.video) {
			t.growVideo()
		}
		t.video = t.video[:at+Width]
		if !t.omitsPixels {
			*(*row)(t.video[at:]) = *t.cache.pixels(result)
		}
		t.checksum = withLine(t.checksum, result.checksum)
		t.lineStart = t.lineEnd
		t.lineEnd += lineCycles
		if !result.repeats || cycle < t.lineEnd {
			return
		}
	}
}

// growVideo is rare, and would make apply keep its variables on the stack.
//
//go:noinline
func (t *TIA) growVideo() { t.video = slices.Grow(t.video, Width) }

// TakeOutput hands over the lines and samples finished by a cycle. They are valid until the next call.
func (t *TIA) TakeOutput(cycle int64) (video, samples []byte) {
	t.finishLines(cycle)
	t.samples = t.audio.run(t.samples, cycle*clocksPerCycle)
	t.takenVideo, t.video = t.video, t.takenVideo[:0]
	t.takenSamples, t.samples = t.samples, t.takenSamples[:0]
	t.takenChecksum, t.checksum = t.checksum, 0
	t.endTurn()
	return t.takenVideo, t.takenSamples
}

// Beam returns the lines finished since the last TakeOutput, and the clock within the line, in a cycle.
func (t *TIA) Beam(cycle int64) (lines, clock int) {
	if cycle >= t.lineEnd {
		t.finishLines(cycle)
	}
	return len(t.video) / Width, int(cycle-t.lineStart) * clocksPerCycle
}
