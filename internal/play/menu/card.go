package menu

import (
	"strings"

	"github.com/sixer-emu/sixer/internal/machine/loader"
	"github.com/sixer-emu/sixer/internal/play/player"
	"github.com/sixer-emu/sixer/internal/play/widget"
	"github.com/sixer-emu/sixer/roms"
)

// A tall card has its picture above its words, and a wide one has it to their left.
const tallCardHeight, wideCardHeight, highestWideCard = 360, 100, 130

// keylessCardHeight is that of a tall card with no room for its keys, which a touch screen lacks.
const keylessCardHeight = 256

// A card offers a built-in game, which plays by itself, and the game's further editions.
type card struct {
	game *roms.Game
	demo *player.Demo // nil if it could not start
}

func newCard(m *Menus, game *roms.Game) *card {
	demo, err := player.NewDemo(game)
	if err != nil {
		m.player.Report(err)
	}
	return &card{game, demo}
}

func (m *Menus) startBuiltIn(game *roms.Game) {
	if err := m.player.Start(loader.BuiltIn(game), loader.Setup{}); err != nil {
		m.player.Report(err)
		return
	}
	m.welcome()
}

func (c *card) show(m *Menus, ui *widget.UI, focus *widget.Focus, area widget.Rect) {
	const editionHeight, editionWidth, gap, narrowestRow = 28, 130, 4, 420
	wide := area.H < keylessCardHeight
	editions := make([]widget.Rect, len(c.game.Editions))
	for i := range editions {
		if wide && area.W >= narrowestRow {
			editions[i] = area.CutRight(editionWidth)
			area.CutRight(gap)
		} else {
			editions[i] = area.CutBottom(editionHeight)
			area.CutBottom(gap)
		}
	}
	focused, chosen := focus.Item(ui, area)
	ui.Tile(area, focused)
	ui.Clip(area.Inset(2), func() { c.showContents(m, ui, area.Inset(6), wide, focused) })
	if chosen {
		m.startBuiltIn(c.game)
	}
	for i, edition := range c.game.Editions {
		label := edition.Title
		if rest, found := strings.CutPrefix(label, c.game.Title+" "); found && wide {
			label = rest + " edition"
		}
		ui.Tip(editions[i], widget.Note.In(widget.Bright), func() string { return edition.Tagline })
		if focus.Button(ui, editions[i], label) {
			m.startBuiltIn(edition)
		}
	}
}

func (c *card) showContents(m *Menus, ui *widget.UI, area widget.Rect, wide, focused bool) {
	const leading, wordsHeight = 17, 72
	var tube widget.Rect
	if wide {
		tube = area.CutLeft(area.H * 4 / 3)
	} else {
		tube = area.CutTop(min(area.W*3/4, 168, area.H-wordsHeight))
	}
	ui.Fill(tube, 4, widget.Black)
	if c.demo != nil {
		m.showDemo(ui, c.demo, tube.Inset(3))
	}

	area = area.Pad(8, 0)
	area.CutTop(4)
	title := widget.Style{Font: widget.Bold, Size: 19, Colour: widget.Bright}
	if focused {
		title.Colour = widget.Accent
	}
	ui.Label(area.CutTop(28), c.game.Title, title)
	tagline := area.CutTop(2*leading + 4)
	for _, line := range ui.Wrap(c.game.Tagline, area.W, 2, widget.Note) {
		ui.Label(tagline.CutTop(leading), line, widget.Note)
	}
	if !wide {
		hints := gameHints(c.game, m.player.Input.Bindings)
		showHints(ui, area, hints[:min(len(hints), int(area.H/hintLeading))])
	}
}
