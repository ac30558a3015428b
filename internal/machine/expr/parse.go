package expr

import (
	"fmt"
	"strings"
)

// A parser descends through an expression and builds its closures. It keeps the first error and then winds up quickly.
type parser struct {
	text  string
	scope Scope
	token token
	done  int  // where the token before ended
	depth int  // of operands within operands
	list  bool // a space can end the expression
	err   error

	inBrackets bool // of one of the 6507's kinds of memory
}

func newParser(text string, scope Scope) *parser {
	p := &parser{text: text, scope: scope}
	if len(text) > maxLength {
		p.fail("the expression has %d characters, and the limit is %d", len(text), maxLength)
	}
	p.next()
	return p
}

func (p *parser) fail(format string, args ...any) *Expr {
	if p.err == nil {
		p.err = fmt.Errorf(format, args...)
	}
	p.token.kind = endToken
	return literal(0)
}

func (p *parser) at(sign string) bool { return p.token.kind == signToken && p.token.text == sign }

func (p *parser) accept(sign string) bool {
	found := p.at(sign)
	if found {
		p.next()
	}
	return found
}

func (p *parser) expect(sign string) {
	if !p.accept(sign) {
		p.unexpected(`"` + sign + `"`)
	}
}

func (p *parser) end() {
	if p.token.kind != endToken {
		p.unexpected("an operator")
	}
}

var spelledOut = map[string]string{"and": "&&", "or": "||", "is": "==", "xor": "^", "mod": "%"}

func (p *parser) unexpected(wanted string) *Expr {
	switch t := p.token; {
	case t.kind == endToken:
		return p.fail("the expression ends where %s should come", wanted)
	case t.text == "=":
		return p.fail(`"=" does not compare; write "=="`)
	case spelledOut[strings.ToLower(t.text)] != "":
		return p.fail("%q is written %s", t.text, spelledOut[strings.ToLower(t.text)])
	case t.text == "#":
		return p.fail(`a number needs no "#"`)
	default:
		return p.fail("found %.40q where %s should come", t.text, wanted)
	}
}

// finish gives an expression its text, and works it out now if its operands are constant and it reads no memory.
func (p *parser) finish(e *Expr, start int, pure bool) *Expr {
	e.text = p.text[start:max(start, p.done)]
	for _, operand := range e.operands {
		pure = pure && operand.constant
	}
	if pure {
		value, err := e.Eval(new(Env))
		if err != nil {
			return p.fail("%v", err)
		}
		e.eval = literal(value).eval
		e.constant = true
	}
	return e
}

func literal(value int64) *Expr {
	return &Expr{eval: func(*Env) int64 { return value }, constant: true}
}

func (p *parser) expression() *Expr { return p.binary(loosest) }

func (p *parser) binary(least level) *Expr {
	start := p.token.start
	left := p.unary()
	compared := false
	for p.token.kind == signToken && precedence(p.token.text) >= least && !p.startsItem() {
		sign := p.token.text
		own := precedence(sign)
		if own == comparing && compared {
			return p.fail("comparisons do not chain; join them with &&")
		}
		p.next()
		right := p.binary(own + 1)
		operation := &Expr{eval: binary(sign, left, right), operator: sign, operands: []*Expr{left, right}}
		left = p.finish(operation, start, true)
		compared = own == comparing
	}
	return left
}

// startsItem reports whether the present sign is the prefix of a list's next item.
func (p *parser) startsItem() bool {
	t := p.token
	after := p.text[t.start+len(t.text):]
	return p.list && t.afterSpace && len(t.text) == 1 && strings.ContainsAny(t.text, "-%<>&") &&
		after != "" && after[0] > ' '
}

func (p *parser) unary() *Expr {
	t := p.token
	p.depth++
	if p.depth > maxDepth {
		return p.fail("the expression is nested more than %d deep", maxDepth)
	}
	defer func() { p.depth-- }()
	if operator, apply := prefix(t.text); t.kind == signToken && apply != nil {
		p.next()
		operand := p.unary()
		eval := func(env *Env) int64 { return apply(operand.eval(env)) }
		return p.finish(&Expr{eval: eval, operator: operator, operands: []*Expr{operand}}, t.start, true)
	}
	return p.finish(p.primary(), t.start, false)
}

func (p *parser) primary() *Expr {
	switch t := p.token; {
	case t.kind == numberToken:
		p.next()
		return literal(p.number(t.text))
	case t.kind == nameToken:
		p.next()
		return p.named(t)
	case p.accept("%"):
		digits := p.token.text
		p.next()
		return literal(p.number("%" + digits))
	case p.accept("&"):
		name := p.token
		if name.kind != nameToken {
			return p.unexpected("a symbol")
		}
		p.next()
		if _, isSymbol := p.scope.Symbols.Lookup(name.text); p.meansC(name) && (!isSymbol || p.scope.ARM != nil) {
			return p.addressOf(p.finish(p.namedInC("", name), name.start, false))
		}
		e := p.symbol(name)
		e.addressMeant = true
		return e
	case p.accept("("):
		inner := *p.enclosed(p.scope.Address)
		p.expect(")")
		inner.parenthesised = true
		if inner.object != nil {
			return p.postfixes(&inner, t.start)
		}
		inner.store = nil
		return &inner
	case p.scope.C != nil && p.accept("*"):
		return p.element(p.unary(), literal(0))
	case p.scope.C != nil && p.acceptPair("::"):
		return p.qualified("")
	case p.accept("["):
		return p.cell(&bus)
	}
	return p.unexpected("a value")
}

// enclosed reads an expression within brackets of either kind.
func (p *parser) enclosed(address bool) *Expr {
	outerList, outerAddress := p.list, p.scope.Address
	p.list = false
	p.scope.Address = address
	e := p.expression()
	p.list = outerList
	p.scope.Address = outerAddress
	return e
}

// named reads what starts with a name: a function's call, a cell of some memory, or the name alone.
func (p *parser) named(name token) *Expr {
	switch {
	case p.scope.C != nil && p.acceptPair("::"):
		return p.qualified(name.text)
	case p.meansC(name):
		return p.namedInC("", name)
	case p.list && p.token.afterSpace:
		return p.resolve(name)
	case p.accept("("):
		return p.call(name)
	case p.accept("["):
		within, err := lookup(name.text, spaces(), "kind of memory")
		if err != nil {
			return p.fail("%v", err)
		}
		return p.cell(within)
	}
	return p.resolve(name)
}

func (p *parser) cell(within *space) *Expr {
	outer := p.inBrackets
	p.inBrackets = true
	index := p.enclosed(true)
	p.inBrackets = outer
	p.expect("]")
	if within == &bus && index.object != nil && !index.parenthesised {
		return p.fail("%s is a C variable, which needs no brackets; to use its value as an address, write [(%[1]s)]",
			index.text)
	}
	if within == &bus && namesWriteRegister(index) {
		within = &written
	}
	p.notePicture(within == &written)
	return within.cell(index)
}

func (p *parser) call(name token) *Expr {
	f, err := lookup(name.text, functions(), "function")
	if err != nil {
		return p.fail("%v", err)
	}
	e := new(Expr)
	for more := true; more; more = p.accept(",") {
		e.operands = append(e.operands, p.enclosed(false))
	}
	p.expect(")")
	if len(e.operands) != strings.Count(f.Form, ",")+1 {
		return p.fail("%s is written %s", name.text, f.Form)
	}
	p.notePicture(f.readsPicture)
	first, last := e.operands[0].eval, e.operands[len(e.operands)-1].eval
	if f.one != nil {
		e.eval = func(env *Env) int64 { return f.one(first(env)) }
	} else {
		e.eval = func(env *Env) int64 { return f.two(env, first(env), last(env)) }
	}
	return p.finish(e, name.start, !f.readsPicture)
}
