package arm

// serviceCost is about what the drivers' subroutines take.
const serviceCost = 16 * cycle

// An exit is the way that a trace, or a single instruction, was left.
type exit struct {
	from, to    uint32 // the last instruction, and the next
	leavesThumb bool
	pauses      bool // the library of a Cortex-M waits for the console
}

// run is a call from its first instruction. It runs one trace after another, and checks each jump between them.
func (m *Machine) run(addr uint32) error {
	m.pending = 0
	m.spent = Cost{}
	defer m.addPendingCost()

	for last := (exit{from: addr, to: addr}); ; {
		next, err := m.runFrom(last)
		if err != nil {
			return err
		}
		if next.pauses {
			m.r[pc] = next.to
			return nil
		}
		if next.leavesThumb {
			if m.isCortex {
				return m.fault(next.from, "jumps to $%08X, an even address, which cannot be Thumb code", next.to)
			}
			if next.to == returnAddress {
				return nil
			}
			if m.config.Service == nil || !m.config.Service(next.from, m.registers()) {
				return m.fault(next.from, "switches to 32-bit code at $%08X; only Thumb code is supported", next.to)
			}
			m.pending += serviceCost
			next.to = m.r[lr] &^ 1
		}
		m.addPendingCost()
		last = next
	}
}

// runFrom runs the code to which an exit leads: translated code for as long as it can, or one instruction in RAM.
func (m *Machine) runFrom(last exit) (exit, error) {
	switch addr := last.to; {
	case m.spent.Cycles > maxCortexCycles:
		return exit{}, m.fault(addr, "has left the console without instructions for %d cycles", maxCortexCycles)
	case m.spent.Cycles > maxCallCycles && !m.isCortex:
		return exit{}, m.fault(addr, "is still running after %d cycles: the call never returns", maxCallCycles)
	case addr == returnAddress && !m.isCortex:
		return exit{}, m.fault(last.from, "returns to the driver in Thumb state; it must return with BX")
	case m.observer != nil && (m.inFlash(addr) || (addr-RAMBase)&m.badHalf == 0):
		return m.observedStep(addr)
	case m.inFlash(addr) && !m.nearsLimit():
		m.pauseAt = mostPending
		return m.runOps(m.traceAt(addr))
	case m.inFlash(addr), (addr-RAMBase)&m.badHalf == 0:
		return m.step(addr)
	default:
		return exit{}, m.fault(last.from, "goes on to $%08X, where there is no memory", addr)
	}
}

// nearsLimit reports whether translated code might carry the call past its limit on cycles. Where such code pauses
// depends on what has been translated and recorded before, so the last stretch is stepped.
func (m *Machine) nearsLimit() bool {
	const (
		dearestInstruction = 16
		// At worst, traces run up to a pause, a loop then runs in bulk, and a recording follows.
		longestRun = 2*uint64(mostPending/cycle) + (traceRoom+mostRecorded)*dearestInstruction
	)
	if m.isCortex {
		return m.spent.Cycles+longestRun > maxCortexCycles
	}
	return m.spent.Cycles+longestRun > maxCallCycles
}

// instructionAt decodes an instruction in flash or in RAM.
func (m *Machine) instructionAt(addr uint32) instruction {
	if m.inFlash(addr) {
		return m.decodeAt(addr)
	}
	return m.decodeIn(m.RAM(), addr-RAMBase, addr)
}

// step executes one instruction just as it is decoded.
func (m *Machine) step(addr uint32) (exit, error) { return m.runAlone(m.instructionAt(addr), addr) }

func (m *Machine) runAlone(in instruction, addr uint32) (exit, error) {
	m.translateAlone(in, addr)
	m.r[pc] = addr + 4
	m.pauseAt = 0
	return m.runOps(0)
}

// runOps executes ops from i on. It makes the loads and stores that execute leaves to it, and then goes on.
func (m *Machine) runOps(i index) (exit, error) {
	for {
		last, jumped := m.execute(i)
		o, from := m.opAt(last), m.origins[last]
		if o.kind == opLoop {
			m.runInBulk(&m.loops[o.d])
			i = m.loops[o.d].start
			continue
		}
		m.pending += from.cost
		if jumped {
			m.link(last)
			return m.jump(o, from), nil
		}
		switch o.kind {
		case opLeave:
			return exit{from: from.addr, to: from.imm}, nil
		case opLibrary:
			return m.callLibrary(from.addr)
		case opUndefined:
			return exit{}, m.undefinedFault(from.addr, from.imm)
		case opEnter:
			if next, ran, err := m.enter(last); ran {
				return next, err
			}
		default:
			m.addPendingCost() // the timers read the cost so far
			if err := m.access(o, from.addr); err != nil {
				return exit{}, err
			}
			if o.kind == opPopPC {
				return m.jump(o, from), nil
			}
		}
		m.pending -= from.cost // the end of the trace counts it again
		i = last + 1
	}
}

// jump returns the exit that a jump makes, and counts the refill of the pipeline.
func (m *Machine) jump(o op, from origin) exit {
	target := from.imm
	switch o.kind {
	case opJump, opExchange:
		target = m.r[o.s] + m.r[o.t]
	case opPopPC:
		target = m.r[pc]
	default:
	}
	next := exit{from: from.addr, to: target &^ 1, leavesThumb: o.kind == opExchange && target&1 == 0}
	if m.inFlash(next.to) {
		m.pending += refillInFlash
	} else {
		m.pending += refill
	}
	return next
}
