package decode

import (
	"github.com/sixer-emu/sixer/console"
	"github.com/sixer-emu/sixer/cpu6507"
	"github.com/sixer-emu/sixer/riot"
)

// LongestWaitTurn is the most cycles between two reads of the timer that count as turns of one waiting loop. Such a
// loop may hold a WSYNC.
const LongestWaitTurn = 3 * console.LineCycles

// A Countdown is one start of the timer. The zero value stands for a timer that the program has not started.
type Countdown struct {
	Start    int64 // the cycle of the write
	Count    int64 // the value written
	Interval int64 // the cycles for each count
}

// Countdown returns what the present instruction, which must start the timer, sets going.
func (d *Decoder) Countdown() Countdown {
	intervals := [...]int64{1, 8, 64, 1024}
	return Countdown{Start: d.End, Count: int64(d.Register(d.Uses)), Interval: intervals[d.Addr%4]}
}

// FallsBelow returns the first cycle in which the timer shows less than a count. For 0 that is when it runs out.
func (c Countdown) FallsBelow(count int64) int64 { return c.Start + 1 + (c.Count-count)*c.Interval }

// A Wait is a loop that reads the timer until it is low enough.
type Wait struct {
	// Known is set if the code shows what the loop waits for.
	Known bool
	// Below is the count below which the loop ends; 0 means that it ends when the timer runs out.
	Below int64
}

// Wait looks at the code after the present instruction, which must read the timer. It reports whether a branch leads
// back to the read, straight away or after a WSYNC or a comparison, and what the loop waits for.
func (d *Decoder) Wait() (wait Wait, loops bool) {
	const (
		cmpImmediate, cpxImmediate, cpyImmediate = 0xC9, 0xE0, 0xC0
		bcs                                      = 0xB0
		longestLeadIn                            = 4 // bytes of the loop before its read
	)
	next := d.Place.Addr + uint16(d.Mode.Size())
	if between := EffectOf(d.Peek(next)); between.Stores && !between.Loads {
		next += uint16(between.Mode.Size())
	}
	var comparedWith int64
	opcode := d.Peek(next)
	compares := opcode == cmpImmediate || opcode == cpxImmediate || opcode == cpyImmediate
	if compares {
		comparedWith = int64(d.Peek(next + 1))
		next += 2
	}
	branch := d.Peek(next)
	if EffectOf(branch).Mode != cpu6507.Relative || d.Place.Addr-BranchTarget(next, d.Peek(next+1)) > longestLeadIn {
		return Wait{}, false
	}
	switch {
	case riot.Canonical(d.Addr, false) == riot.TIMINT:
		return Wait{Known: true}, true
	case d.Role != Copies && d.Role != TestsBits:
		return Wait{}, true
	case branch == BNE && d.Role == Copies:
		return Wait{Known: true, Below: comparedWith + 1}, true
	case branch == BPL, branch == bcs && compares:
		return Wait{Known: true, Below: comparedWith}, true
	case branch == BMI && !compares:
		return Wait{Known: true, Below: 0x80}, true
	}
	return Wait{}, true
}
