package main

import (
	"slices"
	"strings"

	"github.com/sixer-emu/sixer/cpu6507"
)

// A class says which bus cycles surround a mnemonic's operation.
type class string

const (
	read      class = "read"
	store     class = "store"
	storeHigh class = "storeHigh" // the stores that the address's high byte disturbs
	modify    class = "modify"
	register  class = "register"
	branch    class = "branch"
	push      class = "push"
	pull      class = "pull"
	jump      class = "jump"
)

var mnemonicsOf = map[class]string{
	read:      "LDA LDX LDY LAX ORA AND EOR ADC SBC CMP CPX CPY BIT NOP ANC ASR ARR ANE LXA LAS SBX",
	store:     "STA STX STY SAX",
	storeHigh: "SHA SHX SHY SHS",
	modify:    "ASL LSR ROL ROR INC DEC SLO RLA SRE DCP RRA ISB",
	register:  "TAX TAY TXA TYA TSX TXS INX INY DEX DEY CLC SEC CLI SEI CLD SED CLV",
	branch:    "BPL BMI BVC BVS BCC BCS BNE BEQ",
	push:      "PHA PHP",
	pull:      "PLA PLP",
	jump:      "JMP JSR RTS RTI BRK JAM",
}

// corrections names the function of decimal.go that corrects a mnemonic's result in decimal mode.
var corrections = map[string]string{
	"ADC": "correctAdd", "RRA": "correctAdd",
	"SBC": "correctSubtract", "ISB": "correctSubtract",
	"ARR": "correctRotate",
}

// modes has each addressing mode's name in titles and in identifiers, and the register that it adds.
var modes = map[cpu6507.Mode]struct{ name, identifier, index string }{
	cpu6507.Immediate: {"#", "Imm", ""},
	cpu6507.ZeroPage:  {"zp", "Zp", ""},
	cpu6507.ZeroPageX: {"zp,x", "ZpX", "c.X"},
	cpu6507.ZeroPageY: {"zp,y", "ZpY", "c.Y"},
	cpu6507.IndirectX: {"(zp,x)", "IndX", "c.X"},
	cpu6507.IndirectY: {"(zp),y", "IndY", "c.Y"},
	cpu6507.Absolute:  {"abs", "Abs", ""},
	cpu6507.AbsoluteX: {"abs,x", "AbsX", "c.X"},
	cpu6507.AbsoluteY: {"abs,y", "AbsY", "c.Y"},
	cpu6507.Indirect:  {"(abs)", "Ind", ""},
}

// An instruction is an opcode as the templates see it.
type instruction struct {
	cpu6507.Opcode
	InStep bool // it is for the plain interpreter

	// For the fast interpreter:
	form
	Operand   string // the expression that gives the decoded operand
	InJournal bool   // it is for runJournaled
}

// Title returns a text such as "LDA zp,x".
func (i instruction) Title() string { return strings.TrimSpace(i.Mnemonic + " " + i.ModeName()) }

func (i instruction) ModeName() string   { return modes[i.Mode].name }
func (i instruction) Index() string      { return modes[i.Mode].index }
func (i instruction) Correction() string { return corrections[i.Mnemonic] }

// Operation returns the mnemonic's code from operations.tmpl.
func (i instruction) Operation() string { return paste(i.Mnemonic, i) }

// TouchesMemory reports whether the operand has an address.
func (i instruction) TouchesMemory() bool { return i.Mode.Size() > 1 && i.Mode != cpu6507.Immediate }

// LoadsA reports whether the instruction is a load that has no use for the old accumulator.
func (i instruction) LoadsA() bool { return i.Mnemonic == "LDA" || i.Mnemonic == "LAX" }

// A returns the variable that holds the accumulator.
func (i instruction) A() string {
	if i.InStep {
		return "c.A"
	}
	return "a"
}

func (i instruction) Class() class {
	for class, mnemonics := range mnemonicsOf {
		if slices.Contains(strings.Fields(mnemonics), i.Mnemonic) {
			return class
		}
	}
	panic(i.Mnemonic + " has no class")
}

func stepData() any {
	var data struct{ Instructions []instruction }
	for _, opcode := range cpu6507.Opcodes {
		data.Instructions = append(data.Instructions, instruction{Opcode: opcode, InStep: true})
	}
	return data
}
