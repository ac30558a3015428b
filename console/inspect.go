package console

import (
	"fmt"

	"github.com/sixer-emu/sixer/cart"
	"github.com/sixer-emu/sixer/cpu6507"
	"github.com/sixer-emu/sixer/riot"
	"github.com/sixer-emu/sixer/tia"
)

// Cart returns the cartridge, to look at.
func (c *Console) Cart() *cart.Cart { return c.cart }

// CPU returns the processor's registers, which the caller may change between instructions.
func (c *Console) CPU() *cpu6507.State { return &c.cpu.State }

// RAM returns the console's RAM itself, which lies at $80.
func (c *Console) RAM() *[128]byte { return &c.riot.RAM }

// RIOT returns a copy of the timer and I/O chip.
func (c *Console) RIOT() riot.RIOT {
	chip := c.riot
	chip.SetPinsA(c.directionPins(c.cpu.Cycles))
	return chip
}

// TIA returns the state of the picture and sound chip.
func (c *Console) TIA() tia.Status {
	c.missedDrawing = c.skipsDrawing
	c.replayQueue()
	return c.tia.Inspect(c.cpu.Cycles)
}

// A Beam is a position in time, as a television sees it.
type Beam struct {
	Frame int // in progress; -1 before the first VSYNC
	Line  int // from 0, the line of the write that turned VSYNC on
	Clock int // colour clocks run in this line, 0-227
}

// Cycle returns the CPU cycles run in this line, 0-75.
func (b Beam) Cycle() int { return b.Clock / 3 }

// Pixel returns the column about to be drawn, which is negative in the horizontal blank.
func (b Beam) Pixel() int { return b.Clock - (3*LineCycles - Width) }

// Beam returns the present position. Within an observer's Access or TIAWrite, it is that of the access.
func (c *Console) Beam() Beam {
	c.replayQueue()
	lines, clock := c.tia.Beam(c.cpu.Cycles)
	return Beam{Frame: c.timing.Number, Line: c.timing.Lines + lines, Clock: clock}
}

// AppendPicture appends the lines drawn since the last frame or piece was delivered. The last is the beam's own.
func (c *Console) AppendPicture(picture []byte) []byte {
	c.replayQueue()
	return c.tia.AppendPicture(picture, c.cpu.Cycles)
}

// Peek returns what a read of an address would, and changes nothing. The TIA's undriven bits are 0.
func (c *Console) Peek(addr uint16) byte {
	switch Decode(addr) {
	case Cartridge:
		return c.cart.Peek(addr)
	case RAM:
		return c.riot.RAM[addr%riot.RAMSize]
	case RIOT:
		chip := c.RIOT()
		return chip.Peek(c.cpu.Cycles, addr)
	default:
		return c.readTIA(c.cpu.Cycles, byte(addr&tia.ReadMask))
	}
}

// Poke writes to RAM, to either port of the cartridge's RAM, or to a register of the TIA or the RIOT. It takes no time,
// and the cartridge does not see it. ROM cannot be changed, nor can the registers that start a frame or end a line.
func (c *Console) Poke(addr uint16, value byte) error {
	register := addr & tia.WriteMask
	switch {
	case Decode(addr) == Cartridge:
		memory, offset := c.cart.Locate(addr)
		if !memory.IsRAM() {
			return fmt.Errorf("$%04X is in the cartridge's ROM, which cannot be changed", addr)
		}
		c.cart.RAM()[offset] = value
	case Decode(addr) == TIA && (register == tia.VSYNC || register == tia.WSYNC || register == tia.RSYNC):
		return fmt.Errorf("only the program can write %s", tia.WriteNames[register])
	default:
		c.writeChip(c.cpu.Cycles, addr, value)
	}
	return nil
}
