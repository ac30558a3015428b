package lsp

import (
	"fmt"
	"slices"
	"strings"

	"github.com/sixer-emu/sixer/cpu6507"
	"github.com/sixer-emu/sixer/internal/verify/decode"
)

// An instruction is what a hover says of a mnemonic, besides its modes and cycles.
type instruction struct {
	flags   string // the letters of those that it changes
	summary string
}

var instructions = map[string]instruction{
	"adc": {"NVZC", "Add the operand and the carry to A."},
	"and": {"NZ", "Keep the bits of A that the operand has too."},
	"asl": {"NZC", "Shift left. Bit 7 goes to the carry, and bit 0 becomes 0."},
	"bcc": {"", "Branch if the carry is clear: after a comparison, if the register was less."},
	"bcs": {"", "Branch if the carry is set: after a comparison, if the register was greater or equal."},
	"beq": {"", "Branch if the result was zero: after a comparison, if the two were equal."},
	"bit": {"NVZ", "Copy bits 7 and 6 of the operand to N and V, and set Z if it shares no bit with A."},
	"bmi": {"", "Branch if bit 7 of the result was set."},
	"bne": {"", "Branch if the result was not zero: after a comparison, if the two differed."},
	"bpl": {"", "Branch if bit 7 of the result was clear."},
	"brk": {"I", "Push the address after the next byte and the flags, and jump to the address at $FFFE."},
	"bvc": {"", "Branch if the overflow flag is clear."},
	"bvs": {"", "Branch if the overflow flag is set."},
	"clc": {"C", "Clear the carry."},
	"cld": {"D", "Make ADC and SBC work in binary."},
	"cli": {"I", "Clear the interrupt mask. The 6507 has no interrupt pin, so this only changes the flag."},
	"clv": {"V", "Clear the overflow flag."},
	"cmp": {"NZC", "Compare A with the operand. The carry is set if A is greater or equal."},
	"cpx": {"NZC", "Compare X with the operand. The carry is set if X is greater or equal."},
	"cpy": {"NZC", "Compare Y with the operand. The carry is set if Y is greater or equal."},
	"dec": {"NZ", "Subtract 1 from a byte of memory."},
	"dex": {"NZ", "Subtract 1 from X."},
	"dey": {"NZ", "Subtract 1 from Y."},
	"eor": {"NZ", "Flip the bits of A that the operand has."},
	"inc": {"NZ", "Add 1 to a byte of memory."},
	"inx": {"NZ", "Add 1 to X."},
	"iny": {"NZ", "Add 1 to Y."},
	"jmp": {"", "Jump."},
	"jsr": {"", "Call a subroutine. The return address takes two bytes of the stack."},
	"lda": {"NZ", "Load A."},
	"ldx": {"NZ", "Load X."},
	"ldy": {"NZ", "Load Y."},
	"lsr": {"NZC", "Shift right. Bit 0 goes to the carry, and bit 7 becomes 0."},
	"nop": {"", "Do nothing. With an operand it is undocumented, and reads that operand."},
	"ora": {"NZ", "Set the bits of A that the operand has."},
	"pha": {"", "Push A."},
	"php": {"", "Push the flags."},
	"pla": {"NZ", "Pull A."},
	"plp": {"NVDIZC", "Pull the flags."},
	"rol": {"NZC", "Rotate left through the carry."},
	"ror": {"NZC", "Rotate right through the carry."},
	"rti": {"NVDIZC", "Pull the flags and then the address to go on from."},
	"rts": {"", "Return from a subroutine."},
	"sbc": {"NVZC", "Subtract the operand from A, and 1 more if the carry is clear."},
	"sec": {"C", "Set the carry."},
	"sed": {"D", "Make ADC and SBC work in decimal."},
	"sei": {"I", "Set the interrupt mask. The 6507 has no interrupt pin, so this only changes the flag."},
	"sta": {"", "Store A."},
	"stx": {"", "Store X."},
	"sty": {"", "Store Y."},
	"tax": {"NZ", "Copy A to X."},
	"tay": {"NZ", "Copy A to Y."},
	"tsx": {"NZ", "Copy the stack pointer to X."},
	"txa": {"NZ", "Copy X to A."},
	"txs": {"", "Copy X to the stack pointer."},
	"tya": {"NZ", "Copy Y to A."},

	"anc": {"NZC", "Undocumented: AND, and then copy bit 7 to the carry."},
	"ane": {"NZ", "Undocumented and unstable: load A with X AND the operand, less bits that vary between chips."},
	"arr": {"NVZC", "Undocumented: AND and then ROR A, with the carry from bit 6 of the result."},
	"asr": {"NZC", "Undocumented: AND and then LSR A."},
	"dcp": {"NZC", "Undocumented: DEC and then CMP."},
	"isb": {"NVZC", "Undocumented: INC and then SBC."},
	"las": {"NZ", "Undocumented: load A, X and the stack pointer with the operand AND the stack pointer."},
	"lax": {"NZ", "Undocumented: load A and X."},
	"lxa": {"NZ", "Undocumented and unstable: load A and X with the operand, less bits that vary between chips."},
	"rla": {"NZC", "Undocumented: ROL and then AND."},
	"rra": {"NVZC", "Undocumented: ROR and then ADC."},
	"sax": {"", "Undocumented: store A AND X."},
	"sbx": {"NZC", "Undocumented: set X to A AND X, less the operand. The carry is set as by CMP."},
	"sha": {"", "Undocumented and unstable: store A AND X AND one more than the address's high byte."},
	"shs": {"", "Undocumented and unstable: set the stack pointer to A AND X, and then store as SHA does."},
	"shx": {"", "Undocumented and unstable: store X AND one more than the address's high byte."},
	"shy": {"", "Undocumented and unstable: store Y AND one more than the address's high byte."},
	"slo": {"NZC", "Undocumented: ASL and then ORA."},
	"sre": {"NZC", "Undocumented: LSR and then EOR."},
}

var directives = map[string]string{
	"=":          "Give a name a constant value.",
	"align":      "Pad to a multiple of a number, with 0 or with a second operand.",
	"byte":       "Put out a list of bytes.",
	"dc":         "Put out a list of bytes, or of words with .W.",
	"ds":         "Put out so many bytes, or in a SEG.U reserve them.",
	"dv":         "Put out a list of values, each passed through an EQM.",
	"echo":       "Print values as the source is assembled.",
	"eif":        "End an IF.",
	"else":       "Begin the other branch of an IF.",
	"end":        "Skip the rest of the file.",
	"endif":      "End an IF.",
	"endm":       "End a macro.",
	"eqm":        "Name an expression that is evaluated at each use.",
	"equ":        "Give a name a constant value.",
	"err":        "Fail, with the ECHO lines just before as the message.",
	"hex":        "Put out bytes that are written as pairs of hexadecimal digits.",
	"if":         "Assemble the lines up to ELSE or ENDIF if a value is not 0.",
	"ifconst":    "Assemble the lines up to ELSE or ENDIF if a value is known.",
	"ifnconst":   "Assemble the lines up to ELSE or ENDIF if a value is not known.",
	"ifndef":     "Assemble the lines up to ELSE or ENDIF if a value is not known.",
	"incbin":     "Copy the bytes of a file.",
	"incdir":     "Search a folder for INCLUDE and INCBIN files.",
	"include":    "Read a source file.",
	"list":       "Turn the listing ON or OFF.",
	"long":       "Put out a list of 32-bit words.",
	"mac":        "Define a macro, up to ENDM. {1} is its first argument.",
	"macro":      "Define a macro, up to ENDM. {1} is its first argument.",
	"mexit":      "Leave the macro.",
	"org":        "Set the address. A second operand fills the gap.",
	"processor":  "Name the processor, which is 6502.",
	"rend":       "End a RORG.",
	"repeat":     "Assemble the lines up to REPEND so many times.",
	"repend":     "End a REPEAT.",
	"rorg":       "Give labels another address than their place in the image, as a bank needs.",
	"seg":        "Change segment. SEG.U puts out nothing, and is for RAM.",
	"set":        "Give a name a value that may change.",
	"setstr":     "Give a name the operand's text, as a string.",
	"setsym":     "Give a name the value of the symbol that a string names.",
	"subroutine": "Start afresh with the names that begin with a dot.",
	"trace":      "Do nothing. In DASM it traces the assembler.",
	"word":       "Put out a list of words, low byte first.",
}

// keywordHelp returns a sentence or two on an instruction or a directive, or "" for any other word.
func keywordHelp(keyword string) string {
	if help, found := directives[keyword]; found {
		return help
	}
	return instructions[keyword].summary
}

func (i instruction) flagsSentence() string {
	if i.flags == "" {
		return "It changes no flag."
	}
	return "Flags: " + strings.Join(strings.Split(i.flags, ""), " ")
}

var operandForms = map[cpu6507.Mode]string{
	cpu6507.Immediate: " #number", cpu6507.Relative: " label", cpu6507.Indirect: " (address)",
	cpu6507.ZeroPage: " zp", cpu6507.ZeroPageX: " zp,x", cpu6507.ZeroPageY: " zp,y",
	cpu6507.Absolute: " address", cpu6507.AbsoluteX: " address,x", cpu6507.AbsoluteY: " address,y",
	cpu6507.IndirectX: " (zp,x)", cpu6507.IndirectY: " (zp),y",
}

// effectsOf returns one opcode's effect for each mode of a mnemonic, in the order of the modes.
func effectsOf(mnemonic string) (effects []*decode.Effect) {
	for code, opcode := range &cpu6507.Opcodes {
		if strings.EqualFold(opcode.Mnemonic, mnemonic) {
			effects = append(effects, decode.EffectOf(byte(code)))
		}
	}
	slices.SortFunc(effects, func(a, b *decode.Effect) int { return int(a.Mode) - int(b.Mode) })
	return slices.CompactFunc(effects, func(a, b *decode.Effect) bool { return a.Mode == b.Mode })
}

func takesImmediate(mnemonic string) bool {
	return slices.ContainsFunc(effectsOf(mnemonic), func(e *decode.Effect) bool { return e.Mode == cpu6507.Immediate })
}

// modeTable returns Markdown that gives the bytes and cycles of each form of an instruction.
func modeTable(mnemonic string) string {
	rows := []string{"| Form | Bytes | Cycles |", "|---|---|---|"}
	for _, effect := range effectsOf(mnemonic) {
		extra := ""
		switch {
		case effect.Role == decode.Branches:
			extra = "; 3 if taken, and 4 into another page"
		case effect.SlowsOnCrossing:
			extra = "; 1 more across a page"
		}
		rows = append(rows, fmt.Sprintf("| `%s%s` | %d | %d%s |",
			mnemonic, operandForms[effect.Mode], effect.Mode.Size(), effect.Cycles, extra))
	}
	return strings.Join(rows, "\n")
}
