package debugger

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/sixer-emu/sixer/asm/source"
	"github.com/sixer-emu/sixer/cart"
	"github.com/sixer-emu/sixer/console"
	"github.com/sixer-emu/sixer/internal/machine/controls"
	"github.com/sixer-emu/sixer/internal/machine/expr"
	"github.com/sixer-emu/sixer/riot"
)

// A Field is one named thing about the machine, in words. The prompt prints fields, and an editor shows them as a tree.
type Field struct {
	Name, Value string
	// Expression, if not "", gives the value and can be assigned to.
	Expression string
	// Memory, if not "", is the argument for Session.Range that gives the field's bytes.
	Memory string
	Parts  []Field
}

func field(name, format string, values ...any) Field {
	return Field{Name: name, Value: fmt.Sprintf(format, values...)}
}

// byteText writes a byte in hexadecimal and decimal.
func byteText(value byte) string { return fmt.Sprintf("$%02X (%d)", value, value) }

// Flags writes a status register with a capital for each flag that is set.
func Flags(status byte) string {
	letters := []byte("nv--dizc")
	for i, letter := range letters {
		if status<<i&0x80 != 0 && letter != '-' {
			letters[i] -= 'a' - 'A'
		}
	}
	return string(letters)
}

// Registers describes the processor.
func (s *Session) Registers() []Field {
	cpu := s.live.cpu
	status := Field{Name: "P", Value: fmt.Sprintf("$%02X %s", cpu.P(), Flags(cpu.P())), Expression: "@p"}
	for i, flag := range "NV--DIZC" {
		if name := string(flag); flag != '-' {
			status.Parts = append(status.Parts, Field{Name: name, Value: fmt.Sprint(cpu.P() >> (7 - i) & 1), Expression: "@" + name})
		}
	}
	return []Field{
		{Name: "A", Value: byteText(cpu.A), Expression: "@a"},
		{Name: "X", Value: byteText(cpu.X), Expression: "@x"},
		{Name: "Y", Value: byteText(cpu.Y), Expression: "@y"},
		{Name: "SP", Value: fmt.Sprintf("$%02X", cpu.S), Expression: "@sp"},
		{Name: "PC", Value: fmt.Sprintf("$%04X", cpu.PC), Expression: "@pc"},
		status,
	}
}

// Position gives the bank and the beam's place.
func (s *Session) Position() []Field {
	beam := s.live.console.Beam()
	bank := field("bank", "%d", s.live.next.Bank)
	if s.live.next.Bank < 0 {
		bank.Value = "none"
	}
	return []Field{
		bank, field("frame", "%d", beam.Frame), field("scanline", "%d", beam.Line), field("cycle", "%d", beam.Cycle()),
		field("pixel", "%d", beam.Pixel()),
	}
}

// Variables gives the program's variables in order of address or, if it names none, the rows of RAM.
func (s *Session) Variables() (fields []Field) {
	var variables []source.Symbol
	for _, symbol := range s.Source().Symbols() {
		if symbol.Kind == source.Variable && symbol.Value >= 0 && symbol.Value+symbol.Size <= 1<<16 {
			variables = append(variables, symbol)
		}
	}
	if len(variables) == 0 {
		return s.Rows(Range{Start: 0x80, Size: len(s.live.console.RAM())})
	}
	slices.SortStableFunc(variables, func(a, b source.Symbol) int { return cmp.Compare(a.Value, b.Value) })
	for _, symbol := range variables {
		fields = append(fields, s.variable(symbol))
	}
	return fields
}

// Value describes the value of an expression. A variable's name alone is its address, so that comes with its contents.
func (s *Session) Value(expression string) (Field, error) {
	value, symbol, err := s.Evaluate(expression)
	if err != nil {
		return Field{}, err
	}
	f := Field{Name: expression, Value: expr.Format(value)}
	if symbol.Kind == source.Variable && 0 <= value && value < 1<<16 {
		f = s.variable(symbol)
		f.Value = fmt.Sprintf("%s, an address that holds %s", expr.Format(value), f.Value)
	}
	return f, nil
}

func (s *Session) variable(symbol source.Symbol) Field {
	return s.bytesField(symbol.FullName(), Range{Start: symbol.Value, Size: max(min(symbol.Size, 1<<16-symbol.Value), 1)})
}

// Rows gives a range of memory in rows of 16 bytes.
func (s *Session) Rows(r Range) (rows []Field) {
	const width = 16
	for at, end := r.Start, r.Start+r.Size; at < end; at += width {
		row := r
		row.Start, row.Size = at, min(width, end-at)
		rows = append(rows, s.bytesField(r.address(at, end > 0x100), row))
	}
	return rows
}

func (r Range) address(at int, wide bool) string {
	text := fmt.Sprintf("$%02X", at)
	if wide {
		text = fmt.Sprintf("$%04X", at)
	}
	if r.InCart {
		return "cart[" + text + "]"
	}
	return text
}

func (s *Session) bytesField(name string, r Range) Field {
	const most = 16
	bytes := s.Read(r)
	f := Field{Name: name, Memory: fmt.Sprintf("%s, %d", r.address(r.Start, false), r.Size)}
	if len(bytes) == 1 {
		if f.Value, f.Expression = byteText(bytes[0]), r.address(r.Start, false); !r.InCart {
			f.Expression = "[" + f.Expression + "]"
		}
		return f
	}
	if f.Value = fmt.Sprintf("% X", bytes[:min(len(bytes), most)]); len(bytes) > most {
		f.Value += fmt.Sprintf(" … (%d bytes)", len(bytes))
	}
	for i := range bytes {
		f.Parts = append(f.Parts, s.bytesField(fmt.Sprintf("+%d", i), Range{Start: r.Start + i, Size: 1, InCart: r.InCart}))
	}
	return f
}

// RIOT describes the timer, the ports and what is held on them.
func (s *Session) RIOT() []Field {
	c, now := s.live.console, s.live.now()
	chip := c.RIOT()
	timer := fmt.Sprintf("counts every %d cycles, and runs out in %s", chip.Timer.Interval(), InLines(chip.Timer.Wrap-now))
	if chip.Timer.Expired(now) {
		timer = fmt.Sprintf("ran out %s ago, and counts every cycle", InLines(now-chip.Timer.Wrap))
	}
	flags, kinds := c.Peek(riot.TIMINT), c.Controllers()
	port := func(name string, addr uint16, p riot.Port) Field {
		return field(name, "$%02X %%%08[1]b, outputs %%%08b set to $%02X", c.Peek(addr), p.Direction, p.Output)
	}
	return []Field{
		field("INTIM", "%s, %s", byteText(c.Peek(riot.INTIM)), timer),
		field("TIMINT", "$%02X, timer flag %s, PA7 flag %s", flags, onOff(flags&riot.TimerFlag != 0), onOff(flags&riot.EdgeFlag != 0)),
		port("SWCHA", riot.SWCHA, chip.A),
		port("SWCHB", riot.SWCHB, chip.B),
		field("controllers", "left %s, right %s", kinds[0], kinds[1]),
		field("held", "%s", cmp.Or(strings.Join(controls.Tokens(c.Input()), " "), "nothing")),
	}
}

// InLines writes a number of cycles, with the scanlines that they come to.
func InLines(cycles int64) string {
	return fmt.Sprintf("%d cycles (%.1f lines)", cycles, float64(cycles)/console.LineCycles)
}

func onOff(on bool) string {
	if on {
		return "on"
	}
	return "off"
}

// Cartridge describes the scheme, what each part of the 4K window shows, and the board's registers.
func (s *Session) Cartridge() []Field {
	c := s.live.console.Cart()
	scheme, _ := c.Scheme()
	fields := []Field{field("scheme", "%s, with %d bytes of image and %d of RAM", scheme.Name, len(s.program.Image), len(c.RAM()))}
	for _, segment := range c.Segments() {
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
	for _, register := range c.Registers() {
		fields = append(fields, field(register.Name, "$%02X (%[1]d)", register.Value))
	}
	return fields
}
