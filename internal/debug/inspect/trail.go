package inspect

import (
	"iter"

	"github.com/sixer-emu/sixer/console"
	"github.com/sixer-emu/sixer/cpu6507"
	"github.com/sixer-emu/sixer/internal/machine/disasm"
)

// A PastInstruction is an instruction that has run.
type PastInstruction struct {
	disasm.Instruction
	Beam   console.Beam  // as it began
	Before cpu6507.State // the registers as it began
	Cycles int           // with those in which WSYNC held the processor
	Bus    []BusCycle
}

// A BusCycle is one access of an instruction.
type BusCycle struct {
	console.Access
	Beam console.Beam // at its end, which is when a write lands
	Note string       // what it was for, or the name of what it reached
}

// Trail gives the last instructions that ran, oldest first. The session must not be used until it has ended.
func (in *Inspector) Trail(count int) iter.Seq[PastInstruction] {
	return func(yield func(PastInstruction) bool) {
		m := in.spare
		m.GoTo(in.instructionsAgo(count))
		code := m.Code()
		var bus []BusCycle
		stopObserving := m.Console.Observe(console.Observer{Access: func(a console.Access) {
			bus = append(bus, BusCycle{a, m.Console.Beam(), code.Name(a.Addr, a.Write)})
		}})
		defer stopObserving()
		for m.Now() < in.live.Now() {
			past := PastInstruction{Instruction: code.At(m.CPU.PC), Beam: m.Console.Beam(), Before: *m.CPU}
			past.Place = m.Next
			bus = nil
			if !m.Replay() {
				return
			}
			past.Cycles = int(m.Now() - m.RanAt)
			past.Bus = bus
			past.noteFetches()
			if !yield(past) {
				return
			}
		}
	}
}

// instructionsAgo returns the cycle at which an earlier instruction began, or the start of the history.
func (in *Inspector) instructionsAgo(count int) int64 {
	m := in.spare
	for end := in.live.Now(); end > m.Past.Start(); {
		m.RestoreAtOrBefore(end - 1)
		start := m.Now()
		var starts []int64
		for m.Now() < end && m.Replay() {
			starts = append(starts, m.RanAt)
		}
		if count <= len(starts) {
			return starts[len(starts)-count]
		}
		count -= len(starts)
		end = start
	}
	return m.Past.Start()
}

func (p *PastInstruction) noteFetches() {
	for i := range p.Bus {
		switch cycle := &p.Bus[i]; {
		case i == 0:
			cycle.Note = "opcode"
		case disasm.IsDummy(p.Bytes[0], i, len(p.Bus)):
			cycle.Note = "dummy"
		case !cycle.Write && cycle.Addr-p.Place.Addr < uint16(len(p.Bytes)):
			cycle.Note = "operand"
		}
	}
}
