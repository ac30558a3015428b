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
	// The cache with which the chip ended its last turn, and the entries that had been taken from it by then.
	lastCache *lineCache
	lastTaken uint32
}

// borrowCache returns a cache that is the chip's alone until returnCache.
func (t *TIA) borrowCache() *lineCache {
	if t.cache == nil {
		t.beginLoan()
	}
	return t.cache
}

// beginLoan is apart so that borrowCache is inlined.
func (t *TIA) beginLoan() { t.cache = lineCaches.Borrow(&t.loan.Loan, t.omitsPixels) }

func (t *TIA) returnCache() {
	t.loan.Return()
	t.cache = nil
}

// endTurn returns the cache at the end of a frame, and first lets it grow if it must.
func (t *TIA) endTurn() {
	cache := t.cache
	if cache == nil {
		return
	}
	if cache == t.loan.lastCache {
		cache.noteTurn(cache.taken - t.loan.lastTaken)
	}
	if cache.isTooSmall() {
		taken := cache.taken
		*cache = *newLineCache(2*len(cache.entries), t.omitsPixels)
		cache.taken = taken
	}
	t.loan.lastCache = cache
	t.loan.lastTaken = cache.taken
	t.returnCache()
}
