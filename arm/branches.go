package arm

// A condition is that of a branch, by its code.
type condition uint8

const (
	eq condition = iota
	ne
	cs
	cc
	mi
	pl
	vs
	vc
	hi
	ls
	ge
	lt
	gt
	le
	conditionCount
)

// truthTables says when each condition holds. The flags N, Z, C and V, as the four bits of a number, choose a bit.
var truthTables = func() [16]uint16 {
	const n, z, c, v uint16 = 0xFF00, 0xF0F0, 0xCCCC, 0xAAAA
	return [16]uint16{
		eq: z, ne: ^z, cs: c, cc: ^c, mi: n, pl: ^n, vs: v, vc: ^v,
		hi: c &^ z, ls: ^c | z, ge: ^(n ^ v), lt: n ^ v, gt: ^(n ^ v | z), le: n ^ v | z,
	}
}()

// flagTests has the branch for each condition that looks at one flag.
var flagTests = [conditionCount]op{
	eq: {kind: opIfEqual, s: flagsNZ, t: zero}, ne: {kind: opIfNotEqual, s: flagsNZ, t: zero},
	cs: {kind: opIfNotEqual, s: flagC, t: zero}, cc: {kind: opIfEqual, s: flagC, t: zero},
	mi: {kind: opIfLess, s: flagsNZ, t: zero}, pl: {kind: opIfNotLess, s: flagsNZ, t: zero},
}

// comparisons has the branch that takes the place of CMP and a condition, for the conditions that have one.
var comparisons = [conditionCount]struct {
	kind    kind
	swapped bool // it takes the operands in the other order
}{
	eq: {opIfEqual, false}, ne: {opIfNotEqual, false},
	cs: {opIfNotBelow, false}, cc: {opIfBelow, false}, hi: {opIfBelow, true}, ls: {opIfNotBelow, true},
	ge: {opIfNotLess, false}, lt: {opIfLess, false}, gt: {opIfLess, true}, le: {opIfNotLess, true},
}

// reads returns the flags that a condition may depend on.
func (c condition) reads() varSet {
	if test := flagTests[c]; test != (op{}) {
		return 1 << test.s
	}
	return allFlags
}

// branch translates a conditional branch.
func (t *translator) branch(in instruction) {
	t.emitSums(t.liveAt(in.imm))
	if test := flagTests[in.d]; test != (op{}) {
		test.s = t.operand(test.s)
		t.emitTo(test, in.imm)
	} else {
		t.emitSums(allFlags)
		t.emitAsItIs(in)
	}
}

// branchAfter returns the conditional branch that follows the present instruction, if that is CMP and one op can do
// the work of both.
func (t *translator) branchAfter(in instruction) (branch instruction, ok bool) {
	if in.kind != opSub || in.d != discard || !t.inFlash(t.addr+2) {
		return branch, false
	}
	branch = t.decodeAt(t.addr + 2)
	return branch, branch.kind == opIfFlags && comparisons[branch.d].kind.hasFixedTarget()
}

// compareAndBranch translates CMP and the branch after it. The branch compares for itself, so the flags are worked out
// only for the code beyond it: before the branch if its target reads them, and otherwise after it.
func (t *translator) compareAndBranch(compare, branch instruction) {
	t.addr += 2
	t.cost += branch.cost
	liveAtTarget, liveAtNext := t.liveAt(branch.imm), t.liveAt(t.addr+2)
	targetReadsFlags := liveAtTarget&allFlags != 0
	if targetReadsFlags {
		t.compute(compare, liveAtTarget|liveAtNext)
	}
	t.emitSums(liveAtTarget)
	first, second := t.operands(compare)
	comparison := comparisons[branch.d]
	if comparison.swapped {
		first, second = second, first
	}
	t.emitTo(op{kind: comparison.kind, s: first, t: second}, branch.imm)
	if !targetReadsFlags && liveAtNext&allFlags != 0 {
		t.compute(compare, liveAtNext)
	}
}
