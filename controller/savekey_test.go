package controller

import "testing"

// master drives a SaveKey as a program does, ten cycles to a change.
type master struct {
	Port
	cycle int64
}

func newMaster() *master { return &master{Port: Port{Kind: SaveKey}} }

func (m *master) set(data, clock bool) {
	levels := byte(pinUp | pinDown)
	if data {
		levels |= pinLeft
	}
	if clock {
		levels |= pinRight
	}
	m.cycle += 10
	m.Drive(m.cycle, levels)
}

func (m *master) clock(data bool) (line bool) {
	m.set(data, false)
	m.set(data, true)
	line = data && m.Sense(m.cycle).Low&pinLeft == 0
	m.set(data, false)
	return line
}

func (m *master) stop() {
	m.set(false, false)
	m.set(false, true)
	m.set(true, true)
}

// send starts a command and reports whether every byte was acknowledged.
func (m *master) send(bytes ...byte) (acknowledged bool) {
	m.set(true, false)
	m.set(true, true)
	m.set(false, true)
	for _, value := range bytes {
		for bit := 7; bit >= 0; bit-- {
			m.clock(value>>bit&1 != 0)
		}
		if m.clock(true) {
			return false
		}
	}
	return true
}

func (m *master) read(count int) (text string) {
	m.send(deviceAddress | readBit)
	for i := range count {
		var value byte
		for range 8 {
			value <<= 1
			if m.clock(true) {
				value |= 1
			}
		}
		m.clock(i == count-1)
		text += string([]byte{value})
	}
	m.stop()
	return text
}

func TestWritesWrapInTheirPageAndReadsDoNot(t *testing.T) {
	m := newMaster()
	m.send(deviceAddress, 0xFF, 0xFE, 'a', 'b', 'c') // the top address bit is ignored
	m.stop()
	m.cycle += writeCycles
	for addr, want := range map[uint16]string{0x7FFE: "ab\xFF", 0x7FBF: "\xFFc\xFF"} {
		m.send(deviceAddress, byte(addr>>8), byte(addr))
		if got := m.read(1) + m.read(2); got != want {
			t.Errorf("$%X holds %q, want %q", addr, got, want)
		}
	}
}

func TestBusyAfterAWrite(t *testing.T) {
	m := newMaster()
	m.send(deviceAddress, 0, 0, 1)
	m.stop()
	written := m.cycle
	answered := false
	for !answered {
		answered = m.send(deviceAddress)
	}
	if waited := m.cycle - written; waited < writeCycles || waited > writeCycles+400 {
		t.Errorf("the chip answered after %d cycles", waited)
	}
	m.stop()
	if !m.send(deviceAddress) {
		t.Error("a command with no data made the chip busy")
	}
}

func TestOnlyAStopStores(t *testing.T) {
	m := newMaster()
	m.send(deviceAddress, 0, 5, 1)
	if m.send(deviceAddress + 2) {
		t.Error("another chip's address was acknowledged")
	}
	m.stop()
	if m.EEPROM.Memory.At(5) != erased {
		t.Error("a write that a start cut short was stored")
	}
}

func TestCopiesOfAMemoryAreIndependent(t *testing.T) {
	m := newMaster()
	var copies []Memory
	for value := range byte(3) {
		m.send(deviceAddress, 0x30, 0, value)
		m.stop()
		m.cycle += writeCycles
		copies = append(copies, m.EEPROM.Memory)
	}
	for value, memory := range copies {
		if got := memory.At(0x3000); int(got) != value {
			t.Errorf("copy %d holds %d", value, got)
		}
	}
}
