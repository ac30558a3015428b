// Package drive runs a console under input, for every command.
//
// A [Runner] feeds a console from a [Source]: a seeded player, a test script, or a [Log], which is what an input file
// holds. A [History] keeps snapshots and a Log as a run goes on, and so can go back to any earlier cycle. Because a
// console is deterministic, a run that one tool made can be handed to any other as its source or its history.
package drive

import "github.com/sixer-emu/sixer/console"

const (
	// frameLines is the length of a frame, for measuring time: a program's own frames may have any.
	frameLines = 262
	// stuckLines is a second. Many programs make no frames while RESET is held, and input that is counted in frames
	// would hold it for ever. So after this long without a frame, input moves on with time.
	stuckLines = 60 * frameLines
)

// A Runner runs a console, and gives it the input that is due.
type Runner struct {
	Console *console.Console
	// History, if set, is kept up with the run.
	History *History
	// Log, if set, is given all the input that the console is fed.
	Log *Log
	// PiecesOnly is for a caller that has no use for LastFrame. It saves the memory of a frame that never ends.
	PiecesOnly bool

	source Source
	// next is the source's next change within this frame, if pending is set.
	next    Moment
	pending bool
	// waitingSince is the line of the last such change, from which the second without a frame is counted.
	waitingSince int
	// movedOnTo is the frame whose input a stuck program has been given. The input never goes back from there.
	movedOnTo int
	stuck     bool

	last   *console.Frame // the last frame that ended: the console's own, or kept
	kept   console.Frame
	pieces console.Frame // the picture and sound so far of a frame that comes in pieces
}

// NewRunner starts to feed a console, wherever that stands. With a nil source, the console's input is left alone.
func NewRunner(c *console.Console, source Source) *Runner {
	r := &Runner{Console: c, last: c.LastFrame()}
	r.SetSource(source)
	return r
}

// SetSource takes the input from another source from now on.
func (r *Runner) SetSource(source Source) {
	r.source = source
	r.movedOnTo = -1
	r.pending = false
	r.Feed()
}

// Feed gives the console what the source holds now. Call it when the source has changed its answers.
func (r *Runner) Feed() {
	if r.source != nil {
		r.feedAt(Now(r.Console))
	}
}

func (r *Runner) feedAt(now Moment) {
	if r.pending && r.next.Frame == now.Frame && r.next.Compare(now) <= 0 {
		r.waitingSince = now.Line
	}
	r.next, r.pending = r.source.NextInFrame(now)
	overdue := now.Line - r.waitingSince - stuckLines
	r.stuck = overdue > 0 && !r.pending
	if r.stuck {
		r.movedOnTo = max(r.movedOnTo, now.Frame+overdue/frameLines)
	}
	if r.movedOnTo > now.Frame {
		now = Moment{Frame: r.movedOnTo}
	}
	if r.History != nil {
		r.History.SetInput(r.Console, r.source.At(now))
	} else {
		r.Console.SetInput(r.source.At(now))
	}
	if r.Log != nil {
		r.Log.Note(r.Console)
	}
}

// Stuck reports whether the present frame has gone on for so long that the input is moving on without it.
func (r *Runner) Stuck() bool { return r.stuck }

// Pending reports whether the input will change within the present frame. Until it has, a caller that runs the console
// itself must call Took after each instruction.
func (r *Runner) Pending() bool { return r.pending }

// Advance is the console's Advance: it returns a frame, or a piece of a very long one.
func (r *Runner) Advance() (*console.Frame, error) {
	for r.pending && r.Console.Err() == nil {
		if piece, err := r.Step(); piece != nil {
			return piece, err
		}
	}
	piece, err := r.Console.Advance()
	r.Took(piece)
	return piece, err
}

// Step is the console's Step: it runs one instruction, and returns the frame or piece that ended in it, or nil.
func (r *Runner) Step() (*console.Frame, error) {
	r.KeepLastFrame() // a caller that steps may look at it after a piece of the next has been delivered
	piece, err := r.Console.Step()
	r.Took(piece)
	return piece, err
}

// RunFrame runs to the end of a frame, from 0 on, and returns all of it. With an error it returns the last piece.
func (r *Runner) RunFrame() (*console.Frame, error) {
	for {
		piece, err := r.Advance()
		if err != nil {
			return piece, err
		}
		if piece.Ended && piece.Number >= 0 {
			return r.last, nil
		}
	}
}

// Took is for a caller that runs the console itself, and passes on each frame or piece, or nil after an instruction
// that ended none.
func (r *Runner) Took(piece *console.Frame) {
	if piece == nil {
		if r.pending && r.next.Compare(Now(r.Console)) <= 0 {
			r.Feed()
		}
		return
	}
	if !r.PiecesOnly {
		r.join(piece)
	}
	if piece.Ended {
		r.waitingSince = 0
	}
	switch {
	case r.source == nil:
	case piece.Ended:
		r.feedAt(Moment{Frame: piece.Number + 1})
	default:
		r.Feed()
	}
	if r.History != nil {
		r.History.SaveIfDue(r.Console)
	}
}
