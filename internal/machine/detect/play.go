package detect

import (
	"github.com/sixer-emu/sixer/console"
	"github.com/sixer-emu/sixer/controller"
	"github.com/sixer-emu/sixer/internal/core/instrument"
)

const (
	// Play takes shortFrames, or up to longFrames while the program has shown no interest in any controller.
	shortFrames, longFrames = 150, 450
	// costlyFrames is just long enough for the starting moves.
	costlyFrames = 115
	// startUpFrames are those in which a program looks at what is plugged in. No control is touched in them.
	startUpFrames = 20
	// stalledPieces is after how many pieces of 600 lines without VSYNC, about two seconds, play is given up.
	stalledPieces = 50
)

// A game is a console on which a program has been started, with what the program did with the ports meanwhile.
type game struct {
	machine *console.Console
	use     [2]portUse
	frames  int
	stopped bool // for good, or for so long that the console has given an error
	stalled bool // it has stopped, or makes no frames

	interestAt int   // the last frame in which it had shown no interest in any controller
	firstCall  int   // the frame in which it first called an EEPROM, or else the last
	withPads   *game // the same play with Genesis pads, once that has been needed
}

// startingMoves is what gets most games past their titles: fire, the paddles' buttons, and RESET.
func startingMoves(frame, port int) (input console.Input) {
	const every, held = startUpFrames, 6
	if frame%every >= held || frame < every {
		return input
	}
	switch frame / every % 7 {
	case 1, 3:
		input.Ports[port].Buttons = controller.Fire
	case 2:
		input.Ports[port].Buttons = controller.Right
	case 6:
		input.Ports[port].Buttons = controller.Left
	case 4, 5:
		input.Switches = console.Reset
	}
	return input
}

// play powers on and tries to start a game, for a number of frames or, with 0, for as many as that takes.
// It returns nil if there is no such cartridge.
func (c Cartridge) play(kinds [2]controller.Kind, frames int) *game {
	machine, err := c.powerOn(kinds)
	if err != nil {
		return nil
	}
	watch := portWatch{machine: machine}
	instrument.Of(machine).OnPortAccess(watch.see)
	defer instrument.Of(machine).OnPortAccess(nil)
	g := &game{machine: machine}
	for pieces := 0; !g.stalled && !g.isPlayed(frames); g.frames++ {
		port := 0
		if g.use[0].fireReads == 0 && !g.use[0].readsPots() && g.use[1].showsInterest() {
			port = 1
		}
		machine.SetInput(startingMoves(g.frames, port))
		frame, err := machine.Advance()
		pieces++
		if frame.Ended {
			pieces = 0
		}
		g.stopped = err != nil
		g.stalled = g.stopped || pieces == stalledPieces
		watch.use[0].endFrame()
		watch.use[1].endFrame()
		if !g.use[0].callsEEPROM() && !g.use[1].callsEEPROM() {
			g.firstCall = g.frames
		}
		if !g.use[0].showsInterest() && !g.use[1].showsInterest() {
			g.interestAt = g.frames
		}
		g.use = watch.use
	}
	return g
}

func (g *game) isPlayed(frames int) bool {
	if frames > 0 {
		return g.frames >= frames
	}
	board := g.machine.Cart()
	costly := board.Listens() || board.ARMCycles() > 0 // such boards take several times as long to emulate
	switch {
	case g.use[0].showsInterest() || g.use[1].showsInterest():
		frames = shortFrames
		if costly {
			frames = costlyFrames
		}
		frames = max(frames, g.interestAt+2*habit) // so that a habit can form for the other port too
	case costly:
		frames = costlyFrames
	case g.use[0].directionReads >= shortFrames:
		frames = 2 * shortFrames
	default:
		frames = longFrames
	}
	return g.frames >= frames
}
