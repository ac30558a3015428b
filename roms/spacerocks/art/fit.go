package main

import "math"

// A point is measured in scanlines along both axes, from the middle of the
// object's own pixel, with y downwards.
type point struct{ x, y float64 }

// A figure reports whether a point is lit.
type figure func(point) bool

const (
	columnWidth = 27.0 / 16 // in scanlines, on an NTSC screen
	reach       = 16        // no figure goes further from its middle, in lines or columns
	widestShift = 7         // what one HMOVE can do in both directions
)

type row struct {
	bits uint8
	left int // column of bit 7
}

type sprite struct {
	top  int
	rows []row
}

// fit finds the sprite that looks most like f, with bits scale columns wide.
func fit(f figure, scale int) sprite {
	s := sprite{top: -reach}
	left := -4 * scale
	for line := -reach; line <= reach; line++ {
		r := fitRow(f, line, scale, left)
		if r.bits == 0 && len(s.rows) == 0 {
			s.top++
			continue
		}
		s.rows = append(s.rows, r)
		left = r.left
	}
	for s.rows[len(s.rows)-1].bits == 0 {
		s.rows = s.rows[:len(s.rows)-1]
	}
	return s
}

// fitRow tries each start within reach of the row above, nearest first.
func fitRow(f figure, line, scale, above int) row {
	best, bestGain := row{left: above}, 0
	for try := range 2*widestShift + 1 {
		r, gain := row{left: above + (try+1)/2*(1-try%2*2)}, 0
		for bit := range 8 {
			worth := 0
			for column := range scale {
				worth += litMinusDark(f, r.left+bit*scale+column, line)
			}
			if worth > 0 {
				r.bits |= 0x80 >> bit
				gain += worth
			}
		}
		if gain > bestGain {
			best, bestGain = r, gain
		}
	}
	return best
}

// litMinusDark lets a grid of samples vote on one pixel.
func litMinusDark(f figure, column, line int) int {
	const grid = 5
	votes := 0
	for i := range grid * grid {
		dx, dy := float64(i%grid-grid/2)/grid, float64(i/grid-grid/2)/grid
		if f(point{(float64(column) + dx) * columnWidth, float64(line) + dy}) {
			votes++
		} else {
			votes--
		}
	}
	return votes
}

func (p point) minus(q point) point     { return point{p.x - q.x, p.y - q.y} }
func (p point) times(k float64) point   { return point{p.x * k, p.y * k} }
func (p point) length() float64         { return math.Hypot(p.x, p.y) }
func (p point) onEvenLine() bool        { return int(math.Round(p.y))%2 == 0 }
func polar(radius, angle float64) point { return point{0, -radius}.turned(angle) }

// turned rotates p clockwise.
func (p point) turned(angle float64) point {
	sin, cos := math.Sincos(angle)
	return point{p.x*cos - p.y*sin, p.x*sin + p.y*cos}
}

// polygon is the figure inside the corners, turned clockwise by angle.
func polygon(angle float64, corners ...point) figure {
	return func(p point) bool {
		p = p.turned(-angle)
		inside, a := false, corners[len(corners)-1]
		for _, b := range corners {
			if (a.y > p.y) != (b.y > p.y) && p.x < a.x+(p.y-a.y)/(b.y-a.y)*(b.x-a.x) {
				inside = !inside
			}
			a = b
		}
		return inside
	}
}

// pixels is the figure drawn by the #s in lines, centred.
func pixels(lines ...string) figure {
	return func(p point) bool {
		line := int(math.Round(p.y)) + len(lines)/2
		column := int(math.Round(p.x/columnWidth)) + len(lines[0])/2
		return line >= 0 && line < len(lines) && column >= 0 && column < len(lines[line]) && lines[line][column] == '#'
	}
}
