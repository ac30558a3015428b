package main

// A class says which bus cycles surround an operation.
type class int

const (
	reads      class = iota // code uses the operand v
	writes                  // code is the value to store
	writesHigh              // the same, for the stores that the address's high byte disturbs
	modifies                // code changes v
	registers               // code touches no memory
	branches                // code is the condition
	pushes                  // code is the value to push
	pulls                   // code uses the pulled v
	jumps                   // code is the whole instruction, for Step
)

// An operation is what a mnemonic does, as Go code in which the registers have their bare names.
type operation struct {
	class   class
	code    string
	decimal string // the function that corrects the result in decimal mode
	before  string // code that runs first
}

func set(register, value string) string {
	return register + " = " + value + "\nresult = uint16(" + register + ")\n"
}

func compare(register string) string {
	return "carry = bit(" + register + " >= v)\nresult = uint16(" + register + " - v)\n"
}

func add(operand string) string {
	return "sum := uint(A) + uint(" + operand + ") + uint(carry)\n" +
		"overflow = (A^byte(sum))&(" + operand + "^byte(sum))\n" +
		"carry = byte(sum >> 8)\n" + set("A", "byte(sum)")
}

// The steps that the undocumented opcodes combine.
var (
	ora = set("A", "A | v")
	and = set("A", "A & v")
	eor = set("A", "A ^ v")
	adc = add("v")
	sbc = add("^v")
	lax = "X = v\n" + set("A", "v")
	asl = "v, carry = v<<1, v>>7\n"
	lsr = "v, carry = v>>1, v&1\n"
	rol = "v, carry = v<<1|carry, v>>7\n"
	ror = "v, carry = v>>1|carry<<7, v&1\n"
	inc = "v++\n"
	dec = "v--\n"
)

const (
	flagV        = "result = uint16(v)\n"
	packStatus   = "byte(result|result>>8)&Negative | overflow>>1&Overflow | unused | modes | bit(byte(result) == 0)*Zero | carry"
	unpackStatus = "result, overflow = uint16(v&Negative)<<8|uint16(^v&Zero), v<<1\nmodes, carry = v&(Decimal|Interrupt), v&Carry"
	// ANE and LXA mix A with a constant that varies from chip to chip.
	unstableA = "(A | 0xEE)"
)

var operations = map[string]operation{
	"LDA": {class: reads, code: set("A", "v")},
	"LDX": {class: reads, code: set("X", "v")},
	"LDY": {class: reads, code: set("Y", "v")},
	"LAX": {class: reads, code: lax},
	"ORA": {class: reads, code: ora},
	"AND": {class: reads, code: and},
	"EOR": {class: reads, code: eor},
	"ADC": {class: reads, code: adc, decimal: "correctAdd"},
	"SBC": {class: reads, code: sbc, decimal: "correctSubtract"},
	"CMP": {class: reads, code: compare("A")},
	"CPX": {class: reads, code: compare("X")},
	"CPY": {class: reads, code: compare("Y")},
	"BIT": {class: reads, code: "result, overflow = uint16(v&Negative)<<8|uint16(v&A), v<<1"},
	"NOP": {class: reads},
	"ANC": {class: reads, code: and + "carry = A >> 7"},
	"ASR": {class: reads, code: "v &= A\n" + lsr + set("A", "v")},
	"ARR": {class: reads, decimal: "correctRotate",
		code: set("A", "(A&v)>>1 | carry<<7") + "carry, overflow = A>>6&1, A<<1^A<<2"},
	"ANE": {class: reads, code: set("A", unstableA+" & X & v")},
	"LXA": {class: reads, code: "v &= " + unstableA + "\n" + lax},
	"LAS": {class: reads, code: "v &= S\nS = v\n" + lax},
	"SBX": {class: reads, code: "X &= A\n" + compare("X") + "X -= v"},

	"STA": {class: writes, code: "A"},
	"STX": {class: writes, code: "X"},
	"STY": {class: writes, code: "Y"},
	"SAX": {class: writes, code: "A & X"},
	"SHA": {class: writesHigh, code: "A & X"},
	"SHX": {class: writesHigh, code: "X"},
	"SHY": {class: writesHigh, code: "Y"},
	"SHS": {class: writesHigh, code: "S", before: "S = A & X"},

	"ASL": {class: modifies, code: asl + flagV},
	"LSR": {class: modifies, code: lsr + flagV},
	"ROL": {class: modifies, code: rol + flagV},
	"ROR": {class: modifies, code: ror + flagV},
	"INC": {class: modifies, code: inc + flagV},
	"DEC": {class: modifies, code: dec + flagV},
	"SLO": {class: modifies, code: asl + ora},
	"RLA": {class: modifies, code: rol + and},
	"SRE": {class: modifies, code: lsr + eor},
	"DCP": {class: modifies, code: dec + compare("A")},
	"RRA": {class: modifies, before: ror, code: adc, decimal: "correctAdd"},
	"ISB": {class: modifies, before: inc, code: sbc, decimal: "correctSubtract"},

	"TAX": {class: registers, code: set("X", "A")},
	"TAY": {class: registers, code: set("Y", "A")},
	"TXA": {class: registers, code: set("A", "X")},
	"TYA": {class: registers, code: set("A", "Y")},
	"TSX": {class: registers, code: set("X", "S")},
	"TXS": {class: registers, code: "S = X"},
	"INX": {class: registers, code: set("X", "X + 1")},
	"INY": {class: registers, code: set("Y", "Y + 1")},
	"DEX": {class: registers, code: set("X", "X - 1")},
	"DEY": {class: registers, code: set("Y", "Y - 1")},
	"CLC": {class: registers, code: "carry = 0"},
	"SEC": {class: registers, code: "carry = 1"},
	"CLI": {class: registers, code: "modes &^= Interrupt"},
	"SEI": {class: registers, code: "modes |= Interrupt"},
	"CLD": {class: registers, code: "modes &^= Decimal"},
	"SED": {class: registers, code: "modes |= Decimal"},
	"CLV": {class: registers, code: "overflow = 0"},

	"BPL": {class: branches, code: "result&negativeBits == 0"},
	"BMI": {class: branches, code: "result&negativeBits != 0"},
	"BVC": {class: branches, code: "overflow < 0x80"},
	"BVS": {class: branches, code: "overflow >= 0x80"},
	"BCC": {class: branches, code: "carry == 0"},
	"BCS": {class: branches, code: "carry != 0"},
	"BNE": {class: branches, code: "byte(result) != 0"},
	"BEQ": {class: branches, code: "byte(result) == 0"},

	"PHA": {class: pushes, code: "A"},
	"PHP": {class: pushes, code: packStatus + " | Break"},
	"PLA": {class: pulls, code: set("A", "v")},
	"PLP": {class: pulls, code: unpackStatus},

	"JMP": {class: jumps},
	"JSR": {class: jumps, code: "c.jsr(next)"},
	"RTS": {class: jumps, code: "c.rts()"},
	"RTI": {class: jumps, code: "c.rti()"},
	"BRK": {class: jumps, code: "c.brk()"},
	"JAM": {class: jumps, code: "c.jam()"},
}
