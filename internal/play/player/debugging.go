package player

import (
	"errors"

	"github.com/sixer-emu/sixer/console"
	"github.com/sixer-emu/sixer/internal/files/nvram"
	"github.com/sixer-emu/sixer/internal/machine/drive"
	"github.com/sixer-emu/sixer/internal/machine/loader"
)

// A Machine is the game's console with its past, as a debugger takes it.
type Machine struct {
	Program *loader.Program
	Setup   loader.Setup
	Console *console.Console
	History *drive.History
}

// Is reports whether two values stand for the same run of the same program.
func (m Machine) Is(other Machine) bool {
	return m.Program == other.Program && m.Console == other.Console && m.History == other.History
}

// Machine returns the game's machine. There must be a game.
func (p *Player) Machine() Machine {
	g := p.game
	return Machine{g.Program, g.setup.Over(g.chance), g.console, g.history}
}

// A Watcher runs the game's next frame in the player's place, so that breakpoints can stop it. It returns ErrStopped
// if one has, and ErrNotWatching to leave the frame to the player.
type Watcher func(Machine) (*console.Frame, error)

// The errors of a Watcher.
var (
	ErrStopped     = errors.New("the debugger has stopped the game")
	ErrNotWatching = errors.New("the debugger has nothing to watch for")
)

// debugging is the player's side of a debugger.
type debugging struct {
	watcher Watcher
	stopped bool // by the watcher; nothing runs until TakeBack
	lentAt  int64
	saved   nvram.Saved // when the console was lent
}

// SetWatcher has a watcher run the frames from now on. When it stops the game, Refresh returns input.Debug.
func (p *Player) SetWatcher(watcher Watcher) { p.debugging.watcher = watcher }

// advance runs the game's next frame, or a piece of a very long one.
func (p *Player) advance() (*console.Frame, error) {
	if p.debugging.watcher == nil {
		return p.game.runner.Advance()
	}
	frame, err := p.debugging.watcher(p.Machine())
	if errors.Is(err, ErrNotWatching) {
		return p.game.runner.Advance()
	}
	p.debugging.stopped = errors.Is(err, ErrStopped)
	return frame, err
}

// Lend makes the game ready for a debugger, which may then move its console and edit its history. Until TakeBack, the
// game must not be in front. Lend reports whether it was the watcher that stopped the game.
func (p *Player) Lend() (stoppedByWatcher bool) {
	g := p.game
	p.finishRecording()
	p.clock.Stop()
	p.sound.Stop()
	g.showLayers(false)
	p.debugging.lentAt = g.console.CPU().Cycles
	p.debugging.saved = nvram.SavedBy(g.console)
	return p.debugging.stopped
}

// TakeBack plays on from wherever the debugger has left the console.
func (p *Player) TakeBack() {
	g := p.game
	now := g.console.CPU().Cycles
	g.history.ForgetAfter(now)
	// As in a rewind, what the game has saved stays saved.
	if now < p.debugging.lentAt && p.debugging.saved.PutInto(g.console) {
		g.history.NoteEdit(g.console)
	}
	p.debugging = debugging{watcher: p.debugging.watcher}
	p.Input.Switches = g.console.Input().Switches &^ (console.Reset | console.Select)
	p.Input.Kinds = g.console.Controllers()
	p.paused = false
	p.afterJump()
}

// Restart switches the console off, and on again with a new build of the game.
func (p *Player) Restart(program *loader.Program) error {
	if err := p.powerOn(program, p.game.setup); err != nil {
		return err
	}
	p.buildError = nil
	p.debugging.lentAt = 0
	return nil
}

// BuildError returns why the game's source, as it was last saved, cannot be loaded, or nil.
func (p *Player) BuildError() error { return p.buildError }
