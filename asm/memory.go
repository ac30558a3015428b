package asm

import (
	"slices"
	"unsafe"
)

// allocate is make for a slice that is large if the source is.
func allocate[T any](length int) []T {
	s := make([]T, length)
	askForHugePages(unsafe.Pointer(unsafe.SliceData(s)), uintptr(length)*unsafe.Sizeof(s[0]))
	return s
}

// A pool hands out zero values that it allocates many at a time, which is quicker than one by one.
type pool[T any] struct {
	chunk []T
	used  int
}

func (p *pool[T]) next() *T {
	if p.used >= len(p.chunk) {
		p.refill()
	}
	p.used++
	return &p.chunk[p.used-1]
}

func (p *pool[T]) refill() {
	const fewest, most = 128, 1 << 15
	p.chunk = allocate[T](min(max(4*len(p.chunk), fewest), most))
	p.used = 0
}

// withRoom returns a slice with room for n more. Append grows a large slice by a quarter, and so touches five times its
// final size; this doubles it.
func withRoom[T any](s []T, n int) []T {
	if len(s)+n <= cap(s) {
		return s
	}
	return slices.Grow(s, len(s)+n)
}
