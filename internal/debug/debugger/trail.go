package debugger

import (
	"context"
	"iter"

	"github.com/sixer-emu/sixer/console"
	"github.com/sixer-emu/sixer/cpu6507"
	"github.com/sixer-emu/sixer/internal/debug/disasm"
)

// A Past is an instruction that has run.
type Past struct {
	disasm.Instruction
	Beam   console.Beam  // as it began
	Before cpu6507.State // the registers then
	Cycles int           // with those in which WSYNC held the processor
	Bus    []BusCycle
}

// A BusCycle is one access of an instruction.
type BusCycle struct {
	console.Access
	Beam console.Beam // at its end, which is when a write lands
	Note string       // what it was for, or the name of what it reached
}

// Trail gives the last instructions that ran, oldest first. The session must not be moved until it has ended.
func (s *Session) Trail(ctx context.Context, count int) iter.Seq[Past] {
	return func(yield func(Past) bool) {
		ctx, end := s.begin(ctx)
		defer end()
		start, _ := s.searchBack(ctx, Move{Unit: Instruction, Count: count})
		m := s.scout
		m.seek(start)
		code, bus := disasm.Reader{Console: m.console, Symbols: s.Source()}, []BusCycle(nil)
		defer m.console.Observe(console.Observer{Access: func(a console.Access) {
			bus = append(bus, BusCycle{a, m.console.Beam(), code.Name(a.Addr, a.Write)})
		}})()
		for m.now() < s.live.now() {
			past := Past{Instruction: code.At(m.cpu.PC), Beam: m.console.Beam(), Before: *m.cpu}
			if past.Place, bus = m.next, nil; !m.replay() {
				return
			}
			past.Cycles, past.Bus = int(m.now()-m.ranAt), bus
			if past.noteFetches(); !yield(past) {
				return
			}
		}
	}
}

func (p *Past) noteFetches() {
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
