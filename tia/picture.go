package tia

import (
	"encoding/binary"
	"math/bits"
)

type row = [Width]byte

// An ink is one colour register's value in each column. It has room for a whole row after any column.
type ink [2 * Width]byte

// The colour registers, in their order.
const (
	player0Ink = iota
	player1Ink
	playfieldInk
	backgroundInk
)

// painter turns masks into pixels, eight at a time.
type painter struct {
	inks   [4]ink
	drawn  bool // some mask may have bits
	layers bool // see TIA.ShowLayers
	// early has the first earlyWidth columns, if they were composed before VBLANK or the priorities changed.
	early      row
	earlyWidth int
	// split has a bit for each ink that is not one colour throughout.
	split uint8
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

func (p *painter) fill(i byte, column int, colour byte) {
	*(*row)(p.inks[i%4][column:]) = solidRows[colour/2]
}

func (r *renderer) beginPicture() {
	for i := range byte(len(r.inks)) {
		if colour := r.registers[colourAt+i]; colour != r.inks[i][0] || r.split>>i&1 != 0 {
			r.fill(i, 0, colour)
		}
	}
	r.earlyWidth, r.split = 0, 0
}

func (r *renderer) setColour(i byte, h int, colour byte) {
	if register := &r.registers[colourAt+i%4]; *register != colour {
		*register = colour
		if r.fill(i, max(h-blankClocks, 0), colour); h > blankClocks {
			r.split |= 1 << i
		}
	}
}

// paintGround paints the background and the playfield.
func (r *renderer) paintGround(pixels *row) {
	background, left, right := &r.inks[backgroundInk], &r.inks[playfieldInk], &r.inks[playfieldInk]
	if r.cells == 0 {
		*pixels = row(background[:])
		return
	}
	if r.registers[controlAt]&(scoreMode|playfieldInFront) == scoreMode {
		left, right = &r.inks[player0Ink], &r.inks[player1Ink]
	}
	for x, cells := 0, r.cells; x <= Width/2-8; x, cells = x+8, cells>>2 {
		le.PutUint64(pixels[x:x+8], blend(le.Uint64(background[x:x+8]), le.Uint64(left[x:x+8]), cellPairs[cells%4]))
		x := x + Width/2
		le.PutUint64(pixels[x:x+8], blend(le.Uint64(background[x:x+8]), le.Uint64(right[x:x+8]), cellPairs[cells>>halfCells%4]))
	}
}

var cellPairs = [4]uint64{0, 0x00000000FFFFFFFF, 0xFFFFFFFF00000000, 0xFFFFFFFFFFFFFFFF}

func blend(under, over, where uint64) uint64 { return under ^ (under^over)&where }

// overlay paints the visible clocks that one word of a mask has.
func overlay(pixels *row, colour *ink, word int, clocks uint64) {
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
		overlay(pixels, &r.inks[playfieldInk], word, ball)
		overlay(pixels, &r.inks[player1Ink], word, second)
		overlay(pixels, &r.inks[player0Ink], word, first)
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
