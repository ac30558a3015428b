package debugger

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/sixer-emu/sixer/asm/source"
	"github.com/sixer-emu/sixer/console"
	"github.com/sixer-emu/sixer/internal/core/instrument"
	"github.com/sixer-emu/sixer/internal/debug/replay"
	"github.com/sixer-emu/sixer/internal/machine/disasm"
	"github.com/sixer-emu/sixer/internal/machine/expr"
	"github.com/sixer-emu/sixer/internal/machine/where"
)

// A Hit is a breakpoint that has stopped a move.
type Hit struct {
	Breakpoint *Breakpoint
	Detail     string          // what happened, where the breakpoint does not say it all
	Place      where.Place     // the instruction that tripped a watch or made a finding, and otherwise the next one
	Line       source.Position // of that instruction, which may be one of the ARM's; zero if it is not known
	Beam       console.Beam
}

func (h Hit) String() string {
	switch b := h.Breakpoint; {
	case b.ID == 0: // that of one move
		return cmp.Or(h.Detail, "Stopped "+b.String())
	case h.Detail == "":
		return fmt.Sprintf("Stopped by breakpoint %d, %s", b.ID, b)
	default:
		return fmt.Sprintf("Stopped by breakpoint %d: %s", b.ID, h.Detail)
	}
}

// armed is the breakpoints of one move, set on one machine. Where they can, they have the machine's probe say when a
// check is worth making, so that most instructions run without one.
type armed struct {
	m       *replay.Machine
	code    disasm.Reader
	hits    []Hit
	armedAt int64
	// end is the cycle at which the move ends, or 0 if there must be a check after each instruction.
	end             int64
	eachInstruction bool

	byLowByte [256][]*Breakpoint // banks and mirrors share the low byte of an address
	copyable  []*Breakpoint      // those that a copy of their code in RAM hits too
	sensors   []func()           // each looks for a hit
	changes   []*changeWatch

	watches       []*Breakpoint
	watched       *[addresses]use
	accesses      []console.Access // by this instruction, to watched addresses
	stopObserving func()

	thumb armedThumb
}

// arm sets the breakpoints for a move that goes no further than a cycle.
func (s *Session) arm(m *replay.Machine, move Move, end int64) *armed {
	a := &armed{m: m, code: m.Code(), armedAt: m.Now()}
	for _, b := range s.activeBreakpoints(move) {
		switch b.Kind {
		case AtCode:
			a.armCode(b)
		case WhenTrue:
			a.armCondition(b)
		case AtBeam:
			a.armBeam(b)
		case OnFinding:
			a.armFinding(b, s.findings, s.live.Now())
		case OnChange:
			a.armChange(b)
		default:
			a.armWatch(b)
		}
	}
	// A return and the end of a frame end a step of the machine by themselves.
	if !a.eachInstruction && (move.Unit == Out && !move.Back || move.Unit >= Frame) {
		a.end = end
	}
	m.Probe.Stops = a.mayStopAt
	m.AroundChange = a.ignoreChange
	return a
}

func (a *armed) disarm() {
	if a.stopObserving != nil {
		a.stopObserving()
	}
	a.m.AroundChange = nil
	a.m.OnThumb = nil
	a.m.Probe = instrument.Probe{}
}

// waitBranch is the distance from the load of a timer wait to its branch. The console skips the turns of such a wait
// unless the probe stops at the load.
const waitBranch = 3

func (a *armed) armCode(b *Breakpoint) {
	if b.Thumb != nil {
		a.armThumbCode(b)
		return
	}
	mayStop := &a.m.Probe.MayStop
	for _, place := range b.Places {
		low := byte(place.Addr)
		if list := a.byLowByte[low]; len(list) == 0 || list[len(list)-1] != b {
			a.byLowByte[low] = append(list, b)
		}
		for page := 0; page < addresses; page += 0x100 {
			mayStop[page+int(low)] = true
			mayStop[page+int(low-waitBranch)] = true
		}
	}
	if b.Places[0].Offset < 0 {
		return
	}
	if a.copyable == nil {
		a.markRAM()
	}
	a.copyable = append(a.copyable, b)
}

// markRAM has the probe ask about every instruction that may be in RAM, since a copy of code can lie anywhere there.
func (a *armed) markRAM() {
	board := a.m.Console.Cart()
	cartHasRAM := len(board.RAM()) > 0 && board.ARM() == nil // the 6507 cannot run code in an ARM's RAM
	for addr := range uint16(addresses) {
		if device := console.Decode(addr); device == console.RAM || device == console.Cartridge && cartHasRAM {
			a.m.Probe.MayStop[addr] = true
		}
	}
}

// eachBreakpointAt visits the breakpoints on the instruction at an address.
func (a *armed) eachBreakpointAt(addr uint16, visit func(*Breakpoint)) {
	for _, b := range a.byLowByte[byte(addr)] {
		if b.IsAt(a.code, addr) {
			visit(b)
		}
	}
	if a.copyable == nil || where.At(a.m.Console, addr).Offset >= 0 {
		return
	}
	for _, b := range a.copyable {
		if !slices.Contains(a.byLowByte[byte(addr)], b) && b.IsAt(a.code, addr) {
			visit(b)
		}
	}
}

// mayStopAt reports whether a breakpoint is on an instruction or, in case that starts a timer wait, on its branch.
func (a *armed) mayStopAt(pc uint16) (may bool) {
	found := func(*Breakpoint) { may = true }
	a.eachBreakpointAt(pc, found)
	a.eachBreakpointAt(pc+waitBranch, found)
	return may
}

// limit returns the cycle up to which the next step may go on without a check.
func (a *armed) limit() int64 {
	if pc := a.m.CPU.PC; a.end == 0 || a.m.Probe.MayStop[pc%addresses] && a.mayStopAt(pc) {
		return 0
	}
	return a.end
}

// check returns the breakpoints that the last instruction, or the moment after it, hits.
func (a *armed) check() []Hit {
	if a.watched != nil && a.m.Now() > a.armedAt {
		a.checkAccesses()
	}
	for _, c := range a.changes {
		if len(c.storage) != 1 || c.storage[0] != c.old[0] { // the usual case, kept quick
			a.checkChange(c)
		}
	}
	if pc := a.m.CPU.PC; a.m.Probe.MayStop[pc%addresses] {
		a.eachBreakpointAt(pc, func(b *Breakpoint) { a.trip(b, nil) })
	}
	for _, sense := range a.sensors {
		sense()
	}
	return a.takeHits()
}

func (a *armed) takeHits() (hits []Hit) {
	if a.hits != nil {
		hits = a.hits
		a.hits = nil
	}
	return hits
}

// trip notes a hit if the breakpoint's condition holds, or cannot be worked out. Detail may be nil.
func (a *armed) trip(b *Breakpoint, detail func() string) {
	holds, err := a.holds(b)
	alreadyHit := slices.ContainsFunc(a.hits, func(hit Hit) bool { return hit.Breakpoint == b })
	if alreadyHit || !holds && err == nil {
		return
	}
	hit := Hit{Breakpoint: b, Place: a.m.Next, Beam: a.m.Console.Beam()}
	switch thumb := &a.m.Thumb; {
	case a.thumb.running && b.Kind.looksBack():
		hit.Line = thumb.Map.LineAt(thumb.LastPC)
	case a.thumb.running:
		hit.Line = b.ViewAt(thumb.Map, thumb.PC).Position
	case b.Kind.looksBack():
		hit.Place = a.m.Ran
		hit.Line = hit.Place.Line(a.code.Symbols)
	default:
		hit.Line = hit.Place.Line(a.code.Symbols)
	}
	switch {
	case err != nil:
		hit.Detail = "its condition failed: " + err.Error()
	case detail != nil:
		hit.Detail = detail()
	}
	a.hits = append(a.hits, hit)
}

func (a *armed) holds(b *Breakpoint) (bool, error) {
	if b.condition == nil {
		return true, nil
	}
	holds, err := b.condition.Holds(&a.m.Env)
	if err != nil && errors.Is(err, expr.ErrNoPixel) { // as before the first frame
		return false, nil
	}
	return holds, err
}

// A conditionWatch waits for a condition to become true, so that a move can leave a stretch in which it holds.
type conditionWatch struct {
	breakpoint *Breakpoint
	held       bool
}

func (a *armed) armCondition(b *Breakpoint) {
	c := &conditionWatch{breakpoint: b}
	c.held, _ = a.holds(b)
	a.sensors = append(a.sensors, func() { a.checkCondition(c) })
	if !b.condition.ChangesOnlyWithFrames() {
		a.eachInstruction = true
	}
	if b.condition.UsesC() {
		a.thumb.needed = true
		a.thumb.conditions = append(a.thumb.conditions, c)
	}
}

func (a *armed) checkCondition(c *conditionWatch) {
	holds, err := a.holds(c.breakpoint)
	if holds && !c.held || err != nil {
		a.trip(c.breakpoint, nil)
	}
	c.held = holds
}

func (a *armed) armBeam(b *Breakpoint) {
	passed := func(beam console.Beam) bool {
		return beam.Line > b.beam.Line || beam.Line == b.beam.Line && beam.Clock >= b.beam.Clock
	}
	last := a.m.Console.Beam()
	a.eachInstruction = true
	a.sensors = append(a.sensors, func() {
		beam := a.m.Console.Beam()
		if passed(beam) && (!passed(last) || beam.Frame != last.Frame) {
			a.trip(b, nil)
		}
		last = beam
	})
}
