package debugger

import (
	"fmt"
	"slices"
	"strings"

	"github.com/sixer-emu/sixer/asm/source"
	"github.com/sixer-emu/sixer/cart"
	"github.com/sixer-emu/sixer/console"
	"github.com/sixer-emu/sixer/internal/machine/expr"
	"github.com/sixer-emu/sixer/internal/machine/where"
	"github.com/sixer-emu/sixer/riot"
	"github.com/sixer-emu/sixer/tia"
)

// A Range is consecutive bytes of the address space, or of the cartridge's RAM.
type Range struct {
	Start, Size int
	InCart      bool // Start is an offset in the cartridge's RAM
	Sized       bool // the user or a variable gave the size

	name string
	// Two of the chips' registers can share an address. These say that the user named one of them.
	readOnly, writeOnly bool
}

func (r Range) String() string {
	text := fmt.Sprintf("$%02X", r.Start)
	if r.Size > 1 {
		text += fmt.Sprintf("-$%02X", r.Start+r.Size-1)
	}
	if r.InCart {
		text = "cart[" + text + "]"
	}
	if r.name != "" {
		return r.name + " (" + text + ")"
	}
	return text
}

func (r Range) isRAM() bool { return r.InCart || console.Decode(uint16(r.Start)) == console.RAM }

func (r Range) isRegister() bool {
	return !r.isRAM() && console.Decode(uint16(r.Start)) != console.Cartridge
}

// Addresses reads "ADDRESS [LENGTH]", where the address may be cart[OFFSET]. A variable has its own length.
func (s *Session) Addresses(text string) (r Range, err error) {
	list, err := expr.CompileList(text, s.scope(true))
	if err != nil {
		return r, err
	}
	if len(list) != 1 && len(list) != 2 {
		return r, fmt.Errorf("give an address, and perhaps a length; %q is not that", text)
	}
	limit, place := 1<<16, "the address space"
	if form, inner, ok := strings.Cut(list[0].String(), "["); ok && strings.HasSuffix(inner, "]") {
		if r.InCart = strings.EqualFold(form, "cart"); r.InCart {
			limit, place = len(s.live.console.Cart().RAM()), "the cartridge's RAM"
		}
		// [lives] can only mean lives here, and word[pointer] is the address that it holds.
		if e, err := expr.Compile(inner[:len(inner)-1], s.scope(true)); err == nil && (r.InCart || form == "") {
			list[0] = e
		}
	}
	values, err := s.values(list)
	if err != nil {
		return r, err
	}
	symbol, _ := list[0].Symbol()
	start, size := values[0], int64(max(symbol.Size, 1))
	if r.Sized = len(values) == 2 || symbol.Kind == source.Variable; len(values) == 2 {
		size = values[1]
	}
	if start < 0 || size < 1 || size > int64(limit) || start > int64(limit)-size {
		return r, fmt.Errorf("%s, of length %d, is not within %s, which has %d bytes", expr.Format(start), size, place, limit)
	}
	r.Start, r.Size, r.name = int(start), int(size), symbol.Name
	if r.name != "" && r.isRegister() {
		read, written := where.Register(uint16(start), false), where.Register(uint16(start), true)
		isPort := read == written && !riot.IsTimer(uint16(start))
		r.readOnly, r.writeOnly = r.name == read && !isPort, r.name == written && read != written
	}
	return r, nil
}

// Range is Addresses, but gives a port of the cartridge's RAM as the RAM behind it, which either port reaches.
func (s *Session) Range(text string) (Range, error) {
	r, err := s.Addresses(text)
	if err == nil && !r.InCart {
		if offset, ok := cartRAMAt(s.live.console, uint16(r.Start)); ok && offset+r.Size <= len(s.live.console.Cart().RAM()) {
			r.Start, r.InCart = offset, true
		}
	}
	return r, err
}

func cartRAMAt(c *console.Console, addr uint16) (offset int, ok bool) {
	memory, offset := c.Cart().Locate(addr)
	return offset, console.Decode(addr) == console.Cartridge && memory != cart.ROM && memory != cart.Nothing
}

// Read returns the bytes of a range, and changes nothing.
func (s *Session) Read(r Range) []byte {
	bytes := make([]byte, r.Size)
	for i := range bytes {
		bytes[i] = r.peek(s.live, i, r.writeOnly)
	}
	return bytes
}

// peek returns one of the range's bytes. In the TIA, written chooses the last value written over what a read gives.
func (r Range) peek(m *machine, i int, written bool) byte {
	switch addr := uint16(r.Start + i); {
	case r.InCart:
		return m.console.Cart().RAM()[r.Start+i]
	case written && console.Decode(addr) == console.TIA:
		return m.writers[addr&tia.WriteMask].value
	default:
		return m.console.Peek(addr)
	}
}

// memory returns the range's own bytes, if it is all within one RAM.
func (r Range) memory(c *console.Console) []byte {
	switch start := r.Start % len(c.RAM()); {
	case r.InCart:
		return c.Cart().RAM()[r.Start:][:r.Size]
	case r.isRAM() && start+r.Size <= len(c.RAM()):
		return c.RAM()[start:][:r.Size]
	}
	return nil
}

// Write stores the first of some bytes in a range: all that it has room for or, after an error, none.
func (s *Session) Write(r Range, data []byte) error {
	data = slices.Clone(data[:min(len(data), r.Size)])
	return s.edit(func(env *expr.Env) (err error) {
		for i := 0; i < len(data) && err == nil; i++ {
			if r.InCart {
				env.Console.Cart().RAM()[r.Start+i] = data[i]
			} else {
				err = env.Console.Poke(uint16(r.Start+i), data[i])
			}
		}
		return err
	})
}
