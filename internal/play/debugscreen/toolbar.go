package debugscreen

import (
	"fmt"
	"strings"

	"github.com/sixer-emu/sixer/internal/debug/debugger"
	"github.com/sixer-emu/sixer/internal/play/widget"
)

// A step is a unit that has a key and a pair of buttons. With Ctrl or Alt, its key goes backwards.
type step struct {
	name, does string
	key        widget.Key
	unit       debugger.Unit
}

var steps = []step{
	{"Run", "run to a breakpoint", "F5", debugger.Run},
	{"Over", "step a source line, over calls and macros", "F10", debugger.StatementOver},
	{"Into", "step a source line, into calls and macros", "F11", debugger.Statement},
	{"Out", "step out of the call or macro", "Shift+F11", debugger.StatementOut},
	{"Instruction", "step an instruction", "F7", debugger.Instruction},
	{"Scanline", "step a scanline", "F8", debugger.Scanline},
	{"Frame", "step a frame", "F12", debugger.Frame},
}

// takeBothWays reports whether a key has been pressed, and whether that was with Ctrl or Alt. Either will do, because
// desktops keep some function keys for themselves with one or the other.
func takeBothWays(ui *widget.UI, key widget.Key) (pressed, back bool) {
	back = ui.TakeKey("Ctrl+"+key, "Alt+"+key)
	return back || ui.TakeKey(key), back
}

func (s *Screen) takeKeys(ui *widget.UI) {
	if s.PlayOn != nil {
		ui.TakeTyped("`")
		if ui.TakeKey("Backquote") {
			s.playOn()
		}
	}
	if ui.TakeKey("F6") || s.Running() && ui.TakeKey("Escape") {
		s.stop()
	}
	if s.Running() {
		return
	}
	for _, step := range steps {
		if pressed, back := takeBothWays(ui, step.key); pressed {
			s.start(debugger.Move{Unit: step.unit, Back: back})
		}
	}
	switch {
	case ui.TakeKey("Ctrl+Shift+F5"):
		s.restart()
	case ui.TakeKey("Ctrl+H"):
		s.showHeat = !s.showHeat
	case ui.TakeKey("Ctrl+T"):
		s.picture.timeline = !s.picture.timeline
	case ui.TakeKey("F1"), s.console.line.Text() == "" && ui.TakeTyped("?"):
		s.help = helpSheet{open: true}
	}
}

func (s *Screen) stop() {
	s.console.cancel()
	s.session.Interrupt()
}

const toolbarHeight = 26

// showToolbar cuts as many rows from the top of the room as its buttons need.
func (s *Screen) showToolbar(ui *widget.UI, room *widget.Rect) {
	const arrowWidth, space = 22, 9
	row := cutTop(room, toolbarHeight)
	place := func(width float64) widget.Rect {
		if width > row.W {
			row = cutTop(room, toolbarHeight)
		}
		area := row.CutLeft(width)
		row.CutLeft(space)
		return area
	}
	button := func(label, tip string, style widget.Style) bool {
		area := place(ui.Width(label, style) + 18)
		showTip(ui, area, tip)
		return ui.SmallButton(area, label, style)
	}

	if s.PlayOn != nil && button("Play on", "Go back to the game, with sound (`)", widget.Small.In(widget.Accent)) {
		s.playOn()
	}
	for _, step := range steps {
		label := step.name + " ►"
		pair := place(arrowWidth + ui.Width(label, widget.Small) + 14)
		if step.unit == debugger.Run && s.Running() {
			showTip(ui, pair, "Stop the run (F6 or Esc)")
			if ui.SmallButton(pair, "■ Stop", widget.Small.In(widget.Alarm)) {
				s.stop()
			}
			continue
		}
		ui.Fill(pair, 4, widget.Raised)
		divider := widget.Box(pair.X+arrowWidth, pair.Y, ui.Snap(1), pair.H)
		back := pair.CutLeft(arrowWidth)
		does := strings.ToUpper(step.does[:1]) + step.does[1:]
		showTip(ui, back, fmt.Sprintf("%s, backwards (Ctrl+%s)", does, step.key))
		showTip(ui, pair, fmt.Sprintf("%s (%s)", does, step.key))
		if ui.SmallButton(back, "◄", widget.Small.In(widget.Plain)) {
			s.start(debugger.Move{Unit: step.unit, Back: true})
		}
		if ui.SmallButton(pair, label, widget.Small) {
			s.start(debugger.Move{Unit: step.unit})
		}
		ui.Fill(divider, 0, widget.Ground)
	}
	if button("Restart", "Load the program again and switch on (Ctrl+Shift+F5)", widget.Small) {
		s.restart()
	}
	heat := widget.Small
	if s.showHeat {
		heat.Colour = heatColour
	}
	if button("Heat", "Show which code and RAM the last frame used (Ctrl+H)", heat) {
		s.showHeat = !s.showHeat
	}
	if button("?", "List the keys", widget.Small) {
		s.help = helpSheet{open: true}
	}
	s.showStatus(ui, row.Pad(6, 0))
}

func (s *Screen) showStatus(ui *widget.UI, area widget.Rect) {
	stop := s.session.LastStop()
	text, style := withoutFolder(s.session, stop.String()), widget.Note.In(widget.Accent)
	switch {
	case s.Running():
		text = "Running. The keys work the game."
	case stop.Reason == debugger.Faulted:
		style.Colour = widget.Alarm
	case !isNews(stop):
		text = "Stopped at " + s.placeName(s.view.stack[0].Place)
		if s.view.line.Line > 0 {
			text = "Stopped at " + shortLine(s.view.line.Position)
		}
		style.Colour = widget.Muted
	}
	ui.LabelRight(area, text, style)
	showTip(ui, area, text)
}
