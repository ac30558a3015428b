package console

import (
	"fmt"

	"github.com/sixer-emu/sixer/cpu6507"
)

// A JamError says that the processor has run an opcode that stops it for good.
type JamError struct {
	Addr   uint16
	Opcode byte // what is at that address now
}

func (e *JamError) Error() string {
	if cpu6507.Opcodes[e.Opcode].Mnemonic != "JAM" {
		return fmt.Sprintf("the processor jammed on a stray byte from the bus at $%04X, where there is no code", e.Addr)
	}
	return fmt.Sprintf("the processor jammed on opcode $%02X at $%04X", e.Opcode, e.Addr)
}

// A NoVSyncError says that a frame has gone on for PatienceSeconds, counting the time that its ARM calls would take
// on a real cartridge, or that those calls alone have taken 5 seconds. The console can still run.
type NoVSyncError struct {
	Addr  uint16 // where the program is
	InARM bool   // whether the limit on ARM calls was reached
}

func (e *NoVSyncError) Error() string {
	if e.InARM {
		return fmt.Sprintf("no VSYNC in %d seconds of ARM calls; the program is at $%04X", armPatienceSeconds, e.Addr)
	}
	return fmt.Sprintf("no VSYNC in %d seconds of emulated time; the program is at $%04X", PatienceSeconds, e.Addr)
}

// Err returns what has stopped the console for good, or nil.
func (c *Console) Err() error {
	if c.cpu.Jammed {
		return &JamError{Addr: c.cpu.At, Opcode: c.Peek(c.cpu.At)}
	}
	return c.cart.Fault()
}

// frameErr returns the error that goes with the frame or piece just delivered.
func (c *Console) frameErr() error {
	if err := c.Err(); err != nil || c.frame.Ended {
		return err
	}
	armCycles := c.cart.ARMCycles() - c.timing.StartARM
	second := c.Standard().CyclesPerSecond()
	switch {
	case armCycles >= armPatienceSeconds*second:
		return &NoVSyncError{Addr: c.cpu.PC, InARM: true}
	case c.frame.Cycles+armCycles >= PatienceSeconds*second:
		return &NoVSyncError{Addr: c.cpu.PC}
	}
	return nil
}
