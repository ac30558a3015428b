package asm

import "github.com/sixer-emu/sixer/cpu6507"

// Most operands are one name or one byte, perhaps with # or an index. They need none of the compiler's work on
// operators, and make a statement simple or constant from the start. A test holds this shortcut to the compiler.

// bindLone compiles a statement's operand if it is of that kind, and reports whether it was.
func (a *assembler) bindLone(s *statement) bool {
	if s.extension != extNone || s.args.empty() {
		return false
	}
	text, form := cutMarks(s.operand())
	if n, isByte := loneByte(text); isByte {
		return s.makeConstant(form, n)
	}
	if s.op.opcodes == nil || text == "" || isDigit(text[0]) || nameLength(text) < len(text) {
		return false
	}
	mode, ok := s.op.opcodes.modeFor(form)
	if !ok {
		return false
	}
	column := s.args.from
	if form == formImmediate {
		column++
	}
	s.code = a.newExpression(1)
	a.termsOf(s.code)[0] = term{kind: termSymbol, n: a.intern(text).id, column: column}
	s.form = form
	s.mode = mode
	return true
}

// cutMarks returns an operand without its # or its index, and the form that this gives it.
func cutMarks(operand string) (string, form) {
	end := len(operand) - 2
	switch {
	case operand[0] == '#':
		return operand[1:], formImmediate
	case end < 0 || operand[end] != ',':
	case lower(operand[end+1]) == 'x':
		return operand[:end], formX
	case lower(operand[end+1]) == 'y':
		return operand[:end], formY
	}
	return operand, formPlain
}

// loneByte returns the byte that a text is in decimal, hexadecimal or binary.
func loneByte(text string) (value byte, ok bool) {
	var base int64
	switch {
	case text == "":
		return 0, false
	case text[0] == '$':
		text, base = text[1:], 16
	case text[0] == '%':
		text, base = text[1:], 2
	case isDigit(text[0]) && (text[0] != '0' || len(text) == 1):
		base = 10
	default:
		return 0, false
	}
	n, length := leadingDigits(text, base)
	return byte(n), length == len(text) && uint64(n) <= 0xFF
}

// makeConstant gives BYTE, or an instruction with an immediate operand, its bytes. It reports false for any other.
func (s *statement) makeConstant(f form, n byte) bool {
	switch {
	case s.op.opcodes != nil && f == formImmediate && s.op.opcodes.has(cpu6507.Immediate):
		s.bytes[0], s.bytes[1] = s.op.opcodes[cpu6507.Immediate].code, n
		s.size = 2
	case f == formPlain && s.op.name == "byte":
		s.bytes[0] = n
		s.size = 1
	}
	return s.size != 0
}
