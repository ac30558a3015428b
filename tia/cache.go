package tia

import "slices"

// A lineResult is what a line came to. Its pixels are in the cache's rows.
type lineResult struct {
	// change has the bits of carried that the line inverts, with what the next line needs and has lit.
	change   lineState
	checksum uint32  // of the pixels
	gained   latches // the collisions since the line began, or since its CXCLR
	entry    uint16  // the number of the entry that holds this result
	cleared  bool    // whether the line has a CXCLR
	// repeats is set if the line has no writes and changes nothing, so the next line without writes is the same.
	repeats bool
	// uses has the parts that were in the line's key.
	uses parts
	// hidden has the colours that the line writes but does not show. Their values are 0 in its key.
	hidden colourSet
	// shifts is for the objects that were left out of the key.
	shifts shifts
}

func (r *lineResult) collisionsAfter(before latches) latches {
	if r.cleared {
		return r.gained
	}
	return before | r.gained
}

const (
	// An entry takes 256 bytes, and its row 160. A cache starts small enough to stay in a core's own, and grows only
	// if it has to.
	fewestEntries, mostEntries = 1 << 11, 1 << 15
	bucketsPerEntry            = 2
	// A line with more writes than this is always rendered. Only a debugger can make that many.
	mostCachedWrites = 26
)

// An entry remembers a line. It is used only if its whole key is equal: the hash just picks the entry.
type entry struct {
	lineResult
	start  carried // with 0 in the parts that the line does not use
	count  uint8   // of writes, plus 1, so that an empty entry matches nothing
	writes [mostCachedWrites]write
}

// A slot finds an entry by its hash. The tag, which is more bits of the hash, spares most misses a look at the entry.
type slot struct{ tag, entry uint16 }

// A lineCache hands out its entries in turn. A frame so meets them in their order in memory, which is fastest.
type lineCache struct {
	entries []entry   // a power of two
	rows    []row     // the pixels of each entry; or just one row for all, if they are not wanted
	buckets [][2]slot // the newer first
	taken   uint32    // counts the entries that were handed out; its low bits are the number of the newest
	// forgotten counts the lines that were rendered although they had had an entry, since the turn came to entry 0.
	forgotten int
	// crowdedTurns counts the chips in a row that found many entries taken since their last frames.
	crowdedTurns int
	copied       [mostCachedWrites]write // for withoutColours
}

func newLineCache(entries int, omitsPixels bool) *lineCache {
	rows := entries
	if omitsPixels {
		rows = 1
	}
	return &lineCache{
		entries: make([]entry, entries), rows: make([]row, rows), buckets: make([][2]slot, bucketsPerEntry*entries),
	}
}

func (c *lineCache) entry(number uint16) *entry { return &c.entries[int(number)&(len(c.entries)-1)] }
func (c *lineCache) pixels(r *lineResult) *row  { return &c.rows[int(r.entry)&(len(c.rows)-1)] }

// takeEntry empties the oldest entry, and returns it.
func (c *lineCache) takeEntry() *entry {
	c.taken++
	e := c.entry(uint16(c.taken))
	if e == &c.entries[0] {
		c.forgotten = 0
	}
	e.entry = uint16(c.taken)
	e.count = 0
	e.repeats = false
	e.hidden = 0
	return e
}

// noteTurn is told, as a chip ends a frame, how many entries all chips have taken since its last one.
func (c *lineCache) noteTurn(taken uint32) {
	const fewestTurns = 8 // that a line should stay for
	if taken > uint32(len(c.entries)/fewestTurns) {
		c.crowdedTurns++
	} else {
		c.crowdedTurns = 0
	}
}

// isTooSmall reports whether many of the lines that are rendered would have been found in a larger cache. That is so
// for some busy games, and for many consoles that take turns.
func (c *lineCache) isTooSmall() bool {
	const mostCrowdedTurns = 16
	losesLines := c.forgotten > len(c.entries)/2 || c.crowdedTurns > mostCrowdedTurns
	return losesLines && len(c.entries) < mostEntries
}

// lookUp returns what the present line comes to with these writes. The result is valid until the next call.
func (t *TIA) lookUp(writes []write, summary summary) *lineResult {
	cache, state := t.borrowCache(), t.line.words()
	if len(writes) > mostCachedWrites || t.renderer.layers {
		return t.renderWhole(writes)
	}
	uses := t.line.partsFor(summary.effects)
	hidden := summary.effects.colours() & hiddenColours[uses&allParts]
	if hidden != 0 {
		writes, summary = cache.withoutColours(hidden, writes)
	}
	mask := &partMasks[uses&allParts]
	k0, k1, k2, k3 := state[0]&mask[0], state[1]&mask[1], state[2]&mask[2], state[3]&mask[3]
	k4, k5, k6 := state[4]&mask[4], state[5]&mask[5], state[6]&mask[6]
	// The factors are arbitrary odd numbers.
	hash := k0*0xE7037ED1A0B428DB + k1*0x8EBC6AF09C88C6E3 + k2*0x589965CC75374CC3 + k3*0x1D8E4E27C47D124F +
		k4*0xD6E8FEB86659FD93 + k5*0xA0761D6478BD642F + k6
	hash = (hash + hash>>32 + summary.hash) * 0x9E3779B97F4A7C15

	bucket, tag := &cache.buckets[int(hash>>48)&(len(cache.buckets)-1)], uint16(hash>>32)
	found := bucket[0]
	if found.tag != tag {
		found = bucket[1]
	}
	e := cache.entry(found.entry)
	known := e.start.words()
	hit := found.tag == tag && int(e.count) == len(writes)+1 && e.uses == uses &&
		(known[0]^k0)|(known[1]^k1)|(known[2]^k2)|(known[3]^k3)|(known[4]^k4)|(known[5]^k5)|(known[6]^k6) == 0 &&
		slices.Equal(e.writes[:len(writes)], writes)
	if !hit {
		if found.tag == tag {
			cache.forgotten++
		}
		e = cache.takeEntry()
		bucket[1] = bucket[0]
		bucket[0] = slot{tag, e.entry}
		key := e.start.words()
		key[0], key[1], key[2], key[3], key[4], key[5], key[6] = k0, k1, k2, k3, k4, k5, k6
		t.remember(e, uses, writes)
		e.hidden = hidden
	}
	return &e.lineResult
}

// renderWhole renders all parts of the present line, into an entry that no line will find.
func (t *TIA) renderWhole(writes []write) *lineResult {
	result := &t.borrowCache().takeEntry().lineResult
	t.renderer.render(result, t.cache.pixels(result), &t.line.carried, allParts, writes)
	return result
}

// remember renders a line into an entry that has its start. The renderer is given only what is in the key, so a line
// cannot depend on anything else.
func (t *TIA) remember(e *entry, uses parts, writes []write) {
	e.count = uint8(copy(e.writes[:], writes) + 1)
	t.renderer.render(&e.lineResult, t.cache.pixels(&e.lineResult), &e.start, uses, writes)
	e.repeats = len(writes) == 0 && e.shifts == shifts{} && *e.change.words() == stateWords{}
}
