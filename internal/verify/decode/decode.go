// Package decode works out what a console's next instruction will do: where it lies in the image, what it reads and
// writes, how many cycles it takes, and where in the scanline it ends. The packages cycles and check both follow a
// program through it.
//
// An observer of every bus cycle could tell the same, but would be several times slower.
package decode

import (
	"github.com/sixer-emu/sixer/cart"
	"github.com/sixer-emu/sixer/console"
	"github.com/sixer-emu/sixer/cpu6507"
	"github.com/sixer-emu/sixer/internal/core/fastpath"
	"github.com/sixer-emu/sixer/internal/machine/where"
	"github.com/sixer-emu/sixer/riot"
	"github.com/sixer-emu/sixer/tia"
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

// An Instruction is one run of an instruction.
type Instruction struct {
	*Effect
	Place    where.Place
	ID       ID
	Opcode   byte
	Argument uint16 // the two bytes after the opcode; a shorter instruction uses only the low one, or none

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

// LineCycle returns how far a line has got, from 1 to 76, so many cycles after the start of some line.
func LineCycle(cycles int64) int { return int((cycles-1)%console.LineCycles) + 1 }

// BranchTarget returns where a branch at an address leads when it is taken.
func BranchTarget(addr uint16, distance byte) uint16 { return addr + 2 + uint16(int8(distance)) }

// SamePage reports whether two addresses have the same high byte.
func SamePage(a, b uint16) bool { return a>>8 == b>>8 }

// A Decoder follows one console. It must be shown every instruction, or else be reset.
type Decoder struct {
	// Instruction is the one that Next was last called for.
	Instruction

	console *console.Console
	cpu     *cpu6507.State
	cart    *cart.Cart
	pages   [addressCount / fastpath.PageSize]romPage
}

// A romPage remembers where a page of ROM lies in the image, which holds for as long as the same banks are in view.
type romPage struct {
	view   *fastpath.View
	offset int // of its first byte
	bank   int
}

// New returns a decoder for a console that is between two instructions.
func New(c *console.Console) *Decoder {
	d := &Decoder{console: c, cpu: c.CPU(), cart: c.Cart()}
	d.Reset()
	return d
}

// Reset makes the decoder start afresh from where the console is, as it must after a snapshot is restored.
func (d *Decoder) Reset() {
	place := where.At(d.console, d.cpu.PC)
	d.Resume(Instruction{Effect: new(Effect), Place: place, ID: IDOf(place), TIARegister: NoRegister})
	d.findLineStart()
}

// Resume makes the decoder go on from an instruction that it gave earlier, once the console is back just after it.
func (d *Decoder) Resume(last Instruction) { d.Instruction = last }

// findLineStart asks the beam where the line began, since no WSYNC tells.
func (d *Decoder) findLineStart() {
	const longAgo = 1000 * console.LineCycles
	d.LineStart = d.cpu.Cycles - int64(d.console.Beam().Cycle()) - longAgo
}

// Next decodes the instruction that the console is about to run.
func (d *Decoder) Next() {
	switch d.TIARegister {
	case tia.WSYNC:
		d.LineStart = d.cpu.Cycles
	case tia.RSYNC:
		d.findLineStart()
	}
	d.fetch()
	d.Start = d.cpu.Cycles
	d.End = d.Start + int64(d.Cycles)
	d.Taken, d.Crosses = false, false
	d.TIARegister = NoRegister
	switch {
	case d.HasOperand:
		d.findOperand()
	case d.Role == Branches:
		d.findBranch()
	case d.Role == Pushes:
		d.Addr = StackPage | uint16(d.cpu.S)
		if d.StackBytes == 1 {
			d.noteWrite()
		} else {
			d.enterCall()
		}
	case d.Role == SetsStack && d.cpu.X == 0xFF: // a program that never returns from its calls starts afresh so
		d.Context = 0
	case d.Role == Pulls:
		d.Addr = StackPage | uint16(d.cpu.S+1)
		if d.StackBytes > 1 {
			d.leaveCall()
		}
	}
}

func (d *Decoder) enterCall() {
	d.outerContexts[int(d.depth)%len(d.outerContexts)] = d.Context
	d.depth++
	d.Context += d.Place.Addr
}

func (d *Decoder) leaveCall() {
	d.depth--
	d.Context = d.outerContexts[int(d.depth)%len(d.outerContexts)]
}

// fetch finds the instruction's place and its bytes.
func (d *Decoder) fetch() {
	pc, view := d.cpu.PC, d.cart.View()
	opcode, opcodeInROM := view.ROM(pc)
	low, lowInROM := view.ROM(pc + 1)
	high, highInROM := view.ROM(pc + 2)
	page := &d.pages[pc%addressCount/fastpath.PageSize]
	if opcodeInROM && lowInROM && highInROM && page.view == view {
		d.Place = where.Place{Addr: pc, Offset: page.offset + int(pc%fastpath.PageSize), Bank: page.bank}
		d.ID = ID(addressCount + d.Place.Offset)
	} else {
		d.Place = where.At(d.console, pc)
		d.ID = IDOf(d.Place)
		if opcodeInROM && d.Place.Offset >= 0 {
			*page = romPage{view, d.Place.Offset - int(pc%fastpath.PageSize), d.Place.Bank}
		}
		opcode, low, high = d.Peek(pc), d.Peek(pc+1), d.Peek(pc+2)
	}
	d.Opcode = opcode
	d.Effect = &effects[opcode]
	d.Argument = uint16(low) | uint16(high)<<8
}

// Peek is the console's Peek, but faster for plain memory.
func (d *Decoder) Peek(addr uint16) byte {
	if value, mapped := d.cart.View().Load(addr); mapped {
		return value
	}
	return d.console.Peek(addr)
}

// Register returns the present value of X or Y, or else of A.
func (d *Decoder) Register(which Registers) byte {
	switch which {
	case X:
		return d.cpu.X
	case Y:
		return d.cpu.Y
	default:
		return d.cpu.A
	}
}

// PointerAddr returns where in the zero page the pointer of a (zp,x) or (zp),y instruction lies.
func (d *Decoder) PointerAddr() byte {
	if d.Mode == cpu6507.IndirectX {
		return byte(d.Argument) + d.cpu.X
	}
	return byte(d.Argument)
}

func (d *Decoder) pointer() uint16 {
	at := d.PointerAddr()
	return uint16(d.Peek(uint16(at))) | uint16(d.Peek(uint16(at+1)))<<8
}

func (d *Decoder) findOperand() {
	switch d.Mode {
	case cpu6507.ZeroPage:
		d.Addr = d.Argument & 0xFF
	case cpu6507.ZeroPageX, cpu6507.ZeroPageY:
		d.Addr = uint16(byte(d.Argument) + d.Register(d.Indexes))
	case cpu6507.AbsoluteX, cpu6507.AbsoluteY:
		d.addIndex(d.Argument)
	case cpu6507.IndirectX:
		d.Addr = d.pointer()
	case cpu6507.IndirectY:
		d.addIndex(d.pointer())
	default:
		d.Addr = d.Argument
	}
	if d.Stores {
		d.noteWrite()
	}
}

func (d *Decoder) addIndex(base uint16) {
	d.Base = base
	d.Addr = base + uint16(d.Register(d.Indexes))
	d.Crosses = !SamePage(base, d.Addr)
	if d.Crosses && d.SlowsOnCrossing {
		d.End++
	}
}

func (d *Decoder) noteWrite() {
	if console.Decode(d.Addr) == console.TIA {
		d.TIARegister = byte(d.Addr & tia.WriteMask)
	}
}

// branchFlags has the flag that a branch tests, by the top two bits of its opcode.
var branchFlags = [4]byte{cpu6507.Negative, cpu6507.Overflow, cpu6507.Carry, cpu6507.Zero}

// BranchFlag returns the bit of the status register that a branch tests.
func (in *Instruction) BranchFlag() byte { return branchFlags[in.Opcode>>6] }

func (d *Decoder) findBranch() {
	const takenIfSet = 0x20 // a bit of the opcode
	d.Base = d.Place.Addr + 2
	d.Addr = BranchTarget(d.Place.Addr, byte(d.Argument))
	flagIsSet := d.cpu.P()&d.BranchFlag() != 0
	d.Taken = flagIsSet == (d.Opcode&takenIfSet != 0)
	if !d.Taken {
		return
	}
	d.End++
	d.Crosses = !SamePage(d.Base, d.Addr)
	if d.Crosses {
		d.End++
	}
}
