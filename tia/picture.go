package tia

import (
	"encoding/binary"
	"math/bits"
)

// A row is the pixels of one line.
type row = [Width]byte

// The colour registers, in their order.
const (
	player0Colour = iota
	player1Colour
	playfieldColour
	backgroundColour
)

// painter turns masks into pixels, eight at a time.
type painter struct {
	// changed has a bit for each colour register that changed in the visible clocks, and columns has the value of each
	// of those in each column. There is room for a whole row after any column.
	columns [4][2 * Width]byte
	changed uint8
	drawn   bool // some mask may have bits
	layers  bool // see TIA.ShowLayers
	// finished has the first finishedWidth columns, if they were composed before VBLANK or the priorities changed.
	finished      row
	finishedWidth int
}

func (r *renderer) beginPicture() {
	r.changed = 0
	r.finishedWidth = 0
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

// solidRows has a row of each colour.
var solidRows = func() (table [128]row) {
	for colour := range table {
		for x := range Width {
			table[colour][x] = byte(2 * colour)
		}
	}
	return table
}()

// colourRow returns a colour register's value in each column.
func (r *renderer) colourRow(i byte) *row {
	if r.changed>>i&1 != 0 {
		return (*row)(r.columns[i%4][:])
	}
	return &solidRows[r.regs.colours[i%4]/2]
}

// setColour is COLUP0 to COLUBK.
func (r *renderer) setColour(i byte, h int, colour byte) {
	i %= 4
	old := r.regs.colours[i]
	r.regs.colours[i] = colour
	if h <= blankClocks || colour == old {
		return
	}
	columns := &r.columns[i]
	if r.changed>>i&1 == 0 {
		r.changed |= 1 << i
		*(*row)(columns[:]) = solidRows[old/2]
	}
	*(*row)(columns[h-blankClocks:]) = solidRows[colour/2]
}

// paintBackdrop paints the background and the playfield.
func (r *renderer) paintBackdrop(pixels *row) {
	*pixels = *r.colourRow(backgroundColour)
	if r.cells == 0 {
		return
	}
	left, right := r.colourRow(playfieldColour), r.colourRow(playfieldColour)
	if r.regs.control&(scoreMode|playfieldInFront) == scoreMode {
		left, right = r.colourRow(player0Colour), r.colourRow(player1Colour)
	}
	paintCells((*half)(pixels[:]), (*half)(left[:]), r.cells%(1<<halfCells))
	paintCells((*half)(pixels[Width/2:]), (*half)(right[Width/2:]), r.cells>>halfCells)
}

// A half is the pixels of half a line.
type half = [Width / 2]byte

func paintCells(pixels, colour *half, cells uint64) {
	for ; cells != 0; cells &= cells - 1 {
		if x := uint(bits.TrailingZeros64(cells)) * cellWidth; x <= Width/2-cellWidth {
			*(*[cellWidth]byte)(pixels[x:]) = [cellWidth]byte(colour[x:])
		}
	}
}

// blend returns the bits of over where the mask has them, and otherwise those of under.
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
	r.paintBackdrop(pixels)
	var l maskWords
	for word := 0; r.drawn && word < len(mask{}); word++ {
		if !l.take(&r.objects, word) {
			continue
		}
		r.collideWord(word, &l)
		visible := clocksFrom[blankClocks][word]
		first, second, ball := (l.p0|l.m0)&visible, (l.p1|l.m1)&visible, l.ball&visible
		if control := r.regs.control; control&playfieldInFront != 0 {
			front := r.playfieldMask(word) | ball
			first, second = first&^front, second&^front
		} else if control&scoreMode != 0 { // the playfield takes player 0's place in the order too [S]
			front := r.playfieldMask(word)
			second, ball = second&^front, ball&^front
		}
		overlay(pixels, r.colourRow(playfieldColour), word, ball)
		overlay(pixels, r.colourRow(player1Colour), word, second)
		overlay(pixels, r.colourRow(player0Colour), word, first)
	}
	r.drawn = false
}

// finishColumns finishes the picture up to clock h, before VBLANK or the priorities change.
func (r *renderer) finishColumns(h int) {
	for set := r.uses; set != 0; set &= set - 1 {
		r.run(&r.objects[set.first()], h)
	}
	width := h - blankClocks
	if width <= r.finishedWidth {
		r.collide()
		return
	}
	var pixels row
	r.compose(&pixels)
	copy(r.finished[r.finishedWidth:width], pixels[r.finishedWidth:])
	r.finishedWidth = width
}

// finishPicture gives the whole line's pixels, with 0 in the columns that were blank or never reached.
func (r *renderer) finishPicture(pixels *row) {
	r.compose(pixels)
	if r.finishedWidth > 0 {
		copy(pixels[:], r.finished[:r.finishedWidth])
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
