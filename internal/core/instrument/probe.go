package instrument

import (
	"github.com/sixer-emu/sixer/cart"
	"github.com/sixer-emu/sixer/internal/core/fastpath"
	"github.com/sixer-emu/sixer/tia"
)

// A Probe tells RunUntil where to stop, and learns from it what ran. It serves the debugger, for which an observer or
// a call of Step for each instruction would cost more than the instructions do.
type Probe struct {
	// MayStop marks the addresses, of 13 bits, about which Stops is asked.
	MayStop [fastpath.AddressSpace]bool
	// Stops reports whether to stop before the instruction at pc.
	Stops func(pc uint16) bool
	// Watched marks the addresses, of 13 bits, after a write to which the run stops.
	Watched [fastpath.AddressSpace]bool
	// StopRequested may be set by an observer, to stop after the present instruction.
	StopRequested bool

	// Last is the instruction that ran last. It began at LastCycle, with the stack pointer at LastStack.
	Last      MappedAddr
	LastCycle int64
	LastStack byte
	// Wrote has a bit for each TIA register that was written, and Writers has the last write to each of those.
	Wrote   uint64
	Writers [tia.WriteMask + 1]Writer
}

// A MappedAddr is an instruction's address, with the banks that were in view as the instruction began.
type MappedAddr struct {
	Addr    uint16
	Mapping cart.Mapping
}

// A Writer is an instruction that wrote to a TIA register, with the value that it wrote.
type Writer struct {
	MappedAddr
	Value byte
}
