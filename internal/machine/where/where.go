// Package where tells places in a program apart, though banks share addresses, and names them for messages.
package where

import (
	"fmt"

	"github.com/sixer-emu/sixer/asm/source"
	"github.com/sixer-emu/sixer/cart"
	"github.com/sixer-emu/sixer/console"
)

// A Place is an address, with what stood behind it.
type Place struct {
	Addr   uint16
	Offset int // in the image; -1 if the place is not in ROM, or its bank is not known
	Bank   int // -1 if the place is not in the cartridge, or its bank is not known
}

// At returns the place that an address shows now.
func At(c *console.Console, addr uint16) Place { return In(c.Cart().Mapping(), addr) }

// In returns the place that an address showed in a mapping of the cartridge.
func In(mapping cart.Mapping, addr uint16) Place {
	place := Anywhere(addr)
	if addr&cart.Base != 0 {
		place.Bank = mapping.Bank(addr)
		if memory, offset := mapping.Locate(addr); memory == cart.ROM {
			place.Offset = offset
		}
	}
	return place
}

// Anywhere returns an address in whichever bank.
func Anywhere(addr uint16) Place { return Place{addr, -1, -1} }

// OfSymbol returns the place of a label, or else the symbol's value in whichever bank.
func OfSymbol(symbol source.Symbol) Place {
	place := Anywhere(uint16(symbol.Value))
	if symbol.Kind == source.Label && place.Addr&cart.Base != 0 {
		place.Offset = symbol.Offset
	}
	return place
}

// Is reports whether an address now shows the place.
func (p Place) Is(c *console.Console, addr uint16) bool {
	if byte(addr) != byte(p.Addr) && addr&cart.Base != 0 {
		return false
	}
	if addr&cart.Base != 0 && p.Offset >= 0 {
		if memory, offset := c.Cart().Locate(addr); memory == cart.ROM {
			return offset == p.Offset
		}
	}
	return console.Canonical(addr, false) == console.Canonical(p.Addr, false)
}

// Line returns the source line that made the place, or the zero Position.
func (p Place) Line(symbols *source.Map) source.Position {
	if p.Offset < 0 {
		return source.Position{}
	}
	span, _ := symbols.SpanAt(p.Offset)
	return span.Position
}

// Describe returns "file:line", or else the bank and the address, with the routine's name if there is one.
func (p Place) Describe(symbols *source.Map) string {
	if line := p.Line(symbols); line.Line > 0 {
		return line.String()
	}
	if p.Bank < 0 {
		return fmt.Sprintf("$%04X", p.Addr)
	}
	text := fmt.Sprintf("bank %d $%04X", p.Bank, p.Addr)
	if routine, ok := symbols.RoutineAt(p.Offset); ok && p.Offset >= 0 {
		text += fmt.Sprintf(" (%s+%d)", routine.Name, p.Offset-routine.Offset)
	}
	return text
}
