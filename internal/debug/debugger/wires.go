package debugger

import (
	"cmp"
	"errors"
	"fmt"

	"github.com/sixer-emu/sixer/console"
	"github.com/sixer-emu/sixer/internal/core/instrument"
	"github.com/sixer-emu/sixer/internal/debug/disasm"
	"github.com/sixer-emu/sixer/internal/machine/expr"
)

// A Hit is a breakpoint that has stopped a move.
type Hit struct {
	Breakpoint *Breakpoint
	Detail     string // what happened, where the breakpoint does not say it all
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

// wires are breakpoints armed on one machine. Where they can, they have its probe say when a check is worth making.
type wires struct {
	m               *machine
	code            disasm.Reader
	hits            []Hit
	armedAt         int64
	end             int64 // of the move, or 0 if there must be a check after each instruction
	eachInstruction bool

	byLowByte [256][]*Breakpoint // banks and mirrors share the low byte of an address
	sensors   []func()           // each looks for a hit
	changes   []*change

	watches   []*Breakpoint
	watched   *[addresses]use
	accesses  []console.Access // by this instruction, to watched addresses
	unobserve func()
}

// arm returns the wires for a move that goes no further than a cycle.
func (s *Session) arm(m *machine, move Move, end int64) *wires {
	w := &wires{m: m, armedAt: m.now(), code: disasm.Reader{Console: m.console, Symbols: s.Source()}}
	for _, b := range s.wanted(move) {
		switch b.Kind {
		case AtCode:
			for _, place := range b.Places {
				if list := &w.byLowByte[byte(place.Addr)]; len(*list) == 0 || (*list)[len(*list)-1] != b {
					*list = append(*list, b)
				}
				m.probe.MayStop[place.Addr%addresses], m.probe.MayStop[(place.Addr-waitBranch)%addresses] = true, true
			}
		case WhenTrue:
			w.armCondition(b)
		case AtBeam:
			w.armBeam(b)
		case OnFinding:
			w.armFinding(b, s.inspector, s.live.now())
		case OnChange:
			w.armChange(b)
		default:
			if w.armWatch(b); b.Kind == OnStore && b.cells.InCart {
				w.armChange(b)
			}
		}
	}
	if m.probe.Stops = w.stopsAt; !w.eachInstruction && (move.Unit == Out && !move.Back || move.Unit >= Frame) {
		w.end = end
	}
	m.aroundEdit = func(edit func()) { // the user's own changes stop nothing
		for _, c := range w.changes {
			w.checkChange(c)
		}
		edit()
		for _, c := range w.changes {
			copy(c.old, c.read())
		}
	}
	return w
}

func (w *wires) disarm() {
	if w.unobserve != nil {
		w.unobserve()
	}
	w.m.aroundEdit, w.m.probe = nil, instrument.Probe{}
}

// waitBranch is the distance from the load of a timer wait to its branch.
const waitBranch = 3

// stopsAt reports whether a breakpoint may be on an instruction or, if that is the load of a timer wait, on its branch.
func (w *wires) stopsAt(pc uint16) bool {
	for _, addr := range [...]uint16{pc, pc + waitBranch} {
		for _, b := range w.byLowByte[byte(addr)] {
			if b.IsAt(w.m.console, addr) {
				return true
			}
		}
	}
	return false
}

// reach returns the cycle up to which the next step may go on without a check.
func (w *wires) reach() int64 {
	if pc := w.m.cpu.PC; w.end == 0 || w.m.probe.MayStop[pc%addresses] && w.stopsAt(pc) {
		return 0
	}
	return w.end
}

// check returns the breakpoints that the last instruction, or the moment after it, hits.
func (w *wires) check() (hits []Hit) {
	if w.watched != nil && w.m.now() > w.armedAt {
		for _, write := range instrument.Of(w.m.console).Writes() {
			if w.watched[write.Addr%addresses]&writing != 0 {
				w.accesses = append(w.accesses, console.Access{Cycle: write.Cycle, Addr: write.Addr, Value: write.Value, Write: true})
			}
		}
	}
	if len(w.accesses) > 0 {
		w.checkAccesses()
	}
	for _, c := range w.changes {
		if len(c.memory) != 1 || c.memory[0] != c.old[0] { // the usual case, kept quick
			w.checkChange(c)
		}
	}
	for _, b := range w.byLowByte[byte(w.m.cpu.PC)] {
		if b.IsAt(w.m.console, w.m.cpu.PC) {
			w.trip(b, nil)
		}
	}
	for _, sense := range w.sensors {
		sense()
	}
	if w.hits != nil {
		hits, w.hits = w.hits, nil
	}
	return hits
}

// trip notes a hit if the breakpoint's condition holds, or cannot be worked out.
func (w *wires) trip(b *Breakpoint, detail func() string) {
	holds, err := w.holds(b)
	switch {
	case len(w.hits) > 0 && w.hits[len(w.hits)-1].Breakpoint == b:
	case err != nil:
		w.hits = append(w.hits, Hit{b, "its condition failed: " + err.Error()})
	case holds && detail != nil:
		w.hits = append(w.hits, Hit{b, detail()})
	case holds:
		w.hits = append(w.hits, Hit{Breakpoint: b})
	}
}

func (w *wires) holds(b *Breakpoint) (bool, error) {
	if b.condition == nil {
		return true, nil
	}
	holds, err := b.condition.Holds(&w.m.env)
	if err != nil && errors.Is(err, expr.ErrNoPixel) { // as before the first frame
		return false, nil
	}
	return holds, err
}

// armCondition waits for a condition to become true, so that a move can leave a stretch in which it holds.
func (w *wires) armCondition(b *Breakpoint) {
	held, _ := w.holds(b)
	w.eachInstruction = w.eachInstruction || !b.condition.ChangesOnlyWithFrames()
	w.sensors = append(w.sensors, func() {
		holds, err := w.holds(b)
		if holds && !held || err != nil {
			w.trip(b, nil)
		}
		held = holds
	})
}

func (w *wires) armBeam(b *Breakpoint) {
	passed := func(beam console.Beam) bool {
		return beam.Line > b.beam.Line || beam.Line == b.beam.Line && beam.Clock >= b.beam.Clock
	}
	last := w.m.console.Beam()
	w.eachInstruction = true
	w.sensors = append(w.sensors, func() {
		beam := w.m.console.Beam()
		if passed(beam) && (!passed(last) || beam.Frame != last.Frame) {
			w.trip(b, nil)
		}
		last = beam
	})
}
