package tia

import "encoding/json"

// storedFormat1 is the chip in a saved state of format 1. It differs from stored in these four fields, which were
// packed. The numbers in this file are that format, so they must not follow any constant of the package.
type storedFormat1 struct {
	stored
	Registers  [32]byte            `json:"registers"`
	Counters   [objectCount]uint32 `json:"counters"`
	Collisions uint16              `json:"collisions"`
	Writes     []uint32            `json:"writes"`
}

// MigrateFormat1 turns the chip's JSON in a saved state of format 1 into what Unmarshal takes.
func MigrateFormat1(data []byte) ([]byte, error) {
	var old storedFormat1
	if err := json.Unmarshal(data, &old); err != nil {
		return nil, err
	}
	s, registers := old.stored, old.Registers[:]
	s.Colours = [4]byte(registers[0:])
	s.Playfield = [3]byte(registers[4:])
	s.Control = registers[7]
	s.Sizes = [2]byte(registers[28:])
	s.Blanked = registers[30] != 0
	s.Pulses = registers[31] & 0x1F
	s.HMOVEDue = [2]bool{registers[31]&0x20 != 0, registers[31]&0x40 != 0}
	for i := range s.Objects {
		s.Objects[i] = old.object(i)
	}
	for register := range s.Collisions {
		s.Collisions[register] = byte(old.Collisions>>(2*register)) << 6
	}
	for _, w := range old.Writes {
		s.Writes = append(s.Writes, storedWrite{Cycle: uint8(w >> 16), Register: byte(w >> 8), Value: byte(w)})
	}
	if s.Written[VBLANK]&latchesOn == 0 { // format 1 had the latches full from power-on until VBLANK was written
		s.FireLatched = [2]bool{}
	}
	return json.Marshal(s)
}

// object unpacks one object. Bits 24-29 of its counter served a model of the starfield that needed state of its own,
// and are dropped.
func (old *storedFormat1) object(i int) storedObject {
	field := func(shift, width int) byte { return byte(old.Counters[i] >> shift & (1<<width - 1)) }
	flags := old.Registers[23+i]
	return storedObject{
		Position:        field(0, 8),
		Drawing:         field(8, 1) != 0,
		Age:             field(9, 6),
		Bit:             field(15, 3),
		MainCopy:        field(18, 1) != 0,
		ScaleLog2:       field(19, 2),
		ScaleCountdown:  field(21, 3),
		Moving:          field(30, 1) != 0,
		Graphics:        old.Registers[8+i],
		DelayedGraphics: old.Registers[13+i],
		Quota:           old.Registers[18+i],
		Reflected:       flags&0x01 != 0,
		VerticalDelay:   flags&0x02 != 0,
		Locked:          flags&0x04 != 0 && i >= missile0,
	}
}
