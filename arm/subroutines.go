package arm

import "math/bits"

// In each frame a game draws much that has not changed, so many of its subroutines do just what they did a frame ago.
// A subroutine that is called a few times with the same inputs is therefore recorded (recording.go), and the recording
// is played back for as long as they stay the same. This file decides when that is worth it.

// The prices of the shortcut, as the ARM cycles that take as long to run.
const (
	visitPrice  = 150 // to look for a recording
	inputPrice  = 1   // to compare eight bytes
	outputPrice = 32  // for eight bytes; it is high because loops that only fill memory run in bulk anyway
	recordPrice = 20  // for each cycle that is recorded
	// mostLoss, times a subroutine's cycles, is what may be spent on it in vain before it is left alone for good.
	mostLoss = 120
)

// A subroutine is code that begins by pushing LR.
type subroutine struct {
	reads  varSet // the registers that any of its recordings read before it wrote them
	cycles int64  // of its longest recording, or 0
	saved  int64  // the cycles that were played back, less the prices

	hashes   [variantCount]uint64 // of the variants' arguments
	variants [variantCount]variant
	newest   int
}

const variantCount = 8

// A variant is a subroutine with one set of arguments.
type variant struct {
	*recording      // or nil
	current    bool // the recording's results are those of its present inputs
	visits     int  // since the inputs last changed
}

func (s *subroutine) isHopeless() bool { return s.cycles > 0 && s.saved < -mostLoss*s.cycles }

// patience returns how often the same inputs must come before they are recorded. It grows with the loss so far.
func (s *subroutine) patience() int {
	const least = 4
	if s.cycles == 0 {
		return least
	}
	return least + int(max(-s.saved, 0)/s.cycles)
}

// hashOf returns the hash of the arguments among some registers. It only picks a variant; a recording is played back
// only if all that it depends on is equal.
func (s *subroutine) hashOf(registers *variables) (hash uint64) {
	for set := s.reads; set != 0; set &= set - 1 {
		hash = (hash + uint64(registers[bits.TrailingZeros32(uint32(set))])) * 0x9E3779B97F4A7C15
	}
	return hash
}

// variantFor returns the number of the variant that has a hash. If there is none, the oldest gives way.
func (s *subroutine) variantFor(hash uint64) int {
	for i := range s.hashes {
		if s.hashes[i] == hash {
			return i
		}
	}
	s.newest = (s.newest + 1) % variantCount
	s.hashes[s.newest] = hash
	s.variants[s.newest] = variant{}
	return s.newest
}

// subroutineAt returns the subroutine whose PUSH is at an address.
func (t *translator) subroutineAt(addr uint32) *subroutine {
	s := t.subroutines[addr]
	if s == nil {
		s = new(subroutine)
		t.subroutines[addr] = s
	}
	return s
}

// emitEntry follows a block transfer with an opEnter, if it begins a subroutine that is still worth looking at.
func (t *translator) emitEntry(in instruction) {
	if in.kind == opPush && in.imm>>lr&1 != 0 && !t.isCortex && !t.subroutineAt(t.addr).isHopeless() {
		t.emitSums(t.liveAt(t.addr + 2))
		t.emit(op{opEnter, discard, zero, zero})
	}
}

// enter is opEnter. It reports whether it has run the subroutine, by playing it back or by recording it. If not, the
// trace goes on.
func (m *Machine) enter(i index) (next exit, ran bool, err error) {
	addr := m.origins[i].addr
	s := m.subroutineAt(addr)
	if s.isHopeless() {
		m.kinds[i] = opSum // which does nothing
		return next, false, nil
	}
	s.saved -= visitPrice
	number := s.variantFor(s.hashOf(m.variables()))
	v := &s.variants[number]
	if v.recording != nil {
		s.saved -= inputPrice * int64(len(v.inputs))
		if m.renewInputs(v.recording) {
			v.current = false
			v.visits = 0
		}
	}
	if v.current {
		s.saved += int64(v.cost.Cycles) - outputPrice*int64(len(v.outputs))
		return m.playBack(v.recording), true, nil
	}
	v.visits++
	if v.visits < s.patience() {
		return next, false, nil
	}

	r, err := m.record(exit{from: addr, to: addr + 2})
	*v = variant{recording: r, current: err == nil}
	s.reads |= r.reads
	s.hashes[number] = s.hashOf(&r.before)
	s.cycles = max(s.cycles, int64(r.cost.Cycles), 1)
	s.saved -= recordPrice * int64(r.cost.Cycles)
	return r.end, true, err
}
