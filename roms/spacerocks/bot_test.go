package spacerocks_test

import (
	"fmt"
	"math"
	"math/cmplx"
	"slices"

	"github.com/sixer-emu/sixer/console"
	"github.com/sixer-emu/sixer/controller"
)

// A bot looks at the game's objects and works only the joysticks. It shoots at what will reach it soonest or else at
// what is quickest to hit, and pulls back at the last moment. Unless it sits still, it also flies often enough to keep
// the comet away, whenever the way ahead is clear.
type bot struct {
	sitsStill bool
	last      console.Input
	dashing   [2]bool
}

const (
	shotSpeed, shotFrames = 3.6, 36
	headingStep           = 8
	framesPerStep         = 3
	cruisingSpeed         = 0.6
)

var radius = [...]float64{
	largeRock: 12, mediumRock: 7, smallRock: 4, cube: 12, wedge: 10, diamond: 10, ring: 11, pinwheel: 11, star: 10,
	tile: 5, chip: 5, shard: 5, smallRing: 6, blade: 5, spark: 3,
	hunter: 9, dart: 4, largeSaucer: 9, smallSaucer: 5, comet: 6, shotKind: 2,
}

// play returns the input for the next frame.
func (b *bot) play(g game) (input console.Input) {
	ships := g.ships()
	if g.is("options.players", "ONE_PLAYER") {
		input.Ports[0].Buttons = b.fly(g, 0, ofKind(ships, shipKind))
	} else {
		for player := range ships {
			input.Ports[player].Buttons = b.fly(g, player, ofKind(ships[player:][:1], shipKind))
		}
	}
	b.last = input
	return input
}

// fly works the joystick of a player who has those ships in flight.
func (b *bot) fly(g game, player int, ships []object) (buttons controller.Buttons) {
	if len(ships) == 0 {
		return 0
	}
	hazards := slices.DeleteFunc(slices.Concat(g.objects()[saucerSlot:crystalSlot], g.shots()[shipShots:]),
		func(o object) bool { return o.kind() == nothing })
	targets := slices.DeleteFunc(slices.Clone(hazards), func(o object) bool { return o.kind() >= comet })

	buttons = steer(ships, targets)
	if b.last.Ports[player].Buttons&controller.Fire == 0 && wouldHit(ships, targets) {
		buttons |= controller.Fire
	}
	stillness := g.get(fmt.Sprintf("players[%d].stillness", player))
	restless := stillness > constant("FULL_STILLNESS")/3 || b.dashing[player] && stillness > 0
	b.dashing[player] = restless && !b.sitsStill
	if b.dashing[player] && cmplx.Abs(ships[0].velocity()) < cruisingSpeed {
		course := heading(ships[0].angle()) * cruisingSpeed
		if soonestImpact(ships, hazards, course, 8) > 45 || stillness > constant("WARNING_STILLNESS") {
			buttons |= controller.Up
		}
	}
	if soonestImpact(ships, hazards, 0, 5) < 4 {
		return controller.Down
	}
	return buttons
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

// soonestImpact returns the frames until a hazard comes within a margin of a ship, if the ships gain some speed.
func soonestImpact(ships, hazards []object, gain vector, margin float64) float64 {
	soonest := math.Inf(1)
	for _, ship := range ships {
		for _, o := range hazards {
			closing := o.velocity() - ship.velocity() - gain
			soonest = min(soonest, meet(between(ship, o), closing, radius[o.kind()]+margin))
		}
	}
	return soonest
}

// flight returns the frames that a shot fired at angle, after delay frames, takes to hit o.
func flight(ship, o object, angle byte, delay float64) float64 {
	offset := wrapped(between(ship, o) + (o.velocity()-ship.velocity())*complex(delay, 0))
	return meet(offset, o.velocity()-heading(angle)*shotSpeed-ship.velocity()/2, radius[o.kind()]+1.5)
}

func wouldHit(ships, targets []object) bool {
	for _, ship := range ships {
		for _, o := range targets {
			if flight(ship, o, ship.angle(), 0) < shotFrames {
				return true
			}
		}
	}
	return false
}

func steer(ships, targets []object) (turn controller.Buttons) {
	best := math.Inf(1)
	for i, o := range targets {
		patience := min(soonestImpact(ships, targets[i:][:1], 0, 10), 150)
		if o.kind() >= dart {
			patience = min(patience, 60)
		}
		for _, ship := range ships {
			steps, frames := quickestShot(ship, o)
			if patience+frames < best {
				best = patience + frames
				turn = turnBy(steps)
			}
		}
	}
	return turn
}

// quickestShot tries the heading that points at o and those nearby, which lead it. It returns the steps to turn by and
// the frames until the hit, or infinity.
func quickestShot(ship, o object) (bestSteps int, soonest float64) {
	soonest = math.Inf(1)
	direct := int(math.Round(cmplx.Phase(between(ship, o)*1i)/math.Pi*16)) - int(ship.angle())/headingStep
	for lead := -3; lead <= 3; lead++ {
		steps := (direct+lead+16+64)%32 - 16
		delay := math.Abs(float64(steps)) * framesPerStep
		frames := flight(ship, o, ship.angle()+byte(steps*headingStep), delay)
		if frames < shotFrames && delay+frames < soonest {
			bestSteps = steps
			soonest = delay + frames
		}
	}
	return bestSteps, soonest
}

func turnBy(steps int) controller.Buttons {
	switch {
	case steps < 0:
		return controller.Left
	case steps > 0:
		return controller.Right
	}
	return 0
}
