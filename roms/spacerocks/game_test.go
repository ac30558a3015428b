package spacerocks_test

import (
	"bytes"
	"encoding/binary"
	"math"
	"testing"

	"github.com/sixer-emu/sixer/console"
	"github.com/sixer-emu/sixer/controller"
	"github.com/sixer-emu/sixer/internal/machine/loader"
	"github.com/sixer-emu/sixer/roms"
	"github.com/sixer-emu/sixer/roms/internal/gametest"
)

const name = "spacerocks"

func TestCommon(t *testing.T) { gametest.Common(t, name) }

// These repeat arm/space.h. TestMirrorsMatchTheC holds them to it.
type kind uint8

const (
	nothing kind = iota
	largeRock
	mediumRock
	smallRock
	hunter
	dart
	largeSaucer
	smallSaucer
	shipKind
	shotKind
)

const (
	shipSlot, saucerSlot, rockSlot, shieldSlot, slots = 0, 1, 5, 53, 59
	shipShots, allShots                               = 4, 6
	objectSize                                        = 16

	fieldWidth, fieldHeight, firstVisibleColumn = 160, 172, 8
	columnWidth                                 = 27.0 / 16 // in lines
)

func TestMirrorsMatchTheC(t *testing.T) {
	g := boot(t, nil)
	for symbol, want := range map[string]int{
		"LARGE_ROCK": int(largeRock), "MEDIUM_ROCK": int(mediumRock), "SMALL_ROCK": int(smallRock),
		"HUNTER": int(hunter), "DART": int(dart), "LARGE_SAUCER": int(largeSaucer), "SMALL_SAUCER": int(smallSaucer),
		"SHIP": int(shipKind), "SHOT": int(shotKind), "SHIP_SLOT": shipSlot, "SAUCER_SLOT": saucerSlot,
		"ROCK_SLOT": rockSlot, "SHIELD_SLOT": shieldSlot, "OBJECTS": slots, "OBJECT": objectSize,
		"FIELD_HEIGHT": fieldHeight,
	} {
		if got := g.Value(symbol); got != want {
			t.Errorf("%s is %d in the game and %d in the tests", symbol, got, want)
		}
	}
}

// An object is the bytes of the game's Object, in the cartridge's RAM or copied from it.
type object []byte

func (o object) column() int  { return int(o[1]) }
func (o object) line() int    { return int(o[3]) }
func (o object) kind() kind   { return kind(o[8]) }
func (o object) colour() byte { return o[9] }
func (o object) sprite() int  { return int(o[10]) }
func (o object) angle() byte  { return o[11] }

func (o object) setKind(k kind) { o[8] = byte(k) }

// place makes o a thing at rest.
func (o object) place(k kind, column, line int) {
	clear(o[:8])
	o[1], o[3] = byte(column), byte(line)
	o.setKind(k)
	clear(o[14:])
}

func (o object) dress(sprite int, colour byte) { o[9], o[10] = colour, byte(sprite) }

// A vector is in lines along both axes: x is the real part, and y goes down.
type vector = complex128

func (o object) word(at int) uint16 { return binary.LittleEndian.Uint16(o[at:]) }

func (o object) position() vector {
	return complex(float64(o.word(0))*columnWidth, float64(o.word(2))) / 256
}

func (o object) velocity() vector {
	return complex(float64(int16(o.word(4)))*columnWidth, float64(int16(o.word(6)))) / 4096
}

// between is the shortest way from a to b.
func between(a, b object) vector { return wrapped(b.position() - a.position()) }

func wrapped(v vector) vector {
	return complex(math.Remainder(real(v), fieldWidth*columnWidth), math.Remainder(imag(v), fieldHeight))
}

func heading(angle byte) vector {
	sin, cos := math.Sincos(2 * math.Pi * float64(angle) / 256)
	return complex(sin, -cos)
}

// A game is a console with Space Rocks in it.
type game struct {
	*gametest.Machine
	t testing.TB
}

// boot powers the game on, from a random state if there is a seed.
func boot(t testing.TB, seed *uint64) game {
	var setup loader.Setup
	setup.Seed = seed
	return game{gametest.Boot(t, name, setup), t}
}

// start begins a Classic or Deluxe game after some frames of the title, which decide its luck.
func (g game) start(deluxe bool, luck int) game {
	g.run(1+luck, console.Input{})
	if deluxe {
		g.run(1, console.Input{Switches: console.Select})
	}
	g.run(1, console.Input{Switches: console.Reset})
	return g
}

func startGame(t testing.TB, deluxe bool, luck int) game { return boot(t, nil).start(deluxe, luck) }

func stick(buttons controller.Buttons) (input console.Input) {
	input.Ports[0].Buttons = buttons
	return input
}

var pause = console.Input{Switches: console.BlackAndWhite}

// run plays frames and returns the last. A frame shows the state that the one before it left.
func (g game) run(frames int, input console.Input) *console.Frame {
	g.SetInput(input)
	g.Run(frames)
	return g.Frame
}

// variable returns the cartridge's RAM from a variable on.
func (g game) variable(name string) []byte { return g.Cart().RAM()[g.Value(name):] }

func (g game) get(name string) int { return int(g.variable(name)[0]) }
func (g game) score() int          { return int(binary.LittleEndian.Uint32(g.variable("score"))) }

func (g game) setWord(name string, value uint16) {
	binary.LittleEndian.PutUint16(g.variable(name), value)
}

func split(ram []byte, count int) []object {
	list := make([]object, count)
	for i := range list {
		list[i] = ram[i*objectSize:][:objectSize]
	}
	return list
}

func (g game) objects() []object { return split(g.variable("objects"), slots) }
func (g game) shots() []object   { return split(g.variable("shots"), allShots) }
func (g game) ship() object      { return g.objects()[shipSlot] }

func count(list []object, k kind) (n int) {
	for _, o := range list {
		if o.kind() == k {
			n++
		}
	}
	return n
}

func (g game) clearSpace() {
	for _, o := range append(g.objects(), g.shots()...) {
		o.setKind(nothing)
	}
}

func TestImageIs32KWithAStubForTheDriver(t *testing.T) {
	image := roms.Lookup(name).Image
	if marks := bytes.Count(image[:3072], []byte("DPC+")); len(image) != 32<<10 || marks != 2 {
		t.Errorf("the image has %d bytes, and DPC+ %d times in its first 3K", len(image), marks)
	}
	if scheme, _ := boot(t, nil).Cart().Scheme(); scheme.Name != "DPC+" {
		t.Errorf("it is taken for %s", scheme.Name)
	}
}
