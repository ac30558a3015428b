package arm

import "fmt"

// Fault is why a call did not return.
type Fault struct {
	PC        uint32 // the instruction at fault
	Where     string // its place in the source, such as "ship.c:40", or ""; see Machine.NameAddresses
	Cause     string
	Registers Registers // exact under an observer; otherwise some may be out of date
}

func (f *Fault) Error() string {
	if f.Where != "" {
		return fmt.Sprintf("ARM code at %s ($%08X) %s", f.Where, f.PC, f.Cause)
	}
	return fmt.Sprintf("ARM code at $%08X %s", f.PC, f.Cause)
}

func (m *Machine) fault(at uint32, format string, args ...any) error {
	m.r[pc] = at
	fault := &Fault{PC: at, Cause: fmt.Sprintf(format, args...), Registers: *m.registers()}
	if m.nameAddress != nil {
		fault.Where = m.nameAddress(at)
	}
	return fault
}

func (m *Machine) undefinedFault(at, inst uint32) error {
	if m.isCortex {
		return m.fault(at, "is $%04X, %s", inst, whyNotCortex(inst))
	}
	return m.fault(at, "is $%04X, which is not an instruction that an ARM7TDMI cartridge can run", inst)
}
