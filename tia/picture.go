package tia

import (
	"encoding/binary"
	"math/bits"
)

type row = [Width]byte

// The colour registers, in their order.
const (
	player0Ink = iota
	player1Ink
	playfieldInk
	backgroundInk
)

// painter turns masks into pixels, eight at a time.
type painter struct {
	// inks has the value in each column of the colour registers in split: those that changed in the visible clocks.
	// There is room for a whole row after any column.
	inks   [4][2 * Width]byte
	split  uint8
	drawn  bool // some mask may have bits
	layers bool // see TIA.ShowLayers
	// early has the first earlyWidth columns, if they were composed before VBLANK or the priorities changed.
	early      row
	earlyWidth int
}

var le = binary.LittleEndian

// byteMasks has each byte with its bits widened to bytes.
var byteMasks = func() (table [256]uint64) {
	for value := range table {
		for bit := range 8 {
			table[value] |= uint64(value>>bit&1) * 0xFF << (8 * bit)
		}
	}
	return table
}()

var solidRows = func() (table [128]row) {
	for colour := range table {
		for x := range Width {
			table[colour][x] = byte(2 * colour)
		}
	}
	return table
}()

// ink returns a colour register's value in each column.
func (r *renderer) ink(i byte) *row {
	if r.split>>i&1 != 0 {
		return (*row)(r.inks[i%4][:])
	}
	return &solidRows[r.registers[colourAt+i%4]/2]
}

func (r *renderer) setColour(i byte, h int, colour byte) {
	register := &r.registers[colourAt+i%4]
	if ink := &r.inks[i%4]; h > blankClocks && colour != *register {
		if r.split>>(i%4)&1 == 0 {
			*(*row)(ink[:]), r.split = solidRows[*register/2], r.split|1<<(i%4)
		}
		*(*row)(ink[h-blankClocks:]) = solidRows[colour/2]
	}
	*register = colour
}

// paintGround paints the background and the playfield.
func (r *renderer) paintGround(pixels *row) {
	if *pixels = *r.ink(backgroundInk); r.cells == 0 {
		return
	}
	left, right := r.ink(playfieldInk), r.ink(playfieldInk)
	if r.registers[controlAt]&(scoreMode|playfieldInFront) == scoreMode {
		left, right = r.ink(player0Ink), r.ink(player1Ink)
	}
	paintCells((*half)(pixels[:]), (*half)(left[:]), r.cells%(1<<halfCells))
	paintCells((*half)(pixels[Width/2:]), (*half)(right[Width/2:]), r.cells>>halfCells)
}

type half = [Width / 2]byte

func paintCells(pixels, colour *half, cells uint64) {
	for ; cells != 0; cells &= cells - 1 {
		if x := uint(bits.TrailingZeros64(cells)) * cellWidth; x <= Width/2-cellWidth {
			*(*[cellWidth]byte)(pixels[x:]) = [cellWidth]byte(colour[x:])
		}
	}
}

func blend(under, over, where uint64) uint64 { return under ^ (under^over)&where }

// overlay paints the visible clocks that one word of a mask has.
func overlay(pixels *row, colour *row, word int, clocks uint64) {
	for clocks != 0 {
		shift := bits.TrailingZeros64(clocks) & 56
		x := 64*word + shift - columnZero
		eight := pixels[x : x+8]
		le.PutUint64(eight, blend(le.Uint64(eight), le.Uint64(colour[x:x+8]), byteMasks[byte(clocks>>shift)]))
		clocks &^= 0xFF << shift
	}
}

// compose turns the masks into pixels and collisions, and empties them.
func (r *renderer) compose(pixels *row) {
	if r.blanked() {
		*pixels = row{}
		return
	}
	if r.layers {
		r.paintLayers(pixels)
		r.collide()
		return
	}
	r.paintGround(pixels)
	var l lit
	for word := 0; r.drawn && word < len(mask{}); word++ {
		if l.take(&r.objects, word); !l.any() {
			continue
		}
		r.collideWord(word, &l)
		visible := clocksFrom[blankClocks][word]
		first, second, ball := (l.p0|l.m0)&visible, (l.p1|l.m1)&visible, l.ball&visible
		if control := r.registers[controlAt]; control&playfieldInFront != 0 {
			front := r.playfieldMask(word) | ball
			first, second = first&^front, second&^front
		} else if control&scoreMode != 0 { // the playfield takes player 0's place in the order too [S]
			front := r.playfieldMask(word)
			second, ball = second&^front, ball&^front
		}
		overlay(pixels, r.ink(playfieldInk), word, ball)
		overlay(pixels, r.ink(player1Ink), word, second)
		overlay(pixels, r.ink(player0Ink), word, first)
	}
	r.drawn = false
}

// flush finishes the picture up to clock h, before VBLANK or the priorities change.
func (r *renderer) flush(h int) {
	for set := r.uses; set != 0; set &= set - 1 {
		r.run(&r.objects[set.first()], h)
	}
	width := h - blankClocks
	if width <= r.earlyWidth {
		r.collide()
		return
	}
	var pixels row
	r.compose(&pixels)
	copy(r.early[r.earlyWidth:width], pixels[r.earlyWidth:])
	r.earlyWidth = width
}

func (r *renderer) finishPicture(pixels *row) {
	if r.compose(pixels); r.earlyWidth > 0 {
		copy(pixels[:], r.early[:r.earlyWidth])
	}
	if r.blankEnd > blankClocks {
		clear(pixels[:hmoveBlank])
	}
	if r.length <= r.blankEnd {
		*pixels = row{}
	} else if r.length < lineClocks {
		clear(pixels[r.length-blankClocks:])
	}
}
