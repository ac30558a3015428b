package sixtest

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/sixer-emu/sixer/internal/build/project"
	"github.com/sixer-emu/sixer/internal/files/atomicfile"
	"github.com/sixer-emu/sixer/internal/files/output"
	"github.com/sixer-emu/sixer/internal/machine/loader"
	"github.com/sixer-emu/sixer/internal/text/english"
	"github.com/sixer-emu/sixer/internal/text/progress"
	"github.com/sixer-emu/sixer/internal/verify/check"
	"github.com/sixer-emu/sixer/roms"
)

// Options says which tests to run, and how.
type Options struct {
	Paths  []string       // scripts and folders; none means the current folder
	Run    *regexp.Regexp // if set, what a test's name must match
	Shard  Shard
	Update bool            // record golden pictures that are missing or differ
	Setup  loader.Setup    // wins over what the scripts say
	Build  project.Options // likewise

	Check  bool         // apply "sixer check" to all that the tests play
	Ignore []check.Kind // in that check
	// Debug, if set, is called at the end with the first failure or finding, if there is one.
	Debug func(*Failure) error

	Verbose     bool
	Cover       bool
	JUnit, LCOV string // files to write; LCOV needs Cover
	Colour      bool   // in the report
	Progress    *progress.Bar
}

// Outputs returns the reports that a run will write.
func (o Options) Outputs() []output.File {
	return []output.File{{Path: o.JUnit, Kind: junitKind}, {Path: o.LCOV, Kind: lcovKind}}
}

// A Status is the outcome of a test, or the worst of many.
type Status uint8

// The outcomes, which are also the command's exit statuses.
const (
	Passed Status = iota
	Failed
	Broken // the script or its ROM cannot be run
)

type result struct {
	*test
	status   Status
	message  string
	notes    []string
	frames   int
	duration time.Duration
	checks   []checked
	failure  *Failure
}

// A suite holds what the tests of one run share.
type suite struct {
	Options
	fsys fs.FS // holds the ROMs; nil for the disk
	// onMistake, if set, is told of each mistake in a line, and compiling then goes on.
	onMistake func(error)

	frames       atomic.Int64
	programs     sync.Map // by what is loaded, and how: func() (*loader.Program, error)
	goldens      sync.Map // by golden: *goldenState
	coverage     coverage
	usedConsoles sync.Pool // of *usedConsole
	needDrawing  sync.Map  // has each *loader.Program that has been seen to read a collision

	// These are filled as the results are reported.
	checks       []checked // one for each program
	firstFailure *Failure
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
		if path == "" {
			continue
		}
		files[i], err = atomicfile.Create(path)
		if err != nil {
			return Broken, err
		}
		defer files[i].Discard()
	}
	junit, lcov := files[0], files[1]

	s := &suite{Options: options}
	results := s.runAll(ctx, tests, out)
	results = append(results, s.reportChecks(out)...)
	if options.Cover {
		s.coverage.report(out)
	}
	worst := s.summarise(out, results, time.Since(start))
	if junit != nil {
		if err := writeJUnit(junit, results); err != nil {
			return worst, err
		}
		if err := junit.Commit(); err != nil {
			return worst, err
		}
	}
	if lcov != nil {
		if err := s.coverage.writeLCOV(lcov, filepath.Dir(options.LCOV)); err != nil {
			return worst, err
		}
		if err := lcov.Commit(); err != nil {
			return worst, err
		}
	}
	return worst, s.debugFirstFailure()
}

// runAll reports each test as soon as all before it have finished.
func (s *suite) runAll(ctx context.Context, tests []*test, out io.Writer) (results []result) {
	var done atomic.Int64
	workers := runtime.GOMAXPROCS(0)
	if s.Setup.SaveKey != nil || s.Setup.Flash != nil {
		workers = 1 // each test finds in the file what those before it stored
	}
	pending := inParallel(len(tests), workers, func(i int) result {
		defer done.Add(1)
		return s.run(ctx, tests[i])
	})
	defer s.Progress.Erase()
	redraw := time.Tick(time.Second / 10)
	for len(results) < len(tests) {
		select {
		case <-redraw:
			s.Progress.Show(int(done.Load()), len(tests), "tests, "+english.Count(s.frames.Load(), "frame"))
		case outcome := <-pending[len(results)]:
			s.addChecks(outcome)
			s.firstFailure = cmp.Or(s.firstFailure, outcome.failure)
			outcome.checks, outcome.failure = nil, nil // they are large
			results = append(results, outcome)
			s.report(out, outcome)
		}
	}
	return results
}

func (s *suite) run(ctx context.Context, t *test) result {
	start := time.Now()
	m, err := s.runDrawingIfNeeded(ctx, t)
	outcome := result{test: t, notes: m.notes, checks: m.checks, frames: m.frames, duration: time.Since(start)}
	if err == nil {
		m.passOnConsole()
		return outcome
	}
	outcome.message = err.Error()
	outcome.status = Broken
	if _, failed := errors.AsType[*failure](err); failed {
		outcome.status = Failed
		outcome.failure = m.failure(t)
	}
	return outcome
}

// load reads or assembles each ROM once, however many tests name it. The search for a project starts in folder.
func (s *suite) load(test settings, folder string) (*loader.Program, error) {
	target := loader.Target{From: folder, Build: test.build, Setup: test.setup, FS: s.fsys}
	if test.rom.rest != "" {
		rom, err := romOf(test.rom)
		if err != nil {
			return nil, err
		}
		target.ROM, target.From = rom, ""
	}
	key := fmt.Sprintf("%q %q %#v %s", target.ROM, target.From, target.Build, target.Setup.ImageKey())
	once, _ := s.programs.LoadOrStore(key, sync.OnceValues(target.Load))
	return once.(func() (*loader.Program, error))()
}

// romOf returns the path that a "rom" line names, or the built-in game if there is no such file beside the script.
func romOf(s statement) (string, error) {
	path, err := s.path()
	if err != nil {
		return "", err
	}
	info, err := os.Stat(path)
	isFile := err == nil && !info.IsDir()
	if game := roms.Lookup(s.rest); game != nil && !isFile {
		return game.Name, nil
	}
	return path, nil
}

// inParallel calls work for each index on so many goroutines. It returns a channel for each, with its result.
func inParallel[T any](count, workers int, work func(index int) T) []chan T {
	results := make([]chan T, count)
	for i := range results {
		results[i] = make(chan T, 1)
	}
	var taken atomic.Int64
	for range min(workers, count) {
		go func() {
			for {
				i := int(taken.Add(1)) - 1
				if i >= count {
					return
				}
				results[i] <- work(i)
			}
		}()
	}
	return results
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
	status, err := Main(t.Context(), &report, Options{Paths: paths})
	if err != nil {
		t.Error(err)
	} else if status != Passed {
		t.Error("\n" + report.String())
	}
}
