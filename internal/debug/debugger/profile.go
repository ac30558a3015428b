package debugger

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"github.com/sixer-emu/sixer/cart"
	"github.com/sixer-emu/sixer/console"
	"github.com/sixer-emu/sixer/internal/debug/disasm"
	"github.com/sixer-emu/sixer/internal/machine/where"
	"github.com/sixer-emu/sixer/riot"
	"github.com/sixer-emu/sixer/tia"
)

// A Profile says where the time went in some whole frames. All times are CPU cycles.
type Profile struct {
	First, Frames   int
	Cycles, Lines   Tally   // of the frames
	WorstLines      int     // of the frame with the most cycles
	Routines, Spots []*Cost // the dearest first; a spot is a source line or, without source, an instruction
	Waits           []*Wait
	ARM             Tally // the least that each frame's ARM calls take on a real cartridge
	// Untimed is like Wait.ARM, for calls that no timer runs beside: they have until the blanking or the frame ends.
	Untimed *ARMTime
}

// A Tally sums up one number for each frame.
type Tally struct {
	Total, Most int64
	Worst       int // the first frame that had Most
	count       int
}

func (t *Tally) add(value int64, frame int) {
	if t.count == 0 || value > t.Most {
		t.Most, t.Worst = value, frame
	}
	t.Total, t.count = t.Total+value, t.count+1
}

// A Cost is the time spent in a routine or at a spot.
type Cost struct {
	Name    string
	Text    string // the statement at a spot
	Own     Tally
	Called  Tally // of a routine: its own, and that of the calls that it made
	Waiting int64 // the part of Own.Total in which WSYNC held the processor or it polled the timer

	own, called int64 // in this frame
	stamp       int64 // of the last instruction that was added to called
}

// A Wait is a loop that polls the timer. One in a routine is a Wait for each call of that routine.
type Wait struct {
	Name        string // its place and, if that does not tell it from the others, the call's
	place, from where.Place
	Times       int
	Late        int   // how many times the timer had run out before the loop began
	TotalLeft   int64 // the time left is that spent in the loop; if late, it is negative
	LeastLeft   int64
	WorstFrame  int
	// ARM is the time in which the ARM calls since the timer was set overran the time left the most, or came nearest.
	ARM *ARMTime
}

// An ARMTime compares ARM calls, which take no time here, with the time that was left for them.
type ARMTime struct {
	Frame           int
	Left            int64
	Least, Estimate int64 // see cart.ARMCall.Duration
	Hertz           uint64
}

// Profile replays and measures the last whole frames, up to so many.
func (s *Session) Profile(ctx context.Context, frames int) (*Profile, error) {
	m, end := s.scout, s.live.console.Beam().Frame
	first := max(end-frames, 0)
	i := s.history.latest(s.live.now())
	for i > 0 && s.history.states[i].frame >= first {
		i--
	}
	m.restore(s.history.states[i])
	for m.now() < s.live.now() && (!m.startsFrame() || m.last.Number+1 < first) && m.replay() {
	}
	p := &profiler{s: s, m: m, code: disasm.Reader{Console: m.console, Symbols: s.Source()}, sites: map[siteKey]*site{}, costs: map[costKey]*Cost{}}
	p.First, p.timing = m.last.Number+1, m.console.RIOT().Timer.Wrap > m.now()
	defer m.console.Observe(console.Observer{Access: p.access})()
	m.console.Cart().OnARMCall(p.armCall)
	defer m.console.Cart().OnARMCall(nil)
	for p.First+p.Frames < end && m.now() < s.live.now() && ctx.Err() == nil && p.frame() {
	}
	if p.Frames == 0 {
		return nil, errors.New("no whole frame has run, so there is nothing to profile")
	}
	p.nameWaits()
	dearest := func(a, b *Cost) int { return cmp.Compare(b.Own.Total, a.Own.Total) }
	slices.SortStableFunc(p.Routines, dearest)
	slices.SortStableFunc(p.Spots, dearest)
	return &p.Profile, nil
}

type profiler struct {
	Profile
	s     *Session
	m     *machine
	code  disasm.Reader
	sites map[siteKey]*site
	costs map[costKey]*Cost

	callers []*Cost // the routines at both ends of each of the machine's calls
	busy    int64   // bus cycles of this instruction
	polled  bool    // it read the timer
	runsOut int64   // the cycle in which the timer passes 0, as it was last set

	waiting   *site // the loop that the program is in
	wait      *Wait
	waitStart int64
	arm       ARMTime // since the timer was set
	armStart  int64   // the cycle of the first of those calls
	frameARM  int64
	timing    bool // the timer has been set, and not yet waited for
}

// Without symbols, an instruction's routine depends on the call that it runs in.
type siteKey struct{ place, in where.Place }

type costKey struct {
	name    string
	routine bool
}

// A site is what is known of one instruction.
type site struct {
	routine, spot *Cost
	studied       bool
	loops         bool   // it polls the timer in a loop,
	first, last   uint16 // which has these addresses
}

func (p *profiler) site(place where.Place, calls []Call) *site {
	key, in := siteKey{place: place}, (*Call)(nil)
	if len(calls) > 0 {
		in = &calls[len(calls)-1]
		key.in = in.To
	}
	found := p.sites[key]
	if found == nil {
		found = &site{
			routine: p.cost(&p.Routines, costKey{p.s.routine(place, in), true}, place),
			spot:    p.cost(&p.Spots, costKey{p.s.Describe(place), false}, place),
		}
		p.sites[key] = found
	}
	return found
}

func (p *profiler) cost(list *[]*Cost, key costKey, place where.Place) *Cost {
	if p.costs[key] == nil {
		p.costs[key] = &Cost{Name: key.name, Text: cmp.Or(statementAt(p.s.Source(), place), p.code.At(place.Addr).Text)}
		*list = append(*list, p.costs[key])
	}
	return p.costs[key]
}

func (p *profiler) access(a console.Access) {
	p.busy++
	switch device, register := console.Decode(a.Addr), console.Canonical(a.Addr, a.Write); {
	case device == console.TIA && a.Write && register == tia.VBLANK && a.Value&enabled == 0:
		p.endBlanking()
	case device != console.RIOT || !riot.IsTimer(a.Addr):
	case !a.Write:
		p.polled = true
	case register >= riot.TIM1T:
		p.runsOut, p.timing, p.arm = p.m.console.RIOT().Timer.Wrap, true, ARMTime{}
	}
}

func (p *profiler) endBlanking() {
	if !p.timing {
		p.weighARM(&p.Untimed, p.m.now()-p.armStart)
	}
}

// weighARM compares the calls so far with the time that was left for them, and keeps the worst case.
func (p *profiler) weighARM(worst **ARMTime, left int64) {
	arm := p.arm
	if arm.Frame, arm.Left = p.First+p.Frames, left; arm.Estimate > 0 && (*worst == nil || arm.worseThan(**worst)) {
		*worst = &arm
	}
	p.arm = ARMTime{}
}

func (p *profiler) armCall(call cart.ARMCall) {
	least, estimate := call.Duration()
	if p.arm.Estimate == 0 {
		p.armStart = call.Cycle
	}
	p.arm.Least, p.arm.Estimate, p.arm.Hertz = p.arm.Least+least, p.arm.Estimate+estimate, call.Hertz
	p.frameARM += least
}

// frame measures one frame, and reports whether it ended.
func (p *profiler) frame() bool {
	m := p.m
	for start := m.now(); m.now() == start || !m.startsFrame(); {
		if !p.instruction() {
			return false
		}
	}
	p.endBlanking()
	number := m.last.Number
	for _, cost := range p.costs {
		cost.Own.add(cost.own, number)
		cost.Called.add(cost.called, number)
		cost.own, cost.called = 0, 0
	}
	if p.Cycles.add(m.last.Cycles, number); p.Cycles.Worst == number {
		p.WorstLines = m.last.Lines
	}
	p.Lines.add(int64(m.last.Lines), number)
	p.ARM.add(p.frameARM, number)
	p.Frames, p.frameARM = p.Frames+1, 0
	return true
}

func (p *profiler) instruction() bool {
	m := p.m
	here := p.site(m.next, m.calls)
	if len(p.callers) != 2*len(m.calls) || len(m.calls) > 0 && m.calls[len(m.calls)-1].cycle == m.ranAt {
		p.callers = p.callers[:0]
		for depth, call := range m.calls {
			p.callers = append(p.callers, p.site(call.From, m.calls[:depth]).routine, p.site(call.To, m.calls[:depth+1]).routine)
		}
	}
	if w := p.waiting; w != nil && (m.next.Addr < w.first || m.next.Addr > w.last) {
		p.endWait()
	}
	if p.busy, p.polled = 0, false; !m.replay() {
		return false
	}
	if p.polled && p.waiting == nil {
		p.beginWait(here)
	}
	cycles := m.now() - m.ranAt
	idle := cycles - p.busy
	if p.waiting != nil {
		idle = cycles
	}
	for _, cost := range [...]*Cost{here.routine, here.spot} {
		cost.own, cost.Waiting = cost.own+cycles, cost.Waiting+idle
	}
	here.routine.called, here.routine.stamp = here.routine.called+cycles, m.now()
	for _, caller := range p.callers {
		if caller.stamp != m.now() { // recursion counts once
			caller.called, caller.stamp = caller.called+cycles, m.now()
		}
	}
	return true
}

func (p *profiler) beginWait(here *site) {
	place, from := p.m.ran, where.Place{}
	if !here.studied {
		here.first, here.last, here.loops = p.code.TightLoop(place.Addr)
	}
	if here.studied = true; !here.loops {
		return
	}
	if calls := p.m.calls; len(calls) > 0 {
		from = calls[len(calls)-1].From
	}
	i := slices.IndexFunc(p.Waits, func(w *Wait) bool { return w.place == place && w.from == from })
	if i < 0 {
		i, p.Waits = len(p.Waits), append(p.Waits, &Wait{place: place, from: from})
	}
	p.waiting, p.wait, p.waitStart = here, p.Waits[i], p.m.now()
}

func (p *profiler) nameWaits() {
	p.Waits = slices.DeleteFunc(p.Waits, func(w *Wait) bool { return w.Times == 0 }) // it began, and has not ended
	for _, w := range p.Waits {
		shared := slices.ContainsFunc(p.Waits, func(other *Wait) bool { return other != w && other.place == w.place })
		if w.Name = p.s.Describe(w.place); shared && w.from != (where.Place{}) {
			w.Name += ", called from " + p.s.Describe(w.from)
		}
	}
}

func (p *profiler) endWait() {
	w, left, frame := p.wait, p.m.now()-p.waitStart, p.First+p.Frames
	if p.runsOut > 0 && p.waitStart > p.runsOut {
		w.Late, left = w.Late+1, p.runsOut-p.waitStart
	}
	if w.Times == 0 || left < w.LeastLeft {
		w.LeastLeft, w.WorstFrame = left, frame
	}
	w.Times, w.TotalLeft = w.Times+1, w.TotalLeft+left
	p.weighARM(&w.ARM, left)
	p.waiting, p.timing = nil, false
}

func (t ARMTime) worseThan(other ARMTime) bool {
	if t.Least > t.Left || other.Least > other.Left { // a sure overrun beats a likely one
		return t.Least-t.Left > other.Least-other.Left
	}
	return t.Estimate-t.Left > other.Estimate-other.Left
}
