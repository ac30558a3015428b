// Package neonbricks_test plays both cartridges. The .sixtest scripts beside it state the rules one by one; these tests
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
	studWidth, studHeight   = 4, 2
	wallX, wallY, rowPitch  = 8, 94, 9
	ballWidth, ballHeight   = 4, 6
	leftX, rightX           = 2, 158
	restY, ceilingY         = 19, 178
	lineOfY0                = 232
)

const ice, yellow = 0xAE, 0x1E

// The two cartridges.
const plain, plus = "neonbricks", "neonbricks-plus"

// A variant is the game of the 4K cartridge, or one of the choices on the title of Plus.
type variant struct {
	name, cartridge string
	choice          int
}

var (
	original = variant{"4K", plain, 0}
	classic  = variant{"Classic", plus, 0}
	creep    = variant{"Creep", plus, 2}
	captive  = variant{"Captive", plus, 4}
)

func (v variant) forTwo() variant { return variant{v.name + " for two", v.cartridge, v.choice + 1} }

func TestCommon(t *testing.T) {
	for _, cartridge := range []string{plain, plus} {
		t.Run(cartridge, func(t *testing.T) { gametest.Common(t, cartridge, with(controller.Joystick)) })
	}
}

func with(kind controller.Kind) loader.Setup {
	return loader.Setup{Controllers: [2]*controller.Kind{&kind}}
}

type game struct {
	*gametest.Machine
	isPlus bool
}

// boot powers a cartridge on, and returns when its title is ready for the buttons.
func boot(t testing.TB, cartridge string, setup loader.Setup) game {
	t.Helper()
	g := game{gametest.Boot(t, cartridge, setup), cartridge == plus}
	g.Run(3)
	if g.isPlus {
		g.awaitSaveKey()
	}
	return g
}

// start begins a game at a level, and returns with the ball ready to serve.
func (v variant) start(t testing.TB, setup loader.Setup, level int) game {
	t.Helper()
	g := boot(t, v.cartridge, setup)
	if g.isPlus {
		g.Set("choice", v.choice)
	}
	g.SetDecimal("firstLevel", 1, level)
	g.Tap("fire")
	g.await("SERVE")
	return g
}

func (g game) in(state string) bool { return g.Get("state") == g.Value(state) }

func (g game) await(state string) { g.Until(state, 300, func() bool { return g.in(state) }) }

func (g game) awaitSaveKey() {
	g.Until("the SaveKey", 200, func() bool { return g.Get("keyStep") == 0 })
}

func (g game) level() int { return g.Decimal("level", 1) }

func (g game) paddleWidth() int { return 4 * (g.Get("paddleSize") + 3) }

func (g game) at(x, y int) byte { return g.Pixel(x, lineOfY0-y) }

func (g game) ballBox() image.Rectangle { return g.flight().box() }

// A flight is where a ball is and how far it goes in a frame. A step of 0 has a sign too: the way that the ball faces.
type flight struct{ x, y, dx, dy float64 }

func (f flight) box() image.Rectangle {
	return image.Rect(0, 0, ballWidth, ballHeight).Add(image.Pt(int(f.x), int(f.y)))
}

func (g game) flight() flight { return g.flightAt("ballX") }

// flightAt reads a ball from a symbol on: its place, fraction, step and direction, each for x and for y.
func (g game) flightAt(ball string) flight {
	var place, step [2]float64
	for axis := range place {
		place[axis] = float64(g.GetAt(ball, axis)) + float64(g.GetAt(ball, 2+axis))/256
		step[axis] = float64(g.GetAt(ball, 4+axis)) / 64
		if g.GetAt(ball, 6+axis) != 0 {
			step[axis] = -step[axis]
		}
	}
	return flight{place[0], place[1], step[0], step[1]}
}

// A wall says how many more hits each brick takes, and how far it has crept down. Row 0 is the lowest.
type wall struct {
	hits [rows][columns]int
	drop int
}

func (w *wall) brickBox(row, column int) image.Rectangle {
	corner := image.Pt(wallX+brickWidth*column, wallY-w.drop+rowPitch*row)
	return image.Rect(0, 0, brickWidth, brickHeight).Add(corner)
}

// The playfield's bytes in the order of RAM, with the bits of the bricks in each from left to right.
var playfield = []struct {
	name   string
	bricks []int
}{
	{"wall0L", []int{0xC0}},
	{"wall1L", []int{0xC0, 0x30, 0x0C, 0x03}},
	{"wall2L", []int{0x03, 0x0C, 0x30, 0xC0}},
	{"wall2R", []int{0xC0, 0x30, 0x0C, 0x03}},
	{"wall1R", []int{0x03, 0x0C, 0x30, 0xC0}},
	{"wall0R", []int{0xC0}},
}

// wall reads the bricks from RAM.
func (g game) wall() (w wall) {
	first, entries := g.Value("wall"), g.Value("WALL_ENTRIES")
	addEntry := func(row, entry int) {
		column := 0
		for i, part := range playfield {
			value := int(g.Peek(uint16(first + i*entries + entry)))
			for _, bits := range part.bricks {
				if value&bits != 0 {
					w.hits[row][column]++
				}
				column++
			}
		}
	}
	for row := range rows {
		addEntry(row, row)
		if uncracked := g.GetAt("wall0R", row) & 15; uncracked != row {
			addEntry(row, uncracked)
		}
	}
	if g.isPlus {
		w.drop = g.Get("drop")
	}
	return w
}

// yellowColumn returns the column of a row's yellow ball, or 0 if it has none.
func (g game) yellowColumn(row int) int { return g.GetAt("wall0L", row) & 15 }

// touches reports whether a box overlaps any brick.
func (w *wall) touches(box image.Rectangle) bool {
	inWall := box.Sub(image.Pt(wallX, wallY-w.drop))
	for row := max(inWall.Min.Y, 0) / rowPitch; row <= min(inWall.Max.Y/rowPitch, rows-1); row++ {
		for column := max(inWall.Min.X, 0) / brickWidth; column <= min(inWall.Max.X/brickWidth, columns-1); column++ {
			if w.hits[row][column] > 0 && box.Overlaps(w.brickBox(row, column)) {
				return true
			}
		}
	}
	return false
}
