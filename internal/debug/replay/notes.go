package replay

import (
	"reflect"

	"github.com/sixer-emu/sixer/console"
	"github.com/sixer-emu/sixer/internal/machine/where"
	"github.com/sixer-emu/sixer/tia"
)

// Notes are what a machine knows beyond its console's own state. They are saved with each state of the history.
type Notes struct {
	Calls   []Call // the outermost first
	Writers Writers
	// FrameStart is the cycle at which the console last delivered a frame or a piece of one, and LastFrameStart is the
	// time before.
	FrameStart, LastFrameStart int64
}

// Size returns about how many bytes the notes take.
func (n *Notes) Size() int {
	return int(reflect.TypeFor[Notes]().Size()) + cap(n.Calls)*int(reflect.TypeFor[Call]().Size())
}

func (n *Notes) copyNotes(other *Notes) {
	calls := n.Calls[:0]
	calls = append(calls, other.Calls...)
	*n = *other
	n.Calls = calls
}

// guessNotes returns the notes of a console whose past is not known.
func guessNotes(c *console.Console) (notes Notes) {
	origin := ByNobody
	if frame := c.LastFrame(); frame.Cycles > 0 {
		origin = BeforeHistory
		notes.FrameStart = c.CPU().Cycles - int64(c.Beam().Line*console.LineCycles)
		notes.LastFrameStart = notes.FrameStart - frame.Cycles
	}
	for register, value := range c.TIA().Written {
		notes.Writers[register] = Writer{Value: value, Origin: origin}
	}
	return notes
}

// Writers has the last write to each TIA register.
type Writers [tia.WriteMask + 1]Writer

// A Writer is the last write to a TIA register.
type Writer struct {
	Place  where.Place // of the instruction, if the program made it
	Value  byte
	Origin Origin
}

// An Origin says who made a write.
type Origin uint8

// The origins.
const (
	ByNobody Origin = iota
	ByProgram
	ByUser
	BeforeHistory // if at all, before the part of the run that the debugger has followed
)

// noteEdit takes in the pokes of the TIA.
func (w *Writers) noteEdit(c *console.Console) {
	for register, value := range c.TIA().Written {
		if w[register].Value != value && register != tia.WSYNC { // the chip does not keep what was written to that
			w[register] = Writer{Value: value, Origin: ByUser}
		}
	}
}
