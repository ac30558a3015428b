package replay

import (
	"math/bits"

	"github.com/sixer-emu/sixer/arm"
	"github.com/sixer-emu/sixer/console"
	"github.com/sixer-emu/sixer/cpu6507"
	"github.com/sixer-emu/sixer/internal/core/instrument"
	"github.com/sixer-emu/sixer/internal/machine/armsource"
	"github.com/sixer-emu/sixer/internal/machine/disasm"
	"github.com/sixer-emu/sixer/internal/machine/expr"
	"github.com/sixer-emu/sixer/internal/machine/where"
)

// A Machine is a console at some cycle of a history, with what has been noted on the way there.
type Machine struct {
	Console *console.Console
	CPU     *cpu6507.State
	Past    *Past
	Notes
	// LastFrame is the frame or piece that was delivered last. Unlike the console's own, it outlives a restore.
	LastFrame console.Frame
	Env       expr.Env // for expressions

	Next  where.Place // the next instruction
	Ran   where.Place // the instruction that ran last
	RanAt int64       // the cycle at which that began

	// Probe says where Step must stop before its limit.
	Probe instrument.Probe
	// AroundChange, if set, is given each edit and change of input that a replay comes to, and must call it.
	AroundChange func(change func())

	// OnThumb, if set, is called before each instruction of an ARM call, which Thumb then follows.
	// It is never called unless HasARMSource.
	OnThumb func()
	Thumb   armsource.Tracker
	// ObservingThumb is set while OnThumb, or AroundChange for an edit inside a call, is being called.
	ObservingThumb bool
	// Inside is set while the machine shows a time inside an ARM call; see Enter.
	Inside *ARMStop

	processor    *arm.Machine // nil unless the cartridge has one and its ELF file is known
	observeThumb arm.Observer
	thumbCycle   int64 // at which the instruction began that made the latest call
	nextChange   int64 // the cycle of the history's next edit or change of input
	notedAt      int64 // the cycle that the notes describe
}

func (p *Past) newMachine(c *console.Console) *Machine {
	m := &Machine{Console: c, CPU: c.CPU(), Past: p}
	m.Env = expr.Env{Console: c, Frame: &m.LastFrame}
	if processor := c.Cart().ARM(); processor != nil && p.Program.ARMSource() != nil {
		m.Thumb.Map = p.Program.ARMSource()
		m.Thumb.RAM = processor.RAM()
		m.processor = processor
		m.observeThumb = m.followThumb
		processor.NameAddresses(m.Thumb.Map.Describe)
	}
	return m
}

// Now returns the 6507's cycle count.
func (m *Machine) Now() int64 { return m.CPU.Cycles }

// StartsFrame reports whether the last instruction began a frame.
func (m *Machine) StartsFrame() bool { return m.FrameStart == m.Now() && m.LastFrame.Ended }

// Code returns a disassembler of the machine as it is.
func (m *Machine) Code() disasm.Reader {
	return disasm.Reader{Console: m.Console, Symbols: m.Past.Program.Source(), Copies: m.Past.copies}
}

// Step runs one instruction, and then more up to a cycle while nothing happens that the probe or the call stack must
// see. It reports whether a frame or a piece of one ended.
func (m *Machine) Step(limit int64) (delivered bool, err error) {
	probe := &m.Probe
	if m.processor != nil {
		m.prepareARM()
	}
	delivered, err = instrument.Of(m.Console).RunUntil(min(limit, m.nextChange), probe)
	if m.processor != nil {
		m.processor.Observe(nil) // a player may run the console next
	}
	m.RanAt = probe.LastCycle
	if m.RanAt == m.Now() { // the console has stopped for good
		return false, err
	}
	m.Ran = m.placeOf(probe.Last)
	for wrote := probe.Wrote; wrote != 0; wrote &= wrote - 1 {
		register := bits.TrailingZeros64(wrote)
		writer := &probe.Writers[register]
		m.Writers[register] = Writer{m.placeOf(writer.MappedAddr), writer.Value, ByProgram}
	}
	if m.CPU.S != probe.LastStack {
		m.followStack(m.CPU.S - probe.LastStack)
	}
	if delivered {
		m.keepFrame(m.Console.LastFrame())
		m.LastFrameStart = m.FrameStart
		m.FrameStart = m.Now()
	}
	if m.Now() >= m.nextChange {
		m.catchUp()
	} else {
		m.Next = m.placeAhead()
		m.notedAt = m.Now()
	}
	return delivered, err
}

// Replay is Step for one instruction that has run before, whose error has been told. It reports whether time moved.
func (m *Machine) Replay() bool { return m.ReplayTo(0) }

// ReplayTo is Replay with a limit, as Step has.
func (m *Machine) ReplayTo(limit int64) bool {
	_, _ = m.Step(limit)
	return m.Now() > m.RanAt
}

// RunTo replays up to a cycle that the history has reached.
func (m *Machine) RunTo(cycle int64) {
	for m.Now() < cycle {
		if !m.ReplayTo(cycle) {
			return
		}
	}
}

func (m *Machine) placeOf(at instrument.MappedAddr) where.Place {
	place := where.In(at.Mapping, at.Addr)
	if place.Offset < 0 {
		return m.Past.copies.Trace(m.Console, place)
	}
	return place
}

// placeAhead returns the place of the next instruction. A jammed processor never gets past its last.
func (m *Machine) placeAhead() where.Place {
	at := instrument.MappedAddr{Addr: m.CPU.PC, Mapping: m.Console.Cart().Mapping()}
	if m.CPU.Jammed {
		at.Addr = m.CPU.At
	}
	return m.placeOf(at)
}

func (m *Machine) keepFrame(frame *console.Frame) {
	kept := *frame
	kept.Video, kept.Audio = m.LastFrame.Video, m.LastFrame.Audio
	kept.Video = append(kept.Video[:0], frame.Video...)
	kept.Audio = append(kept.Audio[:0], frame.Audio...)
	m.LastFrame = kept
}

// catchUp does to the console what the history says was done at this cycle.
func (m *Machine) catchUp() {
	m.change(func() {
		if edited := m.Past.CatchUp(m.Console); edited != nil {
			m.Writers.noteEdit(m.Console)
		}
	})
	m.nextChange = m.Past.NextChange(m.Now())
	m.Next = m.placeAhead()
	m.notedAt = m.Now()
}

func (m *Machine) change(apply func()) {
	if m.AroundChange != nil {
		m.AroundChange(apply)
	} else {
		apply()
	}
}

// HistoryChanged tells a machine that stands at or before an edit or a change of input that it has been made.
func (m *Machine) HistoryChanged() { m.catchUp() }
