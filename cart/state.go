package cart

import (
	"encoding/json"
	"errors"
	"fmt"
)

// registers is a board's own state, whatever its type.
type registers interface {
	// copyTo copies them over a set of the same type, or into a new set if it is given anything else.
	copyTo(into registers) registers
}

// A boardState gives any board's registers the methods that snapshots and saved states need.
type boardState[T any] struct{ Value *T }

func (k boardState[T]) copyTo(into registers) registers {
	twin, ok := into.(boardState[T])
	if !ok {
		twin = boardState[T]{new(T)}
	}
	*twin.Value = *k.Value
	return twin
}

func (k boardState[T]) MarshalJSON() ([]byte, error)    { return json.Marshal(k.Value) }
func (k boardState[T]) UnmarshalJSON(data []byte) error { return json.Unmarshal(data, k.Value) }

// addState makes *state part of snapshots and saved states. T holds no pointers or slices. Its fields are exported,
// with JSON names that must never change, and the board must survive any values in them.
func addState[T any](c *Cart, state *T) { c.registers = boardState[T]{state} }

// A Snapshot is a cartridge's state. Using one again saves allocation.
type Snapshot struct {
	latches
	ram       []byte
	registers registers
}

// Size returns about how many bytes the snapshot holds outside its own struct.
func (s *Snapshot) Size() int {
	const registersAtMost = 512
	if s.registers == nil {
		return cap(s.ram)
	}
	return cap(s.ram) + registersAtMost
}

// Save copies the cartridge's state into s.
func (c *Cart) Save(s *Snapshot) {
	s.latches = c.latches
	s.ram = append(s.ram[:0], c.ram...)
	if c.registers != nil {
		s.registers = c.registers.copyTo(s.registers)
	}
}

// Restore returns to a state saved from a cartridge with the same image and scheme.
func (c *Cart) Restore(s *Snapshot) {
	c.latches = s.latches
	copy(c.ram, s.ram)
	if c.registers != nil {
		s.registers.copyTo(c.registers)
	}
	c.remap()
}

// stored is the layout of a cartridge in a saved state.
type stored struct {
	Scheme    string          `json:"scheme"`
	Banks     selection       `json:"banks"`
	Following bool            `json:"following,omitempty"`
	ARMCycles int64           `json:"armCycles,omitempty"`
	Fault     string          `json:"fault,omitempty"`
	RAM       []byte          `json:"ram,omitempty"`
	Registers json.RawMessage `json:"registers,omitempty"`
}

// MarshalJSON gives the state in the form that saved states hold.
func (c *Cart) MarshalJSON() (data []byte, err error) {
	s := stored{Scheme: c.scheme.Name, Banks: c.banks, Following: c.following, ARMCycles: c.armCycles, RAM: c.ram}
	if c.fault != nil {
		s.Fault = c.fault.Error()
	}
	if c.registers != nil {
		s.Registers, err = json.Marshal(c.registers)
		if err != nil {
			return nil, err
		}
	}
	return json.Marshal(s)
}

// UnmarshalJSON loads what MarshalJSON gave. After an error the cartridge must be restored from a snapshot.
func (c *Cart) UnmarshalJSON(data []byte) error {
	var s stored
	if err := json.Unmarshal(data, &s); err != nil {
		return err
	}
	if (s.Scheme != c.scheme.Name || len(s.RAM) != len(c.ram)) && !c.isOverdumpOf(s.Scheme) {
		return fmt.Errorf("it holds a cartridge of type %s with %d bytes of RAM, and this one is %s with %d",
			s.Scheme, len(s.RAM), c.scheme.Name, len(c.ram))
	}
	if board, ok := c.registers.(json.Unmarshaler); ok {
		if err := board.UnmarshalJSON(s.Registers); err != nil {
			return err
		}
	}
	c.latches = latches{banks: s.Banks, following: s.Following, armCycles: s.ARMCycles}
	if s.Fault != "" {
		c.fault = errors.New(s.Fault)
	}
	copy(c.ram, s.RAM)
	c.remap()
	return nil
}

// isOverdumpOf reports whether the image repeats its ROM up to a size of the named scheme. The first release took such
// an image for that larger scheme. Its states still fit, since bank numbers wrap.
func (c *Cart) isOverdumpOf(name string) bool {
	scheme, ok := Lookup(name)
	return ok && scheme != c.scheme && c.imageSize >= 2*len(c.rom) && scheme.Fits(c.imageSize)
}
