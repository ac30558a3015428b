package decode

import (
	"github.com/sixer-emu/sixer/console"
	"github.com/sixer-emu/sixer/cpu6507"
)

// A Habit is what an instruction does each time that it runs.
type Habit uint8

// The habits.
const (
	Unusual          Habit = iota // none of the others
	KeepsToRegisters              // it uses no operand, and leaves the stack pointer alone
	TestsFlag                     // it is a branch
	AddsIndex                     // its operand's address has an index, and is not (zp,x)
	ReadsRAM                      // the console's, and leaves it unchanged
	WritesRAM                     // the console's, and may read it first
	WritesTIA                     // and does not read it
	UsesCartridge
	PushesByte // PHA and PHP
	MovesStack // TXS
)

func (c *Code) findHabit() Habit {
	switch device := console.Decode(c.Addr); {
	case c.Role == Pushes && c.StackBytes == 1:
		return PushesByte
	case c.Role == SetsStack:
		return MovesStack
	case c.Touches&S != 0, c.Role == Jams, c.Mode == cpu6507.Indirect, c.Mode == cpu6507.IndirectX:
		return Unusual
	case c.Role == Branches:
		return TestsFlag
	case !c.HasOperand, c.IsDirect() && !c.Loads && !c.Stores && device == console.TIA:
		return KeepsToRegisters
	case c.Indexes != 0:
		return AddsIndex
	case device == console.RAM && c.Stores:
		return WritesRAM
	case device == console.RAM && c.Loads:
		return ReadsRAM
	case device == console.TIA && c.Stores && !c.Loads:
		return WritesTIA
	case device == console.Cartridge:
		return UsesCartridge
	}
	return Unusual
}
