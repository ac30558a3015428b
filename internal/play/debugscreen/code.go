package debugscreen

import (
	"cmp"
	"fmt"
	"math"
	"path"
	"strings"

	"github.com/sixer-emu/sixer/asm/source"
	"github.com/sixer-emu/sixer/console"
	"github.com/sixer-emu/sixer/internal/debug/debugger"
	"github.com/sixer-emu/sixer/internal/debug/describe"
	"github.com/sixer-emu/sixer/internal/debug/inspect"
	"github.com/sixer-emu/sixer/internal/machine/where"
	"github.com/sixer-emu/sixer/internal/play/widget"
)

// codePane shows a source file or a disassembly.
type codePane struct {
	listing      listing
	title        string
	list         widget.List
	disassembles bool // even where there is source
	hasKeys      bool // the arrows move the selection, and do not recall commands
	reveal       bool // scroll to the selection, with some lines around it
	sideways     float64
	height       float64 // of the rows, as last shown
	// disassemblies are those of ROM that have been made, so that a step into another bank need not make one.
	disassemblies []disassembly
	tokens        map[string][]token // by the text of a line
}

func (s *Screen) showPresentLine() { s.goToStackFrame(s.view.stack[0]) }

// goToPlace selects the line that made a place, or else its instruction.
func (s *Screen) goToPlace(place where.Place) { s.goToFrame(place, place.Line(s.view.in.Source())) }

func (s *Screen) goToFrame(place where.Place, line source.Position) {
	if line.Line > 0 && !s.code.disassembles {
		s.goToLine(line)
		return
	}
	c := &s.code
	d, ok := s.disassemblyOf(place)
	if !ok {
		s.console.report(fmt.Errorf("%s has not been switched in during the last frame", s.placeName(place)))
		return
	}
	c.listing = d
	c.title = ""
	if files := s.view.in.Source().Files(); len(files) > 0 {
		c.title = path.Base(files[0].Name)
	}
	c.list.Selected = d.find(place)
	c.reveal = true
}

func (s *Screen) disassemblyOf(place where.Place) (d disassembly, ok bool) {
	const mostKept = 16
	c := &s.code
	for _, d := range c.disassemblies {
		if place.Offset >= 0 && d.find(place) >= 0 {
			return d, true
		}
	}
	code, ok := s.view.in.CodeAt(place)
	if !ok {
		return nil, false
	}
	d = disassemble(code, place)
	if place.Offset >= 0 { // code in RAM may change
		c.disassemblies = append(c.disassemblies[max(len(c.disassemblies)-mostKept, 0):], d)
	}
	return d, true
}

func (s *Screen) goToLine(line source.Position) {
	c := &s.code
	if shown, _ := c.listing.(*sourceListing); shown == nil || shown.file != line.File {
		c.listing = &sourceListing{line.File, s.view.in.Source().Lines(line.File), s.view.in.IsARMFile(line.File)}
		c.title = path.Base(line.File)
		c.sideways = 0
		c.list = widget.List{}
	}
	c.list.Selected = line.Line - 1
	c.reveal = true
}

func (s *Screen) showCode(ui *widget.UI, area widget.Rect) {
	c := &s.code
	s.showProblem(ui, &area)
	bar, body := showPane(ui, area)
	s.showCodeBar(ui, bar)
	s.showCodeHeading(ui, &body)
	if ui.Pressed(ui.Bounds()) {
		c.hasKeys = ui.Pressed(body)
	}
	s.takeCodeKeys(ui, body)
	if body.H != c.height { // the window has been resized, which must not hide a line that was in sight
		top := float64(c.list.Selected)*rowHeight - c.list.Scroll.Offset
		c.reveal = c.reveal || 0 <= top && top < c.height
		c.height = body.H
	}
	if c.reveal {
		c.revealSelection(body.H)
	}
	c.list.Show(ui, body, widget.Items{
		Count: c.listing.count(), Height: rowHeight, HasKeys: c.hasKeys && !s.Running(),
		Draw: func(i int, row widget.Rect, selected bool) { s.showCodeRow(ui, row, i, selected) },
	})
}

// revealSelection keeps some lines in sight around the selection, or after a long jump puts it in the middle.
func (c *codePane) revealSelection(height float64) {
	top, scroll := float64(c.list.Selected)*rowHeight, &c.list.Scroll
	margin := rowHeight * min(4, math.Floor(height/rowHeight/4))
	if top < scroll.Offset-rowHeight || top > scroll.Offset+height {
		margin = math.Floor((height/rowHeight-1)/2) * rowHeight
	}
	scroll.Reveal(top-margin, top+rowHeight+margin, height)
	c.reveal = false
}

func (s *Screen) takeCodeKeys(ui *widget.UI, body widget.Rect) {
	const notch, furthest = 40, 1500
	c := &s.code
	c.sideways = min(max(c.sideways-notch*ui.TakeSidewaysWheel(body), 0), furthest)
	if s.Running() || c.listing.count() == 0 {
		return
	}
	selected := func() debugger.Spec {
		return c.listing.row(&s.view, min(max(c.list.Selected, 0), c.listing.count()-1)).spec
	}
	if pressed, back := takeBothWays(ui, "F4"); pressed {
		s.runTo(selected(), back)
	}
	switch page := int(body.H / rowHeight); {
	case ui.TakeKey("F9"):
		s.toggleBreakpoint(selected())
	case ui.TakeKey("PageUp"):
		c.list.Select(c.list.Selected - page)
	case ui.TakeKey("PageDown"):
		c.list.Select(c.list.Selected + page)
	}
}

// showProblem cuts a strip from the top of the code, if the source has errors.
func (s *Screen) showProblem(ui *widget.UI, area *widget.Rect) {
	const mostLines = 8
	if s.problem == "" {
		return
	}
	lines := ui.Wrap(s.problem, area.W-2*padding, mostLines, valueStyle)
	strip := cutTop(area, barHeight+float64(len(lines))*rowHeight+padding)
	ui.Fill(strip, 6, widget.AlarmDark)
	strip = strip.Pad(padding, 0)
	ui.Label(strip.CutTop(barHeight), "This is still the last good build", widget.Small.In(widget.Alarm))
	for _, line := range lines {
		ui.Label(strip.CutTop(rowHeight), line, valueStyle)
	}
}

func (s *Screen) showCodeBar(ui *widget.UI, bar widget.Rect) {
	c := &s.code
	files := s.view.in.Source().Files()
	tab := 0
	if _, isSource := c.listing.(*sourceListing); !isSource {
		tab = 1
	}
	if len(files) == 0 {
		ui.Tabs(&bar, 0, "Disassembly")
	} else if chosen := ui.Tabs(&bar, tab, c.title, "Disassembly"); chosen != tab {
		c.disassembles = chosen == 1
		s.showPresentLine()
		if s.view.line.Line == 0 && !c.disassembles {
			s.goToLine(source.Position{File: files[0].Name, Line: 1})
		}
	}
	if barButton(ui, &bar, "Present line", "Go to where the program has stopped") {
		s.showPresentLine()
	}
	if len(files) > 1 && (barButton(ui, &bar, "Files", "Choose a source file (Ctrl+P)") || ui.TakeKey("Ctrl+P")) {
		var commands []widget.Command
		for _, file := range files {
			commands = append(commands, widget.Command{Label: file.Name, Do: func() {
				c.disassembles = false
				s.goToLine(source.Position{File: file.Name, Line: 1})
			}})
		}
		s.popup.Open(ui, commands...)
	}
}

// cutMargins cuts the columns of the numbers and of the cycle figures from the left of a row.
func (s *Screen) cutMargins(ui *widget.UI, row *widget.Rect) (gutter, figures widget.Rect) {
	c := &s.code
	digits := 4
	if _, isSource := c.listing.(*sourceListing); isSource {
		digits = max(len(fmt.Sprint(c.listing.count())), 3)
	}
	gutter = row.CutLeft(17 + float64(digits)*characterWidth(ui))
	row.CutLeft(5)
	if !c.showsARM() || s.view.heat != nil {
		figures = cutCharacters(ui, row, 12)
	}
	row.CutLeft(6)
	return gutter, figures
}

// showCodeHeading cuts the names of the columns from the top of the code, and draws the band behind the figures.
func (s *Screen) showCodeHeading(ui *widget.UI, body *widget.Rect) {
	whole := *body
	_, band := s.cutMargins(ui, &whole)
	ui.Fill(band, 0, widget.Faded(widget.Ground, 0.55))
	row := body.CutTop(rowHeight)
	body.CutBottom(math.Mod(body.H, rowHeight)) // so that no row is cut through
	_, figures := s.cutMargins(ui, &row)
	style := widget.Style{Font: widget.Regular, Size: 11, Colour: widget.Muted}
	if s.view.heat != nil {
		ui.LabelRight(figures.Pad(8, 0), "runs", style)
		ui.Label(row, fmt.Sprintf("in frame %d; the more cycles, the hotter", s.view.heat.Frame), style)
		return
	}
	if _, isSource := s.code.listing.(*sourceListing); isSource && !s.Running() {
		write(ui, &row, "next", style) // which a macro's line or an expression leaves to be guessed
		ui.Label(row, s.view.next, widget.Code.In(widget.Muted))
	}
	if !s.code.showsARM() {
		showTip(ui, figures, "The cycles that a line takes, and the cycle of the scanline at which it ends")
		ui.LabelRight(cutCharacters(ui, &figures, 5), "cycles", style)
		ui.LabelRight(figures.Pad(3, 0), "ends", style)
	}
}

func (s *Screen) showCodeRow(ui *widget.UI, area widget.Rect, index int, selected bool) {
	row := s.code.listing.row(&s.view, index)
	isPresent := row.isPresent && !s.Running()
	switch {
	case isPresent:
		ui.Fill(area, 0, widget.Faded(widget.Accent, 0.22))
		ui.Fill(widget.Box(area.X, area.Y, 2, area.H), 0, widget.Accent)
	case selected:
		ui.Fill(area, 0, widget.Faded(widget.Selection, 0.5))
	}
	spec := row.spec
	if ui.RightClicked(area) {
		s.code.list.Selected = index
		s.popup.Open(ui,
			widget.Command{Label: "Set or clear a breakpoint", Do: func() { s.toggleBreakpoint(spec) }},
			widget.Command{Label: "Run to this line", Do: func() { s.runTo(spec, false) }},
			widget.Command{Label: "Run back to this line", Do: func() { s.runTo(spec, true) }},
		)
	}
	gutter, figures := s.cutMargins(ui, &area)
	s.showGutter(ui, gutter, index, row, isPresent)
	s.showFigures(ui, figures, row)

	const roomForNotes = 78 // characters
	hasRoom := area.W > roomForNotes*characterWidth(ui)
	if note := row.figures.Note(); note != "" && (hasRoom || isPresent || row.figures.IsLate()) {
		style := legendStyle
		if row.figures.IsLate() {
			style.Colour = widget.Alarm
		}
		area.CutRight(4)
		area.W = ui.LabelRight(area, note, style) - area.X - 8
	}
	ui.Clip(area, func() { s.showTokens(ui, area, row) })
}

// showGutter shows a line's number and its breakpoint, which a click sets or clears.
func (s *Screen) showGutter(ui *widget.UI, area widget.Rect, index int, row codeRow, isPresent bool) {
	dot := widget.Box(area.X+5, area.Centre().Y-5, 10, 10)
	if ui.Hovered(area) {
		ui.Fill(dot, 5, widget.Faded(breakpointColour, 0.35))
	}
	for _, b := range s.session.Breakpoints() {
		switch {
		case b.Kind != debugger.AtCode || !s.code.listing.hasBreakpoint(&s.view, index, b):
		case b.Disabled:
			ui.Outline(dot, 5, 1.5, widget.Muted)
		default:
			ui.Fill(dot, 5, breakpointColour)
		}
	}
	style := widget.Code.In(widget.Faint)
	if isPresent {
		style.Colour = widget.Accent
	}
	ui.LabelRight(area, row.number, style)
	ui.SetCursor(area, widget.Hand)
	if ui.Clicked(area) {
		s.toggleBreakpoint(row.spec)
	}
}

// showFigures shows the cycles that a line takes, and the cycle of the scanline at which it ends. In the heat view it
// shows how often the line ran instead.
func (s *Screen) showFigures(ui *widget.UI, area widget.Rect, row codeRow) {
	const frameCycles = 262 * console.LineCycles
	if s.view.heat != nil {
		if row.heat.Runs > 0 {
			ui.Fill(area.Pad(4, 0), 0, widget.Faded(heatColour, warmth(row.heat.Cycles, frameCycles/4)))
			ui.LabelRight(area.Pad(8, 0), fmt.Sprint(row.heat.Runs, "×"), valueStyle)
			ui.Tip(area, tipStyle, func() string {
				return fmt.Sprintf("%s in frame %d", describe.Cycles(int64(row.heat.Cycles)), s.view.heat.Frame)
			})
		}
		return
	}
	ui.Tip(area, tipStyle, row.figures.String)
	columns := strings.Fields(row.figures.Columns())
	if len(columns) == 0 {
		return
	}
	style := widget.Code.In(figureColour)
	if row.figures.IsLate() {
		style.Colour = widget.Alarm
	}
	ui.LabelRight(cutCharacters(ui, &area, 5), columns[0], widget.Code.In(widget.Muted))
	if len(columns) > 1 {
		area.CutRight(3)
		ui.LabelRight(area, columns[1], style)
	}
}

func (s *Screen) showTokens(ui *widget.UI, area widget.Rect, row codeRow) {
	width := characterWidth(ui)
	for _, t := range s.code.tokenize(row.text) {
		x := area.X - s.code.sideways + float64(t.column)*width
		end := ui.Text(t.text, x, area.Centre().Y, widget.Code.In(tokenColours[t.kind]))
		if word := widget.Box(x, area.Y, end-x, area.H); (t.kind == name || t.kind == label) && ui.Hovered(word) {
			s.pointAtName(ui, word, cmp.Or(t.path, t.text), row.offset)
		}
	}
}

func (c *codePane) tokenize(line string) []token {
	const mostKept = 2000
	if c.tokens == nil || len(c.tokens) > mostKept {
		c.tokens = map[string][]token{}
	}
	key, split := line, tokenize
	if c.showsC() {
		key, split = "\n"+line, tokenizeC // no line has a line feed of its own
	}
	if _, known := c.tokens[key]; !known {
		c.tokens[key] = split(line)
	}
	return c.tokens[key]
}

// pointAtName shows the value of the name under the mouse, and lets a double click go to its definition.
func (s *Screen) pointAtName(ui *widget.UI, area widget.Rect, word string, offset int) {
	symbol, isSymbol := s.view.in.Source().LookupNear(word, max(offset, 0))
	isSymbol = isSymbol && !s.code.showsC()
	if isSymbol {
		word = symbol.FullName()
	}
	ui.Tip(area, tipStyle, func() string { return s.describeName(word) })
	if isSymbol && symbol.Position.Line > 0 && ui.Clicks() == 2 && ui.Clicked(area) {
		s.later(func() error {
			s.goToLine(symbol.Position)
			return nil
		})
	}
}

// describeName gives a name's value and, for a variable or a register, what it holds. It is "" for an unknown name.
func (s *Screen) describeName(word string) string {
	in := s.view.in
	if r, err := in.Addresses(word); err == nil && r.Name != "" && r.Object == nil {
		symbol, _ := in.Source().Lookup(word)
		if symbol.Kind == source.Variable || symbol.Kind == source.Register || symbol.Name == "" {
			return fmt.Sprintf("%v holds %s", r, describe.Variable(inspect.Variable{Bytes: in.Memory(r)}).Value)
		}
	}
	value, err := in.Value(word)
	if err != nil || s.code.showsC() && value.C == nil && !isEnumerator(in, word) {
		return ""
	}
	return word + " = " + describe.Value(word, value).Value
}
