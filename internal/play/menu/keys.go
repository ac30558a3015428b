package menu

import (
	"cmp"
	"fmt"
	"strings"
	"time"

	"github.com/sixer-emu/sixer/internal/play/player/input"
	"github.com/sixer-emu/sixer/internal/play/widget"
)

// A keysPage gives each control and action the key or the gamepad's button that the user presses for it.
type keysPage struct {
	back page
	tab  int
	list widget.List
	// waiting is set from the choice of a row to the end of the refresh in which the press comes, so that the press
	// does not also work the page.
	waiting   bool
	pressedAt time.Duration
}

// The tabs are the players', and then these.
const keypadsTab, actionsTab = input.MaxPlayers, input.MaxPlayers + 1

func (m *Menus) showKeysPage() { m.page = &keysPage{back: m.page} }

func tabOf(binding *input.Binding) int {
	switch {
	case binding.IsAction():
		return actionsTab
	case binding.OnKeypad():
		return keypadsTab
	}
	return binding.Player()
}

// bindingLabel says what a binding is for, among the others of its tab.
func bindingLabel(binding *input.Binding) string {
	name := binding.Control()
	if key, found := strings.CutPrefix(name, "key-"); found {
		return portNames[binding.Player()] + " keypad " + strings.NewReplacer("star", "*", "pound", "#").Replace(key)
	}
	label := map[string]string{
		"fire2": "Second paddle's fire", "booster": "Booster, or button C",
		string(input.BlackAndWhite): "Black and white", string(input.GIF): "Start or end a GIF",
		string(input.LeftDifficultyA): "Left difficulty A", string(input.LeftDifficultyB): "Left difficulty B",
		string(input.RightDifficultyA): "Right difficulty A", string(input.RightDifficultyB): "Right difficulty B",
		string(input.Overlay): "Lines and rate", string(input.PowerCycle): "Switch off and on",
	}[name]
	return cmp.Or(label, strings.ToUpper(name[:1])+strings.ReplaceAll(name[1:], "-", " "))
}

func (k *keysPage) show(m *Menus, ui *widget.UI) {
	page := newLayout(ui)
	ui.Fill(ui.Bounds(), 0, widget.Ground)
	page.showTitle(ui, "Keys and buttons")
	k.followWait(m, ui)
	if m.player.Remapping() != "" {
		page.showKeys(ui, hint{[]string{"Esc"}, "leave it as it is"})
		if ui.Clicked(ui.Bounds()) || ui.RightClicked(ui.Bounds()) {
			m.player.CancelRemap()
		}
	} else {
		page.showKeys(ui, hint{[]string{"Enter"}, "set"}, hint{[]string{"Esc"}, "back"},
			hint{[]string{"←", "→"}, "other players"}, hint{[]string{"Del"}, "clear"})
	}
	ui.Behind(k.waiting, func() {
		k.showTabs(ui, page.body.CutTop(buttonHeight))
		page.body.CutTop(10)
		ui.Fill(page.body, 10, widget.Panel)
		k.showBindings(m, ui, page.body.Inset(7))
		if goesBack(ui) {
			m.page = k.back
		}
	})
}

func (k *keysPage) followWait(m *Menus, ui *widget.UI) {
	switch {
	case !k.waiting || m.player.Remapping() != "":
	case k.pressedAt == 0:
		k.pressedAt = ui.Now()
		if loser := m.player.Input.Bindings.Find(m.player.RemapLoser()); loser != nil {
			whose := ""
			if tabOf(loser) < keypadsTab {
				whose = fmt.Sprintf("player %d's ", loser.Player()+1)
			}
			m.player.Say("That was taken from %s“%s”", whose, bindingLabel(loser))
		}
	case ui.Now() > k.pressedAt:
		k.waiting = false
		k.pressedAt = 0
	}
}

func (k *keysPage) showTabs(ui *widget.UI, strip widget.Rect) {
	names := []string{"Player 1", "Player 2", "Player 3", "Player 4", "Keypads", "Console"}
	chosen := k.tab
	switch {
	case ui.TakeKey("Right", "Tab"):
		chosen = (k.tab + 1) % len(names)
	case ui.TakeKey("Left", "Shift+Tab"):
		chosen = (k.tab + len(names) - 1) % len(names)
	}
	for i, name := range names {
		tab, style := strip.Cell(i, len(names), 1, 6), widget.Body
		if ui.Clicked(tab) {
			chosen = i
		}
		if i == k.tab {
			style = widget.Style{Font: widget.Bold, Size: style.Size, Colour: widget.Accent}
		}
		ui.Tile(tab, i == k.tab)
		ui.LabelCentred(tab, name, style)
	}
	if chosen != k.tab {
		k.tab = chosen
		k.list.Select(0)
	}
}

// columnsOf divides a row into its label, its keys and its buttons.
func columnsOf(row widget.Rect) (label, keys, buttons widget.Rect) {
	row = row.Pad(10, 0)
	width := row.W
	return row.CutLeft(0.42 * width), row.CutLeft(0.36 * width), row
}

func (k *keysPage) showBindings(m *Menus, ui *widget.UI, area widget.Rect) {
	const rowHeight = 32
	var bindings []*input.Binding
	for i := range m.player.Input.Bindings {
		if binding := &m.player.Input.Bindings[i]; tabOf(binding) == k.tab {
			bindings = append(bindings, binding)
		}
	}
	_, keys, buttons := columnsOf(area.CutTop(24))
	ui.Label(keys, "KEYBOARD", widget.Heading)
	switch k.tab {
	case keypadsTab:
	case actionsTab:
		ui.Label(buttons, "ANY GAMEPAD", widget.Heading)
	default:
		ui.Label(buttons, fmt.Sprintf("GAMEPAD %d", k.tab+1), widget.Heading)
	}
	chosen := k.list.Show(ui, area, widget.Items{
		Count: len(bindings) + 1, Height: rowHeight, HasKeys: true, Wraps: true, IsMenu: true,
		Draw: func(i int, row widget.Rect, selected bool) {
			if selected {
				ui.Fill(row.Pad(0, 1), 6, widget.Highlight)
				ui.Outline(row.Pad(0, 1), 6, 2, widget.Accent)
			}
			if i == len(bindings) {
				ui.Label(row.Pad(10, 0), "Undo all that has been set here", widget.Item.In(widget.Plain))
			} else {
				showBinding(ui, row, bindings[i], bindings[i].Name == m.player.Remapping())
			}
		},
	})
	onBinding := k.list.Selected < len(bindings)
	switch {
	case chosen && onBinding:
		m.player.Remap(bindings[k.list.Selected].Name)
		k.waiting = true
	case chosen:
		m.player.ForgetRemaps()
	case onBinding && ui.TakeKey("Delete", "Backspace"):
		m.player.Unbind(bindings[k.list.Selected].Name)
	}
}

func showBinding(ui *widget.UI, row widget.Rect, binding *input.Binding, waits bool) {
	label, keys, buttons := columnsOf(row)
	ui.Label(label, bindingLabel(binding), widget.Item)
	if waits {
		prompt := "Press a key or a button"
		if binding.OnKeypad() {
			prompt = "Press a key"
		}
		keys.W += buttons.W
		ui.Label(keys, prompt, widget.Style{Font: widget.Bold, Size: 14, Colour: widget.Accent})
		return
	}
	var names []string
	for _, chord := range binding.Chords {
		names = append(names, chordName(chord))
	}
	ui.KeyCaps(names, keys.X, keys.Centre().Y)
	ui.KeyCaps(buttonsOf(input.Bindings{*binding}, binding.Name), buttons.X, buttons.Centre().Y)
}
