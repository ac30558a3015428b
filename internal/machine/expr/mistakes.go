package expr

import (
	"fmt"

	"github.com/sixer-emu/sixer/asm/source"
	"github.com/sixer-emu/sixer/console"
)

// CheckValue refuses an expression that names a variable or a register, and so gives its address, where the contents
// were surely meant. "score != 0" would always hold. It is for conditions, counts and other values.
func (e *Expr) CheckValue() error {
	switch {
	case e.isBareAddress():
		return e.addressMistake()
	case e.object != nil && !e.object.typ.IsScalar():
		return fmt.Errorf("%s has the type %s, and is no whole number; name a part of it", e.text, e.object.typ.Name)
	case e.space != nil:
		return e.operands[0].checkAddress()
	case e.operator == lowByte || e.operator == highByte:
		return e.operands[0].checkAddress()
	}
	for i, operand := range e.operands {
		check := operand.CheckValue
		if e.isComparison() && e.operands[1-i].holdsAddress(e.operator) {
			check = operand.checkAddress
		}
		if err := check(); err != nil {
			return err
		}
	}
	return nil
}

// checkAddress is CheckValue for an expression that stands for an address. That is one variable, plus or minus values.
func (e *Expr) checkAddress() error {
	switch {
	case e.isBareAddress():
		return nil
	case e.operator != "+" && e.operator != "-":
		return e.CheckValue()
	}
	base, offset := e.operands[0], e.operands[1]
	if e.operator == "+" && base.CheckValue() == nil { // as in [1 + score]
		base, offset = offset, base
	}
	if err := base.checkAddress(); err != nil {
		return err
	}
	if e.operator == "-" { // the distance between two variables is a fair offset
		return offset.checkAddress()
	}
	return offset.CheckValue()
}

// isBareAddress reports whether the expression is the name of a variable or a register, without "&".
func (e *Expr) isBareAddress() bool {
	return e.symbol != nil && !e.addressMeant && (isVariable(*e.symbol) || isRegister(*e.symbol))
}

// isVariable leaves out the constants that sources number from 0 with SEG.U.
func isVariable(symbol source.Symbol) bool {
	device := console.Decode(uint16(symbol.Value))
	return symbol.Kind == source.Variable && (device == console.RAM || device == console.Cartridge)
}

// isRegister goes by the name too, since a source may define the registers itself, and a symbol file gives no kinds.
func isRegister(symbol source.Symbol) bool {
	_, known := hardware()[symbol.Name]
	return known || symbol.Kind == source.Register
}

// holdsAddress reports whether it makes sense to compare the expression with an address. A word or an index register
// may hold either, so only "==" is taken to mean an address: if it was not meant, that comparison fails and is noticed.
func (e *Expr) holdsAddress(comparison string) bool {
	switch {
	case e.machineValue == "pc" || e.machineValue == "sp":
		return true
	case e.machineValue == "x" || e.machineValue == "y" || e.space != nil && e.space.bits == 16:
		return comparison == "=="
	}
	return false
}

func (e *Expr) addressMistake() error {
	return fmt.Errorf("%s is an address, which never changes; write [%[1]s] for the byte there, "+
		"or &%[1]s if the address is meant", e.symbol.FullName())
}
