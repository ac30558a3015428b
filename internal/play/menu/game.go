package menu

import (
	"fmt"
	"image/color"

	"github.com/sixer-emu/sixer/internal/play/player"
	"github.com/sixer-emu/sixer/internal/play/player/screen"
	"github.com/sixer-emu/sixer/internal/play/widget"
	"github.com/sixer-emu/sixer/tia"
)

// margin is the space between the window's edge and what is shown over the game.
const margin = 14

// glass is the background of what is shown over the game.
var glass = widget.Faded(widget.Panel, 0.92)

// showPicture shows the game, with room under it for a bar of some height if messages cannot go beside it.
func (m *Menus) showPicture(ui *widget.UI, barHeight float64) {
	ui.Fill(ui.Bounds(), 0, widget.Black)
	room := ui.Bounds()
	if m.sideRoom(ui) < narrowestSide {
		room.CutBottom(barHeight)
	}
	m.picture = m.showScreen(ui, &m.player.Game().Screen, room)
}

func (m *Menus) showGame(ui *widget.UI) {
	m.showPictureAndMessages(ui)
	m.showStrip(ui)
	status, television := m.player.Status(), &m.player.Game().Screen
	room := ui.Bounds().Inset(margin)
	m.showTrouble(ui, &room)
	if status.Overlay {
		showFigures(ui, &room, status, television.Blending())
	}
	if television.Layers {
		showLegend(ui, room)
	}
	if ui.RightClicked(ui.Bounds()) {
		m.Pause()
	}
}

// showTrouble shows a lasting problem, if there is one, in a strip that it cuts from the top of the room.
func (m *Menus) showTrouble(ui *widget.UI, room *widget.Rect) {
	const padding, headingHeight, leading = 12, 24, 19
	heading, detail := m.player.Trouble()
	if heading == "" {
		return
	}
	style := widget.Style{Font: widget.Mono, Size: 13, Colour: widget.Bright}
	lines := ui.Wrap(detail, room.W-2*padding, max(int(room.H*0.45/leading), 2), style)
	area := room.CutTop(2*padding + headingHeight + leading*float64(len(lines)))
	room.CutTop(margin)
	ui.Fill(area, 8, widget.AlarmDark)
	ui.Outline(area, 8, 1, widget.Faded(widget.Alarm, 0.7))
	area = area.Inset(padding)
	ui.Label(area.CutTop(headingHeight), heading, widget.Style{Font: widget.Bold, Size: 15, Colour: widget.Alarm})
	for _, line := range lines {
		ui.Label(area.CutTop(leading), line, style)
	}
}

// showFigures shows the line count and the frame rate, in a strip that it cuts from the top of the room.
func showFigures(ui *widget.UI, room *widget.Rect, status player.Status, blending bool) {
	const padding = 12
	rate := "    -"
	if status.FramesPerSecond > 0 {
		rate = fmt.Sprintf("%5.1f", status.FramesPerSecond)
	}
	figures, machine := fmt.Sprintf("%3d lines %s fps", status.Lines, rate), status.Machine
	if blending {
		machine += " · phosphor"
	}
	large, small := widget.Style{Font: widget.Mono, Size: 14, Colour: widget.Bright}, widget.Note.In(widget.Plain)
	area := room.CutTop(52)
	room.CutTop(6)
	area.W = max(ui.Width(figures, large), ui.Width(machine, small)) + 2*padding
	ui.Fill(area, 8, glass)
	area = area.Pad(padding, 7)
	ui.Label(area.CutTop(19), figures, large)
	ui.Label(area, machine, small)
}

func showLegend(ui *widget.UI, room widget.Rect) {
	const leading, padding = 19, 7
	layers := []tia.Layer{tia.Player0, tia.Missile0, tia.Player1, tia.Missile1, tia.Ball, tia.Playfield}
	area := widget.Box(room.X, room.Y, 104, leading*float64(len(layers))+2*padding)
	ui.Fill(area, 8, glass)
	area = area.Inset(padding)
	for _, layer := range layers {
		row := area.CutTop(leading)
		ui.Fill(row.CutLeft(22).Centred(10, 10), 2, color.NRGBA(screen.LayerColour(layer)))
		ui.Label(row, layer.String(), widget.Note.In(widget.Plain))
	}
}
