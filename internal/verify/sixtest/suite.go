package sixtest

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"regexp"
	"runtime"
	"strings"
	"sync/atomic"
	"time"

	"github.com/sixer-emu/sixer/internal/files/atomicfile"
	"github.com/sixer-emu/sixer/internal/machine/loader"
	"github.com/sixer-emu/sixer/internal/text/english"
)

// Options says which tests to run, and how.
type Options struct {
	Paths  []string       // scripts and folders; none means the current folder
	Run    *regexp.Regexp // if set, what a test's name must match
	Shard  Shard
	Update bool         // record golden pictures that are missing or differ
	Setup  loader.Setup // wins over what the scripts say

	Verbose     bool
	Cover       bool
	JUnit, LCOV string    // files to write; LCOV needs Cover
	Colour      bool      // in the report
	Progress    io.Writer // if set, a terminal on which to draw a bar
}

// Main runs tests in parallel and reports them in the order of their names. The error is for what stops the whole run.
func Main(ctx context.Context, out io.Writer, options Options) (Status, error) {
	start := time.Now()
	tests, err := selectTests(options)
	if err != nil {
		return Broken, err
	}
	// The files come first, so that a bad path fails before a long run.
	var files [2]*atomicfile.File
	for i, path := range [...]string{options.JUnit, options.LCOV} {
		if path != "" {
			if files[i], err = atomicfile.Create(path); err != nil {
				return Broken, err
			}
			defer files[i].Discard()
		}
	}
	junit, lcov := files[0], files[1]
	r := &runner{Options: options}
	results := r.runAll(ctx, tests, func(outcome result) { r.report(out, outcome) })
	if options.Cover {
		r.coverage.report(out)
	}
	worst := r.summarise(out, results, time.Since(start))
	if junit != nil {
		err = cmp.Or(writeJUnit(junit, results), junit.Commit())
	}
	if lcov != nil && err == nil {
		r.coverage.writeLCOV(lcov)
		err = lcov.Commit()
	}
	return worst, err
}

func (r *runner) runAll(ctx context.Context, tests []*test, each func(result)) (results []result) {
	var done atomic.Int64
	workers := runtime.GOMAXPROCS(0)
	if r.Setup.SaveKey != nil {
		workers = 1 // each test finds in the file what those before it stored
	}
	pending := inParallel(len(tests), workers, func(i int) result {
		defer done.Add(1)
		return r.run(ctx, tests[i])
	})
	var redraw <-chan time.Time
	if r.Progress != nil {
		redraw = time.Tick(time.Second / 10)
	}
	for drawn := false; len(results) < len(tests); {
		select {
		case <-redraw:
			drawBar(r.Progress, int(done.Load()), len(tests), r.frames.Load())
			drawn = true
		case outcome := <-pending[len(results)]:
			if results = append(results, outcome); drawn && (r.shows(outcome) || len(results) == len(tests)) {
				fmt.Fprint(r.Progress, eraseLine)
			}
			each(outcome)
		}
	}
	return results
}

const eraseLine = "\r\x1b[K"

func drawBar(terminal io.Writer, done, total int, frames int64) {
	const width = 24
	full := width * done / total
	fmt.Fprintf(terminal, "%s%s%s %d/%d tests, %d frames",
		eraseLine, strings.Repeat("█", full), strings.Repeat("░", width-full), done, total, frames)
}

func (r *runner) paint(status Status, text string) string {
	if !r.Colour {
		return text
	}
	return "\x1b[1;" + [...]string{Passed: "32", Failed: "31", Broken: "33"}[status] + "m" + text + "\x1b[0m"
}

func (r *runner) shows(outcome result) bool {
	return r.Verbose || outcome.status != Passed || len(outcome.notes) > 0
}

func (r *runner) report(out io.Writer, outcome result) {
	if !r.shows(outcome) {
		return
	}
	verdict := [...]string{Passed: "ok   ", Failed: "FAIL ", Broken: "ERROR"}[outcome.status]
	fmt.Fprintf(out, "%s %s", r.paint(outcome.status, verdict), outcome.name())
	if r.Verbose {
		fmt.Fprintf(out, " (%s, %.2f s)", english.Count(outcome.frames, "frame"), outcome.duration.Seconds())
	}
	fmt.Fprintln(out)
	for _, note := range outcome.notes {
		fmt.Fprintln(out, note)
	}
	if outcome.message != "" {
		fmt.Fprintln(out, outcome.message)
	}
}

func (r *runner) summarise(out io.Writer, results []result, took time.Duration) (worst Status) {
	var counts [Broken + 1]int
	frames := 0
	for _, outcome := range results {
		counts[outcome.status]++
		worst, frames = max(worst, outcome.status), frames+outcome.frames
	}
	text := fmt.Sprintf("%d passed", counts[Passed])
	if counts[Failed] > 0 {
		text += fmt.Sprintf(", %d failed", counts[Failed])
	}
	if counts[Broken] > 0 {
		text += fmt.Sprintf(", %d could not run", counts[Broken])
	}
	fmt.Fprintf(out, "%s (%s, %.2f s)\n", r.paint(worst, text), english.Count(frames, "frame"), took.Seconds())
	return worst
}

// A Reporter is the part of a testing.TB that RunAll needs.
type Reporter interface {
	Helper()
	Context() context.Context
	Error(args ...any)
}

// RunAll is "sixer test" for a Go test: it fails t unless there are scripts under the paths and all of them pass.
func RunAll(t Reporter, paths ...string) {
	t.Helper()
	var report strings.Builder
	switch status, err := Main(t.Context(), &report, Options{Paths: paths}); {
	case err != nil:
		t.Error(err)
	case status != Passed:
		t.Error("\n" + report.String())
	}
}
