package arm

// A formula is a value within a turn, in terms of the variables as the turn began: a constant plus multiples of them.
type formula struct {
	constant  uint32
	multiples [variableCount]uint32
}

// plus returns f + factor*g.
func (f formula) plus(factor uint32, g formula) formula {
	f.constant += factor * g.constant
	for v, multiple := range g.multiples {
		f.multiples[v] += factor * multiple
	}
	return f
}

// A turn is what is known of one turn of a loop, as its ops are gone through.
type turn struct {
	r       *[slotCount]uint32
	values  [variableCount]formula
	written varSet
	carried varSet // read before they are written, so they come from the turn before
	loaded  varSet // they hold what the load gave
	failed  bool   // the loop does something that cannot be done in bulk

	load, store op
	from, to    formula // as in bulkLoop
	tests       []test
}

// A test is a branch in a turn. The loop goes on if a branch of this kind on a and b would be taken.
type test struct {
	kind kind
	a, b formula
}

// findLoop returns the loop with which the newest trace begins, if it can be run in bulk, and the branch that ends it.
func (p *program) findLoop(addr uint32, start index) (loop bulkLoop, end index, ok bool) {
	t := turn{r: &p.r}
	for i := int(start); i < len(p.origins) && !t.failed; i++ {
		o := p.opAt(index(i))
		goesBack := o.kind.hasFixedTarget() && p.origins[i].imm == addr
		t.follow(o, goesBack)
		if goesBack && !t.failed {
			loop, ok = t.loop()
			loop.start = start
			loop.turnCost = p.jumpCosts[i]
			return loop, index(i), ok
		}
	}
	return loop, 0, false
}

func (t *turn) follow(o op, goesBack bool) {
	const minus = ^uint32(0)
	switch o.kind {
	case opSum, opAdd:
		t.write(o.d, t.read(o.s).plus(1, t.read(o.t)))
	case opDifference, opSub:
		t.write(o.d, t.read(o.s).plus(minus, t.read(o.t)))
	case opLeftBy:
		t.write(o.d, formula{}.plus(1<<t.r[o.t], t.read(o.s)))
	case opLoad, opLoadHalf, opLoadByte:
		t.failed = t.load != op{} || t.store != op{}
		t.load = o
		t.from = t.read(o.s).plus(1, t.read(o.t))
		t.write(o.d, formula{})
		t.loaded = 1 << o.d
	case opStore, opStoreHalf, opStoreByte:
		t.failed = t.store != op{}
		t.store = o
		t.to = t.read(o.s).plus(1, t.read(o.t))
		if t.load == (op{}) {
			t.from = t.read(o.d)
		} else if t.loaded>>o.d&1 == 0 || t.load.kind.size() != o.kind.size() {
			t.failed = true
		}
	case opIfNotEqual, opIfEqual, opIfLess, opIfNotLess, opIfBelow, opIfNotBelow:
		if !goesBack {
			o.kind = opposites[o.kind]
		}
		t.tests = append(t.tests, test{o.kind, t.read(o.s), t.read(o.t)})
	case opBranch:
	default:
		t.failed = true
	}
}

var opposites = map[kind]kind{
	opIfEqual: opIfNotEqual, opIfLess: opIfNotLess, opIfBelow: opIfNotBelow,
	opIfNotEqual: opIfEqual, opIfNotLess: opIfLess, opIfNotBelow: opIfBelow,
}

// read returns the formula of an operand. What was loaded has none, and nor have C and V.
func (t *turn) read(s slot) (f formula) {
	switch {
	case s >= variableCount:
		f.constant = t.r[s]
	case (t.loaded|1<<flagC|1<<flagV)>>s&1 != 0:
		t.failed = true
	case t.written>>s&1 != 0:
		f = t.values[s]
	default:
		t.carried |= 1 << s
		f.multiples[s] = 1
	}
	return f
}

func (t *turn) write(s slot, f formula) {
	t.values[s] = f
	t.written |= 1 << s
	t.loaded &^= 1 << s
}

// loop describes the loop of a whole turn.
func (t *turn) loop() (loop bulkLoop, ok bool) {
	var steps [variableCount]uint32
	for v := range slot(variableCount) {
		if (t.carried&t.written)>>v&1 == 0 {
			continue
		}
		counted := formula{constant: t.values[v].constant}
		counted.multiples[v] = 1
		if t.values[v] != counted {
			return loop, false
		}
		steps[v] = counted.constant
		loop.counters = append(loop.counters, term{v, steps[v]})
	}
	for _, test := range t.tests {
		l, ok := test.limit(&steps)
		if !ok {
			return loop, false
		}
		loop.limits = append(loop.limits, l)
	}
	loop.size = t.store.kind.size()
	loop.to = t.to.series(&steps)
	loop.copies = t.load != op{}
	loop.from = t.from.series(&steps)
	return loop, loop.size > 0 && len(loop.limits) > 0 && (loop.copies || loop.from.step == 0)
}

// limit puts a test in the form of a limit, if its operands come closer in each turn.
func (t test) limit(steps *[variableCount]uint32) (l limit, ok bool) {
	l = limit{low: t.a.series(steps), high: t.b.series(steps), ordered: t.kind != opIfNotEqual}
	if t.kind == opIfLess || t.kind == opIfNotLess { // this gives signed numbers the order of unsigned ones
		l.low.constant += 1 << 31
		l.high.constant += 1 << 31
	}
	if t.kind == opIfNotLess || t.kind == opIfNotBelow || !l.ordered && l.low.step < l.high.step {
		l.low, l.high = l.high, l.low
	}
	return l, t.kind != opIfEqual && l.low.step >= 0 && l.high.step <= 0 && l.low.step != l.high.step
}

// series returns a formula's series, given how much each variable changes in a turn.
func (f formula) series(steps *[variableCount]uint32) series {
	s := series{constant: f.constant}
	for v, multiple := range f.multiples {
		if multiple != 0 {
			s.terms = append(s.terms, term{slot(v), multiple})
			s.step += int32(multiple * steps[v])
		}
	}
	return s
}
