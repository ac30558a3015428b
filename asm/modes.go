package asm

import (
	"strings"

	"github.com/sixer-emu/sixer/cpu6507"
)

// opcodes are those of one mnemonic, by addressing mode.
type opcodes [cpu6507.Indirect + 1]opcodeSlot

type opcodeSlot struct {
	code   byte
	exists bool
}

func (o *opcodes) has(mode cpu6507.Mode) bool { return o[mode].exists }

// addInstructions takes the documented opcode where there is a choice, and otherwise the lowest.
func addInstructions(operations map[string]*operation) {
	for code, opcode := range &cpu6507.Opcodes {
		if opcode.Mnemonic == "JAM" {
			continue // DASM lacks it, so sources have macros of that name
		}
		name := strings.ToLower(opcode.Mnemonic)
		op := operations[name]
		if op == nil {
			op = &operation{name: name, run: (*assembler).assembleInstruction, builtIn: true, opcodes: new(opcodes)}
			operations[name] = op
		}
		mode := opcode.Mode
		if mode == cpu6507.Accumulator {
			mode = cpu6507.Implied
		}
		if slot := &op.opcodes[mode]; !slot.exists || !opcode.Undocumented {
			*slot = opcodeSlot{code: byte(code), exists: true}
		}
	}
}

// widen returns the mode with a 16-bit address that corresponds to a zero-page one, and any other mode as it is.
func widen(mode cpu6507.Mode) cpu6507.Mode {
	switch mode {
	case cpu6507.ZeroPage:
		return cpu6507.Absolute
	case cpu6507.ZeroPageX:
		return cpu6507.AbsoluteX
	case cpu6507.ZeroPageY:
		return cpu6507.AbsoluteY
	default:
		return mode
	}
}

var shortestModes = [...]cpu6507.Mode{
	formNone: cpu6507.Implied, formPlain: cpu6507.ZeroPage, formImmediate: cpu6507.Immediate,
	formX: cpu6507.ZeroPageX, formY: cpu6507.ZeroPageY,
	formIndirect: cpu6507.Indirect, formIndirectX: cpu6507.IndirectX, formIndirectY: cpu6507.IndirectY,
}

// modeFor returns the shortest mode in which an instruction takes an operand of some form.
func (o *opcodes) modeFor(f form) (cpu6507.Mode, bool) {
	if f == formImpossible {
		return 0, false
	}
	mode := shortestModes[f]
	if !o.has(mode) {
		mode = widen(mode)
	}
	if mode == cpu6507.Absolute && !o.has(mode) {
		mode = cpu6507.Relative
	}
	return mode, o.has(mode)
}

// forcedMode returns the mode that an extension asks for.
func forcedMode(ext extension, f form) (cpu6507.Mode, bool) {
	switch {
	case f == formIndirectX || f == formIndirectY:
		return 0, false
	case (f == formX || f == formY) && (ext == extByte || ext == extWord):
		ext += extension(f-formX) + 1 // the indexed extensions follow the plain one
	case f == formX && ext != extByteX && ext != extWordX, f == formY && ext != extByteY && ext != extWordY:
		return 0, false
	}
	switch ext {
	case extByte, extByteX, extByteY:
		return cpu6507.ZeroPage + cpu6507.Mode(ext-extByte), true
	case extWord, extWordX, extWordY:
		return cpu6507.Absolute + cpu6507.Mode(ext-extWord), true
	case extImplied:
		return cpu6507.Implied, true
	case extIndirect:
		return cpu6507.Indirect, true
	case extRelative:
		return cpu6507.Relative, true
	default:
		return 0, false
	}
}
