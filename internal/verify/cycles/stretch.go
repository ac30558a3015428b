package cycles

import (
	"slices"

	"github.com/sixer-emu/sixer/console"
	"github.com/sixer-emu/sixer/internal/verify/decode"
	"github.com/sixer-emu/sixer/tia"
)

// A stretch is the code from one WSYNC to the next, by whichever path. This file decides when the second is late:
// when it just misses the end of a line that the same stretch is in time for on another path, and nothing shows that
// the longer path is meant to fill a line.

const (
	// JustLate is the most cycles by which a WSYNC can miss the end of a line and still have been meant for that line.
	JustLate = 24
	// longestStretch is the most cycles between two WSYNCs that a programmer is likely to have counted.
	longestStretch = 4 * console.LineCycles
)

// A visit is an instruction, told apart by the calls through which it was reached.
type visit struct {
	id      decode.ID
	context uint16
}

// A Path is the present run of a stretch. The zero value is one that began at no known WSYNC.
type Path struct {
	from visit
	x, y byte // at that WSYNC
	// fromClearing is set if that WSYNC was written by a loop that clears the TIA, from which nobody counts cycles.
	fromClearing bool

	lastWrites [tia.WriteMask + 1]int64 // the cycle of the last write to each register
	lastRepeat int64                    // the cycle of the last write that came a whole line after its like
}

// Write takes note of a write to the TIA, other than to WSYNC. It is given the instruction's End and LineStart.
func (p *Path) Write(register byte, end, lineStart int64) {
	const slack = 3 // cycles
	last := &p.lastWrites[register&tia.WriteMask]
	if gap := end - *last; *last > lineStart && console.LineCycles-slack <= gap && gap <= console.LineCycles+slack {
		p.lastRepeat = end
	}
	*last = end
}

// A cycleSet is a set of lengths of a stretch.
type cycleSet [longestStretch/64 + 1]uint64

func (s *cycleSet) add(cycles int)      { s[cycles/64] |= 1 << (cycles % 64) }
func (s *cycleSet) has(cycles int) bool { return s[cycles/64]>>(cycles%64)&1 != 0 }

// A Stretch is what has been seen of one stretch.
type Stretch struct {
	from    visit
	context uint16 // of the WSYNC at its end

	lengths cycleSet
	meant   cycleSet // those lengths that showed that they were meant to fill a line
	// stepX and stepY are what the last path that took one line added to the registers.
	stepX, stepY int8
}

// Stretches holds the stretches that end at one WSYNC. The zero value is empty.
type Stretches []*Stretch

// Arrive is called as that WSYNC is about to run. It ends a path, starts the next, and returns the path's stretch.
func (s *Stretches) Arrive(path *Path, wsync *decode.Decoder) *Stretch {
	const mostStretches = 64 // a program that has lost its way can reach a WSYNC from everywhere
	index := slices.IndexFunc(*s, func(known *Stretch) bool {
		return known.from == path.from && known.context == wsync.Context
	})
	if index < 0 {
		index = min(len(*s), mostStretches)
		*s = append((*s)[:index], &Stretch{from: path.from, context: wsync.Context})
	}
	stretch := (*s)[index]
	x, y := wsync.Register(decode.X), wsync.Register(decode.Y)
	if length := wsync.SinceWSYNC(); 0 < length && length <= longestStretch && !path.fromClearing {
		stretch.add(int(length), int8(x-path.x), int8(y-path.y), wsync.End-path.lastRepeat)
	}
	path.from = visit{wsync.ID, wsync.Context}
	path.x, path.y = x, y
	return stretch
}

func (s *Stretch) add(length int, stepX, stepY int8, sinceRepeat int64) {
	s.lengths.add(length)
	if length <= console.LineCycles {
		s.stepX, s.stepY = stepX, stepY
		return
	}
	// A path that is meant to fill a line starts the next line's writes, or counts two lines where others count one.
	const hmoveLead = 4 // cycles by which a line's first write may come before the line
	startsNextLine := sinceRepeat <= int64(decode.LineCycle(int64(length)))+hmoveLead
	if startsNextLine || countsTwice(s.stepX, stepX) || countsTwice(s.stepY, stepY) {
		s.meant.add(length)
	}
}

func countsTwice(usualStep, step int8) bool {
	return (usualStep == 1 || usualStep == -1) && step == 2*usualStep
}

// Miss returns by how many cycles a path of some length just misses the end of a line. It is 0 if the path does not, or
// shows that it is meant to.
func (s *Stretch) Miss(length int64) int {
	over := decode.LineCycle(length)
	if length <= console.LineCycles || length > longestStretch || over > JustLate || s.meant.has(int(length)) {
		return 0
	}
	return over
}

// Lateness is Miss, but it is also 0 unless another path of the stretch has been in time for that line.
func (s *Stretch) Lateness(length int64) int {
	over := s.Miss(length)
	if over == 0 {
		return 0
	}
	lineEnd := int(length) - over
	shortestInTime := 1
	if lineEnd > console.LineCycles {
		// In a longer stretch, a path that is far shorter more likely draws one line fewer.
		shortestInTime = int(length) - console.LineCycles/2
	}
	for inTime := lineEnd; inTime >= shortestInTime; inTime-- {
		if s.lengths.has(inTime) {
			return over
		}
	}
	return 0
}

// IsNarrowMiss reports whether a path of some length is so little longer than a line that it is seldom meant to be.
func IsNarrowMiss(length int64) bool {
	return console.LineCycles < length && length <= console.LineCycles+JustLate/2
}

// line returns the cycles of the line at which the stretch has ended. For a late path the count goes on past 76.
func (s *Stretch) line() (line Range) {
	for length := 1; length <= longestStretch; length++ {
		if !s.lengths.has(length) {
			continue
		}
		cycle := decode.LineCycle(int64(length))
		if s.Lateness(int64(length)) > 0 || IsNarrowMiss(int64(length)) && !s.meant.has(length) {
			cycle += console.LineCycles
		}
		line = line.union(Range{cycle, cycle})
	}
	return line
}

func (s Stretches) line() (line Range) {
	for _, stretch := range s {
		line = line.union(stretch.line())
	}
	return line
}
