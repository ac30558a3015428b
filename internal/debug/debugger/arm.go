package debugger

import (
	"bytes"
	"errors"
	"math"
	"slices"

	"github.com/sixer-emu/sixer/arm"
	"github.com/sixer-emu/sixer/internal/debug/replay"
	"github.com/sixer-emu/sixer/internal/machine/armsource"
	"github.com/sixer-emu/sixer/internal/machine/expr"
)

// While a stop is inside an ARM call, the live machine stands just before the 6507's instruction that makes the call,
// and a machine of its own shows the inside. So the console that a player shares is always one that can run.

// shown returns the machine that front ends see.
func (s *Session) shown() *replay.Machine {
	if s.isInside {
		return s.inside
	}
	return s.live
}

// enterCall shows a step of the ARM call that the live machine is about to make. Step 0 shows the live machine itself.
func (s *Session) enterCall(step int) {
	s.isInside = false
	if step > 0 && s.inside != nil {
		s.inside.CopyFrom(s.live)
		s.isInside = s.inside.Enter(step)
	}
}

// enterCallAgain shows the same step and line after the live machine or the history has changed.
func (s *Session) enterCallAgain() {
	if stop := s.shown().Inside; stop != nil {
		s.enterCall(stop.Step)
		s.inside.Show(stop.View)
	}
}

// showFault goes back to the instruction at fault, if a call that began at a cycle has ended in an ARM fault.
func (s *Session) showFault(cycle int64) {
	if _, isARMs := errors.AsType[*arm.Fault](s.live.Console.Err()); isARMs && s.live.HasARMSource() {
		s.jumpTo(replay.Time{Cycle: cycle, ARMStep: math.MaxInt})
	}
}

// SelectFrame chooses the frame of the call stack whose C locals Inspect and Assign know, until the next move.
func (s *Session) SelectFrame(index int) {
	if s.frame != index {
		s.frame = index
		s.revision++
	}
}

// SelectedFrame returns the index of that frame.
func (s *Session) SelectedFrame() int { return s.frame }

// editInside makes a change during an ARM call.
func (s *Session) editInside(change func(*expr.Env) error) error {
	trial, stop := s.spare, s.inside.Inside
	trial.CopyFrom(s.live)
	trial.Enter(stop.Step)
	trial.Show(stop.View)
	if frames := trial.Inside.Frames(); s.frame < len(frames) {
		trial.Env.ARM = frames[s.frame]
	}
	if err := change(&trial.Env); err != nil {
		return err
	}
	if !sameButForCartRAM(trial, s.inside) {
		return errors.New("during an ARM call only the ARM's registers and RAM can be changed; leave the call first")
	}
	s.live.Branch()
	s.live.Past.NoteARMEdit(s.inside, trial)
	s.enterCallAgain()
	return nil
}

func sameButForCartRAM(a, b *replay.Machine) bool {
	ram := a.Console.Cart().RAM()
	own := slices.Clone(ram)
	copy(ram, b.Console.Cart().RAM())
	stateA, errA := a.Console.SaveState()
	stateB, errB := b.Console.SaveState()
	copy(ram, own)
	return errA == nil && errB == nil && bytes.Equal(stateA, stateB)
}

// thumbGoal is goal for the ARM's instructions. It returns nil if the move can end at none of them.
func (s *Session) thumbGoal(m *replay.Machine, unit Unit) func() bool {
	switch {
	case !m.HasARMSource():
		return nil
	case unit == Instruction:
		return func() bool { return true }
	case unit == Statement:
		return func() bool { return slices.ContainsFunc(m.Thumb.Entered, s.isSteppable) }
	case !s.isInside || !unit.dependsOnStack():
		return nil
	}
	from := s.departure()
	if unit == StatementOver && from.Map.NeverReturns() && len(from.Map.Files()) == 0 { // no line would ever end it
		unit = InstructionOver
	}
	switch unit {
	case InstructionOver:
		return func() bool { return from.holds(m) }
	case StatementOver:
		return func() bool { return from.holds(m) && s.startsLineOf(m, from.functions[m.Thumb.Depth()]) }
	default:
		callers := from.functions[from.Depth()]
		callers = callers[:max(len(callers)-1, 0)] // those that the present function is inlined in
		return func() bool { return from.holds(m) && (m.Thumb.Depth() < from.Depth() || s.startsLineOf(m, callers)) }
	}
}

func (s *Session) isSteppable(start armsource.LineStart) bool {
	return start.Level >= 0 && s.live.Past.HasText(start.Position)
}

// A departure is the call stack from which a step over or out began.
type departure struct {
	*armsource.Tracker
	cycle int64
	// functions has, by depth, the function that was running there and then those that were inlined at that point.
	functions [][]*armsource.Block
}

func (s *Session) departure() departure {
	stop := s.inside.Inside
	from := departure{stop.Tracker, s.live.Now(), make([][]*armsource.Block, stop.Depth()+1)}
	for depth := 1; depth <= stop.Depth(); depth++ {
		from.functions[depth] = stop.FunctionsAt(depth)
	}
	innermost := &from.functions[stop.Depth()]
	*innermost = (*innermost)[:min(stop.View.Level+1, len(*innermost))]
	return from
}

// holds reports whether a machine's ARM is in one of the departure's calls, and in no other below that.
func (d departure) holds(m *replay.Machine) bool {
	depth := m.Thumb.Depth()
	sameRun := m.ThumbTime().Cycle == d.cycle || d.Map.NeverReturns()
	return sameRun && depth <= d.Depth() && m.Thumb.SharesCall(d.Tracker, depth)
}

// startsLineOf reports whether a machine's ARM is entering a line of one of some functions, each of which is inlined
// in the one before.
func (s *Session) startsLineOf(m *replay.Machine, functions []*armsource.Block) bool {
	if len(m.Thumb.Entered) == 0 {
		return false
	}
	here := m.Thumb.FunctionsAt(m.Thumb.Depth())
	return slices.ContainsFunc(m.Thumb.Entered, func(start armsource.LineStart) bool {
		count := start.Level + 1
		return s.isSteppable(start) && count <= min(len(here), len(functions)) &&
			slices.Equal(here[:count], functions[:count])
	})
}

// chooseView picks the line that a stop inside a call shows.
func (s *Session) chooseView(move Move, stop Stop) {
	inside := s.inside.Inside
	switch {
	case stop.Reason == Broke && stop.Hits[0].Breakpoint.Kind == AtCode:
		s.inside.Show(stop.Hits[0].Breakpoint.ViewAt(inside.Map, inside.PC))
	case stop.Reason == Arrived && move.Unit >= Statement && move.Unit <= Out && (move.Unit != Out || !move.Back):
		s.showLineBelow(-1)
	}
}

// passEmptyLine steps from a line of C that has no code of its own here, on which a breakpoint has stopped, to the line
// that begins at the same instruction. It reports whether the stop was on such a line.
func (s *Session) passEmptyLine() bool {
	stop := s.shown().Inside
	if stop == nil || !slices.Contains(stop.Entered, stop.View) {
		return false
	}
	for _, start := range slices.Backward(stop.Entered) {
		if start.Level == stop.View.Level && s.isSteppable(start) {
			isOther := start != stop.View
			s.inside.Show(start)
			return isOther
		}
	}
	return false
}

// showLineBelow shows the outermost of the lines that begin at the stop and are inlined deeper than a level. It reports
// whether there is one. Of several lines of one function, all but the last have no code, and are passed.
func (s *Session) showLineBelow(level int) (found bool) {
	var view armsource.LineStart
	for _, start := range s.inside.Inside.Entered {
		if s.isSteppable(start) && start.Level > level && (!found || start.Level <= view.Level) {
			view = start
			found = true
		}
	}
	if found {
		s.inside.Show(view)
	}
	return found
}
