package inspect

import (
	"github.com/sixer-emu/sixer/asm/source"
	"github.com/sixer-emu/sixer/internal/machine/expr"
)

// Scope says what names mean at this stop.
func (in *Inspector) Scope() expr.Scope {
	return expr.Scope{Symbols: in.Source(), Near: max(in.live.Next.Offset, 0), C: in.ARMSource(), ARM: in.env.ARM}
}

// AddressScope is Scope for text that stands for an address.
func (in *Inspector) AddressScope() expr.Scope {
	scope := in.Scope()
	scope.Address = true
	return scope
}

// A Value is the result of an expression.
type Value struct {
	Number int64
	// Variable is set if the expression is a variable's name alone. The number is then its address.
	Variable *Variable
	// C is set if the expression is a C variable or a part of one. The number is then 0 unless that is one number.
	C *CVariable
}

// Value evaluates an expression.
func (in *Inspector) Value(expression string) (Value, error) {
	e, err := expr.Compile(expression, in.Scope())
	if err != nil {
		return Value{}, err
	}
	var value Value
	if object, isObject, err := e.Object(&in.env); isObject {
		if err == nil {
			value.C = new(in.cVariable(expression, e.String(), object))
			value.Number, _ = object.Number(in.armMemory()) // its text says why there is none
		}
		return value, err
	}
	value.Number, err = e.Eval(&in.env)
	if symbol, _ := e.Symbol(); symbol.Kind == source.Variable && 0 <= symbol.Value && symbol.Value < addressSpace {
		value.Variable = new(in.variable(symbol))
	}
	return value, err
}

// Number evaluates an expression that must give one number.
func (in *Inspector) Number(expression string) (int64, error) {
	e, err := expr.Compile(expression, in.Scope())
	if err != nil {
		return 0, err
	}
	return e.Eval(&in.env)
}

// Numbers evaluates a list of expressions in a scope.
func (in *Inspector) Numbers(text string, scope expr.Scope) ([]int64, error) {
	list, err := expr.CompileList(text, scope)
	if err != nil {
		return nil, err
	}
	return in.Values(list)
}

// Values evaluates expressions that have been compiled.
func (in *Inspector) Values(list []*expr.Expr) ([]int64, error) {
	values := make([]int64, len(list))
	for i, e := range list {
		value, err := e.Eval(&in.env)
		if err != nil {
			return nil, err
		}
		values[i] = value
	}
	return values, nil
}
