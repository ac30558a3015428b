package debugger

import (
	"context"
	"fmt"

	"github.com/sixer-emu/sixer/console"
	"github.com/sixer-emu/sixer/cpu6507"
	"github.com/sixer-emu/sixer/internal/disasm"
)

// MaxTrail is the most instructions that Trail gives: some fifteen frames.
const MaxTrail = 100_000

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

// Trail returns the last instructions that ran, oldest first.
func (s *Session) Trail(ctx context.Context, count int) (trail []Past, err error) {
	if count > MaxTrail {
		return nil, fmt.Errorf("a trail can have %d instructions, not %d", MaxTrail, count)
	}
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
		if bus = nil; !m.replay() {
			break
		}
		for i := range bus {
			switch cycle := &bus[i]; {
			case i == 0:
				cycle.Note = "opcode"
			case disasm.IsDummy(past.Bytes[0], i, len(bus)):
				cycle.Note = "dummy"
			case !cycle.Write && cycle.Addr-past.Place.Addr < uint16(len(past.Bytes)):
				cycle.Note = "operand"
			}
		}
		past.Cycles, past.Bus = int(m.now()-m.ranAt), bus
		trail = append(trail, past)
	}
	return trail, nil
}
