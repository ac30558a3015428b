package player

import (
	"math"
	"time"

	"github.com/sixer-emu/sixer/console"
	"github.com/sixer-emu/sixer/controller"
	"github.com/sixer-emu/sixer/internal/controls"
	"github.com/sixer-emu/sixer/internal/loader"
	"github.com/sixer-emu/sixer/internal/player/pace"
	"github.com/sixer-emu/sixer/roms"
)

// A Demo is a built-in game playing by itself, silently and with no SaveKey file, as a preview in the menu.
type Demo struct {
	*Game
	clock pace.Clock
	start console.Snapshot
	frame int
}

// BuiltIn returns the program of a built-in game, even where a file has the same name.
func BuiltIn(game *roms.Game) *loader.Program {
	return &loader.Program{Path: game.Name, Image: game.Image, Game: game}
}

// NewDemo powers a game on.
func NewDemo(game *roms.Game) (*Demo, error) {
	g, err := newGame(BuiltIn(game), loader.Setup{})
	if err != nil {
		return nil, err
	}
	d := &Demo{Game: g}
	g.console.Save(&d.start)
	return d, nil
}

// Refresh runs the frames that are due.
func (d *Demo) Refresh(now time.Duration) { d.clock.Refresh(now, d.next) }

// next shows the title screen, then some aimless play, and then starts again with other moves.
func (d *Demo) next() time.Duration {
	const title, round = 90, 1200
	frame := d.frame % round
	if frame == 0 {
		d.console.Restore(&d.start)
	}
	var input console.Input
	if frame >= title {
		port := &input.Ports[0]
		port.Buttons = controls.Random(uint64(d.frame/round), frame).Ports[0].Buttons & (controller.Left | controller.Right | controller.Up)
		port.Paddles[0] = int16(controller.PaddleRange * (0.7 + 0.2*math.Sin(float64(d.frame)/25)))
		if frame%16 < 8 {
			port.Buttons |= controller.Fire
		}
	}
	d.frame++
	d.console.SetInput(input)
	_, length := d.step()
	return length
}
