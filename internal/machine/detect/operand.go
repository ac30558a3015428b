package detect

import (
	"slices"

	"github.com/sixer-emu/sixer/console"
	"github.com/sixer-emu/sixer/cpu6507"
	"github.com/sixer-emu/sixer/tia"
)

// The processor reads some address in every cycle that writes none, so many reads of a controller's pin are dummy
// ones, whose value goes nowhere. This file tells those from the reads that a program means.

// usesValue marks the opcodes that read their operand for its value.
var usesValue = func() (uses [256]bool) {
	loads := []string{"LDA", "LDX", "LDY", "LAX", "BIT", "AND", "ORA", "EOR", "ADC", "SBC", "CMP", "CPX", "CPY"}
	shifts := []string{"ASL", "ROL", "LSR", "ROR"} // which put a pin in the carry, and also strobe a register
	for opcode, op := range cpu6507.Opcodes {
		uses[opcode] = slices.Contains(loads, op.Mnemonic) || slices.Contains(shifts, op.Mnemonic)
	}
	return uses
}()

// readsOperand reports whether the present instruction reads a canonical address for its value.
func readsOperand(c *console.Console, addr uint16) bool {
	const pla = 0x68
	cpu := c.CPU()
	opcode := c.Peek(cpu.At)
	if opcode == pla {
		// Kernels that draw with the stack pull from any register by the way, but some also time a paddle so.
		return addr >= tia.INPT0 && addr <= tia.INPT3
	}
	if !usesValue[opcode] {
		return false
	}
	low := c.Peek(cpu.At + 1)
	var operand uint16
	switch cpu6507.Opcodes[opcode].Mode {
	case cpu6507.ZeroPage:
		return true // it makes no dummy read
	case cpu6507.Absolute:
		operand = wordAt(c, cpu.At+1)
	case cpu6507.ZeroPageX:
		operand = uint16(low + cpu.X)
	case cpu6507.ZeroPageY:
		operand = uint16(low + cpu.Y)
	case cpu6507.AbsoluteX:
		operand = wordAt(c, cpu.At+1) + uint16(cpu.X)
	case cpu6507.AbsoluteY:
		operand = wordAt(c, cpu.At+1) + uint16(cpu.Y)
	case cpu6507.IndirectX:
		operand = wordAt(c, uint16(low+cpu.X))
	case cpu6507.IndirectY:
		operand = wordAt(c, uint16(low)) + uint16(cpu.Y)
	default:
		return false
	}
	// The hot spots of several boards lie among the far mirrors of the pins, where no program looks for a controller.
	const farMirrors = 0x0C00
	return operand&farMirrors == 0 && console.Canonical(operand, false) == addr
}

func wordAt(c *console.Console, addr uint16) uint16 {
	return uint16(c.Peek(addr)) | uint16(c.Peek(addr+1))<<8
}

// testsBit7 reports whether the present instruction, or one just after it, looks at the top bit of what was read, which
// is the only one that a pin drives. A program that has "ldy 8" for "ldy #8" does not.
func testsBit7(c *console.Console) bool {
	const lookAhead = 6
	pc := c.CPU().At
	for i := range lookAhead {
		op := cpu6507.Opcodes[c.Peek(pc)]
		switch op.Mnemonic {
		case "BIT", "BPL", "BMI":
			return true
		case "ASL", "ROL":
			return i == 0 || op.Mode == cpu6507.Accumulator
		case "AND", "CMP":
			if op.Mode == cpu6507.Immediate && c.Peek(pc+1) == 0x80 {
				return true
			}
		case "STA", "STX", "STY", "ORA", "EOR", "TAX", "TAY", "NOP": // these keep the bit in the N flag
		default:
			if i > 0 {
				return false
			}
		}
		pc += uint16(op.Mode.Size())
	}
	return false
}
