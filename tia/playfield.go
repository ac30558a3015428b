package tia

import "math/bits"

// The low bits of CTRLPF.
const (
	mirrored         = 0x01
	scoreMode        = 0x02
	playfieldInFront = 0x04
)

const (
	cellWidth = 4
	halfCells = Width / 2 / cellWidth
	// mirrorClock is when the right half's direction is latched [S].
	mirrorClock = blankClocks + Width/2 - 1
)

// playfield is the line's 40 cells, leftmost in bit 0. Each is sampled at its first clock, so a write changes only
// those that have not begun.
type playfield struct {
	cells  uint64 // as they will be if nothing more is written
	mirror bool   // CTRLPF's bit, until it is latched
}

func (r *renderer) beginPlayfield() {
	r.mirror = r.regs.control&mirrored != 0
	r.cells = r.pattern()
}

// pattern returns the cells that the registers give: PF0 from D4 up, PF1 from D7 down, and PF2 from D0 up.
func (r *renderer) pattern() uint64 {
	pf := &r.regs.playfield
	left := uint64(pf[0]>>4) | uint64(bits.Reverse8(pf[1]))<<4 | uint64(pf[2])<<12
	if r.mirror {
		right := uint64(bits.Reverse8(pf[2])) | uint64(pf[1])<<8 | uint64(bits.Reverse8(pf[0]))<<16
		return left | right<<halfCells
	}
	return left | left<<halfCells
}

// resample gives the cells that begin at clock h or later their present values.
func (r *renderer) resample(h int) {
	cellsBegun := uint(max(h-blankClocks+cellWidth-1, 0)) / cellWidth
	begun := uint64(1)<<(cellsBegun%64) - 1
	r.cells = r.cells&begun | r.pattern()&^begun
}

func (r *renderer) setPlayfield(i byte, h int, value byte) {
	if r.regs.playfield[i] != value {
		r.regs.playfield[i] = value
		r.resample(h)
	}
}

// setMirror takes a change to CTRLPF's bit, unless that has been latched for this line.
func (r *renderer) setMirror(h int) {
	if h <= mirrorClock {
		r.mirror = r.regs.control&mirrored != 0
		r.resample(mirrorClock + 1)
	}
}

// playfieldMask returns one word of the playfield's mask.
func (r *renderer) playfieldMask(word int) uint64 {
	const cellsPerWord, fourTimes = 64 / cellWidth, 2
	cells := r.cells << (columnZero / cellWidth) >> (cellsPerWord * word & 63)
	return uint64(stretched[fourTimes][byte(cells)]) | uint64(stretched[fourTimes][byte(cells>>8)])<<32
}
