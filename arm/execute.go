package arm

import (
	"encoding/binary"
	"math/bits"
)

const carry = 1 << 32

// add returns a+b+in in the form of the flags; the first value is also the sum.
func add(a, b uint32, in uint64) (nz uint32, c uint64, v uint32) {
	c = uint64(a) + uint64(b) + in
	nz = uint32(c)
	return nz, c, (a ^ nz) & (b ^ nz)
}

// subtract carries out an opSub, and returns its flags.
func (m *Machine) subtract(o *op) (nz uint32, c uint64, v uint32) {
	nz, c, v = add(m.r[o.s], ^m.second(o), 1)
	m.r[o.d] = nz
	return nz, c, v
}

// shiftRight shifts a value, widened with zeros or its sign, by 1 to 63 places.
func shiftRight(value int64, n uint32) (nz uint32, c uint64) {
	value >>= (n - 1) & 63
	return uint32(value >> 1), uint64(value) << 32
}

// execute runs ops from i on. It returns the index of an op that it leaves to its
// caller, or else of one that jumped to a target for which it has no trace.
//
// Nothing here may call a function that is not inlined: the compiler would then
// keep the loop's variables on the stack. That is why it is one long function.
func (m *Machine) execute(i index) (last index, target uint32, jumped bool) {
	le := binary.LittleEndian
	ops := &m.translator.code
	_ = ops[0]
	i--
	for {
		i++
		o := &ops[i]
		// A quarter of all ops are sums, and they are cheaper behind a test than in the
		// jump table. In this order the test costs the others no taken branch.
		if o.kind != opSum {
			switch o.kind % kindLimit {
			case opMove:
				m.nz = m.second(o)
				m.r[o.d] = m.nz
			case opAdd:
				m.nz, m.c, m.v = add(m.r[o.s], m.second(o), 0)
				m.r[o.d] = m.nz
			case opSub:
				m.nz, m.c, m.v = m.subtract(o)
			case opAddCarry:
				m.nz, m.c, m.v = add(m.r[o.s], m.second(o), m.c>>32&1)
				m.r[o.d] = m.nz
			case opSubCarry:
				m.nz, m.c, m.v = add(m.r[o.s], ^m.second(o), m.c>>32&1)
				m.r[o.d] = m.nz
			case opAnd:
				m.nz = m.r[o.s] & m.second(o)
				m.r[o.d] = m.nz
			case opOr:
				m.nz = m.r[o.s] | m.second(o)
				m.r[o.d] = m.nz
			case opXor:
				m.nz = m.r[o.s] ^ m.second(o)
				m.r[o.d] = m.nz
			case opClear:
				m.nz = m.r[o.s] &^ m.second(o)
				m.r[o.d] = m.nz
			case opNot:
				m.nz = ^m.second(o)
				m.r[o.d] = m.nz
			case opMultiply:
				// The multiplier takes a cycle for each significant byte of Rd. The chip
				// also leaves a meaningless value in C; here C is kept.
				a := m.r[o.s]
				magnitude := a ^ uint32(int32(a)>>31)
				m.pending += tally(bits.Len32(magnitude|1)-1) / 8 * cycle
				m.nz = a * m.second(o)
				m.r[o.d] = m.nz

			case opLeftBy:
				m.c = uint64(m.r[o.s]) << (o.imm & 63)
				m.nz = uint32(m.c)
				m.r[o.d] = m.nz
			case opRightBy:
				m.nz, m.c = shiftRight(int64(m.r[o.s]), o.imm)
				m.r[o.d] = m.nz
			case opSignedRightBy:
				m.nz, m.c = shiftRight(int64(int32(m.r[o.s])), o.imm)
				m.r[o.d] = m.nz
			case opLeft:
				m.nz = m.r[o.s]
				if n := m.second(o) & 0xFF; n != 0 {
					m.c = uint64(m.nz) << n
					m.nz = uint32(m.c)
				}
				m.r[o.d] = m.nz
			case opRight:
				m.nz = m.r[o.s]
				if n := m.second(o) & 0xFF; n != 0 {
					m.nz, m.c = shiftRight(int64(m.nz), min(n, 63))
				}
				m.r[o.d] = m.nz
			case opSignedRight:
				m.nz = m.r[o.s]
				if n := m.second(o) & 0xFF; n != 0 {
					m.nz, m.c = shiftRight(int64(int32(m.nz)), min(n, 63))
				}
				m.r[o.d] = m.nz
			case opRotate:
				m.nz = m.r[o.s]
				if n := m.second(o) & 0xFF; n != 0 {
					m.nz = bits.RotateLeft32(m.nz, -int(n))
					m.c = uint64(m.nz) << 1
				}
				m.r[o.d] = m.nz

			case opByte:
				m.r[o.d] = m.address(o) & 0xFF
			case opHalf:
				m.r[o.d] = m.address(o) & 0xFFFF
			case opSignedByte:
				m.r[o.d] = uint32(int8(m.address(o)))
			case opSignedHalf:
				m.r[o.d] = uint32(int16(m.address(o)))
			case opReverse:
				m.r[o.d] = bits.ReverseBytes32(m.address(o))
			case opReverseHalves:
				m.r[o.d] = bits.RotateLeft32(bits.ReverseBytes32(m.address(o)), 16)
			case opReverseSignedHalf:
				m.r[o.d] = uint32(int16(bits.ReverseBytes16(uint16(m.address(o)))))

			case opLoad:
				if addr := m.address(o); (addr-RAMBase)&m.badWord == 0 {
					m.r[o.d] = le.Uint32(m.ramWord(addr))
				} else if a := uint(addr); a&3 == 0 && a+4 <= uint(len(m.config.Flash)) {
					m.r[o.d] = le.Uint32(m.config.Flash[a : a+4])
					m.pending += flashMiss
				} else {
					goto stop
				}
			case opLoadHalf, opLoadSignedHalf:
				var half uint16
				if addr := m.address(o); (addr-RAMBase)&m.badHalf == 0 {
					half = le.Uint16(m.ramHalf(addr))
				} else if a := uint(addr); a&1 == 0 && a+2 <= uint(len(m.config.Flash)) {
					half = le.Uint16(m.config.Flash[a : a+2])
					m.pending += flashMiss
				} else {
					goto stop
				}
				value := uint32(half)
				if o.kind == opLoadSignedHalf {
					value = uint32(int16(half))
				}
				m.r[o.d] = value
			case opLoadByte:
				if addr := m.address(o); (addr-RAMBase)&m.badByte == 0 {
					m.r[o.d] = uint32(m.ram[addr%MaxRAM])
				} else if uint(addr) < uint(len(m.config.Flash)) {
					m.r[o.d] = uint32(m.config.Flash[addr])
					m.pending += flashMiss
				} else {
					goto stop
				}
			case opLoadSignedByte:
				if addr := m.address(o); (addr-RAMBase)&m.badByte == 0 {
					m.r[o.d] = uint32(int8(m.ram[addr%MaxRAM]))
				} else if uint(addr) < uint(len(m.config.Flash)) {
					m.r[o.d] = uint32(int8(m.config.Flash[addr]))
					m.pending += flashMiss
				} else {
					goto stop
				}
			case opStore:
				addr := m.address(o)
				if (addr-RAMBase)&m.badWord != 0 {
					goto stop
				}
				le.PutUint32(m.ramWord(addr), m.r[o.d])
			case opStoreHalf:
				addr := m.address(o)
				if (addr-RAMBase)&m.badHalf != 0 {
					goto stop
				}
				le.PutUint16(m.ramHalf(addr), uint16(m.r[o.d]))
			case opStoreByte:
				addr := m.address(o)
				if (addr-RAMBase)&m.badByte != 0 {
					goto stop
				}
				m.ram[addr%MaxRAM] = byte(m.r[o.d])

			case opLoadMany, opPopPC:
				addr := m.r[o.s]
				if !m.blockInRAM(addr, o.t) {
					goto stop
				}
				m.r[o.s] = addr + uint32(o.t)
				for list := o.imm; list != 0; list &= list - 1 {
					m.r[bits.TrailingZeros32(list)] = le.Uint32(m.ramWord(addr))
					addr += 4
				}
				if o.kind == opPopPC {
					target = m.r[pc]
					goto jump
				}
			case opStoreMany, opPush:
				addr, end := m.r[o.s], m.r[o.s]+uint32(o.t)
				if o.kind == opPush {
					addr -= uint32(o.t)
					end = addr
				}
				storesBase := o.imm>>(o.s&31)&1 != 0
				if !m.blockInRAM(addr, o.t) || storesBase {
					goto stop
				}
				m.r[o.s] = end
				for list := o.imm; list != 0; list &= list - 1 {
					le.PutUint32(m.ramWord(addr), m.r[bits.TrailingZeros32(list)])
					addr += 4
				}

			case opBranch:
				target = o.imm
				goto jump
			case opJump:
				target = m.r[o.s] + m.r[o.t]
				goto jump
			case opExchange:
				target = m.r[o.t]
				if target&1 == 0 { // it leaves Thumb state
					goto stop
				}
				goto jump

			case opSubBEQ:
				m.nz, m.c, m.v = m.subtract(o)
				i++
				fallthrough
			case opBEQ:
				if m.nz == 0 {
					goto taken
				}
			case opSubBNE:
				m.nz, m.c, m.v = m.subtract(o)
				i++
				fallthrough
			case opBNE:
				if m.nz != 0 {
					goto taken
				}
			case opSubBCS:
				m.nz, m.c, m.v = m.subtract(o)
				i++
				fallthrough
			case opBCS:
				if m.c&carry != 0 {
					goto taken
				}
			case opSubBCC:
				m.nz, m.c, m.v = m.subtract(o)
				i++
				fallthrough
			case opBCC:
				if m.c&carry == 0 {
					goto taken
				}
			case opSubBMI:
				m.nz, m.c, m.v = m.subtract(o)
				i++
				fallthrough
			case opBMI:
				if int32(m.nz) < 0 {
					goto taken
				}
			case opSubBPL:
				m.nz, m.c, m.v = m.subtract(o)
				i++
				fallthrough
			case opBPL:
				if int32(m.nz) >= 0 {
					goto taken
				}
			case opSubBVS:
				m.nz, m.c, m.v = m.subtract(o)
				i++
				fallthrough
			case opBVS:
				if int32(m.v) < 0 {
					goto taken
				}
			case opSubBVC:
				m.nz, m.c, m.v = m.subtract(o)
				i++
				fallthrough
			case opBVC:
				if int32(m.v) >= 0 {
					goto taken
				}
			case opSubBHI:
				m.nz, m.c, m.v = m.subtract(o)
				i++
				fallthrough
			case opBHI:
				if m.c&carry != 0 && m.nz != 0 {
					goto taken
				}
			case opSubBLS:
				m.nz, m.c, m.v = m.subtract(o)
				i++
				fallthrough
			case opBLS:
				if m.c&carry == 0 || m.nz == 0 {
					goto taken
				}
			case opSubBGE:
				m.nz, m.c, m.v = m.subtract(o)
				i++
				fallthrough
			case opBGE:
				if int32(m.nz^m.v) >= 0 {
					goto taken
				}
			case opSubBLT:
				m.nz, m.c, m.v = m.subtract(o)
				i++
				fallthrough
			case opBLT:
				if int32(m.nz^m.v) < 0 {
					goto taken
				}
			case opSubBGT:
				m.nz, m.c, m.v = m.subtract(o)
				i++
				fallthrough
			case opBGT:
				if int32(m.nz^m.v) >= 0 && m.nz != 0 {
					goto taken
				}
			case opSubBLE:
				m.nz, m.c, m.v = m.subtract(o)
				i++
				fallthrough
			case opBLE:
				if int32(m.nz^m.v) < 0 || m.nz == 0 {
					goto taken
				}

			case opUndefined, kindLimit - 1: // a full table needs no range check
				goto stop
			default:
				goto stop
			}
			continue
		}
		m.r[o.d] = m.address(o)
		continue

	taken:
		target = ops[i].imm
	jump:
		m.pending += ops[i].cost
		entries := m.translator.entries
		if uint(target/2) < uint(len(entries)) && entries[target/2] != 0 && m.pending < m.pauseAt {
			i = entries[target/2] - 1
			m.pending += refillInFlash
			continue
		}
		return i, target, true
	}

stop:
	return i, 0, false
}

// second returns an op's second operand.
func (m *Machine) second(o *op) uint32 { return m.r[o.t] + o.imm }

// address returns the sum of both operands.
func (m *Machine) address(o *op) uint32 { return m.r[o.s] + m.second(o) }

func (m *Machine) ramWord(addr uint32) []byte {
	offset := uint(addr & (MaxRAM - 4))
	return m.ram[offset : offset+4 : offset+4]
}

func (m *Machine) ramHalf(addr uint32) []byte {
	offset := uint(addr & (MaxRAM - 2))
	return m.ram[offset : offset+2 : offset+2]
}

func (m *Machine) blockInRAM(addr uint32, size uint8) bool {
	first := addr - RAMBase
	return (first|(first+uint32(size)-4))&m.badWord == 0
}
