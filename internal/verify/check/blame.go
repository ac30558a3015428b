package check

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/sixer-emu/sixer/internal/text/english"
)

// A frame's lines are shared out among the WSYNCs that end them. A timer evens out whatever runs under it, so all from
// the last WSYNC before its start to the first after its wait is one share, which goes to the wait.

// A share is the lines that one instruction accounts for in a frame.
type share struct {
	at           spot
	lines, times int32
	latest       int32 // the most cycles from the start of a line to the instruction, or to the WSYNC after a wait
	closes       bool  // it is the VSYNC that ends the frame
	// For a wait, the last time:
	start, wait, after *event
	lead               int32 // cycles from the start of a line to the timer's start
}

func lineOf(cycle int32) int32 { return (cycle - 1) / lineCycles } // a WSYNC in cycle 76 is just in time

// waitFor returns the index of the last wait for the timer that events[start] starts, or -1.
func (k *Checker) waitFor(events []event, start int) (wait int) {
	wait = -1
	for i := start + 1; i < len(events) && events[i].kind != timerStarted; i++ {
		if events[i].kind == timerRead && k.waits[events[i].at.id()] {
			wait = i
		}
	}
	return wait
}

func (k *Checker) shares(events []event) (shares []*share, byPlace map[int32]*share) {
	byPlace = make(map[int32]*share)
	var line int32 // the first that is not shared out yet
	var timed share
	add := func(at spot, upTo, cycles int32) *share {
		s := byPlace[at.id()]
		if s == nil {
			s = &share{at: at}
			shares, byPlace[at.id()] = append(shares, s), s
		}
		s.lines, s.times, s.latest, line = s.lines+upTo-line, s.times+1, max(s.latest, cycles), upTo
		return s
	}
	for i := 0; i < len(events); i++ {
		e := &events[i]
		end := lineOf(e.cycle)
		if e.kind == lineEnded {
			end++
		}
		if timed.wait != nil && (e.kind == lineEnded || e.kind == frameEnded || e.kind == timerStarted) {
			s := add(timed.wait.at, end, e.cycle-lineOf(timed.wait.cycle+timed.wait.extra)*lineCycles)
			s.start, s.wait, s.after, s.lead, timed = timed.start, timed.wait, e, timed.lead, share{}
		} else if e.kind == lineEnded || e.kind == frameEnded {
			add(e.at, end, e.cycle-line*lineCycles).closes = e.kind == frameEnded
		}
		if e.kind == timerStarted {
			if wait := k.waitFor(events, i); wait >= 0 {
				timed, i = share{start: e, wait: &events[wait], lead: e.cycle - line*lineCycles}, wait
			}
		}
	}
	return shares, byPlace
}

// lateness is how long after the count that it waits for a wait was reached. INTIM shows 0 for one interval before
// the timer passes it.
func (s *share) lateness() int32 {
	due := s.start.cycle + s.start.extra
	if readsFlags := s.wait.interval == 1; !readsFlags {
		due -= 1 << s.start.interval
	}
	return s.wait.cycle - due
}

// late reports whether the wait had nothing left to wait for, or came after the timer had passed 0.
func (s *share) late() bool {
	return s.wait != nil && s.lateness() > 0 && (s.wait.extra == 0 || s.wait.cycle >= s.start.cycle+s.start.extra)
}

// overrun is the lines that went by without a WSYNC of their own.
func (s *share) overrun() int32 {
	if s.closes {
		return s.lines
	}
	return s.lines - s.times
}

// apart returns the largest of the shares that another frame lacks, and the lines of them all.
func apart(shares []*share, others map[int32]*share) (largest *share, lines int32) {
	for _, s := range shares {
		if others[s.at.id()] != nil {
			continue
		}
		if lines += s.lines; largest == nil || s.lines > largest.lines {
			largest = s
		}
	}
	return largest, lines
}

// accident finds something that upsets a whole frame, and that the usual frames are free of.
func (k *Checker) accident(events []event) (at spot, cause string) {
	for _, e := range events {
		switch {
		case e.lost:
			cause = "This starts the timer in the very cycle in which its count passes 0, and the RIOT then loses the new count. " +
				"Write it twice, or a cycle later."
		case e.kind == restarted:
			cause = "From here the program starts again."
		case e.kind == strayed:
			cause = "From here the program strays into bytes that are not code, and then starts again."
		default:
			continue
		}
		if !slices.ContainsFunc(k.timing.usual, func(u event) bool { return u.at == e.at && u.kind == e.kind && u.lost == e.lost }) {
			return e.at, cause
		}
	}
	return spot{}, ""
}

// blame finds where the longer of an odd frame and a usual one spent its extra lines.
func (k *Checker) blame(odd oddFrame) (at spot, cause string) {
	long, short, which := odd.events, k.timing.usual, "that frame"
	extra := int32(odd.lines - k.usualLines)
	if extra < 0 {
		long, short, which, extra = short, long, "a usual frame", -extra
	}
	if at, cause := k.accident(odd.events); cause != "" {
		return at, cause
	}
	if len(k.timing.usual) == 0 || odd.lines < k.usualLines*3/4 {
		return odd.closer, "This VSYNC ends it."
	}
	shares, own := k.shares(long)
	otherShares, others := k.shares(short)
	mine, myLines := apart(shares, others)
	theirs, theirLines := apart(otherShares, own)
	if min(myLines, theirLines) > int32(k.usualLines/4) {
		if odd.lines < k.usualLines {
			mine = theirs
		}
		return mine.at, "It draws another screen than the usual frames do, much of it here."
	}
	other := func(s *share) *share { return cmp.Or(others[s.at.id()], new(share)) }
	// Code often trades lines between places, so the likeliest cause is not always the largest change.
	weigh := func(s *share) (weight int64) {
		o := other(s)
		gain := s.lines - o.lines
		for _, sign := range [...]bool{
			gain > 0,
			s.late() && !o.late() && odd.lines > k.usualLines,
			s.wait != nil && o.wait != nil || s.wait == nil && o.times > 0 && s.overrun() > o.overrun() && s.times <= o.times,
			gain == extra,
			s.wait == nil && s.overrun() > o.overrun(),
		} {
			if weight *= 2; sign {
				weight++
			}
		}
		return weight<<32 + int64(gain)
	}
	s := slices.MaxFunc(shares, func(a, b *share) int { return cmp.Compare(weigh(a), weigh(b)) })
	if s.wait != nil {
		return k.blameWait(s, other(s), which)
	}
	return s.at, explainSync(s, other(s), which)
}

func explainSync(s, other *share, which string) string {
	name, gain := "WSYNC", english.Count(int(s.lines-other.lines), "line")
	if s.closes {
		name = "VSYNC"
	}
	switch {
	case s.overrun() > other.overrun() && other.overrun() > 0 && s.times <= other.times && s.latest > other.latest:
		return fmt.Sprintf("In %s this %s comes at cycle %d against %d, after cycle 76 of a line, which costs %s.",
			which, name, s.latest, other.latest, gain)
	case s.overrun() > other.overrun() && (s.times <= other.times || other.times == 0):
		return fmt.Sprintf("In %s this %s comes at cycle %d, after cycle 76, which costs %s.", which, name, s.latest, gain)
	case other.times == 0:
		return fmt.Sprintf("The extra time goes on this %s, which only %s runs, and which spends %s.", name, which, gain)
	}
	return fmt.Sprintf("In %s this %s runs %s against %d, and spends %s more.",
		which, name, english.Count(int(s.times), "time"), other.times, gain)
}

func (k *Checker) blameWait(s, other *share, which string) (at spot, cause string) {
	const turn = 8 // cycles by which a loop's last read can vary
	say := func(e *event, format string, args ...any) (spot, string) {
		return e.at, "In " + which + " " + fmt.Sprintf(format, args...)
	}
	length := func(s *share) int32 { return s.wait.cycle + s.wait.extra - s.start.cycle }
	tail := func(s *share) int32 { return s.after.cycle - s.wait.cycle - s.wait.extra }
	switch {
	case s.late() && (other.wait == nil || s.lateness() > other.lateness()):
		return say(s.wait, "this timer wait is reached %s too late: the code since the timer was started, at %s, takes too long.",
			english.Count(int(s.lateness()), "cycle"), k.name(s.start.at))
	case other.wait == nil || s.times > other.times:
		return say(s.wait, "this timer wait spends %s more.", english.Count(int(s.lines-other.lines), "line"))
	case s.start.extra > other.start.extra:
		return say(s.start, "the timer is set here to %d cycles against %d.", s.start.extra-1, other.start.extra-1)
	case length(s) > length(other)+turn && s.wait.extra < length(s)-length(other):
		return say(s.wait, "this timer wait is reached %d cycles later, which is too late: the code since %s takes too long.",
			length(s)-length(other), k.name(s.start.at))
	case length(s) > length(other)+turn:
		return say(s.wait, "this timer wait ends %d cycles later: its loop is too slow to be sure of seeing the count it waits for.",
			length(s)-length(other))
	case tail(s) > tail(other) && s.after.kind != timerStarted:
		return say(s.after, "this write comes at cycle %d, after cycle 76: the code since the timer wait at %s takes %s more.",
			s.latest, k.name(s.wait.at), english.Count(int(tail(s)-tail(other)), "cycle"))
	case s.lead > other.lead:
		return say(s.start, "the timer is started here at cycle %d against %d, so the wait at %s ends a line later. "+
			"Start it straight after a WSYNC.", s.lead, other.lead, k.name(s.wait.at))
	}
	return say(s.wait, "this timer wait ends a few cycles later, so close to the end of a line that the write at %s falls in the next.",
		k.name(s.after.at))
}
