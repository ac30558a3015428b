package disasm

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/sixer-emu/sixer/console"
	"github.com/sixer-emu/sixer/internal/machine/where"
)

// MadeUpLabel returns the label for a jump's target that has none, such as LF012.
func MadeUpLabel(addr uint16) string { return fmt.Sprintf("L%04X", addr) }

// ParseMadeUpLabel is the reverse of MadeUpLabel.
func ParseMadeUpLabel(label string) (addr uint16, ok bool) {
	digits, found := strings.CutPrefix(strings.ToUpper(label), "L")
	value, err := strconv.ParseUint(digits, 16, 16)
	return uint16(value), found && len(digits) == 4 && err == nil
}

// Name returns the register, variable or label that a read or a write of an address reaches, or "".
func (r Reader) Name(addr uint16, write bool) string {
	switch console.Decode(addr) {
	case console.TIA, console.RIOT:
		return where.Register(addr, write)
	case console.RAM:
		addr = console.Canonical(addr, write)
	case console.Cartridge:
		if offset := where.At(r.Console, addr).Offset; offset >= 0 {
			label, _ := r.Symbols.LabelAt(offset)
			return label.Name
		}
	}
	return where.Variable(r.Symbols, addr)
}

// nameInSource returns the name that an instruction's own line has for an address. Variables often share theirs.
func (r Reader) nameInSource(instruction, addr uint16) string {
	span, _ := r.Symbols.SpanAt(r.Place(instruction).Offset)
	code, _, _ := strings.Cut(r.Symbols.Text(span.Position), ";")
	isSeparator := func(c rune) bool { return strings.ContainsRune(" \t()[],+-", c) }
	for _, word := range strings.FieldsFunc(code, isSeparator) {
		symbol, ok := r.Symbols.Lookup(word)
		if ok && symbol.Value == int(addr) && console.Decode(addr) != console.TIA {
			return word
		}
	}
	return ""
}
