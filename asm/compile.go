package asm

import (
	"fmt"
	"strings"
)

// A form is the shape of an instruction's operand.
type form uint8

const (
	formNone      form = iota
	formPlain          // value
	formImmediate      // #value
	formX              // value,x
	formY              // value,y
	formIndirect       // (value)
	formIndirectX      // (value,x)
	formIndirectY      // (value),y
	formImpossible
)

// A compiler turns text into an expression by the shunting-yard method.
//
// DASM reads the marks of addressing modes wherever they stand, and the last one wins. Published programs depend on
// it: "lda #Table,y" is indexed, and ".byte #1" is 1.
type compiler struct {
	a         *assembler
	text      string
	pos       int
	out       []term
	pending   []term // operators and open brackets
	values    int    // on the stack, for the current item of the list
	items     int    // finished
	extraAt   int    // where a value followed another with no operator between
	wantValue bool

	form        form
	parenIsMode bool // parentheses mark an addressing mode and do not group
	openAt      int  // the column of such a parenthesis that is still open, or -1
	fault       string
	faultAt     int
}

func (a *assembler) startCompiler(text string, from int, instruction bool) *compiler {
	c := &a.compiler // for its buffers
	*c = compiler{
		a: a, text: text, pos: from, out: c.out[:0], pending: c.pending[:0],
		wantValue: true, parenIsMode: instruction, openAt: -1,
	}
	return c
}

// compile compiles text[from:].
func (a *assembler) compile(text string, from int, instruction bool) (expression, form) {
	c := a.startCompiler(text, from, instruction)
	for c.pos < len(text) && c.fault == "" {
		c.next(instruction)
	}
	if c.openAt >= 0 {
		c.fail(c.openAt, "this ( is never closed")
	}
	values := c.finishItem()
	if values == 0 { // nothing, or nothing after a last comma, is 0
		c.out = append(c.out, term{kind: termNumber, column: uint16(c.pos)})
	} else if c.form == formNone {
		c.form = formPlain
	}
	if len(c.out) > maxLine {
		c.fail(from, "the expression is too long")
	}
	if c.fault != "" {
		if instruction && strings.Trim(text[from:], "+-:") == "" {
			c.fault = "DASM has no anonymous labels; use a local one, such as .loop"
		}
		c.out = append(c.out[:0], a.textTerm(termFault, c.fault, c.faultAt))
	}
	return a.keep(c.out), c.form
}

func (c *compiler) fail(column int, message string) {
	if c.fault == "" {
		c.fault, c.faultAt = message, column
	}
}

func (c *compiler) warn(column int, message string) {
	c.out = append(c.out, c.a.textTerm(termWarning, message, column))
}

// peek returns the byte that is ahead bytes on, or 0.
func (c *compiler) peek(ahead int) byte {
	if c.pos+ahead >= len(c.text) {
		return 0
	}
	return c.text[c.pos+ahead]
}

func (c *compiler) next(instruction bool) {
	switch ch := c.text[c.pos]; {
	case isNameByte(ch):
		c.nameOrNumber()
	case isBlank(ch):
		c.pos++
	case ch == '$':
		c.number(1, 16)
	case ch == '%' && c.wantValue:
		c.number(1, 2)
	case ch == '*' && c.wantValue:
		c.value(term{kind: termSymbol, n: c.a.dot.id}, 1)
	case ch == '\'':
		c.character()
	case ch == '"':
		c.quoted()
	case ch == '#':
		c.setForm(formImmediate)
		c.parenIsMode = false
		c.pos++
	case ch == ',':
		c.comma(instruction)
	case ch == '(' && c.parenIsMode:
		c.setForm(formIndirect)
		c.openAt = c.pos
		c.pos++
	case ch == ')' && c.parenIsMode:
		c.closeMode()
	case ch == '(' || ch == '[':
		c.pending = append(c.pending, term{kind: termBracket, column: uint16(c.pos)})
		c.pos++
	case ch == ')' || ch == ']':
		c.closeBracket()
	default:
		c.operator()
	}
}

func (c *compiler) setForm(f form) {
	if c.items == 0 && c.form != formImpossible {
		c.form = f
	}
}

func (c *compiler) value(t term, length int) {
	if c.values > 0 && (!c.wantValue || len(c.pending) == 0) || c.extraAt == 0 {
		c.extraAt = c.pos
	}
	t.column = uint16(c.pos)
	c.out = append(c.out, t)
	c.pos += length
	c.values++
	c.wantValue = false
}

// operatorAt returns the operator at the current position and its length, which is 0 if there is none.
func (c *compiler) operatorAt() (termKind, int) {
	if i := strings.IndexByte("-~!<>", c.peek(0)); i >= 0 && c.wantValue {
		return [...]termKind{termNegate, termInvert, termNot, termLow, termHigh}[i], 1
	}
	switch c.text[c.pos:min(c.pos+2, len(c.text))] {
	case "<<":
		return termShiftLeft, 2
	case ">>":
		return termShiftRight, 2
	case "<=":
		return termLessEqual, 2
	case ">=":
		return termGreaterEqual, 2
	case "==":
		return termEqual, 2
	case "!=", "! ":
		return termNotEqual, 2
	case "&&":
		return termBoth, 2
	case "||":
		return termEither, 2
	}
	if i := strings.IndexByte("*/%+-<>=&^|?", c.peek(0)); i >= 0 {
		return [...]termKind{
			termMultiply, termDivide, termModulo, termAdd, termSubtract, termLess, termGreater, termEqual,
			termAnd, termXor, termOr, termIf,
		}[i], 1
	}
	return 0, 0
}

func (c *compiler) operator() {
	kind, length := c.operatorAt()
	if length == 0 {
		c.fail(c.pos, fmt.Sprintf("%q has no meaning here", []rune(c.text[c.pos:min(c.pos+4, len(c.text))])[0]))
		return
	}
	if strings.HasPrefix(c.text[c.pos:], "//") {
		c.fail(c.pos, "a comment starts with a semicolon")
	}
	if kind.binary() {
		c.reduce(kind.precedence())
	}
	c.pending = append(c.pending, term{kind: kind, column: uint16(c.pos)})
	c.pos += length
	c.wantValue = true
}

// reduce puts out the pending operators that bind at least so tightly.
func (c *compiler) reduce(precedence int) {
	for len(c.pending) > 0 && c.pending[len(c.pending)-1].kind.precedence() >= precedence {
		op := c.pending[len(c.pending)-1]
		c.pending = c.pending[:len(c.pending)-1]
		if op.kind.binary() {
			c.values--
		}
		if c.values < 1 {
			c.fail(int(op.column), "this operator lacks a value")
		}
		c.out = append(c.out, op)
	}
}

func (c *compiler) closeBracket() {
	c.reduce(1)
	switch {
	case len(c.pending) > 0:
		c.pending = c.pending[:len(c.pending)-1]
	case c.openAt >= 0: // as in "ldx (#8-1)"
		c.openAt = -1
	default:
		c.warn(c.pos, "this bracket closes nothing, and is ignored")
	}
	c.pos++
	if c.values == 0 {
		return
	}
	c.wantValue = false
	if c.peek(0) == 'd' {
		c.out = append(c.out, term{kind: termDecimal})
		c.pos++
	}
}

func (c *compiler) closeMode() {
	indexed := c.form == formIndirect && c.peek(1) == ','
	switch {
	case indexed && lower(c.peek(2)) == 'y':
		c.setForm(formIndirectY)
		c.pos += 2
	case indexed && lower(c.peek(2)) == 'x':
		c.setForm(formImpossible)
	case c.form == formIndirect && strings.IndexByte("*/<>&", c.peek(skipBlanks(c.text, c.pos+1)-c.pos)) >= 0:
		c.warn(c.pos, "parentheses do not group in an address; use [ and ]")
	}
	c.openAt = -1
	c.pos++
}

// comma begins an index or the next item of a list.
func (c *compiler) comma(instruction bool) {
	register := lower(c.peek(1))
	if register != 'x' && register != 'y' || isNameByte(c.peek(2)) {
		values := c.finishItem()
		if values == 0 {
			c.fail(c.pos, "a value is missing before this comma")
		}
		c.items++
		c.pos++
		return
	}
	c.closeOperators()
	switch {
	case !instruction:
		c.warn(c.pos+1, "this is read as an index register and dropped; for a symbol, put a space after the comma")
	case c.form == formIndirect && register == 'x':
		c.setForm(formIndirectX)
	case c.form == formIndirect && c.peek(2) == ')':
		c.setForm(formImpossible)
	case register == 'x':
		c.setForm(formX)
	default:
		c.setForm(formY)
	}
	c.pos += 2
}

func (c *compiler) closeOperators() {
	c.wantValue = true
	c.reduce(1)
	if len(c.pending) > 0 {
		column := int(c.pending[len(c.pending)-1].column)
		c.fail(column, fmt.Sprintf("this %c is never closed", c.text[column]))
	}
}

// finishItem ends one item of a list and returns how many values it has.
func (c *compiler) finishItem() int {
	c.closeOperators()
	values := c.values
	if values > 1 {
		c.fail(c.extraAt, "an operator or a comma is missing before this")
	}
	c.values = 0
	c.extraAt = 0
	return values
}
