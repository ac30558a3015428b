package arm

import (
	"encoding/binary"
	"math/bits"
)

// Thumb code spends many instructions on moving and adding registers, only to use the result once as an address or an
// operand. So the translator defers an addition whose flags nothing reads: it notes the sum and emits no op. A later
// instruction can often take the sum in as its own operands, and if the register is then overwritten, the addition is
// never made. For example, ADDS R1, R0, #4 and LDR R1, [R1] become one load from R0+4.
//
// No deferred sum reads a register that is itself deferred, other than its own. So they can be emitted in any order.

// A sum is r[s]+r[t]+imm. If it has just one register, that is s.
type sum struct {
	s, t uint8
	imm  uint32
}

func constant(value uint32) sum { return sum{zero, zero, value} }

// plus returns a+b, unless that has more than two registers.
func (a sum) plus(b sum) (total sum, ok bool) {
	imm := a.imm + b.imm
	switch {
	case a.s == zero:
		return sum{b.s, b.t, imm}, true
	case b.s == zero:
		return sum{a.s, a.t, imm}, true
	default:
		return sum{a.s, b.s, imm}, a.t == zero && b.t == zero
	}
}

func (a sum) isConstant() bool { return a.s == zero }
func (a sum) isRegister() bool { return a.t == zero && a.imm == 0 }
func (a sum) reads() varSet    { return 1<<a.s | 1<<a.t }

// compute translates an op that has operands in s and t, given what is live after it.
func (t *translator) compute(o op, live varSet) {
	o = withoutDeadFlags(o, live)
	if o.kind == opSub {
		t.prepareForBranch(o)
	}
	if !o.kind.stores() {
		t.emitSumsThatRead(1<<o.d, live)
	}
	if o.kind.takesSum() {
		o = t.withSumsInAddress(o, live)
	} else {
		o = t.withSumsInOperands(o)
	}
	if o.kind == opLoad && o.s == zero && o.imm%4 == 0 && t.inFlash(o.imm+2) { // a literal, which cannot change
		o.kind = opSum
		o.imm = binary.LittleEndian.Uint32(t.flash[o.imm:])
		t.cost += flashMiss
	}
	if o.kind == opSum {
		t.deferSum(o.d, sum{o.s, o.t, o.imm})
		return
	}
	t.emit(o)
	if !o.kind.stores() {
		t.deferred &^= 1 << o.d
	}
}

// withoutDeadFlags turns a move, an addition or the subtraction of a constant into a sum, if nothing reads its flags.
func withoutDeadFlags(o op, live varSet) op {
	switch {
	case o.kind == opSub && o.t == zero && live&allFlags == 0:
		o.kind = opSum
		o.imm = -o.imm
	case o.kind == opAdd && live&allFlags == 0, o.kind == opMove && live&flagsNZ == 0:
		o.kind = opSum
	}
	return o
}

// prepareForBranch looks at the instruction after a subtraction. If that is a conditional branch, it emits now the sums
// that the branch's target needs, so that no op comes between the two and they can be joined.
func (t *translator) prepareForBranch(subtraction op) {
	if !t.inFlash(t.addr + 2) {
		return
	}
	if next := t.decodeAt(t.addr + 2); next.kind.isConditional() {
		t.emitSums(t.liveAt(next.imm) &^ (1 << subtraction.d))
	}
}

// withSumsInOperands takes deferred sums into an op whose operands are r[s] and r[t]+imm. It emits those that do
// not fit.
func (t *translator) withSumsInOperands(o op) op {
	commutes := o.kind == opAnd || o.kind == opOr || o.kind == opXor
	if commutes && !t.valueOf(o.s).isRegister() {
		o.s, o.t = o.t, o.s
	}
	if !t.valueOf(o.s).isRegister() {
		t.emitSums(1 << o.s)
	}
	if t.valueOf(o.t).t != zero {
		t.emitSums(1 << o.t)
	}
	first, second := t.valueOf(o.s), t.valueOf(o.t)
	o.s = first.s
	o.t = second.s
	o.imm += second.imm
	return o
}

// withSumsInAddress takes deferred sums into a load, a store or a sum, all of which use r[s]+r[t]+imm. It emits those
// that do not fit.
func (t *translator) withSumsInAddress(o op, live varSet) op {
	if o.kind.stores() {
		if !t.valueOf(o.d).isRegister() {
			t.emitSums(1 << o.d)
		}
		o.d = t.valueOf(o.d).s
	}
	for _, operand := range [...]uint8{o.s, o.t} {
		value := t.valueOf(operand)
		_, fits := t.valueOf(o.s).plus(t.valueOf(o.t))
		tooMany := !fits && value.t != zero
		// The new sum would read the old value of a register that a deferred sum is still going to overwrite.
		readsOldValue := o.kind == opSum && operand != o.d && value.reads()&live&(1<<operand) != 0
		if tooMany || readsOldValue {
			t.emitSums(1 << operand)
		}
	}
	total, _ := t.valueOf(o.s).plus(t.valueOf(o.t))
	o.s, o.t = total.s, total.t
	o.imm += total.imm
	return o
}

// valueOf returns a register's value in terms of what the machine's registers hold.
func (t *translator) valueOf(register uint8) sum {
	if t.deferred>>register&1 != 0 {
		return t.sums[register]
	}
	return sum{register, zero, 0}
}

func (t *translator) deferSum(register uint8, value sum) {
	t.sums[register] = value
	t.deferred |= 1 << register
}

// emitSums emits the deferred sums of some registers.
func (t *translator) emitSums(registers varSet) {
	for rest := t.deferred & registers; rest != 0; rest &= rest - 1 {
		register := uint8(bits.TrailingZeros32(uint32(rest)))
		value := t.sums[register]
		t.emit(op{kind: opSum, d: register, s: value.s, t: value.t, imm: value.imm})
	}
	t.deferred &^= registers
}

// emitSumsThatRead emits the live sums that read some registers, before those are given new values.
func (t *translator) emitSumsThatRead(registers, live varSet) {
	for rest := t.deferred & live &^ registers; rest != 0; rest &= rest - 1 {
		register := bits.TrailingZeros32(uint32(rest))
		if t.sums[register].reads()&registers != 0 {
			t.emitSums(1 << register)
		}
	}
}
