package menu

import (
	"slices"
	"strconv"
	"strings"

	"github.com/sixer-emu/sixer/internal/play/widget"
)

// A picker is the body and the footer of a page: a list of names, which typing narrows.
type picker struct {
	all     []entry
	search  widget.Field
	entries []entry // those that the search matches
	list    widget.List
}

type entry struct {
	name      string
	isFolder  bool
	isCommand bool
	number    int // of a game in a collection, from 1; otherwise 0
}

func newPicker(entries []entry, selected int) picker {
	p := picker{all: entries, entries: entries}
	p.list.Select(max(selected, 0))
	return p
}

// find leaves the entries whose names have every word of the search, in any letter case.
func (p *picker) find() {
	words := strings.Fields(strings.ToLower(p.search.Text()))
	p.entries = slices.DeleteFunc(slices.Clone(p.all), func(e entry) bool {
		name := strings.ToLower(e.name)
		return slices.ContainsFunc(words, func(word string) bool { return !strings.Contains(name, word) })
	})
	p.list.Select(0)
}

// show returns the entry that has just been chosen, or nil. Going back first clears the search, and only then is left
// for the page.
func (p *picker) show(ui *widget.UI, page layout) (chosen *entry) {
	const rowHeight = 28
	search := page.footer.CutRight(min(240, page.footer.W/2))
	search = search.Centred(search.W, buttonHeight)
	ui.Tile(search, p.search.Text() != "")
	look := widget.FieldLook{Style: widget.Body.In(widget.Bright), Placeholder: "Type to search", HasKeys: true}
	if p.search.Show(ui, search.Pad(12, 0), look) {
		p.find()
	}
	if p.search.Text() != "" && goesBack(ui) {
		p.search.SetText("")
		p.find()
	}
	page.showKeys(ui, hint{[]string{"Enter"}, "open"}, hint{[]string{"Esc"}, "back"},
		hint{[]string{"←", "→"}, "by the page"})

	ui.Fill(page.body, 10, widget.Panel)
	area := page.body.Inset(7)
	switch pageOfRows := int(area.H / rowHeight); {
	case ui.TakeKey("Left"):
		p.list.Select(p.list.Selected - pageOfRows)
	case ui.TakeKey("Right"):
		p.list.Select(p.list.Selected + pageOfRows)
	}
	if len(p.entries) == 0 {
		ui.LabelCentred(area, "No name here has that in it", widget.Body.In(widget.Muted))
	}
	items := widget.Items{
		Count: len(p.entries), Height: rowHeight, HasKeys: true, IsMenu: true,
		Draw: func(i int, row widget.Rect, selected bool) { p.entries[i].show(ui, row, selected) },
	}
	if p.list.Show(ui, area, items) {
		return &p.entries[p.list.Selected]
	}
	return nil
}

func (e entry) show(ui *widget.UI, row widget.Rect, selected bool) {
	style, markColour := widget.Item, widget.Muted
	if e.isCommand {
		style.Colour, markColour = widget.Accent, widget.Accent
	}
	if selected {
		ui.Fill(row, 6, widget.Accent)
		style = widget.Style{Font: widget.Bold, Size: style.Size, Colour: widget.Ground}
		markColour = widget.Ground
	}
	mark := row.CutLeft(40)
	if e.isFolder {
		icon := mark.Centred(16, 13)
		ui.Fill(widget.Box(icon.X, icon.Y, 7, 5), 1, markColour)
		ui.Fill(icon.CutBottom(10.5), 1.5, markColour)
	}
	if e.isCommand {
		ui.LabelCentred(mark, "+", widget.Title.In(markColour))
	}
	if e.number > 0 {
		ui.LabelCentred(mark, strconv.Itoa(e.number), widget.Note.In(markColour))
	}
	row.CutRight(10)
	ui.Label(row, e.name, style)
}
