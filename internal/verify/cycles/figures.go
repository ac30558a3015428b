package cycles

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/sixer-emu/sixer/console"
)

// A Range is the least and the most of a figure.
type Range struct {
	Least int `json:"least"`
	Most  int `json:"most"`
}

// String gives "3", or "2-3".
func (r Range) String() string {
	if r.Least == r.Most {
		return strconv.Itoa(r.Least)
	}
	return fmt.Sprintf("%d-%d", r.Least, r.Most)
}

// union returns the smallest range that holds two. The zero Range is empty, since no figure that is joined can be 0.
func (r Range) union(other Range) Range {
	switch {
	case r == Range{}:
		return other
	case other == Range{}:
		return r
	}
	return Range{min(r.Least, other.Least), max(r.Most, other.Most)}
}

// A Crossing says how often an instruction pays a cycle for crossing a page.
type Crossing string

// The kinds of crossing. A branch whose target is in another page crosses always, though only when it is taken.
const (
	NeverCrosses     Crossing = ""
	SometimesCrosses Crossing = "sometimes"
	AlwaysCrosses    Crossing = "always"
)

// A Write says where on the screen an instruction's writes to the TIA landed.
type Write struct {
	Registers []string `json:"registers"` // several if the instruction has an index
	// Earliest and Latest are the pixels about to be drawn at the least and at the most of [Figures.Line]. They are
	// negative in the horizontal blank. Latest is the smaller if it lies in the next line.
	Earliest int `json:"earliest"`
	Latest   int `json:"latest"`
}

// A Wait is a WSYNC or a loop that waits for the timer.
type Wait struct {
	Timer bool `json:"timer"` // false for a WSYNC
	// Spare is the cycles that were left on the worst path. It is negative if that path came too late.
	Spare int `json:"spare"`
	// UnderTimer is set for a WSYNC that only ran in the blanking time while the timer ran, where a line costs nothing.
	UnderTimer bool `json:"-"`
}

// Figures are the timing of an instruction or of a source line.
type Figures struct {
	// Cycles is what it took, or what it can take if it never ran. It is zero for a macro that branches.
	Cycles   Range    `json:"cycles,omitzero"`
	Crossing Crossing `json:"pageCrossing,omitempty"`
	// Runs is how often it ran. If it never did, the figures below are empty.
	Runs int64 `json:"runs"`
	// Line is the cycle that the scanline had reached when it ended, from 1 to 76. On the way to a WSYNC that comes
	// too late, the count goes on past 76.
	Line  Range  `json:"line,omitzero"`
	Write *Write `json:"write,omitempty"`
	Wait  *Wait  `json:"wait,omitempty"`
}

// ColumnsHeading names the columns of [Figures.Columns], and is as wide.
const ColumnsHeading = "cycles    line"

// Columns gives the cycles, a * if a page is crossed, and where the line stood, in columns of a fixed width.
func (f Figures) Columns() string {
	var cycles, mark, line string
	if f.Cycles != (Range{}) {
		cycles = f.Cycles.String()
	}
	if f.Crossing != NeverCrosses {
		mark = "*"
	}
	if f.Runs > 0 {
		line = f.Line.String()
	}
	return fmt.Sprintf("%5s%1s %7s", cycles, mark, line)
}

// Note puts the rest into words, such as "12 to spare" or "pixel 40". It is "" if there is nothing to say.
func (f Figures) Note() string {
	var parts []string
	if f.Wait != nil {
		parts = append(parts, f.Wait.String())
	}
	if f.Write != nil {
		parts = append(parts, f.Write.String())
	}
	switch f.Crossing {
	case AlwaysCrosses:
		parts = append(parts, "crosses a page")
	case SometimesCrosses:
		parts = append(parts, "sometimes crosses a page")
	case NeverCrosses:
	}
	return strings.Join(parts, ", ")
}

// String gives all the figures in a few words, such as "3 cycles, ends at 23-25, pixel 1 to 7".
func (f Figures) String() string {
	var parts []string
	if f.Cycles != (Range{}) {
		parts = append(parts, f.Cycles.String()+" cycles")
	}
	if f.Runs > 0 {
		parts = append(parts, "ends at "+f.Line.String())
	}
	if note := f.Note(); note != "" {
		parts = append(parts, note)
	}
	return strings.Join(parts, ", ")
}

// HasDeadline reports whether these are the figures of a wait that has to be reached in time.
func (f Figures) HasDeadline() bool { return f.Wait != nil && !f.Wait.UnderTimer }

// IsLate reports whether such a wait was sometimes reached too late.
func (f Figures) IsLate() bool { return f.HasDeadline() && f.Wait.Spare < 0 }

func (w Wait) String() string {
	if w.Spare < 0 {
		return fmt.Sprintf("%d over", -w.Spare)
	}
	return fmt.Sprintf("%d to spare", w.Spare)
}

func (w Write) String() string {
	if w.Earliest == w.Latest {
		return fmt.Sprintf("pixel %d", w.Earliest)
	}
	return fmt.Sprintf("pixel %d to %d", w.Earliest, w.Latest)
}

// pixelAt returns the pixel about to be drawn when so many cycles of a line have run.
func pixelAt(cycle int) int {
	const clocksPerCycle = 3
	return console.Beam{Clock: cycle % console.LineCycles * clocksPerCycle}.Pixel()
}
