package check

import (
	"slices"

	"github.com/sixer-emu/sixer/cart"
	"github.com/sixer-emu/sixer/cpu6507"
	"github.com/sixer-emu/sixer/internal/machine/where"
	"github.com/sixer-emu/sixer/internal/verify/decode"
	"github.com/sixer-emu/sixer/riot"
)

type eventKind uint8

const (
	lineEnded    eventKind = iota // by WSYNC
	frameEnded                    // by VSYNC
	timerStarted                  // its length is the cycles until the timer runs out
	timerRead                     // its length is the cycles from the first to the last of a row of reads
	armCalled                     // its length is the cycles that the call would take
	unblanked                     // VBLANK was turned off
	restarted                     // an instruction led to the program's first
	strayed                       // the same, by way of bytes that are not code
)

// An event is something that bears on a frame's length.
type event struct {
	kind   eventKind
	at     where.Place
	when   moment
	cycle  int // of the instruction's access, counted from the start of the frame's first line
	length int

	// interval is, for a start of the timer, the cycles for each count.
	interval int
	// lost marks a start of the timer that came just as the old count passed 0. The RIOT takes that for the end of
	// the new count.
	lost bool
	// waitsBelow is, for a read of the timer, the count below which a loop around it ends.
	waitsBelow int
	// late is set for a WSYNC that just missed the end of a line.
	late *latePath
}

func (e *event) end() int { return e.cycle + e.length }

const noTimerSeed = -1

// An eventLog has the events of the present frame, and those of the last frame that had the usual length.
type eventLog struct {
	origin         int64 // the cycle at which the present frame's first line began
	present, usual []event

	timerIsSet bool
	timerSeed  int // what the program read from the timer before it first set it, or noTimerSeed
}

// addEvent logs the present instruction. The result is good until the next event is added.
func (k *Checker) addEvent(kind eventKind) *event {
	const mostEvents = 4096 // bounds the memory of a frame that never ends
	log := &k.events
	if len(log.present) == mostEvents {
		log.present = log.present[:mostEvents-1]
	}
	log.present = append(log.present, event{})
	e := log.last() // filling it in place is quicker than a copy
	e.kind = kind
	e.at = k.in.Place
	e.when = k.now()
	e.cycle = int(k.in.End - log.origin)
	return e
}

func (log *eventLog) last() *event { return &log.present[len(log.present)-1] }

func (log *eventLog) endsWith(kind eventKind) bool {
	return len(log.present) > 0 && log.last().kind == kind
}

// startFrame empties the log. It keeps the start of a timer that the old frame leaves running for the new to wait on.
func (log *eventLog) startFrame(origin int64, runningTimer *event) {
	log.present = log.present[:0]
	if runningTimer != nil {
		runningTimer.cycle -= int(origin - log.origin)
		if runningTimer.end() > 0 {
			log.present = append(log.present, *runningTimer)
		}
	}
	log.origin = origin
}

// unawaitedTimer returns a copy of the present frame's last start of the timer, or nil if the frame waited for that.
func (k *Checker) unawaitedTimer() *event {
	events := k.events.present
	for i, e := range slices.Backward(events) {
		if e.kind != timerStarted {
			continue
		}
		if k.waitFor(events, i) >= 0 {
			return nil
		}
		return new(e)
	}
	return nil
}

// waitFor returns the index of the last wait for the timer that events[start] starts, or -1.
func (k *Checker) waitFor(events []event, start int) (wait int) {
	wait = -1
	for i := start + 1; i < len(events) && events[i].kind != timerStarted; i++ {
		if events[i].kind == timerRead && k.is(events[i].at, waitsForTimer) {
			wait = i
		}
	}
	return wait
}

func (k *Checker) startTimer() {
	countdown := k.in.Countdown()
	old := k.console.RIOT().Timer
	e := k.addEvent(timerStarted)
	e.length = int(countdown.FallsBelow(0) - countdown.Start)
	e.interval = int(countdown.Interval)
	e.lost = old.Expired(countdown.Start) && old.Count(countdown.Start) == 0xFF
	k.events.timerIsSet = true
}

func (k *Checker) pollTimer() {
	in, log := k.in, &k.events
	readsCount := riot.Canonical(in.Addr, false) == riot.INTIM
	if readsCount && !log.timerIsSet && log.timerSeed == noTimerSeed {
		chip := k.console.RIOT()
		log.timerSeed = int(chip.Peek(in.End, in.Addr))
	}
	if in.Mode == cpu6507.Absolute && !in.Stores {
		k.pending = polledTimer
	}
	if k.extendPoll() {
		return
	}
	wait, loops := in.Wait()
	e := k.addEvent(timerRead)
	e.waitsBelow = int(wait.Below)
	if !wait.Known && readsCount {
		e.waitsBelow = 1 // most loops wait for a count of 0
	}
	if loops {
		k.about(in.ID).marks |= waitsForTimer
		k.stretch.uncounted = true
	}
}

// extendPoll makes the present read part of the last one's event, if both are turns of one loop. A WSYNC in that
// loop is dropped from the log.
func (k *Checker) extendPoll() bool {
	events := k.events.present
	cycle := int(k.in.End - k.events.origin)
	for i := len(events) - 1; i >= max(len(events)-2, 0); i-- {
		e := &events[i]
		if e.kind == timerRead && e.at == k.in.Place && cycle-e.end() <= decode.LongestWaitTurn {
			e.length = cycle - e.cycle
			k.events.present = events[:i+1]
			k.about(k.in.ID).marks |= waitsForTimer
			k.stretch.uncounted = true
			return true
		}
	}
	return false
}

// finishPoll adds the turns of the loop that the console skipped.
func (k *Checker) finishPoll() {
	e := k.events.last()
	e.length = max(int(k.cpu.Cycles-k.events.origin)-e.cycle, e.length)
}

// ARMCall is for an owner of the cartridge's OnARMCall to pass each call on to.
func (k *Checker) ARMCall(call cart.ARMCall) {
	least, _ := call.Duration()
	k.addEvent(armCalled).length = int(least)
}
