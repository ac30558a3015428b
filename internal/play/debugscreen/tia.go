package debugscreen

import (
	"fmt"
	"image/color"
	"strings"

	"github.com/sixer-emu/sixer/internal/debug/describe"
	"github.com/sixer-emu/sixer/internal/debug/inspect"
	"github.com/sixer-emu/sixer/internal/play/widget"
	"github.com/sixer-emu/sixer/tia"
)

const (
	objectRow = rowHeight + 1
	tiaHeight = barHeight + 14*objectRow + 3*sectionGap + 4
	// sectionGap parts the objects, the playfield, the collisions and the sound.
	sectionGap = 5
	bitWidth   = 7
)

type tiaPane struct {
	tab       int
	registers widget.Scroll
}

func (s *Screen) showTIA(ui *widget.UI, area widget.Rect) {
	chip := &s.view.tia
	bar, body := showPane(ui, area)
	s.tia.tab = ui.Tabs(&bar, s.tia.tab, "TIA", "Last writes")
	bar = bar.Pad(padding, 3)
	showLamp(ui, bar.CutRight(58), "VBLANK", chip.VBlank)
	showLamp(ui, bar.CutRight(52), "VSYNC", chip.VSync)
	if s.tia.tab == 1 {
		showFields(ui, body, &s.tia.registers, describe.TIARegisters(s.view.in.TIAWriters(), s.view.in.Source()), 8)
		return
	}
	body = body.Pad(padding, 0)
	s.showObjects(ui, &body)
	showRule(ui, &body)
	s.showPlayfield(ui, &body)
	showRule(ui, &body)
	showCollisions(ui, &body, chip.Collisions)
	showRule(ui, &body)
	showSoundAndInputs(ui, body, chip)
}

func showRule(ui *widget.UI, body *widget.Rect) {
	strip := body.CutTop(sectionGap)
	ui.Fill(strip.Centred(strip.W, ui.Snap(1)), 0, widget.Raised)
}

// objectColumns are the parts of a row of the table of objects.
type objectColumns struct{ name, graphics, colour, x, size, motion, delay widget.Rect }

func cutObjectRow(ui *widget.UI, body *widget.Rect) (c objectColumns) {
	row := body.CutTop(objectRow)
	spare := max(row.W-53*characterWidth(ui), 0) / 5
	c.name = row.CutLeft(24)
	c.graphics = row.CutLeft(8*bitWidth + 4*characterWidth(ui) + 8 + spare)
	c.colour = row.CutLeft(16 + 4*characterWidth(ui) + spare)
	c.x = row.CutLeft(4.3*characterWidth(ui) + spare)
	c.delay = row.CutRight(50 + spare)
	c.motion = row.CutRight(40 + spare)
	c.size = row
	return c
}

func (s *Screen) showObjects(ui *widget.UI, body *widget.Rect) {
	heading := cutObjectRow(ui, body)
	faint := legendStyle.In(widget.Faint)
	ui.Label(heading.graphics, "graphics", faint)
	ui.Label(heading.colour, "colour", faint)
	ui.Label(heading.x, "x", faint)
	ui.Label(heading.size, "size", faint)
	ui.Label(heading.motion, "move", faint)
	ui.Label(heading.delay, "delay", faint)

	for i, o := range s.view.tia.Objects {
		before := s.view.before.tia.Objects[i]
		ui.Tip(widget.Box(body.X, body.Y, body.W, objectRow), tipStyle, func() string {
			field := describe.TIA(s.view.tia)[i]
			return field.Name + ": " + field.Value
		})
		c := cutObjectRow(ui, body)
		ui.Label(c.name, objectNames[o.Layer], legendStyle.In(widget.Plain))
		s.showGraphics(ui, c.graphics, o, o.Graphics != before.Graphics)
		s.showColour(ui, c.colour, o.Colour, o.Colour != before.Colour)
		ui.Label(c.x, fmt.Sprint(o.Column), markedIf(o.Column != before.Column))
		ui.Label(c.size, sizeOf(o), legendStyle.In(widget.Plain))
		switch style := markedIf(o.Motion != before.Motion); {
		case o.Motion > 0:
			ui.Label(c.motion, fmt.Sprint("←", o.Motion), style)
		case o.Motion < 0:
			ui.Label(c.motion, fmt.Sprint("→", -o.Motion), style)
		default:
			ui.Label(c.motion, "0", widget.Code.In(widget.Faint))
		}
		if o.Delayed {
			write(ui, &c.delay, "next", legendStyle)
			ui.Label(c.delay, graphicsText(o, o.New), markedIf(o.New != before.New))
		}
	}
}

var objectNames = map[tia.Layer]string{
	tia.Player0: "P0", tia.Player1: "P1", tia.Missile0: "M0", tia.Missile1: "M1", tia.Ball: "BL",
}

func graphicsText(o inspect.Object, value byte) string {
	switch {
	case o.IsPlayer():
		return fmt.Sprintf("$%02X", value)
	case o.Shape(value) != 0:
		return "on"
	}
	return "off"
}

func sizeOf(o inspect.Object) string {
	var parts []string
	copies := strings.Replace(describe.Copies(o.Copies), " copies", "", 1)
	if copies == "" || o.Width > 1 {
		parts = append(parts, fmt.Sprint("×", o.Width))
	}
	if copies != "" {
		parts = append(parts, copies)
	}
	if o.Reflected {
		parts = append(parts, "↔")
	}
	if o.Locked {
		parts = append(parts, "locked")
	}
	return strings.Join(parts, " ")
}

func (s *Screen) colourOf(value byte) color.NRGBA {
	return color.NRGBA(s.view.screen.Standard.Palette()[value/2])
}

// showBit draws a bit of graphics. One that is set has a light edge, so that it shows even in black.
func showBit(ui *widget.UI, area widget.Rect, set bool, colour color.NRGBA) {
	area = widget.Box(area.X, area.Y+2, area.W-1, area.H-4)
	if !set {
		ui.Fill(area, 0, widget.Raised)
		return
	}
	ui.Fill(area, 0, colour)
	ui.Fill(area.CutBottom(2), 0, widget.Bright)
}

func (s *Screen) showGraphics(ui *widget.UI, area widget.Rect, o inspect.Object, changed bool) {
	bits := area.CutLeft(8 * bitWidth)
	shape := o.Shape(o.Graphics)
	if o.IsPlayer() {
		for bit := range 8 {
			showBit(ui, bits.CutLeft(bitWidth), shape<<bit&0x80 != 0, s.colourOf(o.Colour))
		}
	} else {
		showBit(ui, bits.CutLeft(float64(o.Width)*bitWidth), shape != 0, s.colourOf(o.Colour))
	}
	area.CutLeft(4)
	ui.Label(area, graphicsText(o, o.Graphics), markedIf(changed))
}

func (s *Screen) showColour(ui *widget.UI, area widget.Rect, value byte, changed bool) {
	swatch := area.CutLeft(12).Centred(12, 12)
	ui.Fill(swatch, 0, widget.Faint)
	ui.Fill(swatch.Inset(1), 0, s.colourOf(value))
	area.CutLeft(3)
	ui.Label(area, fmt.Sprintf("$%02X", value), markedIf(changed))
}

func (s *Screen) showPlayfield(ui *widget.UI, body *widget.Rect) {
	field, before := s.view.tia.Playfield, s.view.before.tia.Playfield
	row := body.CutTop(objectRow)
	ui.Label(row.CutLeft(24), "PF", legendStyle.In(widget.Plain))
	s.showColour(ui, row.CutRight(15+3*characterWidth(ui)), field.Colour, field.Colour != before.Colour)
	cells := field.Cells()
	for _, register := range []struct {
		cells       []bool
		now, before byte
	}{{cells[:4], field.PF0, before.PF0}, {cells[4:12], field.PF1, before.PF1}, {cells[12:], field.PF2, before.PF2}} {
		for _, set := range register.cells {
			showBit(ui, row.CutLeft(bitWidth+2), set, s.colourOf(field.Colour))
		}
		row.CutLeft(3)
		write(ui, &row, fmt.Sprintf("$%02X", register.now), markedIf(register.now != register.before))
		row.CutLeft(5)
	}

	row = body.CutTop(objectRow)
	row.CutLeft(24)
	showLamp(ui, row.CutLeft(62), "mirrored", field.Mirrored)
	showLamp(ui, row.CutLeft(46), "score", field.Score)
	showLamp(ui, row.CutLeft(56), "in front", field.InFront)
	background := s.view.tia.Background
	s.showColour(ui, row.CutRight(15+3*characterWidth(ui)), background, background != s.view.before.tia.Background)
	row.CutRight(6)
	ui.LabelRight(row, "background", legendStyle)
}

func showCollisions(ui *widget.UI, body *widget.Rect, latches []inspect.Collision) {
	const columns, rows = 6, 3
	area := body.CutTop(rows * objectRow)
	ui.Label(area.Cell(0, columns, rows, 0), "Collisions", legendStyle.In(widget.Plain))
	for i, latch := range latches {
		afterHeading := i + i/(columns-1) + 1
		showLamp(ui, area.Cell(afterHeading, columns, rows, 0).Pad(3, 0), latch.Pair, latch.Set)
	}
}

func showSoundAndInputs(ui *widget.UI, body widget.Rect, chip *inspect.TIA) {
	const nameWidth, loudest, meterWidth = 56, 15, 45
	for i, channel := range chip.Channels {
		row := body.CutTop(objectRow)
		ui.Label(row.CutLeft(nameWidth), fmt.Sprint("Sound ", i), legendStyle.In(widget.Plain))
		meter := row.CutLeft(meterWidth).Pad(0, 5)
		ui.Fill(meter, 0, widget.Raised)
		ui.Fill(meter.CutLeft(meterWidth*float64(channel.Volume)/loudest), 0, widget.Accent)
		row.CutLeft(5)
		ui.Label(cutCharacters(ui, &row, 3), fmt.Sprint(channel.Volume), valueStyle)
		write(ui, &row, "divider", legendStyle)
		ui.Label(cutCharacters(ui, &row, 3), fmt.Sprint(channel.Frequency), valueStyle)
		write(ui, &row, "tone", legendStyle)
		write(ui, &row, fmt.Sprint(channel.Tone), valueStyle)
		ui.Label(row, describe.Tone(channel.Tone), legendStyle)
	}
	row := body.CutTop(objectRow)
	ui.Label(row.CutLeft(nameWidth), "Inputs", legendStyle.In(widget.Plain))
	for i, high := range chip.Inputs {
		showLamp(ui, row.Cell(i, len(chip.Inputs), 1, 2), tia.ReadNames[tia.INPT0+i], high)
	}
}
