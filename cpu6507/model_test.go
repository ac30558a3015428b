package cpu6507

// model is the instruction set written a second time, in the terms of a data sheet: whole instructions, a boolean for
// each flag, and no bus cycles. It shares no code with the generator.
type model struct {
	a, x, y, s       byte
	pc               uint16
	n, v, d, i, z, c bool
	memory           *[1 << 16]byte  // as it was before the instruction
	written          map[uint16]byte // by the instruction
	extraCycles      int
}

// dataSheetCycles has the least cycles of each opcode, sixteen to a row. A JAM counts until it has settled.
var dataSheetCycles = [256]int{
	7, 6, 11, 8, 3, 3, 5, 5, 3, 2, 2, 2, 4, 4, 6, 6,
	2, 5, 11, 8, 4, 4, 6, 6, 2, 4, 2, 7, 4, 4, 7, 7,
	6, 6, 11, 8, 3, 3, 5, 5, 4, 2, 2, 2, 4, 4, 6, 6,
	2, 5, 11, 8, 4, 4, 6, 6, 2, 4, 2, 7, 4, 4, 7, 7,
	6, 6, 11, 8, 3, 3, 5, 5, 3, 2, 2, 2, 3, 4, 6, 6,
	2, 5, 11, 8, 4, 4, 6, 6, 2, 4, 2, 7, 4, 4, 7, 7,
	6, 6, 11, 8, 3, 3, 5, 5, 4, 2, 2, 2, 5, 4, 6, 6,
	2, 5, 11, 8, 4, 4, 6, 6, 2, 4, 2, 7, 4, 4, 7, 7,
	2, 6, 2, 6, 3, 3, 3, 3, 2, 2, 2, 2, 4, 4, 4, 4,
	2, 6, 11, 6, 4, 4, 4, 4, 2, 5, 2, 5, 5, 5, 5, 5,
	2, 6, 2, 6, 3, 3, 3, 3, 2, 2, 2, 2, 4, 4, 4, 4,
	2, 5, 11, 5, 4, 4, 4, 4, 2, 4, 2, 4, 4, 4, 4, 4,
	2, 6, 2, 8, 3, 3, 5, 5, 2, 2, 2, 2, 4, 4, 6, 6,
	2, 5, 11, 8, 4, 4, 6, 6, 2, 4, 2, 7, 4, 4, 7, 7,
	2, 6, 2, 8, 3, 3, 5, 5, 2, 2, 2, 2, 4, 4, 6, 6,
	2, 5, 11, 8, 4, 4, 6, 6, 2, 4, 2, 7, 4, 4, 7, 7,
}

func (m *model) status() byte {
	return bit(m.n)<<7 | bit(m.v)<<6 | 1<<5 | bit(m.d)<<3 | bit(m.i)<<2 | bit(m.z)<<1 | bit(m.c)
}

func (m *model) setStatus(p byte) {
	m.n, m.v = p&0x80 != 0, p&0x40 != 0
	m.d, m.i = p&0x08 != 0, p&0x04 != 0
	m.z, m.c = p&0x02 != 0, p&0x01 != 0
}

// nz sets N and Z by a value, and returns that.
func (m *model) nz(value byte) byte {
	m.n = value >= 0x80
	m.z = value == 0
	return value
}

func (m *model) wordAt(low, high uint16) uint16 {
	return uint16(m.memory[low]) + 256*uint16(m.memory[high])
}

func (m *model) push(value byte) {
	m.written[0x100+uint16(m.s)] = value
	m.s--
}

func (m *model) pushWord(value uint16) {
	m.push(byte(value >> 8))
	m.push(byte(value))
}

func (m *model) pull() byte {
	m.s++
	return m.memory[0x100+uint16(m.s)]
}

func (m *model) pullWord() uint16 {
	low := m.pull()
	return uint16(low) + 256*uint16(m.pull())
}

// address returns the operand's address, and that address before an index could carry into its high byte.
func (m *model) address(mode Mode) (addr, base uint16) {
	first := m.memory[m.pc+1]
	absolute := m.wordAt(m.pc+1, m.pc+2)
	switch mode {
	case ZeroPage:
		addr = uint16(first)
	case ZeroPageX:
		addr = uint16(first + m.x)
	case ZeroPageY:
		addr = uint16(first + m.y)
	case IndirectX:
		addr = m.wordAt(uint16(first+m.x), uint16(first+m.x+1))
	case Absolute:
		addr = absolute
	case Indirect:
		addr = m.wordAt(absolute, absolute&0xFF00|(absolute+1)&0x00FF)
	case IndirectY:
		base = m.wordAt(uint16(first), uint16(first+1))
		return base + uint16(m.y), base
	case AbsoluteX:
		return absolute + uint16(m.x), absolute
	case AbsoluteY:
		return absolute + uint16(m.y), absolute
	case Relative:
		return m.pc + 2 + uint16(int8(first)), m.pc + 2
	default:
		addr = m.pc + 1
	}
	return addr, addr
}

// step runs one instruction, and reports whether it knows the mnemonic.
func (m *model) step() (known bool) {
	op := Opcodes[m.memory[m.pc]]
	addr, base := m.address(op.Mode)
	crossed := addr>>8 != base>>8
	m.pc += uint16(op.Mode.Size())
	if op.Mode == Accumulator {
		m.a, known = m.modify(op.Mnemonic, m.a)
		return known
	}
	if m.read(op.Mnemonic, m.memory[addr]) {
		m.extraCycles = int(bit(crossed))
		return true
	}
	if value, ok := m.modify(op.Mnemonic, m.memory[addr]); ok {
		m.written[addr] = value
		return true
	}
	if taken, ok := m.branch(op.Mnemonic); ok {
		if taken {
			m.pc = addr
			m.extraCycles = 1 + int(bit(crossed))
		}
		return true
	}
	return m.store(op.Mnemonic, addr, base) || m.jump(op.Mnemonic, addr) || m.implied(op.Mnemonic)
}

func (m *model) read(mnemonic string, value byte) bool {
	const unstable = 0xEE
	switch mnemonic {
	case "NOP":
	case "LDA":
		m.a = m.nz(value)
	case "LDX":
		m.x = m.nz(value)
	case "LDY":
		m.y = m.nz(value)
	case "LAX":
		m.a = m.nz(value)
		m.x = value
	case "ORA":
		m.a = m.nz(m.a | value)
	case "AND":
		m.a = m.nz(m.a & value)
	case "EOR":
		m.a = m.nz(m.a ^ value)
	case "ADC":
		m.add(value)
	case "SBC":
		m.subtract(value)
	case "CMP":
		m.compare(m.a, value)
	case "CPX":
		m.compare(m.x, value)
	case "CPY":
		m.compare(m.y, value)
	case "BIT":
		m.z = m.a&value == 0
		m.n = value&0x80 != 0
		m.v = value&0x40 != 0
	case "ANC":
		m.a = m.nz(m.a & value)
		m.c = m.n
	case "ASR":
		m.a, _ = m.modify("LSR", m.a&value)
	case "ARR":
		m.andRotate(value)
	case "ANE":
		m.a = m.nz((m.a | unstable) & m.x & value)
	case "LXA":
		m.read("LAX", (m.a|unstable)&value)
	case "LAS":
		m.s &= value
		m.read("LAX", m.s)
	case "SBX":
		m.x = m.compare(m.a&m.x, value)
	default:
		return false
	}
	return true
}

func (m *model) compare(register, value byte) byte {
	m.c = register >= value
	return m.nz(register - value)
}

// add works a digit at a time in decimal mode. Z comes from the binary sum, and N and V from the sum before its high
// digit is corrected.
func (m *model) add(value byte) {
	carry := int(bit(m.c))
	m.z = m.a+value+byte(carry) == 0
	low := int(m.a%16) + int(value%16) + carry
	if m.d && low > 9 {
		low = (low+6)%16 + 16
	}
	high := int(m.a/16) + int(value/16) + low/16
	signedHigh := int(int8(m.a)>>4) + int(int8(value)>>4) + low/16
	m.n = high&8 != 0
	m.v = signedHigh < -8 || signedHigh > 7
	if m.d && high > 9 {
		high += 6
	}
	m.c = high > 15
	m.a = byte(high*16 + low%16)
}

// subtract takes all its flags from the binary difference.
func (m *model) subtract(value byte) {
	borrow := int(bit(!m.c))
	signed := int(int8(m.a)) - int(int8(value)) - borrow
	low := int(m.a%16) - int(value%16) - borrow
	high := int(m.a/16) - int(value/16) - int(bit(low < 0))
	m.nz(byte(signed))
	m.v = signed < -128 || signed > 127
	m.c = high >= 0
	if m.d {
		low -= 6 * int(bit(low < 0))
		high -= 6 * int(bit(high < 0))
	}
	m.a = byte(high&15*16 + low&15)
}

// andRotate is ARR. In decimal mode it corrects each digit that was 5 or more before the rotation.
func (m *model) andRotate(value byte) {
	before := m.a & value
	m.a, _ = m.modify("ROR", before)
	m.c = before&0x80 != 0
	m.v = m.c != (before&0x40 != 0)
	if !m.d {
		return
	}
	if before%16 >= 5 {
		m.a = m.a&0xF0 + (m.a+6)%16
	}
	m.c = before/16 >= 5
	if m.c {
		m.a += 0x60
	}
}

// combinations has the undocumented opcodes that modify memory and then use the result.
var combinations = map[string][2]string{
	"SLO": {"ASL", "ORA"}, "RLA": {"ROL", "AND"}, "SRE": {"LSR", "EOR"},
	"RRA": {"ROR", "ADC"}, "DCP": {"DEC", "CMP"}, "ISB": {"INC", "SBC"},
}

func (m *model) modify(mnemonic string, value byte) (result byte, ok bool) {
	switch mnemonic {
	case "ASL", "ROL":
		result = value*2 + bit(m.c && mnemonic == "ROL")
		m.c = value >= 0x80
	case "LSR", "ROR":
		result = value/2 + 0x80*bit(m.c && mnemonic == "ROR")
		m.c = value%2 == 1
	case "INC":
		result = value + 1
	case "DEC":
		result = value - 1
	default:
		parts, ok := combinations[mnemonic]
		if !ok {
			return 0, false
		}
		result, _ = m.modify(parts[0], value)
		return result, m.read(parts[1], result)
	}
	return m.nz(result), true
}

func (m *model) branch(mnemonic string) (taken, ok bool) {
	taken, ok = map[string]bool{
		"BPL": !m.n, "BMI": m.n, "BVC": !m.v, "BVS": m.v, "BCC": !m.c, "BCS": m.c, "BNE": !m.z, "BEQ": m.z,
	}[mnemonic]
	return taken, ok
}

func (m *model) store(mnemonic string, addr, base uint16) bool {
	if value, ok := map[string]byte{"STA": m.a, "STX": m.x, "STY": m.y, "SAX": m.a & m.x}[mnemonic]; ok {
		m.written[addr] = value
		return true
	}
	value, ok := map[string]byte{"SHA": m.a & m.x, "SHX": m.x, "SHY": m.y, "SHS": m.a & m.x}[mnemonic]
	if !ok {
		return false
	}
	if mnemonic == "SHS" {
		m.s = value
	}
	value &= byte(base>>8) + 1
	if addr>>8 != base>>8 {
		addr = uint16(value)*256 + addr%256
	}
	m.written[addr] = value
	return true
}

func (m *model) jump(mnemonic string, addr uint16) bool {
	switch mnemonic {
	case "JAM":
	case "JMP":
		m.pc = addr
	case "JSR":
		m.pushWord(m.pc - 1)
		m.pc = addr
	case "RTS":
		m.pc = m.pullWord() + 1
	case "RTI":
		m.setStatus(m.pull())
		m.pc = m.pullWord()
	case "BRK":
		m.pushWord(m.pc + 1)
		m.push(m.status() | 0x10)
		m.i = true
		m.pc = m.wordAt(0xFFFE, 0xFFFF)
	default:
		return false
	}
	return true
}

func (m *model) implied(mnemonic string) bool {
	switch mnemonic {
	case "TAX":
		m.x = m.nz(m.a)
	case "TAY":
		m.y = m.nz(m.a)
	case "TXA":
		m.a = m.nz(m.x)
	case "TYA":
		m.a = m.nz(m.y)
	case "TSX":
		m.x = m.nz(m.s)
	case "TXS":
		m.s = m.x
	case "INX":
		m.x = m.nz(m.x + 1)
	case "INY":
		m.y = m.nz(m.y + 1)
	case "DEX":
		m.x = m.nz(m.x - 1)
	case "DEY":
		m.y = m.nz(m.y - 1)
	case "CLC", "SEC":
		m.c = mnemonic == "SEC"
	case "CLI", "SEI":
		m.i = mnemonic == "SEI"
	case "CLD", "SED":
		m.d = mnemonic == "SED"
	case "CLV":
		m.v = false
	case "PHA":
		m.push(m.a)
	case "PHP":
		m.push(m.status() | 0x10)
	case "PLA":
		m.a = m.nz(m.pull())
	case "PLP":
		m.setStatus(m.pull())
	default:
		return false
	}
	return true
}
