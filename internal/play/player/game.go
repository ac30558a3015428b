package player

import (
	"image"
	"runtime"
	"time"

	"github.com/sixer-emu/sixer/console"
	"github.com/sixer-emu/sixer/internal/core/instrument"
	"github.com/sixer-emu/sixer/internal/files/nvram"
	"github.com/sixer-emu/sixer/internal/machine/drive"
	"github.com/sixer-emu/sixer/internal/machine/loader"
	"github.com/sixer-emu/sixer/internal/play/player/screen"
	"github.com/sixer-emu/sixer/tia"
)

// A Game is a cartridge running on a console, with its television.
type Game struct {
	Program *loader.Program
	Screen  screen.Screen

	// present is the ROM as it is now. It differs from Program after a state of an earlier version was loaded.
	present   *loader.Program
	slotFiles [Slots]slotFile // as each was when it was last looked at
	setup     loader.Setup    // what the user asked for
	chance    loader.Setup    // the seed of this power-on, if the user gave none
	console   *console.Console
	runner    *drive.Runner
	spare     *drive.Spare
	history   *drive.History
	// beforeLoads has the history up to each load of a state, the latest last. A rewind goes on into them.
	beforeLoads []*drive.History
	unplugged   nvram.Saved  // what a SaveKey held when it was taken out
	standard    tia.Standard // as the rehearsal found it
	slow        bool         // its ARM code takes far longer than its frames should
	samples     []byte
	lines       int   // of the last frame
	fault       error // why the program has stopped, or shows no picture
}

func newGame(program *loader.Program, setup loader.Setup) (*Game, error) {
	c, err := program.PowerOn(setup)
	if err != nil {
		return nil, err
	}
	spare, err := drive.NewSpare(program.Image, program.Options(setup))
	if err != nil {
		return nil, err
	}
	g := &Game{Program: program, present: program, setup: setup, console: c, runner: newRunner(c, nil), spare: spare}
	g.rehearse()
	return g, nil
}

func newRunner(c *console.Console, source drive.Source) *drive.Runner {
	runner := drive.NewRunner(c, source)
	runner.PiecesOnly = true // a television shows a long frame as it comes
	return runner
}

// rehearse plays some seconds unseen, to learn where the picture is.
func (g *Game) rehearse() {
	const frames = 360
	const mostARMCycles = 8_000_000 // of the 6507's, which is more than so many frames last
	runner := newRunner(g.spare.Console, drive.Random(0))
	for range frames {
		frame, err := runner.Advance()
		g.standard = g.spare.Standard()
		g.slow = g.spare.Cart().ARMCycles() > mostARMCycles
		if err != nil || g.slow {
			return
		}
		runtime.Gosched() // a menu's demo rehearses beside the window
		g.Screen.Study(frame.Video, g.spare.Standard())
	}
}

// Title returns the name to show for the game.
func (g *Game) Title() string { return g.present.Title() }

// usualFrame is the time that passes in a step that runs nothing forwards.
const usualFrame = time.Second / 60

// An advancer runs a console's next frame, or a piece of a very long one. The frame is nil if a debugger stopped it.
type advancer func() (*console.Frame, error)

// step runs a frame, and returns its sound and how long it lasts.
func (g *Game) step(advance advancer) (samples []byte, length time.Duration) {
	g.fault = g.console.Err()
	if g.fault != nil {
		return nil, usualFrame
	}
	g.fault = g.showFrame(g.console, advance)
	cycles := time.Duration(len(g.samples)) * console.LineCycles / 2
	length = cycles * time.Second / time.Duration(g.console.Standard().CyclesPerSecond())
	return g.samples, max(length, time.Millisecond)
}

// showFrame runs a frame onto the screen. Frames too short for a television to follow are run together, and only the
// last is shown.
func (g *Game) showFrame(c *console.Console, advance advancer) error {
	const fewestLines = 100
	g.samples = g.samples[:0]
	for {
		frame, err := advance()
		if frame == nil {
			return nil
		}
		g.samples = append(g.samples, frame.Audio...)
		if err == nil && frame.Ended && len(g.samples) < 2*fewestLines {
			continue
		}
		g.lines = frame.Lines
		g.Screen.Show(frame.Video, c.Standard())
		return err
	}
}

// copyOfConsole returns a console to experiment on, which is good until the next call.
func (g *Game) copyOfConsole() *console.Console { return g.spare.CopyOf(g.console) }

// preview shows what the console is about to draw, for when it has jumped and is not running.
func (g *Game) preview() {
	runner := newRunner(g.copyOfConsole(), nil)
	g.Screen.Cut()
	for range 2 { // both halves of whatever flickers
		_ = g.showFrame(runner.Console, runner.Advance) // the game itself reports a fault, if it gets there
	}
	g.fault = g.console.Err()
}

func (g *Game) showLayers(on bool) {
	g.Screen.Layers = on
	instrument.Of(g.console).ShowLayers(on)
	instrument.Of(g.spare.Console).ShowLayers(on)
}

// still returns a picture of what a console is about to draw, and runs it on by some frames.
func (g *Game) still(c *console.Console) *image.RGBA {
	var exposure screen.Exposure
	runner := newRunner(c, nil)
	for range exposure {
		if frame, _ := runner.Advance(); frame != nil { // the game itself reports a fault, if it gets there
			exposure.Add(frame.Video)
		}
	}
	return g.Screen.Still(&exposure)
}

// pictureOfState returns a picture of a saved state, which may be of an earlier version of the ROM.
func (g *Game) pictureOfState(state []byte) (*image.RGBA, error) {
	c, err := console.OpenState(state, console.Options{}, g.knownImages()...)
	if err != nil {
		return nil, err
	}
	return g.still(c), nil
}
