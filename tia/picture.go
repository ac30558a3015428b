package tia

import (
	"encoding/binary"
	"math/bits"
	"slices"
)

// A mask has a bit for each clock of the line; clock h is bit h + pad, so column 0 is bit 96.
type mask [4]uint64

const pad = 28

var from [lineClocks + 1]mask // the clocks from h on
var spread [256]uint64        // each bit as a byte
var cellPixels [256]uint32    // each bit four times
var solid [128]row

func init() {
	for h := lineClocks - 1; h >= 0; h-- {
		from[h] = from[h+1]
		from[h].add(h, 1)
	}
	for b := range 256 {
		for i := range 8 {
			spread[b] |= uint64(b>>i&1) * 0xff << (8 * i)
			cellPixels[b] |= uint32(b>>i&1) * 15 << (4 * i)
		}
	}
	for c := range solid {
		for x := range Width {
			solid[c][x] = byte(2 * c)
		}
	}
}

func (m *mask) add(h int, pixels uint64) {
	i := uint(h + pad)
	m[i/64%4] |= pixels << (i % 64)
	m[(i/64+1)%4] |= pixels >> 1 >> (^i % 64)
}

func (m *mask) hold(a, b int) {
	m[0] |= from[a][0] &^ from[b][0]
	m[1] |= from[a][1] &^ from[b][1]
}

type row = [Width]byte

type picture struct {
	pf           [4]byte
	pattern      [2]uint64 // 40 cells, repeated and reflected
	mirror       byte
	cells        uint64 // this line's 40 cells, if nothing more is written
	groundCells  uint64
	cleared      int // clock of this line's last CXCLR
	painted      int // columns already in line
	latches      uint16
	ctrl         byte
	stale, drawn bool
	split        uint8 // colours written in the visible part of this line
	colour       [4]byte
	ink          [4][2 * Width]byte // each colour register, by column
	ground, line row
}

func (t *TIA) setPlayfield(i byte, h int, v byte) {
	t.pf[i] = v
	left := uint32(t.pf[0]>>4) | uint32(reverse(t.pf[1]))<<4 | uint32(t.pf[2])<<12
	right := uint32(reverse(t.pf[2])) | uint32(t.pf[1])<<8 | uint32(reverse(t.pf[0])&15)<<16
	t.pattern = [2]uint64{uint64(left) | uint64(left)<<20, uint64(left) | uint64(right)<<20}
	t.spliceCells(h)
}

func (t *TIA) spliceCells(h int) {
	keep := uint64(1)<<(uint(max(h-hblank+3, 0))/4%64) - 1
	t.cells = t.cells&keep | t.pattern[t.mirror&1]&^keep
}

func (t *TIA) setColour(i byte, h int, v byte) {
	if v == t.colour[i] {
		return
	}
	x := max(h-hblank, 0)
	t.colour[i] = v
	*(*row)(t.ink[i][x:]) = solid[v>>1]
	if x > 0 {
		t.split |= 1 << i
	}
	t.stale = t.stale || i >= 2 || t.ctrl&6 == 2
}

// playfield returns word w of the playfield's mask.
func (t *TIA) playfield(w int) uint64 {
	c := t.cells << 24 >> (16 * w & 63)
	return uint64(cellPixels[byte(c)]) | uint64(cellPixels[byte(c>>8)])<<32
}

func any64(m uint64) uint16 {
	if m != 0 {
		return 1
	}
	return 0
}

func (t *TIA) collide() {
	if !t.drawn {
		return
	}
	for w := range 4 {
		p0, p1, m0, m1, bl := t.obj[0].pixels[w], t.obj[1].pixels[w], t.obj[2].pixels[w], t.obj[3].pixels[w], t.obj[4].pixels[w]
		if p0|p1|m0|m1|bl != 0 {
			t.collideWord(w, p0, p1, m0, m1, bl)
		}
	}
}

func (t *TIA) collideWord(w int, p0, p1, m0, m1, bl uint64) {
	live := from[t.cleared][w]
	pf := t.playfield(w) & live
	p0, p1, m0, m1 = p0&live, p1&live, m0&live, m1&live
	l := any64(p0&pf)<<5 | any64(p1&pf)<<7 | any64(p0&p1)<<15
	if m0|m1|bl != 0 {
		l |= any64(m0&p0) | any64(m0&p1)<<1 | any64(m1&p1)<<2 | any64(m1&p0)<<3 | any64(p0&bl)<<4 | any64(p1&bl)<<6 |
			any64(m0&bl)<<8 | any64(m0&pf)<<9 | any64(m1&bl)<<10 | any64(m1&pf)<<11 | any64(bl&pf)<<13 | any64(m0&m1)<<14
	}
	t.latches |= l
}

var le = binary.LittleEndian

func (t *TIA) paintGround() {
	t.stale, t.groundCells = false, t.cells
	left, right := (*row)(t.ink[2][:]), (*row)(t.ink[2][:])
	if t.ctrl&6 == 2 {
		left, right = (*row)(t.ink[0][:]), (*row)(t.ink[1][:])
	}
	c := t.cells
	for x := 0; x < 80; x += 8 {
		a, b := le.Uint64(t.ink[3][x:]), le.Uint64(t.ink[3][x+80:])
		le.PutUint64(t.ground[x:], a^(a^le.Uint64(left[x:]))&cellPair[c&3])
		le.PutUint64(t.ground[x+80:], b^(b^le.Uint64(right[x+80:]))&cellPair[c>>20&3])
		c >>= 2
	}
}

var cellPair = [4]uint64{0, 0xffffffff, 0xffffffff << 32, 1<<64 - 1}

// overlay paints the pixels of m, word w of a mask, in one colour register.
func overlay(dst *row, ink *[2 * Width]byte, w int, m uint64) {
	for m != 0 {
		s := bits.TrailingZeros64(m) & 56
		x := 64*w - 96 + s
		d := (*[8]byte)(dst[x:])
		old := le.Uint64(d[:])
		le.PutUint64(d[:], old^(old^le.Uint64(ink[x:]))&spread[byte(m>>s)])
		m &^= 0xff << s
	}
}

// compose turns the masks into pixels and collisions, and empties them.
func (t *TIA) compose(dst *row) {
	if t.vblank {
		*dst = row{}
		return
	}
	if t.layers {
		t.composeLayers(dst)
		return
	}
	if t.stale || t.cells != t.groundCells {
		t.paintGround()
	}
	*dst = t.ground
	if !t.drawn {
		return
	}
	t.drawn = false
	for w := range 4 {
		p0, p1, m0, m1, bl := t.obj[0].pixels[w], t.obj[1].pixels[w], t.obj[2].pixels[w], t.obj[3].pixels[w], t.obj[4].pixels[w]
		if p0|p1|m0|m1|bl == 0 {
			continue
		}
		t.obj[0].pixels[w], t.obj[1].pixels[w], t.obj[2].pixels[w], t.obj[3].pixels[w], t.obj[4].pixels[w] = 0, 0, 0, 0, 0
		t.collideWord(w, p0, p1, m0, m1, bl)
		shown := from[hblank][w]
		p0, p1, bl = (p0|m0)&shown, (p1|m1)&shown, bl&shown
		if t.ctrl&4 != 0 {
			front := t.playfield(w) | bl
			p0, p1 = p0&^front, p1&^front
		} else if t.ctrl&2 != 0 {
			pf := t.playfield(w)
			p1, bl = p1&^pf, bl&^pf
		}
		overlay(dst, &t.ink[2], w, bl)
		overlay(dst, &t.ink[1], w, p1)
		overlay(dst, &t.ink[0], w, p0)
	}
}

// flush finishes the picture up to clock h, before VBLANK or the priorities change.
func (t *TIA) flush(h int) {
	for i := range t.obj {
		t.run(&t.obj[i], h)
	}
	if x := h - hblank; x > t.painted {
		var r row
		t.compose(&r)
		copy(t.line[t.painted:x], r[t.painted:x])
		t.painted = x
	} else {
		t.collide()
		for i := range t.obj {
			t.obj[i].pixels = mask{}
		}
	}
}

func (t *TIA) finishPicture() {
	n := len(t.video)
	t.video = slices.Grow(t.video, Width)[:n+Width]
	dst := (*row)(t.video[n:])
	t.runAll(t.length)
	t.compose(dst)
	if t.painted > 0 {
		copy(dst[:], t.line[:t.painted])
	}
	if t.blankEnd > hblank {
		le.PutUint64(dst[:], 0)
	}
	if t.length < lineClocks {
		if t.length <= t.blankEnd {
			t.length = hblank
		}
		clear(dst[t.length-hblank:])
	}
	t.painted, t.cleared, t.mirror = 0, 0, t.ctrl&1
	t.cells = t.pattern[t.mirror&1]
	for ; t.split != 0; t.split &= t.split - 1 {
		i := bits.TrailingZeros8(t.split) & 3
		*(*row)(t.ink[i][:]) = solid[t.colour[i]>>1]
		t.stale = t.stale || i >= 2 || t.ctrl&6 == 2
	}
}
