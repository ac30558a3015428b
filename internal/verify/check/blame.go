package check

import (
	"fmt"
	"slices"

	"github.com/sixer-emu/sixer/internal/text/english"
	"github.com/sixer-emu/sixer/internal/verify/cycles"
	"github.com/sixer-emu/sixer/internal/verify/decode"
)

// A verdict names the instruction that made a frame longer or shorter than the usual ones.
type verdict struct {
	event *event
	cause string
	// slowPart is set if a timer wait was late in the odd frame. usualPart is the same part of a usual frame.
	slowPart, usualPart *timedPart
	inOddFrame          bool // the event is of the odd frame, and not of the usual one with which that was compared
}

// blame finds where the longer of an odd frame and a usual one spent its extra lines.
func (k *Checker) blame(odd pastFrame) verdict {
	if found, ok := k.findAccident(odd.events); ok {
		return found
	}
	if len(k.events.usual) == 0 || odd.lines < k.usualLines*3/4 {
		return verdict{event: &odd.events[len(odd.events)-1], cause: "This VSYNC ends it.", inOddFrame: true}
	}
	oddShares, usualShares := k.sharesOf(odd.events), k.sharesOf(k.events.usual)
	largest, oddOnly := oddShares.notIn(usualShares)
	_, usualOnly := usualShares.notIn(oddShares)
	c := comparison{checker: k, long: oddShares, short: usualShares, extra: odd.lines - k.usualLines, oddIsLong: true}
	if c.extra < 0 {
		c = comparison{checker: k, long: usualShares, short: oddShares, extra: -c.extra}
	}
	isOtherScreen := min(oddOnly, usualOnly) > k.usualLines/4
	hasOverrun := c.oddIsLong && slices.ContainsFunc(oddShares.all, c.isLateEnough)
	if isOtherScreen && !hasOverrun {
		cause := "It draws another screen than the usual frames do, much of it here."
		return verdict{event: largest.event(), cause: cause, inOddFrame: true}
	}
	return c.blame()
}

// event returns a run of the instruction that has the share.
func (s *share) event() *event {
	if s.timed != nil {
		return s.timed.wait
	}
	return s.slowest
}

// findAccident looks for something that upsets a whole frame, and that the usual frames are free of.
func (k *Checker) findAccident(events []event) (verdict, bool) {
	for i := range events {
		e := &events[i]
		var cause string
		switch {
		case e.lost:
			cause = "This starts the timer in the very cycle in which its count passes 0, " +
				"and the RIOT then loses the new count. Write it twice, or a cycle later."
		case e.kind == restarted:
			cause = "From here the program starts again."
		case e.kind == strayed:
			cause = "From here the program strays into bytes that are not code, and then starts again."
		default:
			continue
		}
		isUsual := slices.ContainsFunc(k.events.usual, func(usual event) bool {
			return usual.at == e.at && usual.kind == e.kind && usual.lost == e.lost
		})
		if !isUsual {
			return verdict{event: e, cause: cause, inOddFrame: true}, true
		}
	}
	return verdict{}, false
}

// A comparison holds a longer frame against a shorter one.
type comparison struct {
	checker     *Checker
	long, short *shares
	extra       int  // lines
	oddIsLong   bool // the longer frame is the odd one
}

func (c *comparison) blame() verdict {
	likeliest := slices.MaxFunc(c.long.all, func(a, b *share) int { return slices.Compare(c.rank(a), c.rank(b)) })
	if likeliest.timed != nil {
		return c.explainWait(likeliest, c.short.like(likeliest))
	}
	return c.explainSync(likeliest, c.short.like(likeliest))
}

// isLateEnough reports whether a share of the longer frame is a WSYNC whose lateness accounts for all the extra lines.
// One that has never been in time may be meant to take two lines, and a single run of it proves little.
func (c *comparison) isLateEnough(s *share) bool {
	if s.late.count-c.short.like(s).late.count != c.extra {
		return false
	}
	return c.extra > 1 || c.checker.about(decode.IDOf(s.at)).wsync.inTime
}

// rank lists the signs that a share of the longer frame is the cause, the weightiest first. Code often trades lines
// between places, so the likeliest cause is not always the largest change.
func (c *comparison) rank(s *share) []int {
	other := c.short.like(s)
	gain := s.lines - other.lines
	isWSYNC := s.timed == nil
	lostLines := isWSYNC && s.unsyncedLines() > other.unsyncedLines()
	return []int{
		oneIf(c.isLateEnough(s)),
		oneIf(gain > 0),
		oneIf(c.oddIsLong && s.timed.isLate() && !other.timed.isLate()),
		oneIf(s.late.sure > other.late.sure),
		oneIf(!isWSYNC && other.timed != nil || lostLines && other.runs > 0 && s.runs <= other.runs),
		oneIf(gain == c.extra),
		oneIf(lostLines),
		gain,
	}
}

func oneIf(condition bool) int {
	if condition {
		return 1
	}
	return 0
}

// say words a verdict about the longer frame.
func (c *comparison) say(e *event, format string, args ...any) verdict {
	opening := "In a usual frame "
	if c.oddIsLong {
		opening = "In that frame "
	}
	return verdict{event: e, cause: opening + fmt.Sprintf(format, args...), inOddFrame: c.oddIsLong}
}

func (c *comparison) explainSync(s, other *share) verdict {
	name := "WSYNC"
	if s.slowest.kind == frameEnded {
		name = "VSYNC"
	}
	gain := english.Count(s.lines-other.lines, "line")
	lostLines := s.unsyncedLines() > other.unsyncedLines()
	noMoreRuns := s.runs <= other.runs
	switch {
	case s.late.count > other.late.count:
		path := s.late.first.late
		return c.say(s.late.first, "this WSYNC comes at cycle %d, an overrun of %s, which costs %s. %s",
			lineCycles+path.lateBy, english.Count(path.lateBy, "cycle"),
			english.Count(s.late.count-other.late.count, "line"), c.checker.describePath(path))
	case lostLines && noMoreRuns && other.unsyncedLines() > 0 && s.slowestCycle > other.slowestCycle:
		return c.say(s.slowest, "this %s comes at cycle %d against %d, after cycle 76 of a line, which costs %s.",
			name, s.slowestCycle, other.slowestCycle, gain)
	case lostLines && (noMoreRuns || other.runs == 0):
		return c.say(s.slowest, "this %s comes at cycle %d, after cycle 76, which costs %s.",
			name, s.slowestCycle, gain)
	case other.runs == 0:
		return c.say(s.slowest, "this %s spends %s, and the shorter frame does not run it.", name, gain)
	}
	return c.say(s.slowest, "this %s runs %s against %d, and spends %s more.",
		name, english.Count(s.runs, "time"), other.runs, gain)
}

func (c *comparison) explainWait(s, other *share) verdict {
	const turnCycles = 8 // by which a loop's last read can vary
	long, short, name := s.timed, other.timed, c.checker.name
	usuallyLate := 0 // and so perhaps on purpose
	if short != nil && short.late.count > 0 && !cycles.IsNarrowMiss(short.late.first.late.length) {
		usuallyLate = short.late.count
	}
	if long.isLateByOverruns(usuallyLate) {
		path := long.late.first.late
		return c.say(long.late.first, "this WSYNC comes at cycle %d, an overrun of %s, "+
			"so often that the timer wait at %s is reached too late. %s",
			lineCycles+path.lateBy, english.Count(path.lateBy, "cycle"),
			name(long.wait.at), c.checker.describePath(path))
	}
	if long.isLate() && (short == nil || long.lateness() > short.lateness()) {
		found := c.say(long.wait, "this timer wait is reached %s too late: "+
			"the code since the timer was started, at %s, takes too long.",
			english.Count(long.lateness(), "cycle"), name(long.start.at))
		if c.oddIsLong && short != nil {
			found.slowPart, found.usualPart = long, short
		}
		return found
	}
	if short == nil || s.runs > other.runs {
		return c.say(long.wait, "this timer wait spends %s more.", english.Count(s.lines-other.lines, "line"))
	}
	longerBy := long.length() - short.length()
	switch {
	case long.start.length > short.start.length:
		return c.say(long.start, "the timer is set here to %d cycles against %d.",
			long.start.length-1, short.start.length-1)
	case longerBy > turnCycles && long.wait.length < longerBy:
		return c.say(long.wait, "this timer wait is reached %d cycles later, which is too late: "+
			"the code since %s takes too long.", longerBy, name(long.start.at))
	case longerBy > turnCycles:
		return c.say(long.wait, "this timer wait ends %d cycles later: "+
			"its loop is too slow to be sure of seeing the count it waits for.", longerBy)
	case long.tail() > short.tail() && long.after.kind != timerStarted:
		return c.say(long.after, "this write comes at cycle %d, after cycle 76: "+
			"the code since the timer wait at %s takes %s more.",
			s.slowestCycle, name(long.wait.at), english.Count(long.tail()-short.tail(), "cycle"))
	case long.lead > short.lead:
		return c.say(long.start, "the timer is started here at cycle %d against %d, "+
			"so the wait at %s ends a line later. Start it straight after a WSYNC.",
			long.lead, short.lead, name(long.wait.at))
	}
	return c.say(long.wait, "this timer wait ends a few cycles later, "+
		"so close to the end of a line that the write at %s falls in the next.", name(long.after.at))
}
