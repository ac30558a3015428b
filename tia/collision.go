package tia

// latches has two bits for each collision register, D6 and then D7, from CXM0P up.
type latches uint16

func (l latches) read(register byte) byte { return byte(l>>(2*register)) << 6 }

// latchesOf is the reverse of read.
func latchesOf(register int, value byte) latches { return latches(value>>6) << (2 * register) }

// colliders has, for each register, objects of which one at least takes part in each of its collisions.
var colliders = [8]objectSet{
	CXM0P: 1 << missile0, CXM1P: 1 << missile1, CXP0FB: 1 << player0, CXP1FB: 1 << player1,
	CXM0FB: 1 << missile0, CXM1FB: 1 << missile1, CXBLPF: 1 << ball, CXPPMM: 1<<player0 | 1<<missile0,
}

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

// collideWord latches the collisions in one word of the masks.
func (r *renderer) collideWord(word int, l *maskWords) {
	live := clocksFrom[r.since][word]
	p0, p1, pf := l.p0&live, l.p1&live, r.playfieldMask(word)&live
	r.gained |= latch(CXP0FB, 7, p0&pf) | latch(CXP1FB, 7, p1&pf) | latch(CXPPMM, 7, p0&p1)
	m0, m1, bl := l.m0&live, l.m1&live, l.ball
	if m0|m1|bl != 0 {
		r.gained |= latch(CXM0P, 7, m0&p1) | latch(CXM0P, 6, m0&p0) | latch(CXM1P, 7, m1&p0) | latch(CXM1P, 6, m1&p1) |
			latch(CXP0FB, 6, p0&bl) | latch(CXP1FB, 6, p1&bl) | latch(CXM0FB, 7, m0&pf) | latch(CXM0FB, 6, m0&bl) |
			latch(CXM1FB, 7, m1&pf) | latch(CXM1FB, 6, m1&bl) | latch(CXBLPF, 7, bl&pf) | latch(CXPPMM, 6, m0&m1)
	}
}

// collide latches the collisions in the masks, and empties them without painting.
func (r *renderer) collide() {
	var l maskWords
	for word := 0; r.drawn && word < len(mask{}); word++ {
		l.take(&r.objects, word)
		if l.any() {
			r.collideWord(word, &l)
		}
	}
	r.drawn = false
}
