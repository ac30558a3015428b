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
		[]crater{{point{-.26, -.3}, .34}, {point{.46, .3}, .15}, {point{-.3, .5}, .13}},
	},
	{
		[]float64{.92, 1, 1, .8, .98, 1, .72, 1, 1, .86},
		[]crater{{point{.34, -.22}, .3}, {point{-.5, -.16}, .14}, {point{-.08, .46}, .18}},
	},
	{
		[]float64{1, .84, .96, 1, .9, 1, .98, .8, 1, 1, .76, .98},
		[]crater{{point{.08, .28}, .38}, {point{-.22, -.54}, .14}},
	},
}

func (b boulder) body(radius, angle float64) figure {
	corners := make([]point, len(b.outline))
	for i, distance := range b.outline {
		corners[i] = polar(distance*radius, 2*math.Pi*float64(i)/float64(len(corners)))
	}
	return polygon(angle, corners...)
}

// inCraterShadow is true under the rim that faces away from the sun, and on
// every other line of the floor.
func (b boulder) inCraterShadow(p point, radius, angle float64) bool {
	for _, c := range b.craters {
		size := c.radius * radius
		from := p.minus(c.middle.turned(angle).times(radius))
		if from.length() < size && (!p.onEvenLine() || from.minus(point{size * .3, size * .5}).length() > size) {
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

// smallRock has room for one pit and no shading. It is squat, since lines are
// what a crowd of them runs short of.
func smallRock(variant int, angle float64) figure {
	body, pit := boulders[variant].body(4.6, angle), polar(1.3, angle+float64(2*variant))
	return func(p point) bool { return body(point{p.x, p.y * 1.28}) && p.minus(pit).length() > 1.05 }
}
