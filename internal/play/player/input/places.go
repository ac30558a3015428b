package input

import (
	"math"
	"slices"

	"github.com/sixer-emu/sixer/console"
	"github.com/sixer-emu/sixer/controller"
)

// A Place is a controller that one player holds.
type Place struct {
	Port  int
	Kind  controller.Kind
	Index int // which of a pair of paddles, or of a QuadTari's joysticks
}

// TakesMouse reports whether the mouse can work the controller.
func (p Place) TakesMouse() bool { return p.Kind == controller.Paddles || p.Kind.Turns() }

// Places lists the controllers from left to right, and then the second joystick of each QuadTari. Keypads, which have
// keys of their own, are not among them.
// The list is valid until the next call.
func (m *Mapper) Places() []Place {
	m.places = m.places[:0]
	for port, kind := range m.Kinds {
		switch kind {
		case controller.SaveKey, controller.QuadTariSaveKeys, controller.Keypad:
		case controller.QuadTari, controller.QuadTariSaveKey:
			m.places = append(m.places, Place{Port: port, Kind: controller.Joystick})
		case controller.Paddles:
			m.places = append(m.places, Place{port, kind, 0}, Place{port, kind, 1})
		default:
			m.places = append(m.places, Place{Port: port, Kind: kind})
		}
	}
	for port, kind := range m.Kinds {
		if kind == controller.QuadTari {
			m.places = append(m.places, Place{port, controller.Joystick, 1})
		}
	}
	return m.places
}

// MousePlace returns the index of the place that the mouse works: the first player's, or else the first that takes it.
// It returns -1 if none does.
func (m *Mapper) MousePlace() int {
	places := m.Places()
	if len(places) > 0 && places[m.First%len(places)].TakesMouse() {
		return m.First % len(places)
	}
	return slices.IndexFunc(places, Place.TakesMouse)
}

// A handling is all that is done to one controller in a frame.
type handling struct {
	buttons controller.Buttons
	push    [2]float64 // to the right and down, from -1 to 1
	mouse   Mouse
}

// add joins in what another player does, unless that would push two ways at once.
func (h *handling) add(buttons controller.Buttons, stick [2]float64) {
	const deadZone = 0.15
	for _, pair := range opposites {
		if h.buttons&pair != 0 {
			buttons &^= pair
		}
	}
	h.buttons |= buttons
	for axis, back := range [...]controller.Buttons{controller.Left, controller.Up} {
		switch amount := math.Abs(stick[axis]); {
		case amount > deadZone:
			h.push[axis] = math.Copysign((amount-deadZone)/(1-deadZone), stick[axis])
		case buttons&back != 0:
			h.push[axis] = -1
		case buttons&(back<<1) != 0:
			h.push[axis] = 1
		}
	}
}

// Next returns the input for the next frame.
func (m *Mapper) Next() (input console.Input) {
	input.Switches = m.Switches | console.Switches(m.momentary.next())
	for port := range input.Ports {
		input.Ports[port].Buttons = controller.Buttons(m.keypads[port].next())
	}
	var handlings [MaxPlayers]handling
	clicks := controller.Buttons(m.clicks.next())
	places := m.Places()
	if mousePlace := m.MousePlace(); mousePlace >= 0 {
		handlings[mousePlace] = handling{buttons: clicks, mouse: m.mouseMoved}
	}
	m.mouseMoved.DX, m.mouseMoved.DY = 0, 0
	for i := range m.players {
		player := &m.players[i]
		buttons := player.next()
		if len(places) == 0 {
			continue
		}
		handlings[(m.First+i)%len(places)].add(buttons, player.stick)
		// Beside a pair of paddles on the left, the second player's keys also work a controller on the right.
		if i == 1 && m.First == 0 && len(places) == 3 && places[0].Kind == controller.Paddles {
			handlings[2].add(buttons, player.stick)
		}
	}
	for i, place := range places {
		m.setControls(&input.Ports[place.Port], place, handlings[i], &m.knobs[i])
	}
	return input
}

func (m *Mapper) setControls(port *controller.Controls, place Place, h handling, k *knob) {
	fire := h.buttons & controller.Fire
	switch place.Kind {
	case controller.Paddles:
		sweep := m.Sweep
		if sweep == [2]int16{} {
			sweep = [2]int16{-controller.PaddleRange, controller.PaddleRange}
		}
		position := k.turn(h, m.MouseSpeed)
		port.Paddles[place.Index] = sweep[0] + int16(math.Round(position*float64(sweep[1]-sweep[0])))
		port.Buttons |= fire<<place.Index | h.buttons&controller.Fire2
	case controller.Driving: // a game that looks once a frame can follow no more than a step in that time
		port.Buttons = fire
		port.X = k.roll(0, h.push[0]/4+h.mouse.DX*m.MouseSpeed*32, 1)
	case controller.Trackball, controller.AmigaMouse, controller.AtariMouse:
		const keySteps, stepsAcross, fastest = 4, 320, 40
		port.Buttons = fire
		port.X = k.roll(0, h.push[0]*keySteps+h.mouse.DX*m.MouseSpeed*stepsAcross, fastest)
		port.Y = k.roll(1, h.push[1]*keySteps+h.mouse.DY*m.MouseSpeed*stepsAcross, fastest)
	case controller.Joystick:
		if place.Index == 1 {
			port.Buttons |= h.buttons.OnSecondJoystick()
		} else {
			port.Buttons = h.buttons &^ (controller.Fire2 | controller.Booster | controller.Trigger)
		}
	default:
		port.Buttons = h.buttons &^ controller.Fire2
	}
}

// A knob is the state of something that turns.
type knob struct {
	offset  float64    // of a paddle from the middle of its sweep, from -0.5 to 0.5
	speed   float64    // at which a key or a stick is turning it
	carried [2]float64 // steps of a wheel that have yet to be made
}

// turn moves a paddle and returns its position, from 0 to 1. A key starts it slowly, so that a tap is a fine move.
func (k *knob) turn(h handling, mouseSpeed float64) float64 {
	const slowest, gain, fastest = 0.004, 0.0025, 0.022
	if k.speed*h.push[0] <= 0 {
		k.speed = math.Copysign(slowest, h.push[0])
	}
	limit := fastest * math.Abs(h.push[0])
	k.speed = min(max(k.speed+gain*h.push[0], -limit), limit)
	k.offset += k.speed
	if h.mouse.Captured {
		k.offset += h.mouse.DX * mouseSpeed
	} else if h.mouse.DX != 0 {
		k.offset = h.mouse.X - 0.5
	}
	k.offset = min(max(k.offset, -0.5), 0.5)
	return k.offset + 0.5
}

// roll returns the whole steps that a wheel makes in this frame. A little of what it cannot make is carried over.
func (k *knob) roll(axis int, steps, fastest float64) int16 {
	carried := min(max(k.carried[axis]+steps, -3*fastest), 3*fastest)
	made := min(max(math.Trunc(carried), -fastest), fastest)
	k.carried[axis] = carried - made
	return int16(made)
}
