package console

import (
	"fmt"

	"github.com/sixer-emu/sixer/cpu6507"
	"github.com/sixer-emu/sixer/tia"
)

const (
	// Width is the number of pixels in a line.
	Width = tia.Width
	// LineCycles is the number of CPU cycles in a line.
	LineCycles = 76
	// PieceLines is about how long a frame may be before it is delivered in pieces, so that memory stays small.
	PieceLines = 600
	// PatienceSeconds is how long, in emulated time, a program may go without VSYNC.
	PatienceSeconds = 30
)

// A Frame is what the console made from one write that turned VSYNC on to the next.
type Frame struct {
	Number int   // from 0; the time before the first VSYNC is frame -1
	Lines  int   // so far
	Cycles int64 // so far
	// Ended is false for the early pieces of a frame that is far too long for any television.
	Ended bool
	// Video has Width bytes for each line of this piece: a colour register's value, or 0 where blanked.
	// Audio has two samples a line; see tia.Loudness. Both are valid until the next frame or piece is delivered.
	Video, Audio []byte
	RAM          [128]byte // at the end
}

// timing is the progress of the present frame. The JSON names are the layout of saved states.
type timing struct {
	Number     int   `json:"number"`
	Start      int64 `json:"start"`
	PieceStart int64 `json:"pieceStart"`
	Lines      int   `json:"lines"` // in the pieces already delivered
	LastLines  int   `json:"lastLines"`
	LastCycles int64 `json:"lastCycles"`
	PALVotes   int   `json:"palVotes"`
}

// A JamError says that the processor has run an opcode that stops it for good.
type JamError struct {
	Addr   uint16
	Opcode byte // what is at that address now
}

func (e *JamError) Error() string {
	if cpu6507.Opcodes[e.Opcode].Mnemonic != "JAM" {
		return fmt.Sprintf("the processor jammed on a stray byte from the bus at $%04X, where there is no code", e.Addr)
	}
	return fmt.Sprintf("the processor jammed on opcode $%02X at $%04X", e.Opcode, e.Addr)
}

// A NoVSyncError says that a frame has gone on for PatienceSeconds. The console can still run.
type NoVSyncError struct {
	Addr uint16 // where the program is
}

func (e *NoVSyncError) Error() string {
	return fmt.Sprintf("no VSYNC in %d seconds of emulated time; the program is at $%04X", PatienceSeconds, e.Addr)
}

// RunFrame runs to the end of the frame; the first call gives frame 0. Of a frame that comes in pieces it keeps only
// the last piece's picture and sound. The errors are those of Advance.
func (c *Console) RunFrame() (*Frame, error) {
	for {
		frame, err := c.Advance()
		if err != nil || frame.Ended && frame.Number >= 0 {
			return frame, err
		}
	}
}

// Advance runs to the end of the frame or for about PieceLines, whichever is first, and always returns what was made.
// It gives frame -1 too. The error is a *JamError, a *NoVSyncError, or the fault that stopped the cartridge.
func (c *Console) Advance() (*Frame, error) {
	c.delivered = false
	if c.Err() == nil {
		c.run(c.pieceEnd())
	}
	if !c.delivered {
		c.deliver(c.cpu.Cycles, false)
	}
	return &c.frame, c.frameErr()
}

// run runs until about a cycle, or until a frame ends or something stops the console.
func (c *Console) run(limit int64) {
	if c.cpu.Limit = limit; c.observers == nil {
		c.cpu.Run()
		c.tia.Replay(c.cpu.Fast.TakeQueue())
		return
	}
	for c.cpu.Cycles < c.cpu.Limit && !c.cpu.Jammed {
		c.stepObserved()
	}
}

// Step runs one instruction, and any WSYNC that it begins. If a frame or a piece ended in it, Step returns that, and
// otherwise nil. The errors are those of Advance.
func (c *Console) Step() (*Frame, error) {
	if err := c.Err(); err != nil {
		return nil, err
	}
	c.delivered, c.cpu.Limit = false, 0
	c.stepObserved()
	return c.endStep()
}

func (c *Console) endStep() (*Frame, error) {
	if !c.delivered {
		if c.cpu.Cycles < c.pieceEnd() {
			return nil, c.Err()
		}
		c.deliver(c.cpu.Cycles, false)
	}
	return &c.frame, c.frameErr()
}

func (c *Console) pieceEnd() int64 { return c.timing.PieceStart + PieceLines*LineCycles }

// Err returns what has stopped the console for good, or nil.
func (c *Console) Err() error {
	if c.cpu.Jammed {
		return &JamError{c.cpu.At, c.Peek(c.cpu.At)}
	}
	return c.cart.Fault()
}

func (c *Console) frameErr() error {
	if err := c.Err(); err != nil || c.frame.Ended || c.frame.Cycles < PatienceSeconds*c.Standard().CyclesPerSecond() {
		return err
	}
	return &NoVSyncError{c.cpu.PC}
}

// deliver fills c.frame and ends the run.
func (c *Console) deliver(cycle int64, ended bool) {
	t, f := &c.timing, &c.frame
	f.Video, f.Audio = c.tia.TakeOutput(cycle)
	t.Lines, t.PieceStart = t.Lines+len(f.Video)/Width, cycle
	f.Number, f.Lines, f.Cycles, f.Ended, f.RAM = t.Number, t.Lines, cycle-t.Start, ended, c.riot.RAM
	if ended {
		t.vote(f.Lines)
		t.Number, t.Start, t.Lines, t.LastLines, t.LastCycles = t.Number+1, cycle, 0, f.Lines, f.Cycles
	}
	c.delivered, c.cpu.Limit = true, 0
}

// vote weighs a frame's length. The votes pile up, so that a few odd frames do not flip the standard.
func (t *timing) vote(lines int) {
	const shortest, between, longest, mostVotes = 220, (262 + 312) / 2, 360, 30
	switch {
	case t.Number < 0 || lines < shortest || lines > longest:
	case lines > between:
		t.PALVotes = min(t.PALVotes+1, mostVotes)
	default:
		t.PALVotes = max(t.PALVotes-1, -mostVotes)
	}
}

// Standard returns the TV standard that was asked for, or else NTSC or PAL by the length of recent frames.
// SECAM has PAL's line count, so it must be asked for.
func (c *Console) Standard() tia.Standard {
	switch {
	case c.standard != nil:
		return *c.standard
	case c.timing.PALVotes > 0:
		return tia.PAL
	}
	return tia.NTSC
}

// LastFrame returns the frame or piece that was delivered last. After a Restore it has no picture, sound or RAM.
func (c *Console) LastFrame() *Frame { return &c.frame }

// A Beam is a position in time, as a television sees it.
type Beam struct {
	Frame int // in progress; -1 before the first VSYNC
	Line  int // from 0, the line of the write that turned VSYNC on
	Clock int // colour clocks run in this line, 0-227
}

// Cycle returns the CPU cycles run in this line, 0-75.
func (b Beam) Cycle() int { return b.Clock / 3 }

// Pixel returns the column about to be drawn, which is negative in the horizontal blank.
func (b Beam) Pixel() int { return b.Clock - (3*LineCycles - Width) }

// Beam returns the present position. Within an observer's Access or TIAWrite, it is that of the access.
func (c *Console) Beam() Beam {
	lines, clock := c.tia.Beam(c.cpu.Cycles)
	return Beam{c.timing.Number, c.timing.Lines + lines, clock}
}

// AppendPicture appends the lines drawn since the last frame or piece was delivered. The last is the beam's own.
func (c *Console) AppendPicture(picture []byte) []byte {
	return c.tia.AppendPicture(picture, c.cpu.Cycles)
}
