package check

import (
	"bytes"
	"fmt"
	"slices"
	"strings"

	"github.com/sixer-emu/sixer/console"
	"github.com/sixer-emu/sixer/internal/machine/where"
	"github.com/sixer-emu/sixer/internal/text/english"
	"github.com/sixer-emu/sixer/internal/verify/cycles"
	"github.com/sixer-emu/sixer/internal/verify/decode"
)

// Package cycles decides whether a WSYNC is late. That is an overrun if the lost line moves any of the picture.

// stretchState describes the code that has run since the last WSYNC.
type stretchState struct {
	cycles.Path
	from      where.Place // that WSYNC
	lastWrite int64       // the cycle of the last write to the TIA
	// uncounted is set once the code has waited for the timer, or has gone so long without a write to the TIA that it
	// is no kernel. Nobody has counted the cycles of such code.
	uncounted bool

	branches    [8]branchRun // the first few
	branchCount int

	crossings     [4]crossingRun // the first few
	crossingCount int
}

// A branchRun is a branch that was taken so many times in a row, or else passed.
type branchRun struct {
	at    where.Place
	taken int
}

// A wsync is what has been learnt about one instruction that writes WSYNC.
type wsync struct {
	stretches cycles.Stretches
	inTime    bool // it has been reached within a line of the WSYNC before
	confirmed bool // its lateness has moved the picture
	// ownFault is set if it has been late by more than page crossings account for.
	ownFault bool
}

// A latePath is a way by which a WSYNC was reached too late.
type latePath struct {
	lateBy    int
	length    int64 // cycles
	from      where.Place
	branches  []branchRun
	inPicture bool // VBLANK was off
	// always is set if no path from the same WSYNC has been in time. That alone is no fault, since the kernel may be
	// meant to take two lines.
	always bool
}

func (s *stretchState) noteBranch(in *decode.Code, taken bool) {
	if s.branchCount == len(s.branches) {
		return
	}
	isLoop := s.branchCount > 0 && s.branches[s.branchCount-1].at.Addr == in.Place.Addr
	if !isLoop {
		s.branches[s.branchCount] = branchRun{at: in.Place}
		s.branchCount++
	}
	if taken {
		s.branches[s.branchCount-1].taken++
	}
}

// noteWrite is called for each write to the TIA, WSYNC too, with the cycle in which it ends.
func (s *stretchState) noteWrite(end, lineStart int64) {
	const longestGap = 2 * lineCycles
	if end-max(s.lastWrite, lineStart) > longestGap {
		s.uncounted = true
	}
	s.lastWrite = end
}

// endStretch is called for a write to WSYNC, whose event has just been logged.
func (k *Checker) endStretch() {
	in, s := k.in, &k.stretch
	w := k.about(in.ID).wsync
	if w == nil {
		w = new(wsync)
		k.about(in.ID).wsync = w
	}
	stretch := w.stretches.Arrive(&s.Path, k.in)
	if in.SinceWSYNC() <= lineCycles {
		w.inTime = true
	} else if !s.uncounted {
		if lateBy := stretch.Miss(in.SinceWSYNC()); lateBy > 0 {
			k.arriveLate(w, lateBy, stretch.Lateness(in.SinceWSYNC()) == 0)
		}
		k.suspectCrossingsOfLostLine()
	}
	s.from = in.Place
	s.uncounted = false
	s.branchCount, s.crossingCount = 0, 0
}

func (k *Checker) arriveLate(w *wsync, lateBy int, always bool) {
	in, s := k.in, &k.stretch
	path := &latePath{
		lateBy:    lateBy,
		length:    in.SinceWSYNC(),
		from:      s.from,
		branches:  slices.Clone(s.branches[:s.branchCount]),
		always:    always,
		inPicture: !k.frames.blanked,
	}
	k.events.last().late = path
	if lateBy > s.crossingCycles() {
		w.ownFault = true
	}
	if w.confirmed && path.inPicture && !always && k.frames.settled {
		k.reportOverrun(k.events.last())
	}
}

func (k *Checker) reportOverrun(e *event) {
	k.report(Overrun, e.at, e.when, func() string {
		return fmt.Sprintf("This WSYNC is sometimes reached %s after its line has ended, which costs a whole line. %s",
			english.Count(e.late.lateBy, "cycle"), k.describePath(e.late))
	})
}

func (k *Checker) describePath(path *latePath) string {
	text := fmt.Sprintf("The late path takes %d cycles from the WSYNC at %s", path.length, k.name(path.from))
	var steps []string
	for _, branch := range path.branches {
		switch branch.taken {
		case 0:
			steps = append(steps, "passes the branch at "+k.name(branch.at))
		case 1:
			steps = append(steps, "takes the branch at "+k.name(branch.at))
		default:
			steps = append(steps, fmt.Sprintf("takes the branch at %s %d times", k.name(branch.at), branch.taken))
		}
	}
	if len(steps) == 0 {
		return text + "."
	}
	return text + ": it " + strings.Join(steps, ", ") + "."
}

// confirmOverruns is called at the end of a frame, with its picture. It reports the late WSYNCs that are not yet known
// to matter, if they moved any of that picture.
func (k *Checker) confirmOverruns(video []byte) {
	events := k.events.present
	var confirmed []*wsync
	for i := range events {
		e := &events[i]
		if e.late == nil || e.late.always || !e.late.inPicture {
			continue
		}
		w := k.about(decode.IDOf(e.at)).wsync
		if !w.confirmed && k.movesPicture(i, video) {
			w.confirmed = true
			confirmed = append(confirmed, w)
		}
		if slices.Contains(confirmed, w) {
			k.reportOverrun(e)
		}
	}
}

// movesPicture reports whether the line that an event lost moved anything that a television shows. With no timer
// running it moves all the rest of the frame. Otherwise it moves only what is drawn before the wait for that timer.
func (k *Checker) movesPicture(index int, video []byte) bool {
	const hiddenLines = 24 // at the top and at the bottom, which no television shows, whether VBLANK is on or not
	const hmoveBlank = 8   // pixels
	events := k.events.present
	end, isTimed := k.endOfTimer(events, index)
	if !isTimed {
		return true
	}
	last := min(lineOf(end), k.frames.linesBefore+len(video)/console.Width-hiddenLines)
	row := func(line int) []byte {
		start := (line - k.frames.linesBefore) * console.Width
		return video[start+hmoveBlank : start+console.Width]
	}
	for line := max(lineOf(events[index].cycle), hiddenLines); line < last; line++ {
		if !bytes.Equal(row(line), row(line+1)) {
			return true
		}
	}
	return false
}

// endOfTimer returns the cycle of the wait for the timer under which an event falls, if it falls under one.
func (k *Checker) endOfTimer(events []event, index int) (cycle int, isTimed bool) {
	for i, start := range slices.Backward(events[:index]) {
		if start.kind != timerStarted {
			continue
		}
		if wait := k.waitFor(events, i); wait >= 0 {
			return events[wait].cycle, wait > index
		}
		return start.end(), start.end() > events[index].cycle // the wait is in the next frame
	}
	return 0, false
}
