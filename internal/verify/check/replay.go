package check

import (
	"bytes"
	"math/bits"
	"sync"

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
	// VSYNC was not meant, or it had a frame so long that it came in pieces, during which input moves on by itself.
	watched        *recording
	watchedIsUnfit bool
	// replayed returns the control otherwise.
	replayed func() *recording
	// floated is the play in which every read of the TIA gives other undriven bits, if the watched play has begun it.
	floated *recording
	// ramIsChance is false for the boards whose image fills their RAM.
	ramIsChance bool

	wholeUsualLines int // the usual length of the whole play, or 0 if that has not been looked for
	timerSeed       int // what each replay's first read of the timer gives, or noTimerSeed
	// isResult marks the bytes of RAM whose final values count as part of a play's result.
	isResult [ramCells]bool
}

func newReplayer(c *console.Console, program *loader.Program, options Options) *replayer {
	r := &replayer{Options: options, program: program, machine: program.Options(options.Setup), timerSeed: noTimerSeed}
	scheme, _ := c.Cart().Scheme()
	r.machine.Scheme = scheme.Name
	r.saved = nvram.SavedBy(c)
	r.ramIsChance = r.cartRAMIsChance()
	r.replayed = sync.OnceValue(func() *recording {
		control := startRecording(r.newUnseenPlay(r.powerOn()))
		control.made.checkpointInterval = r.checkpointInterval()
		return control
	})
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
	made := &record{checkpointInterval: r.checkpointInterval()}
	r.watched = &recording{made: made}
	game := r.newPlay(c)
	for !r.isOver(k) {
		piece, err := game.advance()
		k.Took(piece, err)
		switch {
		case k.crashed:
		case piece.Number < 0:
			r.watchedIsUnfit = piece.Ended && !vsyncWasMeant(c)
		case piece.Ended:
			game.add(made, piece)
			if r.findsOtherUsualLines(made, usualLines) {
				return k
			}
		default:
			r.watchedIsUnfit = true
		}
		// That trial is nearly always needed once a bit has escaped, and another core can make a start on it.
		if r.floated == nil && k.suspects.undriven.escaped != 0 && r.looksFor(Undriven) {
			r.floated = r.beginFloated()
			defer r.floated.playOn(r.Frames)()
		}
		r.Progress.Show(k.frames.shown, r.Frames, "frames")
	}
	k.foldFindings()
	return k
}

// findsOtherUsualLines is called after each watched frame. Now and then it asks whether the frames so far have another
// usual length than the checker was told. If so it finds that of the whole play, at full speed, and reports whether the
// watching is in vain.
func (r *replayer) findsOtherUsualLines(watched *record, told int) bool {
	frames := len(watched.frames)
	isDue := frames > openingFrames && frames < r.Frames/2 && bits.OnesCount(uint(frames)) == 1
	if !isDue || r.wholeUsualLines != 0 || watched.usualLines() == told {
		return false
	}
	r.wholeUsualLines = r.record(r.powerOn(), r.Frames).usualLines()
	return r.wholeUsualLines != 0 && r.wholeUsualLines != told
}

// checkpointInterval returns the frames between two checkpoints of a control.
func (r *replayer) checkpointInterval() int {
	const mostCheckpoints = 64
	return r.Frames/mostCheckpoints + 1
}

func (r *replayer) isOver(k *Checker) bool {
	return k.crashed || k.frames.shown >= r.Frames || r.Script != nil && k.frames.number >= r.Frames
}

// record plays at full speed, up to the start of a frame.
func (r *replayer) record(c *console.Console, end int) *record {
	game := r.newUnseenPlay(c)
	made := game.startRecord()
	game.extend(made, end)
	return made
}
