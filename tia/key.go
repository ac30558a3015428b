package tia

import "unsafe"

// A line's key in the cache is its writes and the state that it begins in. The less state a key has, the more lines
// are alike, so the parts that a line does not depend on are left out. This file says what the parts are.
// A field of carried that no part names is in every key, which is always correct.

// parts is a set of the parts of carried that can be left out. Its low bits are an objectSet, and stand for
// the objects' counters.
type parts uint16

const (
	quotasPart parts = 1 << (objectCount + iota)
	// appearance0 is the colour, size and reflection of player 0 and missile 0. Either's counter brings it too.
	appearance0
	appearance1
	// playfieldPart is COLUPF. The ball's counter brings it too.
	playfieldPart

	allParts = 2*playfieldPart - 1
)

func (p parts) objects() objectSet { return objectSet(p) & allObjects }

// leaveOut zeroes the parts that are not in a set.
func (c *carried) leaveOut(kept parts) {
	if kept&quotasPart == 0 {
		c.quotas = [objectCount]byte{}
	}
	for i := range objectCount {
		if kept&(1<<i) == 0 {
			c.counters[i] = counter{}
		}
	}
	if kept&(playfieldPart|1<<ball) == 0 {
		c.colours[playfieldColour] = 0
	}
	for player := range 2 {
		if kept&(1<<player) == 0 {
			c.scales[player] = playerScale{}
		}
		if kept&((appearance0|1<<player0|1<<missile0)<<player) == 0 {
			c.colours[player] = 0
			c.sizes[player] = 0
			c.flags[player] &^= reflected
		}
	}
}

// stateWords is a carried, seen as machine words.
type stateWords [7]uint64

// This does not compile if carried has another size. Then change stateWords, lookUp, isLine and flip, which spell out
// each word because the compiler does not unroll loops.
var _ [unsafe.Sizeof(stateWords{})]byte = [unsafe.Sizeof(carried{})]byte{}

func (c *carried) words() *stateWords { return (*stateWords)(unsafe.Pointer(c)) }

// partMasks has, for each set of parts, the bits that leaveOut keeps.
var partMasks = func() (masks [int(allParts) + 1]stateWords) {
	for kept := range masks {
		var ones carried
		for i := range ones.words() {
			ones.words()[i] = 1<<64 - 1
		}
		ones.leaveOut(parts(kept))
		masks[kept] = *ones.words()
	}
	return masks
}()

// lineState is what is carried into a line, with what the cache needs to know of it.
type lineState struct {
	carried
	// needs has the parts that the line depends on even if no write touches them. The other objects are dark, and have
	// settled counters.
	needs parts
	// lit has the objects that have graphics, and perhaps litPlayfield.
	lit objectSet
}

// partsFor returns the parts that must be in the key of a line whose writes have some effects.
func (s *lineState) partsFor(writes effects) parts {
	used := s.needs | writes.uses()
	if used&playfieldPart != 0 && s.control&scoreMode != 0 {
		used |= appearance0 | appearance1
	}
	if s.lockedObjects() == 0 {
		return used
	}
	if used&quotasPart != 0 { // the line may have an HMOVE, after which a player places its locked missile anew
		return used | parts(s.lockedObjects())
	}
	return used | parts(s.withPartners(used.objects()))
}

// shifts has the steps by which HMOVE has put each object ahead of where a line leaves it otherwise.
type shifts [objectCount]int8

// shift moves objects that are dark and idle.
func (c *carried) shift(by *shifts) {
	for i, steps := range by {
		if steps != 0 {
			position := wrap(int(c.counters[i].position) + int(steps))
			c.counters[i] = c.settledCounter(i, position, c.scales[i&1].log2)
		}
	}
}

// flip inverts the bits of the state that are set in another.
func (c *carried) flip(bits *carried) {
	state, by := c.words(), bits.words()
	state[0] ^= by[0]
	state[1] ^= by[1]
	state[2] ^= by[2]
	state[3] ^= by[3]
	state[4] ^= by[4]
	state[5] ^= by[5]
	state[6] ^= by[6]
}

// follow moves on to the state after a line. The parts that were left out of the line's key stay as they are, unless
// HMOVE has shifted them.
func (s *lineState) follow(result *lineResult) {
	s.flip(&result.change.carried)
	s.needs = result.change.needs
	s.lit = result.change.lit
	if result.shifts != (shifts{}) {
		s.shift(&result.shifts)
	}
}
