package controls

import "github.com/sixer-emu/sixer/console"

// Many programs make no frames while RESET is held. Input that is counted in frames would hold it for ever.
const (
	frameLines = 262
	stuckLines = 60 * frameLines
)

// Stuck reports whether a frame has gone on for a second, after which a player would not keep still.
func Stuck(piece *console.Frame) bool { return !piece.Ended && piece.Lines > stuckLines }

// Next returns the frame whose input is due after a frame, or a piece of one. While the program is stuck, that
// moves on with time.
func Next(piece *console.Frame) int {
	switch {
	case piece.Ended:
		return piece.Number + 1
	case Stuck(piece):
		return piece.Number + (piece.Lines-stuckLines)/frameLines
	}
	return piece.Number
}
