package inspect

import (
	"fmt"
	"slices"
	"strings"

	"github.com/sixer-emu/sixer/asm/source"
	"github.com/sixer-emu/sixer/internal/debug/replay"
	"github.com/sixer-emu/sixer/internal/machine/armsource"
	"github.com/sixer-emu/sixer/internal/machine/disasm"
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

// LineAt returns the line that made a byte of the image.
func LineAt(symbols *source.Map, offset int) Line {
	span, _ := symbols.SpanAt(offset)
	return Line{span.Position, span.Call}
}

// Uses gives the uses of macros that hold the line, as text to follow it.
func (l Line) Uses() (text string) {
	for call := l.Call; call != nil; call = call.Outer {
		text += fmt.Sprintf(", macro %s used at %s", call.Macro, call.Position)
	}
	return text
}

func (l Line) String() string { return l.Position.String() + l.Uses() }

// FindUse returns the outermost of the macro uses that hold the line and pass a test, or nil.
func (l Line) FindUse(test func(*source.Call) bool) (found *source.Call) {
	for call := l.Call; call != nil; call = call.Outer {
		if test(call) {
			found = call
		}
	}
	return found
}

// IsIn reports whether a use of a macro holds the line.
func (l Line) IsIn(use *source.Call) bool {
	return l.FindUse(func(call *source.Call) bool { return call == use }) != nil
}

// UseAt returns the use of a macro that holds the line and is written at a position, or nil.
func (l Line) UseAt(position source.Position) *source.Call {
	return l.FindUse(func(use *source.Call) bool { return use.Position == position })
}

// Line returns the line of the stop.
func (in *Inspector) Line() Line {
	if stop := in.live.Inside; stop != nil {
		return Line{Position: stop.View.Position}
	}
	return in.lineOf6507()
}

func (in *Inspector) lineOf6507() Line {
	line := LineAt(in.Source(), in.live.Next.Offset)
	if line.IsIn(in.macroAhead) {
		return Line{in.macroAhead.Position, in.macroAhead.Outer}
	}
	return line
}

// StatementAt returns the source line of a place without its comment and its layout, or "".
func StatementAt(symbols *source.Map, place where.Place) string {
	code, _, _ := strings.Cut(symbols.Text(place.Line(symbols)), ";")
	return strings.Join(strings.Fields(code), " ")
}

// A StackFrame is one level of the call stack.
type StackFrame struct {
	Routine string      // that was called or, in the outermost frame, the last label
	Place   where.Place // the next instruction, or in an outer frame the call
	Line    Line
	// ARM is set for a C function. Place is then that of the 6507's instruction that made the ARM call.
	ARM *armsource.Frame
}

// Stack returns the call stack, the innermost frame first. Inside an ARM call, the C functions come before the 6507's
// routines.
func (in *Inspector) Stack() (frames []StackFrame) {
	if stop := in.live.Inside; stop != nil {
		for _, c := range stop.Frames() {
			frame := StackFrame{Routine: fmt.Sprintf("$%08X", c.PC), Place: in.live.Next, ARM: c}
			frame.Line.Position = c.Line
			if c.Function != nil {
				frame.Routine = c.Function.Name
			}
			frames = append(frames, frame)
		}
	}
	frame := StackFrame{Place: in.live.Next, Line: in.lineOf6507()}
	for _, call := range slices.Backward(in.live.Calls) {
		frame.Routine = in.routineName(call.To, &call)
		frames = append(frames, frame)
		frame = StackFrame{Place: call.From, Line: LineAt(in.Source(), call.From.Offset)}
	}
	frame.Routine = in.routineName(frame.Place, nil)
	return append(frames, frame)
}

// routineName names the code at a place by its label or, without symbols, by the call that it runs in.
func (in *Inspector) routineName(place where.Place, call *replay.Call) string {
	if label, ok := in.Source().RoutineAt(place.Offset); ok && place.Offset >= 0 {
		return label.Name
	}
	switch {
	case call == nil:
		return "(main)"
	case call.To.Bank > 0:
		return fmt.Sprintf("%s (bank %d)", disasm.MadeUpLabel(call.To.Addr), call.To.Bank)
	}
	return disasm.MadeUpLabel(call.To.Addr)
}
