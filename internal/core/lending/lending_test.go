package lending

import (
	"runtime"
	"sync"
	"testing"
	"weak"
)

type cache struct {
	key  string
	uses [8]int
}

func newPool() *Pool[string, cache] {
	return &Pool[string, cache]{New: func(key string) *cache { return &cache{key: key} }}
}

func TestBorrowersThatTakeTurnsShareACache(t *testing.T) {
	pool := newPool()
	var a, b, other Loan[string, cache]
	first := pool.Borrow(&a, "game")
	if pool.Borrow(&a, "game") != first {
		t.Error("a borrower that held a cache got another")
	}
	a.Return()
	if got := pool.Borrow(&other, "other game"); got.key != "other game" {
		t.Errorf("a borrower got the cache of %q", got.key)
	}
	if pool.Borrow(&b, "game") != first {
		t.Error("an idle cache was not lent")
	}
	a.Return() // it holds nothing, so this must not free the cache that b has
	second := pool.Borrow(&a, "game")
	if second == first {
		t.Fatal("two borrowers hold one cache")
	}
	a.Return()
	b.Return()
	if pool.Borrow(&a, "game") != second {
		t.Error("a borrower did not get its last cache back")
	}
	for range turnsToMerge {
		a.Return()
		pool.Borrow(&a, "game")
	}
	if pool.Borrow(&a, "game") != first {
		t.Error("borrowers that take turns did not come to share again")
	}
}

func TestNoCacheIsLentTwiceAtOnce(t *testing.T) {
	const borrowers, turns = 8, 20_000
	pool := newPool()
	var group sync.WaitGroup
	for range borrowers {
		group.Go(func() {
			var loan Loan[string, cache]
			for turn := range turns {
				c := pool.Borrow(&loan, "game")
				c.uses[0]++
				if turn%16 == 0 {
					runtime.Gosched()
				}
				if c.uses[0] != 1 {
					t.Error("two borrowers hold one cache")
					return
				}
				c.uses[0]--
				loan.Return()
			}
		})
	}
	group.Wait()
}

func TestACacheIsFreedWithItsLastBorrower(t *testing.T) {
	pool := newPool()
	loan := new(Loan[string, cache])
	lent := weak.Make(pool.Borrow(loan, "game"))
	loan.Return()
	runtime.GC()
	if lent.Value() == nil {
		t.Error("the cache was freed before its borrower")
	}
	runtime.KeepAlive(loan)
	runtime.GC()
	if lent.Value() != nil {
		t.Error("the pool keeps a cache that nobody uses")
	}
	runtime.KeepAlive(pool)
}
