package neonbricks_test

import (
	"image"
	"testing"

	"github.com/sixer-emu/sixer/console"
	"github.com/sixer-emu/sixer/controller"
	"github.com/sixer-emu/sixer/internal/files/capture"
	"github.com/sixer-emu/sixer/tia"
)

// A design says which places of a wall hold a brick. Row 0 is the lowest.
type design [rows][columns]bool

// designOf works a level out as the manual describes it.
func designOf(level int) (d design) {
	register := 0x9D00 | uint16(level/10<<4|level%10)
	next := func() bool {
		out := register&1 == 1
		register >>= 1
		if out {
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

// lookAtBrick checks that a place of the wall is dark, or else lit in the shape of a brick with a stud on its left. It
// adds the hues that it finds, and counts the yellow pixels.
func (g game) lookAtBrick(t *testing.T, box image.Rectangle, stands bool, hues map[byte]bool) (yellowPixels int) {
	t.Helper()
	body := image.Rect(box.Min.X, box.Min.Y, box.Max.X, box.Max.Y-studHeight)
	stud := image.Rect(box.Min.X, body.Max.Y, box.Min.X+studWidth, box.Max.Y)
	for y := box.Min.Y; y < box.Min.Y+rowPitch; y++ {
		for x := box.Min.X; x < box.Max.X; x++ {
			pixel := g.at(x, y)
			lit := stands && (image.Pt(x, y).In(body) || image.Pt(x, y).In(stud))
			switch {
			case lit != (pixel != 0):
				t.Fatalf("level %d: the pixel at %d, %d is $%02X", g.level(), x, y, pixel)
			case pixel == yellow:
				yellowPixels++
			case lit:
				hues[pixel>>4] = true
			}
		}
	}
	return yellowPixels
}

// lookAtRow checks a row against its design, and reports whether it is drawn in steel.
func (g game) lookAtRow(t *testing.T, row int, want [columns]bool) (steel bool) {
	t.Helper()
	w, hues := g.wall(), map[byte]bool{}
	for column := range columns {
		wantYellow := 0
		if column > 0 && column == g.yellowColumn(row) {
			wantYellow = 16
		}
		if got := g.lookAtBrick(t, w.brickBox(row, column), want[column], hues); got != wantYellow {
			t.Errorf("level %d, row %d: column %d has %d yellow pixels", g.level(), row, column, got)
		}
	}
	if len(hues) != 1 || g.yellowColumn(row) == 0 {
		t.Errorf("level %d, row %d has the hues %v, and yellow in column %d", g.level(), row, hues, g.yellowColumn(row))
	}
	// Steel, which is hue 0, is for the rows that take two hits and no others.
	for column, hits := range w.hits[row] {
		if hits > 0 && (hits == 2) != hues[0] {
			t.Errorf("level %d, row %d, column %d: %d hits, hues %v", g.level(), row, column, hits, hues)
		}
	}
	return hues[0]
}

func TestScreenShowsTheComputedLevels(t *testing.T) {
	lastTough := 0
	for level := 1; level <= 64; level++ {
		v := original
		if level%8 == 0 {
			v = classic
		}
		g, want := v.start(t, with(controller.Joystick), level), designOf(level)
		tough := 0
		for row := range rows {
			if g.lookAtRow(t, row, want[row]) {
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

func TestSideWallsHaveOneColourFromCeilingToFloor(t *testing.T) {
	for _, v := range []variant{original, classic, creep, captive} {
		g := v.start(t, with(controller.Joystick), 24)
		for y := 10; y < ceilingY; y++ {
			for _, x := range []int{0, leftX - 1, rightX, console.Width - 1} {
				if g.at(x, y) != ice {
					t.Fatalf("%s: the pixel at %d, %d is $%02X", v.name, x, y, g.at(x, y))
				}
			}
		}
	}
}

func TestYellowBallsAreYellowOnAPALConsole(t *testing.T) {
	setup := with(controller.Joystick)
	setup.Standard = new(tia.PAL60)
	for _, v := range []variant{original, classic} {
		g := v.start(t, setup, 1)
		w := g.wall()
		box := w.brickBox(0, g.yellowColumn(0))
		picture := capture.Image(g.Frame.Video, tia.PAL60)
		red, green, blue, _ := picture.At(capture.PixelWidth*(box.Min.X+3), lineOfY0-box.Min.Y-2).RGBA()
		if 4*blue > 3*min(red, green) {
			t.Errorf("%s: a yellow ball has red %d, green %d and blue %d", v.name, red>>8, green>>8, blue>>8)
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
