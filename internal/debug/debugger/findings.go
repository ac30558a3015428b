package debugger

import (
	"fmt"
	"slices"
	"sort"

	"github.com/sixer-emu/sixer/internal/verify/check"
)

const (
	// inspectedCycles is how far back the checker starts, and findings are kept: about a minute and a half.
	inspectedCycles = framesToKeep * frameCycles
	// resumeCycles is the distance between the checker's saved states, which are larger than a console's.
	resumeCycles = 60 * frameCycles
)

// An inspector is a third machine, which follows the history with the checker attached and lists what that finds.
// The list serves moves in both directions, and a session that never asks for it pays nothing.
type inspector struct {
	m       *machine
	checker *check.Checker
	found   []found
	resumes []*resume
	lost    bool // m is on a line of time that is no more
}

type found struct {
	cycle   int64 // at which the instruction began
	finding *check.Finding
}

func (f found) describe() string {
	return fmt.Sprintf("%s at %s\n%s", f.finding.Kind, f.finding.Where, f.finding.Cause)
}

type resume struct {
	machine state
	checker check.State
}

func (s *Session) resolveFinding(b *Breakpoint) (err error) {
	if b.title = "on any finding of the checker"; b.Where != "" {
		if b.finding, err = check.ParseKind(b.Where); err != nil {
			return err
		}
		b.title = "on a " + string(b.finding) + " finding"
	}
	if s.inspector != nil {
		return nil
	}
	m, err := s.spareMachine()
	if err != nil {
		return err
	}
	i := &inspector{m: m, lost: true}
	if i.checker, err = check.Attach(m.console, s.program, s.setup, i.note); err == nil {
		s.inspector = i
	}
	return err
}

// note lists a finding, unless it has been made at that place in this frame already.
func (i *inspector) note(finding check.Finding) {
	for _, f := range slices.Backward(i.found) {
		if f.cycle < i.m.frameStart {
			break
		}
		if f.finding.Kind == finding.Kind && f.finding.Place == finding.Place && finding.Kind != check.FrameLength {
			return
		}
	}
	i.found = append(i.found, found{i.m.probe.LastCycle, &finding})
}

// branched tells the inspector that an edit was made at a cycle.
func (i *inspector) branched(cycle int64) {
	if i == nil {
		return
	}
	i.resumes = slices.DeleteFunc(i.resumes, func(r *resume) bool { return r.machine.cycle > cycle })
	if i.lost = i.lost || i.m.now() > cycle; !i.lost && i.m.now() >= i.m.history.start() {
		i.m.catchUp()
	}
}

// reach makes the list whole up to a cycle.
func (i *inspector) reach(cycle int64) {
	m := i.m
	if oldest := max(m.history.start(), cycle-2*inspectedCycles); i.lost || m.now() < oldest {
		i.rewind(oldest, cycle)
	}
	for m.now() < cycle {
		delivered, err := m.step(0)
		if !delivered {
			if i.checker.Took(nil, err); m.now() == m.ranAt {
				return
			}
			continue
		}
		if i.checker.Took(&m.last, err); len(i.resumes) == 0 || m.now() > i.resumes[len(i.resumes)-1].machine.cycle+resumeCycles {
			i.save()
		}
	}
}

func (i *inspector) save() {
	r, oldest := new(resume), i.m.now()-inspectedCycles
	i.m.save(&r.machine)
	i.checker.Save(&r.checker)
	i.resumes = append(slices.DeleteFunc(i.resumes, func(r *resume) bool { return r.machine.cycle < oldest }), r)
	i.found = slices.Delete(i.found, 0, i.from(oldest))
}

func (i *inspector) rewind(oldest, cycle int64) {
	if n := len(i.resumes) - 1; n >= 0 && i.resumes[n].machine.cycle >= oldest {
		i.m.restore(&i.resumes[n].machine)
		i.checker.Restore(&i.resumes[n].checker)
		i.found = i.found[:i.from(i.m.now())]
	} else {
		i.m.restore(i.m.history.states[i.m.history.latest(cycle-inspectedCycles)])
		i.checker.Restore(nil)
		i.found, i.resumes = nil, nil
	}
	i.lost = false
}

// from returns the index of the first finding at or after a cycle.
func (i *inspector) from(cycle int64) int {
	return sort.Search(len(i.found), func(n int) bool { return i.found[n].cycle >= cycle })
}

func (w *wires) armFinding(b *Breakpoint, i *inspector, present int64) {
	i.reach(present)
	w.eachInstruction = true
	w.sensors = append(w.sensors, func() {
		i.reach(w.m.now())
		for _, f := range i.found[i.from(w.m.ranAt):] {
			if f.cycle != w.m.ranAt || w.m.now() == w.armedAt {
				break
			}
			if b.finding == "" || b.finding == f.finding.Kind {
				w.trip(b, f.describe)
			}
		}
	})
}
