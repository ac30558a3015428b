package asm

import "slices"

// An expression is a list of values in postfix form. Evaluating it leaves each value on the stack.
// It names a run of the assembler's terms, in a third of the room that a slice would take.
type expression struct {
	chunk    uint32
	from, to uint16
}

func (e expression) compiled() bool { return e.to != 0 }

func (a *assembler) termsOf(e expression) []term { return a.terms[e.chunk][e.from:e.to] }

func (a *assembler) usesSymbol(e expression) bool {
	return slices.ContainsFunc(a.termsOf(e), func(t term) bool { return t.kind == termSymbol })
}

type term struct {
	n      int32 // a number, or the index of a symbol or a text
	column uint16
	kind   termKind
}

type termKind uint8

const (
	termNumber termKind = iota
	termSymbol
	termUpper // the upper half of the number before it, which needs more than 31 bits
	termString
	termFault   // the expression is malformed, and the text says how
	termWarning // it does not mean what it seems to
	termBracket // only while compiling

	termDecimal // [n]d
	termNegate
	termInvert
	termNot
	termLow
	termHigh

	termMultiply
	termDivide
	termModulo
	termAdd
	termSubtract
	termShiftLeft
	termShiftRight
	termLess
	termLessEqual
	termGreater
	termGreaterEqual
	termEqual
	termNotEqual
	termAnd
	termXor
	termOr
	termBoth
	termEither
	termIf
)

func (k termKind) binary() bool { return k >= termMultiply }

// precedence is higher for operators that bind tighter.
func (k termKind) precedence() int {
	switch k {
	case termBracket:
		return 0
	case termIf:
		return 1
	case termEither:
		return 2
	case termBoth:
		return 3
	case termOr:
		return 4
	case termXor:
		return 5
	case termAnd:
		return 6
	case termEqual, termNotEqual:
		return 7
	case termLess, termLessEqual, termGreater, termGreaterEqual:
		return 8
	case termShiftLeft, termShiftRight:
		return 9
	case termAdd, termSubtract:
		return 10
	case termMultiply, termDivide, termModulo:
		return 11
	default:
		return 12
	}
}

// keep copies terms to where they last.
func (a *assembler) keep(terms []term) expression {
	e := a.newExpression(len(terms))
	copy(a.termsOf(e), terms)
	return e
}

// newExpression makes room for so many terms.
func (a *assembler) newExpression(count int) expression {
	const chunkSize = 4096
	last := len(a.terms) - 1
	if last < 0 || len(a.terms[last])+count > cap(a.terms[last]) {
		a.terms = append(a.terms, make([]term, 0, max(chunkSize, count)))
		last++
	}
	from := len(a.terms[last])
	a.terms[last] = a.terms[last][:from+count]
	return expression{uint32(last), uint16(from), uint16(from + count)}
}

func (a *assembler) textTerm(kind termKind, text string, column int) term {
	a.texts = append(a.texts, &text)
	return term{kind: kind, n: int32(len(a.texts) - 1), column: uint16(column)}
}

// release frees the terms of an expression if they are the newest.
func (a *assembler) release(e *expression) {
	if terms := &a.terms[e.chunk]; int(e.to) == len(*terms) {
		*terms, *e = (*terms)[:e.from], expression{}
	}
}
