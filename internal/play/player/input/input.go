// Package input turns what is done with a keyboard, a mouse and gamepads into a console's input, the player's actions
// and a menu's keys. It knows no window library: the window describes its devices once in each refresh.
package input

import (
	"math"
	"slices"
)

// Devices is the state of all the input devices.
type Devices struct {
	// Down has the keys that are down, and Pressed those that have gone down since the last refresh, however briefly.
	Down, Pressed [math.MaxUint8 + 1]bool
	Modifiers     Modifiers
	Mouse         Mouse
	Touch         Touch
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
	PadLeftTrigger
	PadRightTrigger
	PadLeftStick // pressed in
	PadRightStick
)

// padNames is in the order of the bits. The names are those on an Xbox's pad, and are stored in the preferences.
var padNames = [...]string{
	"Up", "Down", "Left", "Right", "A", "B", "X", "Y", "Back", "Start", "LB", "RB", "LT", "RT", "LS", "RS",
}

// Names returns the name of each button in the set.
func (b PadButtons) Names() (names []string) {
	for bit, name := range padNames {
		if b>>bit&1 != 0 {
			names = append(names, name)
		}
	}
	return names
}

// padButtonsNamed leaves out any name that is no button's.
func padButtonsNamed(names []string) (buttons PadButtons) {
	for bit, name := range padNames {
		if slices.Contains(names, name) {
			buttons |= 1 << bit
		}
	}
	return buttons
}

// tilted returns the directions in which the stick is pushed.
func (p Pad) tilted() (directions PadButtons) {
	const threshold = 0.45
	for i, amount := range [...]float64{-p.Y, p.Y, -p.X, p.X} {
		if amount > threshold {
			directions |= PadUp << i
		}
	}
	return directions
}

// defaultButtons has the button of each control, which is the same for every player, and of each action.
var defaultButtons = map[string]PadButtons{
	"up": PadUp, "down": PadDown, "left": PadLeft, "right": PadRight,
	"fire": PadSouth, "booster": PadEast, "trigger": PadWest,
	string(Reset): PadNorth, string(Select): PadBack, string(Menu): PadStart,
	string(Rewind): PadLeftShoulder, string(FastForward): PadRightShoulder,
}
