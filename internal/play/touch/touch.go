// Package touch lets fingers work the player. Around a game it shows controls that suit the game's controllers. In a
// menu, a tap is a click and a drag scrolls. It knows no window library, so it is tested without one.
//
// All lengths are in device-independent pixels.
package touch

import (
	"image"
	"math"
	"slices"

	"github.com/sixer-emu/sixer/internal/play/player/input"
	"github.com/sixer-emu/sixer/internal/play/widget"
)

// A Phase is what a finger has done.
type Phase int

// The phases.
const (
	Began Phase = iota
	Moved
	Ended
	Cancelled // the system has taken the finger for a gesture of its own
)

// An Event is one thing that a finger has done.
type Event struct {
	Finger int
	Phase  Phase
	At     widget.Point
}

// Controls follows the fingers on a screen. The zero value is ready for use.
type Controls struct {
	// InUse says that a finger was the last thing to be used, so the controls are shown.
	InUse bool

	layout  layout
	fingers map[int]*finger // those that are playing
	pointer pointer
}

// A finger that is playing holds a button or the stick, or else drags.
type finger struct {
	at      widget.Point
	onStick bool
	button  *button // nil if it is on none
	drags   bool
}

// dragSpan is how far a finger moves to turn a paddle through all of its sweep. A thumb reaches that far.
const dragSpan = 200

// Play works a game's controls with the events of a refresh.
func (c *Controls) Play(events []Event, devices *input.Devices) {
	c.pointer.down = false
	if c.fingers == nil {
		c.fingers = map[int]*finger{}
	}
	devices.Touch = input.Touch{}
	for _, event := range events {
		before := c.held()
		moved := c.follow(event)
		devices.Touch.DX += moved.X / dragSpan
		devices.Touch.DY += moved.Y / dragSpan
		for _, name := range c.held() {
			if !slices.Contains(before, name) {
				devices.Touch.Pressed = append(devices.Touch.Pressed, name)
			}
		}
	}
	devices.Touch.Down = c.held()
}

// follow notes an event, and returns how far it has dragged.
func (c *Controls) follow(event Event) (dragged widget.Point) {
	f := c.fingers[event.Finger]
	switch {
	case event.Phase == Began:
		f = &finger{at: event.At, button: c.layout.buttonAt(event.At)}
		f.onStick = f.button == nil && c.layout.steering == byStick && contains(c.layout.steeringZone, event.At)
		f.drags = f.button == nil && c.layout.steering == byDrag
		c.fingers[event.Finger] = f
	case f == nil: // it went down in a menu
	case event.Phase != Moved:
		delete(c.fingers, event.Finger)
	case f.drags:
		dragged = widget.Point{X: event.At.X - f.at.X, Y: event.At.Y - f.at.Y}
		f.at = event.At
	default:
		f.at = event.At
		// A thumb may roll from one of the controller's buttons to the next, but never onto RESET.
		if next := c.layout.buttonAt(event.At); f.button != nil && f.button.round && next != nil && next.round {
			f.button = next
		}
	}
	return dragged
}

// held returns the names of the controls and actions that fingers are holding.
func (c *Controls) held() (names []string) {
	for _, f := range c.fingers {
		if f.button != nil {
			names = append(names, f.button.name)
		}
		if f.onStick {
			names = append(names, directions(c.layout.tilt(f.at))...)
		}
	}
	return names
}

// directions divides a stick's tilt among eight ways. The straight ones are wider, as they are wanted more often.
func directions(tilt widget.Point) (names []string) {
	const deadZone, diagonal = 0.25, 0.48
	length := math.Hypot(tilt.X, tilt.Y)
	if length < deadZone {
		return nil
	}
	for i, amount := range [...]float64{-tilt.Y, tilt.Y, -tilt.X, tilt.X} {
		if amount/length > diagonal {
			names = append(names, directionNames[i])
		}
	}
	return names
}

var directionNames = [...]string{"up", "down", "left", "right"}

// A pointer is the one finger that works a menu.
type pointer struct {
	finger     int
	down, used bool
	origin, at widget.Point
	scrolls    bool
}

// Point works the widgets with the events of a refresh. The finger presses only as it lifts, because until then it may
// still turn out to scroll.
func (c *Controls) Point(events []Event, in *widget.Input) {
	const tapReach = 10
	clear(c.fingers)
	p := &c.pointer
	for _, event := range events {
		switch {
		case event.Phase == Began && !p.down:
			*p = pointer{finger: event.Finger, down: true, used: true, origin: event.At, at: event.At}
		case !p.down || event.Finger != p.finger:
		case event.Phase == Moved:
			p.scrolls = p.scrolls || distance(event.At, p.origin) > tapReach
			if p.scrolls {
				in.Wheel.Y += (event.At.Y - p.at.Y) / widget.Notch
				p.at = event.At
			}
		default:
			p.down = false
			in.Pressed = in.Pressed || event.Phase == Ended && !p.scrolls
		}
	}
	if c.InUse && p.used {
		in.Pointer = image.Pt(int(p.origin.X*in.DeviceScale), int(p.origin.Y*in.DeviceScale))
	}
}

func distance(a, b widget.Point) float64 { return math.Hypot(a.X-b.X, a.Y-b.Y) }

func contains(area widget.Rect, at widget.Point) bool {
	return area.X <= at.X && at.X < area.Right() && area.Y <= at.Y && at.Y < area.Bottom()
}
