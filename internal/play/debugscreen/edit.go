package debugscreen

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/sixer-emu/sixer/internal/play/widget"
)

// An editor changes one register or byte, in place and in hexadecimal.
type editor struct {
	target string // the expression that is being edited, or ""
	field  widget.Field
	shown  bool // in this pass; an edit ends when its value leaves the screen
}

// showEditable shows the digits of a value that a click lets the user change. It reports whether it has been clicked.
func (s *Screen) showEditable(ui *widget.UI, area widget.Rect, target, digits string, style widget.Style) bool {
	e := &s.editor
	if e.target != target {
		ui.Text(digits, area.X, area.Centre().Y, style)
		ui.SetCursor(area, widget.IBeam)
		if !ui.Clicked(area) {
			return false
		}
		*e = editor{target: target, shown: true}
		e.field.SetText(digits)
		e.field.SelectAll()
		return true
	}
	e.shown = true
	frame := widget.Box(area.X-3, area.Y, area.W+3, area.H)
	ui.Fill(frame, 3, widget.Ground)
	e.field.Show(ui, area, widget.FieldLook{Style: valueStyle, HasKeys: true})
	ui.Outline(frame, 3, 1, widget.Accent)
	switch {
	case ui.TakeKey("Enter"):
		e.target = ""
		s.assignHex(target, e.field.Text(), len(digits))
	case ui.TakeKey("Escape"), ui.Pressed(ui.Bounds()) && !ui.Pressed(frame):
		e.target = ""
	}
	return false
}

func (s *Screen) assignHex(target, text string, digits int) {
	const bitsInDigit = 4
	s.later(func() error {
		value, err := strconv.ParseUint(strings.Trim(text, " $"), 16, digits*bitsInDigit)
		if err != nil {
			return fmt.Errorf("%q is not a number of up to %d hexadecimal digits", text, digits)
		}
		return s.session.Assign(fmt.Sprintf("%s = %d", target, value))
	})
}
