package arm

import "slices"

// A varSet has a bit for each register and flag, by the number of its slot.
type varSet uint32

const (
	allFlags varSet = 1<<flagsNZ | 1<<flagC | 1<<flagV
	allVars  varSet = 1<<variableCount - 1
	analysed        = allVars + 1 // marks an entry of translator.live
)

// effects returns what an instruction may read, and what it is sure to overwrite.
func (in instruction) effects() (reads, writes varSet) {
	operands, result := (varSet(1)<<in.s|varSet(1)<<in.t)&allVars, varSet(1)<<in.d
	switch k := in.kind; {
	case k == opBranch:
		return 0, 0
	case k == opCallHalf:
		return 1 << lr, 1 << lr
	case k.endsTrace():
		return allVars, 0
	case k == opIfFlags:
		return condition(in.d).reads(), 0
	case k == opLoadMany:
		return 1 << in.s, 1<<in.s | varSet(in.imm)
	case k == opStoreMany, k == opPush:
		return 1<<in.s | varSet(in.imm), 1 << in.s
	case k.stores():
		return operands | result, 0
	case k.takesSum():
		return operands, result
	case k == opAdd, k == opSub:
		return operands, result | allFlags
	case k == opAddCarry, k == opSubCarry:
		return operands | 1<<flagC, result | allFlags
	case k.shifts() && in.imm != 0:
		return operands, result | 1<<flagsNZ | 1<<flagC
	default: // logic, and shifts by a register, which may leave C alone
		return operands, result | 1<<flagsNZ
	}
}

// A node is one instruction of the code that liveAt is working on.
type node struct {
	addr          uint32
	next          [2]uint32 // what may follow it
	reads, writes varSet
}

// liveAt returns the registers and flags that the code at an address may read before it overwrites them.
func (t *translator) liveAt(addr uint32) varSet {
	if t.inFlash(addr) && t.live[addr/2] == 0 {
		t.analyse(addr)
	}
	return t.knownLive(addr)
}

// knownLive is liveAt without further analysis. Of code that it does not know, it assumes that all is read.
func (t *translator) knownLive(addr uint32) varSet {
	if !t.inFlash(addr) || t.live[addr/2] == 0 {
		return allVars
	}
	return t.live[addr/2]
}

// analyse finds what is live in the code that fixed jumps reach from an address. The limit keeps its time linear.
func (t *translator) analyse(start uint32) {
	const mostNodes = 512
	t.nodes = t.nodes[:0]
	add := func(addr uint32) {
		if t.inFlash(addr) && t.live[addr/2] == 0 && len(t.nodes) < mostNodes {
			t.live[addr/2] = analysed
			t.nodes = append(t.nodes, t.nodeAt(addr))
		}
	}
	add(start)
	for i := 0; i < len(t.nodes); i++ {
		add(t.nodes[i].next[0])
		add(t.nodes[i].next[1])
	}
	for changed := true; changed; {
		changed = false
		for _, n := range slices.Backward(t.nodes) {
			liveAfter := t.knownLive(n.next[0]) | t.knownLive(n.next[1])
			live := analysed | n.reads | liveAfter&^n.writes
			if live != t.live[n.addr/2] {
				t.live[n.addr/2] = live
				changed = true
			}
		}
	}
}

func (t *translator) nodeAt(addr uint32) node {
	const anywhere = RAMBase // not in flash, so all is live there
	o := t.decodeAt(addr)
	n := node{addr: addr, next: [2]uint32{addr + 2, addr + 2}}
	n.reads, n.writes = o.effects()
	switch {
	case o.kind == opBranch:
		n.next = [2]uint32{o.imm, o.imm}
	case o.kind.endsTrace():
		n.next = [2]uint32{anywhere, anywhere}
	case o.kind == opIfFlags:
		n.next[1] = o.imm
	case o.kind == opSum && o.d == lr && o.s == zero && o.t == zero && t.inFlash(addr+2): // the first half of BL?
		if second := t.decodeAt(addr + 2); second.kind == opCallHalf {
			n.next = [2]uint32{o.imm + second.imm, o.imm + second.imm}
		}
	}
	return n
}
