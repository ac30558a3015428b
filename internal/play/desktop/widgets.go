package desktop

import (
	"image"
	"slices"
	"strings"

	"github.com/sixer-emu/sixer/internal/play/player/input"
)

// Every menu is laid out on a page of this size, which is then scaled to the window.
const (
	pageWidth, pageHeight = 840, 630
	gutter                = 32
)

var (
	titleStyle   = style{bold, 26, bright}
	sectionStyle = style{bold, 12, accent}
	itemStyle    = style{medium, 15, bright}
	bodyStyle    = style{regular, 14, plain}
	noteStyle    = style{regular, 13, muted}
	capStyle     = style{medium, 12, bright}
)

// A selection is the chosen item of a menu, which the mouse moves too.
type selection struct {
	index int
	areas []image.Rectangle // of the items, as last drawn
}

// place notes where the next item is, and reports whether it is the chosen one. Empty areas before the first.
func (s *selection) place(c *canvas, area rect) (chosen bool) {
	s.areas = append(s.areas, c.pixels(area))
	return len(s.areas)-1 == s.index
}

// point chooses the item under a mouse that has moved, and reports whether that was clicked.
func (s *selection) point(d *devices) (clicked bool) {
	under := slices.IndexFunc(s.areas, d.cursor.In)
	if under >= 0 && (d.moved || d.clicked) {
		s.index = under
	}
	return under >= 0 && d.clicked
}

// move chooses the nearest item in a direction, if there is one.
func (s *selection) move(move input.Move) {
	way, ok := map[input.Move]image.Point{input.Up: {0, -1}, input.Down: {0, 1}, input.Left: {-1, 0}, input.Right: {1, 0}}[move]
	if !ok || s.index >= len(s.areas) {
		return
	}
	from, best := s.areas[s.index], -1
	for i, to := range s.areas {
		offset := to.Min.Add(to.Max).Sub(from.Min.Add(from.Max))
		sideways := offset.X*way.Y + offset.Y*way.X
		gap := map[input.Move]int{
			input.Up: from.Min.Y - to.Max.Y, input.Down: to.Min.Y - from.Max.Y,
			input.Left: from.Min.X - to.Max.X, input.Right: to.Min.X - from.Max.X,
		}[move]
		inRow := to.Min.Y < from.Max.Y && from.Min.Y < to.Max.Y
		if distance := 16*gap + max(sideways, -sideways); gap >= 0 && (way.X == 0 || inRow) && (best < 0 || distance < best) {
			s.index, best = i, distance
		}
	}
}

const capHeight, capGap = 18, 3

func (c *canvas) capWidth(key string) float64 { return max(c.width(key, capStyle)+10, capHeight) }

func (c *canvas) keyCapsWidth(keys []string) (width float64) {
	for _, key := range keys {
		width += c.capWidth(key) + capGap
	}
	return width - capGap
}

// keyCaps draws keys from x on, and returns where they end.
func (c *canvas) keyCaps(keys []string, x, y float64) (end float64) {
	for _, key := range keys {
		width := c.capWidth(key)
		c.box(rect{x, y - capHeight/2, width, capHeight}, 4, raised)
		c.textCentred(key, x+width/2, y, capStyle)
		x += width + capGap
	}
	return x - capGap
}

// footer draws hints, each written as "KEY KEY: what they do", along the bottom of a page.
func (c *canvas) footer(hints ...string) {
	x := float64(gutter)
	for _, hint := range hints {
		keys, does, _ := strings.Cut(hint, ": ")
		x = c.text(does, c.keyCaps(strings.Fields(keys), x, footerY)+7, footerY, noteStyle) + 20
	}
}

const footerY = pageHeight - 28

// capName shortens a key's name to what is printed on it.
func capName(name string) string {
	short, ok := map[string]string{
		"up": "↑", "down": "↓", "left": "←", "right": "→", "escape": "Esc", "comma": ",", "period": ".", "slash": "/",
		"semicolon": ";", "quote": "'", "minus": "-", "equal": "=", "bracketleft": "[", "bracketright": "]",
		"controlleft": "Ctrl", "controlright": "Right Ctrl", "shiftleft": "Shift", "shiftright": "Right Shift",
	}[strings.ToLower(name)]
	if ok {
		return short
	}
	return strings.Replace(name, "Numpad", "Num ", 1)
}
