package arm

import (
	"encoding/binary"
	"math/bits"
)

// A recording is what a stretch of code did, with all that this depended on. From the same inputs the code would do the
// same again, so its results can be stored without running it.
type recording struct {
	// The inputs are the registers and bytes that it read before it had written them, and the accelerator's mode.
	reads       varSet
	before      variables
	inputs      []bytesAt
	accelerator uint32

	touched varSet // the registers that it read or wrote
	after   variables
	outputs []bytesAt
	cost    Cost
	end     exit
}

// variables holds the registers and the flags, by slot.
type variables = [variableCount]uint32

// A bytesAt is some of the eight bytes at an offset in RAM.
type bytesAt struct {
	offset      uint32
	mask, value uint64
}

// mostRecorded is the number of instructions at which a recording ends.
const mostRecorded = 1 << 16

func (m *Machine) variables() *variables { return (*variables)(m.r[:]) }

// eightBytes returns the part of RAM at an offset, which is a multiple of 8.
func (m *Machine) eightBytes(offset uint32) []byte {
	at := uint(offset & (MaxRAM - 8))
	return m.ram[at : at+8 : at+8]
}

func (m *Machine) bytesUnder(offset uint32, mask uint64) uint64 {
	return binary.LittleEndian.Uint64(m.eightBytes(offset)) & mask
}

// renewInputs gives a recording the present values of its inputs, and reports whether any has changed.
func (m *Machine) renewInputs(r *recording) (changed bool) {
	differences := uint64(r.accelerator ^ m.State.Accelerator)
	r.accelerator = m.State.Accelerator
	for set := r.reads; set != 0; set &= set - 1 {
		v := bits.TrailingZeros32(uint32(set))
		differences |= uint64(r.before[v] ^ m.r[v])
		r.before[v] = m.r[v]
	}
	for i := range r.inputs {
		input := &r.inputs[i]
		now := m.bytesUnder(input.offset, input.mask)
		differences |= now ^ input.value
		input.value = now
	}
	return differences != 0
}

// playBack does what the recorded code did.
func (m *Machine) playBack(r *recording) exit {
	for _, output := range r.outputs {
		others := m.bytesUnder(output.offset, ^output.mask)
		binary.LittleEndian.PutUint64(m.eightBytes(output.offset), others|output.value)
	}
	for set := r.touched; set != 0; set &= set - 1 {
		v := bits.TrailingZeros32(uint32(set))
		m.r[v] = r.after[v]
	}
	m.spent.Cycles += r.cost.Cycles
	m.spent.Waits += r.cost.Waits
	return r.end
}

// A usage is what the code being recorded has done with eight bytes of RAM. Each field has all bits of a byte or none.
type usage struct {
	readFirst, written uint64
	before             uint64 // the bytes that were read first
}

// record steps through the subroutine that has just saved its registers, up to the POP that restores them. It ends
// earlier at anything but flash and RAM.
func (m *Machine) record(start exit) (r *recording, err error) {
	if m.usages == nil {
		m.usages = make([]usage, m.config.RAMSize/8)
	}
	m.addPendingCost()
	r = &recording{before: *m.variables(), accelerator: m.State.Accelerator, end: start}
	spent := m.spent
	for steps := 0; steps < mostRecorded && err == nil && !r.end.leavesThumb && m.inFlash(r.end.to); steps++ {
		addr := r.end.to
		in := m.decodeAt(addr)
		m.r[pc] = addr + 4
		restores := in.kind.in(opLoadMany, opPopPC) && in.s == sp && m.r[sp] >= r.before[sp]
		if restores || in.kind == opUndefined || !m.noteAccess(m.accessOf(in)) {
			break
		}
		reads, writes := in.exactEffects()
		r.reads |= reads &^ r.touched
		r.touched |= reads | writes
		r.end, err = m.runAlone(in, addr)
		m.addPendingCost()
	}
	r.inputs, r.outputs = m.takeUsages()
	r.after = *m.variables()
	r.cost = Cost{Cycles: m.spent.Cycles - spent.Cycles, Waits: m.spent.Waits - spent.Waits}
	return r, err
}

// exactEffects is effects for an instruction whose successor is known. A register that it may leave alone counts as
// read, and the program counter does not.
func (in instruction) exactEffects() (reads, writes varSet) {
	reads, writes = in.effects()
	switch {
	case in.kind == opPopPC:
		reads, writes = 1<<sp, 1<<sp|varSet(in.imm)
	case in.kind.in(opExchange, opJump):
		reads = (1<<in.s | 1<<in.t) & allVars
	case in.kind.shifts() && in.imm == 0:
		reads |= 1 << flagC
	}
	return reads &^ (1 << pc), writes
}

// noteAccess notes the use of RAM by the next instruction. It reports false if that cannot be recorded.
func (m *Machine) noteAccess(a Access) bool {
	piece := min(a.Size, 4)
	last := a.Addr + a.Size - piece
	switch {
	case a.Size == 0:
		return true
	case m.inFlash(a.Addr) && m.inFlash(last):
		return !a.Write
	case ((a.Addr-RAMBase)|(last-RAMBase))&(m.badByte|(piece-1)) != 0:
		return false
	}
	for offset := a.Addr - RAMBase; offset <= last-RAMBase; offset += piece {
		u, mask := &m.usages[offset/8], (uint64(1)<<(8*piece)-1)<<(offset%8*8)
		if a.Write {
			u.written |= mask
		} else {
			u.readFirst |= mask &^ u.written
			u.before |= m.bytesUnder(offset, mask&^u.written)
		}
	}
	return true
}

// takeUsages returns the bytes that were read first, as they were, and those that were written, as they are.
func (m *Machine) takeUsages() (inputs, outputs []bytesAt) {
	for i, u := range m.usages {
		offset := uint32(8 * i)
		if u.readFirst != 0 {
			inputs = append(inputs, bytesAt{offset, u.readFirst, u.before})
		}
		if u.written != 0 {
			outputs = append(outputs, bytesAt{offset, u.written, m.bytesUnder(offset, u.written)})
		}
	}
	clear(m.usages)
	return inputs, outputs
}
