package player

import (
	"time"

	"github.com/sixer-emu/sixer/console"
	"github.com/sixer-emu/sixer/controller"
	"github.com/sixer-emu/sixer/internal/machine/loader"
	"github.com/sixer-emu/sixer/internal/play/player/pace"
	"github.com/sixer-emu/sixer/roms"
)

// A Demo is a built-in game as its bot once played it, silently and with no SaveKey file, as a preview in the menu.
type Demo struct {
	*Game
	clock pace.Clock
	start console.Snapshot
	moves []controller.Controls
	frame int
}

// BuiltIn returns the program of a built-in game, even where a file has the same name.
func BuiltIn(game *roms.Game) *loader.Program {
	return &loader.Program{Target: loader.Target{ROM: game.Name}, Path: game.Name, Image: game.Image, Game: game}
}

// NewDemo powers a game on.
func NewDemo(game *roms.Game) (*Demo, error) {
	g, err := newGame(BuiltIn(game), loader.Setup{})
	if err != nil {
		return nil, err
	}
	d := &Demo{Game: g, moves: game.Demo()}
	g.console.Save(&d.start)
	return d, nil
}

// Refresh runs the frames that are due.
func (d *Demo) Refresh(now time.Duration) { d.clock.Refresh(now, d.next) }

// next plays a frame of the recorded game, which starts again when it is over.
func (d *Demo) next() time.Duration {
	if d.frame == len(d.moves) {
		d.console.Restore(&d.start)
		d.Screen.Cut()
		d.frame = 0
	}
	d.console.SetInput(console.Input{Ports: [2]controller.Controls{d.moves[d.frame]}})
	d.frame++
	_, length := d.step()
	return length
}
