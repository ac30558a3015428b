package arm

import "encoding/binary"

// run is a call from its first instruction. It hands stretches of code to
// execute, and sees to whatever that stops at.
func (m *Machine) run(addr uint32) (err error) {
	m.pending, m.spent = 0, Cost{}
	defer m.settle()

	for from := addr; ; {
		var next transit
		switch {
		case m.spent.Cycles > maxCallCycles:
			return m.fault(addr, "is still running after %d cycles: the call never returns", maxCallCycles)
		case addr == returnAddress:
			return m.fault(from, "returns to the driver in Thumb state; it must return with BX")
		case m.inFlash(addr):
			next, err = m.runFlash(addr)
		case (addr-RAMBase)&m.badHalf == 0:
			next, err = m.step(addr)
		default:
			return m.fault(from, "goes on to $%08X, where there is no memory", addr)
		}
		if err != nil {
			return err
		}
		if next.leavesThumb {
			if next.to == returnAddress {
				return nil
			}
			if m.config.Service == nil || !m.config.Service(next.from, m.registers()) {
				return m.fault(next.from, "switches to 32-bit code at $%08X; only Thumb code is supported", next.to)
			}
			m.pending += serviceCost
			next.to = m.r[lr] &^ 1
		}
		m.settle()
		from, addr = next.from, next.to
	}
}

// serviceCost is about what the drivers' subroutines take.
const serviceCost = 16 * cycle

// A transit is a move from one instruction to another that execute left to run.
type transit struct {
	from, to    uint32
	leavesThumb bool
}

func (m *Machine) inFlash(addr uint32) bool { return m.translator.inFlash(addr) }

// runFlash executes translated code for as long as it can.
func (m *Machine) runFlash(addr uint32) (transit, error) {
	m.pauseAt = settleAt
	return m.follow(m.translator.traceAt(addr))
}

// step executes one instruction just as it is decoded.
func (m *Machine) step(addr uint32) (transit, error) {
	var o op
	if m.inFlash(addr) {
		o = m.translator.decodeAt(addr)
	} else {
		o = decode(binary.LittleEndian.Uint16(m.ram[addr-RAMBase:]), addr)
	}
	m.translator.single(o, addr)
	m.r[pc], m.pauseAt = addr+4, 0
	return m.follow(0)
}

// follow executes ops from i on, and does itself the accesses that execute stops at.
func (m *Machine) follow(i index) (transit, error) {
	for ; ; i++ {
		last, target, jumped := m.execute(i)
		o, at := m.translator.code[last], m.translator.origins[last]
		if i = last; jumped {
			return m.jump(o, at, target), nil
		}
		switch m.pending += o.cost; o.kind {
		case opLeave:
			return transit{from: at, to: o.imm}, nil
		case opExchange:
			return m.jump(o, at, m.r[o.t]), nil
		case opUndefined:
			return transit{}, m.fault(at, "is $%04X, which is not an instruction that an ARM7TDMI cartridge can run", o.imm)
		}
		m.settle() // the timers read the cost so far
		if err := m.access(o, at); err != nil {
			return transit{}, err
		}
		if o.kind == opPopPC {
			return m.jump(o, at, m.r[pc]), nil
		}
		m.pending -= o.cost // the end of the trace counts it again
	}
}

func (m *Machine) jump(o op, at, target uint32) transit {
	next := transit{from: at, to: target &^ 1, leavesThumb: o.kind == opExchange && target&1 == 0}
	if m.inFlash(next.to) {
		m.pending += refillInFlash
	} else {
		m.pending += refill
	}
	return next
}
