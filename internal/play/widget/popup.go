package widget

import "time"

// Tip shows some text beside the mouse, in front of all else, once the mouse has rested in an area. The text is asked
// for only then, and nothing is shown if it is empty.
func (ui *UI) Tip(area Rect, style Style, text func() string) {
	const delay, padding, widest, mostLines = 350 * time.Millisecond, 8, 520, 12
	clickedSinceMoving := ui.mouse.clicks > 0 && ui.mouse.pressedAt >= ui.mouse.movedAt
	if !ui.Hovered(area) || ui.mouse.down || clickedSinceMoving || ui.input.Now-ui.mouse.movedAt < delay {
		return
	}
	words := text() // now, while the screen still has whatever it reads
	ui.tip = func() {
		window, leading := ui.Bounds().Inset(4), style.Size*1.4
		lines := ui.Wrap(words, min(widest, window.W-2*padding), mostLines, style)
		if len(lines) == 0 {
			return
		}
		pointer := ui.Pointer()
		box := Rect{X: pointer.X + 10, Y: pointer.Y + 18, H: leading*float64(len(lines)) + padding}
		for _, line := range lines {
			box.W = max(box.W, ui.Width(line, style)+2*padding)
		}
		if box.Bottom() > window.Bottom() {
			box.Y = pointer.Y - box.H - 8
		}
		box = box.KeepWithin(window)
		ui.Floating(box)
		box = box.Pad(padding, padding/2)
		for _, line := range lines {
			ui.Label(box.CutTop(leading), line, style)
		}
	}
}

// Floating draws the background of something that lies over the screen.
func (ui *UI) Floating(area Rect) {
	ui.Fill(area.Inset(-2), 8, Faded(Black, 0.45))
	ui.Fill(area, 6, Raised)
	ui.Outline(area, 6, 1, Faint)
}

// A Command is a row of a Popup.
type Command struct {
	Label string
	Do    func()
}

// A Popup is a menu that opens at the mouse. While it is open, the rest of the screen belongs in [UI.Behind].
type Popup struct {
	commands []Command
	at       Point
	list     List
}

// Open opens the menu at the mouse.
func (p *Popup) Open(ui *UI, commands ...Command) { *p = Popup{commands: commands, at: ui.Pointer()} }

// IsOpen reports whether the menu is open.
func (p *Popup) IsOpen() bool { return len(p.commands) > 0 }

// Show shows the menu if it is open. A choice, Escape or a click elsewhere closes it.
func (p *Popup) Show(ui *UI) {
	const rowHeight, padding, margin = 24, 10, 4
	if !p.IsOpen() {
		return
	}
	commands, style, window := p.commands, Note.In(Bright), ui.Bounds().Inset(margin)
	box := Rect{X: p.at.X + 2, Y: p.at.Y + 2, H: min(rowHeight*float64(len(commands))+2*margin, window.H)}
	for _, command := range commands {
		box.W = max(box.W, ui.Width(command.Label, style)+2*(padding+margin)+BarWidth)
	}
	box = box.KeepWithin(window)
	ui.Floating(box)
	chosen := p.list.Show(ui, box.Inset(margin), Items{
		Count: len(commands), Height: rowHeight, HasKeys: true, Wraps: true, IsMenu: true,
		Draw: func(i int, row Rect, selected bool) {
			if selected {
				ui.Fill(row, 4, Selection)
			}
			ui.Label(row.Pad(padding, 0), commands[i].Label, style)
		},
	})
	switch {
	case chosen:
		p.commands = nil
		commands[p.list.Selected].Do()
	case ui.Clicked(box):
	case ui.TakeKey("Escape"), ui.Clicked(ui.Bounds()), ui.RightClicked(ui.Bounds()):
		p.commands = nil
	}
}
