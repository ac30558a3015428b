package debugger

import (
	"cmp"
	"fmt"
	"math/bits"
	"strings"

	"github.com/sixer-emu/sixer/asm/source"
	"github.com/sixer-emu/sixer/tia"
)

// The bits of CTRLPF, and the one that turns VSYNC, VBLANK, a missile or the ball on.
const (
	mirrored, scoreMode, inFront = 0x01, 0x02, 0x04
	enabled                      = 0x02
)

// TIA decodes the picture and sound chip.
func (s *Session) TIA() []Field {
	c := s.live.console
	status := c.TIA()
	written := &status.Written
	var fields []Field
	for _, object := range status.Objects {
		fields = append(fields, Field{Name: object.Layer.String(), Value: describeObject(object, written[colourRegister(object.Layer)])})
	}
	fields = append(fields,
		Field{Name: "playfield", Value: describePlayfield(written)},
		field("background", "colour $%02X", written[tia.COLUBK]),
		field("blanking", "VSYNC %s, VBLANK %s", onOff(written[tia.VSYNC]&enabled != 0), onOff(written[tia.VBLANK]&enabled != 0)),
		Field{Name: "collisions", Value: describeCollisions(status.Collisions)},
	)
	for channel := range 2 {
		tone := written[tia.AUDC0+channel] & 0x0F
		fields = append(fields, field(fmt.Sprint("audio ", channel), "volume %d, tone %d (%s), frequency %d",
			written[tia.AUDV0+channel]&0x0F, tone, toneName(tone), written[tia.AUDF0+channel]&0x1F))
	}
	var inputs []string
	for register := tia.INPT0; register <= tia.INPT5; register++ {
		inputs = append(inputs, fmt.Sprintf("%s %d", tia.ReadNames[register], c.Peek(uint16(register))>>7))
	}
	return append(fields, Field{Name: "inputs", Value: strings.Join(inputs, ", ")})
}

// TIARegisters gives the last write to each of the TIA's registers.
func (s *Session) TIARegisters() (fields []Field) {
	for register, name := range tia.WriteNames {
		w := s.live.writers[register]
		f := field(name, "$%02X, %s", w.value, w.describe(s.Source()))
		f.Expression = fmt.Sprintf("tia[$%02X]", register)
		f.Memory = name
		fields = append(fields, f)
	}
	return fields
}

func (w writer) describe(symbols *source.Map) string {
	return [...]string{byNobody: "never written", byProgram: "by " + w.place.Describe(symbols), byUser: "set in the debugger"}[w.origin]
}

func colourRegister(layer tia.Layer) byte {
	switch layer {
	case tia.Player0, tia.Missile0:
		return tia.COLUP0
	case tia.Player1, tia.Missile1:
		return tia.COLUP1
	case tia.Ball, tia.Playfield:
		return tia.COLUPF
	default:
		return tia.COLUBK
	}
}

func dots(pattern byte) string {
	return strings.NewReplacer("0", ".", "1", "#").Replace(fmt.Sprintf("%08b", pattern))
}

func describeObject(o tia.Object, colour byte) string {
	isPlayer := o.Layer == tia.Player0 || o.Layer == tia.Player1
	graphics := func(value byte) string {
		if !isPlayer {
			return onOff(value&enabled != 0)
		}
		if o.Reflected {
			return fmt.Sprintf("$%02X %s", value, dots(bits.Reverse8(value)))
		}
		return fmt.Sprintf("$%02X %s", value, dots(value))
	}
	motion := fmt.Sprintf("motion %d left", o.Motion)
	if o.Motion == 0 {
		motion = "no motion"
	} else if o.Motion < 0 {
		motion = fmt.Sprintf("motion %d right", -o.Motion)
	}
	parts := []string{fmt.Sprintf("x %3d", o.Column), graphics(o.Graphics), fmt.Sprintf("colour $%02X", colour), motion}
	add := func(applies bool, text string) {
		if applies {
			parts = append(parts, text)
		}
	}
	copies := [...]string{1: "2 copies close", 2: "2 copies medium", 3: "3 copies close", 4: "2 copies wide", 6: "3 copies medium", 7: ""}
	add(o.Width > 1, fmt.Sprintf("width x%d", o.Width))
	add(copies[o.Copies%len(copies)] != "", copies[o.Copies%len(copies)])
	add(o.Reflected, "reflected")
	add(o.Delayed, "delayed (next "+graphics(o.New)+")")
	add(o.Locked, "locked to its player")
	add(o.Moving, "in an HMOVE")
	return strings.Join(parts, ", ")
}

func describePlayfield(written *[tia.WriteMask + 1]byte) string {
	control := written[tia.CTRLPF]
	text := fmt.Sprintf("%s %s %s ($%02X $%02X $%02X), colour $%02X, ",
		dots(bits.Reverse8(written[tia.PF0]))[4:], dots(written[tia.PF1]), dots(bits.Reverse8(written[tia.PF2])),
		written[tia.PF0], written[tia.PF1], written[tia.PF2], written[tia.COLUPF])
	text += [...]string{"repeated", "mirrored"}[control&mirrored]
	if control&scoreMode != 0 {
		text += ", score colours"
	}
	if control&inFront != 0 {
		text += ", in front"
	}
	return text
}

func describeCollisions(registers [tia.CXPPMM + 1]byte) string {
	pairs := strings.Fields("M0-P1 M0-P0 M1-P0 M1-P1 P0-PF P0-BL P1-PF P1-BL M0-PF M0-BL M1-PF M1-BL BL-PF - P0-P1 M0-M1")
	var set []string
	for i, pair := range pairs {
		if registers[i/2]<<(i%2)&0x80 != 0 {
			set = append(set, pair)
		}
	}
	return cmp.Or(strings.Join(set, " "), "none")
}

func toneName(control byte) string {
	return [...]string{
		"steady", "4-bit buzz", "slow 4-bit rumble", "5-bit into 4-bit", "pure", "pure", "low pure", "5-bit buzz",
		"white noise", "5-bit buzz", "low pure", "steady", "pure, a third the pitch", "pure, a third the pitch", "lowest pure",
		"slow 5-bit buzz",
	}[control]
}
