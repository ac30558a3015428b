package main

import (
	"cmp"
	"math"
	"math/bits"
	"slices"
)

const (
	columnWidth = 27.0 / 16 // in scanlines, on an NTSC screen
	reach       = 16        // no figure goes further from its middle, in lines or columns
	widestShift = 7         // what one HMOVE can do in both directions
	sampleGrid  = 5         // a pixel is sampled at so many points each way
	shortlist   = 64        // how many of the best rows for a line are tried against their neighbours
)

// A row is what a player draws on one line.
type row struct {
	bits uint8
	left int // column of bit 7
}

// A sprite is the rows of a figure from its first lit line to its last.
type sprite struct {
	top  int
	rows []row
}

// straighten gives all rows the same left column, if that shows the same pixels, and reports whether it could.
func (s sprite) straighten(scale int) bool {
	left := reach
	for _, r := range s.rows {
		if r.bits != 0 {
			left = min(left, r.left+scale*bits.LeadingZeros8(r.bits))
		}
	}
	straight := make([]row, len(s.rows))
	for i, r := range s.rows {
		shift := (r.left - left) / scale
		moved := uint16(r.bits) << 8 >> max(shift, 0) << max(-shift, 0)
		if r.bits != 0 && (shift*scale != r.left-left || shift > 7 || uint8(moved) != 0) {
			return false
		}
		straight[i] = row{uint8(moved >> 8), left}
	}
	copy(s.rows, straight)
	return true
}

// A candidate is a row that might stand for one line of a figure.
type candidate struct {
	row
	pixels uint64     // bit 0 is the column at -reach
	cost   int        // of this row, and then of the best rows above it too
	above  *candidate // the best row for the line above
}

// fit finds the sprite that looks most like f, with bits that are scale columns wide. Each column by which an edge
// moves from one row to the next costs smoothing, where a wrong pixel costs sampleGrid squared. That irons out notches.
func fit(f figure, scale, smoothing int) sprite {
	f = f.moved(point{float64(scale-1) * columnWidth / 2, 0}) // a double-size sprite's middle is between two columns
	previous := candidates(f, -reach, scale)
	for line := -reach + 1; line <= reach; line++ {
		current := candidates(f, line, scale)
		for _, c := range current {
			c.follow(previous, smoothing)
		}
		previous = current
	}

	var rows []row
	for c := slices.MinFunc(previous, byCost); c != nil; c = c.above {
		rows = append(rows, c.row)
	}
	slices.Reverse(rows)
	for rows[len(rows)-1].bits == 0 {
		rows = rows[:len(rows)-1]
	}
	blank := slices.IndexFunc(rows, func(r row) bool { return r.bits != 0 })
	return sprite{top: blank - reach, rows: rows[blank:]}
}

func byCost(a, b *candidate) int { return cmp.Compare(a.cost, b.cost) }

// span returns the pixels from the first lit one to the last.
func (c *candidate) span() uint64 {
	return (1<<bits.Len64(c.pixels) - 1) &^ (1<<bits.TrailingZeros64(c.pixels) - 1)
}

// follow chooses the cheapest row above c that one HMOVE can reach it from.
func (c *candidate) follow(previous []*candidate, smoothing int) {
	cheapest := math.MaxInt32
	for _, above := range previous {
		cost := above.cost + smoothing*bits.OnesCount64(above.span()^c.span())
		cost += bits.OnesCount64(above.pixels ^ c.pixels)
		if shift := c.left - above.left; max(shift, -shift) <= widestShift && cost < cheapest {
			cheapest = cost
			c.above = above
		}
	}
	c.cost += cheapest
}

// candidates returns the rows that best match one line of f.
func candidates(f figure, line, scale int) []*candidate {
	var costs [2*reach + 1]int
	for i := range costs {
		costs[i] = darkMinusLit(f, i-reach, line)
	}
	var all []*candidate
	for start := 0; start+8*scale <= len(costs); start++ {
		for pattern := range 256 {
			c := candidate{row: row{uint8(pattern), start - reach}}
			for column := range 8 * scale {
				if pattern<<(column/scale)&0x80 != 0 {
					c.pixels |= 1 << (start + column)
					c.cost += costs[start+column]
				}
			}
			if c.cost <= 0 {
				all = append(all, &c)
			}
		}
	}
	slices.SortStableFunc(all, byCost)
	return all[:min(len(all), shortlist)]
}

// darkMinusLit lets a grid of samples vote on one pixel.
func darkMinusLit(f figure, column, line int) int {
	votes := 0
	for i := range sampleGrid * sampleGrid {
		dx := float64(i%sampleGrid-sampleGrid/2) / sampleGrid
		dy := float64(i/sampleGrid-sampleGrid/2) / sampleGrid
		if f(point{(float64(column) + dx) * columnWidth, float64(line) + dy}) {
			votes--
		} else {
			votes++
		}
	}
	return votes
}
