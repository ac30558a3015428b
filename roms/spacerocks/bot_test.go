package spacerocks_test

import (
	"math"
	"math/cmplx"

	"github.com/sixer-emu/sixer/console"
	"github.com/sixer-emu/sixer/controller"
)

// A bot looks at the game's objects and works only the joystick. It stays where it is, shoots at what will reach it
// soonest or else at what is quickest to hit, and pulls back at the last moment.
type bot struct {
	last controller.Buttons
}

const (
	shotSpeed, shotFrames = 3.6, 36
	headingStep           = 8
	framesPerStep         = 3
)

var radius = [...]float64{largeRock: 12, mediumRock: 7, smallRock: 4, hunter: 9, dart: 4, largeSaucer: 9, smallSaucer: 5, shotKind: 2}

func (b *bot) play(g game) console.Input {
	var buttons controller.Buttons
	if ship := g.ship(); ship.kind() == shipKind {
		targets := g.objects()[saucerSlot:shieldSlot]
		buttons = steer(ship, targets)
		if b.last&controller.Fire == 0 && wouldHit(ship, targets) {
			buttons |= controller.Fire
		}
		for _, o := range append(targets[:len(targets):len(targets)], g.shots()[shipShots:]...) {
			if o.kind() != nothing && impact(ship, o, 5) < 4 {
				buttons = controller.Down
			}
		}
	}
	b.last = buttons
	return stick(buttons)
}

// meet returns the frames until something at offset, moving at velocity, is within reach; or infinity.
func meet(offset, velocity vector, reach float64) float64 {
	if cmplx.Abs(offset) < reach {
		return 0
	}
	speed := cmplx.Abs(velocity)
	along := -offset * cmplx.Conj(velocity) / complex(speed, 0)
	if miss := imag(along); real(along) > 0 && math.Abs(miss) < reach {
		return (real(along) - math.Sqrt(reach*reach-miss*miss)) / speed
	}
	return math.Inf(1)
}

func impact(ship, o object, margin float64) float64 {
	return meet(between(ship, o), o.velocity()-ship.velocity(), radius[o.kind()]+margin)
}

// flight returns the frames that a shot fired at angle, after delay frames, takes to hit o.
func flight(ship, o object, angle byte, delay float64) float64 {
	offset := wrapped(between(ship, o) + (o.velocity()-ship.velocity())*complex(delay, 0))
	return meet(offset, o.velocity()-heading(angle)*shotSpeed-ship.velocity()/2, radius[o.kind()]+1.5)
}

func wouldHit(ship object, targets []object) bool {
	for _, o := range targets {
		if o.kind() != nothing && flight(ship, o, ship.angle(), 0) < shotFrames {
			return true
		}
	}
	return false
}

func steer(ship object, targets []object) (turn controller.Buttons) {
	best := math.Inf(1)
	for _, o := range targets {
		if o.kind() == nothing {
			continue
		}
		patience := min(impact(ship, o, 10), 150)
		if o.kind() >= dart {
			patience = min(patience, 60)
		}
		// Try the heading that points at it and those nearby, which lead it.
		direct := int(math.Round(cmplx.Phase(between(ship, o)*1i)/math.Pi*16)) - int(ship.angle())/headingStep
		for lead := -3; lead <= 3; lead++ {
			steps := (direct+lead+16+64)%32 - 16
			delay := math.Abs(float64(steps)) * framesPerStep
			frames := flight(ship, o, ship.angle()+byte(steps*headingStep), delay)
			if cost := patience + delay + frames; frames < shotFrames && cost < best {
				best, turn = cost, 0
				if steps < 0 {
					turn = controller.Left
				} else if steps > 0 {
					turn = controller.Right
				}
			}
		}
	}
	return turn
}
