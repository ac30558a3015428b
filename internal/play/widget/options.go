package widget

// An Option is a row of a menu. One with a Value is changed a step at a time; one without is simply done.
type Option struct {
	Label, Value string
	// Change gets 1 for Enter, Right or a click, and -1 for Left or a click on the left arrow.
	Change      func(step int)
	StartsGroup bool
}

// ShowOptions shows a menu that has the keyboard, in rows of a height, and makes the changes that are asked for.
// It reports whether it has made one.
func (l *List) ShowOptions(ui *UI, area Rect, rowHeight float64, options []Option) (changed bool) {
	const fingerHeight = 40
	if ui.ByTouch() {
		rowHeight = max(rowHeight, fingerHeight)
	}
	step := 0
	chosen := l.Show(ui, area, Items{
		Count: len(options), Height: rowHeight, HasKeys: true, Wraps: true, IsMenu: true,
		Draw: func(i int, row Rect, selected bool) {
			if options[i].show(ui, row, selected) {
				step = -1
			}
		},
	})
	if len(options) == 0 {
		return false
	}
	option := options[l.Selected]
	switch {
	case chosen, option.Value != "" && ui.TakeKey("Right"):
		step = 1
	case option.Value != "" && ui.TakeKey("Left"):
		step = -1
	}
	if step != 0 {
		option.Change(step)
	}
	return step != 0
}

// show draws the option, and reports whether the left half of its value has been clicked.
func (o *Option) show(ui *UI, row Rect, selected bool) (stepsBack bool) {
	const padding, arrowWidth, valueShare = 10, 12, 0.64
	if o.StartsGroup {
		ui.Fill(Rect{row.X + padding, row.Y, row.W - 2*padding, ui.Snap(1)}, 0, Raised)
	}
	label, value, arrows := Item, Body, Style{Regular, 9, Faint}
	if selected {
		ui.Fill(row.Pad(0, 2), 6, Accent)
		label = Style{Bold, label.Size, Ground}
		value = Style{Medium, value.Size, Ground}
		arrows.Colour = Ground
	}
	row = row.Pad(padding, 0)
	if o.Value == "" {
		ui.Label(row, o.Label, label)
		return false
	}
	right := row.CutRight(row.W * valueShare)
	ui.Label(row, o.Label, label)
	ui.Label(right, "◄", arrows)
	ui.LabelCentred(right.Pad(arrowWidth, 0), o.Value, value)
	ui.LabelRight(right, "►", arrows)
	return ui.Clicked(Rect{right.X - padding, right.Y, right.W/3 + padding, right.H})
}
