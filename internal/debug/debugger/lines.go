package debugger

import (
	"fmt"

	"github.com/sixer-emu/sixer/asm/source"
	"github.com/sixer-emu/sixer/internal/machine/where"
)

// A Line is a source line, with the use of the macro whose body holds it. It is zero where there is no source.
//
// A macro is stepped like a call, though nothing runs to enter it. So the first instruction of a use has two lines:
// the one that uses the macro, and the first of the body. Which of them a stop shows depends on how it was reached.
type Line struct {
	source.Position
	Call *source.Call
}

// Uses gives the uses of macros that hold the line, as text to follow it.
func (l Line) Uses() (text string) {
	for call := l.Call; call != nil; call = call.Outer {
		text += fmt.Sprintf(", macro %s used at %s", call.Macro, call.Position)
	}
	return text
}

func (l Line) String() string { return l.Position.String() + l.Uses() }

func (l Line) isIn(use *source.Call) bool {
	return l.find(func(call *source.Call) bool { return call == use }) != nil
}

// find returns the outermost of the uses that hold the line to pass a test, or nil.
func (l Line) find(test func(*source.Call) bool) (found *source.Call) {
	for call := l.Call; call != nil; call = call.Outer {
		if test(call) {
			found = call
		}
	}
	return found
}

func (l Line) useAt(position source.Position) *source.Call {
	return l.find(func(use *source.Call) bool { return use.Position == position })
}

// lineAt returns the line that made a byte of the image.
func (s *Session) lineAt(offset int) Line {
	span, _ := s.Source().SpanAt(offset)
	return Line{span.Position, span.Call}
}

// Line returns the line of the present stop.
func (s *Session) Line() Line {
	line := s.lineAt(s.live.next.Offset)
	if line.isIn(s.ahead) {
		return Line{s.ahead.Position, s.ahead.Outer}
	}
	return line
}

func (s *Session) begins(use *source.Call, place where.Place) bool {
	return !s.lineAt(place.Offset - 1).isIn(use)
}

// useAhead returns the use of a macro that a stop is in front of, or nil if it shows the instruction's own line.
func (s *Session) useAhead(from Line, move Move, stop Stop) *source.Call {
	line := s.lineAt(s.live.next.Offset)
	switch {
	case stop.Reason == Broke && stop.Hits[0].Breakpoint.Line.Line > 0:
		return line.useAt(stop.Hits[0].Breakpoint.Line)
	case stop.Reason == Broke && move.Back, stop.Reason == Faulted, stop.Reason == Arrived && move.Unit <= InstructionOver:
		return nil // this very instruction is what matters
	}
	return line.find(func(use *source.Call) bool { return !from.isIn(use) && s.begins(use, s.live.next) })
}

// enterMacro steps into the use that the stop is in front of, and reports whether there was one.
func (s *Session) enterMacro() bool {
	line := s.lineAt(s.live.next.Offset)
	if !line.isIn(s.ahead) {
		return false
	}
	s.ahead = line.find(func(use *source.Call) bool { return use.Outer == s.ahead })
	return true
}

// startsStatement reports whether a place is the first of the instructions that one line made, as SLEEP 10 makes five.
func (s *Session) startsStatement(place where.Place) bool {
	span, ok := s.Source().SpanAt(place.Offset)
	return !ok || span.Offset != place.Offset || s.lineAt(place.Offset-1) != s.lineAt(place.Offset)
}

// passesMacro reports whether m is part of the way through a macro that a step over has not entered.
// The step began at a line, with a depth of calls.
func (s *Session) passesMacro(m *machine, from Line, depth int) bool {
	use := s.lineAt(m.next.Offset).find(func(use *source.Call) bool { return !from.isIn(use) })
	if use == nil {
		return false
	}
	if s.begins(use, m.next) {
		return s.lineAt(m.ran.Offset).isIn(use) // which loops to its start
	}
	if label, ok := s.Source().LabelAt(m.next.Offset); ok && !source.IsLocal(label.Name) { // it holds routines, and may never end
		return false
	}
	returned := m.cpu.S != m.probe.LastStack && len(m.calls) == depth
	return returned || s.lineAt(m.ran.Offset).isIn(use)
}
