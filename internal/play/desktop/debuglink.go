package desktop

import (
	"errors"
	"image"
	"os"
	"sync"

	"github.com/sixer-emu/sixer/asm/source"
	"github.com/sixer-emu/sixer/console"
	"github.com/sixer-emu/sixer/internal/debug/debugger"
	"github.com/sixer-emu/sixer/internal/debug/inspect"
	"github.com/sixer-emu/sixer/internal/files/storage"
	"github.com/sixer-emu/sixer/internal/play/player"
	"github.com/sixer-emu/sixer/internal/play/player/input"
	"github.com/sixer-emu/sixer/internal/play/player/settings"
)

// Debug runs one of the debugger's front ends, and gives it a function that opens a window on its session, once.
// It must be called from the main goroutine, which the window needs. Closing the window ends nothing else.
func Debug(frontEnd func(openWindow func(*debugger.Session) error) error) error {
	wanted, result, done := make(chan *debugView), make(chan error, 1), make(chan struct{})
	go func() {
		defer close(done)
		tried := false
		result <- frontEnd(func(session *debugger.Session) error {
			if tried {
				return errors.New("the window can be opened only once")
			}
			v, err := newDebugView(session, done)
			if err != nil {
				return err
			}
			tried = true
			wanted <- v
			if err = <-v.opened; err == nil {
				session.Do(func() { session.Subscribe(v.link.follow) })
			}
			return err
		})
	}()
	select {
	case v := <-wanted:
		err := v.run("sixer debug", image.Pt(debugPageWidth, debugPageHeight), v.update)
		v.link.close()
		if v.open(err) {
			err = nil // the front end has it
		}
		return errors.Join(<-result, err)
	case err := <-result:
		return err
	}
}

// A debugLink is a session's monitor, which hands sights to the window's goroutine and takes input from it.
type debugLink struct {
	session *debugger.Session
	held    console.Input // what the window held last; only a change of that overrides the history and the prompt
	owed    bool          // the session has yet to be told of that
	sweep   player.Sweep

	mu        sync.Mutex
	mapper    *input.Mapper
	sight     *inspect.Screen // nil once the window has taken it
	symbols   *source.Map
	running   bool
	interrupt bool
	closed    bool
}

func newDebugLink(session *debugger.Session) (*debugLink, error) {
	folder, err := player.UsersFolder()
	if err == nil {
		err = os.MkdirAll(folder, 0o777)
	}
	if err != nil {
		return nil, err
	}
	users, err := settings.Load(storage.Disk{}, folder)
	if err != nil {
		return nil, err
	}
	l := &debugLink{session: session, mapper: input.NewMapper(users.Bindings)}
	l.mapper.MouseSpeed = users.MouseSpeed
	l.Settled()
	return l, nil
}

func (l *debugLink) close() {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.closed = true
}

// Settled shows the machine as it now is.
func (l *debugLink) Settled() {
	l.mu.Lock()
	defer l.mu.Unlock()
	if !l.closed {
		l.sight, l.running, l.interrupt = l.session.Inspect().Screen(), false, false
		l.symbols = l.session.Program().Source()
		l.mapper.Kinds = l.session.Inspect().Console().Controllers()
	}
}

// follow keeps up with the session. It holds a run forwards to the television's pace, so that it can be played.
func (l *debugLink) follow(event debugger.Event) {
	switch event.Kind {
	case debugger.FrameEnded:
		l.session.SetPaced(l.exchange(true))
	case debugger.Searching:
		l.exchange(false)
	case debugger.Stopped, debugger.Edited, debugger.Restarted:
		l.Settled()
	case debugger.Started, debugger.BreakpointsChanged:
	}
}

// exchange gives the window a sight and the session the input. It reports whether the next frame must wait its turn.
func (l *debugLink) exchange(forwards bool) (paced bool) {
	l.mu.Lock()
	defer l.mu.Unlock()
	resumed := !l.running
	if l.running = true; l.interrupt {
		l.session.Interrupt()
	}
	if l.closed || !forwards {
		return false
	}
	if l.sight == nil {
		l.sight = l.session.Inspect().Screen()
	}
	l.sweep.Tune(l.mapper, l.session.Inspect().Console().Beam().Frame, l.session.Inspect().Scratch)
	// Keys are let go during a stop. That must not end a replay of what was played, so it waits for the replay's end.
	held := l.mapper.Next()
	changed := held != l.held
	if l.owed = l.owed || changed; changed && !resumed || l.owed && !l.session.Replaying() {
		l.session.SetInput(held)
		l.owed = false
	}
	l.held = held
	return !l.mapper.Holds(input.FastForward)
}

// refresh gives the mapper the devices, and returns the new sight, if there is one.
func (l *debugLink) refresh(devices *input.Devices) (sight *inspect.Screen, running bool) {
	l.mu.Lock()
	defer l.mu.Unlock()
	for _, action := range l.mapper.Update(devices) {
		l.interrupt = l.interrupt || l.running && (action == input.Pause || action == input.Menu)
		l.mapper.Flip(action)
	}
	if !l.running {
		l.mapper.Release() // a click that asks about a pixel is no press of a button
	}
	sight, l.sight = l.sight, nil
	return sight, l.running
}
