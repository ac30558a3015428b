package debugger

import (
	"errors"
	"math"

	"github.com/sixer-emu/sixer/console"
	"github.com/sixer-emu/sixer/internal/debug/replay"
)

// A forwardMove is a move forwards that is under way.
type forwardMove struct {
	Move         // its Count is the units that are left
	s            *Session
	start        replay.Time
	armed        *armed
	reached      func() bool
	reachedThumb func() bool // or nil
	frames       int         // since the last boundary of a unit
	thumbStop    *Stop       // set once the move has ended inside an ARM call, which runs on regardless
}

func (s *Session) forwards(move Move) Stop {
	m := s.live
	f := &forwardMove{
		Move: move, s: s, start: s.Now(), reached: s.goal(m, move.Unit), reachedThumb: s.thumbGoal(m, move.Unit),
	}
	if s.isInside && move.Unit == Out { // which would otherwise run on unchecked until the 6507's stack changes
		f.Unit = InstructionOver
	}
	s.enterCall(0)
	f.arm()
	stop := f.run()
	f.armed.disarm()
	m.Extend()
	switch {
	case f.thumbStop != nil:
		s.jumpTo(stop.At)
	case m.RanAt < m.Now():
		s.showFault(m.RanAt)
	}
	return stop
}

func (f *forwardMove) arm() {
	m := f.s.live
	f.armed = f.s.arm(m, f.Move, math.MaxInt64)
	if f.armed.thumb.needed || f.reachedThumb != nil {
		m.OnThumb = f.beforeThumb
	}
}

func (f *forwardMove) run() Stop {
	s, m := f.s, f.s.live
	for {
		delivered, err := s.stepForwards(f.armed.limit())
		if f.thumbStop != nil {
			return *f.thumbStop
		}
		if err != nil && isFault(err, m.Now()-f.start.Cycle, m.Console) {
			return Stop{Reason: Faulted, Err: err}
		}
		if hits := f.armed.check(); hits != nil {
			return Stop{Reason: Broke, Hits: hits}
		}
		if f.reached() && f.countUnit() {
			return Stop{}
		}
		if !delivered {
			continue
		}
		if reason := f.endFrame(); reason != Arrived {
			return Stop{Reason: reason}
		}
	}
}

// countUnit reports whether the unit that has just ended was the last.
func (f *forwardMove) countUnit() bool {
	f.Count--
	f.frames = 0
	return f.Count == 0
}

// endFrame returns Arrived if the move is to go on, and otherwise why not.
func (f *forwardMove) endFrame() Reason {
	s := f.s
	f.frames++
	if s.Patience > 0 && f.frames > s.Patience {
		return GaveUp
	}
	s.live.Extend()
	s.mustRearm = false
	s.publish(Event{Kind: FrameEnded, Frame: &s.live.LastFrame})
	s.betweenFrames()
	if s.run.Err() != nil {
		return Interrupted
	}
	if s.mustRearm {
		f.armed.disarm()
		f.arm()
	}
	return Arrived
}

// beforeThumb is called before each of the ARM's instructions.
func (f *forwardMove) beforeThumb() {
	m := f.s.live
	now := m.ThumbTime()
	if f.thumbStop != nil {
		return
	}
	if now.Cycle == f.start.Cycle && now.ARMStep <= f.start.ARMStep {
		f.armed.skipThumb()
		return
	}
	switch hits := f.armed.checkThumb(); {
	case hits != nil:
		f.thumbStop = &Stop{Reason: Broke, At: now, Hits: hits}
	case f.reachedThumb != nil && f.reachedThumb() && f.countUnit():
		f.thumbStop = &Stop{At: now}
	default:
		return
	}
	m.Probe.StopRequested = true
}

// stepForwards is the live machine's Step, with the input and the history kept up.
func (s *Session) stepForwards(limit int64) (delivered bool, err error) {
	if s.feeder != nil && s.feeder.Pending() {
		limit = 0
	}
	delivered, err = s.live.Step(limit)
	if s.feeder != nil {
		s.feed(delivered)
	}
	if delivered {
		s.live.SaveIfDue()
	}
	return delivered, err
}

// isFault reports whether an error ends a move. The lack of VSYNC does only when this very move has waited long.
func isFault(err error, cycles int64, c *console.Console) bool {
	stuck, lacksVSync := errors.AsType[*console.NoVSyncError](err)
	return !lacksVSync || stuck.InARM || cycles >= (console.PatienceSeconds-1)*c.Standard().CyclesPerSecond()
}
