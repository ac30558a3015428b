package arm

import (
	"encoding/binary"
	"slices"
)

// Code in flash is translated into traces. A trace follows one path from where a jump landed: through fixed jumps and
// calls, and past conditional branches, which leave it.

const (
	// mostInstructions is the length at which a trace ends.
	mostInstructions = 128
	// traceRoom is enough for any trace: an instruction gives one op, or two if it reads PC.
	traceRoom = 2*mostInstructions + 4
	// firstTrace leaves room for the ops of one stepped instruction.
	firstTrace = 4
)

// An index is a place in the translated code. It needs no bounds check.
type index = uint16

const codeSize = 1 << 16

// A translator makes and keeps the traces of one flash memory.
type translator struct {
	flash    []byte
	isCortex bool
	entries  []index  // for each halfword of flash, the trace that starts there, or 0
	live     []varSet // likewise, what liveAt returns, or 0
	nodes    []node   // room for analyse

	code    [codeSize]op
	origins [codeSize]uint32 // the address of each op's instruction
	used    int              // how much of code

	// Of the trace being made:
	addr     uint32 // the present instruction
	cost     tally  // up to and with it
	deferred varSet // the registers whose values are in sums, and not yet in the machine; see sums.go
	sums     [registerCount]sum
}

func newTranslator(flash []byte, isCortex bool) *translator {
	return &translator{
		flash:    flash,
		isCortex: isCortex,
		entries:  make([]index, len(flash)/2),
		live:     make([]varSet, len(flash)/2),
		used:     firstTrace,
	}
}

func (t *translator) inFlash(addr uint32) bool { return addr/2 < uint32(len(t.entries)) }

// decodeAt decodes an instruction in flash, with the cost of fetching it.
func (t *translator) decodeAt(addr uint32) op {
	o := t.decodeIn(t.flash, addr, addr)
	o.cost += flashFetch
	return o
}

// decodeIn decodes the instruction at an address, which is at an offset in flash or in RAM.
func (t *translator) decodeIn(memory []byte, offset, addr uint32) op {
	if t.isCortex {
		return decodeCortex(memory, offset, addr)
	}
	return decode(binary.LittleEndian.Uint16(memory[offset:]), addr)
}

// traceAt returns the trace that starts at an address in flash.
func (t *translator) traceAt(addr uint32) index {
	if t.entries[addr/2] == 0 {
		if t.used+traceRoom > codeSize { // the code is full, so all traces are made again
			t.used = firstTrace
			clear(t.entries)
		}
		t.entries[addr/2] = index(t.used)
		t.translate(addr)
	}
	return t.entries[addr/2]
}

// translate makes a trace. It ends at a jump that it cannot follow, or where it comes back to itself or grows too long.
func (t *translator) translate(addr uint32) {
	t.cost = 0
	t.deferred = 0
	passed := make([]uint32, 0, mostInstructions)
	for t.inFlash(addr) && len(passed) < mostInstructions && !slices.Contains(passed, addr) {
		passed = append(passed, addr)
		t.addr = addr
		next, goesOn := t.instruction()
		if !goesOn {
			return
		}
		t.deferred &= t.liveAt(next) &^ (1<<pc | 1<<discard) // a sum that nothing will read is dropped
		addr = next
	}
	t.emitSums(allVars)
	if t.inFlash(addr) {
		t.cost -= refillInFlash // the program makes no jump here
		t.emit(op{kind: opBranch, imm: addr})
	} else {
		t.emit(op{kind: opLeave, imm: addr})
	}
}

// instruction translates the one at t.addr, and returns the address of the next.
func (t *translator) instruction() (next uint32, goesOn bool) {
	o := t.decodeAt(t.addr)
	next = t.addr + 2
	t.cost += o.cost
	if o.s == pc || o.t == pc {
		t.deferSum(pc, constant(t.addr+4))
	}
	if target, ok := t.fixedTarget(o); ok && t.inFlash(target) {
		t.cost += refillInFlash
		if o.kind == opCallHalf || o.kind == opCallRegister {
			t.emitSumsThatRead(1<<lr, allVars)
			t.deferSum(lr, constant(next+1))
		}
		return target, true
	}
	switch {
	case o.kind.endsTrace():
		t.emitSums(allVars)
		t.emitRaw(o)
		return 0, false
	case o.kind.isConditional():
		t.branch(o)
	case o.kind >= opLoadMany:
		reads, writes := o.effects()
		t.emitSums(reads)
		t.emitSumsThatRead(writes, t.liveAt(next))
		t.deferred &^= writes
		t.emit(o)
	default:
		t.compute(o, t.liveAt(next))
	}
	return next, true
}

// fixedTarget returns where an unconditional jump goes, if that is known and is Thumb code.
func (t *translator) fixedTarget(o op) (target uint32, ok bool) {
	link, register := t.valueOf(lr), t.valueOf(o.t)
	switch {
	case o.kind == opBranch:
		return o.imm, true
	case o.kind == opCallHalf:
		return (link.imm + o.imm) &^ 1, link.isConstant()
	case o.kind == opExchange && o.t == lr, o.kind == opCallRegister:
		return register.imm &^ 1, register.isConstant() && register.imm&1 != 0
	}
	return 0, false
}

// emitRaw emits an op whose operands are all in the machine. A call becomes three ops: the target, the return address
// and the jump.
func (t *translator) emitRaw(o op) {
	switch o.kind {
	case opCallHalf:
		t.emitCall(lr, o.imm, opJump)
	case opCallRegister:
		t.emitCall(o.t, 0, opExchange)
	default:
		t.emit(o)
	}
}

func (t *translator) emitCall(base uint8, offset uint32, jump kind) {
	t.emit(op{kind: opSum, d: discard, s: base, t: zero, imm: offset})
	t.emit(op{kind: opSum, d: lr, s: zero, t: zero, imm: t.addr + 3})
	t.emit(op{kind: jump, s: zero, t: discard})
}

// branch joins a conditional branch to a subtraction before it, which saves a dispatch.
func (t *translator) branch(o op) {
	t.emitSums(t.liveAt(o.imm))
	if last := &t.code[t.used-1]; last.kind == opSub {
		last.kind = opSubBEQ + o.kind - opBEQ
	}
	t.emit(o)
}

func (t *translator) emit(o op) {
	o.cost = t.cost
	t.code[t.used] = o
	t.origins[t.used] = t.addr
	t.used++
}

// translateAlone puts one instruction, as it is, at index 0, which is kept for that.
func (t *translator) translateAlone(o op, addr uint32) {
	used := t.used
	t.used = 0
	t.addr = addr
	t.cost = o.cost
	t.emitRaw(o)
	t.emit(op{kind: opLeave, imm: addr + 2})
	t.used = used
}
