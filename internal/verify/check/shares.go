package check

import (
	"cmp"
	"slices"

	"github.com/sixer-emu/sixer/asm/source"
	"github.com/sixer-emu/sixer/internal/machine/where"
	"github.com/sixer-emu/sixer/internal/verify/decode"
)

// To find where a frame spent its lines, they are shared out among the WSYNCs that end them. A timer evens out
// whatever runs under it, so everything from the last WSYNC before its start to the first after its wait is one share,
// which goes to the wait.

// A share is the lines that one instruction accounts for in a frame.
type share struct {
	at    where.Place
	lines int
	runs  int
	// slowest is the run that came longest after the start of a line, and slowestCycle is how long that was. For a
	// timer wait it is the write after the wait.
	slowest      *event
	slowestCycle int
	late         lateRuns
	timed        *timedPart // for a timer wait, the last time; otherwise nil
}

// A timedPart is a part of a frame whose length the timer decides.
type timedPart struct {
	start, wait *event
	after       *event   // the first WSYNC, VSYNC or start of the timer after the wait
	lead        int      // cycles from the start of a line to the timer's start
	late        lateRuns // of the WSYNC under the timer that is most often late
}

// shares are those of one frame.
type shares struct {
	all     []*share
	byPlace map[decode.ID]*share
	line    int // the first that is not shared out yet
}

// lineOf returns the line that holds a cycle of a frame. A WSYNC in cycle 76 is just in time.
func lineOf(cycle int) int { return (cycle - 1) / lineCycles }

func (k *Checker) sharesOf(events []event) *shares {
	list := &shares{byPlace: make(map[decode.ID]*share)}
	tally, lateOf := make(lateTally), make(map[*share]*lateRuns)
	var open *timedPart // one whose wait is over, but not the line in which that ended
	for i := 0; i < len(events); i++ {
		e := &events[i]
		endsLines := e.kind == lineEnded || e.kind == frameEnded
		switch {
		case open != nil && (endsLines || e.kind == timerStarted):
			open.after = e
			list.add(open.wait.at, e, lineOf(open.wait.end())).timed = open
			open = nil
		case endsLines:
			s := list.add(e.at, e, list.line)
			if e.late != nil {
				late := tally.at(e.at, k.symbols)
				late.add(e)
				lateOf[s] = late
			}
		}
		if e.kind != timerStarted {
			continue
		}
		if wait := k.waitFor(events, i); wait >= 0 {
			open = &timedPart{start: e, wait: &events[wait], lead: e.cycle - list.line*lineCycles}
			open.late = k.mostOftenLate(events[i:wait])
			i = wait
		}
	}
	for s, late := range lateOf {
		s.late = *late
	}
	return list
}

// add gives an instruction all the lines up to an event. The event's cycle is counted from the start of sinceLine.
func (list *shares) add(at where.Place, e *event, sinceLine int) *share {
	s := list.byPlace[decode.IDOf(at)]
	if s == nil {
		s = &share{at: at}
		list.all = append(list.all, s)
		list.byPlace[decode.IDOf(at)] = s
	}
	end := lineOf(e.cycle)
	if e.kind == lineEnded {
		end++
	}
	s.lines += end - list.line
	s.runs++
	if cycle := e.cycle - sinceLine*lineCycles; s.slowest == nil || cycle > s.slowestCycle {
		s.slowest = e
		s.slowestCycle = cycle
	}
	list.line = end
	return s
}

// lateRuns are the runs of one WSYNC that just missed the end of a line.
type lateRuns struct {
	first *event
	count int
	sure  int // those whose stretch has been in time on other occasions
}

func (l *lateRuns) add(e *event) {
	l.first = cmp.Or(l.first, e)
	l.count++
	if !e.late.always {
		l.sure++
	}
}

// A lateTally sorts late runs by source line, since a macro or a REPEAT makes many WSYNCs of one.
type lateTally map[lineKey]*lateRuns

// A lineKey is a source line, or a place if that has none.
type lineKey struct {
	line source.Position
	id   decode.ID
}

// at returns the late runs of all the instructions that the same source line made.
func (t lateTally) at(place where.Place, symbols *source.Map) *lateRuns {
	key := lineKey{line: place.Line(symbols)}
	if key.line.Line == 0 {
		key.id = decode.IDOf(place)
	}
	if t[key] == nil {
		t[key] = new(lateRuns)
	}
	return t[key]
}

// mostOftenLate returns the late runs of the WSYNC in the picture that has the most of them.
func (k *Checker) mostOftenLate(events []event) (most lateRuns) {
	tally := make(lateTally)
	for i := range events {
		if e := &events[i]; e.late != nil && e.late.inPicture {
			runs := tally.at(e.at, k.symbols)
			runs.add(e)
			if runs.count > most.count {
				most = *runs
			}
		}
	}
	return most
}

// like returns the share of the same instruction as another frame's share, which is empty if it did not run.
func (list *shares) like(other *share) *share {
	return cmp.Or(list.byPlace[decode.IDOf(other.at)], new(share))
}

func (list *shares) largest() *share {
	return slices.MaxFunc(list.all, func(a, b *share) int { return cmp.Compare(a.lines, b.lines) })
}

// notIn returns the largest of the shares that another frame lacks, and the lines of them all.
func (list *shares) notIn(other *shares) (largest *share, lines int) {
	for _, s := range list.all {
		if other.like(s).runs > 0 {
			continue
		}
		lines += s.lines
		if largest == nil || s.lines > largest.lines {
			largest = s
		}
	}
	return largest, lines
}

// unsyncedLines returns the lines that went by without a WSYNC of their own.
func (s *share) unsyncedLines() int {
	if s.slowest != nil && s.slowest.kind == frameEnded {
		return s.lines
	}
	return s.lines - s.runs
}

// lateness returns how long after the count that it waits for the wait was reached.
func (p *timedPart) lateness() int {
	return p.wait.cycle - (p.start.end() - p.wait.waitsBelow*p.start.interval)
}

// isLate reports whether the wait had nothing left to wait for, or came after the timer had run out. p may be nil.
func (p *timedPart) isLate() bool {
	return p != nil && p.lateness() > 0 && (p.wait.length == 0 || p.wait.cycle >= p.start.end())
}

// isLateByOverruns reports whether the wait would have been in time if a WSYNC had been late only so often.
func (p *timedPart) isLateByOverruns(usualCount int) bool {
	const fewestRuns = 4 // a stray late line or two under a timer is no likelier a cause than any other code there
	return p.isLate() && p.late.count >= fewestRuns && (p.late.count-usualCount)*lineCycles >= p.lateness()
}

// length returns the cycles from the start of the timer to the end of the wait.
func (p *timedPart) length() int { return p.wait.end() - p.start.cycle }

// tail returns the cycles from the end of the wait to the write after it.
func (p *timedPart) tail() int { return p.after.cycle - p.wait.end() }
