package menu

import (
	"path/filepath"
	"slices"

	"github.com/sixer-emu/sixer/internal/play/widget"
	"github.com/sixer-emu/sixer/roms"
)

// homePage has a card for each built-in game, and then the recent files.
type homePage struct {
	cards  []*card
	focus  widget.Focus
	scroll widget.Scroll
	// latestFile is the focus's index of the first recent file.
	latestFile int
}

const (
	columnGap    = 16
	headingRoom  = 40
	recentHeight = 40
	recentGap    = 8
)

func (h *homePage) focusLatestFile() { h.focus.Index = h.latestFile }

func (h *homePage) show(m *Menus, ui *widget.UI) {
	if h.cards == nil {
		for _, game := range roms.Games {
			h.cards = append(h.cards, newCard(m, game))
		}
	}
	page := newLayout(ui)
	ui.Fill(ui.Bounds(), 0, widget.Ground)
	logo := page.header.Centred(page.header.W, page.header.H/2)
	logoEnd := showLogo(ui, logo)
	if page.header.W > 440 {
		ui.Text("Atari 2600", logoEnd+16, logo.Bottom()-8, widget.Item.In(widget.Muted))
	}

	var scrolling int // how many of the items scroll
	focused, moved := h.focus.Show(ui, func() {
		h.showCards(m, ui, page.body)
		scrolling = h.focus.Count()
		h.showButtons(m, ui, &page)
	})
	if moved && h.focus.Index < scrolling {
		top := focused.Y - page.body.Y + h.scroll.Offset
		h.scroll.Reveal(top, top+focused.H, page.body.H)
	}

	hints := []hint{{[]string{"←", "→", "↑", "↓"}, "choose"}, {[]string{"Enter"}, "play"}}
	if game := m.player.Game(); game != nil {
		back := hint{[]string{"Esc"}, ui.Shorten("back to "+game.Title(), 200, widget.Note)}
		hints = slices.Insert(hints, 0, back)
		if goesBack(ui) {
			m.Pause()
		}
	}
	page.showKeys(ui, hints...)
}

// showCards shows the cards side by side or, in a narrow window, one above another.
func (h *homePage) showCards(m *Menus, ui *widget.UI, body widget.Rect) {
	const narrowest = 215 // of a card that stands beside others
	columns, cardHeight, gap := len(h.cards), float64(tallCardHeight), float64(columnGap)
	if ui.ByTouch() {
		cardHeight = keylessCardHeight
	}
	if body.W < float64(columns)*narrowest {
		columns, gap = 1, recentGap
		cardHeight = min(max(body.H/5, wideCardHeight), highestWideCard)
	}
	cardRows := len(h.cards) / columns
	cardsHeight := float64(cardRows)*(cardHeight+gap) - gap
	recent := m.player.Preferences().Recent
	recentRows := max((len(recent)+columns-1)/columns, 2)
	height := cardsHeight + headingRoom + float64(recentRows)*(recentHeight+recentGap) - recentGap

	h.scroll.Show(ui, body, height, func(content widget.Rect) {
		cards := content.CutTop(cardsHeight)
		for i, card := range h.cards {
			card.show(m, ui, &h.focus, cards.Cell(i, columns, cardRows, gap))
		}
		heading := content.CutTop(headingRoom)
		heading.CutTop(8)
		ui.Label(heading, "RECENT FILES", widget.Heading)
		if len(recent) == 0 {
			ui.Outline(content, 8, 1, widget.Raised)
			invitation := "Drop " + m.droppable() + " here"
			if ui.ByTouch() {
				invitation = "ROMs that you open are listed here"
			}
			ui.LabelCentred(content, invitation, widget.Body.In(widget.Muted))
			return
		}
		if !ui.ByTouch() {
			heading.CutLeft(100)
			ui.LabelRight(heading, "or drop "+m.droppable()+" here", widget.Note)
		}
		h.latestFile = h.focus.Count()
		for i, path := range recent {
			h.showRecent(m, ui, content.Cell(i, columns, recentRows, recentGap), path)
		}
	})
	if len(recent) == 0 {
		h.latestFile = h.focus.Count()
	}
}

func (h *homePage) showRecent(m *Menus, ui *widget.UI, area widget.Rect, path string) {
	focused, chosen := h.focus.Item(ui, area)
	ui.Tile(area, focused)
	area = area.Pad(12, 4)
	folder := widget.Style{Font: widget.Regular, Size: 12, Colour: widget.Muted}
	if m.ChooseFile == nil {
		line := area.CutBottom(15)
		ui.Label(line, ui.ShortenStart(shortPaths(filepath.Dir(path)), line.W, folder), folder)
	}
	ui.Label(area, filepath.Base(path), widget.Body.In(widget.Bright))
	if chosen {
		m.Open(path)
	}
}

func (m *Menus) droppable() string {
	if m.library == nil {
		return "a ROM, a source file or a zip"
	}
	return "a ROM, a source file, a zip or a folder"
}

// showButtons cuts the buttons from the right of the header and of the footer.
func (h *homePage) showButtons(m *Menus, ui *widget.UI, page *layout) {
	var top []button
	switch {
	case m.library == nil:
	case len(m.library.Folders()) == 0:
		top = append(top, button{"Add a folder…", func() { m.page = newFolderBrowser(m) }})
	default:
		top = append(top, button{"Library", m.showLibrary})
	}
	showButtonRow(ui, &h.focus, &page.header, append(top, button{"Settings", m.showSettings})...)
	bottom := []button{{"Open a file…", func() { m.page = newBrowser(m) }}}
	if m.ChooseFile != nil {
		bottom[0].do = m.ChooseFile
	}
	if m.Quit != nil {
		bottom = append(bottom, button{"Quit", m.Quit})
	}
	showButtonRow(ui, &h.focus, &page.footer, bottom...)
}
