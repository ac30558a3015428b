package debugscreen

import (
	"fmt"
	"image"
	"slices"

	"github.com/sixer-emu/sixer/internal/debug/debugger"
	"github.com/sixer-emu/sixer/internal/debug/describe"
	"github.com/sixer-emu/sixer/internal/debug/inspect"
	"github.com/sixer-emu/sixer/internal/debug/replay"
	"github.com/sixer-emu/sixer/internal/play/widget"
	"github.com/sixer-emu/sixer/tia"
)

// This file answers where things came from: what drew a pixel, and who wrote a byte.

// explainPixel names the objects at a pixel, and goes to the line that gave the front one its shape. On the timeline
// it goes to the write that is marked there, if there is one.
func (s *Screen) explainPixel(at image.Point) {
	pixel, err := s.view.screen.Pixel(at.X, at.Y)
	if err != nil {
		s.console.report(err)
		return
	}
	s.console.pixel = &pixel
	s.console.showsPixel = true
	rows := s.pixelRows(&pixel)
	for i, row := range rows {
		if row.write != nil && row.write.Origin == replay.ByProgram {
			s.console.pixelList.Select(i)
			s.goToPlace(row.write.Place)
			return
		}
	}
}

// A pixelRow is a write behind a pixel. The first for each object has the object's name.
type pixelRow struct {
	heading string
	write   *inspect.Write
}

func (s *Screen) pixelRows(pixel *inspect.Pixel) (rows []pixelRow) {
	for i, layer := range pixel.Layers {
		heading := layer.Layer.String()
		if i > 0 {
			heading = "(" + heading + ")" // it is hidden
		}
		for _, write := range layer.Writes {
			rows = append(rows, pixelRow{heading, &write})
			heading = ""
		}
	}
	switch written := (pixelRow{"written here", pixel.Written}); {
	case pixel.Written == nil:
		return rows
	case s.picture.timeline:
		return append([]pixelRow{written}, rows...)
	default:
		return append(rows, written)
	}
}

func (s *Screen) showPixel(ui *widget.UI, bar, body widget.Rect) {
	pixel := s.console.pixel
	at := image.Pt(pixel.X, pixel.Line)
	if barButton(ui, &bar, "Run to it ►", "Run until the beam next draws this pixel") {
		s.runToPixel(at, false)
	}
	if barButton(ui, &bar, "◄ Back to it", "Run back to when the beam drew this pixel") {
		s.runToPixel(at, true)
	}
	ui.Label(bar, fmt.Sprintf("x %d, line %d, frame %d", pixel.X, pixel.Line, pixel.Frame), legendStyle)

	rows := s.pixelRows(pixel)
	if len(rows) == 0 {
		showNothing(ui, body.Pad(padding, 0), "This is in the horizontal blank, and nothing was written in its cycle.")
	}
	s.console.pixelList.Show(ui, body, widget.Items{
		Count: len(rows), Height: rowHeight,
		Draw: func(i int, row widget.Rect, selected bool) {
			write := rows[i].write
			if selected {
				ui.Fill(row, 0, widget.Faded(widget.Selection, 0.5))
			}
			ui.Tip(row, tipStyle, func() string { return describe.Write(*write, s.view.in.Source()) })
			if write.Origin == replay.ByProgram && ui.Pressed(row) {
				s.goToPlace(write.Place)
			}
			row = row.Pad(padding, 0)
			ui.Label(row.CutLeft(76), rows[i].heading, widget.Small)
			s.showWrite(ui, row, write)
		},
	})
}

func (s *Screen) showWrite(ui *widget.UI, row widget.Rect, w *inspect.Write) {
	symbols := s.view.in.Source()
	if int(w.Register) < len(tia.WriteNames) {
		ui.Label(row, tia.WriteNames[w.Register], widget.Code.In(nameColour))
	}
	cutCharacters(ui, &row, 7)
	ui.Label(cutCharacters(ui, &row, 4), fmt.Sprintf("$%02X", w.Value), valueStyle)
	if w.Origin != replay.ByProgram {
		ui.Label(row, describe.Writer(w.Writer, symbols), legendStyle)
		return
	}
	if w.Line >= 0 {
		when := fmt.Sprintf("line %d, cycle %d", w.Line, w.Clock/inspect.CycleClocks)
		ui.LabelRight(row.CutRight(104), when, legendStyle)
	}
	write(ui, &row, s.placeName(w.Place), widget.Code)
	ui.Label(row, inspect.StatementAt(symbols, w.Place), widget.Code.In(widget.Muted))
}

func (s *Screen) runToPixel(at image.Point, back bool) { s.start(debugger.ToPixel(at.X, at.Y, back)) }

func (s *Screen) runBackToWrite(cell inspect.Range) { s.start(s.session.ToLastWrite(cell)) }

// findWriter looks back for the last write to a byte, and stays where it is. noticeStop gives the answer.
func (s *Screen) findWriter(cell inspect.Range) {
	move := s.session.ToLastWrite(cell)
	move.Stay = true
	s.console.askedAbout = s.nameOf(cell)
	s.start(move)
}

// isNews is false for a stop that came just where the user asked for it.
func isNews(stop debugger.Stop) bool {
	if stop.Reason == debugger.Broke {
		return !stop.Stayed && slices.ContainsFunc(stop.Hits, func(hit debugger.Hit) bool {
			return hit.Breakpoint.ID != 0 || hit.Detail != ""
		})
	}
	return stop.Reason != debugger.Arrived && stop.Reason != debugger.Interrupted
}

// noticeStop says why a move stopped, or answers findWriter.
func (s *Screen) noticeStop(stop debugger.Stop) {
	c := &s.console
	askedAbout := c.askedAbout
	c.askedAbout = ""
	switch {
	case c.busy: // the command says it
	case askedAbout == "":
		if isNews(stop) {
			c.say(stop.String())
		}
	case len(stop.Hits) > 0:
		c.say(fmt.Sprintf("Last write, in frame %d: %s", stop.Hits[0].Beam.Frame, stop.Hits[0].Detail))
		s.goToFrame(stop.Hits[0].Place, stop.Hits[0].Line)
	case stop.Reason == debugger.AtStart:
		c.say("Nothing in the history wrote " + askedAbout + ".")
	}
}
