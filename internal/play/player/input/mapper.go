package input

import (
	"math/bits"
	"slices"

	"github.com/sixer-emu/sixer/console"
	"github.com/sixer-emu/sixer/controller"
)

const (
	maxPlayers = 4
	// shortestTap is for how many frames the briefest press counts, as some games look only in every other frame.
	shortestTap = 2
)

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
	pads       [maxPlayers]struct{ last, active PadButtons }
	mouse      struct{ last, active bool }
	mouseMoved Mouse // since the last frame
	held       []Action

	players   [maxPlayers]player
	clicks    latch
	keypads   [2]latch
	momentary latch
	knobs     [maxPlayers]knob
	places    []Place
}

// A latch holds bits for as long as they are down, and for at least shortestTap frames.
type latch struct {
	down uint32
	taps [shortestTap]uint32
}

func (l *latch) set(down, pressed uint32) {
	for i := range l.taps {
		l.taps[i] |= pressed
	}
	l.down = down
}

func (l *latch) next() uint32 {
	value := l.down | l.taps[0]
	copy(l.taps[:], l.taps[1:])
	l.taps[shortestTap-1] = 0
	return value
}

type player struct {
	latch
	newest controller.Buttons // of each pair of opposite directions, the one pressed last
	stick  [2]float64
}

var opposites = [...]controller.Buttons{controller.Up | controller.Down, controller.Left | controller.Right}

func (p *player) set(down, pressed controller.Buttons) {
	p.latch.set(uint32(down), uint32(pressed))
	for _, pair := range opposites {
		if fresh := pressed & pair; fresh != 0 {
			p.newest = p.newest&^pair | fresh&-fresh
		}
	}
}

func (p *player) next() controller.Buttons {
	buttons := controller.Buttons(p.latch.next())
	for _, pair := range opposites {
		if buttons&pair == pair {
			buttons = buttons&^pair | p.newest&pair
		}
	}
	return buttons
}

// NewMapper returns a mapper for two joysticks.
func NewMapper(bindings Bindings) *Mapper { return &Mapper{Bindings: bindings, MouseSpeed: 1} }

// Release lets go of everything. What is down now does nothing until it is pressed again, so the press that leaves a
// menu does not reach the game.
func (m *Mapper) Release() {
	clear(m.keys[:])
	for i := range m.pads {
		m.pads[i].active = 0
	}
	m.mouse.active, m.mouseMoved, m.held = false, Mouse{}, m.held[:0]
	m.players, m.clicks, m.keypads, m.momentary = [maxPlayers]player{}, latch{}, [2]latch{}, latch{}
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
		if binding.OnKeypad() && m.Kinds[binding.port] != controller.Keypad {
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

// buttons gathers what is down and what is newly so.
type buttons struct{ down, pressed controller.Buttons }

func (b *buttons) add(button controller.Buttons, pressed bool) {
	if b.down |= button; pressed {
		b.pressed |= button
	}
}

// Update takes the state of the devices, and returns the actions that have just been asked for.
func (m *Mapper) Update(d *Devices) (actions []Action) {
	var players [maxPlayers]buttons
	var keypads [2]buttons
	m.held = m.held[:0]
	act := func(action Action, pressed bool) {
		if m.held = append(m.held, action); pressed {
			actions = append(actions, action)
		}
	}
	for key, pressed := range d.Pressed {
		if pressed {
			m.keys[key] = m.lookup(Key(key), m.modifiers(d))
		} else if !d.Down[key] {
			m.keys[key] = nil
		}
		switch binding := m.keys[key]; {
		case binding == nil:
		case binding.button == 0:
			act(Action(binding.Name), pressed)
		case binding.OnKeypad():
			keypads[binding.port].add(binding.button, pressed)
		default:
			players[binding.port].add(binding.button, pressed)
		}
	}
	for i := range m.pads {
		var pad Pad
		if i < len(d.Pads) {
			pad = d.Pads[i]
		}
		state, pushed := &m.pads[i], pad.pushed()
		pressed := pushed &^ state.last
		state.last, state.active = pushed, state.active&pushed|pressed
		for _, b := range padButtons {
			if state.active&b.pad != 0 && b.button != 0 {
				players[i].add(b.button, pressed&b.pad != 0)
			} else if state.active&b.pad != 0 {
				act(b.action, pressed&b.pad != 0)
			}
		}
		m.players[i].stick = [2]float64{pad.X, pad.Y}
		m.players[i].set(players[i].down, players[i].pressed)
	}
	for port, keypad := range keypads {
		m.keypads[port].set(uint32(keypad.down), uint32(keypad.pressed))
	}
	m.updateMouse(d.Mouse)
	m.updateSwitches(actions)
	return actions
}

func (m *Mapper) updateMouse(mouse Mouse) {
	pressed := mouse.Down && !m.mouse.last
	m.mouse.last, m.mouse.active = mouse.Down, m.mouse.active && mouse.Down || pressed
	var click buttons
	if m.mouse.active {
		click.add(controller.Fire, pressed)
	}
	m.clicks.set(uint32(click.down), uint32(click.pressed))
	mouse.DX += m.mouseMoved.DX
	mouse.DY += m.mouseMoved.DY
	m.mouseMoved = mouse
}

func (m *Mapper) updateSwitches(actions []Action) {
	momentary := func(actions []Action) (switches console.Switches) {
		if slices.Contains(actions, Reset) {
			switches |= console.Reset
		}
		if slices.Contains(actions, Select) {
			switches |= console.Select
		}
		return switches
	}
	m.momentary.set(uint32(momentary(m.held)), uint32(momentary(actions)))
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
	}
}

// Holds reports whether the key or button of an action is down.
func (m *Mapper) Holds(action Action) bool { return slices.Contains(m.held, action) }
