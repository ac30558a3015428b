// Package lending lets consoles share a cache that only one of them can use at a time.
//
// A console borrows the cache for a frame or less. So all the consoles that take turns on one goroutine use the same
// cache, which then stays in the host's own, and consoles that run at once each get another. A cache is freed with the
// last console that used it.
//
// A sync.Pool would not do. It gives out another cache whenever the goroutine moves to another core, and it cannot
// keep caches apart by what they are for.
package lending

import (
	"slices"
	"sync"
	"sync/atomic"
	"weak"
)

// turnsToMerge is how often a borrower is moved to the oldest idle cache.
const turnsToMerge = 64

// A Pool has caches of one type. Those with the same Key can stand in for each other.
type Pool[Key comparable, Cache any] struct {
	New func(Key) *Cache

	mutex sync.Mutex
	items []weak.Pointer[item[Key, Cache]]
}

type item[Key comparable, Cache any] struct {
	key   Key
	cache *Cache
	lent  atomic.Bool
}

func (i *item[Key, Cache]) tryToLend(key Key) bool {
	return i != nil && i.key == key && i.lent.CompareAndSwap(false, true)
}

// A Loan is what one borrower has, or had last. The zero value has had nothing.
type Loan[Key comparable, Cache any] struct {
	item  *item[Key, Cache]
	held  bool
	turns uint
}

// Borrow returns a cache that is the borrower's alone until Return. If it can, it gives the one that the borrower had
// last. A borrower that holds a cache gets that one again.
//
// Now and then it gives the oldest idle cache instead. So borrowers that once ran at the same time, and have come to
// take turns, share again.
func (p *Pool[Key, Cache]) Borrow(loan *Loan[Key, Cache], key Key) *Cache {
	if loan.held {
		return loan.item.cache
	}
	loan.turns++
	if loan.turns%turnsToMerge == 0 || !loan.item.tryToLend(key) {
		loan.item = p.lendAny(key)
	}
	loan.held = true
	return loan.item.cache
}

func (p *Pool[Key, Cache]) lendAny(key Key) *item[Key, Cache] {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	for _, pointer := range p.items {
		if known := pointer.Value(); known.tryToLend(key) {
			return known
		}
	}
	made := &item[Key, Cache]{key: key, cache: p.New(key)}
	made.lent.Store(true)
	p.items = slices.DeleteFunc(p.items, func(i weak.Pointer[item[Key, Cache]]) bool { return i.Value() == nil })
	p.items = append(p.items, weak.Make(made))
	return made
}

// Return lets others borrow the cache, if one is held.
func (l *Loan[Key, Cache]) Return() {
	if l.held {
		l.held = false
		l.item.lent.Store(false)
	}
}
