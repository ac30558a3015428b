package desktop

import (
	"errors"
	"image"
	"slices"
	"time"

	"github.com/sixer-emu/sixer/console"
	"github.com/sixer-emu/sixer/internal/debug/debugger"
	"github.com/sixer-emu/sixer/internal/play/debugscreen"
	"github.com/sixer-emu/sixer/internal/play/player"
)

// showDebugger gives one refresh to the debugger's screen. The devices must have been read.
func (w *window) showDebugger(screen *debugscreen.Screen) {
	const timeForMarks = 6 * time.Millisecond
	in := w.devices.widgetInput(nil)
	screen.TakeDevices(w.devices.Devices, in.Typed != "")
	if screen.PlayOn != nil && slices.Contains(in.Keys, "Backquote") {
		in.Typed = "" // whatever that key types on this keyboard
	}
	w.show(in, screen.Show)
	if len(in.Keys) == 0 && !in.Down { // a step or a drag needs the time itself
		screen.Idle(timeForMarks)
	}
}

// A gameDebugger is the debugger of the player's game. It lasts as long as the game does, so its breakpoints also stop
// the game while that is being played.
type gameDebugger struct {
	player  *player.Player
	session *debugger.Session
	screen  *debugscreen.Screen
	machine player.Machine // as the session has it
	inFront bool
}

func newGameDebugger(p *player.Player) (*gameDebugger, error) {
	m := p.Machine()
	session, err := debugger.Adopt(m.Program, m.Setup, m.Console, m.History)
	if err != nil {
		return nil, err
	}
	d := &gameDebugger{player: p, session: session, screen: debugscreen.New(session), machine: m}
	d.screen.PlayOn = d.leave
	p.SetWatcher(d.runFrame)
	return d, nil
}

// isOf reports whether a machine runs the debugger's game, though perhaps a later build of it.
func (d *gameDebugger) isOf(m player.Machine) bool {
	return m.Program.Path == d.machine.Program.Path && m.Program.Number == d.machine.Program.Number
}

// adopt gives the session the machine as it now is. It must be called inside the session's Do.
func (d *gameDebugger) adopt(m player.Machine) error {
	isNewBuild := m.Program != d.session.Program()
	lost, err := d.session.Readopt(m.Program, m.Setup, m.Console, m.History)
	if isNewBuild && err == nil {
		d.screen.ReportReload(lost)
	}
	d.machine = m
	return err
}

// runFrame is the player's watcher.
func (d *gameDebugger) runFrame(m player.Machine) (frame *console.Frame, err error) {
	d.session.Do(func() {
		enabled := func(b *debugger.Breakpoint) bool { return !b.Disabled }
		watching := d.isOf(m) && slices.ContainsFunc(d.session.Breakpoints(), enabled)
		if !watching || !m.Is(d.machine) && d.adopt(m) != nil {
			err = player.ErrNotWatching
			return
		}
		frame, _ = d.session.PlayFrame(m.Console.Input())
		if frame == nil {
			err = player.ErrStopped
		}
	})
	return frame, err
}

// enter stops the game, and puts the debugger in front.
func (d *gameDebugger) enter() (err error) {
	stopped := d.player.Lend()
	d.session.Do(func() {
		if !stopped {
			err = d.adopt(d.player.Machine())
		}
		d.screen.SetControls(d.player.Input.Clone(), true)
	})
	if err != nil {
		d.player.TakeBack()
		return err
	}
	d.inFront = true
	return nil
}

// leave is called inside the session's Do.
func (d *gameDebugger) leave() {
	if !d.inFront {
		return
	}
	d.follow()
	d.player.TakeBack()
	d.inFront = false
}

// follow keeps the player and the session on one console when either has switched off and on: the player does that when
// the source is saved, and the session when it is told to restart. It must be called inside the session's Do.
func (d *gameDebugger) follow() {
	var err error
	if d.session.Inspect().Console() != d.machine.Console {
		err = d.player.Restart(d.session.Program())
		d.machine = player.Machine{Program: d.machine.Program}
	}
	if m := d.player.Machine(); !m.Is(d.machine) {
		err = errors.Join(err, d.adopt(m))
	}
	if err != nil {
		d.screen.Report(err)
	}
	d.screen.SetProblem(d.player.BuildError())
}

func (d *gameDebugger) close() {
	d.player.SetWatcher(nil)
	d.session.Do(func() {
		d.screen.Close()
		d.session.Halt()
	})
	if d.inFront {
		d.player.TakeBack()
	}
}

// debug shows the debugger in place of the game.
func (a *app) debug() {
	var err error
	if a.debugger == nil {
		a.debugger, err = newGameDebugger(a.player)
	}
	if err == nil {
		err = a.debugger.enter()
	}
	if err != nil {
		a.player.Report(err)
	}
	a.menus.Resume()
}

// dropOldDebugger ends the debugger once another game has been started.
func (a *app) dropOldDebugger() {
	if a.debugger != nil && !a.debugger.isOf(a.player.Machine()) {
		a.debugger.close()
		a.debugger = nil
	}
}

func (a *app) debugging() bool { return a.debugger != nil && a.debugger.inFront }

// debuggerSize is the least that shows all of the debugger's panes.
var debuggerSize = image.Pt(debugscreen.Width, debugscreen.Height)
