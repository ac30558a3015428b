package menu

import (
	"fmt"
	"path/filepath"

	"github.com/sixer-emu/sixer/internal/play/player"
	"github.com/sixer-emu/sixer/internal/play/widget"
)

// A collectionPage asks which game of a multicart or a zip to play.
type collectionPage struct {
	collection *player.Collection
	picker     picker
	back       page
}

// chooseGame opens the page in front of whatever is shown now. The games are counted from 1.
func (m *Menus) chooseGame(collection *player.Collection, selected int) {
	entries := make([]entry, len(collection.Games))
	for i, title := range collection.Games {
		entries[i] = entry{name: title, number: i + 1}
	}
	back := m.page
	if asking, ok := back.(*collectionPage); ok { // another file has been dropped on the window
		back = asking.back
	}
	m.page = &collectionPage{collection, newPicker(entries, selected-1), back}
}

func (c *collectionPage) show(m *Menus, ui *widget.UI) {
	page := newLayout(ui)
	ui.Fill(ui.Bounds(), 0, widget.Ground)
	about := fmt.Sprintf("%d in %s", len(c.collection.Games), filepath.Base(c.collection.Target.ROM))
	ui.Label(page.showTitle(ui, "Choose a game"), about, widget.Body.In(widget.Muted))
	if chosen := c.picker.show(ui, page); chosen != nil && m.player.OpenGame(c.collection, chosen.number) {
		m.showWhatOpened()
	}
	if goesBack(ui) {
		m.page = c.back
	}
}
