package input

import "time"

// A Move is a step in a menu.
type Move int

// The moves.
const (
	None Move = iota
	Up
	Down
	Left
	Right
	PageUp
	PageDown
	Erase
	Accept
	Back
)

// A Navigator finds the moves in what the keyboard and the gamepads do. A direction that is held repeats.
type Navigator struct {
	pads    PadButtons // of all the pads together
	held    Move
	repeats time.Duration
}

// Update takes the state of the devices in a refresh, and returns the moves made since the last.
func (n *Navigator) Update(d *Devices, bindings Bindings, now time.Duration) (moves []Move) {
	const delay, interval = 400 * time.Millisecond, 90 * time.Millisecond
	var pads PadButtons
	for _, pad := range d.Pads {
		pads |= pad.pushed()
	}
	before := n.pads
	n.pads = pads
	for _, way := range [...]struct {
		move    Move
		key     Key
		control string
		pad     PadButtons
	}{
		{Up, keyUp, "up", PadUp}, {Down, keyDown, "down", PadDown},
		{Left, keyLeft, "left", PadLeft}, {Right, keyRight, "right", PadRight},
		{PageUp, keyPageUp, "", 0}, {PageDown, keyPageDown, "", 0}, {Erase, keyBackspace, "", 0},
		{Accept, keyEnter, "fire", PadSouth}, {Accept, keySpace, "", 0}, {Back, keyEscape, string(Menu), PadEast | PadStart},
	} {
		down, pressed := d.Down[way.key] || pads&way.pad != 0, d.Pressed[way.key] || pads&^before&way.pad != 0
		if binding := bindings.Find(way.control); binding != nil {
			for _, chord := range binding.Chords {
				if chord.Modifiers == d.Modifiers && chord.Key != keySpace {
					down, pressed = down || d.Down[chord.Key], pressed || d.Pressed[chord.Key]
				}
			}
		}
		switch {
		case pressed && d.Modifiers&(Ctrl|Alt) == 0:
			moves, n.held, n.repeats = append(moves, way.move), way.move, now+delay
		case n.held != way.move:
		case !down || way.move >= Accept:
			n.held = None
		case now >= n.repeats:
			moves, n.repeats = append(moves, way.move), now+interval
		}
	}
	return moves
}
