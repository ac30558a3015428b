package detect

import (
	"slices"

	"github.com/sixer-emu/sixer/controller"
)

// follows reports whether some byte of RAM goes steadily one way when a trackball or a mouse moves right, and the other
// way when it moves left. Only a program that decodes that device's code does so.
func (g *game) follows(port int, kind controller.Kind) bool {
	const speed = 2
	const steady = holdFrames - 3 // allows for a late start, and for a value that wraps
	right := g.try(port, kind, hold(controller.Controls{X: speed}))
	left := g.try(port, kind, hold(controller.Controls{X: -speed}))
	for addr := range right.ram[0] {
		r := right.drift(addr)
		l := left.drift(addr)
		if r >= steady && l <= -steady || r <= -steady && l >= steady {
			return true
		}
	}
	return false
}

// drift returns the frames in which a byte went up a little, less those in which it went down a little.
func (t *trial) drift(addr int) (sum int) {
	const little = 32
	for i := 1; i < len(t.ram); i++ {
		switch change := int8(t.ram[i][addr] - t.ram[i-1][addr]); {
		case change > 0 && change <= little:
			sum++
		case change < 0 && change >= -little:
			sum--
		}
	}
	return sum
}

// A driving controller's four steps are, to the console, a joystick's Up and Down in turn.
const upAndDown = controller.Up | controller.Down

var (
	clockwise     = []controller.Buttons{controller.Down, upAndDown, controller.Up, 0}
	anticlockwise = []controller.Buttons{controller.Up, upAndDown, controller.Down, 0}
)

// trySteps holds each of some steps for a number of frames, and then rests. All such trials are equally long.
func (g *game) trySteps(port, frames int, steps ...controller.Buttons) *trial {
	const length = 13
	played := make(moves, length)
	for i := range len(steps) * frames {
		played[i].Buttons = steps[i/frames]
	}
	return g.try(port, controller.Joystick, played)
}

// countsGrayCode reports whether some byte counts the steps of a driving controller, in whatever unit and range.
// Such a byte changes in a turn either way, by an amount that does not depend on the speed, unlike a place that a
// joystick moves. And it stays as it is when the knob only rocks, unlike a menu that a joystick steps through.
func (g *game) countsGrayCode(port int) bool {
	const fast, slow = 2, 3
	atRest := g.trySteps(port, fast)
	right := g.trySteps(port, fast, clockwise...)
	counters := right.changes(atRest)
	// keep drops the counters that fail a test against one more trial.
	keep := func(frames int, steps []controller.Buttons, passes func(value byte, addr int) bool) (t *trial) {
		if len(counters) > 0 {
			t = g.trySteps(port, frames, steps...)
			counters = slices.DeleteFunc(counters, func(addr int) bool { return !passes(t.memory[addr], addr) })
		}
		return t
	}
	keep(slow, clockwise, func(value byte, addr int) bool { return value == right.memory[addr] })
	left := keep(fast, anticlockwise, func(value byte, addr int) bool { return value != atRest.memory[addr] })
	keep(slow, anticlockwise, func(value byte, addr int) bool { return value == left.memory[addr] })
	if len(counters) == 0 {
		return false
	}
	rockedUp := g.trySteps(port, fast, controller.Up, 0, controller.Up)
	rockedDown := g.trySteps(port, fast, controller.Down, 0, controller.Down)
	return slices.ContainsFunc(counters, func(addr int) bool {
		ignoresUp := rockedUp.memory[addr] == atRest.memory[addr]
		ignoresDown := rockedDown.memory[addr] == atRest.memory[addr]
		if right.memory[addr] != left.memory[addr] {
			return ignoresUp || ignoresDown // a simple decoder counts the edges of one pin
		}
		// Four steps either way come to the same among eight positions, but the first step already differs.
		return ignoresUp && ignoresDown && addr < len(right.ram[0]) && right.ram[fast-1][addr] != left.ram[fast-1][addr]
	})
}
