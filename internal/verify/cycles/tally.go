package cycles

import (
	"math"
	"math/bits"

	"github.com/sixer-emu/sixer/console"
	"github.com/sixer-emu/sixer/internal/verify/decode"
	"github.com/sixer-emu/sixer/tia"
)

// countedFromWSYNC is the most cycles that are still shown as a count from the last WSYNC.
const countedFromWSYNC = 2 * console.LineCycles

// A tally is what has been seen of one instruction.
type tally struct {
	runs       int64
	crossings  int64
	cycles     extent
	sinceWSYNC extent
	inLine     extent // from 1 to 76

	isBranch  bool
	registers uint64 // a bit for each register of the TIA that it wrote
	inPicture bool   // it ran while VBLANK was off
	arrivals  *Arrivals
	timer     *Wait
}

// An extent is a range that grows to hold each value that it is given.
type extent struct{ least, most int64 }

var emptyExtent = extent{least: math.MaxInt64, most: math.MinInt64}

func (e *extent) add(value int64) {
	e.least = min(e.least, value)
	e.most = max(e.most, value)
}

func (e extent) asRange() Range { return Range{int(e.least), int(e.most)} }

func newTally(in *decode.Instruction) *tally {
	return &tally{
		cycles: emptyExtent, sinceWSYNC: emptyExtent, inLine: emptyExtent,
		isBranch: in.Role == decode.Branches,
	}
}

func (t *tally) add(in *decode.Instruction) {
	t.runs++
	if in.PaysForCrossing() {
		t.crossings++
	}
	t.cycles.add(in.End - in.Start)
	t.sinceWSYNC.add(in.SinceWSYNC())
	t.inLine.add(int64(decode.LineCycle(in.SinceWSYNC())))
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
	keepsItsPlace := t.inLine.most-t.inLine.least < console.LineCycles/2
	return t.sinceWSYNC.most <= countedFromWSYNC || t.registers != 0 && keepsItsPlace
}

func (t *tally) figures() Figures {
	f := Figures{Cycles: t.cycles.asRange(), Runs: t.runs, Line: t.inLine.asRange()}
	if t.sinceWSYNC.most <= countedFromWSYNC {
		f.Line = t.sinceWSYNC.asRange()
	}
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
	case t.arrivals != nil:
		f.Wait = &Wait{Spare: console.LineCycles - int(t.inLine.most)}
		if cycles, spare, ok := t.arrivals.worst(); ok {
			f.Line = cycles
			f.Wait.Spare = spare
		}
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
