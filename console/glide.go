package console

import (
	"github.com/sixer-emu/sixer/cart"
	"github.com/sixer-emu/sixer/cpu6507"
	"github.com/sixer-emu/sixer/tia"
)

// A Probe tells [Console.Glide] where to stop, and learns from it what ran. It serves a debugger, for which an
// [Observer] or a call of Step for each instruction would cost more than the instructions do.
type Probe struct {
	// Stops is asked about each next instruction whose address has a low byte that is in Near.
	Near  [256]bool
	Stops func(pc uint16) bool
	// Watched has the addresses, of 13 bits, after a write to which the glide stops.
	Watched [addressMask + 1]bool
	// Tripped may be set by an observer, to stop after the present instruction.
	Tripped bool

	// Last is the instruction that ran last. It began at LastCycle, with the stack pointer at LastStack.
	Last      Site
	LastCycle int64
	LastStack byte
	// Wrote has a bit for each TIA register that was written, and Writers the last instruction to do so.
	Wrote   uint64
	Writers [tia.WriteMask + 1]struct {
		Site
		Value byte
	}
}

// A Site is an instruction's address, with the banks that were in view as it began.
type Site struct {
	Addr    uint16
	Mapping cart.Mapping
}

// Glide is Step, again and again. It stops at a cycle, where the probe says, at the end of a frame or a piece, and
// after an instruction that moves the stack pointer. It always runs one instruction.
//
// The turns of a timer wait, which is a load and a branch back to it, may pass unseen. A probe that cares for either
// instruction must stop at the load, from where a limit of 0 goes on.
func (c *Console) Glide(limit int64, p *Probe) (*Frame, error) {
	cpu := &c.cpu
	p.Wrote, p.Tripped, p.LastCycle, p.LastStack = 0, false, cpu.Cycles, cpu.S
	if cpu.Log.Empty(); c.Err() != nil {
		return nil, c.Err()
	}
	c.delivered, cpu.Limit = false, min(limit, c.pieceEnd())
	var last Site
	for {
		last, p.LastCycle = Site{cpu.PC, c.cart.Mapping()}, cpu.Cycles
		if cpu.Log.Empty(); c.observers == nil {
			cpu.Step()
		} else {
			c.stepObserved()
		}
		for _, w := range cpu.Log.Writes() {
			if p.Tripped = p.Tripped || p.Watched[w.Addr&addressMask]; w.Addr&(a7|a12) == 0 {
				writer := &p.Writers[w.Addr&tia.WriteMask]
				writer.Site, writer.Value, p.Wrote = last, c.Delivered(w), p.Wrote|1<<(w.Addr&tia.WriteMask)
			}
		}
		if cpu.Cycles >= cpu.Limit || cpu.S != p.LastStack || p.Tripped || cpu.Jammed || p.Near[byte(cpu.PC)] && p.Stops(cpu.PC) {
			break
		}
	}
	p.Last = last
	c.tia.Replay(cpu.Posted())
	return c.endStep()
}

// Writes returns the writes of the last instruction of a Glide.
func (c *Console) Writes() []cpu6507.Write { return c.cpu.Log.Writes() }

// Delivered returns the value that one of those put on the bus, which a BUS cartridge may have changed.
func (c *Console) Delivered(w cpu6507.Write) byte {
	if len(c.Writes()) == 1 {
		return c.cpu.Data
	}
	return w.Value
}
