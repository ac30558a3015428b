package inspect

import (
	"github.com/sixer-emu/sixer/asm/source"
	"github.com/sixer-emu/sixer/console"
	"github.com/sixer-emu/sixer/internal/machine/disasm"
	"github.com/sixer-emu/sixer/internal/machine/where"
)

// Heat says which code and RAM the last whole frame used. It is empty before the first has ended.
type Heat struct {
	Frame   int
	Places  map[where.Place]CodeUse
	Lines   map[source.Position]CodeUse // a line that uses a macro counts the macro's instructions too
	RAM     [ramSize]MemoryUse
	CartRAM []MemoryUse // by the 6507
}

// CodeUse counts the instructions that ran, and their cycles with those in which WSYNC held the processor.
type CodeUse struct{ Runs, Cycles int }

func (u CodeUse) plus(other CodeUse) CodeUse {
	return CodeUse{u.Runs + other.Runs, u.Cycles + other.Cycles}
}

// MemoryUse counts the accesses to a byte, without the dummy ones.
type MemoryUse struct{ Reads, Writes int }

// Heat replays the last whole frame, and counts what it used.
func (in *Inspector) Heat() *Heat {
	m := in.spare
	heat := &Heat{
		Frame:   in.live.LastFrame.Number,
		Places:  map[where.Place]CodeUse{},
		Lines:   map[source.Position]CodeUse{},
		CartRAM: make([]MemoryUse, in.CartRAM().Size),
	}
	m.RestoreAtOrBefore(in.live.LastFrameStart)
	m.RunTo(in.live.LastFrameStart)

	var accesses []console.Access
	stopObserving := m.Console.Observe(console.Observer{
		Access: func(a console.Access) { accesses = append(accesses, a) },
	})
	defer stopObserving()
	// Of C it counts the times that a line is entered. The ARM's time is nothing to the 6507, so each counts one cycle.
	m.OnThumb = func() {
		for _, start := range m.Thumb.Entered {
			heat.Lines[start.Position] = heat.Lines[start.Position].plus(CodeUse{Runs: 1, Cycles: 1})
		}
	}
	defer func() { m.OnThumb = nil }()
	for m.Now() < in.live.FrameStart {
		opcode := m.Console.Peek(m.CPU.PC)
		accesses = accesses[:0]
		if !m.Replay() {
			break
		}
		heat.Places[m.Ran] = heat.Places[m.Ran].plus(CodeUse{1, int(m.Now() - m.RanAt)})
		for i, access := range accesses {
			if !disasm.IsDummy(opcode, i, len(accesses)) {
				heat.countAccess(m.Console, access)
			}
		}
	}
	heat.sumLines(in.Source())
	return heat
}

func (h *Heat) countAccess(c *console.Console, access console.Access) {
	var use *MemoryUse
	if console.Decode(access.Addr) == console.RAM {
		use = &h.RAM[access.Addr%ramSize]
	} else if offset, ok := CartRAMAt(c, access.Addr); ok && offset < len(h.CartRAM) {
		use = &h.CartRAM[offset]
	}
	switch {
	case use == nil:
	case access.Write:
		use.Writes++
	default:
		use.Reads++
	}
}

func (h *Heat) sumLines(symbols *source.Map) {
	for place, use := range h.Places {
		line := LineAt(symbols, place.Offset)
		if line.Line == 0 {
			continue
		}
		h.Lines[line.Position] = h.Lines[line.Position].plus(use)
		for call := line.Call; call != nil; call = call.Outer {
			h.Lines[call.Position] = h.Lines[call.Position].plus(use)
		}
	}
}
