package main

import (
	"math"
	"strings"
)

func ship(int) figure {
	return polygon(point{0, -9}, point{2.4, -3}, point{5.6, 6.6}, point{2.8, 6}, point{0, 3},
		point{-2.8, 6}, point{-5.6, 6.6}, point{-2.4, -3})
}

func dart(int) figure { return polygon(point{0, -6.6}, point{4, 4.4}, point{0, 2.6}, point{-4, 4.4}) }

// flame is a short or a long plume behind a ship.
func flame(variant int) figure {
	return polygon(point{0, -4.6}, point{2.7, -1.6}, point{0, 4.4 + 3.4*float64(variant)}, point{-2.7, -1.6})
}

// comet is a ball with a tail.
func comet(int) figure {
	return disc(point{0, -1}, 5.8).with(polygon(point{-4, 2}, point{4, 2}, point{0, 19}))
}

func shield(int, float64) figure {
	return disc(point{}, 12.6).outline(rimWidth, 1.4)
}

// crystal is a six-sided stone that turns about its long axis.
func crystal(_ int, phase float64) figure {
	edges := []string{"#.#.#", "##.##"}[int(phase*2)]
	return pixels(
		"..#..",
		".###.",
		".###.",
		"#####",
		edges,
		edges,
		edges,
		edges,
		edges,
		"#####",
		".###.",
		".###.",
		"..#..",
	)
}

// hunter is a three-bladed wheel, so a third of a turn is its whole reel.
func hunter(_ int, phase float64) figure {
	wheel := rosette(3, polar(12.4, 0), polar(10, .6), polar(4.6, .8), polar(6, 1.7))
	return wheel.turned(phase * fullTurn / 3).without(disc(point{}, 2.2))
}

// runningLights is a row of portholes that has moved on by phase.
func runningLights(width, scale int, phase float64) string {
	period := strings.Repeat("#", 2*scale) + strings.Repeat(".", scale)
	start := int(math.Round(phase*3)) * scale
	return strings.Repeat(period, width)[start : start+width]
}

func largeSaucer(_ int, phase float64) figure {
	lights := runningLights(16, 2, phase)
	return pixels(
		"......####......",
		".....######.....",
		"....##..####....",
		"....########....",
		"................",
		"..############..",
		".##############.",
		lights,
		lights,
		".##############.",
		"...##########...",
		".....######.....",
		"....##....##....",
	)
}

func smallSaucer(_ int, phase float64) figure {
	return pixels(
		"...##...",
		"..####..",
		"..####..",
		"........",
		"########",
		runningLights(8, 1, phase),
		"########",
		"..####..",
	)
}
