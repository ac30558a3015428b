package desktop

import (
	"context"
	"errors"
	"image"
	"io"
	"os/signal"
	"strings"
	"sync"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/sixer-emu/sixer/internal/play/menu"
	"github.com/sixer-emu/sixer/internal/play/player"
	"github.com/sixer-emu/sixer/internal/play/player/input"
	"github.com/sixer-emu/sixer/internal/play/player/settings"
	"github.com/sixer-emu/sixer/internal/play/widget"
)

// app is the desktop player: it joins a player and its menus to a window and a sound device.
type app struct {
	host   Host
	window *window
	ended  context.Context

	mu       sync.Mutex // frames are run both by the window's goroutine and by a timer's
	player   *player.Player
	menus    *menu.Menus
	debugger *gameDebugger // nil until it is first asked for

	speaker     *speaker // nil if there is no sound
	speakerOnce sync.Once
	pads        int
	touch       touchScreen
	picture     image.Rectangle // where the game was last drawn
	size        settings.Size   // of the window, when it was last not the full screen
	grownTo     image.Point     // the size that the window was given for the debugger, which is not the user's choice
	frame       windowFrame     // as the window system has it
}

// A windowFrame is what the window system shows of the window, besides its contents.
type windowFrame struct {
	title      string
	fullScreen bool
	cursor     ebiten.CursorModeType
	debugging  bool
}

// Play opens the player's window, on a game or else on the menu, and returns when it has been closed.
func Play(config player.Config) error { return play(config, func(*menu.Menus) {}) }

// PlayFolder is Play for the library, to which it first adds a folder.
func PlayFolder(config player.Config, folder string) error {
	return play(config, func(menus *menu.Menus) { menus.AddFolder(folder) })
}

// ShowProblem opens the menu on a message, for a user who has no terminal to read it in. A program can open only one
// window, so it does nothing if there has been one.
func ShowProblem(problem error) error {
	if hasRun {
		return nil
	}
	return play(player.Config{Log: io.Discard}, func(menus *menu.Menus) { menus.ShowProblem(problem) })
}

// PlayOn is Play on any host.
func PlayOn(host Host, config player.Config) error {
	w, err := newWindow()
	if err != nil {
		return err
	}
	p, err := player.New(config)
	if err != nil {
		return err
	}
	ended, quit := signal.NotifyContext(context.Background(), endingSignals...)
	a := &app{host: host, window: w, ended: ended, player: p, menus: menu.New(p), size: p.Preferences().Window}
	a.menus.Quit = quit
	a.menus.Debug = a.debug
	host.Start(a)

	var timer sync.WaitGroup
	timer.Go(a.runBetweenRefreshes)
	err = w.run("sixer", image.Pt(a.size.Width, a.size.Height), a.update)
	quit()
	timer.Wait()
	if a.debugger != nil {
		a.debugger.close()
	}
	if a.size != p.Preferences().Window {
		p.Prefer(func(to *settings.Preferences) { to.Window = a.size })
	}
	return errors.Join(err, p.Close())
}

func (a *app) runBetweenRefreshes() {
	for a.ended.Err() == nil {
		a.mu.Lock()
		now := a.window.devices.now()
		wake := now + a.player.CatchUp(now)
		a.mu.Unlock()
		// A machine that cannot keep up must still let the window have its turn.
		time.Sleep(max(wake-a.window.devices.now(), time.Millisecond))
	}
}

func (a *app) update() error {
	if a.ended.Err() != nil {
		return ebiten.Termination
	}
	// Calls that wait for the window system stay outside the lock, where they cannot hold up the sound.
	a.window.devices.read(a.picture)
	a.host.Poll()
	a.touch.read(a.host, a.window.devices)
	frame := a.respond()
	a.window.devices.setCursor(frame.cursor)
	if frame.title != a.frame.title {
		a.host.SetTitle(frame.title)
	}
	if frame.fullScreen != a.frame.fullScreen {
		a.host.SetFullScreen(frame.fullScreen)
	}
	if frame.debugging && !frame.fullScreen && a.grownTo == (image.Point{}) {
		a.grownTo = growWindow(debuggerSize)
	}
	a.frame = frame
	return nil
}

// respond acts on the input, and returns how the window should now be.
func (a *app) respond() windowFrame {
	a.mu.Lock()
	defer a.mu.Unlock()
	a.checkSpeaker()
	a.greetNewPad()
	a.dropOldDebugger()
	a.touch.work(a.window.devices, a.menus.Playing() && !a.debugging())
	frame := windowFrame{fullScreen: a.player.Preferences().FullScreen, debugging: a.debugging()}
	if frame.debugging {
		a.respondInDebugger()
		frame.cursor = ebiten.CursorModeVisible
	} else {
		frame.cursor = a.respondInMenus()
	}
	frame.title = a.menus.Title()
	if size := a.window.independentSize(); !frame.fullScreen && size != a.grownTo {
		a.size = settings.Size{Width: size.X, Height: size.Y}
	}
	return frame
}

// refreshPlayer gives the player the devices, and does what it hands back.
func (a *app) refreshPlayer(inFront bool) {
	for _, action := range a.player.Refresh(a.window.devices.now(), &a.window.devices.Devices, inFront) {
		switch action {
		case input.Quit:
			if a.menus.Quit != nil {
				a.menus.Quit()
			}
		case input.Debug:
			a.debug()
		default:
			a.menus.Pause()
		}
	}
}

func (a *app) respondInMenus() ebiten.CursorModeType {
	wasPlaying := a.menus.Playing()
	in := a.widgetInput()
	a.refreshPlayer(wasPlaying)
	if a.debugging() {
		return ebiten.CursorModeVisible
	}
	if wasPlaying { // the key that opens a menu must not also work it
		in.Keys = nil
	}
	a.window.show(in, a.showMenus)
	return a.cursorMode(wasPlaying && in.Pressed)
}

func (a *app) respondInDebugger() {
	d := a.debugger
	a.window.showDebugger(d.screen)
	a.picture = a.window.ui.Pixels(d.screen.PictureArea())
	if a.window.devices.forWidgets.Typed != "" {
		a.window.devices.LeaveOutTyping()
	}
	d.session.Do(func() { // the player may load a new build, and must not look at a console that is running
		a.refreshPlayer(false)
		d.follow()
	})
}

// widgetInput lets the game's keys work the menus too, unless they are typing text.
func (a *app) widgetInput() widget.Input {
	devices := a.window.devices
	if !a.window.ui.Typing() {
		return devices.widgetInput(a.player.Input.Bindings)
	}
	in := devices.widgetInput(nil)
	if in.Typed != "" {
		devices.LeaveOutTyping()
	}
	return in
}

// greetNewPad says that a gamepad has been plugged in.
func (a *app) greetNewPad() {
	pads := len(a.window.devices.Pads)
	if pads > a.pads {
		a.player.Say("Gamepad %d is ready", pads)
	}
	a.pads = pads
}

// cursorMode hides the cursor in a game. A click in one that takes the mouse captures it, until a menu or a pause.
func (a *app) cursorMode(clickedGame bool) ebiten.CursorModeType {
	d, takesMouse := a.window.devices, a.player.Input.MousePlace() >= 0
	switch {
	case !a.menus.Playing() || a.player.Status().Paused || a.touch.InUse:
		return ebiten.CursorModeVisible
	case takesMouse && (d.Mouse.Captured || clickedGame):
		return ebiten.CursorModeCaptured
	case takesMouse || d.now()-d.movedAt > time.Second:
		return ebiten.CursorModeHidden
	}
	return ebiten.CursorModeVisible
}

func (a *app) checkSpeaker() {
	a.speakerOnce.Do(func() { // not before there is a window, whose failure is all that would need saying
		var err error
		a.speaker, err = openSpeaker(a.player.SoundDevice())
		if err != nil {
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
	cause = errors.New(strings.ReplaceAll(cause.Error(), "oto: ", ""))
	a.player.Mention("No sound device; playing without sound", cause)
}
