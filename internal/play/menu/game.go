package menu

import (
	"fmt"
	"image/color"
	"slices"
	"time"

	"github.com/sixer-emu/sixer/internal/play/player"
	"github.com/sixer-emu/sixer/internal/play/player/screen"
	"github.com/sixer-emu/sixer/internal/play/widget"
	"github.com/sixer-emu/sixer/tia"
)

// margin is the space between the window's edge and what is shown over the game.
const margin = 14

// glass is the background of what is shown over the game.
var glass = widget.Faded(widget.Panel, 0.92)

// showScreen shows a picture in its true shape, as large as fits, and returns where that is.
func showScreen(ui *widget.UI, s *screen.Screen, within widget.Rect, crt bool) widget.Rect {
	picture, version := s.Picture()
	if picture.Rect.Empty() {
		return within
	}
	area := within.Fit(float64(picture.Rect.Dx()) * s.PixelAspect() / float64(picture.Rect.Dy()))
	ui.Picture(area, widget.Picture{Image: picture, Version: version, CRT: crt})
	return area
}

func (m *Menus) showPicture(ui *widget.UI) {
	ui.Fill(ui.Bounds(), 0, widget.Black)
	m.picture = showScreen(ui, &m.player.Game().Screen, ui.Bounds(), m.player.Preferences().CRT)
}

func (m *Menus) showGame(ui *widget.UI) {
	m.showPicture(ui)
	status, television := m.player.Status(), &m.player.Game().Screen
	room := ui.Bounds().Inset(margin)
	m.showTrouble(ui, &room)
	showBadges(ui, room, status)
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

// showBadges says, in the top right corner, how time is passing and what is being recorded.
func showBadges(ui *widget.UI, room widget.Rect, status player.Status) {
	const height, padding, gap = 30, 12, 8
	for _, badge := range []struct {
		shown      bool
		sign, text string
		colour     color.NRGBA
	}{
		{status.Rewinding && !status.HistoryEnded, "◄◄", "Rewind", widget.Accent},
		{status.HistoryEnded, "◄◄", "No further back", widget.Muted},
		{status.FastForwarding, "►►", "Fast forward", widget.Accent},
		{status.Paused && !status.Rewinding, "▌▌", "Paused", widget.Accent},
		{status.EarlierVersion, "●", "Earlier version", widget.Muted},
		{status.RecordingGIF, "●", "GIF", widget.Alarm},
		{status.RecordingTest, "●", "Test", widget.Alarm},
	} {
		if !badge.shown {
			continue
		}
		sign := widget.Style{Font: widget.Bold, Size: 11, Colour: badge.colour}
		row := room.CutTop(height)
		room.CutTop(6)
		area := row.CutRight(ui.Width(badge.sign, sign) + gap + ui.Width(badge.text, widget.Item) + 2*padding)
		ui.Fill(area, height/2, glass)
		ui.Label(area.Pad(padding, 0), badge.sign, sign)
		ui.LabelRight(area.Pad(padding, 0), badge.text, widget.Item)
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

// showNotices stacks the messages from the bottom left corner, the newest nearest to it. In a menu they start above
// the footer, which has the keys.
func (m *Menus) showNotices(ui *widget.UI) {
	const padding, leading, fadeTime, widest, mostLines = 14, 20, 250 * time.Millisecond, 700, 5
	room := ui.Bounds().Inset(margin)
	if m.page != nil {
		room = newLayout(ui).body.Inset(6)
	}
	for _, notice := range slices.Backward(m.player.Notices()) {
		opacity := float64(notice.Until-ui.Now()) / float64(fadeTime)
		style := widget.Style{Font: widget.Medium, Size: 14, Colour: widget.Faded(widget.Bright, opacity)}
		lines := ui.Wrap(shortPaths(notice.Text), min(room.W, widest)-2*padding, mostLines, style)
		width := 0.0
		for _, line := range lines {
			width = max(width, ui.Width(line, style)+2*padding)
		}
		strip := room.CutBottom(leading*float64(len(lines)) + 12)
		room.CutBottom(8)
		area := widget.Box(strip.X, strip.Y, width, strip.H)
		if m.page != nil { // a menu's choices are on the left
			area = strip.CutRight(width)
		}
		if notice.Problem {
			ui.Fill(area, 8, widget.Faded(widget.AlarmDark, opacity))
			ui.Outline(area, 8, 1, widget.Faded(widget.Alarm, min(opacity, 0.7)))
		} else {
			ui.Fill(area, 8, widget.Faded(widget.Raised, opacity))
		}
		area = area.Pad(padding, 6)
		for _, line := range lines {
			ui.Label(area.CutTop(leading), line, style)
		}
	}
}
