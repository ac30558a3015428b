package tia

// latches has two bits for each collision register, D6 and then D7, from CXM0P up.
type latches uint16

func (l latches) read(register byte) byte { return byte(l>>(2*register)) << 6 }

// latchesOf is the reverse of read.
func latchesOf(register int, value byte) latches { return latches(value>>6) << (2 * register) }

const (
	// litPlayfield stands for the playfield in a set of lit objects.
	litPlayfield objectSet = 1 << objectCount
	allLit                 = allObjects | litPlayfield
)

// possibleCollisions has those that each set of lit objects would make if they all met.
var possibleCollisions = func() (table [allLit + 1]latches) {
	for set := range table {
		lit := func(object int) uint64 { return uint64(set >> object & 1) }
		l := maskWords{lit(player0), lit(player1), lit(missile0), lit(missile1), lit(ball)}
		table[set] = l.meetings(lit(objectCount), 1)
	}
	return table
}()

// collider gathers a line's collisions.
type collider struct {
	gained  latches
	cleared bool // whether the line has had a CXCLR
	since   int  // the clock of the last one
}

// latch returns a register's D7 or D6 if the meeting of two masks has any clock.
func latch(register, bit int, meeting uint64) latches {
	if meeting != 0 {
		return 1 << uint(2*register+bit-6)
	}
	return 0
}

// meetings returns the collisions among some masks and the playfield's, in the live clocks.
func (l *maskWords) meetings(playfield, live uint64) latches {
	p0, p1, pf := l.p0&live, l.p1&live, playfield&live
	met := latch(CXP0FB, 7, p0&pf) | latch(CXP1FB, 7, p1&pf) | latch(CXPPMM, 7, p0&p1)
	m0, m1, bl := l.m0&live, l.m1&live, l.ball
	if m0|m1|bl != 0 {
		met |= latch(CXM0P, 7, m0&p1) | latch(CXM0P, 6, m0&p0) | latch(CXM1P, 7, m1&p0) | latch(CXM1P, 6, m1&p1) |
			latch(CXP0FB, 6, p0&bl) | latch(CXP1FB, 6, p1&bl) | latch(CXM0FB, 7, m0&pf) | latch(CXM0FB, 6, m0&bl) |
			latch(CXM1FB, 7, m1&pf) | latch(CXM1FB, 6, m1&bl) | latch(CXBLPF, 7, bl&pf) | latch(CXPPMM, 6, m0&m1)
	}
	return met
}

// collideWord latches the collisions in one word of the masks.
func (r *renderer) collideWord(word int, l *maskWords) {
	r.gained |= l.meetings(r.playfieldMask(word), clocksFrom[r.since][word])
}

// collide latches the collisions in the masks, and empties them without painting.
func (r *renderer) collide() {
	var l maskWords
	for word := 0; r.drawn && word < len(mask{}); word++ {
		if l.take(&r.objects, word) {
			r.collideWord(word, &l)
		}
	}
	r.drawn = false
}
