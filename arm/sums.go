package arm

import (
	"encoding/binary"
	"math/bits"
)

// A sum whose flags go unread is not emitted but kept owing, since the next instructions can often take it in as an
// operand and then overwrite it. The machine's copy of an owed register is read by no sum but its own, so sums can be
// paid in any order.

// A sum is r[s]+r[t]+imm. If it has just one register, that is s.
type sum struct {
	s, t uint8
	imm  uint32
}

// plus returns a+b, unless that has more than two registers.
func (a sum) plus(b sum) (total sum, ok bool) {
	switch imm := a.imm + b.imm; {
	case a.s == zero:
		return sum{b.s, b.t, imm}, true
	case b.s == zero:
		return sum{a.s, a.t, imm}, true
	default:
		return sum{a.s, b.s, imm}, a.t == zero && b.t == zero
	}
}

func (a sum) isRegister() bool { return a.t == zero && a.imm == 0 }

func (a sum) reads() varSet { return 1<<a.s | 1<<a.t }

// compute translates an op that has operands in s and t, given what is live after it.
func (t *translator) compute(o op, live varSet) {
	switch next := t.addr + 2; {
	case o.kind == opSub && o.t == zero && live&allFlags == 0:
		o.kind, o.imm = opSum, -o.imm
	case o.kind == opAdd && live&allFlags == 0, o.kind == opMove && live&flagsNZ == 0:
		o.kind = opSum
	case o.kind == opSub && t.inFlash(next) && t.decodeAt(next).kind >= opBEQ:
		t.payFor(t.liveAt(t.decodeAt(next).imm) &^ (1 << o.d)) // now, so that nothing comes between the two
	}
	if !o.kind.stores() {
		t.payReaders(1<<o.d, live)
	}
	o = t.substitute(o, live)
	if literal := o.imm; o.kind == opLoad && o.s == zero && literal%4 == 0 && t.inFlash(literal+2) {
		o.kind, o.imm = opSum, binary.LittleEndian.Uint32(t.flash[literal:])
		t.cost += flashMiss
	}
	if o.kind == opSum {
		t.owe(o.d, sum{o.s, o.t, o.imm})
		return
	}
	if t.emit(o); !o.kind.stores() {
		t.owed &^= 1 << o.d
	}
}

// substitute returns an op with the owed sums taken into its operands. It pays those that do not fit.
func (t *translator) substitute(o op, live varSet) op {
	if o.kind != opSum && o.kind < opLoad { // these take r[s] and r[t]+imm
		if o.kind >= opAnd && o.kind <= opXor && !t.valueOf(o.s).isRegister() {
			o.s, o.t = o.t, o.s
		}
		t.payUnless(o.s, t.valueOf(o.s).isRegister())
		t.payUnless(o.t, t.valueOf(o.t).t == zero)
		o.s, o.t, o.imm = t.valueOf(o.s).s, t.valueOf(o.t).s, o.imm+t.valueOf(o.t).imm
		return o
	}
	if o.kind.stores() {
		t.payUnless(o.d, t.valueOf(o.d).isRegister())
		o.d = t.valueOf(o.d).s
	}
	for _, operand := range [...]uint8{o.s, o.t} {
		value := t.valueOf(operand)
		_, fits := t.valueOf(o.s).plus(t.valueOf(o.t))
		outdated := o.kind == opSum && operand != o.d && value.reads()&live&(1<<operand) != 0
		t.payUnless(operand, (fits || value.t == zero) && !outdated)
	}
	total, _ := t.valueOf(o.s).plus(t.valueOf(o.t))
	o.s, o.t, o.imm = total.s, total.t, o.imm+total.imm
	return o
}

func (t *translator) valueOf(register uint8) sum {
	if t.owed>>register&1 != 0 {
		return t.sums[register]
	}
	return sum{register, zero, 0}
}

func (t *translator) owe(register uint8, value sum) {
	t.sums[register], t.owed = value, t.owed|1<<register
}

// payFor emits the sums that are owed to some registers.
func (t *translator) payFor(registers varSet) {
	for due := t.owed & registers; due != 0; due &= due - 1 {
		register := uint8(bits.TrailingZeros32(uint32(due)))
		value := t.sums[register]
		t.emit(op{kind: opSum, d: register, s: value.s, t: value.t, imm: value.imm})
	}
	t.owed &^= registers
}

func (t *translator) payUnless(register uint8, canWait bool) {
	if !canWait {
		t.payFor(1 << register)
	}
}

// payReaders pays the live sums that read some registers, before those are given new values.
func (t *translator) payReaders(registers, live varSet) {
	for rest := t.owed & live &^ registers; rest != 0; rest &= rest - 1 {
		register := uint8(bits.TrailingZeros32(uint32(rest)))
		t.payUnless(register, t.sums[register].reads()&registers == 0)
	}
}
