package inspect

import (
	"slices"

	"github.com/sixer-emu/sixer/console"
	"github.com/sixer-emu/sixer/internal/core/instrument"
	"github.com/sixer-emu/sixer/internal/debug/replay"
	"github.com/sixer-emu/sixer/tia"
)

// The colour clocks in a CPU cycle, in a line, and in a line's horizontal blank.
const (
	CycleClocks = 3
	LineClocks  = CycleClocks * console.LineCycles
	BlankClocks = LineClocks - console.Width
)

// A Screen is the picture at one moment: the present frame as far as the beam, and the last frame from there on.
// It never changes, so any goroutine may use it. Of a frame that comes in pieces it shows the present piece.
type Screen struct {
	Standard      tia.Standard
	Beam          console.Beam // with its line counted from the top of the screen
	Last, Present Scan

	before replay.Writers // as the last frame began
}

// A Scan is what was drawn of one frame.
type Scan struct {
	Number int
	Video  []byte
	Writes []Write

	layers []byte // like Video, but each byte says which objects made the pixel
}

// A Write is a write to the TIA, with the place on the screen where it landed.
type Write struct {
	Line, Clock int // Line is -1 for a write of an earlier frame
	Register    byte
	replay.Writer
}

func (w Write) landsBy(line, clock int) bool {
	return w.Line < line || w.Line == line && w.Clock <= clock
}

// Cycle returns where the CPU cycle that made the write began. A write that lands as a line starts was made in the
// line before.
func (w Write) Cycle() (line, clock int) {
	if w.Clock < CycleClocks && w.Line > 0 {
		return w.Line - 1, w.Clock + LineClocks - CycleClocks
	}
	return w.Line, max(w.Clock-CycleClocks, 0)
}

// Lines returns the height of the screen.
func (s *Screen) Lines() int { return max(len(s.Last.Video), len(s.Present.Video)) / console.Width }

// Fresh reports whether the beam has passed a place in the present frame.
func (s *Screen) Fresh(line, clock int) bool {
	return line < s.Beam.Line || line == s.Beam.Line && clock < s.Beam.Clock
}

// Shown returns the frame that a place shows.
func (s *Screen) Shown(line, clock int) *Scan {
	if s.Fresh(line, clock) {
		return &s.Present
	}
	return &s.Last
}

// Shows reports whether the CPU cycle that made one of a scan's writes is in the part of the screen that shows it.
func (s *Screen) Shows(scan *Scan, w Write) bool { return s.Shown(w.Cycle()) == scan }

// Screen returns the picture of the present moment. It replays the last frame and this one, to learn which objects
// and which writes made each pixel.
func (in *Inspector) Screen() *Screen {
	m, live := in.spare, in.live
	screen := &Screen{Standard: live.Console.Standard(), Beam: live.Console.Beam()}
	screen.Beam.Line -= linesInEarlierPieces(live)

	// The first line of a frame begins before the VSYNC that starts it.
	m.RestoreAtOrBefore(live.LastFrameStart - console.LineCycles)
	layers := showLayers(m)
	defer layers.end()
	m.RunTo(live.LastFrameStart - 2*console.LineCycles)
	screen.before = m.Writers
	writes := replayWrites(m, live.Now())

	screen.Last = Scan{
		Number: live.LastFrame.Number,
		Video:  slices.Clone(live.LastFrame.Video),
		layers: layers.mend(slices.Clone(m.LastFrame.Video), m.LastFrameStart),
	}
	screen.Present = Scan{
		Number: screen.Beam.Frame,
		Video:  live.Console.AppendPicture(nil),
		layers: layers.mend(m.Console.AppendPicture(nil), m.FrameStart),
	}
	lastLines := len(screen.Last.Video) / console.Width
	for _, w := range writes {
		switch {
		case w.Line >= 0:
			screen.Present.Writes = append(screen.Present.Writes, w)
		case w.Line >= -lastLines:
			w.Line += lastLines
			screen.Last.Writes = append(screen.Last.Writes, w)
		default:
			screen.before[w.Register] = w.Writer
		}
	}
	return screen
}

// A layerView makes a machine draw which objects made each pixel, in place of colours.
type layerView struct {
	m *replay.Machine
	// An edit in mid-frame restores a snapshot, whose picture so far is in colours. beforeEdit has the layers that
	// this replaced, by the cycle at which their frame began.
	beforeEdit map[int64][]byte
}

func showLayers(m *replay.Machine) *layerView {
	v := &layerView{m, map[int64][]byte{}}
	instrument.Of(m.Console).ShowLayers(true)
	m.AroundChange = func(change func()) {
		drawn := v.mend(m.Console.AppendPicture(nil), m.FrameStart)
		v.beforeEdit[m.FrameStart] = drawn[:max(len(drawn)-console.Width, 0)] // the beam's own line is drawn again
		change()
	}
	return v
}

func (v *layerView) mend(picture []byte, frameStart int64) []byte {
	copy(picture, v.beforeEdit[frameStart])
	return picture
}

func (v *layerView) end() {
	instrument.Of(v.m.Console).ShowLayers(false)
	v.m.AroundChange = nil
}

// replayWrites runs a machine up to a cycle, and returns its writes to the TIA. Their lines count from the top of the
// piece in which it ends, so those of earlier frames are negative.
func replayWrites(m *replay.Machine, end int64) (writes []Write) {
	delivered := 0 // lines, during this replay
	frame := m.Console.Beam().Frame
	stopObserving := m.Console.Observe(console.Observer{TIAWrite: func(register, value byte) {
		beam := m.Console.Beam()
		line := beam.Line - linesInEarlierPieces(m)
		if beam.Frame != frame { // this very write has ended the frame
			frame = beam.Frame
			line = len(m.Console.LastFrame().Video) / console.Width
		}
		writer := replay.Writer{Place: m.Next, Value: value, Origin: replay.ByProgram}
		writes = append(writes, Write{delivered + line, beam.Clock, register, writer})
	}})
	defer stopObserving()
	for m.Now() < end && m.Replay() {
		if m.FrameStart > m.RanAt {
			delivered += len(m.LastFrame.Video) / console.Width
		}
	}
	for i := range writes {
		writes[i].Line -= delivered
	}
	return writes
}

// linesInEarlierPieces is 0 unless the present frame is so long that it comes in pieces.
func linesInEarlierPieces(m *replay.Machine) int {
	if m.LastFrame.Ended {
		return 0
	}
	return m.LastFrame.Lines
}
