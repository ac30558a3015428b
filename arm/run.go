package arm

import "encoding/binary"

// run is a call from its first instruction. It hands stretches of code to
// execute, and sees to whatever that stops at.
func (m *Machine) run(addr uint32) (err error) {
	if m.ops == nil {
		halfwords := len(m.config.Flash) / 2
		m.ops = make([]op, halfwords+1)
		m.ops[halfwords] = op{kind: opLeave, imm: uint32(halfwords) * 2}
	}
	m.pending, m.spent = 0, Cost{}
	defer m.settle()

	for from := addr; ; {
		var next transit
		switch {
		case m.spent.Cycles > maxCallCycles:
			return m.fault(addr, "is still running after %d cycles: the call never returns", maxCallCycles)
		case addr == returnAddress:
			return m.fault(from, "returns to the driver in Thumb state; it must return with BX")
		case m.inFlash(addr) && m.ops[addr/2].kind != opReadsPC:
			next, err = m.runFlash(addr)
		case m.inFlash(addr) || (addr-RAMBase)&m.badHalf == 0:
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

func (m *Machine) inFlash(addr uint32) bool { return addr/2 < uint32(len(m.config.Flash)/2) }

// runFlash executes decoded code for as long as it can.
func (m *Machine) runFlash(addr uint32) (transit, error) {
	m.pauseAt = settleAt
	return m.resume(m.ops, 0, addr/2)
}

// step executes one instruction without keeping its decoded form.
func (m *Machine) step(addr uint32) (transit, error) {
	ops := [2]op{decode(m.fetch(addr), addr), {kind: opLeave, imm: addr + 2}}
	if m.inFlash(addr) {
		ops[0].rest += flashFetch
	}
	m.r[pc] = addr + 4
	m.pauseAt = 0
	return m.resume(ops[:], addr, 0)
}

// resume executes ops[i], where ops[0] is the instruction at the address origin,
// and finishes the instruction that execute stops at.
func (m *Machine) resume(ops []op, origin, i uint32) (transit, error) {
	m.pending += ops[i].rest
	m.origin = origin
	i, target, jumped := m.execute(ops, i)
	o, at := ops[i], origin+2*i
	if jumped {
		return m.jump(o, at, target), nil
	}
	if !o.kind.endsRun() {
		m.pending -= ops[i+1].rest
	}
	switch o.kind {
	case opUndecoded:
		m.decodeRun(i)
		return transit{from: at, to: at}, nil
	case opReadsPC:
		return transit{from: at, to: at}, nil
	case opLeave:
		return transit{from: o.imm - 2, to: o.imm}, nil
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
	return transit{from: at, to: at + 2}, nil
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

func (m *Machine) fetch(addr uint32) uint16 {
	if m.inFlash(addr) {
		return binary.LittleEndian.Uint16(m.config.Flash[addr:])
	}
	return binary.LittleEndian.Uint16(m.ram[addr-RAMBase:])
}
