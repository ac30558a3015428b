package menu

import "github.com/sixer-emu/sixer/internal/play/widget"

// A problemPage shows a message until the user has read it.
type problemPage struct {
	message string
	scroll  widget.Scroll
	focus   widget.Focus
}

// ShowProblem says why a game could not be started, and then goes on to the other games.
func (m *Menus) ShowProblem(problem error) { m.page = &problemPage{message: problem.Error()} }

func (p *problemPage) show(m *Menus, ui *widget.UI) {
	const padding, leading, mostLines = 14, 21, 200
	page := newLayout(ui)
	ui.Fill(ui.Bounds(), 0, widget.Ground)
	page.showTitle(ui, "That did not start")

	style := widget.Body.In(widget.Bright)
	lines := ui.Wrap(shortPaths(p.message), page.body.W-2*padding-widget.BarWidth, mostLines, style)
	height := leading * float64(len(lines))
	box := page.body.CutTop(height + 2*padding)
	ui.Fill(box, 8, widget.AlarmDark)
	ui.Outline(box, 8, 1, widget.Faded(widget.Alarm, 0.7))
	box = box.Inset(padding)
	p.scroll.TakeKeys(ui, box.H, height)
	p.scroll.Show(ui, box, height, func(content widget.Rect) {
		for _, line := range lines {
			ui.Label(content.CutTop(leading), line, style)
		}
	})
	p.focus.Show(ui, func() {
		button := page.footer.CutRight(130)
		if p.focus.Button(ui, button.Centred(button.W, buttonHeight), "Other games") || goesBack(ui) {
			m.showGames()
		}
	})
}
