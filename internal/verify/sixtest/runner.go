package sixtest

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"sync"
	"sync/atomic"
	"time"

	"github.com/sixer-emu/sixer/controller"
	"github.com/sixer-emu/sixer/internal/files/userfile"
	"github.com/sixer-emu/sixer/internal/machine/loader"
	"github.com/sixer-emu/sixer/roms"
)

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
}

// A runner holds what the tests of one run share.
type runner struct {
	Options
	frames   atomic.Int64
	programs sync.Map // by path: func() (*loader.Program, error)
	goldens  sync.Map // by golden: *goldenState
	coverage coverage
}

type goldenState struct {
	sync.Mutex
	seen, failed bool
}

func (r *runner) golden(g golden) *goldenState {
	state, _ := r.goldens.LoadOrStore(g, new(goldenState))
	return state.(*goldenState)
}

// load reads or assembles each ROM once, however many tests name it.
func (r *runner) load(rom statement, setup loader.Setup) (*loader.Program, error) {
	path, err := rom.path()
	if err != nil {
		return nil, err
	}
	load := func() (*loader.Program, error) { return loader.Target{ROM: path, Setup: setup}.Load() }
	if info, err := os.Stat(path); err != nil || info.IsDir() {
		if game := roms.Lookup(rom.rest); game != nil {
			path = game.Name
		}
	} else if filepath.Base(path) == path && roms.Lookup(path) != nil {
		path = "./" + path // apart from the built-in game
	}
	once, _ := r.programs.LoadOrStore([2]string{path, setup.ImageKey()}, sync.OnceValues(load))
	return once.(func() (*loader.Program, error))()
}

func readSaveKey(path string) (*controller.Memory, error) {
	if path == "" {
		return nil, nil
	}
	contents, err := userfile.Read(path, controller.MemorySize)
	if err != nil {
		return nil, err
	}
	memory, err := controller.NewMemory(contents)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return &memory, nil
}

func (r *runner) run(ctx context.Context, t *test) result {
	start := time.Now()
	m := &machine{ctx: ctx, runner: r}
	err := m.run(t)
	outcome := result{test: t, notes: m.notes, frames: m.frames, duration: time.Since(start)}
	if err != nil {
		outcome.status, outcome.message = Broken, err.Error()
		if _, failed := errors.AsType[*failure](err); failed {
			outcome.status = Failed
		}
	}
	return outcome
}

func (m *machine) run(t *test) (err error) {
	if m.plan, err = m.runner.compile(t); err != nil {
		return err
	}
	if problem := m.plan.program.SourceProblem(); problem != nil {
		m.note(m.plan.rom, problem.Error())
	}
	m.env.Variables = make([]int64, m.plan.variables)
	if m.runner.Cover {
		m.hits = make([]uint32, len(m.plan.program.Image))
		defer m.runner.coverage.add(m.plan.program, m.hits)
	}
	key, err := readSaveKey(m.plan.saveKey)
	if err == nil {
		err = m.powerOn(key)
	}
	if err != nil {
		return m.plan.rom.broken(err)
	}
	return m.advise(t, m.perform(m.plan.steps))
}

// inParallel calls work for each index on so many goroutines, and returns a channel for each that delivers its result.
func inParallel[T any](count, workers int, work func(index int) T) []chan T {
	results := make([]chan T, count)
	for i := range results {
		results[i] = make(chan T, 1)
	}
	var taken atomic.Int64
	for range min(workers, count) {
		go func() {
			for i := int(taken.Add(1)) - 1; i < count; i = int(taken.Add(1)) - 1 {
				results[i] <- work(i)
			}
		}()
	}
	return results
}
