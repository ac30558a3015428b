package input

import (
	"slices"
	"time"
)

// A Navigator finds the key presses that work a menu or a text field. A gamepad's buttons stand for keys, and a key
// that is held repeats.
type Navigator struct {
	pads      PadButtons // of all the pads together
	held      Key        // the last to be pressed
	holding   bool
	repeatsAt time.Duration
}

// menuKeys lists the keys that a gamepad's button or a game's key also stands for.
var menuKeys = [...]struct {
	key     Key
	binding string
	pad     PadButtons
}{
	{keyUp, "up", PadUp}, {keyDown, "down", PadDown}, {keyLeft, "left", PadLeft}, {keyRight, "right", PadRight},
	{keyPageUp, "", PadLeftShoulder}, {keyPageDown, "", PadRightShoulder},
	{keyEnter, "fire", PadSouth}, {keyEscape, string(Menu), PadEast | PadStart},
	{keyTab, "", PadWest | PadBack}, {keyInsert, "", PadNorth},
}

// Update takes the state of the devices in a refresh, and returns the keys pressed since the last. The first player's
// keys in the bindings stand for the arrows and Enter; pass no bindings while text is being typed.
func (n *Navigator) Update(d *Devices, bindings Bindings, now time.Duration) (chords []Chord) {
	const delay, interval = 400 * time.Millisecond, 50 * time.Millisecond
	keys := n.withStandIns(d, bindings)
	for i := range KeyNames() {
		key := Key(i)
		if keys.Pressed[key] && key.modifier() == 0 {
			chords = append(chords, Chord{key, d.Modifiers})
			n.held = key
			n.holding = key.repeats()
			n.repeatsAt = now + delay
		}
	}
	n.holding = n.holding && keys.Down[n.held]
	if n.holding && now >= n.repeatsAt {
		chords = append(chords, Chord{n.held, d.Modifiers})
		n.repeatsAt = now + interval
	}
	return chords
}

// repeats is false for the keys that lead to another screen, where a repeat would act again.
func (k Key) repeats() bool {
	return !slices.Contains([]string{"Enter", "Escape", "Backquote", "F5"}, KeyNames()[k])
}

// withStandIns returns the keyboard as it would be if each stand-in were the key that it stands for.
func (n *Navigator) withStandIns(d *Devices, bindings Bindings) Devices {
	var pads PadButtons
	for _, pad := range d.Pads {
		pads |= pad.Buttons | pad.tilted()
	}
	padPresses := pads &^ n.pads
	n.pads = pads

	keys := *d
	standIn := func(key, meant Key) {
		keys.Down[meant] = keys.Down[meant] || d.Down[key]
		keys.Pressed[meant] = keys.Pressed[meant] || d.Pressed[key]
		keys.Pressed[key] = false
	}
	standIn(keyNumpadEnter, keyEnter)
	if bindings != nil {
		standIn(keySpace, keyEnter)
	}
	for _, menuKey := range menuKeys {
		keys.Down[menuKey.key] = keys.Down[menuKey.key] || pads&menuKey.pad != 0
		keys.Pressed[menuKey.key] = keys.Pressed[menuKey.key] || padPresses&menuKey.pad != 0
		for _, chord := range bindings.Chords(menuKey.binding) {
			if chord.Key > keySpace && chord.Modifiers == d.Modifiers {
				standIn(chord.Key, menuKey.key)
			}
		}
	}
	return keys
}
