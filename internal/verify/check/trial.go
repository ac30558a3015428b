package check

import (
	"cmp"
	"fmt"
	"sync"
	"sync/atomic"

	"github.com/sixer-emu/sixer/console"
)

// A trial is one replay with something changed.
type trial struct {
	console *console.Console // just powered on
	// change, if set, makes the change. It can wait until the frame firstFelt, which saves replaying those before.
	change    func(*console.Console)
	firstFelt int
	// begun is set instead of those for a trial that is under way.
	begun *recording

	// mayFade is set if the change is all in RAM, the registers or the banks. It is then over once those are as usual.
	mayFade bool
	// variablesCount is set if a variable that ends up different is a difference, though nothing shows.
	variablesCount bool
	// isShort is set for a trial that has many variants, and whose effect would be there from the start.
	isShort bool
	// keepsStartUp is set if the change leaves start-up as long as it was, so that the timer needs no seed.
	keepsStartUp bool
	// isNeeded, if set, says whether anyone still wants the result.
	isNeeded func() bool
}

// firstDifference runs trials side by side, and returns the difference of the first in the list that makes one.
func (r *replayer) firstDifference(k *Checker, trials []trial) string {
	differences := make([]string, len(trials))
	outdone := make([]atomic.Bool, len(trials)) // by one that comes earlier
	var running sync.WaitGroup
	for i, t := range trials {
		t.isNeeded = func() bool { return !outdone[i].Load() }
		running.Go(func() {
			differences[i] = r.difference(k, t)
			for later := i + 1; later < len(trials) && differences[i] != ""; later++ {
				outdone[later].Store(true)
			}
		})
	}
	running.Wait()
	return cmp.Or(differences...)
}

// controlFor returns the recording with which a trial is compared.
func (r *replayer) controlFor(t trial) *recording {
	if r.watchedIsUnfit || r.timerSeed != noTimerSeed && !t.keepsStartUp {
		return r.replayed()
	}
	return r.watched
}

// begin starts a trial, as late as it can. The frames before then are the control's.
func (r *replayer) begin(t trial, control *recording) *recording {
	if t.begun != nil {
		return t.begun
	}
	var start *checkpoint
	// A script's edits, and the input of a frame that never ends, depend on all that came before.
	if t.firstFelt > 0 && r.Script == nil && !r.watchedIsUnfit {
		start = control.checkpointBefore(t.firstFelt)
	}
	if start != nil {
		t.console.Restore(&start.snapshot)
	}
	if t.change != nil {
		t.change(t.console)
	}
	game := r.newUnseenPlay(t.console)
	if start != nil {
		return &recording{play: game, made: &record{first: start.frame}}
	}
	game.keepsTimer = t.keepsStartUp && !r.watchedIsUnfit
	begun := startRecording(game)
	game.alignInput(control.made.first)
	begun.made.first = control.made.first
	return begun
}

// difference runs a trial, and returns a clause that says how its result differs from the control's, or "". A flicker
// as the television locks on is no difference. Several goroutines may call it.
func (r *replayer) difference(k *Checker, t trial) string {
	const shortFrames = 300
	const fadedFrames = 60 // that must be the same in every way before a change is taken to be over
	control := r.controlFor(t)
	if _, hasFrames := control.frame(0); !hasFrames {
		return ""
	}
	first := control.made.first
	frames := min(len(r.watched.made.frames), r.watched.made.end()-first)
	if t.isShort {
		frames = min(frames, shortFrames)
	}
	changed := r.begin(t, control)
	c := changed.play.console
	if changed.made.neverStarted {
		return "the program never starts a frame" + crashOf(c)
	}
	excused := min(startUpFrames, frames/2)
	skipped := changed.made.first - first
	sameFor := 0
	for i := skipped; i < frames; i++ {
		r.Progress.Show(i, frames, "frames of a replay")
		want, controlGoesOn := control.frame(i)
		if !controlGoesOn {
			break
		}
		got, goesOn := changed.frame(i - skipped)
		switch {
		case !goesOn:
			return fmt.Sprintf("the program stops in frame %d%s", first+i, crashOf(c))
		case i >= excused && got.appearance != want.appearance:
			return describeDifference(first+i, got.appearance, want.appearance)
		case got != want:
			sameFor = 0
		case first+i >= t.firstFelt:
			sameFor++
		}
		if t.mayFade && sameFor == fadedFrames || t.isNeeded != nil && !t.isNeeded() {
			return ""
		}
	}
	if !t.variablesCount || t.isShort {
		return ""
	}
	for cell, value := range changed.made.ram {
		if r.isResult[cell] && value != control.made.ram[cell] {
			return fmt.Sprintf("the program takes another path, and %s ends up different", k.variable(cell))
		}
	}
	return ""
}

func describeDifference(frame int, got, want appearance) string {
	switch {
	case got.lines != want.lines:
		return fmt.Sprintf("frame %d has %d lines instead of %d", frame, got.lines, want.lines)
	case got.video != want.video:
		return fmt.Sprintf("the picture of frame %d changes", frame)
	}
	return fmt.Sprintf("the sound of frame %d changes", frame)
}

func crashOf(c *console.Console) string {
	if c.Err() == nil {
		return ""
	}
	return ": " + c.Err().Error()
}
