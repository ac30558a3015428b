package expr

import (
	"bytes"
	"fmt"
	"sync"

	"github.com/sixer-emu/sixer/console"
)

// A function has one argument or two.
type function struct {
	Word
	one          func(int64) int64
	two          func(env *Env, first, second int64) int64
	readsPicture bool
}

var functions = sync.OnceValue(func() []*function {
	ofOne := func(form, help string, apply func(int64) int64) *function {
		return &function{Word: Word{form, help}, one: apply}
	}
	ofTwo := func(form, help string, apply func(m, n int64) int64) *function {
		return &function{Word: Word{form, help}, two: func(_ *Env, m, n int64) int64 { return apply(m, n) }}
	}
	ofFrame := func(form, help string, apply func(env *Env, first, second int64) int64) *function {
		return &function{Word: Word{form, help}, two: apply, readsPicture: true}
	}
	return []*function{
		ofFrame("pixel(x, y)", "the colour in column x, 0 to 159, of line y of the last frame", pixel),
		ofFrame("count(colour)", "how many pixels of the last frame have a colour", count),
		ofOne("bcd(n)", "the number that n stands for in decimal mode: bcd($42) is 42", fromBCD),
		ofOne("signed(n)", "a byte as a number from -128 to 127", func(n int64) int64 { return int64(int8(n)) }),
		ofOne("abs(n)", "n without its sign", func(n int64) int64 { return max(n, -n) }),
		ofTwo("min(m, n)", "the lesser", func(m, n int64) int64 { return min(m, n) }),
		ofTwo("max(m, n)", "the greater", func(m, n int64) int64 { return max(m, n) }),
	}
})

func pixel(env *Env, x, y int64) int64 {
	video := env.frame().Video
	switch lines := int64(len(video) / console.Width); {
	case x < 0 || x >= console.Width || y < 0:
		return env.fail(fmt.Errorf("pixel(%d, %d) is off the screen; x is 0 to 159, and y starts at 0", x, y))
	case y >= lines:
		return env.fail(fmt.Errorf("%w as (%d, %d): the last frame's picture has %d lines", ErrNoPixel, x, y, lines))
	}
	return int64(video[y*console.Width+x])
}

func count(env *Env, colour, _ int64) int64 {
	return int64(bytes.Count(env.frame().Video, []byte{byte(colour) &^ 1}))
}

func fromBCD(n int64) (number int64) {
	for digits, weight := uint64(n), int64(1); digits != 0; digits, weight = digits>>4, weight*10 {
		number += int64(digits&0x0F) * weight
	}
	return number
}
