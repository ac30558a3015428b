package picture

import (
	"image"
	"image/color"

	"github.com/sixer-emu/sixer/console"
	"github.com/sixer-emu/sixer/internal/debug/debugger"
	"github.com/sixer-emu/sixer/tia"
)

// A family is registers that share a colour.
type family struct {
	name      string
	colour    color.RGBA
	registers []byte
}

// The last family has every register that the others lack.
var families = []family{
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

// Timeline draws all 228 clocks of each line. A write fills the CPU cycle that made it, and lands at the mark's right edge.
func Timeline(sight *debugger.Sight) *Picture {
	const lineHeight, brightness, staleBrightness, swatch = 3, 40, 40, 10
	p := newPicture(sight, 0, lineHeight, 2*textHeight)
	p.paint(brightness)
	for cycle := 0; cycle < console.LineCycles; cycle += 5 {
		p.tick(3*cycle, cycle)
	}
	edge := p.point(0, debugger.BlankClocks)
	p.fill(image.Rect(edge.X-1, edge.Y, edge.X, p.point(p.lines, 0).Y), rule)

	var colours [tia.WriteMask + 1]color.RGBA
	for register := range colours {
		colours[register] = families[len(families)-1].colour
	}
	at := image.Pt(leftMargin, p.Rect.Max.Y-swatch)
	for _, f := range families {
		for _, register := range f.registers {
			colours[register] = f.colour
		}
		p.fill(image.Rect(at.X, at.Y-swatch, at.X+swatch, at.Y), f.colour)
		at.X = p.text(at.Add(image.Pt(swatch+4, 0)), f.name) + swatch + 2
	}
	for i := range sight.Frames {
		for _, w := range sight.Frames[i].Writes {
			line, clock := w.Cycle()
			if colour := colours[w.Register]; sight.Shown(line, clock) == &sight.Frames[i] && line >= 0 {
				if p.stale(line, clock) {
					colour = dimmed(colour, staleBrightness)
				}
				p.fill(image.Rectangle{p.point(line, clock).Add(image.Pt(1, 0)), p.point(line+1, clock+3)}, colour)
			}
		}
	}
	p.caption("CPU cycles")
	p.markBeam()
	return p
}
