package check

import (
	"bytes"
	"slices"

	"github.com/sixer-emu/sixer/console"
	"github.com/sixer-emu/sixer/internal/machine/where"
	"github.com/sixer-emu/sixer/internal/verify/decode"
)

// A suspect page crossing is a fault only if it changes the picture. To find out, the frame in which it happened is
// played again on a spare console: once as it was, and once without the extra cycle.

// Whether a cycle shows depends on where the objects are, so after the first trials more follow, but less often.
const firstTrials, trialInterval = 8, 16 // frames

// retimedFrames is the length of a trial.
const retimedFrames = 2

// A crosser is an instruction that has been suspected of crossing a page by mistake.
type crosser struct {
	latest    crossingRun // the last occasion on which it was suspected
	frames    int         // in which it has been suspected
	confirmed bool
	misplaces bool // it has delayed a write that places an object
	first     dueCrosser
	// delaysWSYNC is a WSYNC that it has made miss its line, or the zero Place.
	delaysWSYNC where.Place
	// boundary is, for a read, the place of the first byte of the page that it crosses into.
	boundary where.Place
}

// A dueCrosser is to be tried at the end of the present frame.
type dueCrosser struct {
	*crosser
	when  moment
	cause string
}

// suspectCrossing reports a crossing if its instruction is known to matter, and otherwise may have that tried.
func (k *Checker) suspectCrossing(run *crossingRun, effect func() string) *crosser {
	c := k.about(decode.IDOf(run.at)).crosser
	if c == nil {
		c = &crosser{boundary: where.At(k.console, run.addr&0xFF00)}
		k.about(decode.IDOf(run.at)).crosser = c
		k.crossers = append(k.crossers, c)
	}
	isNewFrame := c.frames == 0 || run.first.frame != c.latest.first.frame
	c.latest = *run
	cause := func() string { return k.describeCrossing(run, effect()) }
	switch {
	case c.confirmed && !run.reported:
		run.reported = true
		k.report(PageCrossing, run.at, run.first, cause)
	case !c.confirmed && isNewFrame:
		c.frames++
		if c.frames <= firstTrials || run.first.frame%trialInterval == 0 {
			k.dueCrossers = append(k.dueCrossers, dueCrosser{c, run.first, cause()})
		}
		if c.frames == 1 {
			c.first = dueCrosser{c, run.first, cause()}
		}
	}
	return c
}

// tryCrossings is called at the end of each frame.
func (k *Checker) tryCrossings() {
	due := k.dueCrossers
	k.dueCrossers = nil
	if len(due) == 0 || k.rerunner.latest == nil {
		return
	}
	r := k.rerunner
	r.spare.Restore(r.latest)
	r.control = r.run(r.control[:0], retimedFrames)
	// Nearly all are harmless, so they are first tried together.
	if !k.retimingShows(due, neverCross) {
		return
	}
	for _, c := range due {
		alone := []dueCrosser{c}
		if len(due) > 1 && !k.retimingShows(alone, neverCross) {
			continue
		}
		// A kernel may have been tuned to a read that mostly crosses. Then it is the other runs that must show.
		isTuned := k.about(decode.IDOf(c.latest.at)).reads.mostlyCrosses()
		if isTuned && !k.retimingShows(alone, alwaysCross) {
			continue
		}
		k.confirmCrossing(c)
	}
}

func (k *Checker) confirmCrossing(c dueCrosser) {
	c.confirmed = true
	k.report(PageCrossing, c.latest.at, c.when, func() string { return c.cause })
}

// tryRareCrossings replays the whole game for each crossing that has placed an object in only a few frames. That object
// may not show until much later.
func (r *replayer) tryRareCrossings(k *Checker) {
	for _, c := range k.crossers {
		if c.confirmed || !c.misplaces || c.frames > firstTrials {
			continue
		}
		retimed := r.powerOn()
		retime(retimed, decode.New(retimed), []dueCrosser{c.first}, neverCross)
		if r.difference(k, trial{console: retimed}) != "" {
			k.confirmCrossing(c.first)
		}
	}
}

// visiblyDiffers reports whether two pictures differ in length, or in as many pixels for each frame as the beam draws
// in a cycle.
func visiblyDiffers(a, b []byte) bool {
	const fewestPixels = 3 * retimedFrames
	if len(a) != len(b) {
		return true
	}
	if bytes.Equal(a, b) { // as nearly always, and this is quicker than the count
		return false
	}
	count := 0
	for i := range a {
		if a[i] != b[i] {
			count++
		}
	}
	return count >= fewestPixels
}

// A retiming gives the cycles to add to one run of an instruction.
type retiming func(*decode.Instruction) int64

func neverCross(in *decode.Instruction) int64 {
	if in.Crosses {
		return -1
	}
	return 0
}

func alwaysCross(in *decode.Instruction) int64 { return neverCross(in) + 1 }

// retimingShows reports whether the frame that has just ended, or the next, looks different from the control if some
// instructions take another time. The next frame shows an object that was placed at the end of this one.
func (k *Checker) retimingShows(changed []dueCrosser, change retiming) bool {
	r := k.rerunner
	r.spare.Restore(r.latest)
	defer retime(r.spare, r.decoder, changed, change)()
	r.changed = r.run(r.changed[:0], retimedFrames)
	return visiblyDiffers(r.changed, r.control)
}

// retime changes the time that some instructions take on a console, until stop is called. It is given a
// decoder of that console.
func retime(c *console.Console, in *decode.Decoder, changed []dueCrosser, change retiming) (stop func()) {
	var mayBeChanged [256]bool // by the low byte of the address
	for i := range changed {
		mayBeChanged[byte(changed[i].latest.at.Addr)] = true
	}
	return c.Observe(console.Observer{SkipsWaits: true, Instruction: func(pc uint16) {
		if !mayBeChanged[byte(pc)] {
			return
		}
		in.Next()
		if slices.ContainsFunc(changed, func(due dueCrosser) bool { return due.latest.at == in.Place }) {
			c.CPU().Cycles += change(&in.Instruction)
		}
	}})
}
