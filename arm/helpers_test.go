package arm

import (
	"encoding/binary"
	"strings"
)

const (
	testFlash = 0x1000
	testRAM   = 0x2000
	entry     = 0x100
	stackTop  = RAMBase + testRAM - 4
	bxLR      = 0x4770
)

// load returns a machine with code at its entry point, in flash or in RAM.
func load(origin uint32, code ...uint16) *Machine {
	flash := make([]byte, testFlash)
	m := New(Config{Flash: flash, RAMSize: testRAM, Entry: origin, Stack: stackTop})
	memory := flash
	if origin >= RAMBase {
		memory = m.RAM()
	}
	for i, inst := range code {
		binary.LittleEndian.PutUint16(memory[int(origin%RAMBase)+2*i:], inst)
	}
	return m
}

// set takes the letters of the flags that are set, from "NZCV".
func (f *flags) set(letters string) {
	*f = flags{nz: 1}
	for _, letter := range letters {
		switch letter {
		case 'N':
			f.nz = 1 << 31
		case 'Z':
			f.nz = 0
		case 'C':
			f.c = carry
		case 'V':
			f.v = 1 << 31
		}
	}
}

func (f *flags) letters() string {
	var s strings.Builder
	for i, set := range []bool{int32(f.nz) < 0, f.nz == 0, f.c&carry != 0, int32(f.v) < 0} {
		if set {
			s.WriteByte("NZCV"[i])
		}
	}
	return s.String()
}
