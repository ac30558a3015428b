package main

import "math"

type crater struct {
	middle point
	radius float64
}

// A boulder is a rock of radius 1.
type boulder struct {
	outline []float64 // distance of each corner, at even steps round the clock
	craters []crater
}

var boulders = []boulder{
	{
		[]float64{1, .98, .74, 1, 1, .86, 1, .96, .78, 1, .94},
		[]crater{{point{-.3, -.32}, .3}, {point{.36, .26}, .22}},
	},
	{
		[]float64{.92, 1, 1, .8, .98, 1, .72, 1, 1, .86},
		[]crater{{point{.3, -.3}, .26}, {point{-.4, .02}, .2}, {point{.2, .46}, .17}},
	},
	{
		[]float64{1, .84, .96, 1, .9, 1, .98, .8, 1, 1, .76, .98},
		[]crater{{point{.08, .3}, .33}, {point{-.1, -.48}, .18}},
	},
}

func (b boulder) body(radius, angle float64) figure {
	corners := make([]point, len(b.outline))
	for i, distance := range b.outline {
		corners[i] = polar(distance*radius, 2*math.Pi*float64(i)/float64(len(corners)))
	}
	return polygon(angle, corners...)
}

// inCraterShadow is true under the rim that faces away from the sun.
func (b boulder) inCraterShadow(p point, radius, angle float64) bool {
	for _, c := range b.craters {
		size := c.radius * radius
		from := p.minus(c.middle.turned(angle).times(radius))
		if from.length() < size && from.minus(point{size * .5, size * .75}).length() > size*.75 {
			return true
		}
	}
	return false
}

// lit draws the boulder with the sun at the upper left, whatever its angle.
// With one colour, the far side is shaded by leaving out every other line.
func (b boulder) lit(radius, angle float64) figure {
	body := b.body(radius, angle)
	return func(p point) bool {
		shaded := p.minus(point{-.36, -.42}.times(radius)).length() > radius*1.02
		return body(p) && !b.inCraterShadow(p, radius, angle) && (!shaded || p.onEvenLine())
	}
}

func largeRock(variant int, angle float64) figure  { return boulders[variant].lit(13.4, angle) }
func mediumRock(variant int, angle float64) figure { return boulders[variant].lit(7.6, angle) }
func smallRock(variant int, angle float64) figure  { return boulders[variant].body(4.2, angle) }
