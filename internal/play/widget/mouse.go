package widget

import (
	"image"
	"time"
)

// mouse is what is remembered of the pointer between refreshes.
type mouse struct {
	down      bool
	origin    image.Point // where the button last went down
	pressedAt time.Duration
	clicks    int // presses in quick succession at one place
	movedAt   time.Duration
}

func (m *mouse) press(at image.Point, now time.Duration) {
	const doubleClickTime, doubleClickReach = 450 * time.Millisecond, 5
	near := image.Rectangle{Min: m.origin, Max: m.origin}.Inset(-doubleClickReach)
	if now-m.pressedAt > doubleClickTime || !at.In(near) {
		m.clicks = 0
	}
	m.clicks++
	m.down = true
	m.origin = at
	m.pressedAt = now
}

func (ui *UI) passMouseEvents(screen func()) {
	release := func() {
		ui.mouse.down = false
		ui.pass(event{released: true}, screen)
	}
	if ui.input.Pressed {
		if ui.mouse.down { // the button came up and went down again within one refresh
			release()
		}
		ui.mouse.press(ui.input.Pointer, ui.input.Now)
		ui.pass(event{pressed: true}, screen)
	}
	if ui.mouse.down && !ui.input.Down {
		release()
	}
	if ui.input.RightClicked {
		ui.pass(event{rightClicked: true}, screen)
	}
	if ui.input.Wheel != (Point{}) {
		ui.pass(event{wheel: ui.input.Wheel}, screen)
	}
}

// reaches reports whether input at a pixel goes to a widget in an area.
func (ui *UI) reaches(at image.Point, area Rect) bool {
	return !ui.inert && at.In(ui.clip) && at.In(ui.Pixels(area))
}

// Pointer returns where the mouse is.
func (ui *UI) Pointer() Point {
	return Point{float64(ui.input.Pointer.X) / ui.scale, float64(ui.input.Pointer.Y) / ui.scale}
}

// Hovered reports whether the mouse is in an area, and is not dragging something from elsewhere.
func (ui *UI) Hovered(area Rect) bool {
	return ui.reaches(ui.input.Pointer, area) && (!ui.mouse.down || ui.reaches(ui.mouse.origin, area))
}

// Pointed reports whether the mouse has just moved or been pressed in an area. A mouse that lies still points at
// nothing, so that it does not fight the keyboard for a menu's selection.
func (ui *UI) Pointed(area Rect) bool {
	return (ui.event.moved || ui.event.pressed) && ui.Hovered(area)
}

// Pressed reports whether the main button has just gone down in an area.
func (ui *UI) Pressed(area Rect) bool { return ui.event.pressed && ui.Hovered(area) }

// Dragging reports whether the main button went down in an area and is still down, wherever the mouse now is.
func (ui *UI) Dragging(area Rect) bool { return ui.mouse.down && ui.reaches(ui.mouse.origin, area) }

// Clicked reports whether the main button has just come up in the area in which it went down. If so, no later widget
// sees the click.
func (ui *UI) Clicked(area Rect) bool {
	if !ui.event.released || !ui.reaches(ui.input.Pointer, area) || !ui.reaches(ui.mouse.origin, area) {
		return false
	}
	ui.event.released = false
	return true
}

// Clicks returns 1 if the latest press stood alone, 2 if it made a double click, and so on.
func (ui *UI) Clicks() int { return ui.mouse.clicks }

// RightClicked reports whether the other button has just been pressed in an area. If so, no later widget sees that.
func (ui *UI) RightClicked(area Rect) bool {
	if !ui.event.rightClicked || !ui.Hovered(area) {
		return false
	}
	ui.event.rightClicked = false
	return true
}

// TakeWheel returns how many notches the wheel has turned upwards over an area. No later widget sees that.
func (ui *UI) TakeWheel(area Rect) (notches float64) {
	if ui.Hovered(area) {
		notches = ui.event.wheel.Y
		ui.event.wheel.Y = 0
	}
	return notches
}

// TakeSidewaysWheel is TakeWheel for notches to the left. With Shift held, any wheel turns sideways.
func (ui *UI) TakeSidewaysWheel(area Rect) (notches float64) {
	if ui.Hovered(area) {
		notches = ui.event.wheel.X
		ui.event.wheel.X = 0
	}
	if ui.input.Shift {
		notches += ui.TakeWheel(area)
	}
	return notches
}

// SetCursor gives the pointer a shape while it is in an area.
func (ui *UI) SetCursor(area Rect, cursor Cursor) {
	if ui.Hovered(area) {
		ui.Cursor = cursor
	}
}
