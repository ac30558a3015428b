package replay

import "github.com/sixer-emu/sixer/internal/machine/where"

// A Call is a JSR or a BRK that has not returned.
type Call struct {
	From, To where.Place
	Cycle    int64 // at which it began
	stack    byte  // the stack pointer after it
}

// The opcodes that followStack looks for.
const (
	opLDXImmediate = 0xA2
	opTXS          = 0x9A
	opSHS          = 0x9B
	opLAS          = 0xBB
)

// followStack keeps the calls up to date after an instruction has moved the stack pointer.
//
// Kernels use that pointer as a spare register and to push to the TIA, so its value alone ends no call.
// A return does, and so do pulling the return address and resetting the stack.
func (m *Machine) followStack(change byte) {
	const top = 0xFF
	cpu, peek := m.CPU, m.Console.Peek
	opcode, delta := peek(cpu.At), int8(change)
	// An RTS may land on the byte after itself, and may have switched its own bank away. So an instruction that moves
	// the pointer by more than one byte is taken for a jump too, unless it is TXS.
	jumped := cpu.PC != cpu.At+1 || delta != 1 && delta != -1 && opcode != opTXS
	switch {
	case cpu.PC == cpu.At+3 && (opcode == opLAS || opcode == opSHS):
	case jumped && delta < 0:
		m.endCallsBelow(int(cpu.S) + 1)
		m.Calls = append(m.Calls, Call{m.Ran, m.placeAhead(), m.RanAt, cpu.S})
	case jumped:
		m.endCallsBelow(int(cpu.S))
	case opcode == opTXS:
		if cpu.S == top && peek(cpu.At-2) == opLDXImmediate && peek(cpu.At-1) == top {
			m.Calls = m.Calls[:0]
		}
	case delta == 1 && len(m.Calls) > 0 && cpu.S == m.Calls[len(m.Calls)-1].stack+2: // the return address was pulled
		m.Calls = m.Calls[:len(m.Calls)-1]
	}
}

// endCallsBelow ends the calls that left the stack pointer below a level.
func (m *Machine) endCallsBelow(level int) {
	for len(m.Calls) > 0 && int(m.Calls[len(m.Calls)-1].stack) < level {
		m.Calls = m.Calls[:len(m.Calls)-1]
	}
}
