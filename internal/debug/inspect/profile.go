package inspect

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"github.com/sixer-emu/sixer/console"
	"github.com/sixer-emu/sixer/internal/debug/replay"
	"github.com/sixer-emu/sixer/internal/machine/where"
)

// A Profile says where the time went in some whole frames. All times are CPU cycles.
type Profile struct {
	First, Frames int
	Cycles, Lines Tally   // of the frames
	WorstLines    int     // of the frame with the most cycles
	Routines      []*Cost // the dearest first
	Statements    []*Cost // source lines or, without source, instructions; the dearest first
	Waits         []*Wait
	ARM           Tally // the least that each frame's ARM calls take on a real cartridge
	// Untimed is like Wait.ARM, for calls that no timer runs beside: they have until the blanking or the frame ends.
	Untimed *ARMTime
	// Functions has the C functions, the dearest first, if the ELF file is known. Their times are the ARM's cycles,
	// with the estimate of its waits for flash. ARMAllowed is the time that each frame left for them, in those too.
	Functions  []*Cost
	ARMAllowed Tally
}

// A Tally sums up one number for each frame.
type Tally struct {
	Total, Most int64
	Worst       int // the first frame that had Most
	count       int
}

func (t *Tally) add(value int64, frame int) {
	if t.count == 0 || value > t.Most {
		t.Most = value
		t.Worst = frame
	}
	t.Total += value
	t.count++
}

// A Cost is the time spent in a routine or a statement.
type Cost struct {
	Name    string
	Text    string // of a statement
	Own     Tally
	Called  Tally // of a routine: its own, and that of the calls that it made
	Waiting int64 // the part of Own.Total in which WSYNC held the processor or it polled the timer

	own, called int64 // in this frame
	calledAt    int64 // the time of the last instruction that was added to called
}

// addCalled counts an instruction once, even if the routine is on the stack twice.
func (c *Cost) addCalled(cycles, now int64) {
	if c.calledAt != now {
		c.called += cycles
		c.calledAt = now
	}
}

func (c *Cost) endFrame(frame int) {
	c.Own.add(c.own, frame)
	c.Called.add(c.called, frame)
	c.own, c.called = 0, 0
}

func dearestFirst(a, b *Cost) int { return cmp.Compare(b.Own.Total, a.Own.Total) }

// Profile replays and measures the last whole frames, up to so many.
func (in *Inspector) Profile(ctx context.Context, frames int) (*Profile, error) {
	m, now := in.spare, in.live.Now()
	end := in.Console().Beam().Frame
	m.GoToFrame(max(end-frames, 0), now)

	p := &profiler{in: in, m: m, sites: map[siteKey]*site{}, costs: map[costKey]*Cost{}}
	p.First = m.LastFrame.Number + 1
	p.timer.running = m.Console.RIOT().Timer.Wrap > m.Now()
	stopObserving := m.Console.Observe(console.Observer{Access: p.access})
	defer stopObserving()
	m.Console.Cart().OnARMCall(p.armCall)
	defer m.Console.Cart().OnARMCall(nil)
	p.functions = functionTimes{costs: map[string]*Cost{}, byAddr: map[uint32][]*Cost{}}
	m.OnThumb = p.followThumb
	defer func() { m.OnThumb = nil }()
	for p.presentFrame() < end && m.Now() < now && ctx.Err() == nil {
		if !p.measureFrame() {
			break
		}
	}
	if p.Frames == 0 {
		return nil, errors.New("no whole frame has run, so there is nothing to profile")
	}
	p.nameWaits()
	slices.SortStableFunc(p.Routines, dearestFirst)
	slices.SortStableFunc(p.Statements, dearestFirst)
	slices.SortStableFunc(p.Functions, dearestFirst)
	return &p.Profile, nil
}

type profiler struct {
	Profile
	in    *Inspector
	m     *replay.Machine
	sites map[siteKey]*site
	costs map[costKey]*Cost

	callers      []*Cost // the routines at both ends of each of the machine's calls
	busCycles    int64   // of this instruction
	timer        timerUse
	frameARM     int64 // the least that this frame's ARM calls take
	frameAllowed int64 // the ARM's cycles that this frame has left for them
	functions    functionTimes
}

// Without symbols, an instruction's routine depends on the call that it runs in.
type siteKey struct{ place, callee where.Place }

type costKey struct {
	name      string
	isRoutine bool
}

// A site is what is known of one instruction.
type site struct {
	routine, statement *Cost
	loop               *loop // nil until the instruction has polled the timer
}

func (p *profiler) presentFrame() int { return p.First + p.Frames }

func (p *profiler) site(place where.Place, calls []replay.Call) *site {
	key := siteKey{place: place}
	var call *replay.Call
	if len(calls) > 0 {
		call = &calls[len(calls)-1]
		key.callee = call.To
	}
	found := p.sites[key]
	if found == nil {
		found = &site{
			routine:   p.cost(&p.Routines, costKey{p.in.routineName(place, call), true}, place),
			statement: p.cost(&p.Statements, costKey{place.Describe(p.in.Source()), false}, place),
		}
		p.sites[key] = found
	}
	return found
}

func (p *profiler) cost(list *[]*Cost, key costKey, place where.Place) *Cost {
	if p.costs[key] == nil {
		text := cmp.Or(StatementAt(p.in.Source(), place), p.m.Code().At(place.Addr).Text)
		p.costs[key] = &Cost{Name: key.name, Text: text}
		*list = append(*list, p.costs[key])
	}
	return p.costs[key]
}

// measureFrame reports whether the frame ended.
func (p *profiler) measureFrame() bool {
	m := p.m
	for start := m.Now(); m.Now() == start || !m.StartsFrame(); {
		if !p.measureInstruction() {
			return false
		}
	}
	p.endBlanking()
	frame := &m.LastFrame
	for _, cost := range p.costs {
		cost.endFrame(frame.Number)
	}
	for _, cost := range p.Functions {
		cost.endFrame(frame.Number)
	}
	p.ARMAllowed.add(p.frameAllowed, frame.Number)
	p.frameAllowed = 0
	p.Cycles.add(frame.Cycles, frame.Number)
	if p.Cycles.Worst == frame.Number {
		p.WorstLines = frame.Lines
	}
	p.Lines.add(int64(frame.Lines), frame.Number)
	p.ARM.add(p.frameARM, frame.Number)
	p.frameARM = 0
	p.Frames++
	return true
}

// measureInstruction reports whether the instruction ran.
func (p *profiler) measureInstruction() bool {
	m := p.m
	here := p.site(m.Next, m.Calls)
	p.updateCallers()
	if p.timer.wait != nil && !p.timer.loop.holds(m.Next.Addr) {
		p.endWait()
	}
	p.busCycles = 0
	p.timer.polled = false
	if !m.Replay() {
		return false
	}
	if p.timer.polled && p.timer.wait == nil {
		p.beginWait(here)
	}
	cycles := m.Now() - m.RanAt
	idle := cycles - p.busCycles
	if p.timer.wait != nil {
		idle = cycles
	}
	for _, cost := range [...]*Cost{here.routine, here.statement} {
		cost.own += cycles
		cost.Waiting += idle
	}
	here.routine.addCalled(cycles, m.Now())
	for _, caller := range p.callers {
		caller.addCalled(cycles, m.Now())
	}
	return true
}

func (p *profiler) updateCallers() {
	calls := p.m.Calls
	justCalled := len(calls) > 0 && calls[len(calls)-1].Cycle == p.m.RanAt
	if len(p.callers) == 2*len(calls) && !justCalled {
		return
	}
	p.callers = p.callers[:0]
	for depth, call := range calls {
		caller, callee := p.site(call.From, calls[:depth]), p.site(call.To, calls[:depth+1])
		p.callers = append(p.callers, caller.routine, callee.routine)
	}
}
