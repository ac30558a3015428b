package inspect

import (
	"math"

	"github.com/sixer-emu/sixer/console"
	"github.com/sixer-emu/sixer/internal/debug/replay"
	"github.com/sixer-emu/sixer/internal/machine/disasm"
	"github.com/sixer-emu/sixer/internal/verify/cycles"
)

// Records are what the inspectors of one run keep from one stop to the next.
type Records struct {
	// The RAM as it was before the last move.
	ram     [ramSize]byte
	cartRAM []byte

	timing             *cycles.Profile
	timedFrom, timedTo int64 // the latest stretch that it has measured
}

// TakeBaseline copies the RAM that later stops are compared with.
func (r *Records) TakeBaseline(c *console.Console) {
	r.ram = *c.RAM()
	r.cartRAM = append(r.cartRAM[:0], c.Cart().RAM()...)
}

// ForgetTiming drops the cycle figures, which an edit may have made untrue.
func (r *Records) ForgetTiming() { r.timing = nil }

// Figures returns the cycle figures of one line of a disassembly.
func (in *Inspector) Figures(instruction disasm.Instruction) cycles.Figures {
	if figures := in.Timing().At(instruction.Place); figures.Runs > 0 || instruction.IsData {
		return figures
	}
	return cycles.Static(instruction.Place.Addr, instruction.Bytes)
}

// Timing returns the cycle figures of the code. They cover the half second before this stop and the two frames after
// it, and the same for each earlier stop at which they were asked for. Code that did not run then has only its own
// cycles.
func (in *Inspector) Timing() *cycles.Profile {
	const measured, framesAhead = 30 * replay.FrameCycles, 2
	r, now := in.records, in.live.Now()
	if r.timing == nil {
		r.timing = cycles.NewProfile(in.Program().Image, in.Source())
		r.timedFrom, r.timedTo = -1, -1
	}
	if r.timedFrom <= now && now <= r.timedTo {
		return r.timing
	}
	from := now - measured
	if from <= r.timedTo && r.timedTo < now {
		from = r.timedTo
	} else {
		r.timedFrom = from
	}

	m := in.spare
	m.RestoreAtOrBefore(from)
	stopWatching := r.timing.Watch(m.Console)
	m.AroundChange = func(change func()) { // a change may restore a snapshot, which a profile must not see
		stopWatching()
		change()
		stopWatching = r.timing.Watch(m.Console)
	}
	m.RunTo(now)
	r.timedTo = now
	for frames := 0; frames <= framesAhead && m.ReplayTo(math.MaxInt64); {
		if m.FrameStart == m.Now() {
			frames++
			r.timedTo = max(now, m.LastFrameStart)
		}
	}
	m.AroundChange = nil
	stopWatching()
	return r.timing
}
