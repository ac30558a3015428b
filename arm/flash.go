package arm

import "encoding/binary"

// decodeRun decodes flash from ops[first] to the next unconditional jump, or to
// code that is decoded already.
func (m *Machine) decodeRun(first uint32) {
	end := first
	for m.ops[end].kind == opUndecoded {
		m.ops[end] = m.decodeFlash(2 * end)
		end++
		if m.ops[end-1].kind.endsRun() {
			break
		}
	}
	for i := end; i > first; i-- {
		if o, next := &m.ops[i-1], m.ops[i]; !o.kind.endsRun() {
			o.rest += next.rest
			join(o, next)
		}
	}
}

// decodeFlash is decode with the shortcuts that unchanging code allows.
func (m *Machine) decodeFlash(addr uint32) op {
	o := decode(m.fetch(addr), addr)
	o.rest += flashFetch
	switch {
	case (o.s == pc || o.t == pc) && o.kind <= opSub:
		return op{kind: opReadsPC}
	case o.kind == opLoad && o.s == zero && m.inFlash(o.imm+2): // a literal, which cannot change
		o.kind, o.imm = opSum, binary.LittleEndian.Uint32(m.config.Flash[o.imm:])
		o.rest += flashMiss
	case (o.kind == opAdd || o.kind == opMove) && m.flagsUnused(addr+2):
		o.kind = opSum
	case o.kind == opSub && o.t == zero && m.flagsUnused(addr+2):
		o.kind, o.imm = opSum, -o.imm
	}
	return o
}

// flagsUnused reports whether the code at an address soon sets all four
// flags without having looked at any.
func (m *Machine) flagsUnused(addr uint32) bool {
	const lookAhead = 12
	for n := 0; n < lookAhead && m.inFlash(addr); n++ {
		switch o := decode(m.fetch(addr), addr); {
		case o.kind == opAdd || o.kind == opSub:
			return true
		case o.kind == opBranch:
			addr = o.imm
		case o.kind.endsRun() || o.kind == opAddCarry || o.kind == opSubCarry || o.kind >= opBEQ:
			return false
		default:
			addr += 2
		}
	}
	return false
}

// join makes one op do the work of the next as well, where that saves a dispatch.
// The next stays as it is, since a jump may land on it.
func join(o *op, next op) {
	switch {
	case o.kind == opSub && next.kind >= opBEQ && next.kind <= opBLE:
		o.kind = opSubBEQ + next.kind - opBEQ
	case o.kind == opSum && o.d == lr && o.s == zero && o.t == zero && next.kind == opCallHalf:
		o.kind, o.imm = opCall, o.imm+next.imm
	}
}
