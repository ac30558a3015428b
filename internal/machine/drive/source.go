package drive

import (
	"cmp"

	"github.com/sixer-emu/sixer/console"
	"github.com/sixer-emu/sixer/internal/machine/controls"
)

// A Moment is a time in a run, as a television sees it. A frame starts at line 0 and cycle 0.
type Moment struct {
	Frame int // -1 before the first VSYNC
	Line  int
	Cycle int // within the line
}

// Now returns a console's moment. All of a frame's first line counts as its start, because the write that opens the
// frame may come anywhere in that line.
func Now(c *console.Console) Moment {
	beam := c.Beam()
	if beam.Line == 0 {
		return Moment{Frame: beam.Frame}
	}
	return Moment{beam.Frame, beam.Line, beam.Cycle()}
}

// Compare returns -1, 0 or 1 as m is before, at or after another moment.
func (m Moment) Compare(other Moment) int {
	return cmp.Or(cmp.Compare(m.Frame, other.Frame), cmp.Compare(m.Line, other.Line), cmp.Compare(m.Cycle, other.Cycle))
}

// A Source says what the players hold at any moment.
type Source interface {
	At(Moment) console.Input
	// NextInFrame returns the next moment within the same frame at which the input changes, if there is one.
	NextInFrame(after Moment) (Moment, bool)
}

// EachFrame is a Source whose input changes only as frames start. It holds nothing before frame 0.
type EachFrame func(frame int) console.Input

// At returns the input of the moment's frame.
func (f EachFrame) At(moment Moment) console.Input {
	if moment.Frame < 0 {
		return console.Input{}
	}
	return f(moment.Frame)
}

// NextInFrame finds no change.
func (EachFrame) NextInFrame(Moment) (Moment, bool) { return Moment{}, false }

// Random returns a player who works every controller at random, the same way for the same seed.
func Random(seed uint64) EachFrame {
	return func(frame int) console.Input { return controls.Random(seed, frame) }
}

// Delay returns a source whose frame 0 comes at a later frame, or at an earlier one if that is negative.
func Delay(source Source, frames int) Source { return delayed{source, frames} }

type delayed struct {
	source Source
	frames int
}

func (d delayed) At(moment Moment) console.Input {
	moment.Frame -= d.frames
	return d.source.At(moment)
}

func (d delayed) NextInFrame(after Moment) (Moment, bool) {
	after.Frame -= d.frames
	next, found := d.source.NextInFrame(after)
	next.Frame += d.frames
	return next, found
}
