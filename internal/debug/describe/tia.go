package describe

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/sixer-emu/sixer/asm/source"
	"github.com/sixer-emu/sixer/internal/debug/inspect"
	"github.com/sixer-emu/sixer/internal/debug/replay"
	"github.com/sixer-emu/sixer/tia"
)

// TIA describes the picture and sound chip.
func TIA(chip inspect.TIA) (fields []Field) {
	for _, o := range chip.Objects {
		fields = append(fields, Field{Name: o.Layer.String(), Value: object(o)})
	}
	var hit, inputs []string
	for _, latch := range chip.Collisions {
		if latch.Set {
			hit = append(hit, latch.Pair)
		}
	}
	fields = append(fields,
		Field{Name: "playfield", Value: playfield(chip.Playfield)},
		field("background", "colour $%02X", chip.Background),
		field("blanking", "VSYNC %s, VBLANK %s", onOff(chip.VSync), onOff(chip.VBlank)),
		Field{Name: "collisions", Value: cmp.Or(strings.Join(hit, " "), "none")},
	)
	for i, channel := range chip.Channels {
		fields = append(fields, field(fmt.Sprint("audio ", i), "volume %d, tone %d (%s), frequency %d",
			channel.Volume, channel.Tone, Tone(channel.Tone), channel.Frequency))
	}
	for i, high := range chip.Inputs {
		inputs = append(inputs, tia.ReadNames[tia.INPT0+i]+" "+bit(high))
	}
	return append(fields, Field{Name: "inputs", Value: strings.Join(inputs, ", ")})
}

// TIARegisters describes the last write to each of the TIA's registers.
func TIARegisters(writers replay.Writers, symbols *source.Map) (fields []Field) {
	for register, name := range tia.WriteNames {
		f := field(name, "$%02X, %s", writers[register].Value, Writer(writers[register], symbols))
		f.Expression = fmt.Sprintf("tia[$%02X]", register)
		f.Memory = name
		fields = append(fields, f)
	}
	return fields
}

// Writer says who made a write to the TIA.
func Writer(w replay.Writer, symbols *source.Map) string {
	switch w.Origin {
	case replay.ByProgram:
		return "by " + w.Place.Describe(symbols)
	case replay.ByUser:
		return "set in the debugger"
	case replay.BeforeHistory:
		return "not written lately"
	default:
		return "never written"
	}
}

// Copies describes bits 0 to 2 of NUSIZ, or is "" where they give one copy.
func Copies(nusiz int) string {
	return [8]string{
		1: "2 copies close", 2: "2 copies medium", 3: "3 copies close", 4: "2 copies wide", 6: "3 copies medium",
	}[nusiz&7]
}

// Tone describes a value of AUDC.
func Tone(control byte) string {
	return [16]string{
		"steady", "4-bit buzz", "slow 4-bit rumble", "5-bit into 4-bit",
		"pure", "pure", "low pure", "5-bit buzz",
		"white noise", "5-bit buzz", "low pure", "steady",
		"pure, a third the pitch", "pure, a third the pitch", "lowest pure", "slow 5-bit buzz",
	}[control&0x0F]
}

func graphics(o inspect.Object, value byte) string {
	if !o.IsPlayer() {
		return onOff(o.Shape(value) != 0)
	}
	dots := strings.NewReplacer("0", ".", "1", "#").Replace(fmt.Sprintf("%08b", o.Shape(value)))
	return fmt.Sprintf("$%02X %s", value, dots)
}

func motion(left int) string {
	switch {
	case left > 0:
		return fmt.Sprintf("motion %d left", left)
	case left < 0:
		return fmt.Sprintf("motion %d right", -left)
	}
	return "no motion"
}

// A phrases is a list that commas part.
type phrases []string

func (p *phrases) addIf(applies bool, text string) {
	if applies {
		*p = append(*p, text)
	}
}

func (p *phrases) join() string { return strings.Join(*p, ", ") }

func object(o inspect.Object) string {
	parts := phrases{
		fmt.Sprintf("x %3d", o.Column),
		graphics(o, o.Graphics),
		fmt.Sprintf("colour $%02X", o.Colour),
		motion(o.Motion),
	}
	parts.addIf(o.Width > 1, fmt.Sprintf("width x%d", o.Width))
	parts.addIf(Copies(o.Copies) != "", Copies(o.Copies))
	parts.addIf(o.Reflected, "reflected")
	parts.addIf(o.Delayed, "delayed (next "+graphics(o, o.New)+")")
	parts.addIf(o.Locked, "locked to its player")
	parts.addIf(o.Moving, "in an HMOVE")
	return parts.join()
}

func playfield(p inspect.Playfield) string {
	dots := []byte("....................")
	for i, lit := range p.Cells() {
		if lit {
			dots[i] = '#'
		}
	}
	parts := phrases{
		fmt.Sprintf("%s %s %s ($%02X $%02X $%02X)", dots[:4], dots[4:12], dots[12:], p.PF0, p.PF1, p.PF2),
		fmt.Sprintf("colour $%02X", p.Colour),
	}
	parts.addIf(!p.Mirrored, "repeated")
	parts.addIf(p.Mirrored, "mirrored")
	parts.addIf(p.Score, "score colours")
	parts.addIf(p.InFront, "in front")
	return parts.join()
}

// Pixel names the objects that made a pixel, and the writes and source lines behind each.
func Pixel(pixel inspect.Pixel, symbols *source.Map) []string {
	what := "the horizontal blank"
	if len(pixel.Layers) > 0 {
		what = fmt.Sprintf("%s, colour $%02X", pixel.Layers[0].Layer, pixel.Colour)
	}
	lines := []string{fmt.Sprintf("pixel %d of line %d in frame %d: %s", pixel.X, pixel.Line, pixel.Frame, what)}
	for i, layer := range pixel.Layers {
		if i > 0 {
			lines = append(lines, "hidden behind it: "+layer.Layer.String())
		}
		for _, w := range layer.Writes {
			lines = append(lines, "  "+Write(w, symbols))
		}
	}
	if pixel.Written != nil {
		lines = append(lines, "written in this cycle:", "  "+Write(*pixel.Written, symbols))
	}
	return lines
}

// Write describes a write to the TIA: the register, the value, and where and when it was made.
func Write(w inspect.Write, symbols *source.Map) string {
	name := fmt.Sprintf("$%02X", w.Register)
	if int(w.Register) < len(tia.WriteNames) {
		name = tia.WriteNames[w.Register]
	}
	text := fmt.Sprintf("%-6s $%02X  %s", name, w.Value, Writer(w.Writer, symbols))
	if w.Origin != replay.ByProgram {
		return text
	}
	if w.Line >= 0 {
		text += fmt.Sprintf(", in line %d at cycle %d", w.Line, w.Clock/inspect.CycleClocks)
	}
	if statement := inspect.StatementAt(symbols, w.Place); statement != "" {
		text += ": " + statement
	}
	return text
}
