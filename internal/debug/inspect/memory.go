package inspect

import (
	"cmp"
	"slices"

	"github.com/sixer-emu/sixer/asm/source"
	"github.com/sixer-emu/sixer/console"
	"github.com/sixer-emu/sixer/internal/debug/replay"
	"github.com/sixer-emu/sixer/internal/machine/where"
	"github.com/sixer-emu/sixer/tia"
)

// A Byte is one byte of memory.
type Byte struct {
	Value   byte
	Changed bool // by the last move, or by an edit since; only RAM is ever marked
}

// Memory returns the bytes of a range, with their marks.
func (in *Inspector) Memory(r Range) []Byte {
	bytes := make([]Byte, r.Size)
	for i, value := range in.Read(r) {
		old, isRAM := in.oldValue(r.Part(i, 1))
		bytes[i] = Byte{value, isRAM && old != value}
	}
	return bytes
}

func (in *Inspector) oldValue(cell Range) (value byte, isRAM bool) {
	if cell.InCart {
		return in.records.cartRAM[cell.Start], true
	}
	if offset, ok := CartRAMAt(in.Console(), uint16(cell.Start)); ok && offset < len(in.records.cartRAM) {
		return in.records.cartRAM[offset], true
	}
	return in.records.ram[cell.Start%ramSize], cell.IsRAM()
}

// Read returns the values of a range's bytes.
func (in *Inspector) Read(r Range) []byte {
	bytes := make([]byte, r.Size)
	r.Peek(in.live, bytes, r.WriteOnly)
	return bytes
}

// Peek fills a slice with the range's bytes in a machine. In the TIA, written chooses the last values written over
// what reads would give.
func (r Range) Peek(m *replay.Machine, bytes []byte, written bool) {
	for i := range bytes {
		switch addr := uint16(r.Start + i); {
		case r.InCart:
			bytes[i] = m.Console.Cart().RAM()[r.Start+i]
		case written && console.Decode(addr) == console.TIA:
			bytes[i] = m.Writers[addr&tia.WriteMask].Value
		default:
			bytes[i] = m.Console.Peek(addr)
		}
	}
}

// Storage returns the range's own bytes in a console, if it is all within one RAM, and otherwise nil.
func (r Range) Storage(c *console.Console) []byte {
	switch start := r.Start % ramSize; {
	case r.InCart:
		return c.Cart().RAM()[r.Start:][:r.Size]
	case r.IsRAM() && start+r.Size <= ramSize:
		return c.RAM()[start:][:r.Size]
	}
	return nil
}

// NameOf returns the name of a range's first byte, such as "score+1", or "". A byte of the cartridge's RAM has the
// name of its C variable, or of either port that now shows it.
func (in *Inspector) NameOf(r Range) string {
	if !r.InCart {
		return in.Code().Name(uint16(r.Start), !r.ReadOnly)
	}
	if name := in.CNameOf(r.Start); name != "" {
		return name
	}
	const mirrorStep = 0x2000
	for _, segment := range in.Console().Cart().Segments() {
		_, isRAM := CartRAMAt(in.Console(), segment.Addr)
		if !isRAM || r.Start < segment.Offset || r.Start >= segment.Offset+segment.Size {
			continue
		}
		for addr := int(segment.Addr) + r.Start - segment.Offset; addr < addressSpace; addr += mirrorStep {
			if name := where.Variable(in.Source(), uint16(addr)); name != "" {
				return name
			}
		}
	}
	return ""
}

// A Variable is named bytes of memory.
type Variable struct {
	Name  string
	Range Range
	Bytes []Byte
}

// Variables returns the program's variables in order of address.
func (in *Inspector) Variables() (variables []Variable) {
	for _, symbol := range in.Source().Symbols() {
		if symbol.Kind == source.Variable && symbol.Value >= 0 && symbol.Value+symbol.Size <= addressSpace {
			variables = append(variables, in.variable(symbol))
		}
	}
	slices.SortStableFunc(variables, func(a, b Variable) int { return cmp.Compare(a.Range.Start, b.Range.Start) })
	return variables
}

func (in *Inspector) variable(symbol source.Symbol) Variable {
	r := Range{Start: symbol.Value, Size: max(min(symbol.Size, addressSpace-symbol.Value), 1)}
	return Variable{symbol.FullName(), r, in.Memory(r)}
}
