package check

import (
	"bytes"
	"fmt"

	"github.com/sixer-emu/sixer/console"
	"github.com/sixer-emu/sixer/internal/files/nvram"
	"github.com/sixer-emu/sixer/internal/machine/loader"
)

// A replayer plays one game from power-on as often as needed: once under a checker, and then at full speed for trials.
type replayer struct {
	Options
	program *loader.Program
	machine console.Options
	saved   nvram.Saved // what the game had saved at power-on

	// watched is the play that the checker watched. It can be the control unless watchedIsUnfit is set: if its first
	// VSYNC was not meant, or it had a frame so long that it came in pieces, which end at other cycles at full speed.
	watched        *record
	watchedIsUnfit bool
	// replayed is the control otherwise. It is played only as far as trials need it, by replaying.
	replayed  *record
	replaying *play

	timerSeed int // what each replay's first read of the timer gives, or noTimerSeed
	// isResult marks the bytes of RAM whose final values count as part of a play's result.
	isResult [ramCells]bool
}

func newReplayer(c *console.Console, program *loader.Program, options Options) *replayer {
	r := &replayer{Options: options, program: program, machine: program.Options(options.Setup), timerSeed: noTimerSeed}
	scheme, _ := c.Cart().Scheme()
	r.machine.Scheme = scheme.Name
	r.saved = nvram.SavedBy(c)
	return r
}

func (r *replayer) powerOn() *console.Console { return r.powerOnWith(r.machine) }

func (r *replayer) powerOnInBank(bank int) *console.Console {
	options := r.machine
	options.StartBank = &bank
	return r.powerOnWith(options)
}

func (r *replayer) powerOnWith(options console.Options) *console.Console {
	c, err := console.New(r.program.Image, options)
	if err != nil {
		panic(err) // the same image has been powered on with the same scheme
	}
	r.saved.PutInto(c)
	return c
}

// cartRAMIsChance is false for the boards whose image fills their RAM.
func (r *replayer) cartRAMIsChance() bool {
	options := r.machine
	options.Seed = nil
	options.PowerOn = console.RandomAll // which, with no seed, is all zeroed
	ram := r.powerOnWith(options).Cart().RAM()
	return bytes.Count(ram, []byte{0}) == len(ram)
}

// watch plays under a checker, and keeps the record of that.
func (r *replayer) watch(c *console.Console, usualLines int) *Checker {
	k := newChecker(c, r.powerOn(), r.program, newKnowledge(r.program.Image, r.program.Source(), usualLines))
	defer k.Detach()
	k.findings.ignore = r.Ignore
	k.suspects = newSuspects(c)
	r.watched = new(record)
	game := r.newPlay(c)
	for !r.isOver(k) {
		piece, err := game.advance()
		k.Took(piece, err)
		switch {
		case k.crashed:
		case piece.Number < 0:
			r.watchedIsUnfit = piece.Ended && !vsyncWasMeant(c)
		case piece.Ended:
			r.watched.add(c, piece)
		default:
			r.watchedIsUnfit = true
		}
		r.Progress.Show(k.frames.shown, r.Frames, "frames")
	}
	k.foldFindings()
	return k
}

func (r *replayer) isOver(k *Checker) bool {
	return k.crashed || k.frames.shown >= r.Frames || r.Script != nil && k.frames.number >= r.Frames
}

// record plays at full speed, up to the start of a frame.
func (r *replayer) record(c *console.Console, end int) *record {
	game := r.newPlay(c)
	made := game.startRecord()
	game.extend(made, end)
	return made
}

// control returns the record with which trials are compared. It may not have all its frames yet; see extendControl.
func (r *replayer) control() *record {
	if r.timerSeed == noTimerSeed && !r.watchedIsUnfit {
		return r.watched
	}
	if r.replayed == nil {
		r.replaying = r.newPlay(r.powerOn())
		r.replayed = r.replaying.startRecord()
	}
	return r.replayed
}

// extendControl reports whether a control has so many frames, and plays on if it needs to.
func (r *replayer) extendControl(control *record, frames int) bool {
	if control == r.replayed {
		r.replaying.extend(control, min(control.first+frames, r.watched.end()))
	}
	return len(control.frames) >= frames
}

// A trial is one replay with something changed.
type trial struct {
	console *console.Console
	// mayFade is set if the change is all in RAM, the registers or the banks. It is then over once those are as usual.
	mayFade bool
	// variablesCount is set if a variable that ends up different is a difference, though nothing shows.
	variablesCount bool
	// isShort is set for a trial that has many variants, and whose effect would be there from the start.
	isShort bool
	// keepsStartUp is set if the change leaves start-up as long as it was, so that the timer needs no seed.
	keepsStartUp bool
}

// difference runs a trial, and returns a clause that says how its result differs from the control's, or "". A flicker
// as the television locks on is no difference.
func (r *replayer) difference(k *Checker, t trial) string {
	const shortFrames = 300
	const fadedFrames = 60 // that must be the same in every way before a change is taken to be over
	game := r.newPlay(t.console)
	game.keepsTimer = t.keepsStartUp && !r.watchedIsUnfit
	control := r.watched
	if !game.keepsTimer {
		control = r.control()
	}
	frames := len(r.watched.frames)
	if t.isShort {
		frames = min(frames, shortFrames)
	}
	if !r.extendControl(control, 1) {
		return ""
	}
	if !game.boot() {
		return "the program never starts a frame" + crashOf(t.console)
	}
	game.alignInput(control.first)
	excused := min(startUpFrames, frames/2)
	sameFor := 0
	for i := 0; i < frames && r.extendControl(control, i+1); i++ {
		r.Progress.Show(i, frames, "frames of a replay")
		want, number := control.frames[i], control.first+i
		frame, err := game.runFrame()
		if err != nil {
			return fmt.Sprintf("the program stops in frame %d%s", number, crashOf(t.console))
		}
		got := signatureOf(t.console, frame)
		if i >= excused && got.appearance != want.appearance {
			return describeDifference(number, got.appearance, want.appearance)
		}
		sameFor++
		if got != want {
			sameFor = 0
		}
		if t.mayFade && sameFor == fadedFrames {
			return ""
		}
	}
	if !t.variablesCount || t.isShort {
		return ""
	}
	for cell, value := range t.console.LastFrame().RAM {
		if r.isResult[cell] && value != control.ram[cell] {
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
