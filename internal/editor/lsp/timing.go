package lsp

import (
	"bytes"
	"context"
	"reflect"
	"sync"
	"sync/atomic"
	"time"

	"github.com/sixer-emu/sixer/internal/build/project"
	"github.com/sixer-emu/sixer/internal/machine/drive"
	"github.com/sixer-emu/sixer/internal/machine/loader"
	"github.com/sixer-emu/sixer/internal/verify/check"
	"github.com/sixer-emu/sixer/internal/verify/cycles"
	"github.com/sixer-emu/sixer/tia"
)

const (
	// typingPause is how long an image must stay the same before it is played.
	typingPause = 100 * time.Millisecond
	// firstFrames is the length of the short play that a request for hints waits for. The full one follows.
	firstFrames = 60
)

// A timing is the measuring of one image. Programs share it for as long as edits leave the image as it is.
type timing struct {
	image   []byte
	machine project.Machine
	cancel  func()
	started chan struct{} // closed when the short play has ended, or will not be made
	latest  atomic.Pointer[measurement]
}

type measurement struct {
	profile  *cycles.Profile
	standard tia.Standard
}

func (t *timing) isOf(p *program) bool {
	return t != nil && p.canRun() && bytes.Equal(t.image, p.result.Image) &&
		reflect.DeepEqual(t.machine, p.plan.Machine)
}

// measure gives each new program of a snapshot its timing, and stops the plays that are no longer wanted.
func (w *workspace) measure(ctx context.Context, u *update, current, previous *snapshot) {
	wanted := map[*timing]bool{}
	for _, p := range current.programs {
		before := previous.programFor(p.target)
		if before != nil && before != p {
			p.timing = before.timing
		}
		if p.canRun() && !p.timing.isOf(p) {
			p.timing = w.startTiming(ctx, p, u.refreshesHints)
		}
		wanted[p.timing] = true
	}
	for _, p := range previous.programs {
		if p.timing != nil && !wanted[p.timing] {
			p.timing.cancel()
		}
	}
}

func (w *workspace) startTiming(ctx context.Context, p *program, refreshesHints bool) *timing {
	playing, cancel := context.WithCancel(ctx)
	t := &timing{image: p.result.Image, machine: p.plan.Machine, cancel: cancel, started: make(chan struct{})}
	go t.run(playing, p, func() {
		if refreshesHints {
			go w.client.InlayHintRefresh(ctx) //nolint:errcheck // the old hints stay, and the next edit renews them
		}
	})
	return t
}

func (t *timing) run(ctx context.Context, p *program, measured func()) {
	start := sync.OnceFunc(func() { close(t.started) })
	defer start()
	select {
	case <-ctx.Done():
		return
	case <-time.After(typingPause):
	}
	loaded, err := p.load()
	if err != nil {
		return // the check says why
	}
	for _, frames := range []int{firstFrames, check.DefaultFrames} {
		result := play(ctx, loaded, frames)
		if result == nil {
			return
		}
		t.latest.Store(result)
		start()
		measured()
	}
}

// play returns nil if the console cannot be built or the context ends. A program that crashes is measured up to then.
func play(ctx context.Context, loaded *loader.Program, frames int) *measurement {
	c, err := loaded.PowerOn(loader.Setup{})
	if err != nil {
		return nil
	}
	profile := cycles.NewProfile(loaded.Image, nil)
	defer profile.Watch(c)()
	runner := drive.NewRunner(c, check.Seeded(playSeed))
	runner.PiecesOnly = true
	for range frames {
		if ctx.Err() != nil {
			return nil
		}
		if _, err := runner.RunFrame(); err != nil {
			break
		}
	}
	return &measurement{profile, c.Standard()}
}

// awaitTiming waits for the first figures of the program, if there are to be any.
func (a *analysis) awaitTiming(ctx context.Context) {
	if a.timing.isOf(a.program) {
		select {
		case <-ctx.Done():
		case <-a.timing.started:
		}
	}
}

// profile returns the program's measured figures, or else those that need no play.
func (a *analysis) profile() *cycles.Profile {
	if a.timing.isOf(a.program) {
		if latest := a.timing.latest.Load(); latest != nil {
			return latest.profile.WithSymbols(a.index.Map)
		}
	}
	return a.static()
}

// standard returns the TV standard that the project names, or else the one that the last play showed.
func (p *program) standard() tia.Standard {
	if p.plan.Machine.Standard != nil {
		return *p.plan.Machine.Standard
	}
	if p.timing != nil {
		if latest := p.timing.latest.Load(); latest != nil {
			return latest.standard
		}
	}
	return tia.NTSC
}
