package main

import (
	"cmp"
	"math"
	"slices"
)

// The targets of Duel. Each is drawn through the part of a turn after which it looks the same again.

// rimWidth and rimHeight make a line one bit thick in a double-size sprite, and half that in a single-size one.
const rimWidth, rimHeight = 2 * columnWidth, 2

// face is a flat side of a solid, with its corners clockwise. It is unseen from behind.
func face(corners ...point) figure {
	a, b := corners[1].minus(corners[0]), corners[2].minus(corners[1])
	if a.x*b.y-a.y*b.x <= 0 {
		return nothing
	}
	return polygon(corners...)
}

func nothing(point) bool { return false }

// onTurntable returns where a point appears that goes round an upright axis, seen from a little above.
func onTurntable(radius, angle, y float64) point {
	const tilt = .36
	sin, cos := math.Sincos(angle)
	return point{radius * sin, y + tilt*radius*cos}
}

// cube stands on a turntable, with dark edges between its faces. It hurries past the angles at which only one side
// shows, where it would look flat.
func cube(_ int, phase float64) figure {
	const radius, halfHeight = 13.2, 7
	angle := (phase - 5./12) * fullTurn / 6
	var top []point
	for corner := range 4 {
		top = append(top, onTurntable(radius, angle-float64(corner)*fullTurn/4, -halfHeight))
	}
	whole := face(top...)
	nearest := slices.MaxFunc(top, func(a, b point) int { return cmp.Compare(a.y, b.y) })
	for i, a := range top {
		b := top[(i+1)%len(top)]
		side := face(b, a, point{a.x, a.y + 2*halfHeight - 1}, point{b.x, b.y + 2*halfHeight - 1}).moved(point{0, 1.3})
		whole = whole.with(side.without(func(p point) bool {
			return math.Abs(nearest.x) < radius*.6 && math.Abs(p.x-nearest.x) < columnWidth
		}))
	}
	return whole
}

// diamond is a hollow lozenge that turns about its long axis.
func diamond(_ int, phase float64) figure {
	width := 5.6 + 7*math.Abs(math.Cos(phase*math.Pi))
	return rosette(2, polar(14, 0), polar(width, fullTurn/4)).outline(rimWidth*1.1, 3)
}

func wedge(_ int, phase float64) figure {
	return rosette(3, polar(14.4, 0)).turned(phase*fullTurn/3).outline(rimWidth*1.1, 3)
}

func star(_ int, phase float64) figure {
	return rosette(5, polar(14.4, 0), polar(6, fullTurn/10)).turned(phase * fullTurn / 5)
}

func pinwheel(_ int, phase float64) figure {
	return rosette(4, polar(4.4, 0), polar(13.6, 0), polar(10.6, .7)).turned(phase * fullTurn / 4)
}

// hoop tumbles about a level axis, like a tossed coin.
func hoop(radius, thickness, phase float64) figure {
	height := .42 + .58*math.Abs(math.Cos(phase*math.Pi))
	return disc(point{}, radius).stretched(1, height).outline(thickness, thickness*.7)
}

func ring(_ int, phase float64) figure      { return hoop(12.4, rimWidth, phase) }
func smallRing(_ int, phase float64) figure { return hoop(6.4, rimWidth*.7, phase) }

func tile(_ int, phase float64) figure {
	return rosette(4, polar(6.4, 0)).turned(phase*fullTurn/4).outline(rimWidth*.6, 2)
}

func chip(_ int, phase float64) figure { return rosette(3, polar(6.4, 0)).turned(phase * fullTurn / 3) }

func shard(_ int, phase float64) figure {
	return rosette(2, polar(7, 0), polar(3.6, fullTurn/4)).turned(phase * fullTurn / 2)
}

func blade(_ int, phase float64) figure {
	return disc(point{}, 5.6).without(disc(point{0, 3.6}, 4.8)).turned(phase * fullTurn)
}

func spark(_ int, phase float64) figure {
	return rosette(4, polar(6, 0), polar(2.2, fullTurn/8)).turned(phase * fullTurn / 4)
}
