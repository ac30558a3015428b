package check

import (
	"fmt"

	"github.com/sixer-emu/sixer/console"
)

// armCalls are the calls of ARM code within one blanking time.
type armCalls struct {
	cycles  int    // that they would take in all
	longest *event // nil if there are none
}

// checkARMTime adds up the time that a frame's ARM calls would take on a real cartridge, where the 6507 waits for
// them. They must fit before the timer that they run under runs out or, with no timer, before the blanking ends.
func (k *Checker) checkARMTime() {
	var timer *event
	var calls armCalls
	for i := range k.events.present {
		e := &k.events.present[i]
		switch {
		case e.kind == armCalled:
			calls.cycles += e.length
			if calls.longest == nil || e.length > calls.longest.length {
				calls.longest = e
			}
		case e.kind == timerStarted:
			timer = e
			calls = armCalls{}
		case e.kind == timerRead && timer != nil && k.is(e.at, waitsForTimer):
			k.checkARMCalls(calls, max(timer.end()-e.cycle, e.length), "the timer ends the wait", e)
			timer = nil
			calls = armCalls{}
		case calls.longest != nil && (e.kind == frameEnded || e.kind == unblanked && timer == nil):
			k.checkARMCalls(calls, e.cycle-calls.longest.cycle, "the write", e)
			calls = armCalls{}
		}
	}
}

func (k *Checker) checkARMCalls(calls armCalls, free int, deadline string, end *event) {
	if calls.longest == nil || calls.cycles <= free {
		return
	}
	k.report(ARMTime, calls.longest.at, calls.longest.when, func() string {
		return fmt.Sprintf("At 70 MHz the ARM code called here takes at least %d cycles (%.1f lines), "+
			"and only %d are free before %s at %s. On a real cartridge it overruns the blanking time.",
			calls.cycles, float64(calls.cycles)/console.LineCycles, max(free, 0), deadline, k.name(end.at))
	})
}
