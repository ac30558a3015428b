package debugscreen

import (
	"fmt"
	"image"
	"image/color"
	"math"

	"github.com/sixer-emu/sixer/console"
	"github.com/sixer-emu/sixer/internal/debug/describe"
	"github.com/sixer-emu/sixer/internal/debug/inspect"
	"github.com/sixer-emu/sixer/internal/debug/picture"
	"github.com/sixer-emu/sixer/internal/play/widget"
)

// picturePane shows the frame as far as the beam, or the timeline of its writes to the TIA.
type picturePane struct {
	timeline bool
	large    bool // it takes the place of the chips and the memory

	image           widget.Picture
	stale           bool
	imageIsTimeline bool
	area            widget.Rect // of the 160 visible pixels, as last shown

	hovered bool

	zoom   float64      // in doublings
	centre widget.Point // the point of the picture in the middle of the pane, from -0.5 to 0.5
	// A press becomes a drag, and not a click, once the mouse has moved some way.
	pressedAt, centreAtPress widget.Point
	dragged                  bool
}

// A grid says where the colour clocks of a picture lie in the window.
type grid struct {
	widget.Rect
	firstClock, lines int
}

func (g grid) clocks() int { return inspect.LineClocks - g.firstClock }

func (g grid) cell(line, clock int) widget.Rect {
	width, height := g.W/float64(g.clocks()), g.H/float64(g.lines)
	return widget.Box(g.X+float64(clock-g.firstClock)*width, g.Y+float64(line)*height, width, height)
}

// pixelAt returns the x and the line under a point. x is negative in the horizontal blank.
func (g grid) pixelAt(at widget.Point) image.Point {
	clock := g.firstClock + int((at.X-g.X)/g.W*float64(g.clocks()))
	line := int((at.Y - g.Y) / g.H * float64(g.lines))
	return image.Pt(min(clock, inspect.LineClocks-1)-inspect.BlankClocks, min(line, g.lines-1))
}

// showRulers numbers the scanlines in one strip, and the CPU's cycles in another.
func (g grid) showRulers(ui *widget.UI, lines, cycles widget.Rect) {
	const leastGap = 26
	style := widget.Style{Font: widget.Regular, Size: 10, Colour: widget.Muted}
	// interval returns a round number of things of a size that are far enough apart to label.
	interval := func(size float64) int {
		for _, count := range []int{1, 2, 5, 10, 20, 40, 100} {
			if float64(count)*size >= leastGap {
				return count
			}
		}
		return 1000
	}
	one := g.cell(0, 0)
	for line := 0; line < g.lines; line += interval(one.H) {
		if y := max(g.cell(line, 0).Centre().Y, g.Y+4); lines.Y+4 <= y && y <= lines.Bottom()-4 {
			ui.LabelRight(widget.Box(lines.X, y, lines.W-3, 0), fmt.Sprint(line), style)
		}
	}
	for cycle := 0; cycle < console.LineCycles && cycles.H > 0; cycle += interval(one.W * inspect.CycleClocks) {
		if x := g.cell(0, cycle*inspect.CycleClocks).X; cycles.X-1 <= x && x <= cycles.Right()-12 {
			ui.Fill(widget.Box(x, cycles.Y+2, ui.Snap(1), cycles.H-2), 0, widget.Faint)
			ui.Text(fmt.Sprint(cycle), x+3, cycles.Centre().Y, style)
		}
	}
}

func (s *Screen) showPicture(ui *widget.UI, area widget.Rect) {
	p := &s.picture
	bar, body := showPane(ui, area)
	tab := 0
	if p.timeline {
		tab = 1
	}
	p.timeline = ui.Tabs(&bar, tab, "Picture", "Timeline") == 1
	p.takeButtons(ui, &bar)
	p.refreshImage(s.view.screen)

	body = body.Pad(3, 0)
	if p.timeline {
		showFamilies(ui, &body)
	}
	lineRuler := body.CutLeft(24)
	var cycleRuler widget.Rect
	if p.timeline {
		cycleRuler = body.CutTop(13)
		lineRuler.CutTop(cycleRuler.H)
	}
	ui.Fill(body, 0, widget.Ground)
	g := p.place(ui, body)
	g.showRulers(ui, lineRuler, cycleRuler)
	p.hovered = ui.Hovered(body)
	ui.Clip(body, func() {
		ui.Picture(g.Rect, p.image)
		s.showBeam(ui, g)
		if chosen := s.console.pixel; chosen != nil {
			ring := g.cell(chosen.Line, chosen.X+inspect.BlankClocks).Inset(-4)
			ui.Outline(ring.Inset(-1), 3, 3, widget.Black)
			ui.Outline(ring, 2, 1.5, widget.Bright)
		}
		if ui.Hovered(g.Rect) && !s.Running() {
			s.pointAtPixel(ui, g)
		}
	})
	if at := g.pixelAt(ui.Pointer()); ui.Hovered(body) && ui.Hovered(g.Rect) {
		text := fmt.Sprintf("x %d, line %d", at.X, at.Y)
		if p.timeline {
			text = fmt.Sprintf("cycle %d, line %d", (at.X+inspect.BlankClocks)/inspect.CycleClocks, at.Y)
		}
		ui.LabelRight(bar.Pad(4, 0), text, legendStyle)
	} else if lines := len(s.view.screen.Last.Video) / console.Width; lines > 0 {
		ui.LabelRight(bar.Pad(4, 0), fmt.Sprint(lines, " lines"), legendStyle)
	}
}

func (p *picturePane) takeButtons(ui *widget.UI, bar *widget.Rect) {
	label, tip := "Large", "Give the picture the room of the panes beside it"
	if p.large {
		label, tip = "Small", "Bring back the other panes"
	}
	if barButton(ui, bar, label, tip) {
		p.large = !p.large
	}
	if barButton(ui, bar, "+", "Zoom in; the wheel does too") {
		p.zoom++
	}
	if barButton(ui, bar, "−", "Zoom out") {
		p.zoom--
	}
}

func (p *picturePane) refreshImage(screen *inspect.Screen) {
	if p.stale || p.imageIsTimeline != p.timeline {
		p.image.Image = picture.Clocks(p.image.Image, screen, p.timeline)
		p.image.Version++
		p.stale = false
		p.imageIsTimeline = p.timeline
	}
}

// place zooms by the wheel and moves by a drag, and returns where the picture then lies.
func (p *picturePane) place(ui *widget.UI, body widget.Rect) grid {
	const mostZoom, notchesToDouble, leastDrag = 4, 2, 4
	size := p.image.Image.Rect.Size()
	whole := body
	if !p.timeline {
		whole = body.Fit(2 * console.Width / float64(size.Y))
	}
	sizeAt := func(zoom float64) widget.Point {
		return widget.Point{X: whole.W * math.Exp2(zoom), Y: whole.H * math.Exp2(zoom)}
	}
	before := sizeAt(p.zoom)
	wheel := ui.TakeWheel(body)
	p.zoom = min(max(p.zoom+wheel/notchesToDouble, 0), mostZoom)
	zoomed, pointer, middle := sizeAt(p.zoom), ui.Pointer(), body.Centre()
	if wheel != 0 { // the pixel under the mouse stays there
		p.centre.X += (pointer.X - middle.X) * (1/before.X - 1/zoomed.X)
		p.centre.Y += (pointer.Y - middle.Y) * (1/before.Y - 1/zoomed.Y)
	}
	if ui.Pressed(body) {
		p.pressedAt = pointer
		p.centreAtPress = p.centre
		p.dragged = false
	}
	dx, dy := pointer.X-p.pressedAt.X, pointer.Y-p.pressedAt.Y
	if ui.Dragging(body) && (p.dragged || math.Hypot(dx, dy) > leastDrag) {
		p.dragged = true
		p.centre = widget.Point{X: p.centreAtPress.X - dx/zoomed.X, Y: p.centreAtPress.Y - dy/zoomed.Y}
	}
	reachX, reachY := max(0.5-body.W/zoomed.X/2, 0), max(0.5-body.H/zoomed.Y/2, 0)
	p.centre = widget.Point{X: min(max(p.centre.X, -reachX), reachX), Y: min(max(p.centre.Y, -reachY), reachY)}

	g := grid{body.Centred(zoomed.X, zoomed.Y), inspect.LineClocks - size.X, size.Y}
	g.X -= p.centre.X * zoomed.X
	g.Y -= p.centre.Y * zoomed.Y
	p.area = g.Rect
	p.area.CutLeft(g.cell(0, inspect.BlankClocks).X - g.X)
	return g
}

// showBeam draws a line across the beam's scanline, and a mark at the pixel that it will draw next.
func (s *Screen) showBeam(ui *widget.UI, g grid) {
	if s.Running() {
		return
	}
	beam, thin := s.view.screen.Beam, ui.Snap(1)
	cell := g.cell(beam.Line, max(beam.Clock, g.firstClock))
	ui.Fill(widget.Box(g.X, cell.Bottom(), g.W, thin), 0, widget.Faded(widget.Accent, 0.55))
	mark := widget.Box(cell.X, cell.Y-4, 2*thin, cell.H+8)
	ui.Fill(mark.Inset(-thin), 0, widget.Black)
	ui.Fill(mark, 0, widget.Accent)
}

func (s *Screen) pointAtPixel(ui *widget.UI, g grid) {
	at := g.pixelAt(ui.Pointer())
	ui.SetCursor(g.Rect, widget.Crosshair)
	if s.picture.timeline {
		ui.Tip(g.Rect, tipStyle, func() string {
			pixel, err := s.view.screen.Pixel(at.X, at.Y)
			if err != nil || pixel.Written == nil {
				return ""
			}
			return withoutFolder(s.session, describe.Write(*pixel.Written, s.view.in.Source()))
		})
	}
	if ui.Clicked(g.Rect) && !s.picture.dragged {
		s.explainPixel(at)
	}
	if ui.RightClicked(g.Rect) {
		s.popup.Open(ui,
			widget.Command{Label: "Show what drew this pixel", Do: func() { s.explainPixel(at) }},
			widget.Command{Label: "Run to this pixel", Do: func() { s.runToPixel(at, false) }},
			widget.Command{Label: "Run back to this pixel", Do: func() { s.runToPixel(at, true) }},
		)
	}
}

// showFamilies cuts the timeline's legend from the bottom of an area.
func showFamilies(ui *widget.UI, area *widget.Rect) {
	const leading, space = 14, 9
	style := widget.Style{Font: widget.Regular, Size: 11}
	var rows [][]picture.Family
	x := math.Inf(1)
	for _, family := range picture.Families {
		width := ui.Width(family.Name, style) + space
		if x+width > area.W {
			rows = append(rows, nil)
			x = 0
		}
		rows[len(rows)-1] = append(rows[len(rows)-1], family)
		x += width
	}
	legend := area.CutBottom(leading * float64(len(rows)))
	area.CutBottom(2)
	for _, families := range rows {
		row := legend.CutTop(leading)
		x := row.X + 4
		for _, family := range families {
			x = ui.Text(family.Name, x, row.Centre().Y, style.In(color.NRGBA(family.Colour))) + space
		}
	}
}

// PictureArea returns where the picture's 160 pixels were last shown, for a mouse that works a paddle.
func (s *Screen) PictureArea() widget.Rect { return s.picture.area }
