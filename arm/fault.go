package arm

import "fmt"

// Fault is why a call did not return.
type Fault struct {
	PC        uint32 // the instruction at fault
	Cause     string
	Registers Registers
}

func (f *Fault) Error() string {
	return fmt.Sprintf("ARM code at $%08X %s", f.PC, f.Cause)
}

func (m *Machine) fault(at uint32, format string, args ...any) error {
	m.r[pc] = at
	return &Fault{PC: at, Cause: fmt.Sprintf(format, args...), Registers: *m.registers()}
}
