// Package input turns what is done with a keyboard, a mouse and gamepads into a console's input, the player's actions
// and a menu's keys. It knows no window library: the window describes its devices once in each refresh.
package input

import (
	"math"

	"github.com/sixer-emu/sixer/controller"
)

// Devices is the state of all the input devices.
type Devices struct {
	// Down has the keys that are down, and Pressed those that have gone down since the last refresh, however briefly.
	Down, Pressed [math.MaxUint8 + 1]bool
	Modifiers     Modifiers
	Mouse         Mouse
	Pads          []Pad // in the order of the players
}

// LeaveOutTyping forgets the presses that may have typed text, so that they do nothing else.
func (d *Devices) LeaveOutTyping() { clear(d.Pressed[keySpace:]) }

// Mouse is the state of the mouse. Its unit is the picture's width, and X is 0 at the picture's left edge.
type Mouse struct {
	X, DX, DY float64
	Captured  bool // X then means nothing
	Down      bool // any button, or one has been since the last refresh
}

// Pad is the state of a gamepad.
type Pad struct {
	X, Y    float64 // the stick, from -1 to 1
	Buttons PadButtons
}

// PadButtons is a set of a gamepad's buttons.
type PadButtons uint16

// The buttons, with the four face buttons named by where they lie.
const (
	PadUp PadButtons = 1 << iota
	PadDown
	PadLeft
	PadRight
	PadSouth
	PadEast
	PadWest
	PadNorth
	PadBack
	PadStart
	PadLeftShoulder
	PadRightShoulder
)

// pushed returns the buttons, with the stick as a second direction pad.
func (p Pad) pushed() PadButtons {
	const threshold = 0.45
	buttons := p.Buttons
	for i, amount := range [...]float64{-p.Y, p.Y, -p.X, p.X} {
		if amount > threshold {
			buttons |= PadUp << i
		}
	}
	return buttons
}

// padButtons says what each button does.
var padButtons = [...]struct {
	pad    PadButtons
	button controller.Buttons
	action Action
}{
	{pad: PadUp, button: controller.Up}, {pad: PadDown, button: controller.Down},
	{pad: PadLeft, button: controller.Left}, {pad: PadRight, button: controller.Right},
	{pad: PadSouth, button: controller.Fire}, {pad: PadEast, button: controller.Booster},
	{pad: PadWest, button: controller.Trigger},
	{pad: PadNorth, action: Reset}, {pad: PadBack, action: Select}, {pad: PadStart, action: Menu},
	{pad: PadLeftShoulder, action: Rewind}, {pad: PadRightShoulder, action: FastForward},
}
