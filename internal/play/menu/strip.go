package menu

import (
	"fmt"

	"github.com/sixer-emu/sixer/internal/play/widget"
)

// showStrip shows a rewind as a film that runs past a mark, with a picture for each second.
func (m *Menus) showStrip(ui *widget.UI) {
	const picturesAcross, gap, padding, labelHeight = 7, 4, 8, 20
	frames, back := m.player.Strip()
	if len(frames) == 0 {
		return
	}
	within := m.picture
	step := within.W / picturesAcross
	height := (step - gap) / stillAspect
	band := within.CutBottom(height + 2*padding + labelHeight)
	ui.Fill(band, 0, glass)
	label := band.CutTop(labelHeight + padding)
	mark := band.Centre().X
	ui.Clip(band, func() {
		for _, frame := range frames {
			area := widget.Box(mark+frame.Start*step+gap/2, band.Y, step-gap, height)
			ui.Fill(area.Inset(-1), 0, widget.Highlight)
			showStill(ui, area, frame.Picture)
		}
		ui.Fill(widget.Box(mark, band.Y, band.W/2, band.H), 0, widget.Faded(widget.Panel, 0.5)) // what has been undone
	})
	ui.Fill(widget.Box(mark-1.5, band.Y-4, 3, height+8), 1.5, widget.Accent)
	ui.LabelCentred(label, fmt.Sprintf("%.1f s back", back.Seconds()), widget.Heading)
}
