// Package decode works out what a console's next instruction will do: where it lies in the image, what it reads and
// writes, how many cycles it takes, and where in the scanline it ends. The packages cycles and check both follow a
// program through it.
//
// An observer of every bus cycle could tell the same, but would be many times slower.
package decode

import (
	"github.com/sixer-emu/sixer/console"
	"github.com/sixer-emu/sixer/cpu6507"
	"github.com/sixer-emu/sixer/internal/machine/where"
	"github.com/sixer-emu/sixer/riot"
)

// The opcodes that an analysis looks for by value.
const (
	BRK            = 0x00
	ASLAccumulator = 0x0A
	BPL            = 0x10
	JSR            = 0x20
	BMI            = 0x30
	RTI            = 0x40
	RTS            = 0x60
	BNE            = 0xD0
)

// StackPage is the address to which the stack pointer is added.
const StackPage = 0x100

// NoRegister is the TIARegister of an instruction that does not write to the TIA.
const NoRegister = 0xFF

// An ID numbers the places where code can run, from 0 and with few gaps, so that it can index a table. The mirrors of
// a place share its ID.
type ID int32

// addressCount is the number of addresses that the 6507's 13 lines can select.
const addressCount = 0x2000

// IDOf returns a place's ID: its address if it is outside ROM, and otherwise a number that follows its offset.
func IDOf(place where.Place) ID {
	if place.Offset < 0 {
		return ID(place.Addr % addressCount)
	}
	return ID(addressCount + place.Offset)
}

// IDCount returns the number of IDs of a console and an image. An image that is shorter than its cartridge's ROM can
// also run at higher ones.
func IDCount(image []byte) int { return addressCount + len(image) }

// Code is an instruction at one place. Where Addr and the fields after it differ from run to run, they have values only
// within an Instruction.
type Code struct {
	Effect
	Touches   Registers // all that it uses or sets
	Habit     Habit
	IsRoutine bool // is for the decoder's user to set, in the code that CodeAt returns
	Opcode    byte
	Argument  uint16 // the two bytes after the opcode; a shorter instruction uses only the low one, or none
	ID        ID

	// Addr is the operand's address, the target of a branch, or the address of the first byte pushed or pulled.
	Addr uint16
	// Base is the address from which an index or a branch counts.
	Base uint16
	// Taken is set for a branch that is taken.
	Taken bool
	// Crosses is set if Addr lies in another page than Base, by an index or by a branch that is taken.
	Crosses bool
	// TIARegister is the register that a store, PHA or PHP writes, or NoRegister.
	TIARegister byte

	Place where.Place
}

// An Instruction is one run of an instruction.
type Instruction struct {
	Code

	Start int64 // the console's count of cycles as the instruction begins
	End   int64 // the same as it ends, before any wait for WSYNC
	// LineStart is the cycle at which the last WSYNC ended. Before the first, it is the start of a line long ago.
	LineStart int64

	// Context stands for the chain of calls that led to the instruction: it is the sum of the addresses of the JSRs
	// that have not returned.
	Context uint16
	// outerContexts is a ring of the contexts of those JSRs, and depth is the index of the next free entry.
	outerContexts [8]uint16
	depth         uint8
}

// StartOfLine returns the cycle at which the line began that holds a cycle since the last WSYNC.
func (in *Instruction) StartOfLine(cycle int64) int64 {
	return cycle - int64(LineCycle(cycle-in.LineStart))
}

// SinceWSYNC returns the cycles from the end of the last WSYNC to the end of the instruction.
func (in *Instruction) SinceWSYNC() int64 { return in.End - in.LineStart }

// PaysForCrossing reports whether the instruction takes an extra cycle because it crosses a page.
func (in *Instruction) PaysForCrossing() bool { return in.Crosses && !in.Stores }

// Uncarried returns the address that is on the bus while the carry from Base has yet to reach the high byte.
func (in *Instruction) Uncarried() uint16 { return in.Base&0xFF00 | in.Addr&0x00FF }

// ReadsTimer reports whether the instruction loads INTIM or TIMINT.
func (in *Instruction) ReadsTimer() bool {
	return in.Loads && console.Decode(in.Addr) == console.RIOT && riot.IsTimer(in.Addr)
}

// StartsTimer reports whether the instruction stores to TIM1T, TIM8T, TIM64T or T1024T.
func (in *Instruction) StartsTimer() bool {
	return in.Stores && console.Decode(in.Addr) == console.RIOT && riot.Canonical(in.Addr, true) >= riot.TIM1T
}

// branchFlags has the flag that a branch tests, by the top two bits of its opcode.
var branchFlags = [4]byte{cpu6507.Negative, cpu6507.Overflow, cpu6507.Carry, cpu6507.Zero}

// BranchFlag returns the bit of the status register that a branch tests.
func (c *Code) BranchFlag() byte { return branchFlags[c.Opcode>>6] }

// LineCycle returns how far a line has got, from 1 to 76, so many cycles after the start of some line.
func LineCycle(cycles int64) int {
	if cycles <= console.LineCycles {
		return int(cycles)
	}
	return int((cycles-1)%console.LineCycles) + 1
}

// BranchTarget returns where a branch at an address leads when it is taken.
func BranchTarget(addr uint16, distance byte) uint16 { return addr + 2 + uint16(int8(distance)) }

// SamePage reports whether two addresses have the same high byte.
func SamePage(a, b uint16) bool { return a>>8 == b>>8 }
