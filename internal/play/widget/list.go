package widget

// A List shows items of one size in rows, or as a grid, with one of them selected. Only those in sight are drawn, so it
// may have any number.
type List struct {
	Scroll   Scroll
	Selected int

	reveal bool // scroll to the selection in the next pass
}

// Items describes what a List shows.
type Items struct {
	Count   int
	Columns int // 0 means 1
	Height  float64
	Gap     float64
	// HasKeys gives the list the arrows, Page Up, Page Down, Home, End and Enter. It leaves an arrow that would go past
	// its edge for the screen's other widgets, unless it Wraps.
	HasKeys, Wraps bool
	// IsMenu makes the selection follow the mouse, and one click choose. Otherwise a click selects, and two choose.
	IsMenu bool
	// Draw draws an item, and may call other widgets. A click that one of those takes does not choose the item.
	Draw func(index int, area Rect, selected bool)
}

func (items *Items) step() float64 { return items.Height + items.Gap }

// Select selects an item and scrolls to it.
func (l *List) Select(index int) {
	l.Selected = index
	l.reveal = true
}

// Show shows the list, and reports whether the selected item has been chosen.
func (l *List) Show(ui *UI, area Rect, items Items) (chosen bool) {
	items.Columns = max(items.Columns, 1)
	l.Selected = clamp(l.Selected, 0, items.Count-1)
	if items.HasKeys && items.Count > 0 {
		l.takeKeys(ui, &items, max(int((area.H+items.Gap)/items.step()), 1))
		chosen = ui.TakeKey("Enter")
	}
	if l.reveal {
		top := float64(l.Selected/items.Columns) * items.step()
		l.Scroll.Reveal(top, top+items.Height, area.H)
		l.reveal = false
	}
	rows := (items.Count + items.Columns - 1) / items.Columns
	l.Scroll.Show(ui, area, float64(rows)*items.step()-items.Gap, func(content Rect) {
		first := int(l.Scroll.Offset/items.step()) * items.Columns
		end := (int((l.Scroll.Offset+area.H)/items.step()) + 1) * items.Columns
		for i := first; i < min(end, items.Count); i++ {
			if l.showItem(ui, &items, i, content.Cell(i, items.Columns, rows, items.Gap)) {
				chosen = true
			}
		}
	})
	return chosen
}

func (l *List) showItem(ui *UI, items *Items, index int, area Rect) (chosen bool) {
	if ui.Pressed(area) || items.IsMenu && ui.Pointed(area) {
		l.Selected = index
	}
	items.Draw(index, area, index == l.Selected)
	if !ui.Clicked(area) {
		return false
	}
	l.Selected = index
	return items.IsMenu || ui.Clicks() == 2
}

func (l *List) takeKeys(ui *UI, items *Items, rowsInSight int) {
	at, last, columns := l.Selected, items.Count-1, items.Columns
	page := rowsInSight * columns
	switch {
	case at >= columns && ui.TakeKey("Up"):
		l.Select(at - columns)
	case at/columns < last/columns && ui.TakeKey("Down"):
		l.Select(min(at+columns, last))
	case at%columns > 0 && ui.TakeKey("Left"):
		l.Select(at - 1)
	case at%columns < columns-1 && at < last && ui.TakeKey("Right"):
		l.Select(at + 1)
	case ui.TakeKey("PageUp"):
		l.Select(max(at-page, 0))
	case ui.TakeKey("PageDown"):
		l.Select(min(at+page, last))
	case ui.TakeKey("Home", "Ctrl+Home"), items.Wraps && ui.TakeKey("Down"):
		l.Select(0)
	case ui.TakeKey("End", "Ctrl+End"), items.Wraps && ui.TakeKey("Up"):
		l.Select(last)
	}
}
