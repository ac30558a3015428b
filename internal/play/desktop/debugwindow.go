package desktop

import (
	"errors"
	"image"
	"sync"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/sixer-emu/sixer/internal/debug/debugger"
	"github.com/sixer-emu/sixer/internal/files/storage"
	"github.com/sixer-emu/sixer/internal/play/debugscreen"
	"github.com/sixer-emu/sixer/internal/play/player"
	"github.com/sixer-emu/sixer/internal/play/player/input"
	"github.com/sixer-emu/sixer/internal/play/player/settings"
)

// Debug runs one of the debugger's front ends, and gives it a function that opens the debugger's screen on its session,
// once. It must be called from the main goroutine, which the window needs. Closing the window ends nothing else.
func Debug(frontEnd func(openWindow func(*debugger.Session) error) error) error {
	wanted, result, done := make(chan *debugWindow), make(chan error, 1), make(chan struct{})
	go func() {
		defer close(done)
		tried := false
		result <- frontEnd(func(session *debugger.Session) error {
			if tried {
				return errors.New("the window can be opened only once")
			}
			w, err := newDebugWindow(session, done)
			if err != nil {
				return err
			}
			tried = true
			wanted <- w
			return <-w.opened
		})
	}()
	select {
	case w := <-wanted:
		err := w.run()
		return errors.Join(<-result, err)
	case err := <-result:
		return err
	}
}

// A debugWindow shows the debugger's screen beside a prompt or an editor.
type debugWindow struct {
	window  *window
	session *debugger.Session
	mapper  *input.Mapper
	done    <-chan struct{} // the front end has ended
	opened  chan error      // tells the front end how the opening went
}

func newDebugWindow(session *debugger.Session, done <-chan struct{}) (*debugWindow, error) {
	w, err := newWindow()
	if err != nil {
		return nil, err
	}
	mapper, err := usersMapper(storage.Disk{})
	return &debugWindow{w, session, mapper, done, make(chan error, 1)}, err
}

// usersMapper returns a mapper with the keys of the player's settings.
func usersMapper(store storage.Storage) (*input.Mapper, error) {
	folder, err := player.UsersFolder()
	if err != nil {
		return nil, err
	}
	if err := store.MakeFolder(folder); err != nil {
		return nil, err
	}
	users, err := settings.Load(store, folder)
	if err != nil {
		return nil, err
	}
	preferences, _ := settings.LoadPreferences(store, folder) // the defaults will do for a debugger
	mapper := input.NewMapper(users.Bindings.Remapped(preferences.Remaps))
	mapper.MouseSpeed = users.MouseSpeed
	return mapper, nil
}

// run shows the window until it is closed or the front end ends. The front end is told of a failure to open it.
func (w *debugWindow) run() error {
	var screen *debugscreen.Screen
	var picture image.Rectangle
	quit := false
	open := sync.OnceFunc(func() {
		defer close(w.opened)
		w.session.Do(func() {
			screen = debugscreen.New(w.session)
			screen.Quit = func() { quit = true }
			screen.SetControls(w.mapper, false)
			screen.FollowFiles(storage.Disk{})
			ebiten.SetWindowTitle(w.session.Program().Name() + " - sixer debug")
		})
	})
	err := w.window.run("sixer debug", debuggerSize, func() error {
		open()
		select {
		case <-w.done:
			return ebiten.Termination
		default:
		}
		if quit {
			return ebiten.Termination
		}
		w.window.devices.read(picture)
		w.window.showDebugger(screen)
		picture = w.window.ui.Pixels(screen.PictureArea())
		return nil
	})
	if screen == nil {
		w.opened <- err
		return nil
	}
	w.session.Do(screen.Close)
	return err
}
