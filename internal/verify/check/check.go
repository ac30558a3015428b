// Package check finds what would break on a real console; docs/check.md is its manual.
//
// In [Run], a [Checker] watches each instruction, which shows most faults outright. Other things that it sees are only
// suspects, since correct programs do them too: a read of something that was never set, a read of the TIA's undriven
// bits, a late WSYNC, a crossing of a page. For those the game is played again with that one thing changed, which is
// called a trial. A suspect becomes a finding only if the trial's result differs from that of the unchanged play,
// which is called the control.
package check

import (
	"fmt"

	"github.com/sixer-emu/sixer/console"
	"github.com/sixer-emu/sixer/internal/files/nvram"
	"github.com/sixer-emu/sixer/internal/machine/drive"
	"github.com/sixer-emu/sixer/internal/machine/loader"
	"github.com/sixer-emu/sixer/internal/text/progress"
)

const (
	// DefaultFrames is a minute of play.
	DefaultFrames = 3600
	// MaxFrames is two days of play. A run keeps 12 bytes for each frame.
	MaxFrames = 10_000_000

	// openingFrames are played first, to learn the usual length of a frame.
	openingFrames = 120
)

// Options says how to play a program.
type Options struct {
	Setup    loader.Setup
	Frames   int
	Input    drive.Source // is read from several goroutines
	Ignore   []Kind
	Progress *progress.Bar // may be nil
	Script   *Script       // nil unless the play is that of a test script
}

// A Script is what a test script did to a console, other than to give it input. With one, Options.Frames counts every
// VSYNC, as scripts do.
type Script struct {
	Saved nvram.Saved // what the game had saved at power-on
	Edits []Edit      // in order
}

// An Edit is a change to a console, such as a poke.
type Edit struct {
	At    console.Beam
	Apply func(*console.Console)
}

// Seeded returns the input of the seeded player, who waits a moment: a control held at power-on often asks for
// another TV standard or a service mode.
func Seeded(seed uint64) drive.EachFrame {
	const idleFrames = 8
	player := drive.Random(seed)
	return func(frame int) console.Input {
		if frame < idleFrames {
			return console.Input{}
		}
		return player(frame)
	}
}

// Run plays a program from power-on.
func Run(program *loader.Program, options Options) (*Report, error) {
	defer options.Progress.Erase()
	k, r, err := survey(program, options)
	if err != nil {
		return nil, err
	}
	report := &Report{
		Findings: k.findings.reported(),
		Frames:   k.frames.shown,
		Lines:    k.usualLines,
		Coverage: k.coverage(program.Image),
	}
	for i := range report.Findings {
		report.Findings[i].replayer = r
	}
	if report.Coverage.IsSlight() && !k.crashed {
		report.Coverage.Loop = k.findLoop()
	}
	return report, nil
}

// survey returns a checker that has watched a whole play and has had its suspects tried, and the replayer that did so.
func survey(program *loader.Program, options Options) (*Checker, *replayer, error) {
	if options.Frames < 1 || options.Frames > MaxFrames {
		return nil, nil, fmt.Errorf("a check runs from 1 to %d frames, not %d", MaxFrames, options.Frames)
	}
	c, err := program.PowerOn(options.Setup)
	if err != nil {
		return nil, nil, err
	}
	if options.Script != nil {
		options.Script.Saved.PutInto(c)
	}
	r := newReplayer(c, program, options)

	// The checker must know the usual length of a frame before it starts. That of the first frames is nearly always
	// right, so the watched play, which is the slow one, is seldom begun twice.
	opening := r.record(r.powerOn(), min(options.Frames, openingFrames))
	if !opening.showsPicture() && r.findWorkingBank(c.Cart().StartBanks()) {
		c = r.powerOn()
		opening = r.record(r.powerOn(), min(options.Frames, openingFrames))
	}
	k := r.watch(c, opening.usualLines())
	if r.wholeUsualLines != 0 && r.wholeUsualLines != k.usualLines {
		k = r.watch(r.powerOn(), r.wholeUsualLines)
	}
	if usual := r.watched.made.usualLines(); usual != k.usualLines {
		k = r.watch(r.powerOn(), usual)
	}
	r.trySuspects(k)
	return k, r, nil
}

// A Reporter is the part of a testing.TB that Clean needs.
type Reporter interface {
	Helper()
	Error(args ...any)
}

// Clean is "sixer check" for a Go test: it fails t if so many frames of seeded play find anything.
func Clean(t Reporter, program *loader.Program, setup loader.Setup, seed uint64, frames int) {
	t.Helper()
	report, err := Run(program, Options{Setup: setup, Frames: frames, Input: Seeded(seed)})
	switch {
	case err != nil:
		t.Error(err)
	case len(report.Findings) > 0:
		t.Error("\n" + report.Format(program.Path, false))
	}
}
