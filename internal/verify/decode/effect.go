package decode

import (
	"strings"

	"github.com/sixer-emu/sixer/cpu6507"
)

// Registers is a set of the processor's registers and flags.
type Registers uint8

// The registers and flags. N and Z count as one, since an instruction that sets either sets both.
const (
	A Registers = 1 << iota
	X
	Y
	S
	Carry
	Overflow
	Decimal
	NZ

	// Flags is all the flags.
	Flags = Carry | Overflow | Decimal | NZ
	// RegisterCount is the number of registers and flags that a set can hold.
	RegisterCount = 8
)

// A Role groups the instructions that an analysis treats alike.
type Role uint8

// The roles.
const (
	Other       Role = iota
	Copies           // a load, or a transfer between A, X and Y
	Shifts           // ASL, ROR and the like
	Ands             // AND
	Ors              // ORA
	Xors             // EOR
	Compares         // CMP, CPX and CPY
	Adds             // ADC and SBC
	TestsBits        // BIT
	Branches         // the eight conditional branches
	Jumps            // JMP
	Pushes           // PHA, PHP, JSR and BRK
	Pulls            // PLA, PLP, RTS and RTI
	SetsStack        // TXS
	CopiesStack      // TSX
	Jams             // the opcodes that stop the processor
)

// An Effect says where an opcode's inputs come from, where its results go, and how long it takes.
type Effect struct {
	Mode cpu6507.Mode
	Role Role

	Uses    Registers // the inputs, but for those that only form an address
	Sets    Registers
	Indexes Registers // X, Y or S, if that forms an address

	HasOperand bool // it addresses memory, even if it drops the value as NOP does
	Loads      bool
	Stores     bool
	StackBytes uint8 // pushed or pulled

	Cycles          uint8 // when no branch is taken and no page is crossed
	SlowsOnCrossing bool  // it is an indexed read, which takes a cycle more if the index carries into the next page
}

// IsDirect reports whether the operand's address is written out in the instruction, with no index or pointer.
func (e *Effect) IsDirect() bool { return e.Mode == cpu6507.ZeroPage || e.Mode == cpu6507.Absolute }

// EffectOf returns the effect of an opcode. The caller must not change it.
func EffectOf(opcode byte) *Effect { return &effects[opcode] }

var effects = makeEffects()

// dataFlows gives "inputs>outputs" for each mnemonic. A, X, Y and S are the registers, C, V and D are flags, Z stands
// for both N and Z, and M is the operand.
var dataFlows = map[string]string{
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

// stackUses gives the bytes that each stack instruction moves, and the cycles that it takes.
var stackUses = map[string]struct{ bytes, cycles uint8 }{
	"PHA": {1, 3}, "PHP": {1, 3}, "JSR": {2, 6}, "BRK": {3, 7},
	"PLA": {1, 4}, "PLP": {1, 4}, "RTS": {2, 6}, "RTI": {3, 6},
}

// readCycles gives the cycles of an instruction that only reads, by its mode.
var readCycles = [...]uint8{
	cpu6507.Implied: 2, cpu6507.Accumulator: 2, cpu6507.Immediate: 2, cpu6507.Relative: 2,
	cpu6507.ZeroPage: 3, cpu6507.ZeroPageX: 4, cpu6507.ZeroPageY: 4,
	cpu6507.Absolute: 4, cpu6507.AbsoluteX: 4, cpu6507.AbsoluteY: 4,
	cpu6507.IndirectX: 6, cpu6507.IndirectY: 5, cpu6507.Indirect: 5,
}

func makeEffects() (table [256]Effect) {
	for opcode, op := range cpu6507.Opcodes {
		table[opcode] = makeEffect(op)
	}
	return table
}

func makeEffect(op cpu6507.Opcode) Effect {
	flow := dataFlows[op.Mnemonic]
	if op.Mode == cpu6507.Accumulator {
		flow = strings.ReplaceAll(flow, "M", "A")
	}
	inputs, outputs, _ := strings.Cut(flow, ">")
	e := Effect{
		Mode:       op.Mode,
		Role:       roleOf(op),
		Uses:       registersIn(inputs),
		Sets:       registersIn(outputs),
		Indexes:    indexOf(op),
		HasOperand: hasOperand(op),
		StackBytes: stackUses[op.Mnemonic].bytes,
	}
	e.Loads = e.HasOperand && strings.Contains(inputs, "M") || op.Mode == cpu6507.Indirect
	e.Stores = e.HasOperand && strings.Contains(outputs, "M")
	e.SlowsOnCrossing = canCarry(op.Mode) && !e.Stores
	e.Cycles = cyclesOf(op, &e)
	return e
}

func registersIn(letters string) (set Registers) {
	for bit, letter := range "AXYSCVDZ" {
		if strings.ContainsRune(letters, letter) {
			set |= 1 << bit
		}
	}
	return set
}

func hasOperand(op cpu6507.Opcode) bool {
	switch op.Mode {
	case cpu6507.Implied, cpu6507.Accumulator, cpu6507.Immediate, cpu6507.Relative:
		return false
	case cpu6507.Absolute:
		return op.Mnemonic != "JMP" && op.Mnemonic != "JSR"
	default:
		return true
	}
}

// canCarry reports whether a mode adds an index to a 16-bit address.
func canCarry(mode cpu6507.Mode) bool {
	return mode == cpu6507.AbsoluteX || mode == cpu6507.AbsoluteY || mode == cpu6507.IndirectY
}

func indexOf(op cpu6507.Opcode) Registers {
	if _, usesStack := stackUses[op.Mnemonic]; usesStack {
		return S
	}
	switch op.Mode {
	case cpu6507.ZeroPageX, cpu6507.AbsoluteX, cpu6507.IndirectX:
		return X
	case cpu6507.ZeroPageY, cpu6507.AbsoluteY, cpu6507.IndirectY:
		return Y
	default:
		return 0
	}
}

func cyclesOf(op cpu6507.Opcode, e *Effect) uint8 {
	if use, usesStack := stackUses[op.Mnemonic]; usesStack {
		return use.cycles
	}
	if e.Role == Jumps && op.Mode == cpu6507.Absolute {
		return 3
	}
	cycles := readCycles[op.Mode]
	if e.Stores && canCarry(op.Mode) {
		cycles++ // a store always waits for the carry
	}
	if e.Stores && e.Loads {
		cycles += 2 // it writes the old value back, and then the new one
	}
	return cycles
}

func roleOf(op cpu6507.Opcode) Role {
	if op.Mode == cpu6507.Relative {
		return Branches
	}
	switch op.Mnemonic {
	case "LDA", "LDX", "LDY", "LAX", "TAX", "TAY", "TXA", "TYA":
		return Copies
	case "ASL", "LSR", "ROL", "ROR", "ASR", "SLO", "SRE", "RLA":
		return Shifts
	case "AND":
		return Ands
	case "ORA":
		return Ors
	case "EOR":
		return Xors
	case "CMP", "CPX", "CPY":
		return Compares
	case "ADC", "SBC":
		return Adds
	case "BIT":
		return TestsBits
	case "JMP":
		return Jumps
	case "PHA", "PHP", "JSR", "BRK":
		return Pushes
	case "PLA", "PLP", "RTS", "RTI":
		return Pulls
	case "TXS":
		return SetsStack
	case "TSX":
		return CopiesStack
	case "JAM":
		return Jams
	}
	return Other
}
