// Package check finds what would break on a real console; docs/check.md is its manual.
//
// In [Run], a [Checker] watches each instruction, which shows most faults outright. A read of something never set, or
// of the TIA's undriven bits, is only a suspect, since correct programs make many: the lab replays the game at full
// speed with that one thing changed, and it becomes a finding only if the result changes too.
package check

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/sixer-emu/sixer/console"
	"github.com/sixer-emu/sixer/internal/machine/drive"
	"github.com/sixer-emu/sixer/internal/machine/loader"
	"github.com/sixer-emu/sixer/internal/text/english"
)

// DefaultFrames is a minute of play.
const DefaultFrames = 3600

// MaxFrames is two days of play. A run keeps 12 bytes for each frame.
const MaxFrames = 10_000_000

// Options says how to play a program.
type Options struct {
	Setup  loader.Setup
	Frames int
	Input  func(frame int) console.Input // may be called from several goroutines
	Ignore []Kind
}

// Seeded returns the input of the seeded player, who waits a moment: a control held at power-on often asks for
// another TV standard or a service mode.
func Seeded(seed uint64) drive.EachFrame {
	const patience = 8 // frames
	return func(frame int) console.Input {
		if frame < patience {
			return console.Input{}
		}
		return drive.Random(seed)(frame)
	}
}

// A Report is the outcome of a run.
type Report struct {
	Findings []Finding // in the order in which they first happened
	Frames   int       // fewer than were asked for if the program crashed
	Lines    int       // of most frames
}

// Run plays a program from power-on.
func Run(program *loader.Program, options Options) (*Report, error) {
	k, err := survey(program, options)
	if err != nil {
		return nil, err
	}
	report := &Report{Frames: k.frames, Lines: k.usualLines}
	for _, finding := range k.findings {
		if !finding.ignored {
			report.Findings = append(report.Findings, *finding)
		}
	}
	slices.SortStableFunc(report.Findings, func(a, b Finding) int { return cmp.Compare(a.cycle, b.cycle) })
	return report, nil
}

// survey returns a checker that has watched a whole run, with its suspects tried.
func survey(program *loader.Program, options Options) (*Checker, error) {
	if options.Frames < 1 || options.Frames > MaxFrames {
		return nil, fmt.Errorf("a check runs from 1 to %d frames, not %d", MaxFrames, options.Frames)
	}
	c, err := program.PowerOn(options.Setup)
	if err != nil {
		return nil, err
	}
	// The length of the first frames is nearly always that of most, so the slow pass is seldom made twice.
	const glance = 120
	l := newLab(c, program, options)
	first := l.replay(l.powerOn(l.machine), min(options.Frames, glance))
	if !first.showsPicture() && l.findWorkingBank(c.Cart().StartBanks()) {
		c, first = l.powerOn(l.machine), l.replay(l.powerOn(l.machine), min(options.Frames, glance))
	}
	k := l.watch(c, first.usualLines())
	if usual := l.control.usualLines(); usual != k.usualLines {
		k = l.watch(l.powerOn(l.machine), usual)
	}
	l.try(k)
	return k, nil
}

// A Reporter is the part of a testing.TB that Clean needs.
type Reporter interface {
	Helper()
	Error(args ...any)
}

// Clean is "sixer check" for a Go test: it fails t if so many frames of seeded play find anything.
func Clean(t Reporter, program *loader.Program, setup loader.Setup, seed uint64, frames int) {
	t.Helper()
	switch report, err := Run(program, Options{Setup: setup, Frames: frames, Input: Seeded(seed)}); {
	case err != nil:
		t.Error(err)
	case len(report.Findings) > 0:
		t.Error("\n" + report.Format(program.Path))
	}
}

// Format gives each finding a paragraph, and ends with a line that sums up.
func (r *Report) Format(name string) string {
	var text strings.Builder
	for _, finding := range r.Findings {
		fmt.Fprintf(&text, "%s\n\n", finding)
	}
	count := "no findings"
	if len(r.Findings) > 0 {
		count = english.Count(len(r.Findings), "finding")
	}
	fmt.Fprintf(&text, "%s: %s in %s", name, count, english.Count(r.Frames, "frame"))
	if r.Lines > 0 {
		fmt.Fprintf(&text, " of %d lines", r.Lines)
	}
	return text.String() + "\n"
}
