package menu

import (
	"path/filepath"
	"slices"

	"github.com/sixer-emu/sixer/internal/play/widget"
	"github.com/sixer-emu/sixer/roms"
)

// library is the first menu: a card for each built-in game, and then the recent files.
type library struct {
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

func (l *library) focusLatestFile() { l.focus.Index = l.latestFile }

func (l *library) show(m *Menus, ui *widget.UI) {
	if l.cards == nil {
		for _, game := range roms.Games {
			l.cards = append(l.cards, newCard(m, game))
		}
	}
	page := newLayout(ui)
	ui.Fill(ui.Bounds(), 0, widget.Ground)
	logo := page.header.Centred(page.header.W, page.header.H/2)
	ui.Text("Atari 2600", showLogo(ui, logo)+16, logo.Bottom()-8, widget.Item.In(widget.Muted))

	focused, moved := l.focus.Show(ui, func() {
		l.showGames(m, ui, page.body)
		l.showButtons(m, ui, &page.footer)
	})
	if top := focused.Y - page.body.Y + l.scroll.Offset; moved && focused.Y != page.footer.Centred(0, buttonHeight).Y {
		l.scroll.Reveal(top, top+focused.H, page.body.H)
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

// showGames shows the cards side by side or, in a narrow window, one above another.
func (l *library) showGames(m *Menus, ui *widget.UI, body widget.Rect) {
	const narrowest = 215 // of a card that stands beside others
	columns, cardHeight, gap := len(l.cards), float64(tallCardHeight), float64(columnGap)
	if body.W < float64(columns)*narrowest {
		columns, cardHeight, gap = 1, wideCardHeight, recentGap
	}
	cardRows := len(l.cards) / columns
	cardsHeight := float64(cardRows)*(cardHeight+gap) - gap
	recent := m.player.Preferences().Recent
	recentRows := max((len(recent)+columns-1)/columns, 2)
	height := cardsHeight + headingRoom + float64(recentRows)*(recentHeight+recentGap) - recentGap

	l.scroll.Show(ui, body, height, func(content widget.Rect) {
		cards := content.CutTop(cardsHeight)
		for i, card := range l.cards {
			card.show(m, ui, &l.focus, cards.Cell(i, columns, cardRows, gap))
		}
		heading := content.CutTop(headingRoom)
		heading.CutTop(8)
		ui.Label(heading, "RECENT FILES", widget.Heading)
		if len(recent) == 0 {
			ui.Outline(content, 8, 1, widget.Raised)
			ui.LabelCentred(content, "Drop a ROM, a source file or a zip here to play it", widget.Body.In(widget.Muted))
			return
		}
		heading.CutLeft(100)
		ui.LabelRight(heading, "or drop a ROM, a source file or a zip here", widget.Note)
		l.latestFile = l.focus.Count()
		for i, path := range recent {
			l.showRecent(m, ui, content.Cell(i, columns, recentRows, recentGap), path)
		}
	})
	if len(recent) == 0 {
		l.latestFile = l.focus.Count()
	}
}

func (l *library) showRecent(m *Menus, ui *widget.UI, area widget.Rect, path string) {
	focused, chosen := l.focus.Item(ui, area)
	ui.Tile(area, focused)
	area = area.Pad(12, 4)
	folder := widget.Style{Font: widget.Regular, Size: 12, Colour: widget.Muted}
	ui.Label(area.CutTop(17), filepath.Base(path), widget.Body.In(widget.Bright))
	ui.Label(area, ui.ShortenStart(shortPaths(filepath.Dir(path)), area.W, folder), folder)
	if chosen {
		m.Open(path)
	}
}

const buttonHeight = 28

// showButtons cuts the buttons from the right of the footer.
func (l *library) showButtons(m *Menus, ui *widget.UI, footer *widget.Rect) {
	quit := footer.CutRight(60)
	footer.CutRight(10)
	open := footer.CutRight(112)
	footer.CutRight(10)
	if l.focus.Button(ui, open.Centred(open.W, buttonHeight), "Open a file…") {
		m.page = newBrowser(m)
	}
	if l.focus.Button(ui, quit.Centred(quit.W, buttonHeight), "Quit") {
		m.Quit()
	}
}
