package picture

import (
	"image"
	"image/color"
	"slices"

	"github.com/sixer-emu/sixer/console"
	"github.com/sixer-emu/sixer/internal/debug/inspect"
	"github.com/sixer-emu/sixer/tia"
)

// A Family is TIA registers whose writes share a colour on the timeline.
type Family struct {
	Name      string
	Colour    color.RGBA
	Registers []byte
}

// Families is the timeline's legend. The last family has every register that the others lack.
var Families = []Family{
	{"GRP0", color.RGBA{255, 84, 84, 255}, []byte{tia.GRP0}},
	{"GRP1", color.RGBA{255, 228, 64, 255}, []byte{tia.GRP1}},
	{"ENAxx", color.RGBA{255, 152, 40, 255}, []byte{tia.ENAM0, tia.ENAM1, tia.ENABL}},
	{"PF0", color.RGBA{176, 255, 176, 255}, []byte{tia.PF0}},
	{"PF1", color.RGBA{56, 214, 86, 255}, []byte{tia.PF1}},
	{"PF2", color.RGBA{0, 150, 128, 255}, []byte{tia.PF2}},
	{"COLUxx", color.RGBA{255, 110, 224, 255}, []byte{tia.COLUP0, tia.COLUP1, tia.COLUPF, tia.COLUBK}},
	{"RESxx", color.RGBA{90, 232, 255, 255}, []byte{tia.RESP0, tia.RESP1, tia.RESM0, tia.RESM1, tia.RESBL}},
	{"HMxx", color.RGBA{156, 112, 255, 255}, []byte{tia.HMP0, tia.HMP1, tia.HMM0, tia.HMM1, tia.HMBL, tia.HMCLR}},
	{"HMOVE", color.RGBA{60, 120, 255, 255}, []byte{tia.HMOVE}},
	{"AUDxx", color.RGBA{176, 124, 72, 255}, []byte{tia.AUDC0, tia.AUDC1, tia.AUDF0, tia.AUDF1, tia.AUDV0, tia.AUDV1}},
	{"WSYNC", color.RGBA{128, 132, 148, 255}, []byte{tia.WSYNC}},
	{"VSYNC/VBLANK", color.RGBA{255, 255, 255, 255}, []byte{tia.VSYNC, tia.VBLANK, tia.RSYNC}},
	{"other", color.RGBA{224, 204, 170, 255}, nil},
}

// ColourOf returns the colour of a register's writes.
func ColourOf(register byte) color.RGBA {
	for _, family := range Families {
		if slices.Contains(family.Registers, register) {
			return family.Colour
		}
	}
	return Families[len(Families)-1].Colour
}

// Timeline draws all 228 clocks of each line. A write fills the CPU cycle that made it, so it lands at the mark's right
// edge.
func Timeline(screen *inspect.Screen) *Picture {
	const lineHeight = 3
	p := newPicture(screen, 0, lineHeight, 2*textHeight)
	p.paint(true)
	for cycle := 0; cycle < console.LineCycles; cycle += 5 {
		p.tick(inspect.CycleClocks*cycle, cycle)
	}
	edge := p.point(0, inspect.BlankClocks)
	p.fill(image.Rect(edge.X-1, edge.Y, edge.X, p.point(p.lines, 0).Y), rule)
	p.drawLegend()
	p.caption("CPU cycles")
	p.markBeam()
	return p
}

func (p *Picture) drawLegend() {
	const swatch = 10
	at := image.Pt(leftMargin, p.Rect.Max.Y-swatch)
	for _, family := range Families {
		p.fill(image.Rect(at.X, at.Y-swatch, at.X+swatch, at.Y), family.Colour)
		at.X = p.text(at.Add(image.Pt(swatch+4, 0)), family.Name) + swatch + 2
	}
}
