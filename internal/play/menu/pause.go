package menu

import (
	"fmt"
	"path/filepath"
	"strings"

	"github.com/sixer-emu/sixer/internal/play/player/input"
	"github.com/sixer-emu/sixer/internal/play/widget"
)

// pauseMenu shows a list of options over the game, with the controls beside it if there is room.
type pauseMenu struct {
	main widget.List
	// submenu gives the options that are shown in place of the main ones, if it is not nil.
	submenu     func(*Menus) []widget.Option
	submenuList widget.List
	// showsPicture leaves the game in plain sight, for options that change how it looks.
	showsPicture bool
	// showsControls gives the whole of a narrow window to the controls.
	showsControls bool
	controls      widget.Scroll
	slots         slots
}

func (p *pauseMenu) mainOptions(m *Menus, narrow bool) []widget.Option {
	doAndResume := func(action input.Action) func(int) {
		return func(int) {
			m.player.Do(action)
			m.Resume()
		}
	}
	opens := func(submenu func(*Menus) []widget.Option, showsPicture bool) func(int) {
		return func(int) {
			p.submenu = submenu
			p.submenuList = widget.List{Selected: 1} // the first after "Back"
			p.showsPicture = showsPicture
		}
	}
	slot := fmt.Sprintf("%d, %s", m.player.SlotInUse(), p.slots.inUse(m.player).Holds)
	options := []widget.Option{
		{Label: "Resume", Change: func(int) { m.Resume() }},
		{Label: "Save state", Change: doAndResume(input.SaveState), StartsGroup: true},
		{Label: "Load state", Change: func(int) {
			if m.player.LoadState() {
				m.Resume()
			}
		}},
		{Label: "Slot", Value: slot, Change: m.player.ChangeSlot},
		{Label: "Console and controllers…", Change: opens(consoleOptions, false), StartsGroup: true},
		{Label: "Picture and sound…", Change: opens(settingsOptions, true)},
		{Label: "Keys and buttons…", Change: func(int) { m.showKeysPage() }},
	}
	if m.FileOptions != nil {
		files := func(m *Menus) []widget.Option { return m.FileOptions() }
		options = append(options, widget.Option{Label: "Downloads and files…", Change: opens(files, false)})
	}
	if narrow {
		options = append(options, widget.Option{Label: "Controls…", Change: func(int) { p.showsControls = true }})
	}
	options = append(options,
		widget.Option{Label: "Debug", Change: func(int) { m.Debug() }},
		widget.Option{Label: "Switch off and on", Change: doAndResume(input.PowerCycle), StartsGroup: true},
	)
	if collection := m.player.Collection(); collection != nil {
		options = append(options, widget.Option{Label: "Another game in this file…", Change: func(int) {
			m.chooseGame(collection, m.player.Game().Program.Number)
		}})
	}
	options = append(options, widget.Option{Label: "Other games", Change: func(int) { m.showGames() }})
	if m.Quit != nil {
		options = append(options, widget.Option{Label: "Quit", Change: func(int) { m.Quit() }})
	}
	return options
}

// isOnSlots reports whether the selected option is one of the three about saved states.
func (p *pauseMenu) isOnSlots() bool {
	const first, last = 1, 3
	return p.submenu == nil && p.main.Selected >= first && p.main.Selected <= last
}

func (p *pauseMenu) goBack(m *Menus) {
	if p.submenu == nil && !p.showsControls {
		m.Resume()
	}
	*p = pauseMenu{main: p.main, slots: p.slots}
}

func (p *pauseMenu) show(m *Menus, ui *widget.UI) {
	const optionsWidth, narrowestControls = 340, 260
	page := newLayout(ui)
	if p.slots == nil {
		p.slots = readSlots(m.player)
	}
	m.showPicture(ui, usualBarHeight)
	if !p.showsPicture {
		ui.Fill(ui.Bounds(), 0, widget.Faded(widget.Ground, 0.96))
		rest := page.showTitle(ui, m.player.Game().Title())
		status := m.player.Status()
		about := "paused · " + status.Machine
		if status.EarlierVersion {
			about = "earlier version · " + about
		}
		ui.Label(rest, about, widget.Body.In(widget.Muted))
		page.showKeys(ui, hint{[]string{"↑", "↓"}, "choose"}, hint{[]string{"←", "→"}, "change"},
			hint{[]string{"Enter"}, "confirm"}, hint{[]string{"Esc"}, "back"})
	}
	narrow := page.body.W < optionsWidth+narrowestControls
	switch {
	case p.showsPicture:
		p.showOptions(m, ui, page.body.CutLeft(optionsWidth), narrow)
	case !narrow:
		p.showOptions(m, ui, page.body.CutLeft(optionsWidth), narrow)
		page.body.CutLeft(14)
		if p.isOnSlots() || ui.ByTouch() {
			p.slots.show(m, ui, page.body)
		} else {
			p.showControls(m, ui, page.body, false)
		}
	case p.showsControls:
		p.showControls(m, ui, page.body, true)
	default:
		p.showOptions(m, ui, page.body, narrow)
		if p.isOnSlots() {
			showStill(ui, page.header.CutRight(page.header.H*stillAspect).Inset(3), p.slots.inUse(m.player).Picture)
		}
	}
	if goesBack(ui) {
		p.goBack(m)
	}
}

func (p *pauseMenu) showOptions(m *Menus, ui *widget.UI, area widget.Rect, narrow bool) {
	const padding, lowestRow, highestRow = 7, 26, 40
	list, options := &p.main, p.mainOptions(m, narrow)
	if p.submenu != nil {
		list = &p.submenuList
		options = append([]widget.Option{{Label: "Back", Change: func(int) { p.goBack(m) }}}, p.submenu(m)...)
		options[1].StartsGroup = true
	}
	if p.showsPicture { // the list is long, and should hide little
		area = area.CutBottom(float64(len(options))*(lowestRow+2) + 2*padding)
	}
	count := float64(len(options))
	rowHeight := min(max((area.H-2*padding)/count, lowestRow), highestRow)
	ui.Fill(area, 10, widget.Panel)
	list.ShowOptions(ui, area.Inset(padding), rowHeight, options)
}

// showControls lists what every key does, in two columns if there is room.
func (p *pauseMenu) showControls(m *Menus, ui *widget.UI, area widget.Rect, hasKeys bool) {
	const columnWidth, gap = 185, 10
	ui.Fill(area, 10, widget.Panel)
	area = area.Pad(14, 10)
	if m.ChooseFile == nil {
		m.showSettingsNote(ui, area.CutBottom(20))
	}

	columns := [][]section{
		playingHints(m.player.Game().Program.Game, m.player.Input), actionHints(m.player.Input.Bindings),
	}
	if area.W < 2*columnWidth+gap {
		columns = [][]section{append(columns[0], columns[1]...)}
	}
	height := 0.0
	for _, column := range columns {
		height = max(height, sectionsHeight(column))
	}
	if hasKeys {
		p.controls.TakeKeys(ui, area.H, height)
	}
	p.controls.Show(ui, area, height, func(content widget.Rect) {
		for i, column := range columns {
			showSections(ui, content.Cell(i, len(columns), 1, gap), column)
		}
	})
}

// showSettingsNote says where the settings file is, or what is wrong with it.
func (m *Menus) showSettingsNote(ui *widget.UI, area widget.Rect) {
	path := m.player.SettingsPath()
	note, style := "More settings are in "+path, widget.Style{Font: widget.Regular, Size: 12, Colour: widget.Muted}
	if mistake := m.player.SettingsMistake(); mistake != nil {
		note = strings.TrimPrefix(mistake.Error(), filepath.Dir(path)+string(filepath.Separator))
		style.Colour = widget.Alarm
	}
	ui.Label(area, shortPaths(note), style)
	ui.Tip(area, widget.Note.In(widget.Bright), func() string { return note })
}
