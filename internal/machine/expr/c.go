package expr

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/sixer-emu/sixer/arm"
	"github.com/sixer-emu/sixer/asm/source"
	"github.com/sixer-emu/sixer/internal/machine/armsource"
	"github.com/sixer-emu/sixer/internal/text/suggest"
)

// An object is a C variable or a part of one, such as rocks[i].x.
type object struct {
	of     *armsource.Map
	typ    *armsource.Type
	locate func(*Env) (armsource.Value, error)
}

func (o *object) memory(env *Env) armsource.Memory { return o.of.Memory(env.Console.Cart().RAM()) }

// Object returns the C variable, or the part of one, that is the whole expression, if one is.
func (e *Expr) Object(env *Env) (value armsource.Value, isObject bool, err error) {
	if e.object == nil {
		return value, false, nil
	}
	env.err = nil
	value, err = e.object.locate(env)
	return value, true, e.about(err)
}

// UsesC reports whether any part of the expression is a C variable or one of the ARM's registers.
func (e *Expr) UsesC() bool {
	return e.object != nil || e.inARM || slices.ContainsFunc(e.operands, (*Expr).UsesC)
}

// about puts the expression's text before an error.
func (e *Expr) about(err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("%s: %w", e.text, err)
}

func (o *object) expr(operands ...*Expr) *Expr {
	e := &Expr{object: o, operands: operands}
	e.eval = func(env *Env) int64 {
		value, err := o.locate(env)
		var number int64
		if err == nil {
			number, err = value.Number(o.memory(env))
		}
		if err != nil {
			return env.fail(e.about(err))
		}
		return number
	}
	e.store = func(env *Env, number int64) error {
		value, err := o.locate(env)
		if err == nil {
			err = value.Store(number, o.memory(env), liveRegisters(env))
		}
		return e.about(err)
	}
	return e
}

// liveRegisters returns the ARM's registers if a change to them will last, and otherwise nil.
func liveRegisters(env *Env) *arm.Registers {
	if env.ARM == nil || !env.ARM.IsLive {
		return nil
	}
	return env.ARM.Registers
}

// pokeObject stores a value in a C variable, or several in the elements of an array.
func (e *Expr) pokeObject(env *Env, values []int64) error {
	env.err = nil
	if e.object.typ.Kind != armsource.Array && len(values) == 1 {
		return e.store(env, values[0])
	}
	if e.object.typ.Kind != armsource.Array {
		return fmt.Errorf("%s takes one value, and was given %d", e.text, len(values))
	}
	array, err := e.object.locate(env)
	for i := 0; i < len(values) && err == nil; i++ {
		var element armsource.Value
		element, err = array.Index(int64(i), e.object.memory(env))
		if err == nil {
			err = element.Store(values[i], e.object.memory(env), nil)
		}
	}
	return e.about(err)
}

// acceptPair takes a sign of two characters, such as "->". The lexer reads those as two, since "a->b" is also
// "a" minus the high byte of "b".
func (p *parser) acceptPair(pair string) bool {
	if p.token.kind != signToken || !strings.HasPrefix(p.text[p.token.start:], pair) {
		return false
	}
	p.next()
	p.next()
	return true
}

// meansC reports whether a name, which has just been read, is one of the C program's. In a C function its names come
// first. Elsewhere the 6507's and the machine's do, but for a constant: that is how a game tells its 6507 code where a
// C variable is, so it is of use only in brackets, as in cart[lives].
func (p *parser) meansC(name token) bool {
	c := p.scope.C
	first, _, hasMember := strings.Cut(name.text, ".")
	if c == nil || p.scriptVariable(name.text) >= 0 {
		return false
	}
	if c.Local(p.scope.ARM, first) != nil {
		return true
	}
	if _, isEnumerator := c.Enumerator(name.text); !isEnumerator && c.Global(first) == nil {
		return false
	}
	symbol, isSymbol := p.scope.Symbols.Lookup(name.text)
	if isSymbol && p.inBrackets {
		return false
	}
	isSymbol = isSymbol && (symbol.Kind != source.Constant || c.Global(first) == nil)
	_, isValue := find(name.text, values())
	_, isSpace := find(name.text, spaces())
	_, isFunction := find(name.text, functions())
	switch {
	case p.at("["):
		return !isSpace
	case p.at("("):
		return !isFunction
	case p.scope.ARM != nil, hasMember && !isSymbol, strings.HasPrefix(p.text[p.token.start:], "->"):
		return true
	}
	return !isSymbol && !isValue
}

// namedInC reads what starts with one of the C program's names. The owner is the file or the function that was written
// before "::", or "".
func (p *parser) namedInC(owner string, name token) *Expr {
	c := p.scope.C
	first, members, hasMember := strings.Cut(name.text, ".")
	value, isEnumerator := c.Enumerator(name.text)
	var e *Expr
	switch local := c.Local(p.scope.ARM, first); {
	case local != nil && owner == "":
		e = localObject(c, local).expr()
	case isEnumerator && c.Global(first) == nil:
		return literal(value)
	default:
		e = p.global(owner, first)
	}
	e.text = first
	if hasMember {
		e = p.members(e, members)
	}
	return p.postfixes(e, name.start)
}

var errNotInScope = errors.New("it is not in scope here")

// localObject finds the variable anew each time, since each inlined copy of a function has its own.
func localObject(c *armsource.Map, local *armsource.Variable) *object {
	o := &object{of: c, typ: local.Type}
	o.locate = func(env *Env) (armsource.Value, error) {
		v := c.Local(env.ARM, local.Name)
		if v == nil || v.Type != local.Type {
			return armsource.Value{}, errNotInScope
		}
		return c.ValueOf(v, env.ARM, o.memory(env)), nil
	}
	return o
}

func (p *parser) global(owner, name string) *Expr {
	c := p.scope.C
	ownedBy := func(owner string) []*armsource.Variable {
		isOthers := func(v *armsource.Variable) bool { return v.Owner != owner }
		return slices.DeleteFunc(slices.Clone(c.Global(name)), isOthers)
	}
	found := c.Global(name)
	if owner != "" {
		found = ownedBy(owner)
	} else if frame := p.scope.ARM; frame != nil && len(found) > 1 {
		file := frame.Line.File[strings.LastIndexByte(frame.Line.File, '/')+1:]
		if here := ownedBy(file); len(here) > 0 {
			found = here
		}
	}
	switch {
	case len(found) == 0:
		return p.fail("there is no C variable %.80q%s", owner+"::"+name, suggest.Hint(name, c.Names()))
	case len(found) > 1 && found[0].Owner != found[1].Owner:
		return p.fail("%s could be %s::%[1]s or %[3]s::%[1]s; write one of those", name, found[0].Owner, found[1].Owner)
	}
	o := &object{of: c, typ: found[0].Type}
	o.locate = func(env *Env) (armsource.Value, error) { return c.ValueOf(found[0], nil, o.memory(env)), nil }
	return o.expr()
}

// qualified reads what follows "::".
func (p *parser) qualified(owner string) *Expr {
	name := p.token
	if name.kind != nameToken {
		return p.unexpected("the name of a C variable")
	}
	p.next()
	return p.namedInC(owner, name)
}

// postfixes reads the indexes and members that follow an object.
func (p *parser) postfixes(e *Expr, start int) *Expr {
	for e.object != nil && (!p.list || !p.token.afterSpace) {
		e.text = p.text[start:max(start, p.done)]
		switch t := p.token; {
		case p.accept("["):
			index := p.enclosed(false)
			p.expect("]")
			e = p.element(e, index)
		case p.acceptPair("->"):
			names := p.token.text
			p.next()
			e = p.members(p.element(e, literal(0)), names)
		case t.kind == nameToken && t.text[0] == '.':
			p.next()
			e = p.members(e, t.text[1:])
		default:
			return e
		}
	}
	return e
}

// element indexes an array or a pointer.
func (p *parser) element(base, index *Expr) *Expr {
	outer := base.object
	if outer == nil || outer.typ.Element == nil {
		return p.fail("%s is neither a C array nor a pointer", base.text)
	}
	if i, ok := index.Constant(); ok && outer.typ.Length > 0 && (i < 0 || i >= int64(outer.typ.Length)) {
		return p.fail("%s has the elements 0 to %d, and no element %d", base.text, outer.typ.Length-1, i)
	}
	o := &object{of: outer.of, typ: outer.typ.Element}
	o.locate = func(env *Env) (armsource.Value, error) {
		array, err := outer.locate(env)
		if err != nil {
			return array, err
		}
		i := index.eval(env)
		if env.err != nil {
			return array, env.err
		}
		return array.Index(i, o.memory(env))
	}
	e := o.expr(append(slices.Clip(base.operands), index)...)
	e.text = base.text
	return e
}

// members follows a path such as "position.x". As in other debuggers, a dot also looks through a pointer.
func (p *parser) members(e *Expr, path string) *Expr {
	for name := range strings.SplitSeq(path, ".") {
		if e.object != nil && e.object.typ.Kind == armsource.Pointer {
			e = p.element(e, literal(0))
		}
		if e.object == nil {
			break
		}
		e = p.member(e, name)
	}
	return e
}

func (p *parser) member(base *Expr, name string) *Expr {
	outer := base.object
	member, found := outer.typ.MemberNamed(name)
	if !found {
		var names []string
		for _, member := range outer.typ.Members {
			names = append(names, member.Name)
		}
		return p.fail("%s has the type %s, with no member %.80q%s", base.text, outer.typ.Name, name,
			suggest.Hint(name, names))
	}
	o := &object{of: outer.of, typ: member.Type}
	o.locate = func(env *Env) (armsource.Value, error) {
		whole, err := outer.locate(env)
		if err != nil {
			return whole, err
		}
		return whole.Member(member), nil
	}
	e := o.expr(base.operands...)
	e.text = base.text + "." + name
	return e
}

// addressOf gives the ARM's address of an object.
func (p *parser) addressOf(operand *Expr) *Expr {
	if operand.object == nil {
		return p.fail("%s has no address", operand.text)
	}
	e := &Expr{inARM: true}
	e.eval = func(env *Env) int64 {
		value, err := operand.object.locate(env)
		if err != nil {
			return env.fail(operand.about(err))
		}
		addr, inMemory := value.Address()
		if !inMemory {
			return env.fail(operand.about(errors.New("it is not in memory here")))
		}
		return int64(addr)
	}
	return e
}

// armRegister returns r0 to r15 or lr, or nil for any other name.
func armRegister(name string) *Expr {
	const link, programCounter = 14, 15
	digits, isNumbered := strings.CutPrefix(strings.ToLower(name), "r")
	number, err := strconv.ParseUint(digits, 10, 4)
	if strings.EqualFold(name, "lr") {
		number = link
	} else if !isNumbered || err != nil {
		return nil
	}
	e := &Expr{inARM: true}
	e.eval = func(env *Env) int64 {
		if env.ARM == nil {
			return env.fail(errors.New("the ARM is not running"))
		}
		return int64(env.ARM.Registers[number])
	}
	e.store = func(env *Env, value int64) error {
		registers := liveRegisters(env)
		if registers == nil || number == programCounter {
			return fmt.Errorf("%s cannot be set here", name)
		}
		return ifFits(value, 32, func() { registers[number] = uint32(value) })
	}
	return e
}
