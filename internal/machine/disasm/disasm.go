// Package disasm turns the bytes that a console now shows into labelled instructions. It only peeks.
package disasm

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/sixer-emu/sixer/asm/source"
	"github.com/sixer-emu/sixer/console"
	"github.com/sixer-emu/sixer/cpu6507"
	"github.com/sixer-emu/sixer/internal/machine/where"
)

// A Reader reads the program in a console. Symbols and Copies may be nil.
type Reader struct {
	Console *console.Console
	Symbols *source.Map
	Copies  *where.Copies
}

// An Instruction is one line of a disassembly.
type Instruction struct {
	Place  where.Place
	Bytes  []byte
	Label  string // of this address, or ""
	Text   string
	IsData bool
}

// Hex returns the instruction's bytes, such as "A9 00".
func (i Instruction) Hex() string { return fmt.Sprintf("% X", i.Bytes) }

// Place returns the place that an address now shows. Code in RAM has the offset that it was copied from.
func (r Reader) Place(addr uint16) where.Place { return r.Copies.At(r.Console, addr) }

func (r Reader) opcode(addr uint16) cpu6507.Opcode { return cpu6507.Opcodes[r.Console.Peek(addr)] }

// size returns the length of what lies at an address, which is 1 for a byte of data.
func (r Reader) size(addr uint16) (size uint16, isData bool) {
	const erased = 0xFF // what ROMs are padded with
	if span, known := r.Symbols.SpanAt(r.Place(addr).Offset); known {
		isData = span.Content != source.Code
	} else {
		isData = r.Console.Peek(addr) == erased || r.opcode(addr).Mnemonic == "JAM"
	}
	if isData && addr != r.Console.CPU().PC {
		return 1, true
	}
	return uint16(r.opcode(addr).Mode.Size()), false
}

// At returns the instruction at an address.
func (r Reader) At(addr uint16) Instruction {
	size, isData := r.size(addr)
	return r.line(addr, size, isData)
}

func (r Reader) line(addr, size uint16, isData bool) Instruction {
	line := Instruction{Place: r.Place(addr), IsData: isData}
	for i := range size {
		line.Bytes = append(line.Bytes, r.Console.Peek(addr+i))
	}
	if label, ok := r.Symbols.LabelAt(line.Place.Offset); ok && line.Place.Offset >= 0 {
		line.Label = label.Name
	}
	if isData {
		line.Text = fmt.Sprintf(".byte $%02X", line.Bytes[0])
	} else {
		line.Text = strings.TrimSpace(strings.ToLower(r.opcode(addr).Mnemonic) + " " + r.operand(addr))
	}
	return line
}

// Around returns count instructions. The first is skip instructions after the one at addr, or before it if negative.
func (r Reader) Around(addr uint16, skip, count int) []Instruction {
	addresses := make([]uint16, max(-skip, 0), max(-skip, 0)+count)
	for i, at := len(addresses)-1, addr; i >= 0; i-- {
		at = r.previous(at)
		addresses[i] = at
	}
	for ; len(addresses) < count; skip-- {
		if skip <= 0 {
			addresses = append(addresses, addr)
		}
		size, _ := r.size(addr)
		addr += size
	}
	lines := make([]Instruction, count)
	targets := r.targets()
	for i := range lines {
		size, isData := r.size(addresses[i])
		if i+1 < len(addresses) && size > addresses[i+1]-addresses[i] { // no instruction fits before the next
			size, isData = 1, true
		}
		lines[i] = r.line(addresses[i], size, isData)
		if lines[i].Label == "" && targets[addresses[i]] {
			lines[i].Label = MadeUpLabel(addresses[i])
		}
	}
	return lines
}

// previous returns where the instruction before addr begins.
func (r Reader) previous(addr uint16) uint16 {
	place := where.At(r.Console, addr-1)
	span, known := r.Symbols.SpanAt(place.Offset)
	switch {
	case !known:
		return addr - r.guessSizeBefore(addr)
	case span.Content != source.Code:
		return addr - 1
	}
	return addr - 1 - uint16(place.Offset-span.Offset)
}

// guessSizeBefore guesses the size of the instruction that ends at an address. Code read from a wrong byte soon falls
// into step, so each of the bytes before the address is tried as a start, and they vote.
func (r Reader) guessSizeBefore(addr uint16) uint16 {
	const reach = 24
	var votes [4]int
	for distance := 1; distance <= reach; distance++ {
		left, size := distance, 0
		for left > 0 && !r.opcode(addr-uint16(left)).Undocumented {
			size = r.opcode(addr - uint16(left)).Mode.Size()
			left -= size
		}
		if left == 0 {
			votes[size]++
		}
	}
	best := 1
	for size := range votes {
		if votes[size] >= max(votes[best], 1) {
			best = size
		}
	}
	return uint16(best)
}

// targets returns the addresses that the code in the processor's 4K seems to jump to, if there is no source to say.
func (r Reader) targets() map[uint16]bool {
	const window = 0x1000
	if len(r.Symbols.Spans()) > 0 {
		return nil
	}
	targets := map[uint16]bool{}
	start := r.Console.CPU().PC &^ (window - 1)
	for at := start; at-start < window; at += uint16(r.opcode(at).Mode.Size()) {
		if target, ok := r.Target(at); ok {
			targets[target] = true
		}
	}
	return targets
}

// Target returns where the branch, JMP or JSR at an address goes.
func (r Reader) Target(addr uint16) (target uint16, ok bool) {
	switch op := r.opcode(addr); {
	case op.Mode == cpu6507.Relative:
		return addr + 2 + uint16(int8(r.Console.Peek(addr+1))), true
	case op.Mode == cpu6507.Absolute && (op.Mnemonic == "JMP" || op.Mnemonic == "JSR"):
		return r.word(addr + 1), true
	}
	return 0, false
}

func (r Reader) word(addr uint16) uint16 {
	return uint16(r.Console.Peek(addr)) | uint16(r.Console.Peek(addr+1))<<8
}

// operandForms gives the text around the address in each mode that has any.
var operandForms = map[cpu6507.Mode]string{
	cpu6507.ZeroPageX: "%s,x", cpu6507.AbsoluteX: "%s,x",
	cpu6507.ZeroPageY: "%s,y", cpu6507.AbsoluteY: "%s,y",
	cpu6507.IndirectX: "(%s,x)", cpu6507.IndirectY: "(%s),y", cpu6507.Indirect: "(%s)",
}

func (r Reader) operand(addr uint16) string {
	if target, ok := r.Target(addr); ok {
		return r.targetName(target)
	}
	op := r.opcode(addr)
	value := uint16(r.Console.Peek(addr + 1))
	number := fmt.Sprintf("$%02X", value)
	switch {
	case op.Mode.Size() == 1:
		return ""
	case op.Mode == cpu6507.Immediate:
		return "#" + number
	case op.Mode.Size() == 3:
		value = r.word(addr + 1)
		number = fmt.Sprintf("$%04X", value)
	}
	name := cmp.Or(r.nameInSource(addr, value), r.Name(value, stores(op) || modifies(op)), number)
	return fmt.Sprintf(cmp.Or(operandForms[op.Mode], "%s"), name)
}

func (r Reader) targetName(target uint16) string {
	if offset := r.Place(target).Offset; offset >= 0 {
		label, _ := r.Symbols.LabelAt(offset)
		return cmp.Or(label.Name, MadeUpLabel(target))
	}
	if device := console.Decode(target); device == console.Cartridge || device == console.RAM {
		return cmp.Or(r.Name(target, false), MadeUpLabel(target))
	}
	return MadeUpLabel(target)
}

var (
	storing   = strings.Fields("STA STX STY SAX SHA SHX SHY SHS")
	modifying = strings.Fields("ASL LSR ROL ROR INC DEC SLO RLA SRE RRA DCP ISB")
)

func stores(op cpu6507.Opcode) bool { return slices.Contains(storing, op.Mnemonic) }

func modifies(op cpu6507.Opcode) bool {
	return op.Mode != cpu6507.Accumulator && slices.Contains(modifying, op.Mnemonic)
}

// TightLoop finds a loop of a few instructions around the one at an address that stores nothing but to WSYNC, as one
// that waits for the timer does. It returns the addresses of the loop's first and last instructions.
func (r Reader) TightLoop(addr uint16) (first, last uint16, ok bool) {
	const mostInstructions, mostBefore = 5, 6
	last = addr
	for range mostInstructions {
		op := r.opcode(last)
		doesWork := stores(op) && r.Name(uint16(r.Console.Peek(last+1)), true) != "WSYNC"
		if doesWork || op.Mnemonic == "JSR" || op.Mnemonic == "RTS" {
			break
		}
		if target, jumps := r.Target(last); jumps && addr-target <= mostBefore {
			return target, last, true
		}
		last += uint16(op.Mode.Size())
	}
	return 0, 0, false
}
