package disasm

import "github.com/sixer-emu/sixer/cpu6507"

// IsDummy reports whether an instruction makes one of its bus cycles, counted from 0, only because the processor must
// use the bus in every cycle. How many cycles it took tells whether an index crossed a page.
func IsDummy(opcode byte, index, cycles int) bool {
	op := cpu6507.Opcodes[opcode]
	switch op.Mnemonic {
	case "JSR":
		return index == 2
	case "RTS":
		return index == 1 || index == 2 || index == 5
	case "RTI", "PLA", "PLP":
		return index == 1 || index == 2
	}
	if modifies(op) && index == cycles-2 { // the old value is written back
		return true
	}
	switch op.Mode {
	case cpu6507.Implied, cpu6507.Accumulator:
		return index == 1
	case cpu6507.Relative:
		return index >= 2
	case cpu6507.ZeroPageX, cpu6507.ZeroPageY, cpu6507.IndirectX:
		return index == 2
	case cpu6507.AbsoluteX, cpu6507.AbsoluteY:
		return index == 3 && cycles > 4
	case cpu6507.IndirectY:
		return index == 4 && cycles > 5
	default:
		return false
	}
}
