package asm

import (
	"fmt"
	"slices"
	"strings"

	"github.com/sixer-emu/sixer/asm/source"
	"github.com/sixer-emu/sixer/internal/text/english"
)

func (e extension) size() int {
	switch e {
	case extWord, extSwapped:
		return 2
	case extLong:
		return 4
	default:
		return 1
	}
}

func (a *assembler) appendValue(bytes []byte, n int64, ext extension) []byte {
	size := ext.size()
	for i := range size {
		bytes = append(bytes, byte(n>>(8*i)))
	}
	if size > 1 && a.littleEndian == (ext == extSwapped) {
		slices.Reverse(bytes[len(bytes)-size:])
	}
	return bytes
}

func (a *assembler) dc(s *statement) {
	a.defineLabel(s)
	a.emitValues(s, a.operands(s), s.extension, nil)
}

// declare is BYTE, WORD and LONG.
func (a *assembler) declare(s *statement, ext extension) {
	a.defineLabel(s)
	a.emitValues(s, a.operands(s), ext, nil)
	a.row.sized = a.options.Listing != NoListing && !strings.Contains(s.wordText()[1:], ".")
}

// dv is DC with each value passed through an EQM, where it is called "..".
func (a *assembler) dv(s *statement) {
	a.defineLabel(s)
	name, _, _ := strings.Cut(squeezeBlanks(s.operand()), " ")
	formula := a.named(name)
	if formula != nil {
		formula = a.resolve(formula)
	}
	if formula == nil || formula.role != roleFormula {
		a.fail(s.args.start(), "DV starts with the name of an EQM, and %q is not one", name)
		return
	}
	if !s.code.compiled() {
		s.code, _ = a.compile(s.text[:s.args.to], s.args.start()+len(name), false)
	}
	a.emitValues(s, a.operands(s), s.extension, formula)
}

func (a *assembler) emitValues(s *statement, values []value, ext extension, formula *symbol) {
	throughFormula := func(v value) value {
		if formula != nil {
			a.argument.value = v
			v = a.evaluateText(*formula.text, s.args.start())
		}
		a.need(v)
		return v
	}
	bytes := a.scratch[:0]
	plain := formula == nil && ext.size() == 1
	for i, v := range values {
		if plain && v == (value{n: v.n & 0xFF}) { // a known number that is a byte, as nearly all are
			bytes = append(bytes, byte(v.n))
			continue
		}
		a.need(v)
		if v.text != nil {
			if !a.charge(4 * len(*v.text)) {
				return
			}
			for _, c := range []byte(*v.text) {
				bytes = a.appendValue(bytes, throughFormula(value{n: int64(c)}).n, ext)
			}
			continue
		}
		v = throughFormula(v)
		if v.known() && !fitsByte(v.n) {
			a.checkFit(s, i, v.n, ext)
		}
		bytes = a.appendValue(bytes, v.n, ext)
	}
	a.scratch = bytes
	a.emitData(bytes)
	if formula == nil {
		a.keepIfConstant(s, bytes)
	}
}

func (a *assembler) checkFit(s *statement, item int, n int64, ext extension) {
	switch size := ext.size(); {
	case size == 1 && n < 0 && n >= -0xFF:
		a.warnOfLostSign(s, item, n)
	case size == 1:
		a.fail(a.itemColumn(s, item), "%s does not fit in a byte", number(n))
	case size == 2 && a.options.Strict && (n > 0xFFFF || n < -0xFFFF):
		a.fail(a.itemColumn(s, item), "%s does not fit in a word", number(n))
	}
}

// itemColumn returns where an item of a statement's list begins.
func (a *assembler) itemColumn(s *statement, item int) int {
	code := s.text[:s.args.to]
	i := s.args.start()
	for item > 0 && i < len(code) {
		switch code[i] {
		case '"', '\'':
			i = skipQuoted(code, i)
			continue
		case ',':
			item--
		}
		i++
	}
	a.work += i
	return skipBlanks(code, i)
}

func (a *assembler) hex(s *statement) {
	a.defineLabel(s)
	code := s.text[:s.args.to]
	bytes := a.scratch[:0]
	for i := s.args.start(); i < len(code); i = skipBlanks(code, i+2) {
		if i+1 == len(code) || digit(code[i]) > 15 || digit(code[i+1]) > 15 {
			a.fail(i, "HEX takes pairs of hexadecimal digits, and %q is not one", code[i:min(i+2, len(code))])
			break
		}
		bytes = append(bytes, byte(digit(code[i])<<4|digit(code[i+1])))
	}
	a.scratch = bytes
	a.emitData(bytes)
}

// fillerOf returns the second of a directive's values, or 0.
func (a *assembler) fillerOf(values []value) int64 {
	if len(values) < 2 || !a.need(values[1]) {
		return 0
	}
	return values[1].n
}

func (a *assembler) ds(s *statement) {
	a.defineLabel(s)
	values := a.operands(s)
	count := values[0]
	if !a.need(count) {
		return
	}
	// A size that is worked out from the current address fills up to some other address.
	content := source.Data
	if slices.ContainsFunc(a.termsOf(s.code), func(t term) bool { return t.kind == termSymbol && t.n == a.dot.id }) {
		content = source.Padding
	}
	ext := s.extension
	if ext == extSwapped {
		ext = extByte
	}
	switch {
	case count.n >= 0:
		a.fill(count.n, a.fillerOf(values), ext, content)
	case content == source.Padding:
		a.fail(s.args.start(), "the bank overflows by %s, so the size of this DS is %d",
			english.Count(int(-count.n), "byte"), count.n)
	default:
		a.fail(s.args.start(), "the size of this DS is %d, and cannot be negative", count.n)
	}
}

func (a *assembler) align(s *statement) {
	values := a.operands(s)
	boundary, filler, pc := values[0], a.fillerOf(values), a.segment.pc()
	switch {
	case !a.need(boundary):
	case !a.need(pc):
		a.reportNoOrigin(pc)
	case boundary.n <= 0:
		a.fail(s.args.start(), "ALIGN needs a positive number, not %d", boundary.n)
	default:
		a.fill((boundary.n-pc.n%boundary.n)%boundary.n, filler, extByte, source.Padding)
	}
	a.defineLabel(s)
}

func (a *assembler) fill(count, filler int64, ext extension, content source.Content) {
	if count > int64(a.fillLimit()/ext.size()) {
		a.fail(a.current.args.start(), "this would take %s bytes, and the limit is %d",
			product(count, ext.size()), a.fillLimit())
		return
	}
	size := int(count) * ext.size()
	if size > 0 && a.charge(size/2) {
		bytes := a.appendValue(a.scratch[:0], filler, ext)
		for len(bytes) < size {
			bytes = append(bytes, bytes[:min(len(bytes), size-len(bytes))]...)
		}
		a.scratch = bytes
		a.emit(bytes, content)
	}
}

// product shows count × size without working it out, which might overflow.
func product(count int64, size int) string {
	if size == 1 {
		return fmt.Sprint(count)
	}
	return fmt.Sprintf("%d × %d", count, size)
}
