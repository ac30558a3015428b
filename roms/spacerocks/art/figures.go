package main

import "math"

const fullTurn = 2 * math.Pi

// A point is measured in scanlines along both axes, from the middle of the object's own pixel, with y downwards.
type point struct{ x, y float64 }

func (p point) minus(q point) point     { return point{p.x - q.x, p.y - q.y} }
func (p point) times(k float64) point   { return point{p.x * k, p.y * k} }
func (p point) length() float64         { return math.Hypot(p.x, p.y) }
func polar(radius, angle float64) point { return point{0, -radius}.turned(angle) }

// turned rotates p clockwise.
func (p point) turned(angle float64) point {
	sin, cos := math.Sincos(angle)
	return point{p.x*cos - p.y*sin, p.x*sin + p.y*cos}
}

// A figure reports whether a point is lit.
type figure func(point) bool

// without returns f with a hole in it.
func (f figure) without(hole figure) figure {
	return func(p point) bool { return f(p) && !hole(p) }
}

// with returns both figures together.
func (f figure) with(other figure) figure {
	return func(p point) bool { return f(p) || other(p) }
}

// turned rotates f clockwise.
func (f figure) turned(angle float64) figure {
	return func(p point) bool { return f(p.turned(-angle)) }
}

// moved puts the middle of f at a point.
func (f figure) moved(to point) figure {
	return func(p point) bool { return f(p.minus(to)) }
}

// stretched scales f along each axis.
func (f figure) stretched(x, y float64) figure {
	return func(p point) bool { return f(point{p.x / x, p.y / y}) }
}

// outline keeps the rim of f. The rim is wider at the sides than it is high at the top, because a bit is.
func (f figure) outline(width, height float64) figure {
	return func(p point) bool {
		return f(p) && !(f(point{p.x - width, p.y}) && f(point{p.x + width, p.y}) &&
			f(point{p.x, p.y - height}) && f(point{p.x, p.y + height}))
	}
}

func disc(middle point, radius float64) figure {
	return func(p point) bool { return p.minus(middle).length() < radius }
}

// line is the thinnest that bits of that width can draw from a to b with no gaps.
func line(a, b point, bitWidth float64) figure {
	along := b.minus(a)
	halfThickness := max(math.Abs(along.x), math.Abs(along.y)*bitWidth) / along.length() * .56
	return func(p point) bool {
		p = p.minus(a).turned(-math.Atan2(along.y, along.x))
		return p.x > -.5 && p.x < along.length() && math.Abs(p.y) < halfThickness
	}
}

// polygon is the figure inside the corners.
func polygon(corners ...point) figure {
	return func(p point) bool {
		inside := false
		a := corners[len(corners)-1]
		for _, b := range corners {
			if (a.y > p.y) != (b.y > p.y) && p.x < a.x+(p.y-a.y)/(b.y-a.y)*(b.x-a.x) {
				inside = !inside
			}
			a = b
		}
		return inside
	}
}

// rosette is the polygon that repeats some corners at even steps round the middle.
func rosette(repeats int, corners ...point) figure {
	var all []point
	for i := range repeats {
		for _, corner := range corners {
			all = append(all, corner.turned(fullTurn*float64(i)/float64(repeats)))
		}
	}
	return polygon(all...)
}

// pixels is the figure drawn by the #s in lines, centred.
func pixels(lines ...string) figure {
	return func(p point) bool {
		row := int(math.Round(p.y)) + len(lines)/2
		column := int(math.Round(p.x/columnWidth)) + len(lines[0])/2
		return row >= 0 && row < len(lines) && column >= 0 && column < len(lines[row]) && lines[row][column] == '#'
	}
}
