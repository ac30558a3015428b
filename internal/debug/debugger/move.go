package debugger

import (
	"context"
	"errors"
	"strings"

	"github.com/sixer-emu/sixer/console"
	"github.com/sixer-emu/sixer/internal/debug/inspect"
	"github.com/sixer-emu/sixer/internal/debug/replay"
	"github.com/sixer-emu/sixer/internal/machine/pace"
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

	piece // a frame, or a piece of a very long one
)

// dependsOnStack reports whether the unit's boundaries are found from the call stack at its start.
func (u Unit) dependsOnStack() bool { return InstructionOver <= u && u <= Out }

// A Move says how far to run, and which way.
type Move struct {
	Unit  Unit
	Count int // of units; 0 means 1
	Back  bool
	// Until, if set, is a breakpoint for this move alone.
	Until *Breakpoint
	// Unbroken makes the move pass the session's breakpoints. A move by Instruction always does.
	Unbroken bool
	// Stay makes a move backwards only find where it would stop, and leave the program where it is.
	Stay bool
}

// ToPixel returns the move to the next or the last time that the beam draws a pixel.
func ToPixel(x, line int, back bool) Move {
	until := &Breakpoint{Spec: Spec{Kind: AtBeam}}
	until.setBeam(console.Beam{Line: line, Clock: min(x+inspect.BlankClocks+1, inspect.LineClocks-1)})
	return Move{Unit: Run, Back: back, Until: until, Unbroken: true}
}

// ToLastWrite returns the move back to the instruction that last wrote to a range. If the history has none, the move
// ends with AtStart and goes nowhere.
func (s *Session) ToLastWrite(cells inspect.Range) Move {
	until := &Breakpoint{Spec: Spec{Kind: OnStore, Where: cells.Expression()}}
	until.setCells(cells)
	return Move{Unit: Run, Back: true, Until: until, Unbroken: true}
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
	At     replay.Time
	Hits   []Hit
	Err    error
	Stayed bool // the move only looked; see Move.Stay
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
	case Interrupted:
		return "Interrupted."
	case AtStart:
		return "This is the start of the history."
	case GaveUp:
		return "Nothing stopped the run, so it was ended; see --patience."
	default:
		return ""
	}
}

// Replaying reports whether the present moment has been passed before.
func (s *Session) Replaying() bool { return s.live.Now() < s.live.Past.End }

// Refuses returns the reason why a move cannot begin, or nil.
func (s *Session) Refuses(move Move) error {
	leavesCall := move.Unit == Out || move.Unit == StatementOut && s.Inspect().Line().Call == nil
	if leavesCall && !s.isInside && len(s.live.Calls) == 0 {
		return errors.New("the program is not in a call")
	}
	return nil
}

// Move runs the program until it has gone so far, hits a breakpoint or faults, or until ctx ends.
func (s *Session) Move(ctx context.Context, move Move) (Stop, error) {
	if err := s.begin(ctx, move); err != nil {
		return Stop{}, err
	}
	return s.complete(move), nil
}

// Start is Move on a goroutine of its own, and returns at once. A Stopped event tells of the end.
func (s *Session) Start(move Move) error {
	if err := s.begin(context.Background(), move); err != nil {
		return err
	}
	go s.Do(func() { s.complete(move) })
	return nil
}

func (s *Session) begin(ctx context.Context, move Move) error {
	s.Halt()
	if err := s.Refuses(move); err != nil {
		return err
	}
	if !move.Stay {
		s.markDeparture()
	}
	s.beginRun(ctx, move.Back)
	s.publish(Event{Kind: Started})
	return nil
}

// markDeparture notes the state that the next stop is compared with.
func (s *Session) markDeparture() {
	s.live.Env.Mark = s.live.Now()
	s.records.TakeBaseline(s.shown().Console)
	s.frame = 0
}

func (s *Session) complete(move Move) Stop {
	move.Count = max(move.Count, 1)
	rounds := 1
	if move.Unit.dependsOnStack() {
		rounds = move.Count
		move.Count = 1
	}
	stop := s.travel(move)
	for ; rounds > 1 && stop.Reason == Arrived && s.Refuses(move) == nil; rounds-- {
		s.letOthersIn(pace.Yield)
		if s.run.Err() != nil {
			stop.Reason = Interrupted
			break
		}
		stop = s.travel(move)
	}
	s.endRun()
	s.stopped(stop)
	return s.lastStop
}

func (s *Session) stopped(stop Stop) {
	if !stop.Stayed {
		stop.At = s.Now()
	}
	s.lastStop = stop
	s.publish(Event{Kind: Stopped})
}

// travel makes one move, in which entering and leaving a macro count as steps.
func (s *Session) travel(move Move) (stop Stop) {
	switch use := s.Inspect().Line().Call; {
	case (move.Unit == Statement || move.Unit == StatementOver) && !move.Back && s.passEmptyLine():
		return Stop{}
	case move.Unit == Statement && !move.Back && s.stepIntoSamePlace():
		return Stop{}
	case move.Unit == StatementOut && use != nil:
		move.Unit = StatementOver
		s.macroAhead = use
	case move.Unit == StatementOut:
		move.Unit = Out
	}
	from, start := s.Inspect().Line(), s.Now()
	if move.Back {
		stop = s.backwards(move)
	} else {
		stop = s.forwards(move)
	}
	if s.Now() != start {
		s.macroAhead = s.macroAheadAfter(from, move, stop)
	}
	if s.isInside && s.Now() != start {
		s.macroAhead = nil
		s.chooseView(move, stop)
	}
	return stop
}

// stepIntoSamePlace enters the macro or the inlined function that begins at the stop, and reports whether one does.
func (s *Session) stepIntoSamePlace() bool {
	if s.isInside {
		return s.showLineBelow(s.inside.Inside.View.Level)
	}
	return s.enterMacro()
}

// PlayFrame is for a player that keeps its own pace and sound, and wants breakpoints to stop it. It runs one frame, or
// a piece of a very long one, with some input, in place of whatever the history had after the present. The frame is
// nil unless the stop's reason is Arrived. Between calls the player may run or rewind the console and its history.
func (s *Session) PlayFrame(input console.Input) (*console.Frame, Stop) {
	s.Halt()
	if s.live.IsStale() {
		s.enterCall(0)
		s.live.Resync(s.spare)
	}
	s.takeInput(input)
	s.markDeparture()
	s.beginRun(context.Background(), false)
	stop := s.travel(Move{Unit: piece, Count: 1})
	s.endRun()
	if stop.Reason != Arrived {
		s.stopped(stop)
		return nil, s.lastStop
	}
	s.revision++
	return &s.live.LastFrame, stop
}
