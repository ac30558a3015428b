package menu

import (
	"image/color"
	"slices"
	"strconv"

	"github.com/sixer-emu/sixer/internal/play/library"
	"github.com/sixer-emu/sixer/internal/play/widget"
)

const heart = "♥"

var heartColour = color.NRGBA{255, 110, 140, 255}

const (
	tileGap     = 8
	tilePadding = 4
	tileCaption = 36 // two lines
)

func (l *libraryPage) showGrid(m *Menus, ui *widget.UI, area widget.Rect) {
	focused := l.focus.Add(ui, area)
	if len(l.found) == 0 {
		ui.Outline(area, 8, 1, widget.Raised)
		ui.LabelCentred(area, l.whyEmpty(), widget.Body.In(widget.Muted))
		l.WantPictures(nil)
		return
	}
	width := area.W - widget.BarWidth
	columns := max(int((width+tileGap)/(l.narrowestTile(area)+tileGap)), 1)
	tileWidth := (width+tileGap)/float64(columns) - tileGap
	height := (tileWidth-2*tilePadding)/stillAspect + tilePadding + tileCaption
	if rows := (len(l.found) + columns - 1) / columns; float64(rows)*(height+tileGap)-tileGap <= area.H {
		area.W = width // the tiles keep their size without the scroll bar
	}
	first, last := len(l.found), 0
	chosen := l.grid.Show(ui, area, widget.Items{
		Count: len(l.found), Columns: columns, Height: height, Gap: tileGap, HasKeys: focused,
		Draw: func(i int, tile widget.Rect, selected bool) {
			first, last = min(first, i), max(last, i)
			l.showTile(ui, tile, l.found[i], selected, focused)
		},
	})
	l.wantPicturesOf(first, last+1, 2*columns)
	if _, rom := l.selected(); chosen {
		l.play(m, rom)
	}
}

// narrowestTile is larger for a small library in a roomy window, which would otherwise look bare.
func (l *libraryPage) narrowestTile(area widget.Rect) float64 {
	const few, roomy = 12, 400
	if l.Count() <= few && area.H > roomy {
		return 160
	}
	return 112
}

func (l *libraryPage) whyEmpty() string {
	switch {
	case len(l.Folders()) == 0:
		return "Drop a folder of ROMs here, or add one under Folders"
	case l.Count() == 0 && l.Scanning():
		return "Looking for games…"
	case l.Count() == 0:
		return "There are no ROMs in the library's folders"
	case l.search.Text() == "":
		return "No game has been marked with " + heart + " yet"
	}
	return "No game has that in its name"
}

// wantPicturesOf asks for the pictures of the games in sight, and then for some more on each side.
func (l *libraryPage) wantPicturesOf(first, end, more int) {
	first = min(first, end)
	var roms []*library.ROM
	after, before := l.found[end:min(end+more, len(l.found))], l.found[max(first-more, 0):first]
	for _, game := range slices.Concat(l.found[first:end], after, before) {
		roms = append(roms, l.variantOf(game))
	}
	l.WantPictures(roms)
}

func (l *libraryPage) showTile(ui *widget.UI, tile widget.Rect, game *library.Game, selected, focused bool) {
	const leading = 14
	ui.Fill(tile, 7, widget.Panel)
	inner, style := tile.Pad(tilePadding, 0), widget.Small.In(widget.Plain)
	inner.CutTop(tilePadding)
	caption := inner.CutBottom(tileCaption).Pad(3, 0)
	picture, ready := l.Picture(l.variantOf(game))
	showPictureOf(ui, inner, picture, ready)
	if count := len(game.Variants); count > 1 {
		label := "×" + strconv.Itoa(count)
		width := ui.Width(label, widget.Small) + 8
		showTag(ui, widget.Box(inner.Right()-width-3, inner.Bottom()-19, width, 16), label, widget.Plain)
	}
	if l.IsFavourite(game) {
		showTag(ui, widget.Box(inner.Right()-21, inner.Y+3, 18, 16), heart, heartColour)
	}
	switch {
	case selected && focused:
		ui.Outline(tile, 7, 2, widget.Accent)
		style.Colour = widget.Accent
	case selected:
		ui.Outline(tile, 7, 2, widget.Muted)
		style.Colour = widget.Bright
	case ui.Hovered(tile):
		ui.Outline(tile, 7, 1, widget.Faint)
	}
	lines := ui.Wrap(game.Title, caption.W, 2, style)
	caption = caption.Centred(caption.W, leading*float64(len(lines)))
	for _, line := range lines {
		ui.LabelCentred(caption.CutTop(leading), line, style)
	}
}

func showTag(ui *widget.UI, area widget.Rect, label string, colour color.NRGBA) {
	ui.Fill(area, 5, glass)
	ui.LabelCentred(area, label, widget.Small.In(colour))
}

// showPictureOf shows a ROM's picture, or what stands for it.
func showPictureOf(ui *widget.UI, area widget.Rect, picture library.Picture, ready bool) {
	switch {
	case picture.Image != nil:
		showStill(ui, area, picture.Image)
	case picture.Problem != "":
		ui.Fill(area, 3, widget.AlarmDark)
		ui.LabelCentred(area, "Cannot be played", widget.Small.In(widget.Alarm))
	case ready:
		ui.Fill(area, 3, widget.Raised)
		ui.LabelCentred(area, "No picture", widget.Small.In(widget.Muted))
	default:
		ui.Fill(area, 3, widget.Raised)
	}
}
