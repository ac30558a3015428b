package main

import (
	"fmt"
	"strings"

	"github.com/sixer-emu/sixer/cpu6507"
)

// indexes names the register that each indexed mode adds.
var indexes = map[cpu6507.Mode]string{
	cpu6507.ZeroPageX: "X", cpu6507.AbsoluteX: "X", cpu6507.IndirectX: "X",
	cpu6507.ZeroPageY: "Y", cpu6507.AbsoluteY: "Y", cpu6507.IndirectY: "Y",
}

var modeNames = map[cpu6507.Mode]string{
	cpu6507.Immediate: " #", cpu6507.ZeroPage: " zp", cpu6507.ZeroPageX: " zp,x", cpu6507.ZeroPageY: " zp,y",
	cpu6507.IndirectX: " (zp,x)", cpu6507.IndirectY: " (zp),y", cpu6507.Absolute: " abs",
	cpu6507.AbsoluteX: " abs,x", cpu6507.AbsoluteY: " abs,y", cpu6507.Indirect: " (abs)",
}

func name(op cpu6507.Opcode) string { return op.Mnemonic + modeNames[op.Mode] }

func stepSource() string {
	var cases strings.Builder
	for opcode, op := range cpu6507.Opcodes {
		fmt.Fprintf(&cases, "case 0x%02X: // %s\n%s", opcode, name(op), qualify(lines(passOperand(op), stepCase(op))))
	}
	return `package cpu6507

// P returns the status register.
func (c *State) P() byte {
	return ` + qualify(packStatus) + `
}

// SetP sets the status register.
func (c *State) SetP(v byte) {
	` + qualify(unpackStatus) + `
}

// finish makes the rest of an instruction, once its opcode and the next byte have been read.
func (c *CPU) finish(opcode, next byte) {
	switch opcode {
` + cases.String() + "}\n}\n"
}

// passOperand moves past the byte after the opcode, if that is part of the instruction.
func passOperand(op cpu6507.Opcode) string {
	if op.Mode.Size() > 1 || op.Mnemonic == "BRK" {
		return "c.PC++"
	}
	return ""
}

// stepBase is the address to which a mode that can cross a page adds its index.
func stepBase(mode cpu6507.Mode) string {
	if mode == cpu6507.IndirectY {
		return "c.pointer(uint16(next))"
	}
	return "word(next, c.fetch())"
}

func stepAddress(mode cpu6507.Mode, class class) string {
	switch mode {
	case cpu6507.ZeroPage:
		return "uint16(next)"
	case cpu6507.ZeroPageX, cpu6507.ZeroPageY:
		return "c.zeroPageIndexed(next, " + indexes[mode] + ")"
	case cpu6507.IndirectX:
		return "c.pointer(c.zeroPageIndexed(next, X))"
	case cpu6507.Absolute:
		return "word(next, c.fetch())"
	case cpu6507.Indirect:
		return "c.pointer(word(next, c.fetch()))"
	default:
		if class == reads {
			return "c.indexToRead(" + stepBase(mode) + ", " + indexes[mode] + ")"
		}
		return "c.indexToWrite(" + stepBase(mode) + ", " + indexes[mode] + ")"
	}
}

func stepCase(opcode cpu6507.Opcode) string {
	op, mode := operations[opcode.Mnemonic], opcode.Mode
	addr, code := stepAddress(mode, op.class), lines(op.before, op.code)
	if op.decimal != "" {
		code = lines(op.before, "a, carryIn := A, carry", op.code,
			"if modes&Decimal != 0 {\nc."+op.decimal+"(a, v, carryIn)\n}")
	}
	switch op.class {
	case reads:
		read := "c.read(" + addr + ")"
		if mode == cpu6507.Implied || mode == cpu6507.Immediate {
			if read = "next"; code == "" {
				return ""
			}
		}
		if code == "" {
			return lines(read)
		}
		return lines("v := "+read, code)
	case writes:
		return lines("c.write(" + addr + ", " + op.code + ")")
	case writesHigh:
		return lines(op.before, "c.storeHigh("+stepBase(mode)+", "+indexes[mode]+", "+op.code+")")
	case modifies:
		if mode == cpu6507.Accumulator {
			return lines("v := A", code, "A = v")
		}
		return lines("addr := "+addr, "v := c.readToModify(addr)", code, "c.write(addr, v)")
	case registers:
		return lines(code)
	case branches:
		return lines("c.branch(next, " + op.code + ")")
	case pushes:
		return lines("c.push(" + op.code + ")")
	case pulls:
		return lines("c.read(c.stackTop())", "v := c.pull()", code)
	default:
		if code == "" {
			return lines("c.PC = " + addr)
		}
		return code
	}
}
