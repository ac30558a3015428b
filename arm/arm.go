// Package arm is the microcontroller of a Harmony or Melody cartridge, as a
// game's own code sees it: an ARM7TDMI in Thumb state inside an NXP LPC210x.
//
//	$00000000  flash: the cartridge image, read only
//	$40000000  RAM: 8K, 16K or 32K
//	$E0000000  peripherals: two timers and the memory accelerator's mode
//
// The cartridge's driver, which is 32-bit ARM code that serves the console's
// bus, is not run; package cart does its job. So a [Machine] runs only during
// [Machine.Call], from the game's entry point until the code returns to the
// driver, and no register outlives a call. The 32-bit instruction set,
// interrupts and the other peripherals are left out.
//
// The same core also serves as the Cortex-M of an ELF cartridge, whose program never returns; see cortex.go.
//
// An instruction is decoded (decode.go) and turned into ops (op.go), and execute (execute.go) runs ops. Code in RAM may
// change, so it is decoded at every step. Code in flash is translated once, when it is first reached, into a trace: the
// ops along one path, less the work whose result nothing reads (trace.go, sums.go, branches.go, liveness.go). Loops
// that fill or copy memory are run in bulk (findloops.go, loops.go). A subroutine that keeps getting the same inputs is
// not run again (subroutines.go, recording.go). Machines with the same flash share all that work (sharing.go).
package arm

import "github.com/sixer-emu/sixer/internal/core/lending"

// Addresses and limits of the memory map.
const (
	RAMBase  = 0x4000_0000
	MaxRAM   = 512 << 10
	MaxFlash = 1 << 20
)

// returnAddress is what a call finds in LR. It lies among the driver's vectors,
// where no game has code, and is even because the driver is not Thumb code.
const returnAddress = RAMBase + 4

// maxCallCycles is where a call counts as endless: some 14 frames at 70 MHz,
// during which a console would show no picture.
const maxCallCycles = 1 << 24

// Registers holds R0 to R15.
type Registers [16]uint32

// Config describes one cartridge.
type Config struct {
	Flash   []byte // at most MaxFlash bytes, which must not change afterwards
	RAMSize int    // a power of two, at most MaxRAM
	Entry   uint32 // where each call starts
	Stack   uint32 // SP at the start of each call

	// Service, if set, stands in for the driver's subroutines. It is asked when
	// the BX at the given address leaves Thumb state. If it reports true, the
	// code goes on at LR.
	Service func(at uint32, r *Registers) bool

	// Library, if set, makes the machine a Cortex-M, which runs by [Machine.Resume] and has no use for Entry, Stack
	// and Service.
	Library Library
}

// Machine is one microcontroller. Its State and its RAM are all that a snapshot
// needs; the rest is a cache, or is set anew by each call.
type Machine struct {
	State State

	// An offset into RAM is good for an access if it has none of these bits.
	badByte, badHalf, badWord uint32

	config Config

	pending tally // cost not yet added to spent
	pauseAt tally // execute returns at the first jump with this much pending
	spent   Cost  // of the call under way

	observer    Observer
	nameAddress func(addr uint32) string

	*translator // to be used only while it is borrowed; see sharing.go
	loan        lending.Loan[model, translator]
	model       model

	ram [MaxRAM]byte // not behind a pointer, so that execute needs no machine register for it
}

// New returns a machine whose RAM is zero.
func New(config Config) *Machine {
	outside := ^uint32(config.RAMSize - 1)
	m := &Machine{
		State:   State{Accelerator: acceleratorFull},
		config:  config,
		model:   config.model(),
		badByte: outside,
		badHalf: outside | 1,
		badWord: outside | 3,
	}
	m.borrowTranslator()
	m.returnTranslator()
	return m
}

// RAM returns the machine's own memory, not a copy.
func (m *Machine) RAM() []byte { return m.ram[:m.config.RAMSize] }

// Call runs the game's code until it returns, and reports what that cost. The
// timers take now as the time since power-on, in the machine's clock cycles.
// An error is a [*Fault].
func (m *Machine) Call(now uint64) (Cost, error) {
	m.borrowTranslator()
	defer m.returnTranslator()
	clear(m.r[:pc])
	m.r[sp] = m.config.Stack
	m.r[lr] = returnAddress
	m.clearFlags()
	// The console's clock stands still during a call and catches up later, so it
	// may be behind the end of the last one.
	m.State.Clock = max(m.State.Clock, now)
	err := m.run(m.config.Entry &^ 1)
	m.State.Clock += m.spent.Total()
	return m.spent, err
}
