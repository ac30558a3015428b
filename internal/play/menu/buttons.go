package menu

import "github.com/sixer-emu/sixer/internal/play/widget"

const buttonHeight, buttonGap = 28, 8

type button struct {
	label string
	do    func()
}

func buttonWidth(ui *widget.UI, label string) float64 { return ui.Width(label, widget.Body) + 26 }

// showButtonRow shows buttons from left to right, in room that it cuts from the right of a strip.
func showButtonRow(ui *widget.UI, focus *widget.Focus, strip *widget.Rect, buttons ...button) {
	width := 0.0
	for _, b := range buttons {
		width += buttonGap + buttonWidth(ui, b.label)
	}
	row := strip.CutRight(width)
	row = row.Centred(row.W, buttonHeight)
	for _, b := range buttons {
		row.CutLeft(buttonGap)
		if focus.Button(ui, row.CutLeft(buttonWidth(ui, b.label)), b.label) {
			b.do()
		}
	}
}

// showMainButton is a button in the accent's colour, for what the user most likely wants.
func showMainButton(ui *widget.UI, focus *widget.Focus, area widget.Rect, label string) (chosen bool) {
	focused, chosen := focus.Item(ui, area)
	ui.Fill(area, 8, widget.Accent)
	if focused {
		ui.Outline(area.Inset(-4), 11, 2, widget.Bright)
	}
	ui.LabelCentred(area, label, widget.Style{Font: widget.Bold, Size: 15, Colour: widget.Ground})
	return chosen
}

// showRaisedButton is a button that lies on a panel.
func showRaisedButton(ui *widget.UI, focus *widget.Focus, area widget.Rect, label string, style widget.Style) bool {
	focused, chosen := focus.Item(ui, area)
	ui.Fill(area, 8, widget.Raised)
	if focused {
		ui.Outline(area, 8, 2, widget.Accent)
	}
	ui.LabelCentred(area.Pad(6, 0), label, style)
	return chosen
}
