// Package neonbricks_test plays the cartridge. The .sixtest scripts beside it state the rules one by one; these tests
// do what needs a model, a search or a player.
package neonbricks_test

import (
	"image"
	"testing"

	"github.com/sixer-emu/sixer/controller"
	"github.com/sixer-emu/sixer/internal/machine/loader"
	"github.com/sixer-emu/sixer/roms/internal/gametest"
)

// The field, in the game's coordinates: x is the pixel column, and y counts lines upwards.
const (
	columns, rows           = 18, 8
	brickWidth, brickHeight = 8, 7
	wallX, wallY, rowPitch  = 8, 94, 9
	ballWidth, ballHeight   = 4, 6
	leftX, rightX           = 4, 156
	restY, ceilingY         = 19, 178
	lineOfY0                = 232
)

const white, yellow = 0x0E, 0x1E

func TestCommon(t *testing.T) {
	gametest.Common(t, "neonbricks", with(controller.Joystick))
}

func with(kind controller.Kind) loader.Setup {
	return loader.Setup{Controllers: [2]*controller.Kind{&kind}}
}

type game struct{ *gametest.Machine }

// start begins a game at a level, and returns with the ball ready to serve.
func start(t testing.TB, setup loader.Setup, level int) game {
	t.Helper()
	g := game{gametest.Boot(t, "neonbricks", setup)}
	g.Run(3)
	g.SetDecimal("firstLevel", 1, level)
	g.Tap("fire")
	g.await("SERVE")
	return g
}

func (g game) in(state string) bool { return g.Get("state") == g.Value(state) }

func (g game) await(state string) { g.Until(state, 300, func() bool { return g.in(state) }) }

func (g game) level() int { return g.Decimal("level", 1) }

func (g game) paddleWidth() int { return 4 * (g.Get("paddleSize") + 3) }

func (g game) at(x, y int) byte { return g.Pixel(x, lineOfY0-y) }

func (g game) ballBox() image.Rectangle {
	return image.Rect(0, 0, ballWidth, ballHeight).Add(image.Pt(g.Get("ballX"), g.Get("ballY")))
}

// A flight is where the ball is and how far it goes in a frame.
type flight struct{ x, y, dx, dy float64 }

func (g game) flight() flight {
	var place, step [2]float64
	for axis := range place {
		place[axis] = float64(g.GetAt("ballX", axis)) + float64(g.GetAt("ballFraction", axis))/256
		if step[axis] = float64(g.GetAt("ballStep", axis)) / 64; g.GetAt("ballBack", axis) != 0 {
			step[axis] = -step[axis]
		}
	}
	return flight{place[0], place[1], step[0], step[1]}
}

// A wall says how many more hits each brick takes. Row 0 is the lowest.
type wall [rows][columns]int

func brickBox(row, column int) image.Rectangle {
	return image.Rect(0, 0, brickWidth, brickHeight).Add(image.Pt(wallX+brickWidth*column, wallY+rowPitch*row))
}

// wall reads the bricks from RAM.
func (g game) wall() (w wall) {
	slotBytes, slotBits, first := g.Value("SlotBytes"), g.Value("SlotBits"), g.Value("wall")
	has := func(entry, column int) bool {
		return g.Peek(uint16(first+entry)+uint16(g.Peek(uint16(slotBytes+column+1))))&g.Peek(uint16(slotBits+column+1)) != 0
	}
	for row := range rows {
		uncracked := g.GetAt("wall0R", row) & 15
		for column := range columns {
			if has(row, column) {
				w[row][column]++
			}
			if uncracked != row && has(uncracked, column) {
				w[row][column]++
			}
		}
	}
	return w
}

// touches reports whether a box overlaps any brick.
func (w *wall) touches(box image.Rectangle) bool {
	for row := max(box.Min.Y-wallY, 0) / rowPitch; row <= min((box.Max.Y-wallY)/rowPitch, rows-1); row++ {
		for column := max(box.Min.X-wallX, 0) / brickWidth; column <= min((box.Max.X-wallX)/brickWidth, columns-1); column++ {
			if w[row][column] > 0 && box.Overlaps(brickBox(row, column)) {
				return true
			}
		}
	}
	return false
}
