package arm

import (
	"encoding/binary"
	"math/bits"
)

// access carries out any load or store. It serves those that execute passes
// over: unaligned ones, those of peripherals, and those where there is no memory.
func (m *Machine) access(o op, at uint32) error {
	addr := m.r[o.s] + m.r[o.t]
	if m.isCortex && o.kind.size() > 0 {
		return m.accessUnaligned(o, at, addr)
	}
	switch o.kind {
	case opStore:
		return m.store(at, addr, 4, m.r[o.d])
	case opStoreHalf:
		return m.store(at, addr, 2, m.r[o.d])
	case opStoreByte:
		return m.store(at, addr, 1, m.r[o.d])
	case opLoadMany, opPopPC, opStoreMany, opPush:
		return m.accessBlock(o, at)
	default: // a load of one register
	}
	word, err := m.loadWord(at, addr)
	if err != nil {
		return err
	}
	// An unaligned load rotates the aligned one, except that LDRSH acts as LDRSB.
	low := bits.RotateLeft32(word, -8*int(addr&3))
	switch {
	case o.kind == opLoad:
		m.r[o.d] = low
	case o.kind == opLoadHalf:
		m.r[o.d] = bits.RotateLeft32(word>>(addr&2*8)&0xFFFF, -8*int(addr&1))
	case o.kind == opLoadByte:
		m.r[o.d] = low & 0xFF
	case o.kind == opLoadSignedHalf && addr&1 == 0:
		m.r[o.d] = uint32(int16(low))
	default:
		m.r[o.d] = uint32(int8(low))
	}
	return nil
}

// accessBlock carries out LDMIA, STMIA, PUSH and POP.
func (m *Machine) accessBlock(o op, at uint32) (err error) {
	addr, end := m.r[o.s], m.r[o.s]+uint32(o.d)
	if o.kind == opPush {
		addr = m.r[o.s] - uint32(o.d)
		end = addr
	}
	for list := m.r[o.t]; list != 0 && err == nil; list &= list - 1 {
		n := bits.TrailingZeros32(list)
		// The base changes during the first transfer, which shows if it is in the list.
		value := m.r[n]
		if list == m.r[o.t] {
			m.r[o.s] = end
		}
		if o.kind.stores() {
			err = m.store(at, addr, 4, value)
		} else {
			m.r[n], err = m.loadWord(at, addr)
		}
		addr += 4
	}
	return err
}

// loadWord returns the aligned word around an address.
func (m *Machine) loadWord(at, addr uint32) (uint32, error) {
	aligned := addr &^ 3
	switch {
	case (addr-RAMBase)&m.badByte == 0:
		return binary.LittleEndian.Uint32(m.ram[aligned-RAMBase:]), nil
	case m.inFlash(aligned + 2):
		m.pending += flashMiss
		return binary.LittleEndian.Uint32(m.flash[aligned:]), nil
	case m.hasPeripheral(addr):
		return m.readPeripheral(aligned), nil
	}
	return 0, m.fault(at, "reads $%08X, where there is no memory", addr)
}

// store writes size bytes, ignoring the address bits that would misalign them.
func (m *Machine) store(at, addr, size, value uint32) error {
	aligned := addr &^ (size - 1)
	switch {
	case (addr-RAMBase)&m.badByte == 0:
		for i := range size {
			m.ram[aligned-RAMBase+i] = byte(value >> (8 * i))
		}
	case m.hasPeripheral(addr):
		m.writePeripheral(aligned, value&(1<<(8*size)-1))
	case m.inFlash(addr):
		return m.fault(at, "writes to $%08X, which is read-only flash", addr)
	default:
		return m.fault(at, "writes to $%08X, where there is no memory", addr)
	}
	return nil
}
