package cycles

import (
	"github.com/sixer-emu/sixer/console"
	"github.com/sixer-emu/sixer/internal/verify/decode"
)

// JustLate is the most cycles by which a WSYNC can miss the end of a line and still have been meant for that line. One
// that comes later than this is taken to be meant for the next.
const JustLate = 24

// longestStretch is the most cycles between two WSYNCs that a programmer is likely to have counted.
const longestStretch = 4 * console.LineCycles

// Arrivals is the set of times at which a WSYNC has been written, in cycles since the WSYNC before it.
type Arrivals struct {
	seen [longestStretch/64 + 1]uint64
}

// Add records an arrival. One that comes after more than four lines is left out.
func (a *Arrivals) Add(cycles int64) {
	if 0 < cycles && cycles <= longestStretch {
		a.seen[cycles/64] |= 1 << (cycles % 64)
	}
}

func (a *Arrivals) has(cycles int) bool { return a.seen[cycles/64]>>(cycles%64)&1 != 0 }

// Lateness returns by how many cycles an arrival missed the end of a line that another arrival was in time for. It is
// 0 if the arrival was not just late, or if no arrival was in time.
func (a *Arrivals) Lateness(cycles int64) int {
	lineEnd := int(cycles-1) / console.LineCycles * console.LineCycles
	over := int(cycles) - lineEnd
	if lineEnd <= 0 || cycles > longestStretch || over > JustLate {
		return 0
	}
	for inTime := lineEnd; inTime > lineEnd-console.LineCycles; inTime-- {
		if a.has(inTime) {
			return over
		}
	}
	return 0
}

// worst returns the cycles of the line at which the arrivals came, and the cycles to spare at the worst of them. For
// a late arrival the count goes on past 76.
func (a *Arrivals) worst() (line Range, spare int, ok bool) {
	for cycles := 1; cycles <= longestStretch; cycles++ {
		if !a.has(cycles) {
			continue
		}
		cycle := decode.LineCycle(int64(cycles))
		if a.Lateness(int64(cycles)) > 0 {
			cycle += console.LineCycles
		}
		line = line.union(Range{cycle, cycle})
	}
	return line, console.LineCycles - line.Most, line != Range{}
}
