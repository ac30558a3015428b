package tia

// A mask has a bit for each clock of a line, since objects collide in the blank too.
type mask [4]uint64

// The mask is padded at the front so that columns start on a byte.
const (
	maskPadding = 28
	columnZero  = maskPadding + blankClocks
)

// clocksFrom has, for each clock, the mask of that and all later ones.
var clocksFrom = func() (table [lineClocks + 1]mask) {
	for h := lineClocks - 1; h >= 0; h-- {
		table[h] = table[h+1]
		table[h].add(h, 1)
	}
	return table
}()

// add sets the clocks from h on whose bits are set in pixels.
func (m *mask) add(h int, pixels uint64) {
	bit := uint(h + maskPadding)
	m[bit/64%4] |= pixels << (bit % 64)
	m[(bit/64+1)%4] |= pixels >> 1 >> (^bit % 64)
}

// hold sets the blank clocks from h up to until.
func (m *mask) hold(h, until int) {
	m[0] |= clocksFrom[h][0] &^ clocksFrom[until][0]
	m[1] |= clocksFrom[h][1] &^ clocksFrom[until][1]
}

// set makes one clock lit or dark.
func (m *mask) set(h int, lit bool) {
	at := uint(h + maskPadding)
	m[at/64%4] = m[at/64%4]&^(1<<(at%64)) | uint64(bit(lit))<<(at%64)
}

// maskWords is the same word of each object's mask.
type maskWords struct{ p0, p1, m0, m1, ball uint64 }

// take moves a word out of each object's mask, unless all are 0 there. It reports whether it did.
func (l *maskWords) take(objects *[objectCount]object, word int) bool {
	p0, p1, m0, m1, bl := &objects[player0].pixels[word], &objects[player1].pixels[word],
		&objects[missile0].pixels[word], &objects[missile1].pixels[word], &objects[ball].pixels[word]
	if *p0|*p1|*m0|*m1|*bl == 0 {
		return false
	}
	l.p0, l.p1, l.m0, l.m1, l.ball = *p0, *p1, *m0, *m1, *bl
	*p0, *p1, *m0, *m1, *bl = 0, 0, 0, 0, 0
	return true
}
