package check

import (
	"fmt"
	"math/bits"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/sixer-emu/sixer/console"
	"github.com/sixer-emu/sixer/cpu6507"
	"github.com/sixer-emu/sixer/internal/text/english"
	"github.com/sixer-emu/sixer/tia"
)

// try turns those suspects of a survey that change the result into findings.
func (l *lab) try(k *Checker) {
	// Without the source, a variable cannot be told from what a program leaves lying about.
	for cell := range l.results {
		use, scratch := k.stack.cells[cell], k.suspects.startsAfresh[cell] > k.frames/2
		l.results[cell] = len(k.code) > 0 && !k.crashed && !scratch && k.suspects.cells[cell] == 0 && !k.unset.holds(cell) &&
			use.use != pulled && !use.address
	}
	floats := k.suspects.escaped && !slices.Contains(l.Ignore, Undriven) && !l.matches(l.control, l.floated())
	if l.timerSeed = k.timing.timerSeed; l.timerSeed >= 0 || l.unaligned {
		l.control = l.replay(l.powerOn(l.machine), l.Frames)
	}
	var unset, undriven []*suspect
	for _, s := range k.suspects.all {
		switch {
		case s.kind == Undriven:
			undriven = append(undriven, s)
		case s.bit&k.suspects.seeds != 0 && s.regs&(flagD|regS) == 0: // those two affect far more than a generator
		case !s.inCartRAM() || l.cartRAMIsChance():
			unset = append(unset, s)
		}
	}
	if !slices.Contains(l.Ignore, Unset) {
		l.convict(k, unset, l.changeUnset, explainUnset("another value"))
		l.tryRareValues(k, unset)
		l.tryTIA(k)
	}
	if floats {
		l.convict(k, undriven, l.changeUndriven, explainUndriven)
	}
	if !slices.Contains(l.Ignore, StartBank) {
		l.tryBanks(k)
	}
}

// startFrames is the length of the trials that have many variants, and whose effect is there from the start.
const startFrames = 300

// An experiment changes what some suspects read, and returns how the result differs, or "".
type experiment func(k *Checker, suspects []*suspect) string

// culprits tries suspects together, and halves a group that makes a difference, since nearly all are harmless.
func culprits(k *Checker, group []*suspect, change experiment, found func(s *suspect, difference string)) bool {
	if len(group) == 0 {
		return false
	}
	difference := change(k, group)
	if difference == "" {
		return false
	}
	half := len(group) / 2
	first := half > 0 && culprits(k, group[:half], change, found)
	second := half > 0 && culprits(k, group[half:], change, found)
	if !first && !second {
		found(group[0], difference)
	}
	return true
}

func (l *lab) convict(k *Checker, group []*suspect, change experiment, explain func(*suspect, string) string) {
	culprits(k, group, change, func(s *suspect, difference string) {
		s.convicted = true
		k.report(s.kind, s.at, s.first, func() string { return explain(s, difference) }).Count += s.count - 1
	})
}

func explainUnset(value string) func(*suspect, string) string {
	return func(s *suspect, difference string) string {
		what := s.what
		if len(s.cells) > 1 {
			what += " and " + english.Count(len(s.cells)-1, "more byte")
		}
		return fmt.Sprintf("This uses %s, which the program has never set, so it is uninitialised on a real console. "+
			"With %s at power-on, %s.", strings.TrimSuffix(what, ","), value, difference)
	}
}

// A disturbance gives another value for a byte at power-on.
type disturbance func(old byte) byte

// changeUnset flips all the bits, then one, and then some at random.
func (l *lab) changeUnset(k *Checker, group []*suspect) string {
	random := rand.New(rand.NewPCG(1, 2))
	for _, change := range []disturbance{
		func(old byte) byte { return ^old },
		func(old byte) byte { return old ^ 1 },
		func(old byte) byte { return old ^ byte(random.Uint32()) },
	} {
		if difference := l.replayWith(k, group, change); difference != "" {
			return difference
		}
	}
	return ""
}

func (l *lab) replayWith(k *Checker, group []*suspect, change disturbance) (difference string) {
	t := trial{console: l.powerOn(l.machine), fades: true, variables: true, frames: l.Frames}
	for _, s := range group {
		s.disturb(t.console, change)
		// Another stack pointer leaves return addresses in other places.
		t.variables = t.variables && s.regs != regS
		if s.tia != 0 {
			t.frames = startFrames
		}
		// Only a change that the program has read, and that is in the console's RAM, can be seen to fade.
		t.fades = t.fades && s.tia == 0 && s.regs&(regS|flagD) == 0 && s.first.frame < graceFrames && !s.inCartRAM()
	}
	return l.differs(k, t)
}

func (s *suspect) inCartRAM() bool {
	return slices.ContainsFunc(s.cells, func(cell int) bool { return cell >= ramCells })
}

var flagBits = map[regSet]byte{
	flagC: cpu6507.Carry, flagV: cpu6507.Overflow, flagD: cpu6507.Decimal, flagsNZ: cpu6507.Negative | cpu6507.Zero,
}

func (s *suspect) disturb(c *console.Console, change disturbance) {
	for _, cell := range s.cells {
		ram := c.RAM()[:]
		if cell >= ramCells {
			ram, cell = c.Cart().RAM(), cell-ramCells
		}
		ram[cell] = change(ram[cell])
	}
	if s.tia != 0 {
		register := uint16(bits.TrailingZeros64(s.tia))
		_ = c.Poke(register, change(c.TIA().Written[register])) // only strobes are refused
	}
	cpu := c.CPU()
	for i, register := range [...]*byte{&cpu.A, &cpu.X, &cpu.Y, &cpu.S} {
		if s.regs == 1<<i {
			*register = change(*register)
		}
	}
	flags := flagBits[s.regs]
	cpu.SetP(cpu.P()&^flags | change(cpu.P())&flags)
}

// tryTIA gives one finding for all the TIA's registers that the program never writes. They show only together.
func (l *lab) tryTIA(k *Checker) {
	var group []*suspect
	var names []string
	for register, name := range tia.WriteNames {
		if k.unset.tia>>register&1 != 0 {
			group, names = append(group, &suspect{tia: 1 << register}), append(names, name)
		}
	}
	if len(group) == 0 || k.crashed {
		return
	}
	if difference := l.changeUnset(k, group); difference != "" {
		k.report(Unset, k.timing.entry, moment{frame: -1}, func() string {
			return fmt.Sprintf("The program, which starts here, has never set the TIA's %s, which a real console leaves "+
				"uninitialised. With other values at power-on, %s.", strings.Join(names, ", "), difference)
		})
	}
}
