package menu

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/sixer-emu/sixer/internal/play/library"
	"github.com/sixer-emu/sixer/internal/play/widget"
	"github.com/sixer-emu/sixer/internal/text/english"
)

// A libraryPage shows the library as a grid of pictures, with the details of the selected game beside it.
type libraryPage struct {
	*library.Library

	search         widget.Field
	letters        letters
	favouritesOnly bool
	found          []*library.Game
	foundVersion   int  // of the library, when they were found
	wasScanning    bool // then

	focus   widget.Focus
	grid    widget.List
	variant *library.ROM // that the user has chosen of the selected game, or nil
	preview preview
}

// gridFocus is the grid's index in the page's focus.
const gridFocus = 0

// update is called in every pass, whichever page is in front.
func (l *libraryPage) update(m *Menus) {
	for _, problem := range l.Update() {
		m.player.Report(problem)
	}
	if m.page != l { // the processor is for the game
		l.WantPictures(nil)
		return
	}
	if l.Version() == l.foundVersion {
		return
	}
	_, selected := l.selected()
	staysAtTop := l.wasScanning && l.grid.Selected == 0 // while the first games come, they push in from anywhere
	l.findGames()
	if selected == nil || staysAtTop {
		return
	}
	at := slices.IndexFunc(l.found, func(game *library.Game) bool { return game.Variant(selected) != nil })
	if at >= 0 && at != l.grid.Selected {
		l.grid.Select(at)
	}
}

func (l *libraryPage) findGames() {
	l.found = l.Find(library.Query{Search: l.search.Text(), FavouritesOnly: l.favouritesOnly})
	l.foundVersion = l.Version()
	l.wasScanning = l.Scanning()
}

// findFromTop is for when the user has asked for other games.
func (l *libraryPage) findFromTop() {
	l.findGames()
	l.grid.Select(0)
}

func (l *libraryPage) showAll() {
	l.search.SetText("")
	l.favouritesOnly = false
	l.focus.Index = gridFocus
	l.findFromTop()
}

// selected returns the selected game and the variant of it that would be played, or nils.
func (l *libraryPage) selected() (*library.Game, *library.ROM) {
	if l.grid.Selected >= len(l.found) || l.grid.Selected < 0 {
		return nil, nil
	}
	game := l.found[l.grid.Selected]
	return game, l.variantOf(game)
}

func (l *libraryPage) variantOf(game *library.Game) *library.ROM {
	usual, _ := l.LastPlayed(game)
	if l.variant == nil {
		return usual
	}
	return cmp.Or(game.Variant(l.variant), usual)
}

func (l *libraryPage) play(m *Menus, rom *library.ROM) {
	if !m.player.OpenTarget(rom.Target(m.player.Storage())) {
		return
	}
	l.focus.Index = gridFocus
	l.NotePlayed(rom.ImageID) // of a multicart, the game that runs has another
	m.showWhatOpened()
}

// A libraryLayout is the parts of the page. It takes the whole window, however wide.
type libraryLayout struct {
	layout
	tools, details widget.Rect
	narrow         bool // the details are under the grid
}

func newLibraryLayout(ui *widget.UI) (l libraryLayout) {
	const detailsHeight, gap = 96, 12
	window := ui.Bounds()
	l.narrow = window.W < 700 || window.H < 520
	gutter, header, footer := 22.0, 62.0, 40.0
	if l.narrow {
		gutter, header, footer = 12, 44, 30
	}
	l.body = window.Pad(gutter, 0)
	l.header = l.body.CutTop(header)
	l.footer = l.body.CutBottom(footer)
	if l.narrow {
		l.details = l.body.CutBottom(detailsHeight)
		l.body.CutBottom(6)
	} else {
		l.details = l.body.CutRight(min(max(0.3*window.W, 264), 340))
		l.body.CutRight(gap)
	}
	l.tools = l.body.CutTop(buttonHeight)
	l.body.CutTop(8)
	return l
}

func (l *libraryPage) show(m *Menus, ui *widget.UI) {
	page := newLibraryLayout(ui)
	ui.Fill(ui.Bounds(), 0, widget.Ground)
	var searchArea widget.Rect
	ui.Behind(l.letters.open, func() {
		l.focus.Show(ui, func() {
			l.showGrid(m, ui, page.body)
			l.showDetails(m, ui, page.details, page.narrow)
			searchArea = l.showTools(ui, page.tools)
			l.showHeader(m, ui, page.layout)
		})
	})
	if l.letters.open && l.letters.show(ui, page.body, &l.search) {
		l.findFromTop()
	}
	// The field comes after the grid, so that it gets only the keys that the grid has left.
	look := widget.FieldLook{Style: widget.Body.In(widget.Bright), Placeholder: "Type to search", HasKeys: true}
	if l.search.Show(ui, searchArea.Pad(12, 0), look) {
		l.findFromTop()
		l.letters.open = false
		l.focus.Index = gridFocus
	}
	l.takeKeys(m, ui, page.layout)
}

func (l *libraryPage) takeKeys(m *Menus, ui *widget.UI, page layout) {
	back, goBack := "home", m.showHome
	switch {
	case l.search.Text() != "" || l.favouritesOnly:
		back, goBack = "all games", l.showAll
	case m.player.Game() != nil:
		back, goBack = ui.Shorten("back to "+m.player.Game().Title(), 180, widget.Note), m.Pause
	}
	keys := func(key, button string) []string {
		if m.player.Input.HasPads() {
			return []string{key, button}
		}
		return []string{key}
	}
	page.showKeys(ui, hint{keys("Enter", "A"), "play"}, hint{keys("Ctrl+D", "Y"), "favourite"},
		hint{keys("Tab", "X"), "to the buttons"}, hint{keys("Esc", "B"), back})
	if game, _ := l.selected(); game != nil && ui.TakeKey("Ctrl+D", "Insert") {
		l.SetFavourite(game, !l.IsFavourite(game))
	}
	if goesBack(ui) {
		goBack()
	}
}

func (l *libraryPage) showHeader(m *Menus, ui *widget.UI, page layout) {
	buttons := []button{
		{"Folders", func() { m.page = new(foldersPage) }}, {"Settings", m.showSettings}, {"Home", m.showHome},
	}
	showButtonRow(ui, &l.focus, &page.header, buttons...)
	count := english.Count(l.Count(), "game")
	if len(l.found) != l.Count() {
		count = fmt.Sprintf("%d of %s", len(l.found), count)
	}
	if l.Scanning() {
		count += "…"
	}
	ui.Label(page.showTitle(ui, "Library"), count, widget.Body.In(widget.Muted))
}

// showTools shows the buttons that choose and sort the games, and returns where the search field goes.
func (l *libraryPage) showTools(ui *widget.UI, strip widget.Rect) (search widget.Rect) {
	const orderWidth, favouritesWidth = 112, 108
	order := strip.CutRight(orderWidth)
	strip.CutRight(buttonGap)
	favourites := strip.CutRight(favouritesWidth)
	strip.CutRight(buttonGap)

	focused := l.focus.Add(ui, strip)
	ui.Tile(strip, focused)
	if focused && ui.TakeKey("Enter") {
		l.letters.open = true
		l.focus.Index = gridFocus
	}

	focused, chosen := l.focus.Item(ui, favourites)
	ui.Tile(favourites, focused)
	style := widget.Body.In(widget.Bright)
	if l.favouritesOnly {
		ui.Fill(favourites.Inset(2), 6, widget.Faded(heartColour, 0.25))
		style.Colour = heartColour
	}
	ui.LabelCentred(favourites, heart+" Favourites", style)
	if chosen {
		l.favouritesOnly = !l.favouritesOnly
		l.findFromTop()
	}

	if l.focus.Button(ui, order, "By "+string(l.Order())) {
		l.SetOrder(stepThrough([]library.Order{library.ByTitle, library.ByYear, library.ByLastPlayed}, l.Order(), 1))
		l.findFromTop()
	}
	return strip
}
