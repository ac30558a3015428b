package player

import (
	"time"

	"github.com/sixer-emu/sixer/console"
	"github.com/sixer-emu/sixer/internal/machine/drive"
	"github.com/sixer-emu/sixer/internal/machine/loader"
	"github.com/sixer-emu/sixer/internal/play/player/pace"
	"github.com/sixer-emu/sixer/roms"
)

// A Demo is a built-in game as its bot once played it, silently and with no SaveKey file, as a preview in the menu.
type Demo struct {
	*Game
	clock pace.Clock
	start console.Snapshot
	input *drive.Log
}

// BuiltIn returns the program of a built-in game, even where a file has the same name.
func BuiltIn(game *roms.Game) *loader.Program { return loader.BuiltIn(game) }

// NewDemo powers a game on.
func NewDemo(game *roms.Game) (*Demo, error) {
	input, err := drive.Parse(roms.DemoFile, game.Demo())
	if err != nil {
		return nil, err
	}
	g, err := newGame(BuiltIn(game), loader.Setup{})
	if err != nil {
		return nil, err
	}
	d := &Demo{Game: g, input: input}
	g.console.Save(&d.start)
	g.runner.SetSource(input)
	return d, nil
}

// Refresh runs the frames that are due.
func (d *Demo) Refresh(now time.Duration) { d.clock.Refresh(now, d.next) }

// next plays a frame of the recorded game, which starts again when it is over.
func (d *Demo) next() time.Duration {
	if d.console.Beam().Frame >= roms.DemoFrames {
		d.console.Restore(&d.start)
		d.runner.SetSource(d.input)
		d.Screen.Cut()
	}
	_, length := d.step(d.runner.Advance)
	return length
}
