package tia

import "slices"

// A lineResult is what a line came to.
type lineResult struct {
	uses    parts     // the others are 0 in exit
	lacks   objectSet // those that it changes and was not given; if there are any, the rest is of no use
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
	bucketBits   = 12
	// A line with more writes than this is always rendered. Only unrolled stores can make that many.
	mostCachedWrites = 23
)

// An entry remembers a line. It is used only if all that the line depended on is equal: the hash just picks the entry.
type entry struct {
	start carried // the parts that it does not use are 0
	lineResult
	count  int32 // of writes, plus 1; so an empty entry matches nothing
	writes [mostCachedWrites]write
}

// A slot finds an entry by its hash. The tag spares most misses a look at the entry.
type slot struct{ tag, entry uint16 }

// The entries are handed out in turn. A frame so meets them in their order in memory, which the hardware reads ahead.
type lineCache struct {
	entries [cacheEntries]entry
	buckets [1 << bucketBits][2]slot // the newer first
	newest  uint16
	scratch lineResult
}

// lookUp returns what the present line comes to with these writes. The result is valid until the next call.
//
// The fewer parts a line uses, the more lines are alike. Most HMOVEs leave the dark objects where they are, so those
// are added only if the result turns out to lack them.
func (t *TIA) lookUp(writes []write, summary summary) *lineResult {
	s, cache := &t.line, t.cache
	if len(writes) > mostCachedWrites || t.renderer.layers {
		t.renderer.render(&cache.scratch, &s.carried, allParts, writes)
		return &cache.scratch
	}
	for uses := s.needs | summary.concerns.uses(); ; {
		mask := &partMasks[uses]
		r0, r1 := s.registers.word(0)&mask.registers.word(0), s.registers.word(1)
		r2, r3 := s.registers.word(2)&mask.registers.word(2), s.registers.word(3)&mask.registers.word(3)
		c0, c1, c2 := s.counters[0]&mask.counters[0], s.counters[1]&mask.counters[1], s.counters[2]&mask.counters[2]
		hash := mix(r0*0xE7037ED1A0B428DB+r1*0x8EBC6AF09C88C6E3+r2*0x589965CC75374CC3+r3*0x1D8E4E27C47D124F+
			c0*0xD6E8FEB86659FD93+c1*0xA0761D6478BD642F+c2, summary.hash)
		bucket, tag := &cache.buckets[hash>>(64-bucketBits)], uint16(hash>>32)
		found := bucket[0]
		if found.tag != tag {
			found = bucket[1]
		}
		e := &cache.entries[found.entry%cacheEntries]
		if known := &e.start; found.tag != tag || int(e.count) != len(writes)+1 || e.uses != uses ||
			(known.registers.word(0)^r0)|(known.registers.word(1)^r1)|(known.registers.word(2)^r2)|(known.registers.word(3)^r3)|
				(known.counters[0]^c0)|(known.counters[1]^c1)|(known.counters[2]^c2) != 0 ||
			!slices.Equal(e.writes[:len(writes)], writes) {
			cache.newest++
			bucket[0], bucket[1], e = slot{tag, cache.newest}, bucket[0], &cache.entries[cache.newest%cacheEntries]
			t.remember(e, uses, writes)
		}
		if e.lacks == 0 {
			return &e.lineResult
		}
		uses |= parts(e.lacks)
	}
}

// remember renders the present line into an entry.
func (t *TIA) remember(e *entry, uses parts, writes []write) {
	s, mask := &t.line, &partMasks[uses]
	for i := range len(s.registers) / 8 {
		e.start.registers.setWord(i, s.registers.word(i)&mask.registers.word(i))
	}
	for i := range s.counters {
		e.start.counters[i] = s.counters[i] & mask.counters[i]
	}
	e.count = int32(copy(e.writes[:], writes) + 1)
	t.renderer.render(&e.lineResult, &e.start, uses, writes)
	e.exit.restful = len(writes) == 0 && e.exit.carried == e.start
}
