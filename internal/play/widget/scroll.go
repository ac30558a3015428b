package widget

// BarWidth is the room that a scroll bar takes.
const BarWidth = 12

// Notch is how far a notch of the wheel scrolls.
const Notch = 48

// A Scroll is the position of content that may be taller than its area. The wheel moves it, and so does a scroll bar,
// which is there only when it is needed.
type Scroll struct {
	// Offset is how much of the content is above the area.
	Offset float64

	holdsThumb bool
	grabbedAt  float64 // from the top of the thumb
}

// Show calls content with the rectangle that all of it would fill, and shows the part that is in the area.
func (s *Scroll) Show(ui *UI, area Rect, height float64, content func(Rect)) {
	const rounding = 0.5
	whole, excess := area, height-area.H
	if excess > rounding {
		s.Offset = clamp(s.Offset, 0, excess)
		s.showBar(ui, area.CutRight(BarWidth), height)
	} else {
		s.Offset = 0
	}
	ui.Clip(area, func() { content(Rect{area.X, area.Y - s.Offset, area.W, height}) })
	if excess > rounding { // after the content, which may have its own use for the wheel
		s.Offset = clamp(s.Offset-Notch*ui.TakeWheel(whole), 0, excess)
	}
}

// Reveal scrolls as little as it can to show a part of the content, measured from the content's top.
func (s *Scroll) Reveal(top, bottom, areaHeight float64) {
	s.Offset = max(min(max(s.Offset, bottom-areaHeight), top), 0)
}

// TakeKeys scrolls by the arrows, Page Up, Page Down, Home and End, for content with nothing to select.
func (s *Scroll) TakeKeys(ui *UI, areaHeight, height float64) {
	const line = 36
	switch {
	case ui.TakeKey("Up"):
		s.Offset -= line
	case ui.TakeKey("Down"):
		s.Offset += line
	case ui.TakeKey("PageUp"):
		s.Offset -= areaHeight - line
	case ui.TakeKey("PageDown"):
		s.Offset += areaHeight - line
	case ui.TakeKey("Home"):
		s.Offset = 0
	case ui.TakeKey("End"):
		s.Offset = height
	}
	s.Offset = clamp(s.Offset, 0, height-areaHeight)
}

// showBar lets the thumb be dragged. A press beside the thumb moves by a page or, with Shift, jumps there.
func (s *Scroll) showBar(ui *UI, track Rect, height float64) {
	const shortestThumb = 24
	excess := height - track.H
	thumb := track
	thumb.H = clamp(track.H*track.H/height, min(shortestThumb, track.H/2), track.H)
	travel := track.H - thumb.H
	thumb.Y = track.Y + travel*s.Offset/excess

	pointer := ui.Pointer().Y
	switch {
	case !ui.Dragging(track):
		s.holdsThumb = false
	case ui.Pressed(thumb):
		s.holdsThumb = true
		s.grabbedAt = pointer - thumb.Y
	case ui.Pressed(track) && ui.input.Shift:
		s.holdsThumb = true
		s.grabbedAt = thumb.H / 2
	case ui.Pressed(track) && pointer < thumb.Y:
		s.Offset -= track.H
	case ui.Pressed(track):
		s.Offset += track.H
	}
	if s.holdsThumb && travel > 0 {
		s.Offset = (pointer - s.grabbedAt - track.Y) / travel * excess
	}
	s.Offset = clamp(s.Offset, 0, excess)

	colour := Highlight
	if s.holdsThumb || ui.Hovered(track) {
		colour = Muted
	}
	ui.Fill(thumb.Pad(3, 1), 3, colour)
}
