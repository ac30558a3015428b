package asm

import "strconv"

// A value is a number of 64 bits, as in DASM on today's machines. A string has a number too: its bytes, first on top.
type value struct {
	n       int64
	text    *string // nil unless it is a string
	missing *symbol // nil if the value is known; otherwise the symbol at the root of why not
}

func (v value) known() bool { return v.missing == nil }

func stringValue(text *string) value {
	v := value{text: text}
	for _, c := range []byte((*text)[max(len(*text)-8, 0):]) {
		v.n = v.n<<8 | int64(c)
	}
	return v
}

func oneIf(b bool) int64 {
	if b {
		return 1
	}
	return 0
}

// operands returns the values of a statement's operand, at least one. They last until the next evaluation.
func (a *assembler) operands(s *statement) []value {
	if !s.code.compiled() {
		a.compileOperand(s)
	}
	a.stack = a.stack[:0]
	a.evaluate(s.code)
	return a.stack
}

func (a *assembler) compileOperand(s *statement) {
	s.code, s.form = a.compile(s.text[:s.args.to], s.args.start(), s.op.opcodes != nil)
}

// evaluateText returns the first value of an expression that is not the current statement's operand, such as an EQM's.
// Any fault in it is reported at the column.
func (a *assembler) evaluateText(text string, column int) value {
	if a.nested == maxNesting {
		a.stop(column, "an EQM here is defined in terms of itself")
	}
	if !a.charge(2*statementWork + len(text)) {
		return value{missing: a.broken}
	}
	code, ok := a.compiled[text]
	if !ok {
		a.work += recordWork + parseWork*len(text)
		code, _ = a.compile(text, 0, false)
		a.compiled[text] = code
	}
	if a.nested == 0 {
		a.nestedAt = column
	}
	a.nested++
	base := len(a.stack)
	a.evaluate(code)
	v := a.stack[base]
	a.stack = a.stack[:base]
	a.nested--
	return v
}

// evaluate pushes the values of an expression.
func (a *assembler) evaluate(code expression) {
	for _, t := range a.termsOf(code) {
		top := len(a.stack) - 1
		switch {
		case t.kind == termNumber:
			a.stack = append(a.stack, value{n: int64(t.n)})
		case t.kind == termSymbol:
			v := a.load(a.symbols[t.n], int(t.column))
			a.stack = append(a.stack, v)
		case t.kind.binary():
			a.stack[top-1] = a.combine(t, a.stack[top-1], a.stack[top])
			a.stack = a.stack[:top]
		case t.kind >= termDecimal:
			a.stack[top] = apply(t.kind, a.stack[top])
		case t.kind == termUpper:
			a.stack[top].n = int64(t.n)<<32 | a.stack[top].n&0xFFFFFFFF
		case t.kind == termString:
			a.stack = append(a.stack, stringValue(a.texts[t.n]))
		case t.kind == termWarning:
			a.warn(int(t.column), "%s", *a.texts[t.n])
		default: // termFault
			if a.active {
				a.failAs(Malformed, int(t.column), "%s", *a.texts[t.n])
			}
			a.stack = append(a.stack, value{missing: a.broken})
		}
	}
}

func apply(op termKind, v value) value {
	result := value{missing: v.missing}
	switch op {
	case termNegate:
		result.n = -v.n
	case termInvert:
		result.n = ^v.n
	case termNot:
		result.n = oneIf(v.n == 0)
	case termLow:
		result.n = v.n & 0xFF
	case termHigh:
		result.n = v.n >> 8 & 0xFF
	default: // termDecimal
		result.n = v.n
		if v.known() {
			text := strconv.FormatInt(v.n, 10)
			result.text = &text
		}
	}
	return result
}

// combine applies a binary operator. An unknown result still has a number, the same as DASM's, because a REPEAT
// looks at it.
func (a *assembler) combine(op term, left, right value) value {
	l, r := left.n, right.n
	v := value{missing: left.missing}
	if v.known() {
		v.missing = right.missing
	}
	switch op.kind {
	case termAdd:
		v.n = l + r
	case termSubtract:
		v.n = l - r
	case termMultiply:
		v.n = l * r
	case termDivide, termModulo, termShiftLeft, termShiftRight:
		if v.known() {
			return a.scale(op, l, r)
		}
	case termLess:
		v.n = oneIf(l < r)
	case termLessEqual:
		v.n = oneIf(l <= r)
	case termGreater:
		v.n = oneIf(l > r)
	case termGreaterEqual:
		v.n = oneIf(l >= r)
	case termEqual:
		v.n = oneIf(l == r)
	case termNotEqual:
		v.n = oneIf(l != r)
	case termAnd:
		v.n = l & r
	case termXor:
		v.n = l ^ r
	case termOr:
		v.n = l | r
	case termBoth: // one known side may decide it
		if left.known() && l == 0 || right.known() && r == 0 {
			return value{}
		}
		v.n = 1
	case termEither:
		if left.known() && l != 0 || right.known() && r != 0 {
			return value{n: 1}
		}
	default: // termIf
		if !left.known() || l == 0 {
			return value{missing: left.missing}
		}
		v.n = r
	}
	return v
}

// scale divides or shifts.
func (a *assembler) scale(op term, l, r int64) value {
	switch {
	case op.kind == termShiftLeft:
		return value{n: l << (r & 63)}
	case op.kind == termShiftRight:
		return value{n: l >> (r & 63)}
	case op.kind == termModulo && r == 0:
		return value{n: l}
	case op.kind == termModulo:
		return value{n: l % r}
	case r == 0:
		a.fail(int(op.column), "%d is divided by zero", l)
		return value{}
	}
	return value{n: l / r}
}

// need reports whether a value is known. If it is not, there must be another pass.
func (a *assembler) need(v value) bool {
	if v.known() {
		return true
	}
	a.needsPass = true
	v.missing.neededIn = a.pass
	return false
}
