package desktop

import (
	"errors"
	"io/fs"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/sixer-emu/sixer/internal/play/library"
	"github.com/sixer-emu/sixer/internal/play/menu"
	"github.com/sixer-emu/sixer/internal/play/player"
	"github.com/sixer-emu/sixer/internal/play/player/input"
	"github.com/sixer-emu/sixer/internal/play/touch"
)

// A Host is what the player's window stands on: a window system, or a page in a browser.
type Host interface {
	// Start is called once, before the first refresh.
	Start(App)
	// Poll is called at the start of each refresh.
	Poll()
	// Touches returns what fingers have done since the last call.
	Touches() []touch.Event
	// IsTouchScreen reports whether the user is expected to play by touch.
	IsTouchScreen() bool
	SetTitle(string)
	SetFullScreen(bool)
}

// An App is the running player, as its host sees it. Its methods may be called from any goroutine, but not from a menu.
type App interface {
	// Do calls a function that has the player and its menus to itself.
	Do(func(*player.Player, *menu.Menus))
	// Pause stops a running game behind the pause menu at once, even if no refresh follows.
	Pause()
}

// Do implements App.
func (a *app) Do(use func(*player.Player, *menu.Menus)) {
	a.mu.Lock()
	defer a.mu.Unlock()
	use(a.player, a.menus)
}

// Pause implements App.
func (a *app) Pause() {
	a.mu.Lock()
	defer a.mu.Unlock()
	if a.debugging() {
		a.debugger.session.Do(a.debugger.session.Interrupt)
	} else if a.menus.Playing() && !a.player.Status().Paused {
		a.menus.Pause()
		a.player.Refresh(a.window.devices.now(), new(input.Devices), false)
	}
}

// windowSystem is the host on a desktop.
type windowSystem struct {
	app   App
	begin func(*menu.Menus) // chooses what is shown first
	games *library.Library
}

func play(config player.Config, begin func(*menu.Menus)) error {
	host := &windowSystem{begin: begin}
	err := PlayOn(host, config)
	if host.games != nil {
		err = errors.Join(err, host.games.Close())
	}
	return err
}

func (w *windowSystem) Start(app App) {
	w.app = app
	app.Do(func(p *player.Player, menus *menu.Menus) {
		w.games = library.Open(library.Config{Storage: p.Storage(), Folder: p.Folder(), Cache: library.UsersCache()})
		menus.UseLibrary(w.games)
		w.begin(menus)
	})
}

// Poll opens a file that has been dropped on the window.
func (w *windowSystem) Poll() {
	path, err := droppedFile()
	w.app.Do(func(p *player.Player, menus *menu.Menus) {
		if err != nil {
			p.Report(err)
		} else if path != "" {
			menus.Open(path)
		}
	})
}

func (*windowSystem) Touches() []touch.Event { return nil }
func (*windowSystem) IsTouchScreen() bool    { return false }
func (*windowSystem) SetTitle(title string)  { ebiten.SetWindowTitle(title) }
func (*windowSystem) SetFullScreen(on bool)  { ebiten.SetFullscreen(on) }

// droppedFile returns the path of the first file that was dropped on the window since the last refresh, or "".
func droppedFile() (string, error) {
	dropped := ebiten.DroppedFiles()
	if dropped == nil {
		return "", nil
	}
	entries, err := fs.ReadDir(dropped, ".")
	for _, entry := range entries {
		if file, ok := entry.(ebiten.AbsPather); ok {
			return file.AbsPath(), nil
		}
	}
	return "", err
}
