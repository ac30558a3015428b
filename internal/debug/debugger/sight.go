package debugger

import (
	"fmt"
	"slices"
	"strings"

	"github.com/sixer-emu/sixer/asm/source"
	"github.com/sixer-emu/sixer/console"
	"github.com/sixer-emu/sixer/internal/core/instrument"
	"github.com/sixer-emu/sixer/internal/machine/where"
	"github.com/sixer-emu/sixer/tia"
)

// The colour clocks in a line, and those of its horizontal blank.
const (
	LineClocks  = 3 * console.LineCycles
	BlankClocks = LineClocks - console.Width
)

// A Sight is the screen at one moment: the present frame as far as the beam, and the last frame from there on.
// It never changes, so any goroutine may use it. Of a frame that comes in pieces it shows the present piece.
type Sight struct {
	Standard tia.Standard
	Beam     console.Beam // with its line counted from the top of the sight
	Frames   [2]Scan      // the last, and the present
	symbols  *source.Map
	before   writers // as the last frame began
}

// A Scan is what was drawn of one frame.
type Scan struct {
	Number        int
	Video, layers []byte
	Writes        []Write
}

// A Write is a write to the TIA, with the place on the screen where it landed.
type Write struct {
	Line, Clock int
	Register    byte
	writer
}

func (w Write) before(line, clock int) bool {
	return w.Line < line || w.Line == line && w.Clock <= clock
}

// Cycle returns where the CPU cycle that made the write began. One that lands as a line starts was made in the line before.
func (w Write) Cycle() (line, clock int) {
	if w.Clock < 3 && w.Line > 0 {
		return w.Line - 1, w.Clock + LineClocks - 3
	}
	return w.Line, max(w.Clock-3, 0)
}

// Lines returns the height of the sight.
func (v *Sight) Lines() int {
	return max(len(v.Frames[0].Video), len(v.Frames[1].Video)) / console.Width
}

// Fresh reports whether the beam has passed a place in the present frame.
func (v *Sight) Fresh(line, clock int) bool {
	return line < v.Beam.Line || line == v.Beam.Line && clock < v.Beam.Clock
}

// Shown returns the frame that a place shows.
func (v *Sight) Shown(line, clock int) *Scan {
	if v.Fresh(line, clock) {
		return &v.Frames[1]
	}
	return &v.Frames[0]
}

// Look returns the sight of the present moment.
func (s *Session) Look() *Sight {
	m, live := s.scout, s.live
	v := &Sight{Standard: live.console.Standard(), symbols: s.Source()}
	// The first line of a frame begins before the VSYNC that starts it.
	from := s.history.states[s.history.latest(live.lastStart-console.LineCycles)]
	m.restore(from)
	instrument.Of(m.console).ShowLayers(true)
	defer instrument.Of(m.console).ShowLayers(false)
	m.runTo(live.lastStart - 2*console.LineCycles)
	v.before = m.writers

	var writes []Write
	top, frame := 0, m.console.Beam().Frame // top is the lines delivered during this replay
	defer m.console.Observe(console.Observer{TIAWrite: func(register, value byte) {
		beam := m.console.Beam()
		if beam.Frame != frame { // this very write has ended the frame
			frame, beam.Line = beam.Frame, len(m.console.LastFrame().Video)/console.Width
		} else {
			beam.Line -= m.linesDelivered()
		}
		writes = append(writes, Write{top + beam.Line, beam.Clock, register, writer{m.next, value, byProgram}})
	}})()
	for m.now() < live.now() && m.replay() {
		if m.frameStart > m.ranAt {
			top += len(m.last.Video) / console.Width
		}
	}
	last, present := &v.Frames[0], &v.Frames[1]
	*last = Scan{Number: live.last.Number, Video: slices.Clone(live.last.Video), layers: slices.Clone(m.last.Video)}
	v.Beam = live.console.Beam()
	*present = Scan{Number: v.Beam.Frame, Video: live.console.AppendPicture(nil), layers: m.console.AppendPicture(nil)}
	v.Beam.Line -= live.linesDelivered()
	for _, w := range writes {
		if w.Line -= top; w.Line >= 0 {
			present.Writes = append(present.Writes, w)
		} else if w.Line += len(last.Video) / console.Width; w.Line >= 0 {
			last.Writes = append(last.Writes, w)
		} else {
			v.before[w.Register] = w.writer
		}
	}
	return v
}

// linesDelivered returns the lines of the present frame that earlier pieces had.
func (m *machine) linesDelivered() int {
	if m.last.Ended {
		return 0
	}
	return m.last.Lines
}

// Explain names the objects that made a pixel, and the writes and source lines behind each. A negative x is in the
// horizontal blank, where it only finds a write that landed there.
func (v *Sight) Explain(x, line int) ([]string, error) {
	clock := x + BlankClocks
	scan := v.Shown(line, clock)
	at := line*console.Width + x
	if clock < 0 || x >= console.Width || line < 0 || line >= min(len(scan.Video), len(scan.layers))/console.Width {
		return nil, fmt.Errorf("pixel %d of line %d has not been drawn; x goes from 0 to 159, and the line from 0 to %d", x, line, v.Lines()-1)
	}
	lines := []string{fmt.Sprintf("pixel %d of line %d in frame %d: the horizontal blank", x, line, scan.Number)}
	if x >= 0 {
		front, state := tia.FrontLayer(scan.layers[at]), v.stateAt(scan, line, clock)
		lines[0] = fmt.Sprintf("pixel %d of line %d in frame %d: %s, colour $%02X", x, line, scan.Number, front, scan.Video[at])
		lines = append(lines, v.makers(front, x, state)...)
		for layer := tia.Player0; layer <= tia.Ball; layer++ {
			if layer != front && layer.LitIn(scan.layers[at]) {
				lines = append(append(lines, "hidden behind it: "+layer.String()), v.makers(layer, x, state)...)
			}
		}
	}
	for _, w := range scan.Writes {
		if in, from := w.Cycle(); in == line && from <= clock && clock < from+3 {
			lines = append(lines, "written in this cycle:", v.describe(w.Register, w))
		}
	}
	return lines, nil
}

// WritesIn describes the writes that show in a line.
func (v *Sight) WritesIn(line int) (lines []string) {
	for _, scan := range [...]*Scan{&v.Frames[1], &v.Frames[0]} {
		for _, w := range scan.Writes {
			if in, clock := w.Cycle(); w.Line == line && v.Shown(in, clock) == scan {
				lines = append(lines, fmt.Sprintf("frame %d, pixel %3d:%s", scan.Number, w.Clock-BlankClocks, v.describe(w.Register, w)))
			}
		}
	}
	return lines
}

// chipState has the write in force in each register, and those that a vertical delay shows instead.
type chipState struct{ now, delayed [tia.WriteMask + 1]Write }

func (v *Sight) stateAt(scan *Scan, line, clock int) *chipState {
	state := new(chipState)
	for register, w := range v.before {
		state.now[register] = Write{Line: -1, writer: w}
	}
	state.delayed = state.now
	take := func(w Write) {
		switch state.now[w.Register] = w; w.Register {
		case tia.GRP0:
			state.delayed[tia.GRP1] = state.now[tia.GRP1]
		case tia.GRP1:
			state.delayed[tia.GRP0], state.delayed[tia.ENABL] = state.now[tia.GRP0], state.now[tia.ENABL]
		}
	}
	for i := 0; scan == &v.Frames[1] && i < len(v.Frames[0].Writes); i++ {
		w := v.Frames[0].Writes[i]
		w.Line = -1
		take(w)
	}
	for _, w := range scan.Writes {
		at := clock - tia.Delay(w.Register)
		if tia.PF0 <= w.Register && w.Register <= tia.PF2 { // a cell of four pixels is read as it begins
			at -= clock % 4
		}
		if w.before(line, at) {
			take(w)
		}
	}
	return state
}

// makers describes the writes that gave a layer its shape, colour and place at a column.
func (v *Sight) makers(layer tia.Layer, x int, state *chipState) (lines []string) {
	add := func(registers ...byte) {
		for _, register := range registers {
			lines = append(lines, v.describe(register, state.now[register]))
		}
	}
	addDelayable := func(register, delay byte) {
		if state.now[delay].value&1 == 0 {
			add(register)
		} else {
			lines = append(lines, v.describe(register, state.delayed[register]))
		}
	}
	control, colour := state.now[tia.CTRLPF].value, colourRegister(layer)
	switch object := byte(layer - tia.Player0); layer {
	case tia.Blank:
		if state.now[tia.VBLANK].value&enabled == 0 && x < 8 {
			add(tia.HMOVE)
		} else {
			add(tia.VBLANK)
		}
	case tia.Background:
		add(colour)
	case tia.Playfield:
		const half, cells = console.Width / 2, 20
		cell := x % half / 4
		if x >= half && control&mirrored != 0 {
			cell = cells - 1 - cell
		}
		if control&(scoreMode|inFront) == scoreMode {
			colour = tia.COLUP0 + byte(x/half)
		}
		add(tia.PF0+byte(cell+4)/8, colour, tia.CTRLPF)
	case tia.Player0, tia.Player1:
		addDelayable(tia.GRP0+object, tia.VDELP0+object)
		add(colour, tia.NUSIZ0+object, tia.RESP0+object)
	case tia.Missile0, tia.Missile1:
		add(tia.ENAM0+object-2, colour, tia.NUSIZ0+object-2, tia.RESP0+object)
	case tia.Ball:
		addDelayable(tia.ENABL, tia.VDELBL)
		add(colour, tia.CTRLPF, tia.RESBL)
	}
	return lines
}

func (v *Sight) describe(register byte, w Write) string {
	name := fmt.Sprintf("$%02X", register)
	if int(register) < len(tia.WriteNames) {
		name = tia.WriteNames[register]
	}
	text := fmt.Sprintf("  %-6s $%02X  %s", name, w.value, w.describe(v.symbols))
	if w.origin == byProgram && w.Line >= 0 {
		text += fmt.Sprintf(", in line %d at cycle %d", w.Line, w.Clock/3)
	}
	if statement := statementAt(v.symbols, w.place); w.origin == byProgram && statement != "" {
		text += ": " + statement
	}
	return text
}

// statementAt returns the source line of a place, without its comment and its layout, or "".
func statementAt(symbols *source.Map, place where.Place) string {
	code, _, _ := strings.Cut(symbols.Text(place.Line(symbols)), ";")
	return strings.Join(strings.Fields(code), " ")
}
