package detect

import (
	"github.com/sixer-emu/sixer/cart"
	"github.com/sixer-emu/sixer/console"
	"github.com/sixer-emu/sixer/controller"
)

// An outcome is how well a program runs on a board. Greater is better.
type outcome int

const (
	fails           outcome = iota
	runs                    // it makes steady frames and stays in its code
	runsAndSwitches         // and it has switched banks
)

const (
	steadyFrames = 6  // in a row, of about one length
	mostFrames   = 40 // in which those must come
	// For so many pieces of 600 lines in a row a program may go without VSYNC. The likeliest board gets two seconds,
	// since it must not lose to another only because the program is slow to start.
	briefly, patiently = 8, stalledPieces
	// mostStrayFrames allows for a program that stumbles as it starts, and recovers.
	mostStrayFrames = 2
	// A television shows frames from shortestFrame to longestFrame lines, and forgives a wobble.
	shortestFrame, longestFrame, wobble = 200, 360, 3
)

func (c Cartridge) startBanks() int {
	machine, err := c.powerOn([2]controller.Kind{})
	if err != nil {
		return 0
	}
	return machine.Cart().StartBanks()
}

// tryOut runs the first few frames, and watches each instruction. It waits for a frame for at most some pieces.
func (c Cartridge) tryOut(mostPieces int) outcome {
	machine, err := c.powerOn([2]controller.Kind{})
	if err != nil {
		return fails
	}
	watch := newCodeWatch(machine)
	machine.Observe(console.Observer{Instruction: watch.see, SkipsWaits: true})
	var steady, pieces, strayFrames, lastLines int
	for frames := 0; frames < mostFrames; {
		watch.strayed = false
		frame, err := machine.Advance()
		if watch.strayed {
			strayFrames++
		}
		if err != nil || strayFrames > mostStrayFrames || pieces == mostPieces {
			return fails
		}
		pieces++
		if frame.Ended {
			pieces = 0
			frames++
		}
		steady++
		if watch.strayed || frame.Lines < shortestFrame || frame.Lines > longestFrame ||
			max(frame.Lines-lastLines, lastLines-frame.Lines) > wobble {
			steady = 0
		}
		lastLines = frame.Lines
		if steady == steadyFrames && watch.switched {
			return runsAndSwitches
		}
		if steady == steadyFrames {
			return runs
		}
	}
	return fails
}

// A codeWatch looks for signs that a program is running what is not its code.
type codeWatch struct {
	machine     *console.Console
	startBanks  cart.Mapping
	start       uint16
	startOffset int // in the image

	switched bool
	started  bool
	strayed  bool
}

func newCodeWatch(machine *console.Console) *codeWatch {
	w := &codeWatch{machine: machine, startBanks: machine.Cart().Mapping(), start: machine.CPU().PC}
	_, w.startOffset = machine.Cart().Locate(w.start)
	return w
}

func (w *codeWatch) see(pc uint16) {
	switch console.Decode(pc) {
	case console.Cartridge:
	case console.RAM:
		return
	default:
		w.strayed = true
		return
	}
	board := w.machine.Cart()
	if board.Mapping() != w.startBanks {
		w.switched = true
	}
	if _, offset := board.Locate(pc); pc == w.start && offset == w.startOffset {
		// A program that keeps crashing into its start-up code makes steady frames too.
		w.strayed = w.strayed || w.started
		w.started = true
	}
	if isFiller(board, pc) {
		w.strayed = true
	}
}

// isFiller reports whether an address starts a run of $00 or $FF, as unused ROM holds. A BRK that is meant, and is
// followed by its arguments, has a shorter run.
func isFiller(board *cart.Cart, addr uint16) bool {
	const length = 8
	first := board.Peek(addr)
	if first != 0x00 && first != 0xFF {
		return false
	}
	for i := range uint16(length) {
		if board.Peek(addr+i) != first {
			return false
		}
	}
	return true
}
