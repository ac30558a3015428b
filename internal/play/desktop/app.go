package desktop

import (
	"context"
	"errors"
	"image"
	"math"
	"os"
	"os/signal"
	"strings"
	"sync"
	"syscall"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/sixer-emu/sixer/internal/play/player"
	"github.com/sixer-emu/sixer/internal/play/player/input"
	"github.com/sixer-emu/sixer/internal/play/player/settings"
)

// A page is a menu that is in front of the game.
type page interface {
	update(a *app, moves []input.Move)
	draw(a *app, c *canvas)
}

// app is the desktop player's window.
type app struct {
	mu      sync.Mutex // frames are run both by the window's goroutine and by a timer's
	player  *player.Player
	started time.Time
	now     time.Duration
	ended   context.Context
	quit    context.CancelFunc

	devices     *devices
	navigator   input.Navigator
	speaker     *speaker // nil if there is no sound
	speakerOnce sync.Once
	pads        int
	pointedAt   time.Duration // when the mouse last moved

	page       page // nil while the game is in front
	library    *library
	television television
	picture    image.Rectangle // where the game was last drawn
	size       settings.Size   // of the window, when it was last not the full screen
	title      string
	fullScreen bool
}

// Play opens the player's window, on a game or else on the menu, and returns when it has been closed.
func Play(config player.Config) error {
	if err := checkDisplay(); err != nil {
		return err
	}
	a := &app{started: time.Now(), library: new(library)}
	var err error
	if a.devices, err = newDevices(); err != nil {
		return err
	}
	if a.player, err = player.New(config); err != nil {
		return err
	}
	if config.Program == nil {
		a.page = a.library
	} else {
		a.welcome()
	}
	a.ended, a.quit = signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	var timer sync.WaitGroup
	timer.Go(a.runBetweenRefreshes)
	a.size = a.player.Preferences().Window
	err = showWindow("sixer", image.Pt(a.size.Width, a.size.Height), a)
	a.quit()
	timer.Wait()
	if a.size != a.player.Preferences().Window {
		a.player.Prefer(func(to *settings.Preferences) { to.Window = a.size })
	}
	return errors.Join(err, a.player.Close())
}

func (a *app) runBetweenRefreshes() {
	for a.ended.Err() == nil {
		a.mu.Lock()
		now := time.Since(a.started)
		wake := now + a.player.CatchUp(now)
		a.mu.Unlock()
		// A machine that cannot keep up must still let the window have its turn.
		time.Sleep(max(wake-time.Since(a.started), time.Millisecond))
	}
}

func (a *app) update() error {
	if a.ended.Err() != nil {
		return ebiten.Termination
	}
	// Calls that wait for the window system stay outside the lock, where they cannot hold up the sound.
	a.devices.read(a.picture)
	cursor, title, fullScreen := a.respond()
	a.devices.setCursor(cursor)
	if title != a.title {
		a.title = title
		ebiten.SetWindowTitle(title)
	}
	if fullScreen != a.fullScreen {
		a.fullScreen = fullScreen
		ebiten.SetFullscreen(fullScreen)
	}
	return nil
}

// respond acts on the input, and returns how the window should now be.
func (a *app) respond() (cursor ebiten.CursorModeType, title string, fullScreen bool) {
	a.mu.Lock()
	defer a.mu.Unlock()
	a.now = time.Since(a.started)
	p, d, front := a.player, a.devices, a.page
	a.checkSpeaker()
	if _, browsing := front.(*browser); browsing && len(d.typed) > 0 {
		d.LeaveOutTyping()
	}
	actions := p.Refresh(a.now, &d.Devices, front == nil)
	switch moves := a.navigator.Update(&d.Devices, p.Input.Bindings, a.now); {
	case front != nil && d.rightClicked:
		front.update(a, append(moves, input.Back))
	case front != nil:
		front.update(a, moves)
	case d.rightClicked:
		actions = append(actions, input.Menu)
	}
	for _, action := range actions {
		if action == input.Quit {
			a.quit()
		} else {
			a.page = new(pauseMenu)
		}
	}
	if path, err := droppedFile(); err != nil {
		p.Report(err)
	} else if path != "" {
		a.open(path)
	}
	if len(d.Pads) > a.pads {
		p.Say("Gamepad %d is ready", len(d.Pads))
	}
	a.pads, title = len(d.Pads), "sixer"
	if game := p.Game(); game != nil && a.page != a.library {
		title = game.Title() + " - sixer"
	}
	return a.cursorMode(front == nil), title, p.Preferences().FullScreen
}

// cursorMode hides the cursor in a game. A click in one that takes the mouse captures it, until a menu or a pause.
func (a *app) cursorMode(wasPlaying bool) ebiten.CursorModeType {
	d := a.devices
	if d.moved {
		a.pointedAt = a.now
	}
	switch {
	case a.page != nil || a.player.Status().Paused:
		return ebiten.CursorModeVisible
	case a.player.Input.MousePlace() >= 0 && (d.Mouse.Captured || d.clicked && wasPlaying):
		return ebiten.CursorModeCaptured
	case a.player.Input.MousePlace() >= 0 || a.now-a.pointedAt > time.Second:
		return ebiten.CursorModeHidden
	}
	return ebiten.CursorModeVisible
}

func (a *app) checkSpeaker() {
	a.speakerOnce.Do(func() { // not before there is a window, whose failure is all that would need saying
		var err error
		if a.speaker, err = openSpeaker(); err != nil {
			a.doWithoutSound(err)
		}
	})
	if a.speaker == nil {
		return
	}
	if opened, err := a.speaker.poll(); err != nil {
		a.doWithoutSound(err)
	} else if opened {
		a.player.SetSound(a.speaker)
	}
}

func (a *app) doWithoutSound(cause error) {
	a.speaker = nil
	a.player.SetSound(nil)
	a.player.Mention("No sound device; playing without sound", errors.New(strings.ReplaceAll(cause.Error(), "oto: ", "")))
}

// open starts the ROM at a path, or says why not.
func (a *app) open(path string) {
	if a.player.Open(path) {
		a.library.index = len(a.library.cards) // it is now the first of the recent files
		a.welcome()
	}
}

func (a *app) resume() {
	a.page = nil
	a.player.Resume()
}

// welcome brings a new game to the front.
func (a *app) welcome() {
	a.resume()
	if hint := welcomeHint(a.player.Input.Bindings); hint != "" {
		a.player.Say("%s", hint)
	}
}

func (a *app) draw(c *canvas) {
	a.mu.Lock()
	defer a.mu.Unlock()
	if !a.player.Preferences().FullScreen {
		size, scale := c.target.Bounds().Size(), ebiten.Monitor().DeviceScaleFactor()
		a.size = settings.Size{Width: int(math.Round(float64(size.X) / scale)), Height: int(math.Round(float64(size.Y) / scale))}
	}
	if _, isPause := a.page.(*pauseMenu); a.page == nil || isPause {
		a.drawGame(c)
	}
	if a.page != nil {
		a.page.draw(a, c)
	}
	a.drawNotices(c)
}
