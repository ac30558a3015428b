package main

// A boulder is a rock of radius 1. Ridges run from its peak to some of its corners.
type boulder struct {
	outline []point
	peak    point
	ridges  []int
}

var boulders = []boulder{
	{
		outline: []point{{-.42, -.94}, {.3, -.96}, {.94, -.38}, {.66, .02}, {.92, .42}, {.4, .94}, {-.5, .86},
			{-1, .24}, {-.9, -.4}},
		peak: point{-.16, -.18}, ridges: []int{1, 4, 7},
	},
	{
		outline: []point{{-.5, -.88}, {-.04, -.66}, {.46, -.92}, {.96, -.34}, {.86, .5}, {.22, 1}, {-.3, .66},
			{-.76, .66}, {-1, -.2}},
		peak: point{.2, .14}, ridges: []int{3, 5, 8},
	},
	{
		outline: []point{{0, -1.02}, {.62, -.74}, {.7, -.2}, {1, .26}, {.6, .84}, {-.22, .98}, {-.92, .46},
			{-.7, -.08}, {-.72, -.66}},
		peak: point{-.08, .24}, ridges: []int{1, 4, 6},
	},
}

func (b boulder) body(radius, angle float64) figure {
	return polygon(b.outline...).stretched(radius, radius).turned(angle)
}

// faceted returns the boulder with dark ridges. They stop short of the outline, which is one bit thick.
func (b boulder) faceted(radius, angle, bitWidth float64) figure {
	at := func(p point) point { return p.times(radius).turned(angle) }
	body := b.body(radius, angle)
	rock := body
	for _, corner := range b.ridges {
		rock = rock.without(line(at(b.peak), at(b.outline[corner].times(.82)), bitWidth))
	}
	return rock.with(body.outline(bitWidth, 2))
}

func largeRock(variant int, phase float64) figure {
	return boulders[variant].faceted(13.1, phase*fullTurn, 2*columnWidth)
}

func mediumRock(variant int, phase float64) figure {
	return boulders[variant].faceted(7.5, phase*fullTurn, columnWidth)
}

// smallRock has room for one pit. It is squat, since lines are what a crowd of them runs short of.
func smallRock(variant int, phase float64) figure {
	angle := phase * fullTurn
	pit := disc(polar(1.3, angle+float64(2*variant)), 1.05)
	return boulders[variant].body(4.8, angle).stretched(1, .76).without(pit)
}
