package debugger

import (
	"fmt"
	"slices"

	"github.com/sixer-emu/sixer/internal/debug/disasm"
	"github.com/sixer-emu/sixer/internal/machine/where"
)

// A Call is a JSR or a BRK that has not returned.
type Call struct {
	From, To where.Place
	cycle    int64 // at which it began
	stack    byte  // the stack pointer after it
}

// followStack keeps the calls up to date after an instruction has moved the stack pointer.
//
// Kernels use that pointer as a spare register and to push to the TIA, so its value alone ends no call.
// A return does, and so do pulling the return address and resetting the stack.
func (m *machine) followStack(change byte) {
	const opLDXImmediate, opTXS, top = 0xA2, 0x9A, 0xFF
	cpu, peek := m.cpu, m.console.Peek
	// An RTS may land on the byte after itself, and may have switched its own bank away.
	jumped := cpu.PC != cpu.At+1 || change != 1 && change != 0xFF && peek(cpu.At) != opTXS
	switch delta := int8(change); {
	case cpu.PC == cpu.At+3 && peek(cpu.At)|0x20 == 0xBB: // LAS and SHS
	case jumped && delta < 0:
		m.dropCalls(int(cpu.S) + 1)
		m.calls = append(m.calls, Call{m.ran, m.placeAhead(), m.ranAt, cpu.S})
	case jumped:
		m.dropCalls(int(cpu.S))
	case peek(cpu.At) == opTXS:
		if cpu.S == top && peek(cpu.At-2) == opLDXImmediate && peek(cpu.At-1) == top {
			m.calls = m.calls[:0]
		}
	case delta == 1 && len(m.calls) > 0 && cpu.S == m.calls[len(m.calls)-1].stack+2:
		m.calls = m.calls[:len(m.calls)-1]
	}
}

// dropCalls ends the calls that left the stack pointer below a level.
func (m *machine) dropCalls(level int) {
	for len(m.calls) > 0 && int(m.calls[len(m.calls)-1].stack) < level {
		m.calls = m.calls[:len(m.calls)-1]
	}
}

// A StackFrame is one level of the call stack.
type StackFrame struct {
	Routine string      // that was called or, in the outermost frame, the last label
	Place   where.Place // the next instruction, or in an outer frame the call
	Line    Line
}

// Stack returns the call stack, the innermost frame first.
func (s *Session) Stack() (frames []StackFrame) {
	place, line := s.live.next, s.Line()
	for _, call := range slices.Backward(s.live.calls) {
		frames = append(frames, StackFrame{s.routine(call.To, &call), place, line})
		place, line = call.From, s.lineAt(call.From.Offset)
	}
	return append(frames, StackFrame{s.routine(place, nil), place, line})
}

// routine names the code at a place by its label or, without symbols, by the call that it runs in.
func (s *Session) routine(place where.Place, in *Call) string {
	if label, ok := s.Source().RoutineAt(place.Offset); ok && place.Offset >= 0 {
		return label.Name
	}
	switch {
	case in == nil:
		return "(main)"
	case in.To.Bank > 0:
		return fmt.Sprintf("%s (bank %d)", disasm.MadeUpLabel(in.To.Addr), in.To.Bank)
	}
	return disasm.MadeUpLabel(in.To.Addr)
}
