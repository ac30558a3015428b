package main

import "math"

func burst(_ int, phase float64) figure { return explosion(phase, 7.4, 9, 1.1) }
func blast(_ int, phase float64) figure { return explosion(phase, 13, 17, 1.5) }

// explosion is a flash that hollows out while sparks fly off, slow down and
// die one by one.
func explosion(phase, radius float64, sparks int, sparkSize float64) figure {
	const goldenAngle = 2.39996
	spread := radius * (1 - .6*(1-phase)*(1-phase))
	return func(p point) bool {
		spikes := 1 + .3*math.Cos(6*math.Atan2(p.y, p.x)+phase*8*math.Pi)
		if phase < .3 && p.length() < spread*.9*spikes && p.length() > spread*phase*2.6 {
			return true
		}
		for i := range int(float64(sparks) * math.Min(1, 1.5-phase*1.1)) {
			away := p.minus(polar(spread*(1-.17*float64(i%4)), goldenAngle*float64(i)))
			if math.Abs(away.x) < sparkSize*1.1 && math.Abs(away.y) < 1.2-phase*.5 {
				return true
			}
		}
		return false
	}
}
