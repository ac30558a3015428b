package controller

import "testing"

func TestHeedsAgreesWithThePins(t *testing.T) {
	moves := []Controls{{Paddles: [2]int16{9, 0}}, {Paddles: [2]int16{0, 9}}, {X: 1}, {Y: 1}}
	for button := Up; button <= SecondFire; button <<= 1 {
		moves = append(moves, Controls{Buttons: button})
	}
	for kind := range kindCount {
		for _, move := range moves {
			shows := false
			for _, dumped := range []bool{false, true} {
				atRest := Port{Kind: kind, DrivenLow: allPins, Capacitors: capacitors{Dumped: dumped}}
				moved := atRest
				moved.Controls = move
				shows = shows || atRest.Sense(frameCycles) != moved.Sense(frameCycles)
			}
			if shows != kind.Heeds(move) {
				t.Errorf("%s with %+v: the pins change is %t, and Heeds says otherwise", kind, move, shows)
			}
		}
	}
}
