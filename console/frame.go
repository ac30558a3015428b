package console

import (
	"github.com/sixer-emu/sixer/internal/core/fastpath"
	"github.com/sixer-emu/sixer/tia"
)

const (
	// Width is the number of pixels in a line.
	Width = tia.Width
	// LineCycles is the number of CPU cycles in a line.
	LineCycles = fastpath.LineCycles
	// PieceLines is about how long a frame may be before it is delivered in pieces, so that memory stays small.
	PieceLines = 600
	// PatienceSeconds is how long, in emulated time, a program may go without VSYNC.
	PatienceSeconds = 30

	// armPatienceSeconds is how much of that may be ARM code, which is many times slower to emulate. It is twenty
	// times the longest single call.
	armPatienceSeconds = 5
	// pieceARMCycles is about a second. ARM code takes no 6507 time here, so a piece also ends when its ARM calls
	// would have taken this long on a real cartridge. Otherwise a loop of calls would make one piece last minutes.
	pieceARMCycles = 60 * 262 * LineCycles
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
	// VideoChecksum is the IEEE CRC-32 of Video, which the console knows without reading the pixels.
	VideoChecksum uint32
	RAM           [128]byte // at the end
}

// timing is the progress of the present frame. The JSON names are the layout of saved states.
type timing struct {
	Number int `json:"number"`
	// Start and PieceStart are the cycles in which the frame and its present piece began.
	Start      int64 `json:"start"`
	PieceStart int64 `json:"pieceStart"`
	// StartARM and PieceStartARM are the cartridge's ARMCycles at those two moments.
	StartARM      int64 `json:"startARM"`
	PieceStartARM int64 `json:"pieceStartARM"`
	// Lines counts the lines of the pieces already delivered.
	Lines int `json:"lines"`
	// LastLines and LastCycles are the length of the last frame that ended.
	LastLines  int   `json:"lastLines"`
	LastCycles int64 `json:"lastCycles"`
	// PALVotes is above 0 if most recent frames had PAL's length.
	PALVotes int `json:"palVotes"`
}

// LastFrame returns the frame or piece that was delivered last. After a Restore it has no picture, sound or RAM.
func (c *Console) LastFrame() *Frame { return &c.frame }

// pieceEnd returns the cycle at which the present piece is delivered if the frame has not ended.
func (c *Console) pieceEnd() int64 { return c.timing.PieceStart + PieceLines*LineCycles }

func (c *Console) armFillsPiece() bool {
	return c.cart.ARMCycles()-c.timing.PieceStartARM >= pieceARMCycles
}

// endPiece delivers what has been made up to a cycle, and stops the processor after its present instruction.
func (c *Console) endPiece(cycle int64) {
	t, f := &c.timing, &c.frame
	f.Video, f.Audio = c.tia.TakeOutput(cycle)
	f.VideoChecksum = c.tia.TakenChecksum()
	t.Lines += len(f.Video) / Width
	t.PieceStart = cycle
	t.PieceStartARM = c.cart.ARMCycles()

	f.Number = t.Number
	f.Lines = t.Lines
	f.Cycles = cycle - t.Start
	f.Ended = false
	f.RAM = c.riot.RAM

	c.delivered = true
	c.cpu.Limit = 0
}

// endFrame delivers the frame's last piece, and begins the next frame.
func (c *Console) endFrame(cycle int64) {
	c.endPiece(cycle)
	c.frame.Ended = true

	t := &c.timing
	t.voteOnStandard()
	t.LastLines = t.Lines
	t.LastCycles = cycle - t.Start
	t.Number++
	t.Start = cycle
	t.StartARM = t.PieceStartARM
	t.Lines = 0
}

// voteOnStandard weighs the length of a frame that has ended. The votes pile up, so that a few odd frames do not flip
// the standard.
func (t *timing) voteOnStandard() {
	const (
		shortest  = 220
		between   = (262 + 312) / 2
		longest   = 360
		mostVotes = 30
	)
	switch {
	case t.Number < 0 || t.Lines < shortest || t.Lines > longest:
	case t.Lines > between:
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
