package debugger

import (
	"slices"

	"github.com/sixer-emu/sixer/internal/debug/inspect"
	"github.com/sixer-emu/sixer/internal/debug/replay"
	"github.com/sixer-emu/sixer/internal/verify/check"
)

// History is the stretch of the run that a session can go to.
type History struct {
	Start, End, Now       int64 // in cycles
	FirstFrame, LastFrame int
	// Marks has those that FindMarks has found so far, in order.
	Marks []Mark
}

// A Mark is a time at which a breakpoint is hit or the checker finds something. Of those that come within a few frames
// of each other, only the first of each breakpoint or finding is marked.
type Mark struct {
	At         replay.Time
	Frame      int
	Breakpoint *Breakpoint    // or nil
	Finding    *check.Finding // or nil
	Text       string
}

// History returns the stretch that can be reached, and its marks.
func (s *Session) History() History {
	past := s.live.Past
	h := History{
		Start: past.Start(), End: past.End, Now: s.live.Now(),
		FirstFrame: past.States[0].Frame, LastFrame: past.EndFrame,
	}
	h.Marks = slices.Clone(s.marks.found)
	if s.findings != nil {
		h.Marks = s.findings.appendMarks(h.Marks)
	}
	h.Marks = slices.DeleteFunc(h.Marks, func(m Mark) bool { return m.At.Cycle < h.Start || m.At.Cycle > h.End })
	slices.SortStableFunc(h.Marks, func(a, b Mark) int { return a.At.Compare(b.At) })
	return h
}

// Seek goes to a time of the history, or to the nearest that it has. It takes about a millisecond.
func (s *Session) Seek(at replay.Time) {
	s.Halt()
	past := s.live.Past
	if cycle := min(max(at.Cycle, past.Start()), past.End); cycle != at.Cycle {
		at = replay.Time{Cycle: cycle}
	}
	s.markDeparture()
	s.jumpTo(at)
	s.macroAhead = s.macroAheadAfter(inspect.Line{}, Move{Unit: Run}, Stop{})
	s.stopped(Stop{})
}

// SeekFrame goes to the start of a frame of the history, or to the nearest time that it has.
func (s *Session) SeekFrame(frame int) {
	s.Halt()
	past := s.live.Past
	if frame <= past.States[0].Frame {
		s.Seek(replay.Time{Cycle: past.Start()})
		return
	}
	s.spare.GoToFrame(frame, past.End)
	s.Seek(replay.Time{Cycle: s.spare.Now()})
}

// markSearch is the search for the breakpoints' hits, which has covered one stretch of the history.
type markSearch struct {
	from, to int64
	found    []Mark
}

func (m *markSearch) forgetAfter(cycle int64) {
	if cycle >= m.to {
		return
	}
	m.found = slices.DeleteFunc(m.found, func(mark Mark) bool { return mark.At.Cycle > cycle })
	m.to = cycle
	m.from = min(m.from, cycle)
}

// FindMarks does a millisecond or two of the search for the history's marks, and reports whether none is left to do.
// A front end that shows marks calls it while it is idle. The search covers the last minute and a half.
func (s *Session) FindMarks() (done bool) {
	if s.Running() {
		return false
	}
	return s.findHits() && s.findFindings()
}

// findHits searches the next stretch between two states: first those that are new, and then ever older ones.
func (s *Session) findHits() (done bool) {
	past, search := s.live.Past, &s.marks
	if !slices.ContainsFunc(s.breakpoints, func(b *Breakpoint) bool { return !b.Disabled }) {
		return true
	}
	oldest := max(past.Start(), past.End-checkedCycles)
	if search.to <= oldest {
		*search = markSearch{from: past.End, to: past.End}
	}
	var after, end int64
	switch {
	case search.to < past.End:
		after, end = search.to, past.End
		if next := past.Latest(after) + 1; next < len(past.States) {
			end = min(end, past.States[next].Cycle)
		}
		search.to = end
	case search.from > oldest:
		after, end = past.States[past.Latest(search.from-1)].Cycle, search.from
		search.from = after
	default:
		return true
	}
	s.markHits(after, end)
	return false
}

func (s *Session) markHits(after, end int64) {
	past := s.live.Past
	marked := map[*Breakpoint]bool{}
	for _, c := range s.candidates(Move{Unit: Run, Back: true}, past.States[past.Latest(after)].Cycle, end) {
		for _, hit := range c.hits {
			if b := hit.Breakpoint; c.at.Cycle >= after && !marked[b] && b.Kind != OnFinding {
				marked[b] = true
				mark := Mark{At: c.at, Frame: hit.Beam.Frame, Breakpoint: b, Text: hit.String()}
				s.marks.found = append(s.marks.found, mark)
				s.revision++
			}
		}
	}
}

func (s *Session) findFindings() (done bool) {
	log := s.findingLog()
	select {
	case <-log.ready:
	default:
		return false
	}
	if log.err != nil {
		return true
	}
	known := len(log.found)
	done = log.advance(s.live.Past.End, 2*replay.FrameCycles)
	if len(log.found) != known {
		s.revision++
	}
	return done
}
