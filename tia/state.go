package tia

import "encoding/binary"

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

// registers is the picture's state that is not in the objects' counters. Saved states hold these bytes as they are.
type registers [32]byte

// The places in registers.
const (
	colourAt    = 0  // COLUP0, COLUP1, COLUPF, COLUBK
	playfieldAt = 4  // PF0, PF1, PF2
	controlAt   = 7  // CTRLPF
	newAt       = 8  // for each object: the graphics last written; for a missile or the ball, just the enabled bit
	oldAt       = 13 // for each object: the graphics that vertical delay shows instead
	quotaAt     = 18 // for each object: the extra steps that an HMOVE gives it
	flagsAt     = 23 // for each object
	sizeAt      = 28 // NUSIZ0, NUSIZ1
	blankAt     = 30 // VBLANK's blankOn bit
	motionAt    = 31 // see motion.go
)

// The bits of an object's flags, and of a missile's or the ball's graphics.
const (
	reflected = 0x01
	delayed   = 0x02
	locked    = 0x04 // on both a missile under RESMP and its player
	enabled   = 0x02
)

// graphics returns the byte that an object shows.
func (r *registers) graphics(i int) byte {
	if r[flagsAt+i]&delayed != 0 {
		return r[oldAt+i]
	}
	return r[newAt+i]
}

func (r *registers) setFlag(i int, flag byte, on bool) {
	if r[flagsAt+i] &^= flag; on {
		r[flagsAt+i] |= flag
	}
}

func (r *registers) word(i int) uint64 { return binary.LittleEndian.Uint64(r[8*i:]) }

// A counter is where an object stands as a line begins, and how far it has got with a draw.
// Saved states hold it as it is, with these fields.
type counter uint32

// A field is a run of bits in a counter.
type field struct{ shift, width uint }

func (c counter) get(f field) int    { return int(c >> f.shift & (1<<f.width - 1)) }
func (f field) of(value int) counter { return counter(value) & (1<<f.width - 1) << f.shift }

func positionField() field { return field{0, 8} }  // 0-159
func drawingField() field  { return field{8, 1} }  // the next three are 0 unless this is set
func ageField() field      { return field{9, 6} }  // steps since the draw began
func bitField() field      { return field{15, 3} } // a player's
func mainField() field     { return field{18, 1} } // whether a player's draw is of its main copy
func scaleField() field    { return field{19, 2} } // log2 of a player's scale in force
func waitField() field     { return field{21, 3} } // a player's scale countdown
func latchedField() field  { return field{24, 4} } // a missile's or the ball's latched width
func notedField() field    { return field{28, 2} } // the ball's position at the last pulse, modulo 4
func movingField() field   { return field{30, 1} }

// counters holds the five, two to a word, so that a set of them can be picked out and compared at once.
type counters struct{ players, missiles, ball uint64 }

func packCounters(each *[objectCount]counter) counters {
	return counters{uint64(each[player0]) | uint64(each[player1])<<32, uint64(each[missile0]) | uint64(each[missile1])<<32, uint64(each[ball])}
}

func (c *counters) unpack(each *[objectCount]counter) {
	each[player0], each[player1], each[ball] = counter(c.players), counter(c.players>>32), counter(c.ball)
	each[missile0], each[missile1] = counter(c.missiles), counter(c.missiles>>32)
}

// counterMasks has, for each set of objects, all the bits of their counters.
var counterMasks = func() (masks [allObjects + 1]counters) {
	for set := range masks {
		var each [objectCount]counter
		for i := range each {
			each[i] = -counter(set >> i & 1)
		}
		masks[set] = packCounters(&each)
	}
	return masks
}()

// lineState is all that the picture carries from one line to the next, apart from the collisions.
type lineState struct {
	registers registers
	counters  counters
	hash      uint64 // of registers
	// needs has the objects that a line must run even if no write concerns them. The others are dark, and will stand
	// after 160 steps as they do now; so a line neither depends on their counters nor changes them.
	needs objectSet
	lit   objectSet // those of them that have graphics
	// restful is set if the line that led here had no writes and changed nothing, so that the next such is the same.
	restful bool
}

func powerOnLine() lineState {
	s := lineState{needs: allObjects, counters: counters{ball: uint64(latchedField().of(1))}}
	s.rehash()
	return s
}

func (s *lineState) rehash() {
	r := &s.registers
	s.hash = mix(mix(r.word(0), r.word(1)), mix(r.word(2), r.word(3))>>7)
}

// follow moves on to the state after a line.
func (s *lineState) follow(result *lineResult) {
	old, kept := s.counters, &counterMasks[^result.uses&allObjects]
	*s = result.exit
	s.counters.players |= old.players & kept.players
	s.counters.missiles |= old.missiles & kept.missiles
	s.counters.ball |= old.ball & kept.ball
}
