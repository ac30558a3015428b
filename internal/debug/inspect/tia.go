package inspect

import (
	"math/bits"
	"strings"

	"github.com/sixer-emu/sixer/internal/debug/replay"
	"github.com/sixer-emu/sixer/tia"
)

// The bits of CTRLPF.
const (
	mirroredBit = 0x01
	scoreBit    = 0x02
	inFrontBit  = 0x04
)

// enableBit turns on VSYNC, VBLANK, a missile or the ball.
const enableBit = 0x02

// TIA is the state of the picture and sound chip.
type TIA struct {
	Objects       [5]Object // the players, the missiles and the ball
	Playfield     Playfield
	Background    byte // its colour
	VSync, VBlank bool
	Collisions    []Collision // all fifteen latches
	Channels      [2]Channel
	Inputs        [6]bool // bit 7 of INPT0 to INPT5
}

// An Object is a player, a missile or the ball.
type Object struct {
	tia.Object
	Colour byte
}

// IsPlayer reports whether the object has eight bits of graphics.
func (o Object) IsPlayer() bool { return o.Layer == tia.Player0 || o.Layer == tia.Player1 }

// Shape returns how the object draws a value of its graphics register, with the leftmost pixel in bit 7.
// A missile or the ball has that one bit.
func (o Object) Shape(graphics byte) byte {
	switch {
	case !o.IsPlayer():
		return graphics & enableBit << 6
	case o.Reflected:
		return bits.Reverse8(graphics)
	}
	return graphics
}

// Playfield is the state of the playfield.
type Playfield struct {
	PF0, PF1, PF2, Colour    byte
	Mirrored, Score, InFront bool
}

// Cells returns the twenty cells of the left half, from the left.
func (p Playfield) Cells() (cells [20]bool) {
	pattern := uint32(bits.Reverse8(p.PF0)&0x0F)<<16 | uint32(p.PF1)<<8 | uint32(bits.Reverse8(p.PF2))
	for i := range cells {
		cells[i] = pattern>>(len(cells)-1-i)&1 != 0
	}
	return cells
}

// A Collision is one of the latches.
type Collision struct {
	Pair string // such as "M0-P1"
	Set  bool
}

// A Channel is one of the two sound channels.
type Channel struct{ Volume, Tone, Frequency byte }

// TIA returns the state of the picture and sound chip.
func (in *Inspector) TIA() TIA {
	status := in.Console().TIA()
	written := &status.Written
	control := written[tia.CTRLPF]
	chip := TIA{
		Playfield: Playfield{
			PF0: written[tia.PF0], PF1: written[tia.PF1], PF2: written[tia.PF2], Colour: written[tia.COLUPF],
			Mirrored: control&mirroredBit != 0, Score: control&scoreBit != 0, InFront: control&inFrontBit != 0,
		},
		Background: written[tia.COLUBK],
		VSync:      written[tia.VSYNC]&enableBit != 0,
		VBlank:     written[tia.VBLANK]&enableBit != 0,
		Collisions: collisions(status.Collisions),
	}
	for i, object := range status.Objects {
		chip.Objects[i] = Object{object, written[colourRegister(object.Layer)]}
	}
	for i := range chip.Channels {
		chip.Channels[i] = Channel{
			Volume:    written[tia.AUDV0+i] & 0x0F,
			Tone:      written[tia.AUDC0+i] & 0x0F,
			Frequency: written[tia.AUDF0+i] & 0x1F,
		}
	}
	for i := range chip.Inputs {
		chip.Inputs[i] = in.Console().Peek(uint16(tia.INPT0+i))&0x80 != 0
	}
	return chip
}

// TIAWriters returns the last write to each of the TIA's registers, by address.
func (in *Inspector) TIAWriters() replay.Writers { return in.live.Writers }

// collisionPairs names bits 7 and 6 of each collision register. CXBLPF has no bit 6.
const collisionPairs = "M0-P1 M0-P0 M1-P0 M1-P1 P0-PF P0-BL P1-PF P1-BL M0-PF M0-BL M1-PF M1-BL BL-PF - P0-P1 M0-M1"

func collisions(registers [tia.CXPPMM + 1]byte) (latches []Collision) {
	for i, pair := range strings.Fields(collisionPairs) {
		if pair != "-" {
			latches = append(latches, Collision{pair, registers[i/2]<<(i%2)&0x80 != 0})
		}
	}
	return latches
}

func colourRegister(layer tia.Layer) byte {
	switch layer {
	case tia.Player0, tia.Missile0:
		return tia.COLUP0
	case tia.Player1, tia.Missile1:
		return tia.COLUP1
	case tia.Ball, tia.Playfield:
		return tia.COLUPF
	default:
		return tia.COLUBK
	}
}
