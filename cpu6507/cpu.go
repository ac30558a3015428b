// Package cpu6507 is the Atari 2600's processor: an NMOS 6502 with 13 address lines and no interrupt pins.
//
// It runs all 256 opcodes, and every cycle is a bus access, dummy reads and double writes included. Nothing ticks:
// each access tells the [Bus] its cycle number, and the device behind it catches up then.
//
// There are two interpreters. [CPU.Step] makes every access of one instruction. Within a console, [CPU.Run] also uses
// a faster one on the stretches of code that can switch no bank and end no frame. [CPU.RunAhead] uses a form of
// that one which lists what it runs. All are generated, by internal/gen, from [Opcodes] and one description of what
// each mnemonic does.
package cpu6507

import "github.com/sixer-emu/sixer/internal/core/fastpath"

//go:generate go run ./internal/gen

// Bus serves the processor's accesses. Addresses have all 16 bits.
type Bus interface {
	Read(cycle int64, addr uint16) byte
	Write(cycle int64, addr uint16, value byte)
}

// The bits of the status register.
const (
	Carry     = 0x01
	Zero      = 0x02
	Interrupt = 0x04
	Decimal   = 0x08
	Break     = 0x10 // exists only in a pushed status
	unused    = 0x20
	Overflow  = 0x40
	Negative  = 0x80
)

// State is all that the processor remembers between instructions.
type State struct {
	Cycles     int64  // cycles run so far, held ones included
	PC         uint16 // the next instruction
	At         uint16 // the instruction that Step is running, or ran last
	A, X, Y, S byte
	Data       byte // the last byte on the data bus
	Jammed     bool // a JAM opcode at At has stopped the processor for good

	// The flags are kept in the form that is cheapest to produce; P and SetP convert.
	// N and Z are the last result: Z if its low byte is 0, N if either byte has its top bit set.
	result   uint16
	carry    byte // 0 or 1
	overflow byte // V is its top bit
	modes    byte // the Decimal and Interrupt bits
}

// CPU is the processor with its connections.
type CPU struct {
	State
	Bus Bus
	// Limit ends Run, which returns soon after Cycles reaches it. The Bus may lower it.
	Limit int64
	// ReadyAt is the RDY pin: no read starts before this many cycles have passed. The Bus may raise it in a write.
	ReadyAt int64
	// Fast is for package console, which uses it to spare most calls of the Bus. Other users leave it alone.
	Fast fastpath.Link

	// saved holds the fast interpreter's variables during a call.
	saved struct {
		pc    uint
		addr  uint16
		a     byte
		index uint
	}
}

// New returns a processor with all registers and flags at 0, which makes every access through a bus.
func New(bus Bus) *CPU {
	c := &CPU{Bus: bus, Fast: fastpath.Link{View: &fastpath.Unmapped}}
	c.SetP(0)
	return c
}

// negativeBits are the bits of State.result that set N.
const negativeBits = 0x8080

func bit(set bool) byte {
	if set {
		return 1
	}
	return 0
}

// Run executes instructions until Cycles has reached Limit or the processor jams.
// If the Bus lowers Limit, it returns after that very instruction.
//
//go:noinline
func (c *CPU) Run() { // if this were inlined in its caller, Step could not be inlined here
	for c.Cycles < c.Limit && !c.Jammed {
		for hasForm(c.Fast.View, c.PC) {
			if mustStep := c.runDecoded(); mustStep {
				break
			}
		}
		c.Step()
	}
}

// RunAhead runs instructions for as long as none needs Step or reads the RIOT, and returns their entries in the
// journal. It is for package console.
func (c *CPU) RunAhead(journal *fastpath.Journal) []fastpath.Entry {
	var count uint
	for mustStep := false; !mustStep && hasForm(c.Fast.View, c.PC); {
		count, mustStep = c.runJournaled(journal, count)
	}
	return journal[:count]
}

// Step executes one instruction, with an access in every cycle. A jammed processor spends one cycle.
func (c *CPU) Step() {
	if c.Jammed {
		c.read(0xFFFF)
		return
	}
	c.At = c.PC
	opcode, firstMapped := c.Fast.View.Load(c.PC)
	next, secondMapped := c.Fast.View.Load(c.PC + 1)
	if firstMapped && secondMapped {
		c.PC++
		c.Cycles += 2
		c.Data = next
	} else {
		opcode = c.fetch()
		next = c.read(c.PC)
	}
	c.finish(opcode, next)
}
