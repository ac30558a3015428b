package sixtest

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/sixer-emu/sixer/console"
	"github.com/sixer-emu/sixer/controller"
	"github.com/sixer-emu/sixer/internal/machine/controls"
)

var sides = [...]string{"left", "right"}

// hands is all that a script does with the controls.
type hands struct {
	held        console.Input
	beforePress *console.Input // what is held once the press under way is over
	switched    console.Switches
	player      func(frame int) console.Input // random play or an input file, or nil
	since       int                           // the player's frame 0
}

// applyInput gives the console what is held, on top of what the player does.
func (m *machine) applyInput() { m.applyInputOf(m.frame()) }

func (m *machine) applyInputOf(frame int) {
	input := m.held
	input.Switches |= m.switched
	if frame -= m.since; m.player != nil && frame >= 0 {
		played := m.player(frame)
		input.Switches |= played.Switches
		for i := range input.Ports {
			port, other := &input.Ports[i], played.Ports[i]
			port.Buttons |= other.Buttons &^ opposites(port.Buttons)
			port.Paddles[0], port.Paddles[1] = cmp.Or(port.Paddles[0], other.Paddles[0]), cmp.Or(port.Paddles[1], other.Paddles[1])
			port.X, port.Y = cmp.Or(port.X, other.X), cmp.Or(port.Y, other.Y)
		}
	}
	m.console.SetInput(input)
}

// opposites returns the directions that a stick leaves when it is pushed in these.
func opposites(buttons controller.Buttons) controller.Buttons {
	return buttons.Opposites()
}

// A grip is the controls that a line names, with the values that it gives them.
type grip struct {
	named []controls.Control
	input console.Input
}

// words parts a list at spaces and commas.
func words(text string) []string { return strings.Fields(strings.ReplaceAll(text, ",", " ")) }

func lookupControls(text string) (named []controls.Control, err error) {
	for _, token := range words(text) {
		if _, err := strconv.Atoi(token); err == nil {
			return nil, errUsage
		}
		name, _, _ := strings.Cut(token, "=")
		control, err := controls.Lookup(name)
		if err != nil {
			return nil, err
		}
		named = append(named, control)
	}
	return named, nil
}

func parseGrip(text string) (g grip, err error) {
	if len(words(text)) == 0 {
		return g, errUsage
	}
	if g.named, err = lookupControls(text); err != nil {
		return g, err
	}
	return g, controls.Hold(&g.input, words(text)...)
}

func (m *machine) hold(s statement, g grip) {
	m.doubtIfUnheeded(s, g)
	for i, port := range g.input.Ports {
		m.held.Ports[i].Buttons &^= opposites(port.Buttons)
	}
	for _, control := range g.named {
		control.Set(&m.held, control.Get(g.input))
	}
	m.applyInput()
}

func compileHold(_ *compiler, s statement) (action, error) {
	g, err := parseGrip(s.rest)
	return func(m *machine) error { m.hold(s, g); return nil }, err
}

func compileRelease(_ *compiler, s statement) (action, error) {
	named, err := lookupControls(s.rest)
	return func(m *machine) error {
		if len(named) == 0 {
			m.held.Switches = 0
			for i, port := range m.held.Ports {
				m.held.Ports[i] = controller.Controls{Paddles: port.Paddles} // a knob stays where it is
			}
		}
		for _, control := range named {
			control.Set(&m.held, 0)
			m.switched &^= control.Switch
		}
		m.applyInput()
		return nil
	}, err
}

// compilePress holds and lets go for two frames each, since many games read the controls in every other frame.
func compilePress(c *compiler, s statement) (action, error) {
	const restFrames = 2
	names, frames, err := c.countClause(s.rest, "for", "2")
	if err != nil {
		return nil, err
	}
	g, err := parseGrip(names)
	return func(m *machine) error {
		n, err := frames.get(&m.env)
		if err != nil {
			return err
		}
		m.resume()
		m.beforePress = new(m.held)
		m.hold(s, g)
		if err := m.runFrames(n); err != nil {
			return err
		}
		m.endPress()
		return m.runFrames(restFrames)
	}, err
}

func (m *machine) endPress() {
	if m.beforePress != nil {
		m.held, m.beforePress = *m.beforePress, nil
		m.applyInput()
	}
}

func compileSwitch(_ *compiler, s statement) (action, error) {
	type position struct {
		which console.Switches
		on    bool
	}
	positions := map[string]position{
		"bw": {console.BlackAndWhite, true}, "colour": {console.BlackAndWhite, false}, "color": {console.BlackAndWhite, false},
		"difficulty-a": {console.LeftDifficultyA, true}, "difficulty-b": {console.LeftDifficultyA, false},
		"p2.difficulty-a": {console.RightDifficultyA, true}, "p2.difficulty-b": {console.RightDifficultyA, false},
	}
	var on, off console.Switches
	for _, name := range words(strings.ToLower(s.rest)) {
		switch p, ok := positions[name]; {
		case !ok:
			return nil, fmt.Errorf("there is no switch position %.40q; choose from %s, or use press for reset and select",
				name, strings.Join(slices.Sorted(maps.Keys(positions)), ", "))
		case p.on:
			on |= p.which
		default:
			off |= p.which
		}
	}
	switch {
	case on|off == 0:
		return nil, errUsage
	case on&off != 0:
		return nil, errors.New("a switch cannot be in both positions")
	}
	return func(m *machine) error {
		m.switched, m.held.Switches = m.switched&^off|on, m.held.Switches&^off
		m.applyInput()
		return nil
	}, nil
}

func play(player func(frame int) console.Input) action {
	return func(m *machine) error {
		m.resume()
		m.player, m.since = player, max(m.frame(), 0)
		m.applyInput()
		return nil
	}
}

func compileRandom(_ *compiler, s statement) (action, error) {
	if strings.EqualFold(s.rest, "off") {
		return play(nil), nil
	}
	text, names, _ := cutClause(s.rest, "without")
	if text == "" {
		return nil, errUsage
	}
	seed, err := parseSeed(text)
	if err != nil {
		return nil, err
	}
	spared, err := lookupControls(names)
	return play(func(frame int) console.Input {
		input := controls.Random(seed, frame)
		for _, control := range spared {
			control.Set(&input, 0)
		}
		return input
	}), err
}

func compileInput(_ *compiler, s statement) (action, error) {
	if strings.EqualFold(s.rest, "off") {
		return play(nil), nil
	}
	path, err := s.path()
	if err != nil {
		return nil, err
	}
	timeline, err := controls.ReadFile(path)
	return play(timeline.At), err
}
