package check

import (
	"reflect"
	"slices"

	"github.com/sixer-emu/sixer/console"
	"github.com/sixer-emu/sixer/internal/machine/loader"
	"github.com/sixer-emu/sixer/internal/machine/where"
	"github.com/sixer-emu/sixer/internal/verify/decode"
)

// Attach starts to check a console, and calls onFinding each time that anything is found. That is before the
// instruction at fault runs or, for a frame's length and for crashes, from [Checker.Took].
//
// It first plays 20 seconds of the program on another console, to learn the length of its frames and which of its
// reads of unset or undriven bits matter. It reports those at the places that this play reached, and the unset ones
// only if it was attached at power-on. It takes over the cartridge's OnARMCall unless [Checker.ARMCall] is called
// from another.
func Attach(
	c *console.Console, program *loader.Program, setup loader.Setup, onFinding func(Finding),
) (*Checker, error) {
	const surveyFrames = 1200
	setup.SaveKey, setup.Flash = nil, nil
	surveyed, _, err := survey(program, Options{Setup: setup, Frames: surveyFrames, Input: Seeded(1)})
	if err != nil {
		return nil, err
	}
	k := newChecker(c, surveyed.rerunner.spare, program, surveyed.knowledge)
	k.onFinding = onFinding
	k.proven = surveyed.findings.byPlace
	return k, nil
}

// reportProven reports the present instruction if the survey found it at fault.
func (k *Checker) reportProven(kind Kind) {
	if finding := k.proven[findingKey{kind, k.in.ID}]; finding != nil {
		k.report(kind, k.in.Place, k.now(), func() string { return finding.Cause })
	}
}

// reportProvenAtPowerOn reports the survey's findings that no instruction on this console would show: a bad start
// bank, and TIA registers that are never set.
func (k *Checker) reportProvenAtPowerOn() {
	var found []Finding
	for _, finding := range k.proven {
		if finding.Frame < 0 && finding.Cycle == 0 && !finding.ignored {
			found = append(found, *finding)
		}
	}
	slices.SortFunc(found, func(a, b Finding) int { return a.Place.Offset - b.Place.Offset })
	for _, finding := range found {
		k.onFinding(finding)
	}
}

// A State is what a checker remembers of a run. Save and restore it with the console's snapshots.
type State struct {
	lastRun     decode.Instruction // kept only in a saved State
	last        lastInstruction
	pending     pending
	leftCodeAt  where.Place // the last instruction of the source from which the program went on to other bytes
	lastOwnCode where.Place // the last instruction that was not in a library, if the program has one
	crashed     bool

	unset   unsetState
	stack   stackState
	frames  frameState
	events  eventLog
	stretch stretchState
}

// Size returns about how many bytes of memory the state takes.
func (s *State) Size() int {
	events := len(s.events.present) + len(s.events.usual)
	return int(reflect.TypeFor[State]().Size()) + len(s.unset.cells) + events*int(reflect.TypeFor[event]().Size())
}

// clone returns a copy that shares nothing which a checker changes.
func (s *State) clone() State {
	copied := *s
	copied.unset.cells = slices.Clone(s.unset.cells)
	copied.stack.reads = slices.Clone(s.stack.reads)
	copied.events.present = slices.Clone(s.events.present)
	copied.events.usual = slices.Clone(s.events.usual)
	copied.frames.unjudged = slices.Clip(s.frames.unjudged)
	return copied
}

// Save copies the checker's state into s.
func (k *Checker) Save(s *State) {
	*s = k.clone()
	s.lastRun = k.in.Instruction
}

// Restore returns to a saved state. With nil it starts afresh from where the console is, as after a loaded state.
func (k *Checker) Restore(s *State) {
	k.rerunner.forgetFrames()
	k.dueCrossers = nil
	if s != nil {
		k.State = s.clone()
		k.in.Resume(s.lastRun)
		return
	}
	k.in.Reset()
	k.State = State{
		last:       lastInstruction{place: k.in.Place},
		leftCodeAt: k.in.Place,
		unset:      newUnsetState(k.console),
		frames:     newFrameState(k.console, k.in.Place),
		events:     eventLog{origin: k.in.StartOfLine(k.cpu.Cycles), timerSeed: noTimerSeed},
	}
}
