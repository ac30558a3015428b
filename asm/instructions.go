package asm

import (
	"fmt"
	"strings"

	"github.com/sixer-emu/sixer/asm/source"
	"github.com/sixer-emu/sixer/cpu6507"
	"github.com/sixer-emu/sixer/internal/text/english"
)

func (a *assembler) assembleInstruction(s *statement) {
	if !a.hasProcessor {
		a.assumeProcessor(s)
	}
	a.defineLabel(s)
	values := a.operands(s)
	for _, v := range values {
		a.need(v)
	}
	v, terms := values[0], a.termsOf(s.code)
	if v.missing == a.broken && terms[0].kind == termFault {
		return
	}
	mode, ok := a.chooseMode(s)
	if !ok {
		a.needsPass = true // as in DASM, since a conditional may yet take the line away
		return
	}
	if len(values) > 1 && values[1].known() {
		a.warn(a.itemColumn(s, 1), "%s takes one operand, and this one is ignored", s.op.name)
	}
	first := terms[0]
	if s.form == formPlain && first.kind == termNumber && len(terms) == 1 && lacksHash(s, v.n) {
		a.warnWithFix(Fix{s.operand(), "#" + s.operand()}, s.args.start(),
			"%s %s reads address %s; for the number itself, write %[1]s #%[2]s",
			s.op.name, s.operand(), english.Hex(v.n))
	}

	mode, n := a.encode(s, mode, v)
	if first.kind == termSymbol {
		noteUse(a.symbols[first.n], mode)
	}
	bytes := [3]byte{s.op.opcodes[mode].code, byte(n), byte(n >> 8)}
	a.emit(bytes[:mode.Size()], source.Code)
	if first.kind != termSymbol && mode != cpu6507.Relative {
		a.keepIfConstant(s, bytes[:mode.Size()])
	}
}

// encode returns an instruction's mode and the number after its opcode, given the shortest mode that its form allows.
func (a *assembler) encode(s *statement, shortest cpu6507.Mode, v value) (cpu6507.Mode, int64) {
	if shortest == cpu6507.Relative {
		return shortest, a.branchDistance(s, v)
	}
	return a.fitMode(s, shortest, v), v.n
}

// noteUse is given the symbol with which an instruction's operand begins.
func noteUse(sym *symbol, mode cpu6507.Mode) {
	if mode > cpu6507.Immediate && mode != cpu6507.Relative && sym.class == classGlobal {
		sym.addressed = true
	}
}

// fitMode returns the mode that an operand's value needs, given the shortest that its form allows.
func (a *assembler) fitMode(s *statement, mode cpu6507.Mode, v value) cpu6507.Mode {
	if v.known() && fitsByte(v.n) {
		return mode
	}
	wide := widen(mode)
	canWiden := s.op.opcodes.has(wide)
	isOrdinaryAddress := canWiden && wide != mode && s.extension == extNone && uint64(v.n) <= 0xFFFF
	if v.known() && !isOrdinaryAddress {
		a.checkRange(s, mode, v.n)
	}
	// An unknown address is taken to be a long one until a later pass knows better.
	if canWiden && (!v.known() || v.n > 0xFF) {
		return wide
	}
	return mode
}

// assumeProcessor lets a source do without its PROCESSOR line.
func (a *assembler) assumeProcessor(s *statement) {
	if !a.littleEndian {
		a.littleEndian = true
		a.needsPass = true // the words so far were put out high byte first
	}
	if !a.toldOfProcessor {
		a.toldOfProcessor = true
		a.warn(s.word.start(), `DASM needs "processor 6502" before the first instruction`)
	}
}

func (a *assembler) chooseMode(s *statement) (cpu6507.Mode, bool) {
	mode, ok := s.op.opcodes.modeFor(s.form)
	if !ok {
		a.reportForm(s)
		return 0, false
	}
	if s.extension == extNone {
		return mode, true
	}
	mode, ok = forcedMode(s.extension, s.form)
	if !ok || !s.op.opcodes.has(mode) {
		a.fail(s.word.start(), "%s asks for an addressing mode that %s does not have with this operand",
			s.wordText(), s.op.name)
		return 0, false
	}
	return mode, true
}

func (a *assembler) reportForm(s *statement) {
	var forms []string
	for f, example := range [...]string{
		formNone: "no operand", formPlain: "address", formImmediate: "#number", formX: "address,x", formY: "address,y",
		formIndirect: "(address)", formIndirectX: "(pointer,x)", formIndirectY: "(pointer),y",
	} {
		if _, ok := s.op.opcodes.modeFor(form(f)); ok {
			forms = append(forms, example)
		}
	}
	takes := strings.Join(forms, "  ")
	switch {
	case s.args.empty():
		a.failAs(Malformed, s.word.start(), "%s needs an operand: %s", s.op.name, takes)
	case takes == "no operand":
		a.failAs(Malformed, s.args.start(), "%s takes no operand", s.op.name)
	case s.form == formIndirect:
		a.failAs(Malformed, s.args.start(), "%s has no (address) mode; to group an expression, use [ and ]",
			s.op.name)
	default:
		a.failAs(Malformed, s.args.start(), "%s has no such addressing mode; it takes: %s", s.op.name, takes)
	}
}

// fitsByte reports whether a number fits in a byte, signed or not.
func fitsByte(n int64) bool { return -0x80 <= n && n <= 0xFF }

// checkRange judges an operand that does not fit in a byte.
func (a *assembler) checkRange(s *statement, mode cpu6507.Mode, n int64) {
	column := s.args.start()
	isLong := mode.Size() == 3
	isIndirect := mode == cpu6507.IndirectX || mode == cpu6507.IndirectY
	canWiden := s.extension == extNone && widen(mode) != mode && s.op.opcodes.has(widen(mode))
	switch {
	case n < 0 && n >= -0xFF:
		if mode == cpu6507.Immediate {
			a.warnOfLostSign(s, 0, n)
		}
	case mode == cpu6507.Immediate:
		a.fail(column, "%s does not fit in a byte; < gives the low byte and > the high one", number(n))
	case n < 0 && isIndirect: // DASM takes the low byte
	case !isLong && (n < 0 || !canWiden):
		a.fail(column, "%s needs a zero-page address here, and %s is not one", s.wordText(), number(n))
	case -0xFFFF <= n && n <= 0xFFFF:
	case isLong && a.options.Strict:
		a.fail(column, "the address %s does not fit in 16 bits", number(n))
	case !a.usesSymbol(s.code): // large cartridges put labels above $FFFF on purpose, to tell their banks apart
		a.warn(column, "the address %s is cut to 16 bits", number(n))
	}
}

// warnOfLostSign reports an item of an operand that is below -128, and so is a positive number once it is a byte.
// It passes over masks, such as ~$F0, whose sign means nothing.
func (a *assembler) warnOfLostSign(s *statement, item int, n int64) {
	column := a.itemColumn(s, item)
	text, _, _ := strings.Cut(s.text[column:s.args.to], ",")
	if strings.Contains(text, "-") && !strings.ContainsAny(text, "~^|<") {
		a.warn(column, "%d is below -128, so as a byte it is %s", n, number(n&0xFF))
	}
}

func (a *assembler) branchDistance(s *statement, target value) int64 {
	pc := a.segment.pc()
	if !target.known() || !pc.known() {
		return 0
	}
	distance := target.n - pc.n - 2
	switch {
	case distance > 127:
		a.fail(s.args.start(), "%s is %d bytes ahead, and %s reaches only 127", s.operand(), distance, s.op.name)
	case distance < -128:
		a.fail(s.args.start(), "%s is %d bytes back, and %s reaches only 128", s.operand(), -distance, s.op.name)
	default:
		return distance
	}
	a.needsPass = true // the code between may yet shrink
	return 0
}

// lacksHash reports whether an instruction reads an address that was surely meant as a number. People write addresses
// in hexadecimal, so that is suspect only where the console has nothing to read.
func lacksHash(s *statement, n int64) bool {
	if n > 0xFF || s.extension != extNone || !s.op.opcodes.has(cpu6507.Immediate) || s.op.name == "nop" {
		return false
	}
	if text := s.operand(); text[0] == '$' || strings.HasPrefix(text, "0x") {
		return n < 0x80 && n&0x0F >= 0x0E
	}
	return true
}

// number shows a value in both bases, since either may be the one that the author has in mind.
func number(n int64) string {
	if n < 10 {
		return fmt.Sprint(n)
	}
	return fmt.Sprintf("%s (%d)", english.Hex(n), n)
}
