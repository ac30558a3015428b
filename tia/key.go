package tia

import "unsafe"

// A line's key in the cache is its writes and the state that it begins in. The less state a key has, the more lines
// are alike, so the parts that a line does not depend on are left out. This file says what the parts are.
// A field of carried that no part names is in every key, which is always correct.

// parts is a set of the parts of carried that can be left out. Its low bits are an objectSet, and stand for
// the objects' counters.
type parts uint8

const (
	quotasPart parts = 1 << (objectCount + iota)
	// appearance0 is the colour, size and reflection of player 0 and missile 0. Either's counter brings it too.
	appearance0
	appearance1

	allParts parts = 0xFF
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

// This does not compile if carried has another size. Then change stateWords, lookUp, beginsAs and follow, which spell
// out each word because the compiler does not unroll loops.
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
	// lit has the objects that have graphics.
	lit objectSet
}

// partsFor returns the parts that must be in the key of a line whose writes have some effects.
func (s *lineState) partsFor(writes effects) parts {
	used := s.needs | writes.uses()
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

// follow moves on to the state after a line. The parts that were left out of the line's key stay as they are, unless
// HMOVE has shifted them.
func (s *lineState) follow(result *lineResult) {
	state, exit, used := s.words(), result.exit.words(), &partMasks[result.uses]
	state[0] = exit[0] | state[0]&^used[0]
	state[1] = exit[1] | state[1]&^used[1]
	state[2] = exit[2] | state[2]&^used[2]
	state[3] = exit[3] | state[3]&^used[3]
	state[4] = exit[4] | state[4]&^used[4]
	state[5] = exit[5] | state[5]&^used[5]
	state[6] = exit[6] | state[6]&^used[6]
	s.needs = result.exit.needs
	s.lit = result.exit.lit
	if result.shifts != (shifts{}) {
		s.shift(&result.shifts)
	}
}
