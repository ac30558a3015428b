package cycles

import (
	"cmp"
	"math"
	"math/bits"

	"github.com/sixer-emu/sixer/console"
	"github.com/sixer-emu/sixer/internal/verify/decode"
	"github.com/sixer-emu/sixer/tia"
)

// A tally is what has been seen of one instruction.
type tally struct {
	runs      int64
	crossings int64
	cycles    extent
	// The cycle of the line at which it ended is kept in two parts. Just after the end of a line that had no WSYNC,
	// it may be on its way to a WSYNC that is late, which is known only once that WSYNC has been seen in time.
	inLine, justAfterLine extent
	stretch               *Stretch // one that it was part of, and that ended while it was still just after the line
	ranFarFromWSYNC       bool

	isBranch  bool
	registers uint64 // a bit for each register of the TIA that it wrote
	inPicture bool   // it ran while VBLANK was off
	setsLines bool   // as a WSYNC, it ran in the picture or with no timer running
	stretches Stretches
	timer     *Wait
}

// An extent is a range that grows to hold each value that it is given.
type extent struct{ least, most int64 }

var emptyExtent = extent{least: math.MaxInt64, most: math.MinInt64}

func (e *extent) add(value int64) {
	e.least = min(e.least, value)
	e.most = max(e.most, value)
}

func (e extent) asRange() Range {
	if e == emptyExtent {
		return Range{}
	}
	return Range{int(e.least), int(e.most)}
}

func newTally(in *decode.Instruction) *tally {
	return &tally{
		cycles: emptyExtent, inLine: emptyExtent, justAfterLine: emptyExtent,
		isBranch: in.Role == decode.Branches,
	}
}

// add counts one run, and reports whether that ended just after the end of a line.
func (t *tally) add(in *decode.Instruction) (justAfterLine bool) {
	t.runs++
	if in.PaysForCrossing() {
		t.crossings++
	}
	t.cycles.add(in.End - in.Start)
	since := in.SinceWSYNC()
	if since <= console.LineCycles {
		t.inLine.add(since)
		return false
	}
	cycle := int64(decode.LineCycle(since))
	if since > longestStretch {
		t.ranFarFromWSYNC = true
	} else if cycle <= JustLate {
		t.justAfterLine.add(cycle)
		return true
	}
	t.inLine.add(cycle)
	return false
}

// line returns where the scanline stood. On the way to a late WSYNC the count goes on past 76.
func (t *tally) line() Range {
	after := t.justAfterLine.asRange()
	if t.stretch != nil && t.stretch.line().Most > console.LineCycles {
		after = Range{after.Least + console.LineCycles, after.Most + console.LineCycles}
	}
	return t.inLine.asRange().union(after)
}

// clearsTIA reports whether the instruction writes more registers than any indexed store in a kernel would.
func (t *tally) clearsTIA() bool {
	const mostInKernel = 12
	return bits.OnesCount64(t.registers) > mostInKernel
}

func (t *tally) isTimed() bool {
	const strobes = 1<<tia.WSYNC | 1<<tia.HMOVE | (1<<(tia.RESBL+1) - 1<<tia.RESP0)
	switch {
	case t.clearsTIA():
		return false
	case t.timer != nil, t.registers&strobes != 0:
		return true
	case !t.inPicture:
		return false
	}
	line := t.line()
	keepsItsPlace := line.Most-line.Least < console.LineCycles/2
	return !t.ranFarFromWSYNC || t.registers != 0 && keepsItsPlace
}

func (t *tally) figures() Figures {
	f := Figures{Cycles: t.cycles.asRange(), Runs: t.runs, Line: t.line()}
	switch {
	case t.crossings == 0:
	case t.isBranch || t.crossings == t.runs:
		f.Crossing = AlwaysCrosses
	default:
		f.Crossing = SometimesCrosses
	}
	switch {
	case t.timer != nil:
		f.Wait = new(*t.timer)
	case t.clearsTIA():
	case t.stretches != nil:
		f.Line = cmp.Or(t.stretches.line(), f.Line)
		f.Wait = &Wait{Spare: console.LineCycles - f.Line.Most, UnderTimer: !t.setsLines}
	case t.registers != 0:
		f.Write = &Write{Registers: registerNames(t.registers)}
		f.Write.Earliest, f.Write.Latest = pixelAt(f.Line.Least), pixelAt(f.Line.Most)
	}
	return f
}

func registerNames(set uint64) (names []string) {
	for register, name := range tia.WriteNames {
		if set>>register&1 != 0 && name != "" {
			names = append(names, name)
		}
	}
	return names
}
