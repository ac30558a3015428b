package tia

import "slices"

// Collisions reads one of the eight collision registers. It changes nothing.
func (t *TIA) Collisions(cycle int64, register byte) byte {
	t.finishLines(cycle)
	if !t.mayChange(register, t.summary.effects) {
		return t.collisions.read(register)
	}
	stop := newWrite(cycle-t.lineStart, stopHere, 0)
	t.pending = slices.Grow(t.pending, 1) // room for stop
	writes := t.pending
	// A debugger can look in the very cycle of a write. That write has changed no pixel yet, and must be left out
	// because the renderer would run on to the clock in which it takes effect.
	for len(writes) > 0 && writes[len(writes)-1].cycle() == stop.cycle() {
		if writes[len(writes)-1].register() == CXCLR {
			return 0
		}
		writes = slices.Clip(writes[:len(writes)-1])
	}
	result := t.lookUp(append(writes, stop), t.summary.with(stop, &rules[stopHere]))
	return result.collisionsAfter(t.collisions).read(register)
}

// mayChange reports whether a register can differ from what it was as the line began, after writes with some effects.
// Often it cannot: many kernels read one on every line, or just to pass time.
func (t *TIA) mayChange(register byte, writes effects) bool {
	possible := possibleCollisions[(t.line.lit|writes.lit())&allLit]
	return (possible&^t.collisions).read(register) != 0 || writes&clearsCollisions != 0
}

// A preview is what the writes that wait for the next Replay will do, as far as they have been looked at.
type preview struct {
	count   int
	effects effects
}

// UnchangedCollisions is Collisions for a caller that has writes waiting, and would rather replay whole lines later.
// It reports false unless it finds that those leave the register alone.
// Until the next Replay, the caller may only add to them.
func (t *TIA) UnchangedCollisions(register byte, waiting []uint64) (value byte, ok bool) {
	effects := t.preview.effects | t.summary.effects
	if len(waiting)-t.preview.count > batchSize || t.mayChange(register, effects) { // many make whole lines anyway
		return 0, false
	}
	for _, packed := range waiting[t.preview.count:] {
		rule := &rules[packed>>8&WriteMask]
		effects |= rule.effectsOf(write(packed) & rule.keep)
	}
	t.preview = preview{len(waiting), effects}
	return t.collisions.read(register), !t.mayChange(register, effects)
}
