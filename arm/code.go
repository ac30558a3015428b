package arm

// An index is a place in the translated code. It needs no bounds check.
type index = uint16

const (
	codeSize = 1 << 16

	// The first ops and constants are kept for one stepped instruction.
	firstTrace         = 4
	firstTraceConstant = firstConstant + 4
)

// A program is the ops that have been made so far, with their operands.
type program struct {
	entries   []index    // for each halfword of flash, the trace that starts there, or 0
	origins   []origin   // for each op
	loops     []bulkLoop // by the number in each opLoop
	constants int        // the first free slot

	r [slotCount]uint32

	// The ops have an array for each field, which execute can index with no arithmetic.
	kinds     [codeSize]kind
	d, s, t   [codeSize]slot
	jumpCosts [codeSize]tally // of each jump, if it goes to flash: its origin's cost and the refill
}

// An origin is what is known of an op beyond what execute needs.
type origin struct {
	addr uint32 // of its instruction
	imm  uint32 // a fixed target, or see the kind
	cost tally  // of the trace up to and with it; only the op that leaves a trace counts anything
}

// reset forgets all traces.
func (p *program) reset() {
	clear(p.entries)
	p.loops = nil
	p.origins = append(p.origins[:0], make([]origin, firstTrace)...)
	p.constants = firstTraceConstant
	for s := minusOne; s < firstConstant; s++ {
		p.r[s] = uint32(s - zero)
	}
}

// hasRoomFor reports whether so many more ops fit, with their constants.
func (p *program) hasRoomFor(ops int) bool {
	return len(p.origins)+ops <= codeSize && p.constants+2*ops <= slotCount
}

// constant returns a slot that holds a value.
func (p *program) constant(value uint32) slot {
	if value+1 < firstConstant-minusOne {
		return slot(zero + value)
	}
	p.r[p.constants] = value
	p.constants++
	return slot(p.constants - 1)
}

func (p *program) append(o op, from origin) {
	i := len(p.origins)
	p.kinds[i] = o.kind
	p.d[i], p.s[i], p.t[i] = o.d, o.s, o.t
	p.jumpCosts[i] = from.cost + refillInFlash
	p.origins = append(p.origins, from)
}

func (p *program) opAt(i index) op { return op{p.kinds[i], p.d[i], p.s[i], p.t[i]} }

// link lets a jump to a fixed target go straight to the trace that starts there, if there is one by now.
func (p *program) link(jump index) {
	o, target := p.opAt(jump), p.origins[jump].imm
	if o.kind.hasFixedTarget() && o.d == 0 && target/2 < uint32(len(p.entries)) {
		p.d[jump] = slot(p.entries[target/2])
	}
}
