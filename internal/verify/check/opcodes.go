package check

import (
	"strings"
	"sync"

	"github.com/sixer-emu/sixer/cpu6507"
)

// A regSet is a set of the processor's registers and flags. N and Z are always set together.
type regSet uint8

const (
	regA regSet = 1 << iota
	regX
	regY
	regS
	flagC
	flagV
	flagD
	flagsNZ
	regCount = 8
	allFlags = flagC | flagV | flagD | flagsNZ
)

// A role is what an instruction means to the checks, beyond what it reads and writes.
type role uint8

const (
	ordinary role = iota
	shifts
	xors
	masks
	compares
	adds
	testsBits
	branches
	pushes
	pulls
	setsStack
	copiesStack
	jams
)

// An effect says where an opcode's results come from and go.
type effect struct {
	mode          cpu6507.Mode
	role          role
	uses, sets    regSet // uses leaves out what only forms an address
	indexes       regSet
	loads, stores bool  // its operand in memory
	touches       bool  // it has such an operand, even if it drops the value
	bitwise       bool  // bits 0 to 5 of its inputs reach only the same bits of A, X and Y, and the Z flag
	stack         uint8 // bytes pushed or pulled
}

// flows has "inputs>outputs" for each mnemonic. M is the operand, and Z stands for N and Z.
var flows = map[string]string{
	"LDA": "M>AZ", "LDX": "M>XZ", "LDY": "M>YZ", "LAX": "M>AXZ", "LAS": "MS>AXSZ", "LXA": "M>AXZ", "ANE": "XM>AZ",
	"STA": "A>M", "STX": "X>M", "STY": "Y>M", "SAX": "AX>M", "SHA": "AX>M", "SHX": "X>M", "SHY": "Y>M", "SHS": "AX>MS",
	"ORA": "AM>AZ", "AND": "AM>AZ", "EOR": "AM>AZ", "ADC": "AMCD>AZCV", "SBC": "AMCD>AZCV",
	"CMP": "AM>ZC", "CPX": "XM>ZC", "CPY": "YM>ZC", "BIT": "M>ZV",
	"ANC": "AM>AZC", "ASR": "AM>AZC", "ARR": "AMCD>AZCV", "SBX": "AXM>XZC",
	"ASL": "M>MZC", "LSR": "M>MZC", "ROL": "MC>MZC", "ROR": "MC>MZC", "INC": "M>MZ", "DEC": "M>MZ",
	"SLO": "AM>AMZC", "SRE": "AM>AMZC", "RLA": "AMC>AMZC", "DCP": "AM>MZC", "RRA": "AMCD>AMZCV", "ISB": "AMCD>AMZCV",
	"TAX": "A>XZ", "TAY": "A>YZ", "TXA": "X>AZ", "TYA": "Y>AZ", "TSX": "S>XZ", "TXS": "X>S",
	"INX": "X>XZ", "DEX": "X>XZ", "INY": "Y>YZ", "DEY": "Y>YZ",
	"CLC": ">C", "SEC": ">C", "CLD": ">D", "SED": ">D", "CLV": ">V",
	"BPL": "Z>", "BMI": "Z>", "BNE": "Z>", "BEQ": "Z>", "BCC": "C>", "BCS": "C>", "BVC": "V>", "BVS": "V>",
	"PHA": "A>", "PHP": "ZCVD>", "PLA": ">AZ", "PLP": ">ZCVD", "RTI": ">ZCVD",
}

func regsIn(letters string) (set regSet) {
	for i, letter := range "AXYSCVDZ" {
		if strings.ContainsRune(letters, letter) {
			set |= 1 << i
		}
	}
	return set
}

var effects = sync.OnceValue(func() (table *[256]effect) {
	table = new([256]effect)
	for opcode, op := range cpu6507.Opcodes {
		flow := flows[op.Mnemonic]
		if op.Mode == cpu6507.Accumulator {
			flow = strings.ReplaceAll(flow, "M", "A")
		}
		inputs, outputs, _ := strings.Cut(flow, ">")
		e := effect{mode: op.Mode, uses: regsIn(inputs), sets: regsIn(outputs)}
		e.touches = op.Mode > cpu6507.Immediate && op.Mode != cpu6507.Relative && op.Mnemonic[0] != 'J'
		e.loads, e.stores = e.touches && strings.Contains(inputs, "M"), e.touches && strings.Contains(outputs, "M")
		if op.Mode == cpu6507.Indirect {
			e.touches, e.loads = true, true
		}
		e.bitwise = strings.Contains("LDA LDX LDY LAX AND ORA EOR BIT TAX TAY TXA TYA BPL BMI", op.Mnemonic)
		if e.role, e.stack = roleOf(op); e.stack > 0 {
			e.indexes = regS
		}
		switch op.Mode {
		case cpu6507.ZeroPageX, cpu6507.AbsoluteX, cpu6507.IndirectX:
			e.indexes = regX
		case cpu6507.ZeroPageY, cpu6507.AbsoluteY, cpu6507.IndirectY:
			e.indexes = regY
		default:
		}
		table[opcode] = e
	}
	return table
})

func roleOf(op cpu6507.Opcode) (_ role, stackBytes uint8) {
	switch op.Mnemonic {
	case "ASL", "LSR", "ROL", "ROR", "ASR", "SLO", "SRE", "RLA":
		return shifts, 0
	case "AND":
		return masks, 0
	case "CMP", "CPX", "CPY":
		return compares, 0
	case "EOR":
		return xors, 0
	case "ADC", "SBC":
		return adds, 0
	case "BIT":
		return testsBits, 0
	case "PHA", "PHP":
		return pushes, 1
	case "JSR":
		return pushes, 2
	case "BRK":
		return pushes, 3
	case "PLA", "PLP":
		return pulls, 1
	case "RTS":
		return pulls, 2
	case "RTI":
		return pulls, 3
	case "TXS":
		return setsStack, 0
	case "TSX":
		return copiesStack, 0
	case "JAM":
		return jams, 0
	}
	if op.Mode == cpu6507.Relative {
		return branches, 0
	}
	return ordinary, 0
}

// direct reports whether the operand's address is written out in the instruction.
func (e *effect) direct() bool { return e.mode == cpu6507.ZeroPage || e.mode == cpu6507.Absolute }

// writeCycle returns the cycle, from 1, of a store's last write.
func (e *effect) writeCycle() int32 {
	cycle := [cpu6507.Indirect + 1]int32{
		cpu6507.Implied: 3, cpu6507.ZeroPage: 3, cpu6507.ZeroPageX: 4, cpu6507.ZeroPageY: 4, cpu6507.Absolute: 4,
		cpu6507.AbsoluteX: 5, cpu6507.AbsoluteY: 5, cpu6507.IndirectX: 6, cpu6507.IndirectY: 6,
	}[e.mode]
	if e.loads {
		cycle += 2
	}
	return cycle
}
