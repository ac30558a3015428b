package widget

import "math"

// A Focus says which of a screen's items has the keyboard. The arrows move it to the nearest item in their direction,
// Tab moves it in the order in which the items are shown, and it follows a mouse that moves.
type Focus struct {
	// Index counts the items in the order in which they are shown.
	Index int

	areas []Rect
}

// Show calls a function that shows the items, and then uses any key that they have left. If that moves the focus, it
// returns the new item's area, for a screen that scrolls.
func (f *Focus) Show(ui *UI, items func()) (area Rect, moved bool) {
	f.areas = f.areas[:0]
	items()
	count := len(f.areas)
	if count == 0 {
		return Rect{}, false
	}
	f.Index = clamp(f.Index, 0, count-1)
	before := f.Index
	switch {
	case ui.TakeKey("Tab"):
		f.Index = (f.Index + 1) % count
	case ui.TakeKey("Shift+Tab"):
		f.Index = (f.Index + count - 1) % count
	case ui.TakeKey("Home"):
		f.Index = 0
	case ui.TakeKey("End"):
		f.Index = count - 1
	case ui.TakeKey("Up"):
		f.moveTo(func(from, to Rect) float64 { return verticalDistance(from, to, from.Y-to.Bottom()) })
	case ui.TakeKey("Down"):
		f.moveTo(func(from, to Rect) float64 { return verticalDistance(from, to, to.Y-from.Bottom()) })
	case ui.TakeKey("Left"):
		f.moveTo(func(from, to Rect) float64 { return sidewaysDistance(from, to, from.X-to.Right()) })
	case ui.TakeKey("Right"):
		f.moveTo(func(from, to Rect) float64 { return sidewaysDistance(from, to, to.X-from.Right()) })
	}
	return f.areas[f.Index], f.Index != before
}

// Add notes the next item, and reports whether it has the focus.
func (f *Focus) Add(ui *UI, area Rect) (focused bool) {
	index := len(f.areas)
	f.areas = append(f.areas, area)
	if ui.Pointed(area) {
		f.Index = index
	}
	return f.Index == index
}

// Count returns how many items have been added so far in this pass.
func (f *Focus) Count() int { return len(f.areas) }

// Item is Add for an item that Enter or a click chooses.
func (f *Focus) Item(ui *UI, area Rect) (focused, chosen bool) {
	focused = f.Add(ui, area)
	return focused, ui.Clicked(area) || focused && ui.TakeKey("Enter")
}

func (f *Focus) moveTo(distance func(from, to Rect) float64) {
	from, least := f.areas[f.Index], math.Inf(1)
	for i, to := range f.areas {
		if d := distance(from, to); d < least {
			f.Index = i
			least = d
		}
	}
}

// touching is the most by which neighbours may overlap through rounding.
const touching = -0.5

// verticalDistance prefers the next row, and in that row the item that is most nearly in line.
func verticalDistance(from, to Rect, gap float64) float64 {
	const rowWeight = 16
	if gap < touching {
		return math.Inf(1)
	}
	return rowWeight*gap + math.Abs(to.Centre().X-from.Centre().X)
}

// sidewaysDistance counts only items in the same row.
func sidewaysDistance(from, to Rect, gap float64) float64 {
	if gap < touching || to.Y >= from.Bottom() || from.Y >= to.Bottom() {
		return math.Inf(1)
	}
	return gap
}
