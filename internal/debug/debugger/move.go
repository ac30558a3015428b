package debugger

import (
	"context"
	"errors"
	"math"
	"slices"
	"strings"

	"github.com/sixer-emu/sixer/console"
)

// A Unit is how far one step goes.
type Unit uint8

// The units. A statement is all that one source line made, such as SLEEP 10, and without source an instruction.
const (
	Instruction     Unit = iota
	InstructionOver      // an instruction, and any call that it makes
	Statement
	StatementOver // with any call or macro
	StatementOut  // of the present macro or, if there is none, the present call
	Out           // of the present call
	Scanline
	Frame
	Run // until something else stops it
)

// A Move is a journey in time.
type Move struct {
	Unit  Unit
	Count int // of units; 0 means 1
	Back  bool
	// Until, if set, is a breakpoint for this move alone.
	Until *Breakpoint
	// Unbroken makes the move pass the session's breakpoints. A move by Instruction always does.
	Unbroken bool
}

// A Reason says why a move ended.
type Reason uint8

// The reasons.
const (
	Arrived     Reason = iota
	Broke              // see Stop.Hits
	Interrupted        // by the context, or Session.Interrupt
	Faulted            // see Stop.Err
	GaveUp             // after Session.Patience frames
	AtStart            // of the history
)

// A Stop is the end of a move.
type Stop struct {
	Reason Reason
	Hits   []Hit
	Err    error
}

// String says why a move stopped, or is "" if it only arrived.
func (s Stop) String() string {
	switch s.Reason {
	case Broke:
		lines := make([]string, len(s.Hits))
		for i, hit := range s.Hits {
			lines[i] = hit.String()
		}
		return strings.Join(lines, "\n")
	case Faulted:
		return "Stopped: " + s.Err.Error()
	default:
		return [...]string{
			Interrupted: "Interrupted.", AtStart: "This is the start of the history.",
			GaveUp: "Nothing stopped the run, so it was ended; see --patience.",
		}[s.Reason]
	}
}

// Replaying reports whether the present moment has been passed before.
func (s *Session) Replaying() bool { return s.live.now() < s.history.end }

// StartsFrame reports whether the last instruction began a frame.
func (s *Session) StartsFrame() bool { return s.live.startsFrame() }

func (m *machine) startsFrame() bool { return m.frameStart == m.now() && m.last.Ended }

// Refuses returns the reason why a move cannot begin, or nil.
func (s *Session) Refuses(move Move) error {
	if len(s.live.calls) == 0 && (move.Unit == Out || move.Unit == StatementOut && s.Line().Call == nil) {
		return errors.New("the program is not in a call")
	}
	return nil
}

// Move runs the program until it has gone so far, hits a breakpoint or faults, or until ctx ends.
func (s *Session) Move(ctx context.Context, move Move) (stop Stop, err error) {
	if err := s.Refuses(move); err != nil {
		return stop, err
	}
	ctx, end := s.begin(ctx)
	defer end()
	s.live.env.Mark = s.live.now()
	rounds := 1
	if move.Count = max(move.Count, 1); InstructionOver <= move.Unit && move.Unit <= Out {
		rounds, move.Count = move.Count, 1 // each starts from another call stack
	}
	for ; rounds > 0 && stop.Reason == Arrived && s.Refuses(move) == nil; rounds-- {
		if stop = s.travel(ctx, move); stop.Reason == Arrived && rounds > 1 && ctx.Err() != nil {
			stop.Reason = Interrupted
		}
	}
	return stop, nil
}

// begin starts something long, which monitors follow and may interrupt.
func (s *Session) begin(ctx context.Context) (_ context.Context, end func()) {
	ctx, s.interrupt = context.WithCancel(ctx)
	return ctx, func() {
		s.settled()
		s.interrupt()
	}
}

func (s *Session) travel(ctx context.Context, move Move) (stop Stop) {
	switch use := s.Line().Call; {
	case move.Unit == Statement && !move.Back && s.enterMacro():
		return Stop{}
	case move.Unit == StatementOut && use != nil:
		move.Unit, s.ahead = StatementOver, use
	case move.Unit == StatementOut:
		move.Unit = Out
	}
	from, start := s.Line(), s.live.now()
	if move.Back {
		stop = s.backwards(ctx, move)
	} else {
		stop = s.forwards(ctx, move)
	}
	if s.live.now() != start {
		s.ahead = s.useAhead(from, move, stop)
	}
	return stop
}

// goal returns the test, to make after each of m's instructions, of whether it is at a unit's boundary.
// The boundaries are the same in both directions.
func (s *Session) goal(m *machine, unit Unit) func() bool {
	calls, from := slices.Clone(s.live.calls), s.Line()
	within := func(depth int) bool { // the live machine's call of that depth
		return depth == 0 || depth <= min(len(calls), len(m.calls)) && m.calls[depth-1].cycle == calls[depth-1].cycle
	}
	switch unit {
	case Instruction:
		return func() bool { return true }
	case InstructionOver:
		return func() bool { return within(len(m.calls)) }
	case Statement:
		return func() bool { return s.startsStatement(m.next) }
	case StatementOver:
		return func() bool {
			return within(len(m.calls)) && s.startsStatement(m.next) && !s.passesMacro(m, from, len(calls))
		}
	case Out:
		return func() bool { return !within(len(calls)) }
	case Scanline:
		last := m.console.Beam()
		return func() bool {
			before := last
			last = m.console.Beam()
			return last.Frame == before.Frame && last.Line != before.Line || last.Clock < before.Clock
		}
	case Frame:
		return m.startsFrame
	default:
		return nil
	}
}

// wanted returns the breakpoints that can stop a move.
func (s *Session) wanted(move Move) (breakpoints []*Breakpoint) {
	if move.Until != nil {
		breakpoints = append(breakpoints, move.Until)
	}
	for _, b := range s.breakpoints {
		if !b.Disabled && !move.Unbroken && move.Unit != Instruction {
			breakpoints = append(breakpoints, b)
		}
	}
	return breakpoints
}

func (s *Session) forwards(ctx context.Context, move Move) Stop {
	m := s.live
	start, reached, frames := m.now(), s.goal(m, move.Unit), 0
	wires := s.arm(m, move, math.MaxInt64)
	defer func() {
		wires.disarm()
		s.history.end = max(s.history.end, m.now())
	}()
	for {
		delivered, err := m.step(wires.reach())
		if delivered {
			s.history.frameEnded(m)
		}
		if err != nil && isFault(err, m.now()-start, m.console) {
			return Stop{Reason: Faulted, Err: err}
		}
		if hits := wires.check(); hits != nil {
			return Stop{Reason: Broke, Hits: hits}
		}
		if reached != nil && reached() {
			if move.Count--; move.Count == 0 {
				return Stop{}
			}
			frames = 0
		}
		if !delivered {
			continue
		}
		if frames++; s.Patience > 0 && frames > s.Patience {
			return Stop{Reason: GaveUp}
		}
		s.changed = false
		if s.moving(true); ctx.Err() != nil {
			return Stop{Reason: Interrupted}
		}
		if s.changed {
			wires.disarm()
			wires = s.arm(m, move, math.MaxInt64)
		}
	}
}

// isFault reports whether an error ends a move. The lack of VSYNC does only when this very move has waited long.
func isFault(err error, cycles int64, c *console.Console) bool {
	stuck, lost := errors.AsType[*console.NoVSyncError](err)
	return !lost || stuck.InARM || cycles >= (console.PatienceSeconds-1)*c.Standard().CyclesPerSecond()
}

// A mark is a moment at which a move back could stop.
type mark struct {
	cycle int64
	hits  []Hit // none at a unit's boundary
}

func (s *Session) backwards(ctx context.Context, move Move) Stop {
	cycle, stop := s.searchBack(ctx, move)
	if stop.Reason != AtStart || move.Until == nil { // a search that finds nothing goes nowhere
		s.scout.env.Mark = s.live.env.Mark
		s.scout.seek(cycle)
		s.live.copyFrom(s.scout)
	}
	return stop
}

// searchBack finds where a move back ends. It replays the stretches between states, the latest first.
func (s *Session) searchBack(ctx context.Context, move Move) (cycle int64, stop Stop) {
	var marks []mark
	for end := s.live.now(); end > s.history.start(); {
		if s.moving(false); ctx.Err() != nil {
			return end, Stop{Reason: Interrupted}
		}
		from := s.history.states[s.history.latest(end-1)]
		marks = s.appendMarks(marks[:0], move, from, end)
		for _, mark := range slices.Backward(marks) {
			if mark.hits != nil {
				return mark.cycle, Stop{Reason: Broke, Hits: mark.hits}
			}
			if move.Count--; move.Count == 0 {
				return mark.cycle, Stop{}
			}
		}
		end = from.cycle
	}
	if move.Count == 1 && move.Unit < Out && s.live.now() > s.history.start() { // the start is a boundary too
		return s.history.start(), Stop{}
	}
	return s.history.start(), Stop{Reason: AtStart}
}

func (s *Session) appendMarks(marks []mark, move Move, from *state, end int64) []mark {
	m, present, breakpoints := s.scout, s.live.now(), s.wanted(move)
	if m.env.Mark = s.live.env.Mark; slices.ContainsFunc(breakpoints, func(b *Breakpoint) bool { return b.condition != nil }) {
		m.seek(from.cycle) // a condition may look at the last frame
	} else {
		m.restore(from)
	}
	reached, wires := s.goal(m, move.Unit), s.arm(m, move, end)
	defer wires.disarm()
	for m.now() < end && m.replayTo(wires.reach()) {
		var done, here []Hit
		for _, hit := range wires.check() {
			if hit.Breakpoint.Kind.looksBack() {
				done = append(done, hit)
			} else {
				here = append(here, hit)
			}
		}
		if done != nil { // going back, the stop is on the instruction that did it
			marks = append(marks, mark{m.ranAt, done})
		}
		if arrived := reached != nil && reached(); m.now() < present && (arrived || here != nil) {
			marks = append(marks, mark{m.now(), here})
		}
	}
	return marks
}
