package debugscreen

import (
	"slices"

	"github.com/sixer-emu/sixer/internal/debug/debugger"
	"github.com/sixer-emu/sixer/internal/machine/where"
	"github.com/sixer-emu/sixer/internal/play/widget"
)

// listPanes are the call stack, the watches and the breakpoints.
type listPanes struct{ stack, watches, breakpoints widget.List }

func (s *Screen) showLists(ui *widget.UI, area widget.Rect, columns, rows int) {
	s.showStack(ui, area.Cell(0, columns, rows, gap))
	s.showWatches(ui, area.Cell(1, columns, rows, gap))
	s.showBreakpoints(ui, area.Cell(2, columns, rows, gap))
}

// showRows shows a pane with a list in it, or a hint if the list is empty.
func showRows(ui *widget.UI, body widget.Rect, list *widget.List, count int, hint string, draw func(int, widget.Rect)) {
	if count == 0 {
		showNothing(ui, body, hint)
	}
	list.Show(ui, body.Pad(-4, 0), widget.Items{
		Count: count, Height: rowHeight + 1,
		Draw: func(i int, row widget.Rect, _ bool) {
			if ui.Hovered(row) {
				ui.Fill(row, 3, widget.Raised)
			}
			draw(i, row.Pad(4, 0))
		},
	})
}

// removeButton cuts a cross from the right of a row, and reports whether it has been clicked.
func removeButton(ui *widget.UI, row *widget.Rect) bool {
	style := widget.Body.In(widget.Faint)
	area := row.CutRight(16)
	if ui.Hovered(area) {
		style.Colour = widget.Alarm
	}
	ui.LabelRight(area, "×", style)
	return ui.Clicked(area)
}

// placeName names a place briefly.
func (s *Screen) placeName(place where.Place) string {
	if line := place.Line(s.view.in.Source()); line.Line > 0 {
		return shortLine(line)
	}
	return place.Describe(s.view.in.Source())
}

func (s *Screen) showStack(ui *widget.UI, area widget.Rect) {
	_, body := showTitledPane(ui, area, "Call stack")
	showRows(ui, body, &s.lists.stack, len(s.view.stack), "", func(i int, row widget.Rect) {
		frame := s.view.stack[i]
		if ui.Clicked(row) {
			s.goToStackFrame(frame)
			s.session.SelectFrame(i)
		}
		place := s.placeName(frame.Place)
		if frame.Line.Line > 0 {
			place = shortLine(frame.Line.Position)
			ui.Tip(row, tipStyle, frame.Line.String)
		}
		style := widget.Code.In(nameColour)
		if frame.Line.Call != nil { // a macro
			style.Colour = widget.Plain
		}
		write(ui, &row, frame.Routine, style)
		ui.LabelRight(row, place, legendStyle)
	})
}

func (s *Screen) showWatches(ui *widget.UI, area widget.Rect) {
	const hint = `Click a byte and then Watch, or type "display" and an expression.`
	bar, body := showTitledPane(ui, area, "Watches")
	if barButton(ui, &bar, "+", "Watch an expression") {
		s.console.line.SetText("display ")
	}
	showRows(ui, body, &s.lists.watches, len(s.view.watches), hint, func(i int, row widget.Rect) {
		w := s.view.watches[i]
		ui.Tip(row, tipStyle, func() string { return w.expression + " = " + w.value })
		if removeButton(ui, &row) {
			s.later(func() error {
				isThis := func(expression string) bool { return expression == w.expression }
				s.session.SetDisplays(slices.DeleteFunc(slices.Clone(s.session.Displays()), isThis))
				return nil
			})
		}
		write(ui, &row, ui.Shorten(w.expression, row.W*0.6, widget.Code), widget.Code.In(nameColour))
		ui.LabelRight(row, w.value, markedIf(w.changed))
	})
}

func (s *Screen) showBreakpoints(ui *widget.UI, area widget.Rect) {
	const hint = `Click a line's number, or type "break" and a label or a condition.`
	bar, body := showTitledPane(ui, area, "Breakpoints")
	if barButton(ui, &bar, "+", "Break at a label, or on a condition") {
		s.console.line.SetText("break ")
	}
	breakpoints := s.session.Breakpoints()
	showRows(ui, body, &s.lists.breakpoints, len(breakpoints), hint, func(i int, row widget.Rect) {
		s.showBreakpoint(ui, row, breakpoints[i])
	})
}

func (s *Screen) showBreakpoint(ui *widget.UI, row widget.Rect, b *debugger.Breakpoint) {
	toggle := row.CutLeft(16)
	dot, style := widget.Box(toggle.X, toggle.Centre().Y-5, 10, 10), legendStyle.In(widget.Plain)
	if b.Disabled {
		ui.Outline(dot, 5, 1.5, widget.Muted)
		style.Colour = widget.Faint
	} else {
		ui.Fill(dot, 5, breakpointColour)
	}
	showTip(ui, toggle, "Turn it on or off")
	switch remove := removeButton(ui, &row); {
	case remove:
		s.later(func() error {
			s.session.Remove(b)
			return nil
		})
	case ui.Clicked(toggle):
		s.later(func() error {
			s.session.SetEnabled(b, b.Disabled)
			return nil
		})
	case b.Thumb != nil && ui.Clicked(row):
		s.goToThumb(b.Thumb[0], b.Line)
	case b.Line.Line > 0 && ui.Clicked(row):
		s.goToFrame(b.Places[0], b.Line)
	case len(b.Places) > 0 && ui.Clicked(row):
		s.goToPlace(b.Places[0])
	}
	text := withoutFolder(s.session, b.String())
	showTip(ui, row, text)
	ui.Label(row, text, style)
}
