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
	return loadOver(make([]byte, testFlash), origin, code...)
}

// loadOver is load for a flash memory that has other contents.
func loadOver(flash []byte, origin uint32, code ...uint16) *Machine {
	if origin < RAMBase {
		place(flash[origin:], code)
	}
	m := New(Config{Flash: flash, RAMSize: testRAM, Entry: origin, Stack: stackTop})
	if origin >= RAMBase {
		place(m.RAM()[origin-RAMBase:], code)
	}
	m.borrowTranslator() // so that a test can set the registers
	return m
}

func place(memory []byte, code []uint16) {
	for i, inst := range code {
		binary.LittleEndian.PutUint16(memory[2*i:], inst)
	}
}

// set takes the letters of the flags that are set, from "NZCV".
func (m *Machine) set(letters string) {
	m.clearFlags()
	for _, letter := range letters {
		switch letter {
		case 'N':
			m.r[flagsNZ] = 1 << 31
		case 'Z':
			m.r[flagsNZ] = 0
		case 'C':
			m.r[flagC] = 1
		case 'V':
			m.r[flagV] = 1 << 31
		}
	}
}

func (m *Machine) letters() string {
	var s strings.Builder
	f := m.Flags()
	for i, set := range []bool{f.N, f.Z, f.C, f.V} {
		if set {
			s.WriteByte("NZCV"[i])
		}
	}
	return s.String()
}
