package arm

// An Observer is called before each instruction of a call, with the instruction's address. BL, which is two halves,
// counts as one instruction. First is set for the first instruction of the call, or after a Resume.
//
// It may look at the machine and change its registers and RAM. While there is one, the machine translates nothing,
// which makes it some ten times slower and changes no result.
type Observer func(addr uint32, first bool)

// Observe sets the machine's one observer, or with nil removes it.
func (m *Machine) Observe(observer Observer) { m.observer = observer }

// observedStep is step, with the observer told first.
func (m *Machine) observedStep(addr uint32) (exit, error) {
	o := m.instructionAt(addr)
	if o.kind != opCallHalf {
		m.r[pc] = addr
		m.observer(addr, m.spent.Cycles == 0)
	}
	return m.runAlone(o, addr)
}

// Registers returns the registers themselves. They mean something only to an observer, for which R15 is the address of
// the next instruction; changing that one has no effect.
func (m *Machine) Registers() *Registers {
	m.borrowTranslator()
	return m.registers()
}

func (p *program) registers() *Registers { return (*Registers)(p.r[:]) }

// Flags are the condition codes.
type Flags struct{ N, Z, C, V bool }

// Flags returns the condition codes, for an observer.
func (m *Machine) Flags() Flags {
	m.borrowTranslator()
	return Flags{N: int32(m.r[flagsNZ]) < 0, Z: m.r[flagsNZ] == 0, C: m.r[flagC] != 0, V: int32(m.r[flagV]) < 0}
}

func (m *Machine) clearFlags() {
	m.r[flagsNZ] = 1
	m.r[flagC] = 0
	m.r[flagV] = 0
}

// Spent returns the cost so far of the call that is under way, for an observer.
func (m *Machine) Spent() Cost { return m.spent }

// An Access is the bytes that one instruction loads or stores.
type Access struct {
	Addr, Size uint32 // Size is 0 for an instruction that does neither
	Write      bool
}

// NextAccess returns what the instruction that an observer is being told of will load or store.
func (m *Machine) NextAccess() Access { return m.accessOf(m.instructionAt(m.Registers()[pc])) }

func (m *Machine) accessOf(o instruction) Access {
	if size := o.kind.size(); size > 0 {
		addr := m.r[o.s] + m.r[o.t] + o.imm
		if !m.isCortex {
			addr &^= size - 1
		}
		return Access{addr, size, o.kind.stores()}
	}
	switch o.kind {
	case opLoadMany, opPopPC, opStoreMany:
		return Access{m.r[o.s], uint32(o.d), o.kind == opStoreMany}
	case opPush:
		return Access{m.r[o.s] - uint32(o.d), uint32(o.d), true}
	default:
		return Access{}
	}
}

// NameAddresses sets the function that tells a [Fault] where in the source its instruction is. The function returns ""
// if it does not know.
func (m *Machine) NameAddresses(name func(addr uint32) string) { m.nameAddress = name }
