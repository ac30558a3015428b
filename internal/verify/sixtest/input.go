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
	"github.com/sixer-emu/sixer/internal/machine/drive"
)

var sides = [...]string{"left", "right"}

// scriptedInput is the source of a test's input: what the script holds, on top of what its player does.
type scriptedInput struct {
	held        console.Input
	beforePress *console.Input // what is held once the press under way is over
	switched    console.Switches
	player      drive.Source // random play or an input file, or nil
	playerStart int          // the frame that is the player's frame 0
	// reported has the ports whose ignored controls have been told of.
	reported [len(sides)]bool
}

// At implements drive.Source.
func (in *scriptedInput) At(moment drive.Moment) console.Input {
	input := in.held
	input.Switches |= in.switched
	if in.player == nil {
		return input
	}
	moment.Frame -= in.playerStart
	played := in.player.At(moment)
	input.Switches |= played.Switches
	for i, other := range played.Ports {
		port := &input.Ports[i]
		port.Buttons |= other.Buttons &^ port.Buttons.Opposites()
		port.Paddles[0] = cmp.Or(port.Paddles[0], other.Paddles[0])
		port.Paddles[1] = cmp.Or(port.Paddles[1], other.Paddles[1])
		port.X = cmp.Or(port.X, other.X)
		port.Y = cmp.Or(port.Y, other.Y)
	}
	return input
}

// NextInFrame implements drive.Source.
func (in *scriptedInput) NextInFrame(after drive.Moment) (drive.Moment, bool) {
	if in.player == nil {
		return drive.Moment{}, false
	}
	return drive.Delay(in.player, in.playerStart).NextInFrame(after)
}

// namedControls are the controls that a line names, with the values that it gives them.
type namedControls struct {
	controls []controls.Control
	values   console.Input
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

func parseControls(text string) (named namedControls, err error) {
	if len(words(text)) == 0 {
		return named, errUsage
	}
	named.controls, err = lookupControls(text)
	if err != nil {
		return named, err
	}
	err = controls.Hold(&named.values, words(text)...)
	return named, err
}

func (m *machine) hold(named namedControls) {
	m.noteIfIgnored(named.values)
	for i, port := range named.values.Ports {
		m.input.held.Ports[i].Buttons &^= port.Buttons.Opposites()
	}
	for _, control := range named.controls {
		control.Set(&m.input.held, control.Get(named.values))
	}
	m.runner.Feed()
}

// noteIfIgnored tells, once for each port, of a control that its controller lacks.
func (m *machine) noteIfIgnored(input console.Input) {
	for port, kind := range m.console.Controllers() {
		if m.input.reported[port] || kind.Heeds(input.Ports[port]) {
			continue
		}
		m.input.reported[port] = true
		m.note(m.statement, fmt.Sprintf(`the %s port has %q, which ignores %s; "%[1]s CONTROLLER" plugs in another`,
			sides[port], kind, drive.Ignored(kind, port, input)))
	}
}

func compileHold(_ *compiler, s statement) (action, error) {
	named, err := parseControls(s.rest)
	return func(m *machine) error {
		m.hold(named)
		return nil
	}, err
}

func compileRelease(_ *compiler, s statement) (action, error) {
	named, err := lookupControls(s.rest)
	return func(m *machine) error {
		held := &m.input.held
		if len(named) == 0 {
			held.Switches = 0
			for i, port := range held.Ports {
				held.Ports[i] = controller.Controls{Paddles: port.Paddles} // a knob stays where it is
			}
		}
		for _, control := range named {
			control.Set(held, 0)
			m.input.switched &^= control.Switch
		}
		m.runner.Feed()
		return nil
	}, err
}

// compilePress holds and lets go for two frames each, since many games read the controls in every other frame.
func compilePress(c *compiler, s statement) (action, error) {
	const restFrames = 2
	names, length, err := c.countClause(s.rest, "for", "2")
	if err != nil {
		return nil, err
	}
	named, err := parseControls(names)
	return counted(length, func(m *machine, frames int) error {
		m.input.beforePress = new(m.input.held)
		m.hold(named)
		if err := m.runFrames(frames); err != nil {
			return err
		}
		m.endPress()
		return m.runFrames(restFrames)
	}), err
}

func (m *machine) endPress() {
	if m.input.beforePress != nil {
		m.input.held = *m.input.beforePress
		m.input.beforePress = nil
		m.runner.Feed()
	}
}

// switchPositions gives the switch that each name moves, and whether that is away from its usual position.
var switchPositions = map[string]struct {
	which console.Switches
	on    bool
}{
	"bw":              {console.BlackAndWhite, true},
	"colour":          {console.BlackAndWhite, false},
	"color":           {console.BlackAndWhite, false},
	"difficulty-a":    {console.LeftDifficultyA, true},
	"difficulty-b":    {console.LeftDifficultyA, false},
	"p2.difficulty-a": {console.RightDifficultyA, true},
	"p2.difficulty-b": {console.RightDifficultyA, false},
}

func noSuchPosition(name string) error {
	return fmt.Errorf("there is no switch position %.40q; choose from %s, or use press for reset and select",
		name, strings.Join(slices.Sorted(maps.Keys(switchPositions)), ", "))
}

func compileSwitch(_ *compiler, s statement) (action, error) {
	var on, off console.Switches
	for _, name := range words(strings.ToLower(s.rest)) {
		switch position, known := switchPositions[name]; {
		case !known:
			return nil, noSuchPosition(name)
		case position.on:
			on |= position.which
		default:
			off |= position.which
		}
	}
	switch {
	case on|off == 0:
		return nil, errUsage
	case on&off != 0:
		return nil, errors.New("a switch cannot be in both positions")
	}
	return func(m *machine) error {
		m.input.switched = m.input.switched&^off | on
		m.input.held.Switches &^= off
		m.runner.Feed()
		return nil
	}, nil
}

// handTo hands the controls to a player, or takes them back if that is nil.
func (m *machine) handTo(player drive.Source) {
	m.resume()
	m.input.player = player
	m.input.playerStart = max(m.frame(), 0)
	m.runner.SetSource(&m.input)
}

func stopPlayer(m *machine) error {
	m.handTo(nil)
	return nil
}

func compileRandom(_ *compiler, s statement) (action, error) {
	if strings.EqualFold(s.rest, "off") {
		return stopPlayer, nil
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
	random := drive.Random(seed)
	player := drive.EachFrame(func(frame int) console.Input {
		input := random(frame)
		for _, control := range spared {
			control.Set(&input, 0)
		}
		return input
	})
	return func(m *machine) error {
		m.handTo(player)
		return nil
	}, err
}

func compileInput(_ *compiler, s statement) (action, error) {
	if strings.EqualFold(s.rest, "off") {
		return stopPlayer, nil
	}
	path, err := s.path()
	if err != nil {
		return nil, err
	}
	log, err := drive.ReadFile(path)
	return func(m *machine) error {
		for _, change := range log.Changes {
			m.noteIfIgnored(change.Input)
		}
		m.handTo(log)
		return nil
	}, err
}
