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

// A sum is r[s]+r[t] or r[s]+imm. If it has just one register, that is s.
type sum struct {
	s, t slot
	imm  uint32
}

func constant(value uint32) sum { return sum{zero, zero, value} }

// plus returns a+b, unless that has more than two terms.
func (a sum) plus(b sum) (total sum, ok bool) {
	if a.isConstant() {
		a, b = b, a
	}
	total = sum{a.s, a.t, a.imm + b.imm}
	if !b.isConstant() {
		if a.t != zero || b.t != zero {
			return total, false
		}
		total.t = b.s
	}
	return total, total.t == zero || total.imm == 0
}

func (a sum) isConstant() bool { return a.s == zero }
func (a sum) isOneTerm() bool  { return a.isConstant() || a.t == zero && a.imm == 0 }
func (a sum) reads() varSet    { return 1<<a.s | 1<<a.t }

// compute translates an instruction that has two operands, given what is live after it.
func (t *translator) compute(in instruction, live varSet) {
	const nz = 1 << flagsNZ
	switch {
	case !in.kind.setsNZ() || live&nz == 0:
		t.computeResult(in, live)
	case in.d == discard:
		in.d = flagsNZ
		t.computeResult(in, live&^nz)
	default: // N and Z are a copy of the result, which is deferred as any move is
		t.computeResult(in, live&^nz|1<<in.d)
		t.computeResult(instruction{op: op{kind: opSum, d: flagsNZ, s: in.d, t: zero}}, live)
	}
}

// computeResult is compute without N and Z.
func (t *translator) computeResult(in instruction, live varSet) {
	in = withoutDeadFlags(in, live)
	if !in.kind.stores() {
		t.emitSumsThatRead(1<<in.d, live)
	}
	o := op{kind: in.kind, d: in.d}
	switch {
	case in.kind.takesSum():
		if in.kind.stores() {
			o.d = t.operand(in.d)
		}
		total := t.sumOfOperands(in, live)
		if in.kind == opLoad && total.isConstant() && total.imm%4 == 0 && t.inFlash(total.imm+2) {
			o.kind = opSum // a literal, which cannot change
			total.imm = binary.LittleEndian.Uint32(t.flash[total.imm:])
			t.cost += flashMiss
		}
		if o.kind == opSum {
			t.deferSum(in.d, total)
			return
		}
		o.s, o.t = t.terms(total)
	case in.kind == opLeftBy && t.valueOf(in.s).isConstant(): // as compilers make a constant of more than 8 bits
		t.deferSum(in.d, constant(t.valueOf(in.s).imm<<in.imm))
		return
	default:
		o.s, o.t = t.operands(in)
	}
	t.emit(o)
	if !in.kind.stores() {
		t.deferred &^= 1 << in.d
	}
}

// withoutDeadFlags gives an instruction a cheaper kind, if that differs only in flags that nothing reads.
func withoutDeadFlags(in instruction, live varSet) instruction {
	readsCOrV := live&(1<<flagC|1<<flagV) != 0
	switch {
	case in.kind == opOr && in.s == zero, in.kind == opAdd && !readsCOrV:
		in.kind = opSum
	case in.kind == opSub && !readsCOrV && in.t == zero:
		in.kind = opSum
		in.imm = -in.imm
	case in.kind == opSub && !readsCOrV:
		in.kind = opDifference
	case in.kind.shifts() && in.imm%32 != 0 && live&(1<<flagC) == 0:
		in.kind -= opLeft - opLeftBy
	}
	return in
}

// operands returns the slots that hold an instruction's two operands.
func (t *translator) operands(in instruction) (first, second slot) {
	if in.imm != 0 {
		return t.operand(in.s), t.constant(in.imm)
	}
	return t.operand(in.s), t.operand(in.t)
}

// operand returns a slot that holds a register's value. It emits the register's deferred sum, unless that is just a
// constant or another register.
func (t *translator) operand(register slot) slot {
	switch value := t.valueOf(register); {
	case value.isConstant():
		return t.constant(value.imm)
	case value.isOneTerm():
		return value.s
	}
	t.emitSums(1 << register)
	return register
}

// sumOfOperands takes deferred sums into the sum of an instruction's operands. It emits those that do not fit.
func (t *translator) sumOfOperands(in instruction, live varSet) sum {
	add := func() (sum, bool) {
		if in.imm != 0 {
			return t.valueOf(in.s).plus(constant(in.imm))
		}
		return t.valueOf(in.s).plus(t.valueOf(in.t))
	}
	for _, register := range [...]slot{in.s, in.t} {
		value := t.valueOf(register)
		_, fits := add()
		tooMany := !fits && !value.isOneTerm()
		// The new sum would read the old value of a register that a deferred sum is still going to overwrite.
		readsOldValue := in.kind == opSum && register != in.d && value.reads()&live&(1<<register) != 0
		if tooMany || readsOldValue {
			t.emitSums(1 << register)
		}
	}
	total, _ := add()
	return total
}

// terms returns the slots whose values add up to a sum.
func (t *translator) terms(value sum) (first, second slot) {
	if value.imm != 0 {
		return value.s, t.constant(value.imm)
	}
	return value.s, value.t
}

// valueOf returns a register's value in terms of what the machine's registers hold.
func (t *translator) valueOf(register slot) sum {
	if t.deferred>>register&1 != 0 {
		return t.sums[register]
	}
	return sum{register, zero, 0}
}

func (t *translator) deferSum(register slot, value sum) {
	t.sums[register] = value
	t.deferred |= 1 << register
}

// emitSums emits the deferred sums of some registers.
func (t *translator) emitSums(registers varSet) {
	for rest := t.deferred & registers; rest != 0; rest &= rest - 1 {
		register := slot(bits.TrailingZeros32(uint32(rest)))
		first, second := t.terms(t.sums[register])
		t.emit(op{opSum, register, first, second})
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
