package tia

import "math/bits"

// The five movable objects, in the order of their registers.
const (
	player0 = iota
	player1
	missile0
	missile1
	ball
	objectCount
)

// An objectSet has a bit for each object.
type objectSet uint8

const allObjects objectSet = 1<<objectCount - 1

// first returns the lowest object in a set.
func (s objectSet) first() int { return bits.TrailingZeros8(uint8(s)) }

// carried is all that the picture carries from one line to the next, apart from the collisions.
// All of its fields are made of bytes, so that the cache can mask and compare it a word at a time; see key.go.
type carried struct {
	_ [0]uint64 // aligns those words
	registers
	counters [objectCount]counter
	scales   [2]playerScale
}

// registers is what the writes have set, as far as it matters to the picture.
type registers struct {
	colours   [4]byte // COLUP0, COLUP1, COLUPF, COLUBK
	playfield [3]byte // PF0, PF1, PF2
	control   byte    // CTRLPF
	// graphics is what was last written: GRP0 and GRP1, and of the other objects just the enabled bit.
	graphics [objectCount]byte
	// delayedGraphics is what an object shows instead under vertical delay.
	delayedGraphics [objectCount]byte
	quotas          [objectCount]byte // the extra steps that an HMOVE gives each object, 0-15
	flags           [objectCount]objectFlags
	sizes           [2]byte // NUSIZ0, NUSIZ1
	blank           byte    // VBLANK's blankOn bit
	motion          carriedMotion
}

// enabled is the bit of ENAM0, ENAM1 and ENABL.
const enabled = 0x02

// objectFlags are an object's one-bit registers and latches.
type objectFlags byte

const (
	reflected objectFlags = 1 << iota
	delayed               // vertical delay
	locked                // on both a missile under RESMP and its player
	moving                // an HMOVE is still giving the object extra steps
)

// shownGraphics returns the byte that an object shows.
func (r *registers) shownGraphics(i int) byte {
	if r.flags[i]&delayed != 0 {
		return r.delayedGraphics[i]
	}
	return r.graphics[i]
}

func (r *registers) setFlag(i int, flag objectFlags, on bool) {
	if on {
		r.flags[i] |= flag
	} else {
		r.flags[i] &^= flag
	}
}

// lockedObjects returns the missiles that are under RESMP, and their players.
func (r *registers) lockedObjects() objectSet {
	players := objectSet(r.flags[player0]&locked|r.flags[player1]&locked<<1) / objectSet(locked)
	return players<<player0 | players<<missile0
}

// withPartners adds to a set the objects that RESMP ties to those in it.
func (r *registers) withPartners(set objectSet) objectSet {
	const firstPair = 1<<player0 | 1<<missile0
	tied := set & r.lockedObjects()
	players := (tied | tied>>missile0) & (1<<player0 | 1<<player1)
	return set | players*firstPair
}

// A counter is where an object stands as a line begins, and how far it has got with a draw.
type counter struct {
	position byte // 0-159
	age      byte // the steps since the draw began; 0 if it is not drawing
	bit      byte // the graphics bit that a player's draw has reached
	flags    counterFlags
}

type counterFlags byte

const (
	drawing  counterFlags = 1 << iota
	mainCopy              // a player's draw is of its main copy
)

// settledCounter returns the counter that an object has at a position once it has been left alone for a line. The
// scale is that of a player, as log2.
func (r *registers) settledCounter(i, position int, scale uint8) counter {
	c := counter{position: byte(position)}
	copies := r.sizes[i&1] % 8
	lead, size := dotLead, widthIn(r.sizes[i&1])
	switch {
	case i < missile0:
		lead, size = playerDraw(scale)
	case i == ball:
		copies = 0
		size = widthIn(r.control)
	case r.flags[i]&locked != 0:
		return c
	}
	age := int(nearestStartsOf[copies][position].behind)
	if age >= lead+size {
		return c
	}
	c.flags = drawing
	c.age = byte(age)
	if i < missile0 {
		c.bit = byte(max(0, age-lead) >> scale)
		c.flags |= counterFlags(bit(wrap(position-age-1) == mainStart)) * mainCopy
	}
	return c
}

// A playerScale is the scale that a player draws with, which can lag behind NUSIZ.
type playerScale struct {
	log2      byte
	countdown byte // the steps until it catches up, or 0
}
