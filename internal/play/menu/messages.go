package menu

import (
	"image/color"
	"slices"
	"strings"
	"time"

	"github.com/sixer-emu/sixer/internal/play/player"
	"github.com/sixer-emu/sixer/internal/play/widget"
)

// A game may have its score or its lives anywhere, so messages never lie over its picture. They go beside it in a wide
// window, and otherwise in a bar under it. The bar is always there, so that the picture does not jump.
const (
	narrowestSide  = 130
	messageLeading = 18
	barPadding     = 4
	usualBarHeight = messageLeading + 2*barPadding
	messageGap     = 28 // between two on one line
)

// A message is a few words in one colour.
type message struct {
	text  string
	style widget.Style
}

func opacityOf(ui *widget.UI, notice player.Notice) float64 {
	const fadeTime = 250 * time.Millisecond
	return float64(notice.Until-ui.Now()) / float64(fadeTime)
}

// messages says how time is passing and what is being recorded, and then gives the player's notices.
func (m *Menus) messages(ui *widget.UI) (messages []message) {
	status := m.player.Status()
	for _, badge := range []struct {
		shown  bool
		text   string
		colour color.NRGBA
	}{
		{status.Rewinding && !status.HistoryEnded, "◄◄ Rewind", widget.Accent},
		{status.HistoryEnded, "◄◄ No further back", widget.Plain},
		{status.FastForwarding, "►► Fast forward", widget.Accent},
		{status.Paused && !status.Rewinding, "Paused", widget.Accent},
		{status.EarlierVersion, "● Earlier version", widget.Muted},
		{status.RecordingGIF, "● GIF", widget.Alarm},
		{status.RecordingTest, "● Test", widget.Alarm},
	} {
		if badge.shown {
			style := widget.Style{Font: widget.Bold, Size: 13, Colour: badge.colour}
			messages = append(messages, message{badge.text, style})
		}
	}
	for _, notice := range m.player.Notices() {
		colour := widget.Bright
		if notice.Problem {
			colour = widget.Alarm
		}
		style := widget.Style{Font: widget.Medium, Size: 13, Colour: widget.Faded(colour, opacityOf(ui, notice))}
		messages = append(messages, message{shortPaths(notice.Text), style})
	}
	return messages
}

// sideRoom returns the width that is left on each side of a picture of the window's height.
func (m *Menus) sideRoom(ui *widget.UI) float64 {
	window := ui.Bounds()
	return window.Fit(aspectOf(&m.player.Game().Screen)).X - window.X
}

func (m *Menus) showPictureAndMessages(ui *widget.UI) {
	const sidePadding, mostLines = 10, 14
	messages, side := m.messages(ui), m.sideRoom(ui)
	if side < narrowestSide {
		lines := inLines(ui, messages, ui.Bounds().W-2*margin)
		m.showPicture(ui, max(messageLeading*float64(len(lines))+2*barPadding, usualBarHeight))
		showLines(ui, lines, m.picture.Bottom()+barPadding)
	} else {
		m.showPicture(ui, 0)
		window := ui.Bounds()
		column := window.CutLeft(side).Inset(sidePadding)
		for _, message := range slices.Backward(messages) {
			text := strings.ReplaceAll(message.text, hintSeparator, "\n")
			for _, line := range slices.Backward(ui.Wrap(text, column.W, mostLines, message.style)) {
				ui.Label(column.CutBottom(messageLeading), line, message.style)
			}
			column.CutBottom(messageLeading / 2)
		}
	}
	m.showSlotPicture(ui)
}

// inLines puts as many messages on each line as fit, and breaks any that is too long for one.
func inLines(ui *widget.UI, messages []message, width float64) (lines [][]message) {
	const mostLines = 4 // of one message
	room := 0.0
	for _, whole := range messages {
		for _, text := range ui.Wrap(whole.text, width, mostLines, whole.style) {
			needed := ui.Width(text, whole.style) + messageGap
			if needed > room {
				lines = append(lines, nil)
				room = width + messageGap
			}
			lines[len(lines)-1] = append(lines[len(lines)-1], message{text, whole.style})
			room -= needed
		}
	}
	return lines
}

// showLines centres lines of messages in the window, from a height down.
func showLines(ui *widget.UI, lines [][]message, top float64) {
	for i, line := range lines {
		x := ui.Bounds().Centre().X + messageGap/2
		for _, message := range line {
			x -= (ui.Width(message.text, message.style) + messageGap) / 2
		}
		for _, message := range line {
			x = ui.Text(message.text, x, top+(float64(i)+0.5)*messageLeading, message.style) + messageGap
		}
	}
}

// showSlotPicture shows what is in a slot that has just been chosen by its key, halfway down the left edge.
func (m *Menus) showSlotPicture(ui *widget.UI) {
	const width = 124
	for _, notice := range m.player.Notices() {
		if notice.Picture != nil {
			area := widget.Box(ui.Bounds().X+6, m.picture.Centre().Y-width/stillAspect/2, width, width/stillAspect)
			ui.Fill(area.Inset(-3), 5, widget.Accent)
			showStill(ui, area, notice.Picture)
		}
	}
}

// noticeRoom returns where notices go in a menu: up from the right of the footer, unless that has controls.
func (m *Menus) noticeRoom(ui *widget.UI) widget.Rect {
	page := newLayout(ui)
	switch m.page.(type) {
	case *homePage, *browser, *collectionPage, *problemPage:
		return page.body.Inset(6)
	case *libraryPage:
		page = newLibraryLayout(ui).layout
	}
	bottom := min(page.footer.Centre().Y+16, page.footer.Bottom())
	return widget.Box(page.footer.X, page.body.Y, page.footer.W, bottom-page.body.Y)
}

// showNotices stacks the notices over a menu, the newest lowest.
func (m *Menus) showNotices(ui *widget.UI) {
	const padding, leading, widest, mostLines = 14, 20, 700, 5
	room := m.noticeRoom(ui)
	for _, notice := range slices.Backward(m.player.Notices()) {
		opacity := opacityOf(ui, notice)
		style := widget.Style{Font: widget.Medium, Size: 14, Colour: widget.Faded(widget.Bright, opacity)}
		lines := ui.Wrap(shortPaths(notice.Text), min(room.W, widest)-2*padding, mostLines, style)
		width := 0.0
		for _, line := range lines {
			width = max(width, ui.Width(line, style)+2*padding)
		}
		strip := room.CutBottom(leading*float64(len(lines)) + 12)
		room.CutBottom(8)
		area := strip.CutRight(width) // a menu's choices are on the left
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
