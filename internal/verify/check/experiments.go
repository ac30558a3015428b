package check

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"sync"

	"github.com/sixer-emu/sixer/console"
	"github.com/sixer-emu/sixer/internal/text/english"
	"github.com/sixer-emu/sixer/internal/verify/decode"
	"github.com/sixer-emu/sixer/tia"
)

func (r *replayer) looksFor(kind Kind) bool { return !slices.Contains(r.Ignore, kind) }

// trySuspects turns those suspects of a survey that change the result into findings.
func (r *replayer) trySuspects(k *Checker) {
	r.chooseResults(k)
	r.timerSeed = k.events.timerSeed
	var unset, undriven []*suspect
	for _, s := range k.suspects.all {
		// The decimal flag and the stack pointer affect far more than a generator.
		isSeed := s.taint&k.suspects.taints.seeds != 0 && s.register&(decode.Decimal|decode.S) == 0
		switch {
		case s.kind == Undriven:
			if s.read&k.suspects.undriven.escaped != 0 {
				undriven = append(undriven, s)
			}
		case !isSeed && (!s.inCartRAM() || r.ramIsChance):
			unset = append(unset, s)
		}
	}
	var badStarts []*badStart
	var tryingBanks sync.WaitGroup
	if r.looksFor(StartBank) {
		tryingBanks.Go(func() { badStarts = r.findBadStarts(k) })
	}
	if r.looksFor(Unset) {
		k.confirm(unset, r.changeUnset, explainUnset("another value"))
		r.tryRareValues(k, unset)
		r.tryTIA(k)
	}
	if r.looksFor(Undriven) {
		k.confirm(undriven, r.changeUndriven(len(undriven)), explainUndriven)
	}
	tryingBanks.Wait()
	for _, start := range badStarts {
		k.reportBank(start)
	}
	if r.looksFor(PageCrossing) {
		r.tryRareCrossings(k)
	}
}

// chooseResults marks the lasting variables. Without the source, those cannot be told from what a program leaves
// lying about.
func (r *replayer) chooseResults(k *Checker) {
	if !k.hasSource || k.crashed {
		return
	}
	for cell := range r.isResult {
		isScratch := k.suspects.scratch.writtenFirst[cell] > k.frames.shown/2
		isStack := k.stack.cells[cell].use == pulled || k.stack.cells[cell].isReturnAddress
		isChance := k.suspects.taints.cells[cell] != 0 || k.unset.has(cell)
		r.isResult[cell] = !isScratch && !isStack && !isChance
	}
}

// An experiment changes what some suspects read, and returns how the result differs, or "".
type experiment func(k *Checker, group []*suspect) string

// An explanation words the cause of a finding, given how the result differed.
type explanation func(s *suspect, difference string) string

// confirm reports the suspects that make a difference.
func (k *Checker) confirm(group []*suspect, change experiment, explain explanation) {
	for _, c := range k.findCulprits(group, change) {
		c.confirmed = true
		finding := k.report(c.kind, c.at, c.first, func() string { return explain(c.suspect, c.difference) })
		finding.Count += c.count - 1
	}
}

// A culprit is a suspect that makes a difference.
type culprit struct {
	*suspect
	difference string
}

// findCulprits tries the suspects together, since nearly all are harmless. It halves a group that makes a difference.
func (k *Checker) findCulprits(group []*suspect, change experiment) []culprit {
	if len(group) == 0 {
		return nil
	}
	difference := change(k, group)
	if difference == "" {
		return nil
	}
	const largestInParallel = 8 // which bounds the consoles that are in use at once
	var inFirst, inSecond []culprit
	if half := len(group) / 2; half > 0 {
		var running sync.WaitGroup
		running.Go(func() { inFirst = k.findCulprits(group[:half], change) })
		if len(group) > largestInParallel {
			running.Wait()
		}
		inSecond = k.findCulprits(group[half:], change)
		running.Wait()
	}
	if inFirst == nil && inSecond == nil { // it is alone, or the group matters only as a whole
		return []culprit{{group[0], difference}}
	}
	return append(inFirst, inSecond...)
}

func explainUnset(value string) explanation {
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
func (r *replayer) changeUnset(k *Checker, group []*suspect) string {
	flipped := r.trialWith(group, func(old byte) byte { return ^old })
	if len(group) == 1 && group[0].register&decode.Flags&^decode.NZ != 0 { // a flag has only one other value
		return r.difference(k, flipped)
	}
	random := rand.New(rand.NewPCG(1, 2))
	return r.firstDifference(k, []trial{
		flipped,
		r.trialWith(group, func(old byte) byte { return old ^ 1 }),
		r.trialWith(group, func(old byte) byte { return old ^ byte(random.Uint32()) }),
	})
}

// trialWith returns the trial in which some suspects, in the order of their first reads, read other values.
func (r *replayer) trialWith(group []*suspect, change disturbance) trial {
	t := trial{console: r.powerOn(), firstFelt: group[0].first.frame, mayFade: true, variablesCount: true}
	t.change = func(c *console.Console) {
		for _, s := range group {
			s.disturb(c, change)
		}
	}
	for _, s := range group {
		if s.register == decode.S { // another stack pointer leaves return addresses in other places
			t.variablesCount = false
		}
		if s.isTIA {
			t.isShort = true
		}
		// A change can be seen to fade only if it shows in RAM, or is in a register that the program reads early.
		isHidden := s.isTIA || s.register&(decode.S|decode.Decimal) != 0
		if isHidden || s.register != 0 && s.first.frame >= startUpFrames {
			t.mayFade = false
		}
	}
	return t
}

// disturb changes what the suspect reads.
func (s *suspect) disturb(c *console.Console, change disturbance) {
	for _, cell := range s.cells {
		if cell < ramCells {
			c.RAM()[cell] = change(c.RAM()[cell])
		} else {
			ram := c.Cart().RAM()
			ram[cell-ramCells] = change(ram[cell-ramCells])
		}
	}
	if s.isTIA {
		_ = c.Poke(s.tiaRegister, change(c.TIA().Written[s.tiaRegister])) // only strobes are refused
	}
	cpu := c.CPU()
	switch s.register {
	case decode.A:
		cpu.A = change(cpu.A)
	case decode.X:
		cpu.X = change(cpu.X)
	case decode.Y:
		cpu.Y = change(cpu.Y)
	case decode.S:
		cpu.S = change(cpu.S)
	default:
		flags := statusBits(s.register)
		cpu.SetP(cpu.P()&^flags | change(cpu.P())&flags)
	}
}

// tryTIA gives one finding for all the TIA's registers that the program never writes. They show only together.
func (r *replayer) tryTIA(k *Checker) {
	var group []*suspect
	var names []string
	for register, name := range tia.WriteNames {
		if k.unset.tia>>register&1 != 0 {
			group = append(group, &suspect{isTIA: true, tiaRegister: uint16(register)})
			names = append(names, name)
		}
	}
	if len(group) == 0 || k.crashed {
		return
	}
	difference := r.changeUnset(k, group)
	if difference == "" {
		return
	}
	k.report(Unset, k.frames.entry, atPowerOn, func() string {
		return fmt.Sprintf("The program, which starts here, has never set the TIA's %s, which a real console leaves "+
			"uninitialised. With other values at power-on, %s.", strings.Join(names, ", "), difference)
	})
}
