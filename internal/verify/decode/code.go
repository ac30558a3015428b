package decode

import (
	"github.com/sixer-emu/sixer/cart"
	"github.com/sixer-emu/sixer/console"
	"github.com/sixer-emu/sixer/cpu6507"
	"github.com/sixer-emu/sixer/internal/core/fastpath"
	"github.com/sixer-emu/sixer/internal/machine/where"
	"github.com/sixer-emu/sixer/tia"
)

// A Window has the code that has run from ROM in one mapping of the cartridge, by its address.
type Window [cart.WindowSize]*Code

// mostWindows bounds the memory for a board whose segments combine freely. A window takes 32 KB.
const mostWindows = 512

// followMapping picks the window of the banks that are in view.
func (d *Decoder) followMapping() {
	d.mapping = d.cart.Mapping()
	d.window = d.windows[d.mapping]
	if d.window != nil {
		return
	}
	if len(d.windows) == mostWindows {
		clear(d.windows)
	}
	d.window = new(Window)
	d.windows[d.mapping] = d.window
}

// CodeAt returns the instruction at an address. The result is good until the next call.
func (d *Decoder) CodeAt(pc uint16) *Code {
	if code := d.window.At(pc); code != nil {
		return code
	}
	return d.readCode(pc)
}

// Window returns that of the banks that were in view in the last call of Next or RunAhead.
func (d *Decoder) Window() *Window { return d.window }

// At returns the instruction at an address, or nil if CodeAt has not been asked for it.
func (w *Window) At(pc uint16) *Code {
	if code := w[pc%cart.WindowSize]; code != nil && code.Place.Addr == pc {
		return code
	}
	return nil
}

// readCode is for an instruction that is new, or that may have changed since it last ran.
func (d *Decoder) readCode(pc uint16) *Code {
	opcode := d.Peek(pc)
	argument := uint16(d.Peek(pc+1)) | uint16(d.Peek(pc+2))<<8
	place := where.In(d.mapping, pc)
	code := &d.changing[byte(pc)]
	if code.Place != place || code.Opcode != opcode || code.Argument != argument || code.Cycles == 0 {
		*code = Code{Effect: effects[opcode], Place: place, ID: IDOf(place), Opcode: opcode, Argument: argument}
		code.findFixedAddr()
		code.Touches = code.Uses | code.Sets | code.Indexes
		code.Habit = code.findHabit()
	}
	if place.Offset < 0 || where.In(d.mapping, code.After()-1).Offset < 0 {
		return code
	}
	kept := &d.window[pc%cart.WindowSize]
	if *kept == nil {
		*kept = new(Code)
	}
	**kept = *code
	return *kept
}

// findFixedAddr works out the address of a branch or of a direct operand.
func (c *Code) findFixedAddr() {
	c.Addr = c.Argument
	c.TIARegister = NoRegister
	switch {
	case c.Role == Branches:
		c.Base = c.Place.Addr + 2
		c.Addr = BranchTarget(c.Place.Addr, byte(c.Argument))
	case c.Mode == cpu6507.ZeroPage:
		c.Addr &= 0xFF
	}
	if c.Stores && c.IsDirect() {
		c.noteWrite()
	}
}

func (c *Code) noteWrite() {
	if console.Decode(c.Addr) == console.TIA {
		c.TIARegister = byte(c.Addr & tia.WriteMask)
	}
}

// EmptiesStack reports whether a run of the instruction is a TXS of $FF.
func (c *Code) EmptiesStack(before *fastpath.Entry) bool {
	return c.Role == SetsStack && before.X == 0xFF
}

// After returns the address after the instruction's last byte.
func (c *Code) After() uint16 { return c.Place.Addr + uint16(c.Mode.Size()) }

// Indexed returns the address that an indexed instruction reaches in one run, and the one from which it counts. Within
// the zero page or by (zp,x) those are the same, since no carry can come between them.
func (c *Code) Indexed(before *fastpath.Entry) (base, addr uint16) {
	index := before.X
	if c.Indexes == Y {
		index = before.Y
	}
	switch c.Mode {
	case cpu6507.ZeroPageX, cpu6507.ZeroPageY:
		addr = uint16(byte(c.Argument) + index)
		return addr, addr
	case cpu6507.IndirectX:
		return before.Pointer, before.Pointer
	case cpu6507.IndirectY:
		return before.Pointer, before.Pointer + uint16(index)
	default:
		return c.Argument, c.Argument + uint16(index)
	}
}
