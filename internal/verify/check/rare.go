package check

import (
	"fmt"
	"slices"

	"github.com/sixer-emu/sixer/console"
	"github.com/sixer-emu/sixer/internal/verify/decode"
)

// Some faults need one particular value at power-on, as when a program takes a byte for the sign of a warm start.
// Whole replays for all 256 values would take too long. So each value is given a probe of two frames, starting with
// the frame of the first read, and only a value that stands out from the rest gets a whole replay. So do the first few
// values with which the program compares such a byte, which may be much later.

const (
	probeFrames = 2
	probeBudget = 3000 * 262 * lineCycles // cycles, for all the probes of a run
	mostRare    = 3                       // values that are replayed for one group, and from comparisons
)

// tryRareValues takes suspects that are in the order of their first reads.
func (r *replayer) tryRareValues(k *Checker, suspects []*suspect) {
	bytes := slices.DeleteFunc(slices.Clone(suspects), func(s *suspect) bool {
		return s.confirmed || s.register&decode.Flags != 0
	})
	if len(bytes) == 0 {
		return
	}
	first := r.controlFor(trial{}).made.first
	p := prober{play: r.newUnseenPlay(r.powerOn()), first: first, frame: first - 1, budget: probeBudget}
	for left := bytes; len(left) > 0 && p.budget > 0; {
		if !p.runTo(left[0].first.frame) {
			break
		}
		size := slices.IndexFunc(left, func(s *suspect) bool { return s.first.frame > p.frame })
		if size < 0 {
			size = len(left)
		}
		for _, value := range p.rareValues(left[:size]) {
			r.tryValue(k, left[:size], origins, value)
		}
		left = left[size:]
	}
	tried := 0
	for _, compared := range k.suspects.compared {
		if tried < mostRare && r.tryValue(k, bytes, compared.from, compared.with) {
			tried++
		}
	}
}

// tryValue gives one value to those suspects that have a taint and are not confirmed yet, if there are any.
func (r *replayer) tryValue(k *Checker, suspects []*suspect, of taint, value byte) (tried bool) {
	group := slices.DeleteFunc(slices.Clone(suspects), func(s *suspect) bool { return s.confirmed || s.taint&of == 0 })
	change := func(k *Checker, group []*suspect) string { return r.difference(k, r.trialWith(group, always(value))) }
	k.confirm(group, change, explainUnset(fmt.Sprintf("the value $%02X", value)))
	return len(group) > 0
}

func always(value byte) disturbance { return func(byte) byte { return value } }

// A comparedValue is one with which the program compared a value that came from some suspects.
type comparedValue struct {
	by   decode.ID // only an instruction's first comparison is kept
	from taint
	with byte
}

func (k *Checker) noteComparison(inRegister, inMemory taint) {
	const mostCompared = 32
	in, s := k.in, k.suspects
	isKnown := slices.ContainsFunc(s.compared, func(c comparedValue) bool { return c.by == in.ID })
	if isKnown || len(s.compared) == mostCompared {
		return
	}
	compared := comparedValue{by: in.ID, from: (inRegister | inMemory) & origins}
	compared.with = in.Compared()
	if inRegister&origins == 0 {
		compared.with = in.Register(in.Uses)
	}
	s.compared = append(s.compared, compared)

	// An Atari 7800 leaves $2C at $D0, and many programs look for that on purpose.
	const signCell, sign = 0xD0 % ramCells, 0x2C
	if reader := s.ofCell[signCell]; reader != nil && compared.from == reader.taint && compared.with == sign {
		s.taints.seeds |= reader.taint
	}
}

// A prober has a console at the start of a frame, or at power-on if that frame is before the control's first.
type prober struct {
	*play
	first  int // the number of that first frame
	frame  int
	budget int64 // cycles
}

// An outcome is what one probe led to.
type outcome struct {
	shown [probeFrames]appearance // zero where there was no frame
	ram   [ramCells]byte
}

// finishFrame runs from the start of a frame to that of the next. The frame that it returns is nil for start-up.
func (p *prober) finishFrame(number int) (made *console.Frame, ok bool) {
	if number < p.first {
		return nil, p.boot()
	}
	p.alignInput(number)
	made, err := p.runFrame()
	return made, err == nil
}

func (p *prober) runTo(frame int) (ok bool) {
	for ; p.frame < frame; p.frame++ {
		if _, ok := p.finishFrame(p.frame); !ok {
			return false
		}
	}
	return true
}

func (p *prober) probe(start *console.Snapshot, group []*suspect, change disturbance) (result outcome) {
	c := p.console
	for _, s := range group {
		s.disturb(c, change)
	}
	began := c.CPU().Cycles
	edits := p.edits
	shown := 0
	for number := p.frame; shown < probeFrames; number++ {
		made, ok := p.finishFrame(number)
		if !ok {
			break
		}
		if made != nil {
			result.shown[shown] = appearanceOf(c, made)
			result.ram = made.RAM
			shown++
		}
	}
	p.budget -= c.CPU().Cycles - began
	c.Restore(start)
	p.play = p.newPlay(c)
	p.edits = edits
	return result
}

// rareValues returns values that change something which most values leave alone. A mere copy changes with them all.
func (p *prober) rareValues(group []*suspect) (rare []byte) {
	const few = 64
	var start console.Snapshot
	p.console.Save(&start)
	usual := p.probe(&start, nil, nil)
	var changeOutput []byte
	var changeCell [ramCells][]byte
	for value := 0; value < 256 && p.budget > 0; value++ {
		result := p.probe(&start, group, always(byte(value)))
		if result.shown != usual.shown {
			changeOutput = append(changeOutput, byte(value))
		}
		for cell := range changeCell {
			if result.ram[cell] != usual.ram[cell] {
				changeCell[cell] = append(changeCell[cell], byte(value))
			}
		}
	}
	for _, values := range append([][]byte{changeOutput}, changeCell[:]...) {
		if len(values) > 0 && len(values) <= few && len(rare) < mostRare && !slices.Contains(rare, values[0]) {
			rare = append(rare, values[0])
		}
	}
	return rare
}
