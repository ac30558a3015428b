package drive

import (
	"slices"
	"sort"

	"github.com/sixer-emu/sixer/console"
)

// A Change gives all that is held from a moment on.
type Change struct {
	Moment
	// Elapsed is the processor's cycle count at the moment, if the change was noted in a run and not read from a file.
	Elapsed int64
	Input   console.Input
}

// A Log is the input of a run: its changes, in order. It is a Source, and the zero value holds nothing.
type Log struct {
	Changes []Change
}

// countThrough returns the number of changes at or before a moment.
func (l *Log) countThrough(moment Moment) int {
	return sort.Search(len(l.Changes), func(i int) bool { return l.Changes[i].Compare(moment) > 0 })
}

// countBefore returns the number of changes that were noted before a cycle.
func (l *Log) countBefore(cycle int64) int {
	return sort.Search(len(l.Changes), func(i int) bool { return l.Changes[i].Elapsed >= cycle })
}

// At returns what is held at a moment.
func (l *Log) At(moment Moment) console.Input {
	count := l.countThrough(moment)
	if count == 0 {
		return console.Input{}
	}
	return l.Changes[count-1].Input
}

// NextInFrame returns the next change within the same frame, if there is one.
func (l *Log) NextInFrame(after Moment) (Moment, bool) {
	next := l.countThrough(after)
	if next == len(l.Changes) || l.Changes[next].Frame != after.Frame {
		return Moment{}, false
	}
	return l.Changes[next].Moment, true
}

// Note records what a console holds now. Call it after each SetInput, and at least once for each piece of a long
// frame. If the console has gone back in time, the changes that were undone are forgotten.
func (l *Log) Note(c *console.Console) {
	change := Change{Now(c), c.CPU().Cycles, c.Input()}
	l.Changes = l.Changes[:l.countBefore(change.Elapsed)]
	var last Change
	if len(l.Changes) > 0 {
		last = l.Changes[len(l.Changes)-1]
	}
	// In a long frame the log repeats itself, or else a replay would take the program to be stuck and move on.
	waited := change.Line
	if last.Frame == change.Frame {
		waited -= last.Line
	}
	if change.Input != last.Input || waited > stuckLines/2 {
		l.Changes = append(l.Changes, change)
	}
}

// Clone returns a copy that later notes do not change.
func (l *Log) Clone() *Log { return &Log{slices.Clone(l.Changes)} }
