package player

import (
	"time"

	"github.com/sixer-emu/sixer/console"
	"github.com/sixer-emu/sixer/controller"
	"github.com/sixer-emu/sixer/internal/machine/drive"
	"github.com/sixer-emu/sixer/internal/machine/loader"
	"github.com/sixer-emu/sixer/internal/machine/pace"
	"github.com/sixer-emu/sixer/roms"
	"github.com/sixer-emu/sixer/tia"
)

// A Demo is a game that plays by itself in a menu, silently and with no file for what it saves.
type Demo struct {
	*Game
	clock  pace.Clock
	start  console.Snapshot
	input  drive.Source
	frames int // after which it starts again
	ended  bool
}

// NewDemo powers a built-in game on, to be played as its bot once played it.
func NewDemo(game *roms.Game) (*Demo, error) {
	input, err := drive.Parse(roms.DemoFile, game.Demo())
	if err != nil {
		return nil, err
	}
	return newDemo(loader.BuiltIn(game), loader.Setup{}, input, roms.DemoFrames)
}

// LoadDemo powers any ROM on, as the user has chosen to run it. That may take a while, so unlike the player's other
// methods it may be called from any goroutine.
func (p *Player) LoadDemo(target loader.Target, input drive.Source) (*Demo, error) {
	const frames = 40 * 60
	program, err := target.Load()
	if err != nil {
		return nil, err
	}
	setup := loader.Setup{Seed: new(uint64(1)), PowerOn: console.RandomTimer}
	setup.Remembered, _ = p.readChoices(program) // starting the game says what is wrong
	return newDemo(program, setup, input, frames)
}

func newDemo(program *loader.Program, setup loader.Setup, input drive.Source, frames int) (*Demo, error) {
	g, err := newGame(program, setup)
	if err != nil {
		return nil, err
	}
	d := &Demo{Game: g, input: input, frames: frames, ended: g.slow}
	g.console.Save(&d.start)
	g.runner.SetSource(input)
	return d, nil
}

// Hardware returns what the game runs on.
func (d *Demo) Hardware() (controllers [2]controller.Kind, scheme string, standard tia.Standard) {
	board, _ := d.console.Cart().Scheme()
	return d.console.Controllers(), board.Name, d.standard
}

// Refresh runs the frames that are due.
func (d *Demo) Refresh(now time.Duration) { d.clock.Refresh(now, d.next) }

// next plays a frame of the game, which starts again when it is over. A game that is too slow to show, such as one
// whose ARM code never returns, would hold up the menu, and so is stopped.
func (d *Demo) next() time.Duration {
	const mostARMCycles = 500_000 // of the 6507's, which is nearly half a second
	if d.ended {
		return time.Second
	}
	if d.console.Beam().Frame >= d.frames {
		d.console.Restore(&d.start)
		d.runner.SetSource(d.input)
		d.Screen.Cut()
	}
	armCycles := d.console.Cart().ARMCycles()
	_, length := d.step(d.runner.Advance)
	d.ended = d.console.Cart().ARMCycles()-armCycles > mostARMCycles
	return length
}
