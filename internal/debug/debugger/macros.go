package debugger

import (
	"github.com/sixer-emu/sixer/asm/source"
	"github.com/sixer-emu/sixer/internal/debug/inspect"
	"github.com/sixer-emu/sixer/internal/debug/replay"
	"github.com/sixer-emu/sixer/internal/machine/where"
)

func (s *Session) lineAt(offset int) inspect.Line {
	return inspect.LineAt(s.Program().Source(), offset)
}

// begins reports whether a place holds the first instruction of a use of a macro.
func (s *Session) begins(use *source.Call, place where.Place) bool {
	return !s.lineAt(place.Offset - 1).IsIn(use)
}

// macroAheadAfter returns the use of a macro that a move from a line has stopped in front of. It returns nil if the
// stop is to show the instruction's own line.
func (s *Session) macroAheadAfter(from inspect.Line, move Move, stop Stop) *source.Call {
	line := s.lineAt(s.live.Next.Offset)
	switch {
	case stop.Reason == Broke && stop.Hits[0].Breakpoint.Line.Line > 0:
		return line.UseAt(stop.Hits[0].Breakpoint.Line)
	case stop.Reason == Broke && move.Back,
		stop.Reason == Faulted,
		stop.Reason == Arrived && move.Unit <= InstructionOver:
		return nil // this very instruction is what matters
	}
	return line.FindUse(func(use *source.Call) bool { return !from.IsIn(use) && s.begins(use, s.live.Next) })
}

// enterMacro steps into the use that the stop is in front of, and reports whether there was one.
func (s *Session) enterMacro() bool {
	line := s.lineAt(s.live.Next.Offset)
	if !line.IsIn(s.macroAhead) {
		return false
	}
	s.macroAhead = line.FindUse(func(use *source.Call) bool { return use.Outer == s.macroAhead })
	return true
}

// startsStatement reports whether a place is the first of the instructions that one line made, as SLEEP 10 makes five.
func (s *Session) startsStatement(place where.Place) bool {
	span, ok := s.Program().Source().SpanAt(place.Offset)
	return !ok || span.Offset != place.Offset || s.lineAt(place.Offset-1) != s.lineAt(place.Offset)
}

// isPassingMacro reports whether a machine is part of the way through a macro that a step over has not entered.
// The step began at a line, with a depth of calls.
func (s *Session) isPassingMacro(m *replay.Machine, from inspect.Line, depth int) bool {
	use := s.lineAt(m.Next.Offset).FindUse(func(use *source.Call) bool { return !from.IsIn(use) })
	if use == nil {
		return false
	}
	cameFromInside := s.lineAt(m.Ran.Offset).IsIn(use)
	if s.begins(use, m.Next) {
		return cameFromInside // the macro loops to its start
	}
	if label, ok := s.Program().Source().LabelAt(m.Next.Offset); ok && !source.IsLocal(label.Name) {
		return false // the macro holds routines, and may never end
	}
	returned := m.CPU.S != m.Probe.LastStack && len(m.Calls) == depth
	return returned || cameFromInside
}
