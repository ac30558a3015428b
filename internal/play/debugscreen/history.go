package debugscreen

import (
	"fmt"
	"math"

	"github.com/sixer-emu/sixer/internal/debug/debugger"
	"github.com/sixer-emu/sixer/internal/debug/replay"
	"github.com/sixer-emu/sixer/internal/play/widget"
)

// historyBar is the state of a drag along the history.
type historyBar struct {
	dragging bool
	at       float64 // where the drag last went, from 0 to 1
}

// markReach is how near to a mark the mouse must be to mean it.
const markReach = 4

func (s *Screen) showHistory(ui *widget.UI, area widget.Rect) {
	h := &s.view.history
	ui.Fill(area, 6, widget.Panel)
	area = area.Pad(8, 0)
	ui.Label(area.CutLeft(52), "History", widget.Small)
	ui.Label(area.CutLeft(76), fmt.Sprint("frame ", max(h.FirstFrame, 0)), legendStyle)
	if area.W > 800 {
		ui.LabelRight(area.CutRight(60), "♦ finding", legendStyle.In(findingColour))
		ui.LabelRight(area.CutRight(96), "● breakpoint", legendStyle.In(breakpointColour))
	}
	ui.LabelRight(area.CutRight(80), fmt.Sprint("frame ", max(h.LastFrame, 0)), legendStyle)

	track := area.Pad(6, 0)
	xOf := func(cycle int64) float64 {
		return track.X + track.W*float64(cycle-h.Start)/float64(max(h.End-h.Start, 1))
	}
	rail := track.Centred(track.W, 6)
	ui.Fill(rail, 3, widget.Raised)
	ui.Fill(rail.CutLeft(xOf(h.Now)-track.X), 3, widget.Selection)
	pointed := showMarks(ui, area, h.Marks, xOf)
	thumb := widget.Box(xOf(h.Now)-3, area.Y+4, 6, area.H-8)
	ui.Fill(thumb.Inset(-1), 4, widget.Panel)
	ui.Fill(thumb, 3, widget.Accent)

	fraction := min(max((ui.Pointer().X-track.X)/max(track.W, 1), 0), 1)
	frame := h.FirstFrame + int(math.Round(fraction*float64(h.LastFrame-h.FirstFrame)))
	ui.Tip(area, legendStyle.In(widget.Bright), func() string {
		if pointed != nil {
			return fmt.Sprintf("frame %d: %s", pointed.Frame, withoutFolder(s.session, pointed.Text))
		}
		return fmt.Sprint("frame ", max(frame, 0))
	})

	_, dragging := ui.Slider(area)
	goes := dragging && (!s.history.dragging || fraction != s.history.at)
	s.history = historyBar{dragging, fraction}
	switch {
	case !goes:
	case pointed != nil && ui.Pressed(area):
		s.goToMark(*pointed)
	case fraction == 1:
		s.seek(replay.Time{Cycle: h.End})
	default:
		s.later(func() error {
			s.session.SeekFrame(frame)
			return nil
		})
	}
}

// goToMark goes to a mark's time. A finding is made when its effect shows, so the code goes to the line that it blames.
func (s *Screen) goToMark(mark debugger.Mark) {
	s.later(func() error {
		s.session.Seek(mark.At)
		s.refreshView()
		s.console.say(mark.Text)
		s.followMessage(mark.Text)
		return nil
	})
}

func (s *Screen) seek(at replay.Time) {
	s.later(func() error {
		s.session.Seek(at)
		return nil
	})
}

// showMarks draws breakpoints' hits above the rail and findings below it. It returns the one at the mouse, or nil.
func showMarks(ui *widget.UI, area widget.Rect, marks []debugger.Mark, xOf func(int64) float64) *debugger.Mark {
	const width, height = 3, 10
	var pointed *debugger.Mark
	nearest := float64(markReach)
	var lastHit, lastFinding float64
	for i := range marks {
		x := xOf(marks[i].At.Cycle)
		y, colour, last := area.Y+2, breakpointColour, &lastHit
		if marks[i].Finding != nil {
			y, colour, last = area.Bottom()-2-height, findingColour, &lastFinding
		}
		if x-*last >= 1 { // a long history has many marks for each pixel
			ui.Fill(widget.Box(x-width/2.0, y, width, height), 0, colour)
			*last = x
		}
		distance := math.Abs(ui.Pointer().X - x)
		if distance < nearest && ui.Hovered(widget.Box(area.X, y-2, area.W, height+4)) {
			pointed = &marks[i]
			nearest = distance
		}
	}
	return pointed
}
