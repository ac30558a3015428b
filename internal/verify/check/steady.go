package check

import (
	"fmt"
	"slices"

	"github.com/sixer-emu/sixer/internal/text/english"
	"github.com/sixer-emu/sixer/internal/verify/cycles"
	"github.com/sixer-emu/sixer/internal/verify/decode"
)

// reportSteadyOverrun is for a frame that has the usual length, though that is not a standard one. A WSYNC that is late
// in every frame may be the reason. It reports whether it found one.
func (k *Checker) reportSteadyOverrun(frame pastFrame) (found bool) {
	if isStandard(frame.lines) || !slices.ContainsFunc(frame.events, func(e event) bool { return e.late != nil }) {
		return false
	}
	var best lateRuns
	var outcome string
	for _, s := range k.sharesOf(frame.events).all {
		switch {
		case s.late.count > best.count && k.explainsLength(s.late, frame.lines):
			best = s.late
			outcome = fmt.Sprintf("the frames have %d lines instead of %d", frame.lines, frame.lines-best.count)
		case s.timed.isLateByOverruns(0) && s.timed.late.count > best.count:
			best = s.timed.late
			outcome = fmt.Sprintf("the timer wait at %s is reached too late, and the frames have %d lines",
				k.name(s.at), frame.lines)
		}
	}
	if best.count == 0 {
		return false
	}
	if k.about(decode.IDOf(best.first.at)).wsync.confirmed {
		return true // each of its late runs is being reported
	}
	path := best.first.late
	k.report(Overrun, best.first.at, best.first.when, func() string {
		return fmt.Sprintf("This WSYNC is reached %s after its line has ended, %s in each frame, so %s. %s",
			english.Count(path.lateBy, "cycle"), english.Count(best.count, "time"), outcome, k.describePath(path))
	})
	return true
}

// explainsLength reports whether a late WSYNC is the likely reason for a frame's length.
func (k *Checker) explainsLength(late lateRuns, lines int) bool {
	without := lines - late.count
	if isStandard(without) || !isUsable(lines) && isUsable(without) {
		return true
	}
	// Many programs are a few lines off on purpose. So short of that, only a narrow miss in the picture counts, by a
	// WSYNC that is in time elsewhere.
	path := late.first.late
	return path.inPicture && cycles.IsNarrowMiss(path.length) && k.about(decode.IDOf(late.first.at)).wsync.inTime
}
