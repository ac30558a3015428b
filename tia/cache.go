package tia

import "slices"

// A lineResult is what a line came to.
type lineResult struct {
	uses    objectSet // the objects that were run; the others have 0 for their counters in exit
	cleared bool      // by a CXCLR
	gained  latches   // since then
	exit    lineState
	pixels  row
}

func (r *lineResult) collisionsAfter(before latches) latches {
	if r.cleared {
		return r.gained
	}
	return before | r.gained
}

const (
	cacheEntries = 2048 // of 384 bytes: they stay in a core's own cache
	slotBits     = 13
	// A line with more writes than this is always rendered. Only unrolled stores can make that many.
	mostCachedWrites = 22
)

// An entry remembers a line. It is used only if all that the line depended on is equal: the hash just picks the entry.
type entry struct {
	registers registers
	counters  counters // of the objects that it uses
	count     int      // of writes, plus 1; so an empty entry matches nothing
	lineResult
	writes [mostCachedWrites]write
}

// A slot finds an entry by its hash. The tag spares most misses a look at the entry.
type slot struct{ tag, entry uint16 }

// The entries are handed out in turn. A frame so meets them in their order in memory, which the hardware reads ahead.
type lineCache struct {
	entries [cacheEntries]entry
	slots   [1 << slotBits]slot
	newest  uint16
	scratch lineResult
}

// lookUp returns what the present line comes to with these writes. The result is valid until the next call.
func (t *TIA) lookUp(writes []write, summary summary) *lineResult {
	s, uses := &t.line, (t.line.needs|summary.concerns.uses())&allObjects
	if len(writes) > mostCachedWrites || t.renderer.layers {
		t.renderer.render(&t.cache.scratch, s, uses, writes)
		return &t.cache.scratch
	}
	mask := &counterMasks[uses]
	used := counters{s.counters.players & mask.players, s.counters.missiles & mask.missiles, s.counters.ball & mask.ball}
	hash := mix(s.hash+summary.hash, used.players*0xD6E8FEB86659FD93+used.missiles*0xA0761D6478BD642F+used.ball)
	found, tag := &t.cache.slots[hash>>(64-slotBits)], uint16(hash>>32)
	e := &t.cache.entries[found.entry%cacheEntries]
	if found.tag != tag || e.count != len(writes)+1 || e.uses != uses || e.counters != used || !e.registers.equal(&s.registers) ||
		!slices.Equal(e.writes[:len(writes)], writes) {
		t.cache.newest++
		*found, e = slot{tag, t.cache.newest}, &t.cache.entries[t.cache.newest%cacheEntries]
		e.registers, e.counters, e.count = s.registers, used, copy(e.writes[:], writes)+1
		t.renderer.render(&e.lineResult, s, uses, writes)
		e.exit.restful = len(writes) == 0 && e.exit.counters == used && e.exit.registers.equal(&s.registers)
	}
	return &e.lineResult
}

// equal is ==, without the call that the compiler would make for it.
func (r *registers) equal(other *registers) bool {
	return (r.word(0)^other.word(0))|(r.word(1)^other.word(1))|(r.word(2)^other.word(2))|(r.word(3)^other.word(3)) == 0
}
