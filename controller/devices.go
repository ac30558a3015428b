package controller

func (p *Port) holds(button Buttons) bool { return p.Controls.Buttons&button != 0 }

// pick returns one of two values, by whether a button is held.
func pick[T byte | path](p *Port, button Buttons, held, released T) T {
	if p.holds(button) {
		return held
	}
	return released
}

// A joystick is five switches to ground.
type joystick struct{}

func (joystick) sense(p *Port, _ int64) Pins { return joystickPins(p.Controls.Buttons) }

func joystickPins(held Buttons) Pins { return Pins{Low: byte(held & stick), FireLow: held&Fire != 0} }

// A boosterGrip adds two switches from the supply to the analogue pins.
type boosterGrip struct{}

func (boosterGrip) sense(p *Port, cycle int64) Pins {
	pins := joystick{}.sense(p, cycle)
	pins.analog = [2]path{pick(p, Trigger, supplied, open), pick(p, Booster, supplied, open)}
	return pins
}

// A genesis pad holds both analogue pins high, and its C button grounds the second.
type genesis struct{}

func (genesis) sense(p *Port, cycle int64) Pins {
	pins := joystick{}.sense(p, cycle)
	pins.analog = [2]path{supplied, pick(p, Booster, grounded, supplied)}
	return pins
}

// paddles are two potentiometers, with their buttons on the right and the left direction pin.
type paddles struct{}

func (paddles) sense(p *Port, _ int64) Pins {
	pins := Pins{Low: pick[byte](p, Fire, pinRight, 0) | pick[byte](p, Fire2, pinLeft, 0)}
	for i, position := range p.Controls.Paddles {
		pins.analog[i] = supplied + 1000*path(PaddleRange-min(max(position, -PaddleRange), PaddleRange))
	}
	return pins
}

// A keypad connects four rows, on the direction pins, to three columns, on the analogue pins and the fire pin.
// A column is low while one of its keys is held in a row that the console pulls low.
type keypad struct{}

const keypadPullUp = supplied + 4700

func (keypad) sense(p *Port, _ int64) Pins {
	var firstColumn Buttons
	for row := range 4 {
		if p.DrivenLow>>row&1 != 0 {
			firstColumn |= Key1 << (3 * row)
		}
	}
	return Pins{
		analog:  [2]path{pick(p, firstColumn, grounded, keypadPullUp), pick(p, firstColumn<<1, grounded, keypadPullUp)},
		FireLow: p.holds(firstColumn << 2),
	}
}
