package arm

import (
	"encoding/binary"
	"fmt"
)

// An ELF cartridge has a Cortex-M, and its games keep to ARMv6-M: the ARM7's Thumb instructions and a few more. The
// memory map is the same, without the peripherals. Its one program runs from power-on, and reaches the console through
// a library. Here each of the library's functions is an SVC instruction, which a Library carries out.

// A Library carries out the function whose SVC is at an address. It reports whether the program must now wait for the
// console. The text of an error continues "ARM code at ...", which names the call.
type Library func(at uint32, r *Registers) (pause bool, err error)

// maxCortexCycles is how long a program may compute without a pause: over half a second on the fastest cartridges.
const maxCortexCycles = 1 << 27

// Resume runs a Cortex-M from the address in R15 until its library pauses it, and updates the registers. They are all
// that a paused program needs, since no flag outlives a call. An error is a [*Fault].
func (m *Machine) Resume(r *Registers) (Cost, error) {
	m.borrowTranslator()
	defer m.returnTranslator()
	*m.registers() = *r
	m.clearFlags()
	if err := m.run(r[pc] &^ 1); err != nil {
		return m.spent, err
	}
	*r = *m.registers()
	return m.spent, nil
}

func (m *Machine) callLibrary(at uint32) (exit, error) {
	pause, err := m.config.Library(at, m.registers())
	if err != nil {
		return exit{}, m.fault(m.r[lr]&^1-2, "%v", err)
	}
	return exit{from: at, to: at + 2, pauses: pause}, nil
}

// Memory returns the bytes from an address on, for a Library to read or to write, and counts a cycle for each word.
// The text of an error is a Library's.
func (m *Machine) Memory(addr, size uint32, write bool) ([]byte, error) {
	m.spent.Cycles += uint64(size / 4)
	end := uint64(addr) + uint64(size)
	inFlash := end <= uint64(len(m.flash))
	switch {
	case size == 0:
		return nil, nil
	case addr >= RAMBase && end <= RAMBase+uint64(m.config.RAMSize):
		return m.ram[addr-RAMBase:][:size], nil
	case inFlash && !write:
		return m.flash[addr:end], nil
	case inFlash:
		return nil, fmt.Errorf("writes to $%08X, which is read-only flash", addr)
	}
	missing := addr
	if m.inFlash(addr) {
		missing = uint32(len(m.flash))
	} else if (addr-RAMBase)&m.badByte == 0 {
		missing = RAMBase + uint32(m.config.RAMSize)
	}
	if write {
		return nil, fmt.Errorf("writes to $%08X, where there is no memory", missing)
	}
	return nil, fmt.Errorf("reads $%08X, where there is no memory", missing)
}

// accessUnaligned loads or stores one register at any address, as the cartridges' Cortex-M4 and M7 do.
func (m *Machine) accessUnaligned(o op, at, addr uint32) error {
	spent := m.spent // the instruction's own cost covers the access
	memory, err := m.Memory(addr, o.kind.size(), o.kind.stores())
	m.spent = spent
	if err != nil {
		return m.fault(at, "%v", err)
	}
	var word [4]byte
	if o.kind.stores() {
		binary.LittleEndian.PutUint32(word[:], m.r[o.d])
		copy(memory, word[:])
		return nil
	}
	if m.inFlash(addr) {
		m.pending += flashMiss
	}
	copy(word[:], memory)
	switch value := binary.LittleEndian.Uint32(word[:]); o.kind {
	case opLoadSignedHalf:
		m.r[o.d] = uint32(int16(value))
	case opLoadSignedByte:
		m.r[o.d] = uint32(int8(value))
	default:
		m.r[o.d] = value
	}
	return nil
}

// The top five bits of the two halves of BL. Any halfword from firstWide on begins an instruction of 32 bits.
const (
	callHigh  = 0b11110
	callLow   = 0b11111
	firstWide = 0b11101
)

// conversionKinds has SXTH to UXTB, and reversalKinds has REV to REVSH, in the order of their codes.
var (
	conversionKinds = [4]kind{opSignedHalf, opSignedByte, opHalf, opByte}
	reversalKinds   = [4]kind{opReverse, opReverseHalves, opUndefined, opReverseSignedHalf}
)

// decodeCortex is decode for ARMv6-M. The instruction is at an offset in some memory.
func decodeCortex(memory []byte, offset, addr uint32) instruction {
	halfword := func(at uint32) uint16 {
		if uint64(at)+2 > uint64(len(memory)) {
			return 0
		}
		return binary.LittleEndian.Uint16(memory[at:])
	}
	inst, next := halfword(offset), halfword(offset+2)
	rd, rs, variant := slot(inst&7), slot(inst>>3&7), inst>>6&3
	switch {
	case inst&0xFF87 == 0x4780 && inst>>3&15 != pc: // BLX Rm
		return instruction{op{opCallRegister, discard, zero, slot(inst >> 3 & 15)}, 0, cycle}
	case inst&0xFF00 == 0xB200:
		return instruction{op{conversionKinds[variant], rd, rs, zero}, 0, cycle}
	case inst&0xFF00 == 0xBA00 && reversalKinds[variant] != opUndefined:
		return instruction{op{reversalKinds[variant], rd, rs, zero}, 0, cycle}
	case inst&0xFF0F == 0xBF00, inst&0xFFEF == 0xB662: // NOP, the other hints, and CPS: there are no interrupts
		return instruction{op{opSum, discard, zero, zero}, 0, cycle}
	case inst&0xFF00 == 0xDF00: // SVC
		return instruction{op: op{kind: opLibrary}, cost: cycle}
	case inst == 0xF3BF && next&0xFFC0 == 0x8F40: // DSB, DMB and ISB, which have nothing to wait for
		return instruction{op: op{kind: opBranch}, imm: addr + 4, cost: cycle}
	case inst>>11 == callHigh && next>>11 == callLow, inst>>11 == callLow && halfword(offset-2)>>11 == callHigh:
		return decode(inst, addr) // within 4 MB, BL is the ARM7's pair of instructions
	case inst>>11 >= firstWide:
		return instruction{op: op{kind: opUndefined}, imm: uint32(inst)<<16 | uint32(next)}
	}
	return decode(inst, addr)
}

// whyNotCortex names an instruction that decodeCortex does not know.
func whyNotCortex(inst uint32) string {
	const remedy = ", which ARMv6-M lacks; build with -march=armv6-m"
	switch {
	case inst>>16 == 0xF3EF, inst>>20 == 0xF38:
		return "MRS or MSR, and the special registers are not emulated"
	case inst > 0xFFFF:
		return "a 32-bit Thumb-2 instruction" + remedy
	case inst&0xF500 == 0xB100:
		return "CBZ or CBNZ" + remedy
	case inst&0xFF00 == 0xBF00:
		return "IT" + remedy
	case inst&0xFF00 == 0xBE00:
		return "BKPT, which stops the processor"
	case inst&0xFF00 == 0xDE00:
		return "UDF, with which a compiler marks what must never happen"
	}
	return "which is not an instruction of ARMv6-M"
}
