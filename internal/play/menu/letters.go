package menu

import (
	"strings"

	"github.com/sixer-emu/sixer/internal/play/widget"
)

// letters is a keyboard on the screen, with which a gamepad types into a field.
type letters struct {
	open bool
	list widget.List
}

// show shows the keys at the bottom of an area, and reports whether the field's text has changed.
func (l *letters) show(ui *widget.UI, within widget.Rect, field *widget.Field) (changed bool) {
	const columns, rows, keyHeight, gap, padding = 10, 4, 30, 4, 8
	keys := append(strings.Split("abcdefghijklmnopqrstuvwxyz0123456789", ""), "space", "erase", "clear", "done")
	box := within.CutBottom(rows*(keyHeight+gap) - gap + 2*padding)
	box = box.Centred(min(box.W, 480), box.H)
	ui.Floating(box)
	chosen := l.list.Show(ui, box.Inset(padding), widget.Items{
		Count: len(keys), Columns: columns, Height: keyHeight, Gap: gap, HasKeys: true, IsMenu: true,
		Draw: func(i int, key widget.Rect, selected bool) {
			ground, style := widget.Panel, widget.Small
			if selected {
				ground, style = widget.Accent, style.In(widget.Ground)
			}
			ui.Fill(key, 5, ground)
			if len(keys[i]) == 1 {
				style.Size = widget.Item.Size
			}
			ui.LabelCentred(key, keys[i], style)
		},
	})
	ui.TakeKey("Left", "Right") // at an edge they must not move the field's caret
	if goesBack(ui) || ui.Clicked(ui.Bounds()) {
		l.open = false
	}
	if !chosen {
		return false
	}
	text := []rune(field.Text())
	switch key := keys[l.list.Selected]; key {
	case "space":
		field.SetText(string(text) + " ")
	case "erase":
		field.SetText(string(text[:max(len(text)-1, 0)]))
	case "clear":
		field.SetText("")
	case "done":
		l.open = false
	default:
		field.SetText(string(text) + key)
	}
	return true
}
