// Package widgettest works a screen of widgets as a user would, with no display.
package widgettest

import (
	"image"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/sixer-emu/sixer/internal/play/widget"
)

// A User has a keyboard and a mouse, and reads the text on a screen.
type User struct {
	UI widget.UI
	// Input is the state of the window and the devices. A test may change it before any call.
	Input widget.Input

	t      testing.TB
	screen func(*widget.UI)
}

// New shows a screen in a window of a size.
func New(t testing.TB, width, height int, screen func(*widget.UI)) *User {
	u := &User{t: t, screen: screen}
	u.Input = widget.Input{Size: image.Pt(width, height), DeviceScale: 1, Pointer: image.Pt(-1, -1)}
	u.Refresh()
	return u
}

// Refresh gives the screen the input, and reports whether it now looks different.
func (u *User) Refresh() (changed bool) {
	changed = u.UI.Refresh(u.Input, func() { u.screen(&u.UI) })
	held := u.Input
	u.Input = widget.Input{
		Size: held.Size, DeviceScale: held.DeviceScale, Now: held.Now + time.Second/60,
		Pointer: held.Pointer, Down: held.Down, Shift: held.Shift,
	}
	return changed
}

// Wait lets a second pass, which is enough for a tip to show and for two clicks not to be a double one.
func (u *User) Wait() {
	u.Input.Now += time.Second
	u.Refresh()
}

// Press presses keys.
func (u *User) Press(keys ...widget.Key) {
	u.Input.Keys = keys
	u.Refresh()
}

// Type types text.
func (u *User) Type(text string) {
	u.Input.Typed = text
	u.Refresh()
}

// Point moves the mouse.
func (u *User) Point(at image.Point) {
	u.Input.Pointer = at
	u.Refresh()
}

// ClickAt clicks a pixel.
func (u *User) ClickAt(at image.Point) { u.Drag(at, at) }

// Click clicks the middle of some text.
func (u *User) Click(text string) {
	u.t.Helper()
	u.ClickAt(u.Find(text))
}

// RightClickAt clicks a pixel with the other button.
func (u *User) RightClickAt(at image.Point) {
	u.Input.RightClicked = true
	u.Point(at)
}

// Drag presses the main button at one pixel, and lets it go at another.
func (u *User) Drag(from, to image.Point) {
	u.Input.Pressed = true
	u.Input.Down = true
	u.Point(from)
	u.Point(to)
	u.Input.Down = false
	u.Refresh()
}

// Turn turns the wheel. Positive notches scroll up.
func (u *User) Turn(notches float64) {
	u.Input.Wheel.Y = notches
	u.Refresh()
}

func centre(r image.Rectangle) image.Point { return r.Min.Add(r.Max).Div(2) }

// Texts returns the lines of text in sight, from back to front.
func (u *User) Texts() (texts []widget.Shape) {
	for _, shape := range u.UI.Shapes() {
		if shape.Kind == widget.TextShape && shape.Area.Overlaps(shape.Clip) {
			texts = append(texts, shape)
		}
	}
	return texts
}

// Reads returns all the text in sight, with a space after each piece.
func (u *User) Reads() string {
	var all strings.Builder
	for _, shape := range u.Texts() {
		all.WriteString(shape.Text + " ")
	}
	return all.String()
}

// Sees reports whether some text is in sight. It may span pieces that are drawn one after another.
func (u *User) Sees(text string) bool { return strings.Contains(u.Reads(), text) }

// Expect fails the test unless each of some texts is in sight.
func (u *User) Expect(texts ...string) {
	u.t.Helper()
	for _, text := range texts {
		if !u.Sees(text) {
			u.t.Fatalf("%q is not on the screen, which reads: %s", text, u.Reads())
		}
	}
}

// Find returns the middle of the frontmost piece that is exactly some text or, failing that, contains it.
func (u *User) Find(text string) image.Point {
	u.t.Helper()
	equals := func(a, b string) bool { return a == b }
	for _, matches := range []func(piece, text string) bool{equals, strings.Contains} {
		for _, shape := range slices.Backward(u.Texts()) {
			if matches(shape.Text, text) {
				return centre(shape.Area.Intersect(shape.Clip))
			}
		}
	}
	u.t.Fatalf("%q is not on the screen, which reads: %s", text, u.Reads())
	return image.Point{}
}
