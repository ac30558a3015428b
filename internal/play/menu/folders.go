package menu

import "github.com/sixer-emu/sixer/internal/play/widget"

// A foldersPage adds folders to the library, and takes them out.
type foldersPage struct{ list widget.List }

func (f *foldersPage) show(m *Menus, ui *widget.UI) {
	const rowHeight, padding = 36, 7
	page := newLayout(ui)
	ui.Fill(ui.Bounds(), 0, widget.Ground)
	ui.Label(page.showTitle(ui, "Folders"), "their files are never changed", widget.Body.In(widget.Muted))
	page.showKeys(ui, hint{[]string{"↑", "↓"}, "choose"}, hint{[]string{"Enter"}, "confirm"},
		hint{[]string{"Esc"}, "back"})
	options := []widget.Option{{Label: "Add a folder…", Change: func(int) { m.page = newFolderBrowser(m) }}}
	for i, folder := range m.library.Folders() {
		const words = "Take out "
		room := page.body.W - 6*padding - ui.Width(words, widget.Item)
		path := ui.ShortenStart(shortPaths(folder), room, widget.Style{Font: widget.Bold, Size: widget.Item.Size})
		options = append(options, widget.Option{
			Label: words + path, StartsGroup: i == 0, Change: func(int) { m.library.RemoveFolder(folder) },
		})
	}
	options = append(options, widget.Option{Label: "Back", Change: func(int) { m.showGames() }, StartsGroup: true})
	ui.Fill(page.body, 10, widget.Panel)
	f.list.ShowOptions(ui, page.body.Inset(padding), rowHeight, options)
	if goesBack(ui) {
		m.showGames()
	}
}
