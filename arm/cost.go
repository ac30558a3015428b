package arm

// Cost is the time that some code takes, in the machine's clock cycles.
type Cost struct {
	// Cycles is the processor's own count, as its data sheet gives it for memory
	// that never waits. No cartridge is faster.
	Cycles uint64 `json:"cycles"`
	// Waits estimates the time lost to flash. With the memory accelerator on,
	// each jump into flash and each read of data from it is taken to miss the
	// accelerator's buffers, and code in a straight line to hit them. That is too
	// much for a short loop. With the accelerator off, every access waits.
	Waits uint64 `json:"waits"`
}

// Total returns the estimate of the whole time.
func (c Cost) Total() uint64 { return c.Cycles + c.Waits }

// flashWaits is what a flash access adds: it takes 4 cycles at 70 MHz.
const flashWaits = 3

// A tally is three counters in one word, so that one addition updates them all:
//
//	bits 40-63  processor cycles
//	bits 20-39  instruction fetches from flash, in sequence
//	bits  0-19  flash accesses out of sequence
type tally uint64

const (
	tallyBits = 20

	flashMiss  tally = 1                    // a flash access out of sequence
	flashFetch tally = 1 << tallyBits       // an instruction fetch in sequence
	cycle      tally = 1 << (2 * tallyBits) // a processor cycle

	// mostPending is the tally at which it must be added to the cost. It leaves each counter room for a trace.
	mostPending = cycle << (tallyBits - 2)

	// refill is what a jump adds: the pipeline fetches twice at the target.
	refill        = 2 * cycle
	refillInFlash = refill + flashMiss + flashFetch
)

// addPendingCost moves the pending tally into the cost of the call, at the present
// mode of the accelerator.
func (m *Machine) addPendingCost() {
	const mask = 1<<tallyBits - 1
	slow := m.pending & mask
	if m.State.Accelerator == acceleratorOff {
		slow += m.pending / flashFetch & mask
	}
	m.spent.Cycles += uint64(m.pending / cycle)
	m.spent.Waits += uint64(slow) * flashWaits
	m.pending = 0
}
