package asm

import "slices"

// A pool hands out zero values that it allocates many at a time, which is quicker than one by one.
type pool[T any] struct{ unused []T }

func (p *pool[T]) next() *T {
	if len(p.unused) == 0 {
		p.unused = make([]T, 256)
	}
	value := &p.unused[0]
	p.unused = p.unused[1:]
	return value
}

// withRoom returns a slice with room for n more. Append grows a large slice by a quarter, and so touches five times its
// final size; this doubles it.
func withRoom[T any](s []T, n int) []T {
	if len(s)+n <= cap(s) {
		return s
	}
	return slices.Grow(s, len(s)+n)
}
