package check

import (
	"fmt"
	"slices"

	"github.com/sixer-emu/sixer/console"
	"github.com/sixer-emu/sixer/cpu6507"
)

// Some faults need one value at power-on, as when a program takes a byte for the sign of a warm start. Whole replays
// for all 256 would take too long. So each is given two frames, from the one with the first read, and only a value that
// stands out from the rest in those gets a replay. So do the first few that the program compares such a byte with, which
// may be much later.

const (
	probeFrames = 2
	probeBudget = 3000 * 262 * lineCycles // for all the probes of a run
	mostRare    = 3                       // values that are replayed for one group, and from comparisons
)

// An outcome is what one value led to.
type outcome struct {
	shown [probeFrames]signature // zero where there was no frame
	ram   [ramCells]byte
}

// tryRareValues takes suspects that are in the order of their first reads.
func (l *lab) tryRareValues(k *Checker, suspects []*suspect) {
	all := slices.DeleteFunc(slices.Clone(suspects), func(s *suspect) bool { return s.convicted || s.regs&allFlags != 0 })
	suspects = all
	p := prober{lab: l, console: l.powerOn(l.machine), frame: l.control.first - 1, budget: probeBudget}
	for len(suspects) > 0 && p.budget > 0 && p.runTo(suspects[0].first.frame) {
		size := slices.IndexFunc(suspects, func(s *suspect) bool { return s.first.frame > p.frame })
		if size < 0 {
			size = len(suspects)
		}
		group := suspects[:size]
		suspects = suspects[size:]
		for _, value := range p.rareValues(group) {
			l.tryValue(k, group, origins, value)
		}
	}
	for i, tried := 0, 0; i < len(k.suspects.comparisons) && tried < mostRare; i++ {
		if c := k.suspects.comparisons[i]; l.tryValue(k, all, c.from, c.with) {
			tried++
		}
	}
}

// tryValue gives one value to those suspects that have a taint and are not convicted yet, if there are any.
func (l *lab) tryValue(k *Checker, suspects []*suspect, of taint, value byte) (tried bool) {
	group := slices.DeleteFunc(slices.Clone(suspects), func(s *suspect) bool { return s.convicted || s.bit&of == 0 })
	change := func(k *Checker, group []*suspect) string { return l.replayWith(k, group, always(value)) }
	l.convict(k, group, change, explainUnset(fmt.Sprintf("the value $%02X", value)))
	return len(group) > 0
}

// A comparison is of a value that came from some suspects with one that did not. An instruction has only its first.
type comparison struct {
	at   spot
	from taint
	with byte
}

func (k *Checker) noteComparison(e *effect, operand operand, inRegister, inMemory taint) {
	const most = 32
	known := k.suspects.comparisons
	if len(known) == most || slices.ContainsFunc(known, func(c comparison) bool { return c.at == k.at }) {
		return
	}
	c := comparison{at: k.at, from: (inRegister | inMemory) & origins}
	switch {
	case inRegister&origins == 0:
		c.with = k.register(e.uses)
	case e.mode == cpu6507.Immediate:
		c.with = k.console.Peek(k.cpu.PC + 1)
	default:
		c.with = k.console.Peek(operand.addr)
	}
	k.suspects.comparisons = append(known, c)
	// An Atari 7800 leaves this in RAM, and many programs look for it on purpose.
	const markCell, mark = 0xD0 - ramCells, 0x2C
	if s := k.suspects.ofCell[markCell]; s != nil && c.from == s.bit && c.with == mark {
		k.suspects.seeds |= s.bit
	}
}

func always(value byte) disturbance { return func(byte) byte { return value } }

// A prober has a console at the start of a frame, or at power-on if that is before the control's first.
type prober struct {
	*lab
	console *console.Console
	frame   int
	budget  int64 // cycles
}

// next runs to the start of the frame after one. The frame that it returns is nil for start-up.
func (p *prober) next(frame int) (made *console.Frame, ok bool) {
	if frame < p.control.first {
		return nil, p.boot(p.console)
	}
	made, err := p.runFrame(p.console, frame)
	return made, err == nil
}

func (p *prober) runTo(frame int) (ok bool) {
	for ok = true; ok && p.frame < frame; p.frame++ {
		_, ok = p.next(p.frame)
	}
	return ok
}

func (p *prober) probe(start *console.Snapshot, group []*suspect, change disturbance) (o outcome) {
	c := p.console
	for _, s := range group {
		s.disturb(c, change)
	}
	p.budget += c.CPU().Cycles
	for frame, shown := p.frame, 0; shown < probeFrames; frame++ {
		made, ok := p.next(frame)
		if !ok {
			break
		}
		if made != nil {
			o.shown[shown], o.ram = sign(c, made), made.RAM
			o.shown[shown].ram = 0
			shown++
		}
	}
	p.budget -= c.CPU().Cycles
	c.Restore(start)
	return o
}

// rareValues returns values that change something which most values leave alone. A mere copy changes with them all.
func (p *prober) rareValues(group []*suspect) (rare []byte) {
	const few = 64
	var start console.Snapshot
	p.console.Save(&start)
	usual := p.probe(&start, nil, nil)
	var changers [1 + ramCells][]byte // of what is shown, and then of each byte of RAM
	for value := 0; value < 256 && p.budget > 0; value++ {
		o := p.probe(&start, group, always(byte(value)))
		for i := range changers {
			if i == 0 && o.shown != usual.shown || i > 0 && o.ram[i-1] != usual.ram[i-1] {
				changers[i] = append(changers[i], byte(value))
			}
		}
	}
	for _, values := range changers {
		if len(values) > 0 && len(values) <= few && len(rare) < mostRare && !slices.Contains(rare, values[0]) {
			rare = append(rare, values[0])
		}
	}
	return rare
}
