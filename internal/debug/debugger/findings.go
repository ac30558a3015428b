package debugger

import (
	"fmt"
	"math"
	"slices"
	"sort"

	"github.com/sixer-emu/sixer/internal/debug/replay"
	"github.com/sixer-emu/sixer/internal/machine/where"
	"github.com/sixer-emu/sixer/internal/verify/check"
)

const (
	// checkedCycles is how far back the checker starts, and findings are kept: about a minute and a half.
	checkedCycles = 5400 * replay.FrameCycles
	// checkpointCycles is the distance between the checker's saved states, which are larger than a console's.
	checkpointCycles = 60 * replay.FrameCycles
)

// A findingLog follows the history on a machine of its own with the checker attached, and lists what that finds.
// The list serves moves in both directions, and a session that never asks for it pays nothing.
type findingLog struct {
	ready chan struct{} // closed once the checker has been attached, which takes a moment
	err   error         // from attaching it

	m           *replay.Machine
	checker     *check.Checker
	found       []timedFinding
	checkpoints []*checkpoint
	// mustRewind is set while the machine is nowhere yet, or in a future that the user has since replaced.
	mustRewind bool
}

type timedFinding struct {
	cycle int64 // at which the instruction began
	frame int
	*check.Finding
}

func (f timedFinding) describe() string { return fmt.Sprintf("%s at %s\n%s", f.Kind, f.Where, f.Cause) }

type checkpoint struct {
	machine replay.Snapshot
	checker check.State
}

// findingLog returns the session's log, which may not be ready yet.
func (s *Session) findingLog() *findingLog {
	if s.findings != nil {
		return s.findings
	}
	past := s.live.Past
	log := &findingLog{ready: make(chan struct{}), mustRewind: true}
	go func() {
		defer close(log.ready)
		log.m, log.err = past.NewSpare()
		if log.err == nil {
			log.checker, log.err = check.Attach(log.m.Console, past.Program, past.Setup, log.note)
		}
	}()
	s.findings = log
	return log
}

func (s *Session) resolveFinding(b *Breakpoint) error {
	b.title = "on any finding of the checker"
	if b.Where != "" {
		kind, err := check.ParseKind(b.Where)
		if err != nil {
			return err
		}
		b.finding = kind
		b.title = fmt.Sprintf("on a finding of the kind %s", kind)
	}
	log := s.findingLog()
	<-log.ready
	return log.err
}

// note lists a finding, unless it has been made at that place in this frame already.
func (l *findingLog) note(finding check.Finding) {
	for _, f := range slices.Backward(l.found) {
		if f.cycle < l.m.FrameStart {
			break
		}
		if f.Kind == finding.Kind && f.Place == finding.Place && finding.Kind != check.FrameLength {
			return
		}
	}
	l.found = append(l.found, timedFinding{l.m.Probe.LastCycle, l.m.Console.Beam().Frame, &finding})
}

// branchedAt tells the log that an edit or new input has replaced the history after a cycle.
func (l *findingLog) branchedAt(cycle int64) {
	l.checkpoints = slices.DeleteFunc(l.checkpoints, func(c *checkpoint) bool { return c.machine.Cycle > cycle })
	l.found = l.found[:l.indexFrom(cycle)]
	switch {
	case l.mustRewind:
	case l.m.Now() > cycle:
		l.mustRewind = true
	case l.m.Now() >= l.m.Past.Start():
		l.m.HistoryChanged()
	}
}

// reach makes the list whole up to a cycle.
func (l *findingLog) reach(cycle int64) { l.advance(cycle, math.MaxInt32) }

// advance is reach, but runs no more than so many cycles. It reports whether it got there.
func (l *findingLog) advance(cycle, most int64) (done bool) {
	m := l.m
	if oldest := max(m.Past.Start(), cycle-2*checkedCycles); l.mustRewind || m.Now() < oldest {
		l.rewind(oldest, cycle)
	}
	for end := min(cycle, m.Now()+most); m.Now() < end; {
		delivered, err := m.Step(0)
		if delivered {
			l.checker.Took(&m.LastFrame, err)
			l.saveIfDue()
			continue
		}
		l.checker.Took(nil, err)
		if m.Now() == m.RanAt { // the console has stopped for good
			return true
		}
	}
	return m.Now() >= cycle
}

func (l *findingLog) saveIfDue() {
	now := l.m.Now()
	if n := len(l.checkpoints); n > 0 && now <= l.checkpoints[n-1].machine.Cycle+checkpointCycles {
		return
	}
	oldest := now - checkedCycles
	l.checkpoints = slices.DeleteFunc(l.checkpoints, func(c *checkpoint) bool { return c.machine.Cycle < oldest })
	l.found = slices.Delete(l.found, 0, l.indexFrom(oldest))

	saved := new(checkpoint)
	l.m.Save(&saved.machine)
	l.checker.Save(&saved.checker)
	l.checkpoints = append(l.checkpoints, saved)
}

// rewind goes to the last checkpoint if that is not too old, and else starts afresh some way before a cycle.
func (l *findingLog) rewind(oldest, cycle int64) {
	l.mustRewind = false
	if n := len(l.checkpoints); n > 0 && l.checkpoints[n-1].machine.Cycle >= oldest {
		l.m.Restore(&l.checkpoints[n-1].machine)
		l.checker.Restore(&l.checkpoints[n-1].checker)
		l.found = l.found[:l.indexFrom(l.m.Now())]
		return
	}
	l.m.RestoreAtOrBefore(cycle - checkedCycles)
	l.checker.Restore(nil)
	l.found = nil
	l.checkpoints = nil
}

// indexFrom returns the index of the first finding at or after a cycle.
func (l *findingLog) indexFrom(cycle int64) int {
	return sort.Search(len(l.found), func(i int) bool { return l.found[i].cycle >= cycle })
}

func (l *findingLog) appendMarks(marks []Mark) []Mark {
	const leastFramesApart = 8
	type key struct {
		kind  check.Kind
		place where.Place
	}
	nextFrame := map[key]int{}
	for _, f := range l.found {
		if next, seen := nextFrame[key{f.Kind, f.Place}]; !seen || f.frame >= next {
			nextFrame[key{f.Kind, f.Place}] = f.frame + leastFramesApart
			at := replay.Time{Cycle: f.cycle}
			marks = append(marks, Mark{At: at, Frame: f.frame, Finding: f.Finding, Text: f.describe()})
		}
	}
	return marks
}

func (a *armed) armFinding(b *Breakpoint, log *findingLog, present int64) {
	log.reach(present)
	a.eachInstruction = true
	a.sensors = append(a.sensors, func() {
		log.reach(a.m.Now())
		for _, f := range log.found[log.indexFrom(a.m.RanAt):] {
			if f.cycle != a.m.RanAt || a.m.Now() == a.armedAt {
				break
			}
			if b.finding == "" || b.finding == f.Kind {
				a.trip(b, f.describe)
			}
		}
	})
}
