package inspect

import (
	"fmt"
	"strings"

	"github.com/sixer-emu/sixer/asm/source"
	"github.com/sixer-emu/sixer/console"
	"github.com/sixer-emu/sixer/internal/machine/armsource"
	"github.com/sixer-emu/sixer/internal/machine/expr"
	"github.com/sixer-emu/sixer/internal/machine/where"
	"github.com/sixer-emu/sixer/riot"
)

// The 6507's address space, and the console's RAM in it.
const (
	addressSpace = 1 << 16
	ramStart     = 0x80
	ramSize      = 0x80
)

// A Range is consecutive bytes of the address space, or of the cartridge's RAM.
type Range struct {
	Start, Size int
	InCart      bool   // Start is an offset in the cartridge's RAM
	Sized       bool   // the user or a variable gave the size
	Name        string // the symbol by which the user gave it, or ""

	// Two of the chips' registers can share an address. These say that the user named one of them.
	ReadOnly, WriteOnly bool
	// Object is the C variable by which the user gave it, or nil.
	Object *armsource.Value
}

func (r Range) String() string {
	text := fmt.Sprintf("$%02X", r.Start)
	if r.Size > 1 {
		text += fmt.Sprintf("-$%02X", r.Start+r.Size-1)
	}
	if r.InCart {
		text = "cart[" + text + "]"
	}
	if r.Name != "" {
		return r.Name + " (" + text + ")"
	}
	return text
}

// Address returns the range's first address as an expression, such as "$80" or "cart[$C00]".
func (r Range) Address() string { return Range{Start: r.Start, InCart: r.InCart}.String() }

// Expression returns text that [Inspector.Range] and a watch read as this range.
func (r Range) Expression() string { return fmt.Sprintf("%s, %d", r.Address(), r.Size) }

// Part returns some of the range's bytes.
func (r Range) Part(offset, size int) Range {
	r.Start += offset
	r.Size = size
	r.Name = ""
	r.Object = nil
	return r
}

// IsRAM reports whether the range starts in the console's or the cartridge's RAM.
func (r Range) IsRAM() bool { return r.InCart || console.Decode(uint16(r.Start)) == console.RAM }

// IsRegister reports whether the range starts at a register of the TIA or the RIOT.
func (r Range) IsRegister() bool {
	return !r.IsRAM() && console.Decode(uint16(r.Start)) != console.Cartridge
}

// RAM returns the range of the console's 128 bytes.
func (in *Inspector) RAM() Range { return Range{Start: ramStart, Size: ramSize} }

// CartRAM returns the range of all of the cartridge's RAM, which is empty on most boards.
func (in *Inspector) CartRAM() Range {
	return Range{Size: len(in.Console().Cart().RAM()), InCart: true}
}

// Addresses reads "ADDRESS [LENGTH]", where the address may be cart[OFFSET]. A variable has its own length.
func (in *Inspector) Addresses(text string) (Range, error) {
	list, err := expr.CompileList(text, in.AddressScope())
	if err != nil {
		return Range{}, err
	}
	if len(list) != 1 && len(list) != 2 {
		return Range{}, fmt.Errorf("give an address, and perhaps a length; %q is not that", text)
	}
	if object, isObject, err := list[0].Object(&in.env); isObject {
		if err != nil {
			return Range{}, err
		}
		return in.objectRange(object, list)
	}
	var r Range
	list[0], r.InCart = in.withoutBrackets(list[0])
	values, err := in.Values(list)
	if err != nil {
		return Range{}, err
	}
	symbol, _ := list[0].Symbol()
	start, size := values[0], int64(max(symbol.Size, 1))
	if len(values) == 2 {
		size = values[1]
	}
	limit, memory := int64(addressSpace), "the address space"
	if r.InCart {
		limit, memory = int64(in.CartRAM().Size), "the cartridge's RAM"
	}
	if start < 0 || size < 1 || size > limit || start > limit-size {
		return Range{}, fmt.Errorf("%s, of length %d, is not within %s, which has %d bytes",
			expr.Format(start), size, memory, limit)
	}
	r.Start, r.Size = int(start), int(size)
	r.Sized = len(values) == 2 || symbol.Kind == source.Variable
	r.Name = symbol.Name
	if r.Name != "" && r.IsRegister() {
		addr := uint16(start)
		read, written := where.Register(addr, false), where.Register(addr, true)
		isPort := read == written && !riot.IsTimer(addr)
		r.ReadOnly = r.Name == read && !isPort
		r.WriteOnly = r.Name == written && read != written
	}
	return r, nil
}

// objectRange returns the range of a C variable, whose expression is the first of a list. A second gives a length.
func (in *Inspector) objectRange(object armsource.Value, list []*expr.Expr) (Range, error) {
	r := in.rangeOf(object)
	if r.Size == 0 {
		return Range{}, fmt.Errorf("%s is not in the cartridge's RAM here; \"print\" shows it", list[0])
	}
	r.Name = list[0].String()
	r.Object = &object
	lengths, err := in.Values(list[1:])
	if err != nil || len(lengths) == 0 {
		return r, err
	}
	if room := in.CartRAM().Size - r.Start; lengths[0] < 1 || lengths[0] > int64(room) {
		return Range{}, fmt.Errorf("the length is %d, and must be from 1 to %d", lengths[0], room)
	}
	r.Size = int(lengths[0])
	return r, nil
}

// withoutBrackets turns [lives] into lives, which is all that it can mean as a range, and cart[5] into 5.
// It leaves word[pointer], which is the address that the pointer holds.
func (in *Inspector) withoutBrackets(e *expr.Expr) (address *expr.Expr, inCart bool) {
	form, rest, _ := strings.Cut(e.String(), "[")
	inner, closed := strings.CutSuffix(rest, "]")
	inCart = closed && strings.EqualFold(form, "cart")
	if index, err := expr.Compile(inner, in.AddressScope()); err == nil && closed && (inCart || form == "") {
		return index, inCart
	}
	return e, inCart
}

// Range is Addresses, but gives a port of the cartridge's RAM as the RAM behind it, which either port reaches.
func (in *Inspector) Range(text string) (Range, error) {
	r, err := in.Addresses(text)
	if err != nil || r.InCart {
		return r, err
	}
	if offset, ok := CartRAMAt(in.Console(), uint16(r.Start)); ok && offset+r.Size <= in.CartRAM().Size {
		r.Start = offset
		r.InCart = true
	}
	return r, nil
}

// CartRAMAt returns the offset in the cartridge's RAM that an address now shows, if it shows one.
func CartRAMAt(c *console.Console, addr uint16) (offset int, ok bool) {
	memory, offset := c.Cart().Locate(addr)
	return offset, console.Decode(addr) == console.Cartridge && memory.IsRAM()
}
