package arm

import (
	"encoding/binary"
	"slices"
)

// Code in flash is translated into traces. A trace follows one path from where a jump landed: through fixed jumps and
// calls, and past conditional branches, which leave it.

const (
	// mostInstructions is the length at which a trace ends. CMP and a branch may count as one.
	mostInstructions = 128
	// traceRoom is enough for any trace: an instruction, or such a pair, gives at most four ops.
	traceRoom = 4*mostInstructions + 4
)

// A translator makes and keeps the traces of one flash memory.
type translator struct {
	flash    []byte
	isCortex bool
	live     []varSet // for each halfword of flash, what liveAt returns, or 0
	nodes    []node   // room for analyse

	subroutines map[uint32]*subroutine // by address; they outlast the traces
	usages      []usage                // for each eight bytes of RAM, while a subroutine is recorded

	// Of the trace being made:
	addr     uint32 // the present instruction
	cost     tally  // up to and with it
	deferred varSet // the registers whose values are in sums, and not yet in the machine; see sums.go
	sums     [variableCount]sum

	program
}

func newTranslator(of model) *translator {
	t := &translator{flash: []byte(of.flash.Value()), isCortex: of.isCortex, subroutines: map[uint32]*subroutine{}}
	t.entries = make([]index, len(t.flash)/2)
	t.live = make([]varSet, len(t.flash)/2)
	t.reset()
	return t
}

func (t *translator) inFlash(addr uint32) bool { return addr/2 < uint32(len(t.entries)) }

// decodeAt decodes an instruction in flash, with the cost of fetching it.
func (t *translator) decodeAt(addr uint32) instruction {
	in := t.decodeIn(t.flash, addr, addr)
	in.cost += flashFetch
	return in
}

// decodeIn decodes the instruction at an address, which is at an offset in flash or in RAM.
func (t *translator) decodeIn(memory []byte, offset, addr uint32) instruction {
	if t.isCortex {
		return decodeCortex(memory, offset, addr)
	}
	return decode(binary.LittleEndian.Uint16(memory[offset:]), addr)
}

// traceAt returns the trace that starts at an address in flash.
func (t *translator) traceAt(addr uint32) index {
	if t.entries[addr/2] == 0 {
		if !t.hasRoomFor(traceRoom) {
			t.reset()
		}
		start := index(len(t.origins))
		t.translate(addr)
		if loop, end, ok := t.findLoop(addr, start); ok {
			t.d[end] = slot(start) // the turns that are left over do not try again
			start = index(len(t.origins))
			t.emit(op{kind: opLoop, d: slot(len(t.loops))})
			t.loops = append(t.loops, loop)
		}
		t.entries[addr/2] = start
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
		t.emitTo(op{kind: opBranch}, addr)
	} else {
		t.emitTo(op{kind: opLeave}, addr)
	}
}

// instruction translates the one at t.addr, and returns the address of the next.
func (t *translator) instruction() (next uint32, goesOn bool) {
	in := t.decodeAt(t.addr)
	next = t.addr + 2
	t.cost += in.cost
	if in.s == pc || in.t == pc {
		t.deferSum(pc, constant(t.addr+4))
	}
	if target, ok := t.fixedTarget(in); ok && t.inFlash(target) {
		t.cost += refillInFlash
		if in.kind == opCallHalf || in.kind == opCallRegister {
			t.emitSumsThatRead(1<<lr, allVars)
			t.deferSum(lr, constant(next+1))
		}
		return target, true
	}
	if branch, ok := t.branchAfter(in); ok {
		t.compareAndBranch(in, branch)
		return next + 2, true
	}
	switch {
	case in.kind.endsTrace():
		t.emitSums(allVars)
		t.emitAsItIs(in)
		return 0, false
	case in.kind == opIfFlags:
		t.branch(in)
	case in.kind.isBlock():
		reads, writes := in.effects()
		t.emitSums(reads)
		t.emitSumsThatRead(writes, t.liveAt(next))
		t.deferred &^= writes
		t.emitAsItIs(in)
		t.emitEntry(in)
	default:
		t.compute(in, t.liveAt(next))
	}
	return next, true
}

// fixedTarget returns where an unconditional jump goes, if that is known and is Thumb code.
func (t *translator) fixedTarget(in instruction) (target uint32, ok bool) {
	link, register := t.valueOf(lr), t.valueOf(in.t)
	switch {
	case in.kind == opBranch:
		return in.imm, true
	case in.kind == opCallHalf:
		return (link.imm + in.imm) &^ 1, link.isConstant()
	case in.kind == opExchange && in.t == lr, in.kind == opCallRegister:
		return register.imm &^ 1, register.isConstant() && register.imm&1 != 0
	}
	return 0, false
}

// emitAsItIs emits an instruction whose operands are all in the machine. A call becomes three ops: the target, the
// return address and the jump.
func (t *translator) emitAsItIs(in instruction) {
	switch {
	case in.kind == opCallHalf:
		t.emitCall(lr, in.imm, opJump)
	case in.kind == opCallRegister:
		t.emitCall(in.t, 0, opExchange)
	case in.kind == opIfFlags:
		t.emit(op{opCondition, discard, zero, t.constant(uint32(truthTables[in.d]))})
		t.emitTo(op{kind: opIfNotEqual, s: discard, t: zero}, in.imm)
	case in.imm == 0, in.kind == opBranch, in.kind == opUndefined:
		t.emitTo(in.op, in.imm)
	default:
		t.emit(op{in.kind, in.d, in.s, t.constant(in.imm)})
	}
	if in.kind.setsNZ() {
		t.emit(op{opSum, flagsNZ, in.d, zero})
	}
}

func (t *translator) emitCall(base slot, offset uint32, jump kind) {
	t.emit(op{opSum, discard, base, t.constant(offset)})
	t.emit(op{opSum, lr, zero, t.constant(t.addr + 3)})
	t.emit(op{kind: jump, s: zero, t: discard})
}

func (t *translator) emit(o op) { t.emitTo(o, 0) }

// emitTo emits an op that has a fixed target.
func (t *translator) emitTo(o op, target uint32) { t.append(o, origin{t.addr, target, t.cost}) }

// translateAlone puts one instruction, as it is, at index 0.
func (t *translator) translateAlone(in instruction, addr uint32) {
	origins, constants := t.origins, t.constants
	t.origins = origins[:0]
	t.constants = firstConstant
	t.addr = addr
	t.cost = in.cost
	t.emitAsItIs(in)
	t.emitTo(op{kind: opLeave}, addr+2)
	t.origins = origins
	t.constants = constants
}
