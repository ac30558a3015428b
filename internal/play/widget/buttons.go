package widget

// Tile draws the background of an item, with a ring if it has the focus.
func (ui *UI) Tile(area Rect, focused bool) {
	ui.Fill(area, 8, Panel)
	if focused {
		ui.Outline(area, 8, 2, Accent)
	}
}

// Button shows a button that can have the focus, and reports whether it has been chosen.
func (f *Focus) Button(ui *UI, area Rect, label string) (chosen bool) {
	focused, chosen := f.Item(ui, area)
	ui.Tile(area, focused)
	ui.LabelCentred(area, label, Body.In(Bright))
	return chosen
}

// SmallButton shows a button for the mouse alone, and reports whether it has been clicked.
func (ui *UI) SmallButton(area Rect, label string, style Style) (clicked bool) {
	colour := Raised
	switch {
	case ui.Hovered(area) && ui.Dragging(area):
		colour = Selection
	case ui.Hovered(area):
		colour = Highlight
	}
	ui.Fill(area, 4, colour)
	ui.LabelCentred(area, label, style)
	return ui.Clicked(area)
}

// Tabs shows a row of names, cut from the left of a strip, and returns the index of the one that is now chosen.
func (ui *UI) Tabs(strip *Rect, chosen int, names ...string) int {
	const padding = 8
	for i, name := range names {
		tab := strip.CutLeft(ui.Width(name, Small) + 2*padding)
		if ui.Clicked(tab) {
			chosen = i
		}
		style := Small.In(Muted)
		if i == chosen || ui.Hovered(tab) {
			style = Small
		}
		ui.LabelCentred(tab, name, style)
		if i == chosen && len(names) > 1 {
			ui.Fill(tab.CutBottom(2).Pad(padding, 0), 0, Accent)
		}
	}
	return chosen
}

// Slider lets the mouse drag along a track. While it does, Slider returns how far along it is, from 0 to 1.
// The caller draws the track.
func (ui *UI) Slider(track Rect) (fraction float64, dragging bool) {
	ui.SetCursor(track, Hand)
	if !ui.Dragging(track) || track.W <= 0 {
		return 0, false
	}
	return clamp((ui.Pointer().X-track.X)/track.W, 0, 1), true
}

const capHeight, capGap = 18, 3

func (ui *UI) capWidth(key string) float64 { return max(ui.Width(key, Small)+10, capHeight) }

// KeyCapsWidth measures what KeyCaps draws.
func (ui *UI) KeyCapsWidth(keys []string) (width float64) {
	for _, key := range keys {
		width += ui.capWidth(key) + capGap
	}
	return width - capGap
}

// KeyCaps draws keys from x on, with their middles at y, and returns where they end.
func (ui *UI) KeyCaps(keys []string, x, y float64) (end float64) {
	for _, key := range keys {
		area := Rect{x, y - capHeight/2, ui.capWidth(key), capHeight}
		ui.Fill(area, 4, Raised)
		ui.LabelCentred(area, key, Small)
		x = area.Right() + capGap
	}
	return x - capGap
}
