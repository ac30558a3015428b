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

func (r *registers) word(i int) uint64          { return binary.LittleEndian.Uint64(r[8*i:]) }
func (r *registers) setWord(i int, word uint64) { binary.LittleEndian.PutUint64(r[8*i:], word) }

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
type counters [3]uint64

func (c *counters) of(i int) counter { return counter(c[uint(i)/2] >> (uint(i) % 2 * 32)) }

// add sets a counter that is 0.
func (c *counters) add(i int, value counter) { c[uint(i)/2] |= uint64(value) << (uint(i) % 2 * 32) }

// carried is all that the picture carries from one line to the next, apart from the collisions.
type carried struct {
	registers registers
	counters  counters
}

// parts names those parts of carried that most lines neither depend on nor change. The low bits are an objectSet, for
// the objects' counters.
type parts uint8

const (
	quotas    parts = 1 << (objectCount + iota)
	firstLook       // the colour, size and reflection of player 0 and missile 0; either's counter brings them too
	secondLook

	allParts parts = 0xFF
)

func (p parts) objects() objectSet { return objectSet(p) & allObjects }

// partMasks has, for each choice of parts, all their bits and those of the rest that every line depends on.
var partMasks = func() (masks [int(allParts) + 1]carried) {
	for i := range masks {
		chosen, mask := parts(i), &masks[i].registers
		for at := range mask {
			mask[at] = 0xFF
		}
		if chosen&quotas == 0 {
			clear(mask[quotaAt:][:objectCount])
		}
		for pair := range 2 {
			if chosen>>pair&(firstLook|1<<player0|1<<missile0) == 0 {
				mask[colourAt+pair], mask[sizeAt+pair], mask[flagsAt+pair] = 0, 0, ^byte(reflected)
			}
		}
		for object := range objectCount {
			masks[i].counters.add(object, -counter(chosen>>object&1))
		}
	}
	return masks
}()

// lineState is what is carried, with what the cache needs to know of it.
type lineState struct {
	carried
	// needs has the parts that a line depends on even if no write concerns them. The other objects are dark, and will
	// stand after 160 steps as they do now.
	needs parts
	lit   objectSet // those that have graphics
	// restful is set if the line that led here had no writes and changed nothing, so that the next such is the same.
	restful bool
}

func powerOnLine() lineState {
	return lineState{needs: allParts, carried: carried{counters: counters{ball / 2: uint64(latchedField().of(1))}}}
}

// follow moves on to the state after a line.
func (s *lineState) follow(result *lineResult) {
	exit, used := &result.exit, &partMasks[result.uses]
	s.registers.setWord(0, exit.registers.word(0)|s.registers.word(0)&^used.registers.word(0))
	s.registers.setWord(1, exit.registers.word(1))
	s.registers.setWord(2, exit.registers.word(2)|s.registers.word(2)&^used.registers.word(2))
	s.registers.setWord(3, exit.registers.word(3)|s.registers.word(3)&^used.registers.word(3))
	s.counters[0] = exit.counters[0] | s.counters[0]&^used.counters[0]
	s.counters[1] = exit.counters[1] | s.counters[1]&^used.counters[1]
	s.counters[2] = exit.counters[2] | s.counters[2]&^used.counters[2]
	s.needs, s.lit, s.restful = exit.needs, exit.lit, exit.restful
}
