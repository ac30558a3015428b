package player

import (
	"time"

	"github.com/sixer-emu/sixer/console"
	"github.com/sixer-emu/sixer/controller"
	"github.com/sixer-emu/sixer/internal/core/instrument"
	"github.com/sixer-emu/sixer/internal/machine/controls"
	"github.com/sixer-emu/sixer/internal/machine/loader"
	"github.com/sixer-emu/sixer/internal/play/player/screen"
)

// A Game is a cartridge running on a console, with its television.
type Game struct {
	Program *loader.Program
	Screen  screen.Screen

	setup   loader.Setup
	console *console.Console
	// scratch is a second console, to run ahead on without disturbing the game or its SaveKey.
	scratch  *console.Console
	snapshot console.Snapshot
	history  history
	stored   *controller.Memory // the SaveKey's contents at the last jump in time
	samples  []byte
	lines    int   // of the last frame
	fault    error // why the program has stopped, or shows no picture
}

func newGame(program *loader.Program, setup loader.Setup) (*Game, error) {
	g := &Game{Program: program, setup: setup}
	var err error
	if g.console, err = program.PowerOn(setup); err != nil {
		return nil, err
	}
	setup.SaveKey = nil
	if g.scratch, err = program.PowerOn(setup); err != nil {
		return nil, err
	}
	g.rehearse()
	return g, nil
}

// rehearse plays some seconds unseen, to learn where the picture is.
func (g *Game) rehearse() {
	const frames = 360
	for i := range frames {
		g.scratch.SetInput(controls.Random(0, i))
		frame, err := g.scratch.Advance()
		if err != nil {
			return
		}
		g.Screen.Study(frame.Video, g.scratch.Standard())
	}
}

// Title returns the name to show for the game.
func (g *Game) Title() string {
	if g.Program.Game != nil {
		return g.Program.Game.Title
	}
	return g.Program.Name()
}

// usualFrame is the time that passes in a step that runs nothing forwards.
const usualFrame = time.Second / 60

// step runs a frame, and returns its sound and how long it lasts.
func (g *Game) step() (samples []byte, length time.Duration) {
	if g.fault = g.console.Err(); g.fault != nil {
		return nil, usualFrame
	}
	g.fault = g.advance(g.console)
	cycles := time.Duration(len(g.samples)) * console.LineCycles / 2
	return g.samples, max(cycles*time.Second/time.Duration(g.console.Standard().CyclesPerSecond()), time.Millisecond)
}

// advance runs a frame. Frames too short for a television to follow are run together, and only the last is shown.
func (g *Game) advance(c *console.Console) error {
	const fewestLines = 100
	g.samples = g.samples[:0]
	for {
		frame, err := c.Advance()
		g.samples = append(g.samples, frame.Audio...)
		if err == nil && len(g.samples) < 2*fewestLines {
			continue
		}
		g.lines = frame.Lines
		g.Screen.Show(frame.Video, c.Standard())
		return err
	}
}

// fork makes the scratch console a copy of the real one.
func (g *Game) fork() *console.Console {
	g.console.Save(&g.snapshot)
	g.scratch.Restore(&g.snapshot)
	return g.scratch
}

// preview shows what the console is about to draw, for when it has jumped and is not running.
func (g *Game) preview() {
	c := g.fork()
	g.Screen.Cut()
	for range 2 { // both halves of whatever flickers
		_ = g.advance(c) // the game itself reports a fault, if it gets there
	}
	g.fault = g.console.Err()
}

func (g *Game) showLayers(on bool) {
	g.Screen.Layers = on
	instrument.Of(g.console).ShowLayers(on)
	instrument.Of(g.scratch).ShowLayers(on)
}
