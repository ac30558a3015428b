package inspect

import (
	"fmt"

	"github.com/sixer-emu/sixer/console"
	"github.com/sixer-emu/sixer/tia"
)

// A Pixel is one colour clock of the screen, with what made it.
type Pixel struct {
	X, Line, Frame int // X is negative in the horizontal blank
	Colour         byte
	// Layers has the object that is seen, and then those hidden behind it. It is empty in the horizontal blank.
	Layers []Layer
	// Written is the write whose CPU cycle covers the pixel, or nil.
	Written *Write
}

// A Layer is an object at a pixel, with the writes that gave it its shape, colour and place there.
type Layer struct {
	Layer  tia.Layer
	Writes []Write
}

// Pixel explains a pixel. It fails for one that neither frame has drawn.
func (s *Screen) Pixel(x, line int) (Pixel, error) {
	clock := x + BlankClocks
	scan := s.Shown(line, clock)
	drawn := min(len(scan.Video), len(scan.layers)) / console.Width
	if clock < 0 || x >= console.Width || line < 0 || line >= drawn {
		return Pixel{}, fmt.Errorf(
			"pixel %d of line %d has not been drawn; x goes from 0 to 159, and the line from 0 to %d",
			x, line, s.Lines()-1)
	}
	pixel := Pixel{X: x, Line: line, Frame: scan.Number}
	for _, w := range scan.Writes {
		if in, from := w.Cycle(); in == line && from <= clock && clock < from+CycleClocks {
			pixel.Written = &w
		}
	}
	if x < 0 {
		return pixel, nil
	}
	at := line*console.Width + x
	pixel.Colour = scan.Video[at]
	front := tia.FrontLayer(scan.layers[at])
	inForce := s.writesInForce(scan, line, clock)
	pixel.Layers = []Layer{{front, inForce.behind(front, x)}}
	for layer := tia.Player0; layer <= tia.Ball; layer++ {
		if layer != front && layer.LitIn(scan.layers[at]) {
			pixel.Layers = append(pixel.Layers, Layer{layer, inForce.behind(layer, x)})
		}
	}
	return pixel, nil
}

// registerWrites has the write in force in each register, and the one that a vertical delay shows instead.
type registerWrites struct{ latest, delayed [tia.WriteMask + 1]Write }

func (r *registerWrites) take(w Write) {
	r.latest[w.Register] = w
	switch w.Register {
	case tia.GRP0:
		r.delayed[tia.GRP1] = r.latest[tia.GRP1]
	case tia.GRP1:
		r.delayed[tia.GRP0] = r.latest[tia.GRP0]
		r.delayed[tia.ENABL] = r.latest[tia.ENABL]
	}
}

func (s *Screen) writesInForce(scan *Scan, line, clock int) *registerWrites {
	const cellWidth = 4
	inForce := new(registerWrites)
	for register, writer := range s.before {
		inForce.latest[register] = Write{Line: -1, Register: byte(register), Writer: writer}
	}
	inForce.delayed = inForce.latest
	if scan == &s.Present {
		for _, w := range s.Last.Writes {
			w.Line = -1
			inForce.take(w)
		}
	}
	for _, w := range scan.Writes {
		deadline := clock - tia.Delay(w.Register)
		if tia.PF0 <= w.Register && w.Register <= tia.PF2 { // a cell of the playfield is read as it begins
			deadline -= clock % cellWidth
		}
		if w.landsBy(line, deadline) {
			inForce.take(w)
		}
	}
	return inForce
}

func (r *registerWrites) of(registers ...byte) (writes []Write) {
	for _, register := range registers {
		writes = append(writes, r.latest[register])
	}
	return writes
}

// shown returns the write that a graphics register shows, which depends on its vertical delay.
func (r *registerWrites) shown(graphics, delay byte) []Write {
	if r.latest[delay].Value&1 == 0 {
		return r.of(graphics)
	}
	return []Write{r.delayed[graphics]}
}

// behind returns the writes that gave a layer its shape, colour and place at a column.
func (r *registerWrites) behind(layer tia.Layer, x int) []Write {
	const hmoveBlank = 8
	colour := colourRegister(layer)
	switch layer {
	case tia.Blank:
		if r.latest[tia.VBLANK].Value&enableBit == 0 && x < hmoveBlank {
			return r.of(tia.HMOVE)
		}
		return r.of(tia.VBLANK)
	case tia.Playfield:
		return r.behindPlayfield(x)
	case tia.Player0, tia.Player1:
		n := byte(layer - tia.Player0)
		return append(r.shown(tia.GRP0+n, tia.VDELP0+n), r.of(colour, tia.NUSIZ0+n, tia.RESP0+n)...)
	case tia.Missile0, tia.Missile1:
		n := byte(layer - tia.Missile0)
		return r.of(tia.ENAM0+n, colour, tia.NUSIZ0+n, tia.RESM0+n)
	case tia.Ball:
		return append(r.shown(tia.ENABL, tia.VDELBL), r.of(colour, tia.CTRLPF, tia.RESBL)...)
	default:
		return r.of(colour)
	}
}

func (r *registerWrites) behindPlayfield(x int) []Write {
	const half, cells = console.Width / 2, 20
	control := r.latest[tia.CTRLPF].Value
	cell := x % half / 4
	if x >= half && control&mirroredBit != 0 {
		cell = cells - 1 - cell
	}
	colour := byte(tia.COLUPF)
	if control&(scoreBit|inFrontBit) == scoreBit {
		colour = tia.COLUP0 + byte(x/half)
	}
	return r.of(tia.PF0+byte(cell+4)/8, colour, tia.CTRLPF) // PF0 has four cells, and the others eight
}
