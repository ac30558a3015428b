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
	code := m.translator
	r := &code.r
	var target uint32
	i := start - 1
	for {
		i++
		k := code.kinds[i]
		switch {
		case k <= opLoadHalf:
			switch {
			case k == opSum:
				r[code.d[i]] = code.address(i)
			case k <= opLoadByte:
				addr := code.address(i)
				if (addr-RAMBase)&m.badByte == 0 {
					r[code.d[i]] = uint32(m.ram[addr%MaxRAM])
					continue
				}
				if uint(addr) >= uint(len(code.flash)) {
					goto stop
				}
				r[code.d[i]] = uint32(code.flash[addr])
				m.pending += flashMiss
			case k <= opLoad:
				addr := code.address(i)
				if (addr-RAMBase)&m.badWord == 0 {
					r[code.d[i]] = le.Uint32(m.ramWord(addr))
					continue
				}
				at := uint(addr)
				if at%4 != 0 || at+4 > uint(len(code.flash)) {
					goto stop
				}
				r[code.d[i]] = le.Uint32(code.flash[at : at+4 : at+4])
				m.pending += flashMiss
			default:
				addr := code.address(i)
				if (addr-RAMBase)&m.badHalf == 0 {
					r[code.d[i]] = uint32(le.Uint16(m.ramHalf(addr)))
					continue
				}
				at := uint(addr)
				if at%2 != 0 || at+2 > uint(len(code.flash)) {
					goto stop
				}
				r[code.d[i]] = uint32(le.Uint16(code.flash[at : at+2 : at+2]))
				m.pending += flashMiss
			}

		case k <= opBranch:
			if k <= opStoreHalf {
				switch {
				case k <= opStoreByte:
					addr := code.address(i)
					if (addr-RAMBase)&m.badByte != 0 {
						goto stop
					}
					m.ram[addr%MaxRAM] = byte(r[code.d[i]])
				case k <= opStore:
					addr := code.address(i)
					if (addr-RAMBase)&m.badWord != 0 {
						goto stop
					}
					le.PutUint32(m.ramWord(addr), r[code.d[i]])
				default:
					addr := code.address(i)
					if (addr-RAMBase)&m.badHalf != 0 {
						goto stop
					}
					le.PutUint16(m.ramHalf(addr), uint16(r[code.d[i]]))
				}
				continue
			}
			switch k {
			case opIfNotEqual:
				if code.first(i) == code.second(i) {
					continue
				}
			case opIfEqual:
				if code.first(i) != code.second(i) {
					continue
				}
			case opIfLess:
				if int32(code.first(i)) >= int32(code.second(i)) {
					continue
				}
			case opIfNotLess:
				if int32(code.first(i)) < int32(code.second(i)) {
					continue
				}
			case opIfBelow:
				if code.first(i) >= code.second(i) {
					continue
				}
			case opIfNotBelow:
				if code.first(i) < code.second(i) {
					continue
				}
			default: // opBranch
			}
			if code.d[i] == 0 || m.pending >= m.pauseAt {
				return i, true
			}
			m.pending += code.jumpCosts[i]
			i = index(code.d[i]) - 1

		case k <= opOr:
			switch k {
			case opLeftBy:
				r[code.d[i]] = code.first(i) << (code.second(i) % 32)
			case opRightBy:
				r[code.d[i]] = code.first(i) >> (code.second(i) % 32)
			case opSignedRightBy:
				r[code.d[i]] = uint32(int32(code.first(i)) >> (code.second(i) % 32))
			case opDifference:
				r[code.d[i]] = code.first(i) - code.second(i)
			case opAnd:
				r[code.d[i]] = code.first(i) & code.second(i)
			default:
				r[code.d[i]] = code.first(i) | code.second(i)
			}

		case k <= opSubCarry:
			switch k {
			case opMultiply:
				// The multiplier takes a cycle for each significant byte of Rd. The chip
				// also leaves a meaningless value in C; here C is kept.
				magnitude := code.first(i) ^ uint32(int32(code.first(i))>>31)
				m.pending += tally(bits.Len32(magnitude|1)-1) / 8 * cycle
				r[code.d[i]] = code.first(i) * code.second(i)
			case opXor:
				r[code.d[i]] = code.first(i) ^ code.second(i)
			case opClear:
				r[code.d[i]] = code.first(i) &^ code.second(i)
			case opAdd:
				r[code.d[i]] = code.add(code.first(i), code.second(i), 0)
			case opSub:
				r[code.d[i]] = code.add(code.first(i), ^code.second(i), 1)
			case opAddCarry:
				r[code.d[i]] = code.add(code.first(i), code.second(i), r[flagC])
			default:
				r[code.d[i]] = code.add(code.first(i), ^code.second(i), r[flagC])
			}

		case k <= opRotate:
			switch places := code.second(i) & 0xFF; {
			case places == 0:
				r[code.d[i]] = code.first(i)
			case k == opLeft:
				wide := uint64(code.first(i)) << places
				r[code.d[i]] = uint32(wide)
				r[flagC] = uint32(wide>>32) & 1
			case k == opRight:
				r[code.d[i]], r[flagC] = shiftRight(int64(code.first(i)), places)
			case k == opSignedRight:
				r[code.d[i]], r[flagC] = shiftRight(int64(int32(code.first(i))), places)
			default:
				r[code.d[i]] = bits.RotateLeft32(code.first(i), -int(places))
				r[flagC] = r[code.d[i]] >> 31
			}

		case k <= opStoreMany:
			addr, size, list := code.first(i), uint32(code.d[i]), code.second(i)
			end := addr + size
			if k == opPush {
				addr -= size
				end = addr
			}
			storesBase := list>>(code.s[i]%32)&1 != 0
			if !m.blockInRAM(addr, size) || storesBase {
				goto stop
			}
			r[code.s[i]] = end
			for ; list != 0; list &= list - 1 {
				le.PutUint32(m.ramWord(addr), r[bits.TrailingZeros32(list)])
				addr += 4
			}
		case k <= opPopPC:
			addr, size, list := code.first(i), uint32(code.d[i]), code.second(i)
			if !m.blockInRAM(addr, size) {
				goto stop
			}
			r[code.s[i]] = addr + size
			for ; list != 0; list &= list - 1 {
				r[bits.TrailingZeros32(list)] = le.Uint32(m.ramWord(addr))
				addr += 4
			}
			if k == opPopPC {
				target = r[pc]
				goto jump
			}

		case k <= opJump:
			target = code.address(i)
			if leavesThumb := k == opExchange && target&1 == 0; leavesThumb {
				return i, true
			}
			goto jump

		case k <= opLoadSignedByte:
			addr := code.address(i)
			var word uint32
			switch at := uint(addr &^ 3); {
			case k == opLoadSignedHalf && addr%2 != 0:
				goto stop
			case (addr-RAMBase)&m.badByte == 0:
				word = le.Uint32(m.ramWord(addr))
			case at+4 <= uint(len(code.flash)):
				word = le.Uint32(code.flash[at : at+4 : at+4])
				m.pending += flashMiss
			default:
				goto stop
			}
			word >>= addr % 4 * 8
			if k == opLoadSignedByte {
				r[code.d[i]] = uint32(int8(word))
			} else {
				r[code.d[i]] = uint32(int16(word))
			}

		case k <= opReverseSignedHalf:
			switch value := code.address(i); k {
			case opByte:
				r[code.d[i]] = value & 0xFF
			case opHalf:
				r[code.d[i]] = value & 0xFFFF
			case opSignedByte:
				r[code.d[i]] = uint32(int8(value))
			case opSignedHalf:
				r[code.d[i]] = uint32(int16(value))
			case opReverse:
				r[code.d[i]] = bits.ReverseBytes32(value)
			case opReverseHalves:
				r[code.d[i]] = bits.RotateLeft32(bits.ReverseBytes32(value), 16)
			default:
				r[code.d[i]] = uint32(int16(bits.ReverseBytes16(uint16(value))))
			}

		case k == opCondition:
			flags := r[flagsNZ]>>31<<3 | r[flagC]<<1 | r[flagV]>>31
			if r[flagsNZ] == 0 {
				flags |= 1 << 2
			}
			r[code.d[i]] = code.second(i) >> (flags % 16) & 1
		default:
			goto stop
		}
		continue

	jump:
		half := uint(target / 2)
		if half >= uint(len(code.entries)) || code.entries[half] == 0 || m.pending >= m.pauseAt {
			return i, true
		}
		next := code.entries[half]
		m.pending += code.jumpCosts[i]
		i = next - 1
	}

stop:
	return i, false
}

// Each case fetches its own operands. One fetch before the switch measures slower.

func (p *program) first(i index) uint32   { return p.r[p.s[i]] }
func (p *program) second(i index) uint32  { return p.r[p.t[i]] }
func (p *program) address(i index) uint32 { return p.first(i) + p.second(i) }

// add returns a+b+carry, and sets C and V.
func (p *program) add(a, b, carry uint32) uint32 {
	wide := uint64(a) + uint64(b) + uint64(carry)
	sum := uint32(wide)
	p.r[flagC] = uint32(wide >> 32)
	p.r[flagV] = (a ^ sum) & (b ^ sum)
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
