package roms

import (
	"encoding/binary"
	"io/fs"

	"github.com/sixer-emu/sixer/controller"
)

// DemoFile is in each game's folder. For each frame from power-on it has the first eight buttons of the left port, and
// then the first paddle's position, little-endian.
const DemoFile = "demo.moves"

// Demo returns what the game's bot held in the left port, frame by frame, in a short game from a zeroed console.
func (g *Game) Demo() (moves []controller.Controls) {
	const moveSize = 3
	data, _ := fs.ReadFile(g.Files, g.Folder()+"/"+DemoFile) // it is embedded
	for ; len(data) >= moveSize; data = data[moveSize:] {
		knob := int16(binary.LittleEndian.Uint16(data[1:]))
		moves = append(moves, controller.Controls{Buttons: controller.Buttons(data[0]), Paddles: [2]int16{knob}})
	}
	return moves
}

// AppendMove adds a frame to the contents of a DemoFile.
func AppendMove(data []byte, move controller.Controls) []byte {
	return binary.LittleEndian.AppendUint16(append(data, byte(move.Buttons)), uint16(move.Paddles[0]))
}
