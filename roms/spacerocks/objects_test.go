package spacerocks_test

import (
	"encoding/binary"
	"math"
	"slices"
	"testing"
)

// These repeat arm/space.h. TestMirrorsMatchTheC holds them to it.
type kind uint8

const (
	nothing kind = iota
	largeRock
	mediumRock
	smallRock
	cube
	wedge
	diamond
	ring
	pinwheel
	star
	tile
	chip
	shard
	smallRing
	blade
	spark
	hunter
	dart
	largeSaucer
	smallSaucer
	comet
	shipKind
	shotKind
	crystal
)

const (
	saucerSlot, cometSlot, hunterSlot, targetSlot, crystalSlot, slots = 2, 3, 4, 7, 55, 63
	shipShots, allShots                                               = 4, 6
	objectSize                                                        = 16

	fieldWidth, fieldHeight, firstVisibleColumn = 160, 172, 8
	columnWidth                                 = 27.0 / 16 // in lines
)

func TestMirrorsMatchTheC(t *testing.T) {
	for name, want := range map[string]int{
		"LARGE_ROCK": int(largeRock), "CUBE": int(cube), "STAR": int(star), "SPARK": int(spark), "DART": int(dart),
		"COMET": int(comet), "SHIP": int(shipKind), "SHOT": int(shotKind), "CRYSTAL": int(crystal),
		"SAUCER_SLOT": saucerSlot, "COMET_SLOT": cometSlot, "HUNTER_SLOT": hunterSlot, "TARGET_SLOT": targetSlot,
		"CRYSTAL_SLOT": crystalSlot, "OBJECTS": slots, "FIELD_HEIGHT": fieldHeight,
	} {
		if got := constant(name); got != want {
			t.Errorf("%s is %d in the game and %d in the tests", name, got, want)
		}
	}
}

// An object is the bytes of the game's Object, in the cartridge's RAM or copied from it.
type object []byte

func (o object) column() int      { return int(o[1]) }
func (o object) line() int        { return int(o[3]) }
func (o object) kind() kind       { return kind(o[8]) }
func (o object) colour() byte     { return o[9] }
func (o object) sprite() int      { return int(o[10]) }
func (o object) angle() byte      { return o[11] }
func (o object) halfTurned() bool { return o[15] != 0 }

func (o object) setKind(k kind)      { o[8] = byte(k) }
func (o object) setAngle(angle byte) { o[11] = angle }
func (o object) setAge(frames byte)  { o[14] = frames }

func (o object) moveTo(column, line int) {
	o[1] = byte(column % fieldWidth)
	o[3] = byte(line % fieldHeight)
}

// place makes o a new thing at rest.
func (o object) place(k kind, column, line int) {
	clear(o[:8])
	clear(o[12:15])
	o.moveTo(column, line)
	o.setKind(k)
}

func (o object) dress(sprite int, halfTurned bool, colour byte) {
	o[9] = colour
	o[10] = byte(sprite)
	o[15] = 0
	if halfTurned {
		o[15] = 1
	}
}

// A vector is in lines along both axes: x is the real part, and y goes down.
type vector = complex128

func (o object) word(at int) uint16 { return binary.LittleEndian.Uint16(o[at:]) }

func (o object) position() vector {
	return complex(float64(o.word(0))*columnWidth, float64(o.word(2))) / 256
}

func (o object) velocity() vector {
	return complex(float64(int16(o.word(4)))*columnWidth, float64(int16(o.word(6)))) / 4096
}

func (o object) setVelocity(v vector) {
	binary.LittleEndian.PutUint16(o[4:], uint16(int16(real(v)/columnWidth*4096)))
	binary.LittleEndian.PutUint16(o[6:], uint16(int16(imag(v)*4096)))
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

func split(ram []byte) []object {
	list := make([]object, len(ram)/objectSize)
	for i := range list {
		list[i] = ram[i*objectSize:][:objectSize]
	}
	return list
}

func (g game) objects() []object { return split(g.bytes("objects")) }
func (g game) shots() []object   { return split(g.bytes("shots")) }
func (g game) ships() []object   { return g.objects()[:saucerSlot] }
func (g game) ship() object      { return g.ships()[0] }
func (g game) targets() []object { return g.objects()[targetSlot:crystalSlot] }

func ofKind(list []object, k kind) []object {
	return slices.DeleteFunc(slices.Clone(list), func(o object) bool { return o.kind() != k })
}

func count(list []object, k kind) int { return len(ofKind(list, k)) }

func remove(list []object) {
	for _, o := range list {
		o.setKind(nothing)
	}
}

func (g game) clearSpace() {
	remove(g.objects())
	remove(g.shots())
}
