package debugger

import (
	"math"
	"math/bits"

	"github.com/sixer-emu/sixer/console"
	"github.com/sixer-emu/sixer/cpu6507"
	"github.com/sixer-emu/sixer/internal/core/instrument"
	"github.com/sixer-emu/sixer/internal/machine/expr"
	"github.com/sixer-emu/sixer/internal/machine/where"
	"github.com/sixer-emu/sixer/tia"
)

// A machine is a console at some moment of a history, with what the debugger has noted on the way there.
type machine struct {
	console *console.Console
	cpu     *cpu6507.State
	history *history
	copies  *copies
	probe   instrument.Probe
	notes

	last console.Frame // delivered last; unlike the console's own, it outlives a restore
	env  expr.Env

	next, ran where.Place // the next instruction, and the one just run
	ranAt     int64       // the cycle at which that began

	editAt     int64             // the cycle of the history's next edit
	aroundEdit func(edit func()) // if set, it makes each edit
}

// notes is what is saved beside the console's own state.
type notes struct {
	calls   []Call
	writers writers
	edits   int // of the history's, how many have been made
	// frameStart is the cycle at which the console last delivered a frame or a piece of one, and lastStart the one before.
	frameStart, lastStart int64
}

// writers has the last write to each TIA register.
type writers [tia.WriteMask + 1]writer

type writer struct {
	place  where.Place
	value  byte
	origin origin
}

type origin uint8

const (
	byNobody origin = iota
	byProgram
	byUser
)

func (s *Session) newMachine(c *console.Console) *machine {
	m := &machine{console: c, cpu: c.CPU(), history: s.history, copies: s.copies, last: *c.LastFrame()}
	m.env = expr.Env{Console: c, Frame: &m.last}
	for register, value := range c.TIA().Written {
		m.writers[register].value = value
	}
	m.catchUp()
	return m
}

func (m *machine) now() int64 { return m.cpu.Cycles }

// step runs one instruction, and then more up to a cycle while nothing happens that the probe or the call stack
// must see. It reports whether a frame or a piece of one ended.
func (m *machine) step(limit int64) (delivered bool, err error) {
	p := &m.probe
	delivered, err = instrument.Of(m.console).RunUntil(min(limit, m.editAt), p)
	if m.ranAt = p.LastCycle; m.ranAt == m.now() { // it has stopped for good
		return false, err
	}
	m.ran = m.placeOf(p.Last)
	for wrote := p.Wrote; wrote != 0; wrote &= wrote - 1 {
		register := bits.TrailingZeros64(wrote)
		w := &p.Writers[register]
		m.writers[register] = writer{m.placeOf(w.MappedAddr), w.Value, byProgram}
	}
	if m.cpu.S != p.LastStack {
		m.followStack(m.cpu.S - p.LastStack)
	}
	if delivered {
		m.keep(m.console.LastFrame())
		m.lastStart, m.frameStart = m.frameStart, m.cpu.Cycles
	}
	if m.cpu.Cycles >= m.editAt {
		m.catchUp()
	} else {
		m.next = m.placeAhead()
	}
	return delivered, err
}

func (m *machine) placeOf(site instrument.MappedAddr) where.Place {
	place := where.In(site.Mapping, site.Addr)
	if place.Offset < 0 {
		return m.copies.trace(m.console, place)
	}
	return place
}

// placeAhead returns the place of the next instruction. A jammed processor never gets past its last.
func (m *machine) placeAhead() where.Place {
	site := instrument.MappedAddr{Addr: m.cpu.PC, Mapping: m.console.Cart().Mapping()}
	if m.cpu.Jammed {
		site.Addr = m.cpu.At
	}
	return m.placeOf(site)
}

// runTo replays up to a cycle that the history has reached.
func (m *machine) runTo(cycle int64) {
	for m.now() < cycle && m.replayTo(cycle) {
	}
}

// replay is step for an instruction that has been run before, whose error has been told. It reports whether time moved.
func (m *machine) replay() bool { return m.replayTo(0) }

func (m *machine) replayTo(limit int64) bool {
	_, _ = m.step(limit)
	return m.cpu.Cycles > m.ranAt
}

func (m *machine) keep(frame *console.Frame) {
	video, audio := append(m.last.Video[:0], frame.Video...), append(m.last.Audio[:0], frame.Audio...)
	m.last = *frame
	m.last.Video, m.last.Audio = video, audio
}

// catchUp makes the edits that are due.
func (m *machine) catchUp() {
	for m.editAt = math.MaxInt64; ; m.edits++ {
		e, ok := m.history.edit(m.edits)
		if ok && e.cycle > m.now() {
			m.editAt = e.cycle
		}
		if !ok || e.cycle > m.now() {
			break
		}
		if m.aroundEdit != nil {
			m.aroundEdit(func() { e.apply(m) })
		} else {
			e.apply(m)
		}
	}
	m.next = m.placeAhead()
}

// noteEdit takes in a poke of the TIA.
func (m *machine) noteEdit() {
	for register, value := range m.console.TIA().Written {
		if m.writers[register].value != value {
			m.writers[register] = writer{value: value, origin: byUser}
		}
	}
}

// A state is all of a machine but its last frame.
type state struct {
	cycle   int64
	frame   int // in progress
	size    int // in bytes, as the history reckons it
	console console.Snapshot
	notes   notes
}

func (n *notes) copyFrom(other *notes) {
	calls := append(n.calls[:0], other.calls...)
	*n = *other
	n.calls = calls
}

func (m *machine) save(s *state) {
	s.cycle, s.frame = m.now(), m.console.Beam().Frame
	m.console.Save(&s.console)
	s.notes.copyFrom(&m.notes)
}

func (m *machine) restore(s *state) {
	m.console.Restore(&s.console)
	m.notes.copyFrom(&s.notes)
	m.keep(m.console.LastFrame())
	m.catchUp()
}

func (m *machine) copyFrom(other *machine) {
	var s state
	other.save(&s)
	m.restore(&s)
	m.keep(&other.last)
	m.env.Mark = other.env.Mark
}

// seek goes to a cycle, by way of the whole frame before it, whose picture a snapshot does not hold.
func (m *machine) seek(cycle int64) {
	i := m.history.latest(cycle)
	m.restore(m.history.states[i])
	if m.runTo(cycle); i > 0 && m.frameStart <= m.history.states[i].cycle {
		m.restore(m.history.states[i-1])
		m.runTo(cycle)
	}
}
