package menu

import (
	"fmt"
	"slices"
	"strings"

	"github.com/sixer-emu/sixer/controller"
	"github.com/sixer-emu/sixer/internal/play/player/input"
	"github.com/sixer-emu/sixer/internal/play/widget"
	"github.com/sixer-emu/sixer/roms"
)

// A hint says what some keys do.
type hint struct {
	keys []string
	does string
}

// A section is hints under a heading.
type section struct {
	heading string
	hints   []hint
}

// keysOf returns the first key of each control or action that has one.
func keysOf(bindings input.Bindings, names ...string) (keys []string) {
	for _, name := range names {
		if chords := bindings.Chords(name); len(chords) > 0 {
			keys = append(keys, chordName(chords[0]))
		}
	}
	return keys
}

func chordName(chord input.Chord) string {
	words := strings.Split(chord.String(), "+")
	words[len(words)-1] = capName(words[len(words)-1])
	return strings.Join(words, "+")
}

// capName shortens a key's name to what is printed on it.
func capName(name string) string {
	short, ok := map[string]string{
		"Up": "↑", "Down": "↓", "Left": "←", "Right": "→", "Escape": "Esc", "PageUp": "PgUp", "PageDown": "PgDn",
		"Comma": ",", "Period": ".", "Slash": "/", "Semicolon": ";", "Quote": "'", "Backquote": "`",
		"Minus": "-", "Equal": "=", "BracketLeft": "[", "BracketRight": "]", "Delete": "Del", "Insert": "Ins",
		"ControlLeft": "Ctrl", "ControlRight": "Right Ctrl", "ShiftLeft": "Shift", "ShiftRight": "Right Shift",
	}[name]
	if ok {
		return short
	}
	return strings.Replace(name, "Numpad", "Num ", 1)
}

// lastKeysOf is like keysOf. For the directions that is the left hand's keys.
func lastKeysOf(bindings input.Bindings, names ...string) (keys []string) {
	for _, name := range names {
		if chords := bindings.Chords(name); len(chords) > 0 {
			keys = append(keys, chordName(chords[len(chords)-1]))
		}
	}
	return keys
}

// gameHints returns what a built-in game says of its controls.
func gameHints(game *roms.Game, bindings input.Bindings) (hints []hint) {
	kind := game.Controllers[0]
	for _, help := range game.Help {
		names := strings.Fields(help.Controls)
		keys := keysOf(bindings, names...)
		switch steers := slices.Contains(names, "left"); {
		case steers && (input.Place{Kind: kind}).TakesMouse():
			keys = append([]string{"Mouse"}, keys...)
		case steers && kind == controller.BoosterGrip: // the right hand is on its buttons
			keys = lastKeysOf(bindings, names...)
		}
		hints = append(hints, hint{keys, help.Action})
	}
	return hints
}

const hintSeparator = "  ·  "

// welcomeHint says which keys start most games.
func welcomeHint(bindings input.Bindings) string {
	var parts []string
	for _, h := range []hint{
		{keysOf(bindings, "fire"), "is fire"},
		{keysOf(bindings, string(input.Reset)), "is RESET"},
		{keysOf(bindings, string(input.Menu)), "shows the controls"},
	} {
		if len(h.keys) > 0 {
			parts = append(parts, h.keys[0]+" "+h.does)
		}
	}
	return strings.Join(parts, hintSeparator)
}

// controllerHints describes a controller in the hands of the player whose controls have a prefix.
func controllerHints(kind controller.Kind, prefix string, bindings input.Bindings) []hint {
	keys := func(names ...string) []string {
		for i := range names {
			names[i] = prefix + names[i]
		}
		return keysOf(bindings, names...)
	}
	directions := []string{prefix + "up", prefix + "left", prefix + "down", prefix + "right"}
	hints := []hint{{keysOf(bindings, directions...), "move"}}
	if kind == controller.Paddles || kind == controller.Driving {
		hints[0] = hint{keys("left", "right"), "turn"}
	}
	if (input.Place{Kind: kind}).TakesMouse() && prefix == "" {
		hints = append(hints, hint{[]string{"Mouse"}, hints[0].does + "; click to fire"})
	} else if others := lastKeysOf(bindings, directions...); !slices.Equal(others, keysOf(bindings, directions...)) {
		hints = append(hints, hint{others, "move"})
	}
	hints = append(hints, hint{keys("fire"), "fire"})
	switch kind {
	case controller.BoosterGrip:
		hints = append(hints, hint{keys("booster"), "booster"}, hint{keys("trigger"), "trigger"})
	case controller.Genesis:
		hints = append(hints, hint{keys("booster"), "button C"})
	default:
	}
	return hints
}

func keypadHints(prefix string, bindings input.Bindings) (hints []hint) {
	for row := range slices.Chunk(strings.Fields("1 2 3 4 5 6 7 8 9 star 0 pound"), 3) {
		keys := keysOf(bindings, prefix+"key-"+row[0], prefix+"key-"+row[1], prefix+"key-"+row[2])
		legend := strings.NewReplacer("star", "*", "pound", "#").Replace(strings.Join(row, "  "))
		hints = append(hints, hint{keys, legend})
	}
	return hints
}

// playingHints describes the controllers that are plugged in, for a game that may be built in.
func playingHints(game *roms.Game, m *input.Mapper) (sections []section) {
	if game != nil && game.Controllers == m.Kinds && m.First == 0 {
		sections = append(sections, section{"This game", gameHints(game, m.Bindings)})
	} else {
		places := m.Places()
		for i := range places {
			kind := places[(m.First+i)%len(places)].Kind
			heading := fmt.Sprintf("Player %d: %s", i+1, kindName(kind))
			sections = append(sections, section{heading, controllerHints(kind, input.PlayerPrefix(i), m.Bindings)})
		}
	}
	for port, kind := range m.Kinds {
		if kind == controller.Keypad {
			hints := keypadHints(input.PlayerPrefix(port), m.Bindings)
			sections = append(sections, section{portNames[port] + " keypad", hints})
		}
	}
	return append(sections, section{"Gamepad", []hint{
		{buttonsOf(m.Bindings, "fire", "booster", "trigger"), "fire, and others"},
		{buttonsOf(m.Bindings, string(input.Select), string(input.Reset)), "select, reset"},
		{buttonsOf(m.Bindings, string(input.Rewind), string(input.FastForward)), "rewind, forward"},
		{buttonsOf(m.Bindings, string(input.Menu)), "this menu"},
	}})
}

// buttonsOf returns the gamepad's buttons for some controls or actions.
func buttonsOf(bindings input.Bindings, names ...string) (buttons []string) {
	for _, name := range names {
		for _, button := range bindings.Find(name).Pad.Names() {
			buttons = append(buttons, capName(button))
		}
	}
	return buttons
}

// actionHints describes the keys that are the same in every game.
func actionHints(bindings input.Bindings) []section {
	of := func(does string, actions ...input.Action) (h hint) {
		for _, action := range actions {
			h.keys = append(h.keys, keysOf(bindings, string(action))...)
		}
		return hint{h.keys, does}
	}
	return []section{
		{"Console", []hint{
			of("select, reset", input.Select, input.Reset),
			of("colour, b/w", input.Colour, input.BlackAndWhite),
			of("left A, B", input.LeftDifficultyA, input.LeftDifficultyB),
			of("right A, B", input.RightDifficultyA, input.RightDifficultyB),
		}},
		{"Time", []hint{
			of("pause, next frame", input.Pause, input.NextFrame),
			of("hold to rewind", input.Rewind),
			of("fast forward", input.FastForward),
			of("save, load", input.SaveState, input.LoadState),
			of("next slot", input.NextSlot),
			of("debugger", input.Debug),
		}},
		{"Picture and sound", []hint{
			of("full screen", input.FullScreen),
			of("mute", input.Mute),
			of("screenshot", input.Screenshot),
			of("start or end a GIF", input.GIF),
			of("lines and rate", input.Overlay),
			of("object colours", input.ObjectColours),
		}},
	}
}

const hintLeading, sectionHeading, sectionGap = 22, 20, 10

// showHints draws a table of keys from the top of an area.
func showHints(ui *widget.UI, area widget.Rect, hints []hint) {
	const gap = 7
	style := widget.Note.In(widget.Plain)
	column := 0.0
	for _, h := range hints {
		column = max(column, ui.KeyCapsWidth(h.keys)+gap)
	}
	for _, h := range hints { // long words move the column left, and many keys then push their own words along
		column = min(column, area.W-ui.Width(h.does, style))
	}
	for _, h := range hints {
		row := area.CutTop(hintLeading)
		if len(h.keys) == 0 {
			h.keys = []string{"none"}
		}
		end := ui.KeyCaps(h.keys, row.X, row.Centre().Y)
		row.CutLeft(max(column, end+gap-row.X))
		ui.Label(row, h.does, style)
	}
}

func sectionsHeight(sections []section) (height float64) {
	for _, s := range sections {
		height += sectionHeading + hintLeading*float64(len(s.hints)) + sectionGap
	}
	return height - sectionGap
}

func showSections(ui *widget.UI, area widget.Rect, sections []section) {
	for _, s := range sections {
		ui.Label(area.CutTop(sectionHeading), strings.ToUpper(s.heading), widget.Heading)
		showHints(ui, area.CutTop(hintLeading*float64(len(s.hints))), s.hints)
		area.CutTop(sectionGap)
	}
}
