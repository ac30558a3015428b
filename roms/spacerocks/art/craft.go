package main

import (
	"math"
	"strings"
)

func ship(_ int, angle float64) figure {
	return polygon(angle, point{0, -9}, point{2.4, -3}, point{5.2, 6.6}, point{2.8, 6}, point{0, 2.6},
		point{-2.8, 6}, point{-5.2, 6.6}, point{-2.4, -3})
}

func dart(_ int, angle float64) figure {
	return polygon(angle, point{0, -6.6}, point{4, 4.4}, point{0, 2.6}, point{-4, 4.4})
}

// flame is a short or a long plume behind a ship at that angle.
func flame(variant int, angle float64) figure {
	return polygon(angle, point{0, -4.6}, point{2.7, -1.6}, point{0, 4.4 + 3.4*float64(variant)}, point{-2.7, -1.6})
}

// shield is a ring whose even and odd lines take turns.
func shield(_ int, phase float64) figure {
	return func(p point) bool {
		return p.length() > 9.4 && p.length() < 12.4 && (p.onEvenLine() == (phase == 0) || math.Abs(p.y) > 9.5)
	}
}

// hunter is a three-bladed wheel, so a third of a turn is its whole reel.
func hunter(_ int, phase float64) figure {
	var corners []point
	for blade := range 3 {
		at := 2 * math.Pi * float64(blade) / 3
		corners = append(corners, polar(12.4, at), polar(10, at+.6), polar(4.6, at+.8), polar(6, at+1.7))
	}
	wheel := polygon(phase*2*math.Pi/3, corners...)
	return func(p point) bool { return wheel(p) && p.length() > 2.2 }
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
