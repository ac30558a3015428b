// Package detect finds out which controllers a program wants, by playing it for a few seconds and watching how it
// uses the ports. Where the reads only suggest a controller, it plugs that in and tries whether the program responds.
// A wrong guess would make a joystick game unplayable, so in doubt it says joystick.
package detect

import (
	"github.com/sixer-emu/sixer/console"
	"github.com/sixer-emu/sixer/controller"
)

// A Verdict is the controller for one port, with a phrase that says why.
type Verdict struct {
	Kind     controller.Kind
	Evidence string
}

var atRest controller.Controls

// Controllers returns the verdicts for the left and the right port.
func Controllers(image []byte, scheme string) (verdicts [2]Verdict) {
	s := subject{image, scheme}
	c, use := s.play([2]controller.Kind{})
	for port := range verdicts {
		verdicts[port] = Verdict{controller.Joystick, "no sign of another"}
		if c == nil {
			continue
		}
		if verdict, found := s.judge(c, port, &use[port]); found {
			verdicts[port] = verdict
		}
	}
	return verdicts
}

func (s subject) judge(c *console.Console, port int, use *portUse) (verdict Verdict, found bool) {
	switch {
	case use.addressed:
		return Verdict{controller.SaveKey, "it addresses an EEPROM"}, true
	case use.scansRows():
		return Verdict{controller.Keypad, "it drives the rows in turn and reads the columns"}, true
	case use.timesPots():
		turn := func(position int16) controller.Controls {
			return controller.Controls{Paddles: [2]int16{position, position}}
		}
		if differ(try(c, port, controller.Paddles, turn(480)), try(c, port, controller.Paddles, turn(200))) {
			return Verdict{controller.Paddles, "it times the analogue pins"}, true
		}
	case use.countsSteps():
		for _, kind := range []controller.Kind{controller.Trackball, controller.AmigaMouse, controller.AtariMouse} {
			if follows(c, port, kind) {
				return Verdict{kind, "it counts steps all down the picture"}, true
			}
		}
	}
	if use.potReads > 0 {
		if verdict, found := s.judgeButtons(port, c, use); found {
			return verdict, true
		}
	}
	if use.directionReads > 0 && follows(c, port, controller.Driving) && !steersSideways(c, port) {
		return Verdict{controller.Driving, "it follows a Gray code on two pins"}, true
	}
	return Verdict{}, false
}

// judgeButtons starts afresh for each kind, since programs look for these controllers as they power on.
func (s subject) judgeButtons(port int, withJoystick *console.Console, use *portUse) (verdict Verdict, found bool) {
	var kinds [2]controller.Kind
	// A program that takes either a joystick or paddles would respond too: the trigger looks like a paddle to it.
	if use.potFrames < habit {
		kinds[port] = controller.BoosterGrip
		if c, _ := s.play(kinds); c != nil && responds(c, port, controller.BoosterGrip, controller.Trigger) {
			return Verdict{controller.BoosterGrip, "it responds to a third button"}, true
		}
	}
	// A pad at rest reads high where a joystick reads low, which would upset a program that reads the pin by mistake.
	kinds[port] = controller.Genesis
	if c, _ := s.play(kinds); c != nil && responds(c, port, controller.Genesis, controller.Booster) &&
		try(c, port, controller.Genesis, atRest).picture == try(withJoystick, port, controller.Joystick, atRest).picture {
		return Verdict{controller.Genesis, "it responds to a second button"}, true
	}
	return Verdict{}, false
}

func responds(c *console.Console, port int, kind controller.Kind, button controller.Buttons) bool {
	return differ(try(c, port, kind, atRest), try(c, port, kind, controller.Controls{Buttons: button}))
}

func steersSideways(c *console.Console, port int) bool {
	return responds(c, port, controller.Joystick, controller.Left) || responds(c, port, controller.Joystick, controller.Right)
}
