package arm

import (
	"encoding/binary"
	"math/bits"
)

// execute runs ops from start on. It returns the index of an op that it leaves to its caller, or else of one that jumps
// where it cannot follow. It has not counted the cost of the trace up to that op.
//
// It finds an op's case by a few comparisons, fewest for the commonest kinds, and not by a jump table. A game's frame
// passes through thousands of different ops, and a processor learns that many conditional branches far better than it
// learns the targets of one indirect jump. The compiler would make a table of a switch with eight constant cases.
//
// Nothing here may call a function that is not inlined: the compiler would then keep the loop's variables on the stack.
// That is why it is one long function.
func (m *Machine) execute(start index) (last index, jumped bool) {
	le := binary.LittleEndian
	r := &m.r
	var target uint32
	i := start - 1
	for {
		i++
		k := m.kinds[i]
		switch {
		case k <= opLoadHalf:
			switch {
			case k == opSum:
				r[m.d[i]] = m.address(i)
			case k <= opLoadByte:
				addr := m.address(i)
				if (addr-RAMBase)&m.badByte == 0 {
					r[m.d[i]] = uint32(m.ram[addr%MaxRAM])
					continue
				}
				if uint(addr) >= uint(len(m.flash)) {
					goto stop
				}
				r[m.d[i]] = uint32(m.flash[addr])
				m.pending += flashMiss
			case k <= opLoad:
				addr := m.address(i)
				if (addr-RAMBase)&m.badWord == 0 {
					r[m.d[i]] = le.Uint32(m.ramWord(addr))
					continue
				}
				at := uint(addr)
				if at%4 != 0 || at+4 > uint(len(m.flash)) {
					goto stop
				}
				r[m.d[i]] = le.Uint32(m.flash[at : at+4 : at+4])
				m.pending += flashMiss
			default:
				addr := m.address(i)
				if (addr-RAMBase)&m.badHalf == 0 {
					r[m.d[i]] = uint32(le.Uint16(m.ramHalf(addr)))
					continue
				}
				at := uint(addr)
				if at%2 != 0 || at+2 > uint(len(m.flash)) {
					goto stop
				}
				r[m.d[i]] = uint32(le.Uint16(m.flash[at : at+2 : at+2]))
				m.pending += flashMiss
			}

		case k <= opBranch:
			if k <= opStoreHalf {
				switch {
				case k <= opStoreByte:
					addr := m.address(i)
					if (addr-RAMBase)&m.badByte != 0 {
						goto stop
					}
					m.ram[addr%MaxRAM] = byte(r[m.d[i]])
				case k <= opStore:
					addr := m.address(i)
					if (addr-RAMBase)&m.badWord != 0 {
						goto stop
					}
					le.PutUint32(m.ramWord(addr), r[m.d[i]])
				default:
					addr := m.address(i)
					if (addr-RAMBase)&m.badHalf != 0 {
						goto stop
					}
					le.PutUint16(m.ramHalf(addr), uint16(r[m.d[i]]))
				}
				continue
			}
			switch k {
			case opIfNotEqual:
				if m.first(i) == m.second(i) {
					continue
				}
			case opIfEqual:
				if m.first(i) != m.second(i) {
					continue
				}
			case opIfLess:
				if int32(m.first(i)) >= int32(m.second(i)) {
					continue
				}
			case opIfNotLess:
				if int32(m.first(i)) < int32(m.second(i)) {
					continue
				}
			case opIfBelow:
				if m.first(i) >= m.second(i) {
					continue
				}
			case opIfNotBelow:
				if m.first(i) < m.second(i) {
					continue
				}
			default: // opBranch
			}
			if m.d[i] == 0 || m.pending >= m.pauseAt {
				return i, true
			}
			m.pending += m.jumpCosts[i]
			i = index(m.d[i]) - 1

		case k <= opOr:
			switch k {
			case opLeftBy:
				r[m.d[i]] = m.first(i) << (m.second(i) % 32)
			case opRightBy:
				r[m.d[i]] = m.first(i) >> (m.second(i) % 32)
			case opSignedRightBy:
				r[m.d[i]] = uint32(int32(m.first(i)) >> (m.second(i) % 32))
			case opDifference:
				r[m.d[i]] = m.first(i) - m.second(i)
			case opAnd:
				r[m.d[i]] = m.first(i) & m.second(i)
			default:
				r[m.d[i]] = m.first(i) | m.second(i)
			}

		case k <= opSubCarry:
			switch k {
			case opMultiply:
				// The multiplier takes a cycle for each significant byte of Rd. The chip
				// also leaves a meaningless value in C; here C is kept.
				magnitude := m.first(i) ^ uint32(int32(m.first(i))>>31)
				m.pending += tally(bits.Len32(magnitude|1)-1) / 8 * cycle
				r[m.d[i]] = m.first(i) * m.second(i)
			case opXor:
				r[m.d[i]] = m.first(i) ^ m.second(i)
			case opClear:
				r[m.d[i]] = m.first(i) &^ m.second(i)
			case opAdd:
				r[m.d[i]] = m.add(m.first(i), m.second(i), 0)
			case opSub:
				r[m.d[i]] = m.add(m.first(i), ^m.second(i), 1)
			case opAddCarry:
				r[m.d[i]] = m.add(m.first(i), m.second(i), r[flagC])
			default:
				r[m.d[i]] = m.add(m.first(i), ^m.second(i), r[flagC])
			}

		case k <= opRotate:
			switch places := m.second(i) & 0xFF; {
			case places == 0:
				r[m.d[i]] = m.first(i)
			case k == opLeft:
				wide := uint64(m.first(i)) << places
				r[m.d[i]] = uint32(wide)
				r[flagC] = uint32(wide>>32) & 1
			case k == opRight:
				r[m.d[i]], r[flagC] = shiftRight(int64(m.first(i)), places)
			case k == opSignedRight:
				r[m.d[i]], r[flagC] = shiftRight(int64(int32(m.first(i))), places)
			default:
				r[m.d[i]] = bits.RotateLeft32(m.first(i), -int(places))
				r[flagC] = r[m.d[i]] >> 31
			}

		case k <= opStoreMany:
			addr, size, list := m.first(i), uint32(m.d[i]), m.second(i)
			end := addr + size
			if k == opPush {
				addr -= size
				end = addr
			}
			storesBase := list>>(m.s[i]%32)&1 != 0
			if !m.blockInRAM(addr, size) || storesBase {
				goto stop
			}
			r[m.s[i]] = end
			for ; list != 0; list &= list - 1 {
				le.PutUint32(m.ramWord(addr), r[bits.TrailingZeros32(list)])
				addr += 4
			}
		case k <= opPopPC:
			addr, size, list := m.first(i), uint32(m.d[i]), m.second(i)
			if !m.blockInRAM(addr, size) {
				goto stop
			}
			r[m.s[i]] = addr + size
			for ; list != 0; list &= list - 1 {
				r[bits.TrailingZeros32(list)] = le.Uint32(m.ramWord(addr))
				addr += 4
			}
			if k == opPopPC {
				target = r[pc]
				goto jump
			}

		case k <= opJump:
			target = m.address(i)
			if leavesThumb := k == opExchange && target&1 == 0; leavesThumb {
				return i, true
			}
			goto jump

		case k <= opLoadSignedByte:
			addr := m.address(i)
			var word uint32
			switch at := uint(addr &^ 3); {
			case k == opLoadSignedHalf && addr%2 != 0:
				goto stop
			case (addr-RAMBase)&m.badByte == 0:
				word = le.Uint32(m.ramWord(addr))
			case at+4 <= uint(len(m.flash)):
				word = le.Uint32(m.flash[at : at+4 : at+4])
				m.pending += flashMiss
			default:
				goto stop
			}
			word >>= addr % 4 * 8
			if k == opLoadSignedByte {
				r[m.d[i]] = uint32(int8(word))
			} else {
				r[m.d[i]] = uint32(int16(word))
			}

		case k <= opReverseSignedHalf:
			switch value := m.address(i); k {
			case opByte:
				r[m.d[i]] = value & 0xFF
			case opHalf:
				r[m.d[i]] = value & 0xFFFF
			case opSignedByte:
				r[m.d[i]] = uint32(int8(value))
			case opSignedHalf:
				r[m.d[i]] = uint32(int16(value))
			case opReverse:
				r[m.d[i]] = bits.ReverseBytes32(value)
			case opReverseHalves:
				r[m.d[i]] = bits.RotateLeft32(bits.ReverseBytes32(value), 16)
			default:
				r[m.d[i]] = uint32(int16(bits.ReverseBytes16(uint16(value))))
			}

		case k == opCondition:
			flags := r[flagsNZ]>>31<<3 | r[flagC]<<1 | r[flagV]>>31
			if r[flagsNZ] == 0 {
				flags |= 1 << 2
			}
			r[m.d[i]] = m.second(i) >> (flags % 16) & 1
		default:
			goto stop
		}
		continue

	jump:
		half := uint(target / 2)
		if half >= uint(len(m.entries)) || m.entries[half] == 0 || m.pending >= m.pauseAt {
			return i, true
		}
		next := m.entries[half]
		m.pending += m.jumpCosts[i]
		i = next - 1
	}

stop:
	return i, false
}

// Each case fetches its own operands. One fetch before the switch measures slower.

func (m *Machine) first(i index) uint32   { return m.r[m.s[i]] }
func (m *Machine) second(i index) uint32  { return m.r[m.t[i]] }
func (m *Machine) address(i index) uint32 { return m.first(i) + m.second(i) }

// add returns a+b+carry, and sets C and V.
func (m *Machine) add(a, b, carry uint32) uint32 {
	wide := uint64(a) + uint64(b) + uint64(carry)
	sum := uint32(wide)
	m.r[flagC] = uint32(wide >> 32)
	m.r[flagV] = (a ^ sum) & (b ^ sum)
	return sum
}

// shiftRight shifts a value, widened with zeros or its sign, by 1 to 255 places.
func shiftRight(value int64, places uint32) (result, carry uint32) {
	value >>= places - 1
	return uint32(value >> 1), uint32(value) & 1
}

func (m *Machine) ramWord(addr uint32) []byte {
	offset := uint(addr & (MaxRAM - 4))
	return m.ram[offset : offset+4 : offset+4]
}

func (m *Machine) ramHalf(addr uint32) []byte {
	offset := uint(addr & (MaxRAM - 2))
	return m.ram[offset : offset+2 : offset+2]
}

func (m *Machine) blockInRAM(addr, size uint32) bool {
	first := addr - RAMBase
	return (first|(first+size-4))&m.badWord == 0
}
