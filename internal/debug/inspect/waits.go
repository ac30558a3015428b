package inspect

import (
	"slices"

	"github.com/sixer-emu/sixer/cart"
	"github.com/sixer-emu/sixer/console"
	"github.com/sixer-emu/sixer/internal/machine/where"
	"github.com/sixer-emu/sixer/riot"
	"github.com/sixer-emu/sixer/tia"
)

// A Wait is a loop that polls the timer. A loop in a routine is one Wait for each place that calls the routine.
type Wait struct {
	Name       string // its place and, if that does not tell it from the others, the call's
	Place      where.Place
	Times      int
	Late       int   // how many times the timer had run out before the loop began
	TotalLeft  int64 // the time left is that spent in the loop; if late, it is negative
	LeastLeft  int64
	WorstFrame int
	// ARM is the time in which the ARM calls since the timer was set overran the time left the most, or came nearest.
	ARM *ARMTime

	calledFrom where.Place
}

// An ARMTime compares ARM calls, which take no time here, with the time that was left for them.
type ARMTime struct {
	Frame           int
	Left            int64
	Least, Estimate int64 // see cart.ARMCall.Duration
	Hertz           uint64
}

func (t ARMTime) worseThan(other ARMTime) bool {
	if t.Least > t.Left || other.Least > other.Left { // a sure overrun beats a likely one
		return t.Least-t.Left > other.Least-other.Left
	}
	return t.Estimate-t.Left > other.Estimate-other.Left
}

// A loop is the few instructions around one that polls the timer.
type loop struct {
	found       bool
	first, last uint16
}

func (l *loop) holds(addr uint16) bool { return l.first <= addr && addr <= l.last }

// timerUse is what a profiler knows of the program's use of the timer.
type timerUse struct {
	running bool  // it has been set, and not yet waited for
	runsOut int64 // the cycle in which it passes 0, as it was last set
	polled  bool  // by this instruction

	wait      *Wait // that the program is in, or nil
	loop      *loop
	waitStart int64

	arm      ARMTime // the calls since it was set
	armStart int64   // the cycle of the first of those calls
}

func (p *profiler) access(a console.Access) {
	p.busCycles++
	switch device, register := console.Decode(a.Addr), console.Canonical(a.Addr, a.Write); {
	case device == console.TIA && a.Write && register == tia.VBLANK && a.Value&enableBit == 0:
		p.endBlanking()
	case device != console.RIOT || !riot.IsTimer(a.Addr):
	case !a.Write:
		p.timer.polled = true
	case register >= riot.TIM1T:
		p.timer.running = true
		p.timer.runsOut = p.m.Console.RIOT().Timer.Wrap
		p.timer.arm = ARMTime{}
	}
}

func (p *profiler) armCall(call cart.ARMCall) {
	p.chargeThumb(int64(call.Total()))
	least, estimate := call.Duration()
	calls := &p.timer.arm
	if calls.Estimate == 0 {
		p.timer.armStart = call.Cycle
	}
	calls.Least += least
	calls.Estimate += estimate
	calls.Hertz = call.Hertz
	p.frameARM += least
}

func (p *profiler) endBlanking() {
	if !p.timer.running {
		p.weighARM(&p.Untimed, p.m.Now()-p.timer.armStart)
	}
}

// weighARM compares the calls so far with the time that was left for them, and keeps the worst case.
func (p *profiler) weighARM(worst **ARMTime, left int64) {
	calls := p.timer.arm
	calls.Frame = p.presentFrame()
	calls.Left = left
	p.frameAllowed += left * int64(calls.Hertz) / p.m.Console.Standard().CyclesPerSecond()
	if calls.Estimate > 0 && (*worst == nil || calls.worseThan(**worst)) {
		*worst = &calls
	}
	p.timer.arm = ARMTime{}
}

func (p *profiler) beginWait(here *site) {
	place := p.m.Ran
	if here.loop == nil {
		first, last, found := p.m.Code().TightLoop(place.Addr)
		here.loop = &loop{found, first, last}
	}
	if !here.loop.found {
		return
	}
	var calledFrom where.Place
	if calls := p.m.Calls; len(calls) > 0 {
		calledFrom = calls[len(calls)-1].From
	}
	i := slices.IndexFunc(p.Waits, func(w *Wait) bool { return w.Place == place && w.calledFrom == calledFrom })
	if i < 0 {
		i = len(p.Waits)
		p.Waits = append(p.Waits, &Wait{Place: place, calledFrom: calledFrom})
	}
	p.timer.wait = p.Waits[i]
	p.timer.loop = here.loop
	p.timer.waitStart = p.m.Now()
}

func (p *profiler) endWait() {
	timer := &p.timer
	wait := timer.wait
	left := p.m.Now() - timer.waitStart
	if timer.runsOut > 0 && timer.waitStart > timer.runsOut {
		wait.Late++
		left = timer.runsOut - timer.waitStart
	}
	if wait.Times == 0 || left < wait.LeastLeft {
		wait.LeastLeft = left
		wait.WorstFrame = p.presentFrame()
	}
	wait.Times++
	wait.TotalLeft += left
	p.weighARM(&wait.ARM, left)
	timer.wait = nil
	timer.running = false
}

func (p *profiler) nameWaits() {
	p.Waits = slices.DeleteFunc(p.Waits, func(w *Wait) bool { return w.Times == 0 }) // it began, and has not ended
	for _, w := range p.Waits {
		w.Name = w.Place.Describe(p.in.Source())
		shared := slices.ContainsFunc(p.Waits, func(other *Wait) bool { return other != w && other.Place == w.Place })
		if shared && w.calledFrom != (where.Place{}) {
			w.Name += ", called from " + w.calledFrom.Describe(p.in.Source())
		}
	}
}
