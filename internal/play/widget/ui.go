// Package widget is a small kit of buttons, lists, scroll bars and text fields. It knows no window library, so all
// that it does can be tested without a display; package widgettest does that, and package paint draws the result.
//
// The kit works in immediate mode. A screen is a function that calls widgets, and each widget both answers the input
// and describes how it looks. [UI.Refresh] calls that function once for each event, so a pass never sees more than one
// key or click, and then once more with no event. The last pass gives the shapes to draw. What a widget must remember,
// such as a list's position, is in a struct that the screen owns.
//
// Screens are laid out in units. A unit is a device-independent pixel, times the zoom that the screen has chosen.
package widget

import (
	"image"
	"math"
	"slices"
	"time"
)

// A Key is the name of a key with its modifiers, such as "Home" or "Ctrl+Shift+Left". The modifiers come in the order
// Ctrl, Alt, Shift. A gamepad's buttons arrive as the keys that they stand for.
type Key string

// Input is the window's size, and what the user has done since the last refresh.
type Input struct {
	Size        image.Point // in pixels
	DeviceScale float64     // pixels to a device-independent pixel
	Now         time.Duration

	Pointer      image.Point // in pixels
	Down         bool        // the main button is down
	Pressed      bool        // the main button has gone down, however briefly
	RightClicked bool
	Wheel        Point // in notches; positive is to the left and up
	Shift        bool
	ByTouch      bool // the pointer is a finger

	Typed string
	Keys  []Key
}

// An event is the one thing that a pass answers. A widget that uses it clears it, so that no other does.
type event struct {
	moved, pressed, released, rightClicked bool
	wheel                                  Point
	typed                                  string
	key                                    Key
}

// A Cursor is a shape of the mouse's pointer.
type Cursor int

// The cursors.
const (
	Arrow Cursor = iota
	Hand
	IBeam
	Crosshair
)

// A UI is the state that all of a window's widgets share. The zero value is ready for use.
type UI struct {
	// Cursor is the pointer's shape, as the widget under it has asked.
	Cursor Cursor

	input  Input
	event  event
	mouse  mouse
	scale  float64         // pixels to a unit
	bounds image.Rectangle // of the screen, in pixels
	clip   image.Rectangle
	inert  bool // the widgets that are now being called get no input
	typing bool
	tip    func()

	shapes, shown []Shape
	faces         map[FaceKey]*face
	clipboard     string // Ebiten has no access to the system's
}

// Refresh gives the input to a screen, and reports whether the screen now looks different.
func (ui *UI) Refresh(input Input, screen func()) (changed bool) {
	moved := input.Pointer != ui.input.Pointer && ui.input.Size != image.Point{} // not in the first refresh
	resized := input.Size != ui.input.Size
	ui.input = input
	if moved {
		ui.mouse.movedAt = input.Now
		ui.pass(event{moved: true}, screen)
	}
	if input.Typed != "" {
		ui.pass(event{typed: input.Typed}, screen)
	}
	for _, key := range input.Keys {
		ui.pass(event{key: key}, screen)
	}
	ui.passMouseEvents(screen)
	ui.pass(event{}, screen)
	if !resized && slices.Equal(ui.shapes, ui.shown) {
		return false
	}
	ui.shapes, ui.shown = ui.shown, ui.shapes
	return true
}

func (ui *UI) pass(e event, screen func()) {
	ui.event = e
	ui.shapes = ui.shapes[:0]
	ui.bounds = image.Rectangle{Max: ui.input.Size}
	ui.clip = ui.bounds
	ui.Cursor = Arrow
	ui.typing = false
	ui.tip = nil
	ui.SetZoom(1)
	screen()
	if ui.tip != nil {
		ui.tip()
	}
}

// Shapes returns what the last refresh gave to draw, from back to front. They are valid until the next refresh.
func (ui *UI) Shapes() []Shape { return ui.shown }

// Now returns the time of this refresh.
func (ui *UI) Now() time.Duration { return ui.input.Now }

// Typing reports whether a text field has the keyboard, so that letters should do nothing else.
func (ui *UI) Typing() bool { return ui.typing }

// SetZoom makes a unit so many device-independent pixels, for the rest of the pass.
func (ui *UI) SetZoom(zoom float64) { ui.scale = zoom * ui.input.DeviceScale }

// ZoomToFit chooses the zoom at which a page just fits the window. It never goes below 1, so that text stays readable:
// in a smaller window, a screen must rearrange itself or scroll.
func (ui *UI) ZoomToFit(width, height float64) {
	ui.SetZoom(1)
	window := ui.Bounds()
	ui.SetZoom(max(min(window.W/width, window.H/height), 1))
}

// Bounds returns all the room that the screen has: the whole window, unless it is shown by Within.
func (ui *UI) Bounds() Rect {
	units := func(pixels int) float64 { return float64(pixels) / ui.scale }
	return Rect{units(ui.bounds.Min.X), units(ui.bounds.Min.Y), units(ui.bounds.Dx()), units(ui.bounds.Dy())}
}

// Within shows a screen that takes an area for the whole window.
func (ui *UI) Within(area Rect, screen func(*UI)) {
	bounds, scale := ui.bounds, ui.scale
	ui.bounds = ui.Pixels(area)
	ui.Clip(area, func() { screen(ui) })
	ui.bounds = bounds
	ui.scale = scale
}

// ByTouch reports whether the user has fingers on the screen, and so no use for the names of keys.
func (ui *UI) ByTouch() bool { return ui.input.ByTouch }

// Pixels returns the window's pixels that a rectangle covers.
func (ui *UI) Pixels(r Rect) image.Rectangle {
	return image.Rectangle{Min: ui.pixel(r.X, r.Y), Max: ui.pixel(r.Right(), r.Bottom())}
}

// Snap rounds a length to a whole number of pixels, and at least one, so that things of that size look alike.
func (ui *UI) Snap(length float64) float64 { return max(math.Round(length*ui.scale), 1) / ui.scale }

func (ui *UI) pixel(x, y float64) image.Point {
	return image.Pt(int(math.Round(x*ui.scale)), int(math.Round(y*ui.scale)))
}

// Clip calls widgets that can be seen and clicked only within an area.
func (ui *UI) Clip(area Rect, widgets func()) {
	outer := ui.clip
	ui.clip = outer.Intersect(ui.Pixels(area))
	widgets()
	ui.clip = outer
}

// Behind calls widgets that get no input while they are covered, as by a dialog.
func (ui *UI) Behind(covered bool, widgets func()) {
	was := ui.inert
	ui.inert = was || covered
	widgets()
	ui.inert = was
}

// TakeKey reports whether one of some keys has just been pressed. If so, no later widget sees it.
func (ui *UI) TakeKey(keys ...Key) bool {
	if ui.inert || ui.event.key == "" || !slices.Contains(keys, ui.event.key) {
		return false
	}
	ui.event.key = ""
	return true
}

// TakeTyped reports whether just this text has been typed. If so, no later widget sees it.
func (ui *UI) TakeTyped(text string) bool {
	if ui.inert || ui.event.typed != text {
		return false
	}
	ui.event.typed = ""
	return true
}
