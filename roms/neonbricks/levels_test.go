package neonbricks_test

import (
	"testing"

	"github.com/sixer-emu/sixer/controller"
)

// A design says which places of a wall hold a brick. Row 0 is the lowest.
type design [rows][columns]bool

// designOf works a level out as the manual describes it.
func designOf(level int) (d design) {
	register := 0x9D00 | uint16(level/10<<4|level%10)
	next := func() bool {
		out := register&1 == 1
		if register >>= 1; out {
			register ^= 0xE579
		}
		return out
	}
	for range 12 {
		next()
	}
	for down := range rows / 2 {
		for across := range columns / 2 {
			brick, top, right := next(), rows-1-down, columns-1-across
			d[top][across], d[top][right], d[down][across], d[down][right] = brick, brick, brick, brick
		}
	}
	return d
}

func (d design) distance(other design) (places int) {
	for row := range rows {
		for column := range columns {
			if d[row][column] != other[row][column] {
				places++
			}
		}
	}
	return places
}

func TestScreenShowsTheComputedLevels(t *testing.T) {
	lastTough := 0
	for level := 1; level <= 64; level++ {
		g, want := start(t, with(controller.Joystick), level), designOf(level)
		tough := 0
		for row := range rows {
			hues, yellowBalls := map[byte]bool{}, 0
			for column := range columns {
				box, yellowPixels := brickBox(row, column), 0
				for y := box.Min.Y; y < box.Min.Y+rowPitch; y++ {
					for x := box.Min.X; x < box.Max.X; x++ {
						pixel := g.at(x, y)
						if lit := want[row][column] && y < box.Max.Y; lit != (pixel != 0) {
							t.Fatalf("level %d, row %d, column %d: the pixel at %d, %d is $%02X", level, row, column, x, y, pixel)
						} else if pixel == yellow {
							yellowPixels++
						} else if lit {
							hues[pixel>>4] = true
						}
					}
				}
				if yellowPixels > 0 {
					yellowBalls++
					if yellowPixels != 16 || g.GetAt("wall0L", row)&15 != column {
						t.Errorf("level %d, row %d: column %d has %d yellow pixels", level, row, column, yellowPixels)
					}
				}
			}
			if len(hues) != 1 || yellowBalls != 1 {
				t.Errorf("level %d, row %d has the hues %v and %d yellow balls", level, row, hues, yellowBalls)
			}
			// Steel, which is hue 0, is for the rows that take two hits and no others.
			for column, hits := range g.wall()[row] {
				if hits > 0 && (hits == 2) != hues[0] {
					t.Errorf("level %d, row %d, column %d takes %d hits and has the hues %v", level, row, column, hits, hues)
				}
			}
			if hues[0] {
				tough++
			}
		}
		if tough < lastTough || level == 1 && tough != 0 || level >= 24 && tough != 4 {
			t.Errorf("level %d has %d tough rows, after %d", level, tough, lastTough)
		}
		lastTough = tough
		if got := g.Get("bricksLeft"); got != want.distance(design{}) {
			t.Errorf("level %d counts %d bricks and has %d", level, got, want.distance(design{}))
		}
	}
}

func TestLevelsDifferAndNoneIsThin(t *testing.T) {
	for level := 1; level <= 99; level++ {
		if bricks := designOf(level).distance(design{}); bricks < 56 {
			t.Errorf("level %d has only %d bricks", level, bricks)
		}
		least := 44
		if level <= 16 {
			least = 48
		}
		for earlier := 1; earlier < level; earlier++ {
			if places := designOf(level).distance(designOf(earlier)); places < least {
				t.Errorf("levels %d and %d differ in only %d places of 144", earlier, level, places)
			}
		}
	}
}
