package input

import (
	"math/bits"
	"slices"

	"github.com/sixer-emu/sixer/console"
	"github.com/sixer-emu/sixer/controller"
)

// MaxPlayers is how many can play at once, with two pairs of paddles or two QuadTaris.
const MaxPlayers = 4

// A Mapper keeps the state of the controllers and switches. Call Update in each refresh of the display, and Next before
// each frame.
type Mapper struct {
	Bindings Bindings
	// Kinds is what is plugged in.
	Kinds [2]controller.Kind
	// Switches has the positions of the three switches that stay where they are put.
	Switches console.Switches
	// First is the place, of those that Places lists, that the first player has. The others follow in turn.
	First int
	// Sweep is the part of a paddle's travel that the game uses, and so the mouse and the keys. Zero means all of it.
	Sweep [2]int16
	// MouseSpeed scales the mouse's motion.
	MouseSpeed float64

	keys       [len(Devices{}.Down)]*Binding // what each key that is down is doing
	pads       [MaxPlayers]padState
	hasPads    bool
	padPresses PadButtons // that have gone down in this refresh, on any pad
	mouse      struct{ last, active bool }
	mouseMoved Mouse // since the last frame
	held       []Action
	asked      []Action // those of held that were pressed in this refresh

	players   [MaxPlayers]player
	clicks    latch
	keypads   [2]latch
	momentary latch
	knobs     [MaxPlayers]knob
	places    []Place
}

// NewMapper returns a mapper for two joysticks.
func NewMapper(bindings Bindings) *Mapper { return &Mapper{Bindings: bindings, MouseSpeed: 1} }

// Clone returns a mapper that starts with this one's keys, players and paddles, and shares nothing that changes.
func (m *Mapper) Clone() *Mapper {
	clone := *m
	clone.held, clone.asked, clone.places = nil, nil, nil
	return &clone
}

// Release lets go of everything. What is down now does nothing until it is pressed again, so the press that leaves a
// menu does not reach the game.
func (m *Mapper) Release() {
	clear(m.keys[:])
	for i := range m.pads {
		m.pads[i].buttons.active = 0
		m.pads[i].stick.active = 0
	}
	m.mouse.active = false
	m.mouseMoved = Mouse{}
	m.held = m.held[:0]
	clear(m.players[:])
	clear(m.keypads[:])
	m.clicks = latch{}
	m.momentary = latch{}
}

// modifiers leaves out any that has a job of its own. With Ctrl as fire, a slip onto Q must not quit.
func (m *Mapper) modifiers(d *Devices) Modifiers {
	modifiers := d.Modifiers
	for _, binding := range m.Bindings {
		for _, chord := range binding.Chords {
			if d.Down[chord.Key] {
				modifiers &^= chord.Key.modifier()
			}
		}
	}
	return modifiers
}

// lookup finds what a key does: a plugged-in keypad's key, or else the binding that asks for most of the modifiers.
func (m *Mapper) lookup(key Key, modifiers Modifiers) (found *Binding) {
	best := -1
	for i := range m.Bindings {
		binding := &m.Bindings[i]
		if binding.OnKeypad() && m.Kinds[binding.player] != controller.Keypad {
			continue
		}
		for _, chord := range binding.Chords {
			rank := 2 * bits.OnesCount8(uint8(chord.Modifiers))
			if binding.OnKeypad() {
				rank++
			}
			if chord.Key == key && chord.Modifiers&^modifiers == 0 && rank > best {
				found, best = binding, rank
			}
		}
	}
	return found
}

// buttons gathers the buttons that are down, and those of them that have just been pressed.
type buttons struct{ down, pressed controller.Buttons }

func (b *buttons) add(button controller.Buttons, pressed bool) {
	b.down |= button
	if pressed {
		b.pressed |= button
	}
}

// Update takes the state of the devices, and returns the actions that have just been asked for.
func (m *Mapper) Update(d *Devices) []Action {
	var players [MaxPlayers]buttons
	m.held = m.held[:0]
	m.asked = nil
	m.padPresses = 0
	m.hasPads = len(d.Pads) > 0
	m.updateKeys(d, &players)
	for i := range m.players {
		var pad Pad
		if i < len(d.Pads) {
			pad = d.Pads[i]
		}
		m.updatePad(i, pad, &players[i])
		m.players[i].stick = [2]float64{pad.X, pad.Y}
		m.players[i].set(players[i].down, players[i].pressed)
	}
	m.updateMouse(d.Touch.dragged(d.Mouse))
	m.momentary.set(uint32(momentarySwitches(m.held)), uint32(momentarySwitches(m.asked)))
	return m.asked
}

func (m *Mapper) holdAction(action Action, pressed bool) {
	m.held = append(m.held, action)
	if pressed {
		m.asked = append(m.asked, action)
	}
}

func (m *Mapper) updateKeys(d *Devices, players *[MaxPlayers]buttons) {
	var keypads [2]buttons
	work := func(binding *Binding, pressed bool) {
		switch {
		case binding == nil:
		case binding.button == 0:
			m.holdAction(Action(binding.Name), pressed)
		case binding.OnKeypad():
			keypads[binding.player].add(binding.button, pressed)
		default:
			players[binding.player].add(binding.button, pressed)
		}
	}
	for key, pressed := range d.Pressed {
		if pressed {
			m.keys[key] = m.lookup(Key(key), m.modifiers(d))
		} else if !d.Down[key] {
			m.keys[key] = nil
		}
		work(m.keys[key], pressed)
	}
	m.eachTouched(d.Touch, work)
	for port, keypad := range keypads {
		m.keypads[port].set(uint32(keypad.down), uint32(keypad.pressed))
	}
}

type padState struct{ buttons, stick padEdges }

// padEdges has the buttons that were down in the last refresh, and those of them that count: a button that was already
// down at Release does not.
type padEdges struct{ last, active PadButtons }

func (e *padEdges) update(down PadButtons) (pressed PadButtons) {
	pressed = down &^ e.last
	e.last = down
	e.active = e.active&down | pressed
	return pressed
}

// updatePad lets the stick steer whatever the bindings are. A button that works one of the player's controls does no
// action on that player's pad.
func (m *Mapper) updatePad(index int, pad Pad, player *buttons) {
	state := &m.pads[index]
	tilts := state.stick.update(pad.tilted())
	directions := [...]controller.Buttons{controller.Up, controller.Down, controller.Left, controller.Right}
	for i, direction := range directions {
		if state.stick.active&(PadUp<<i) != 0 {
			player.add(direction, tilts&(PadUp<<i) != 0)
		}
	}
	pressed := state.buttons.update(pad.Buttons)
	m.padPresses |= pressed
	free := state.buttons.active
	for i := range m.Bindings {
		if b := &m.Bindings[i]; !b.IsAction() && b.player == index && state.buttons.active&b.Pad != 0 {
			player.add(b.button, pressed&b.Pad != 0)
			free &^= b.Pad
		}
	}
	for i := range m.Bindings {
		if b := &m.Bindings[i]; b.IsAction() && free&b.Pad != 0 {
			m.holdAction(Action(b.Name), pressed&b.Pad != 0)
		}
	}
}

func (m *Mapper) updateMouse(mouse Mouse) {
	pressed := mouse.Down && !m.mouse.last
	m.mouse.last = mouse.Down
	m.mouse.active = m.mouse.active && mouse.Down || pressed
	var click buttons
	if m.mouse.active {
		click.add(controller.Fire, pressed)
	}
	m.clicks.set(uint32(click.down), uint32(click.pressed))
	mouse.DX += m.mouseMoved.DX
	mouse.DY += m.mouseMoved.DY
	mouse.Captured = mouse.Captured || m.mouseMoved.Captured && m.mouseMoved.DX != 0 // a drag that no frame has had
	m.mouseMoved = mouse
}

// momentarySwitches returns which of RESET and SELECT are among some actions.
func momentarySwitches(actions []Action) (switches console.Switches) {
	if slices.Contains(actions, Reset) {
		switches |= console.Reset
	}
	if slices.Contains(actions, Select) {
		switches |= console.Select
	}
	return switches
}

// Flip does an action that puts a switch somewhere, and ignores any other.
func (m *Mapper) Flip(action Action) {
	switch action {
	case Colour:
		m.Switches &^= console.BlackAndWhite
	case BlackAndWhite:
		m.Switches |= console.BlackAndWhite
	case LeftDifficultyA:
		m.Switches |= console.LeftDifficultyA
	case LeftDifficultyB:
		m.Switches &^= console.LeftDifficultyA
	case RightDifficultyA:
		m.Switches |= console.RightDifficultyA
	case RightDifficultyB:
		m.Switches &^= console.RightDifficultyA
	default:
	}
}

// HasPads reports whether any gamepad was plugged in at the last Update.
func (m *Mapper) HasPads() bool { return m.hasPads }

// Holds reports whether the key or button of an action is down.
func (m *Mapper) Holds(action Action) bool { return slices.Contains(m.held, action) }
