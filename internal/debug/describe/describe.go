// Package describe puts the values of package inspect into words, for the front ends that show text.
// The prompt prints the fields that it makes, and an editor shows them as a tree.
package describe

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/sixer-emu/sixer/cart"
	"github.com/sixer-emu/sixer/console"
	"github.com/sixer-emu/sixer/internal/debug/inspect"
	"github.com/sixer-emu/sixer/internal/machine/controls"
)

// A Field is one named thing about the machine, in words.
type Field struct {
	Name, Value string
	// Expression, if not "", gives the value and can be assigned to.
	Expression string
	// Memory, if not "", is the argument for Inspector.Range that gives the field's bytes.
	Memory string
	// Parts, if not nil, gives the fields that this one is made of or points to.
	Parts func() []Field
}

func field(name, format string, values ...any) Field {
	return Field{Name: name, Value: fmt.Sprintf(format, values...)}
}

// Byte writes a byte in hexadecimal and decimal.
func Byte(value byte) string { return fmt.Sprintf("$%02X (%d)", value, value) }

// Cycles writes a number of cycles, with the scanlines that they come to.
func Cycles(cycles int64) string {
	return fmt.Sprintf("%d cycles (%.1f lines)", cycles, float64(cycles)/console.LineCycles)
}

// Held names the controls that are held.
func Held(input console.Input) string {
	return cmp.Or(strings.Join(controls.Tokens(input), " "), "nothing")
}

func onOff(on bool) string {
	if on {
		return "on"
	}
	return "off"
}

func bit(set bool) string {
	if set {
		return "1"
	}
	return "0"
}

// Registers describes the 6507.
func Registers(r inspect.Registers) []Field {
	status := Field{Name: "P", Value: fmt.Sprintf("$%02X %s", byte(r.P), r.P), Expression: "@p"}
	var flags []Field
	for i, letter := range inspect.FlagLetters {
		if name := string(letter); name != "-" {
			flags = append(flags, Field{Name: name, Value: bit(r.P.Has(i)), Expression: "@" + name})
		}
	}
	status.Parts = func() []Field { return flags }
	return []Field{
		{Name: "A", Value: Byte(r.A), Expression: "@a"},
		{Name: "X", Value: Byte(r.X), Expression: "@x"},
		{Name: "Y", Value: Byte(r.Y), Expression: "@y"},
		{Name: "SP", Value: fmt.Sprintf("$%02X", r.SP), Expression: "@sp"},
		{Name: "PC", Value: fmt.Sprintf("$%04X", r.PC), Expression: "@pc"},
		status,
	}
}

// Position describes the bank and the beam's place.
func Position(p inspect.Position) []Field {
	bank := field("bank", "%d", p.Bank)
	if p.Bank < 0 {
		bank.Value = "none"
	}
	return []Field{
		bank,
		field("frame", "%d", p.Frame),
		field("scanline", "%d", p.Line),
		field("cycle", "%d", p.Cycle()),
		field("pixel", "%d", p.Pixel()),
	}
}

// RIOT describes the timer, the ports and what is held on them.
func RIOT(r inspect.RIOT) []Field {
	timer := fmt.Sprintf("counts every %d cycles, and runs out in %s", r.Timer.Interval, Cycles(r.Timer.Left))
	if r.Timer.Expired {
		timer = fmt.Sprintf("ran out %s ago, and counts every cycle", Cycles(-r.Timer.Left))
	}
	port := func(name string, p inspect.Port) Field {
		return field(name, "$%02X %%%08[1]b, outputs %%%08b set to $%02X", p.Value, p.Direction, p.Output)
	}
	return []Field{
		field("INTIM", "%s, %s", Byte(r.Timer.Count), timer),
		field("TIMINT", "$%02X, timer flag %s, PA7 flag %s", r.Flags, onOff(r.TimerFlag), onOff(r.EdgeFlag)),
		port("SWCHA", r.A),
		port("SWCHB", r.B),
		field("controllers", "left %s, right %s", r.Controllers[0], r.Controllers[1]),
		{Name: "held", Value: Held(r.Held)},
	}
}

// Cartridge describes the scheme, what each part of the 4K window shows, and the board's registers.
func Cartridge(c inspect.Cartridge) []Field {
	fields := []Field{field("scheme", "%s, with %d bytes of image and %d of RAM", c.Scheme, c.ImageSize, c.RAMSize)}
	for _, segment := range c.Segments {
		f := field(fmt.Sprintf("$%04X-$%04X", segment.Addr, int(segment.Addr)+segment.Size-1), "%s", segment.Memory)
		switch segment.Memory {
		case cart.Nothing:
		case cart.ROM:
			f.Value += fmt.Sprintf(", bank %d, from $%04X of the image", segment.Bank, segment.Offset)
		default:
			f.Value += fmt.Sprintf(", bank %d, from cart[$%04X]", segment.Bank, segment.Offset)
		}
		fields = append(fields, f)
	}
	for _, register := range c.Registers {
		fields = append(fields, field(register.Name, "$%02X (%[1]d)", register.Value))
	}
	return fields
}
