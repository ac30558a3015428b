package tia

import "github.com/sixer-emu/sixer/internal/core/lending"

// An entry is true for any chip, so chips that take turns all use one cache, and render the lines that they have in
// common once. Which cache a chip gets changes nothing but its speed.

// lineCaches keeps those of chips that omit their pixels apart from the others.
var lineCaches = lending.Pool[bool, lineCache]{
	New: func(omitsPixels bool) *lineCache { return newLineCache(fewestEntries, omitsPixels) },
}

// A cacheLoan is a chip's share in a line cache.
type cacheLoan struct {
	lending.Loan[bool, lineCache]
	takenAtReturn uint32 // the cache's count of entries taken, when the chip last returned it
}

// borrowCache returns a cache that is the chip's alone until returnCache.
func (t *TIA) borrowCache() *lineCache {
	if t.cache == nil {
		t.beginLoan()
	}
	return t.cache
}

func (t *TIA) beginLoan() {
	t.cache = lineCaches.Borrow(&t.loan.Loan, t.omitsPixels)
	t.cache.noteTurn(t.cache.taken - t.loan.takenAtReturn)
}

func (t *TIA) returnCache() {
	if t.cache == nil {
		return
	}
	if t.cache.isTooSmall() {
		*t.cache = *newLineCache(2*len(t.cache.entries), t.omitsPixels)
	}
	t.loan.takenAtReturn = t.cache.taken
	t.loan.Return()
	t.cache = nil
}
