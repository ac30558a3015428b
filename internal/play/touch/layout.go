package touch

import (
	"math"
	"strings"

	"github.com/sixer-emu/sixer/controller"
	"github.com/sixer-emu/sixer/internal/play/player/input"
	"github.com/sixer-emu/sixer/internal/play/widget"
)

// A steering is how the left thumb works the first player's controller.
type steering int

const (
	notAtAll steering = iota
	byStick
	byDrag
)

// A button works a control or an action for as long as it is held.
type button struct {
	name, label string // the name is that of its binding
	area        widget.Rect
	round       bool // it is one of the controller's own
}

// A layout says where the game and the controls are.
type layout struct {
	game         widget.Rect
	steering     steering
	steeringZone widget.Rect // where a finger takes hold of the stick
	steeringPad  widget.Rect // where the stick, or the place for dragging, is drawn
	buttons      []button
}

const gap = 10

// newLayout puts the controls below the game in a tall window, and on both sides of it in a wide one.
func newLayout(window widget.Rect, mapper *input.Mapper) (l layout) {
	const barHeight, widestZone, tallestZone, narrowestSide = 54, 230, 280, 156
	var left, right, leftBar, rightBar widget.Rect
	l.game = window
	if window.H > window.W {
		bar := l.game.CutTop(barHeight)
		zones := l.game.CutBottom(min(window.H*0.4, tallestZone))
		width := min(window.W/2, widestZone)
		leftBar, rightBar = bar.CutLeft(width), bar.CutRight(width)
		left, right = zones.CutLeft(width), zones.CutRight(width)
	} else {
		width := min(max((window.W-window.H*4/3)/2, narrowestSide), widestZone)
		left, right = l.game.CutLeft(width), l.game.CutRight(width)
		leftBar, rightBar = left.CutTop(barHeight), right.CutTop(barHeight)
		left, right = left.CutBottom(tallestZone), right.CutBottom(tallestZone)
	}
	l.addGrid(leftBar, 2, button{name: string(input.Menu), label: "MENU"},
		button{name: string(input.Rewind), label: "REWIND"})
	l.addGrid(rightBar, 2, button{name: string(input.Select), label: "SELECT"},
		button{name: string(input.Reset), label: "RESET"})
	l.addControllers(left, right, mapper)
	return l
}

func (l *layout) addControllers(left, right widget.Rect, mapper *input.Mapper) {
	places := mapper.Places()
	for port, kind := range mapper.Kinds {
		switch {
		case kind != controller.Keypad:
		case len(places) > 0: // the other port's controller needs the left thumb, and a place for its button
			l.addKeypad(right.CutTop(right.H*0.64), port)
		default:
			l.addKeypad([]widget.Rect{left, right}[port], port)
		}
	}
	if len(places) == 0 {
		return
	}
	place := places[mapper.First%len(places)]
	l.steeringZone = left
	l.steeringPad = left.Inset(gap).Fit(1)
	l.steering = byStick
	if place.TakesMouse() {
		l.steering = byDrag
	}
	l.addFireButtons(right.Inset(gap).Fit(1), place.Kind)
}

// addFireButtons fills a square. Further buttons stand above the fire button.
func (l *layout) addFireButtons(square widget.Rect, kind controller.Kind) {
	add := func(name, label string, x, y, size float64) {
		area := widget.Box(square.X+(x-size/2)*square.W, square.Y+(y-size/2)*square.W, size*square.W, size*square.W)
		l.buttons = append(l.buttons, button{name, label, area, true})
	}
	switch kind {
	case controller.BoosterGrip:
		add("fire", "FIRE", 0.5, 0.76, 0.64)
		add("trigger", "TRIGGER", 0.23, 0.16, 0.46)
		add("booster", "BOOSTER", 0.77, 0.16, 0.46)
	case controller.Genesis:
		add("fire", "B", 0.32, 0.68, 0.6)
		add("booster", "C", 0.74, 0.22, 0.52)
	default:
		add("fire", "FIRE", 0.5, 0.5, min(0.72*max(square.W, 130)/square.W, 1))
	}
}

func (l *layout) addKeypad(zone widget.Rect, port int) {
	var keys []button
	labels := strings.NewReplacer("star", "*", "pound", "#")
	for key := range strings.FieldsSeq("1 2 3 4 5 6 7 8 9 star 0 pound") {
		keys = append(keys, button{name: input.PlayerPrefix(port) + "key-" + key, label: labels.Replace(key)})
	}
	l.addGrid(zone, 3, keys...)
}

func (l *layout) addGrid(zone widget.Rect, columns int, buttons ...button) {
	for i, b := range buttons {
		b.area = zone.Inset(gap).Cell(i, columns, len(buttons)/columns, gap*0.6)
		l.buttons = append(l.buttons, b)
	}
}

// buttonAt returns the nearest button within a thumb's error of a point, or nil.
func (l *layout) buttonAt(at widget.Point) (nearest *button) {
	least := math.Inf(1)
	for i := range l.buttons {
		b := &l.buttons[i]
		reach := float64(gap)
		outside := math.Hypot(max(b.area.X-at.X, at.X-b.area.Right(), 0), max(b.area.Y-at.Y, at.Y-b.area.Bottom(), 0))
		if b.round {
			reach = 3 * gap
			outside = distance(at, b.area.Centre()) - b.area.W/2
		}
		if outside < min(reach, least) {
			nearest = b
			least = outside
		}
	}
	return nearest
}

// tilt returns how a finger pushes the stick, by at most 1 in any direction.
func (l *layout) tilt(at widget.Point) widget.Point {
	centre := l.steeringPad.Centre()
	full := max(distance(at, centre), l.steeringPad.W/3, 1)
	return widget.Point{X: (at.X - centre.X) / full, Y: (at.Y - centre.Y) / full}
}
