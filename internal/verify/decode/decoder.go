package decode

import (
	"github.com/sixer-emu/sixer/cart"
	"github.com/sixer-emu/sixer/console"
	"github.com/sixer-emu/sixer/cpu6507"
	"github.com/sixer-emu/sixer/internal/core/fastpath"
	"github.com/sixer-emu/sixer/internal/core/instrument"
	"github.com/sixer-emu/sixer/internal/machine/where"
	"github.com/sixer-emu/sixer/tia"
)

// A Decoder follows one console. It must be shown every instruction, or else be reset. Its user is an observer of the
// console, which calls [Decoder.Next]. For speed it may first call [Decoder.RunAhead], and [Decoder.Take] for each of
// the instructions that this has run.
type Decoder struct {
	// Instruction is the one that Next or Take was last called for.
	Instruction
	// Before has the registers as that instruction began. Those of the console may have moved on.
	Before *fastpath.Entry

	console *console.Console
	tools   instrument.Tools
	cpu     *cpu6507.State
	cart    *cart.Cart

	mapping  cart.Mapping
	window   *Window // of that mapping
	windows  map[cart.Mapping]*Window
	changing [256]Code // the latest that were not in a window, by the low bytes of their addresses

	next    fastpath.Entry // of the instruction that the console is about to run
	journal fastpath.Journal
}

// New returns a decoder for a console that is between two instructions.
func New(c *console.Console) *Decoder {
	d := &Decoder{console: c, tools: instrument.Of(c), cpu: c.CPU(), cart: c.Cart()}
	d.windows = make(map[cart.Mapping]*Window)
	d.Reset()
	return d
}

// Reset makes the decoder start afresh from where the console is, as it must after a snapshot is restored.
func (d *Decoder) Reset() {
	place := where.At(d.console, d.cpu.PC)
	d.Resume(Instruction{Code: Code{Place: place, ID: IDOf(place), TIARegister: NoRegister}})
	d.findLineStart()
}

// Resume makes the decoder go on from an instruction that it gave earlier, once the console is back just after it.
func (d *Decoder) Resume(last Instruction) { d.Instruction = last }

// findLineStart asks the beam where the line began, since no WSYNC tells.
func (d *Decoder) findLineStart() {
	const longAgo = 1000 * console.LineCycles
	d.LineStart = d.cpu.Cycles - int64(d.console.Beam().Cycle()) - longAgo
}

// catchUp takes in what only the console can tell of the last instruction's effects.
func (d *Decoder) catchUp() {
	if d.TIARegister == tia.RSYNC {
		d.findLineStart()
		d.TIARegister = NoRegister
	}
	if d.mapping != d.cart.Mapping() {
		d.followMapping()
	}
}

// RunAhead is that of [instrument.Tools].
func (d *Decoder) RunAhead() []fastpath.Entry {
	d.catchUp()
	return d.tools.RunAhead(&d.journal)
}

// Next decodes the instruction that the console is about to run.
func (d *Decoder) Next() {
	d.catchUp()
	cpu, next := d.cpu, &d.next
	next.Cycles = cpu.Cycles
	next.PC = cpu.PC
	next.A, next.X, next.Y, next.S = cpu.A, cpu.X, cpu.Y, cpu.S
	code := d.CodeAt(cpu.PC)
	switch {
	case code.Role == Branches:
		const takenIfSet = 0x20 // a bit of the opcode
		flagIsSet := cpu.P()&code.BranchFlag() != 0
		next.Taken = flagIsSet == (code.Opcode&takenIfSet != 0)
	case code.Mode == cpu6507.IndirectY:
		next.Pointer = d.pointerAt(byte(code.Argument))
	case code.Mode == cpu6507.IndirectX:
		next.Pointer = d.pointerAt(byte(code.Argument) + cpu.X)
	case code.Opcode == RTS:
		next.Pointer = uint16(d.Peek(StackPage|uint16(cpu.S+1))) | uint16(d.Peek(StackPage|uint16(cpu.S+2)))<<8
	case code.Role == Pushes:
		d.foreseePush(code)
	}
	d.Take(code, next)
}

func (d *Decoder) foreseePush(code *Code) {
	ram := d.console.RAM()
	for i := range code.StackBytes {
		d.next.Replaced[i] = ram[int(d.cpu.S-i)%len(ram)]
	}
	d.next.Operand = d.cpu.P() | cpu6507.Break
	if code.Uses == A {
		d.next.Operand = d.cpu.A
	}
}

// Pass brings LineStart up to date for the instruction after the decoder's. From there on the user may pass over
// any but calls, returns, writes to WSYNC, and a TXS that empties the stack.
func (d *Decoder) Pass(before *fastpath.Entry) {
	if d.TIARegister == tia.WSYNC {
		d.LineStart = before.Cycles
		d.TIARegister = NoRegister
	}
}

// Take decodes one run of some code.
func (d *Decoder) Take(code *Code, before *fastpath.Entry) {
	d.Pass(before)
	d.Code = *code
	d.Before = before
	d.Start = before.Cycles
	d.End = before.Cycles + int64(code.Cycles)
	switch {
	case code.Role == Branches:
		d.findBranch()
	case code.Indexes == S:
		d.findStack()
	case code.Indexes != 0:
		d.findIndexed()
	case code.EmptiesStack(before): // a program that never returns from its calls starts afresh so
		d.Context = 0
	}
}

func (d *Decoder) findBranch() {
	if !d.Before.Taken {
		return
	}
	d.Taken = true
	d.End++
	d.Crosses = !SamePage(d.Base, d.Addr)
	if d.Crosses {
		d.End++
	}
}

func (d *Decoder) findStack() {
	isCall := d.StackBytes > 1
	if d.Role == Pulls {
		d.Addr = StackPage | uint16(d.Before.S+1)
		if isCall {
			d.leaveCall()
		}
		return
	}
	d.Addr = StackPage | uint16(d.Before.S)
	if isCall {
		d.enterCall()
	} else {
		d.noteWrite()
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

func (d *Decoder) findIndexed() {
	d.Base, d.Addr = d.Indexed(d.Before)
	d.Crosses = !SamePage(d.Base, d.Addr)
	if d.Crosses && d.SlowsOnCrossing {
		d.End++
	}
	if d.Stores {
		d.noteWrite()
	}
}

// Peek is the console's Peek, but faster for plain memory. After Take, RAM may have changed since the instruction.
func (d *Decoder) Peek(addr uint16) byte {
	if value, mapped := d.cart.View().Load(addr); mapped {
		return value
	}
	return d.console.Peek(addr)
}

// Register returns the value of X or Y, or else of A, as the instruction began.
func (d *Decoder) Register(which Registers) byte {
	switch which {
	case X:
		return d.Before.X
	case Y:
		return d.Before.Y
	default:
		return d.Before.A
	}
}

// Compared returns the operand of a comparison.
func (d *Decoder) Compared() byte {
	switch {
	case d.Mode == cpu6507.Immediate:
		return byte(d.Argument)
	case d.Before == &d.next:
		return d.Peek(d.Addr)
	}
	return d.Before.Operand
}

// Pushed returns one of the bytes that the instruction pushes, counted in the order in which it does.
func (d *Decoder) Pushed(index uint8) byte {
	back := d.Place.Addr + 2
	switch {
	case d.StackBytes == 1, index == 2:
		return d.Before.Operand
	case index == 0:
		return byte(back >> 8)
	}
	return byte(back)
}

// PointerAddr returns where in the zero page the pointer of a (zp,x) or (zp),y instruction lies.
func (d *Decoder) PointerAddr() byte {
	if d.Mode == cpu6507.IndirectX {
		return byte(d.Argument) + d.Before.X
	}
	return byte(d.Argument)
}

func (d *Decoder) pointerAt(addr byte) uint16 {
	return uint16(d.Peek(uint16(addr))) | uint16(d.Peek(uint16(addr+1)))<<8
}
