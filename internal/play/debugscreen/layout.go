package debugscreen

import (
	"image/color"

	"github.com/sixer-emu/sixer/internal/play/widget"
)

// Width and Height are the size of window, in device-independent pixels, in which all panes are in view together.
const (
	Width  = 1280
	Height = 800
)

const (
	gap       = 4  // between panes
	padding   = 7  // inside them
	rowHeight = 16 // of a line of code or values
	barHeight = 22 // of a pane's heading
)

// The colours that mean something.
var (
	changedColour    = color.NRGBA{255, 214, 90, 255}
	breakpointColour = color.NRGBA{240, 78, 78, 255}
	findingColour    = color.NRGBA{214, 140, 255, 255}
	heatColour       = color.NRGBA{255, 92, 48, 255}
	readColour       = color.NRGBA{70, 170, 255, 255}
	figureColour     = color.NRGBA{128, 190, 186, 255}
	nameColour       = color.NRGBA{134, 196, 255, 255}
)

var (
	valueStyle  = widget.Code.In(widget.Bright)
	legendStyle = widget.Style{Font: widget.Regular, Size: 12, Colour: widget.Muted}
	tipStyle    = widget.Code.In(widget.Bright)
)

// A column is one of the three groups of panes. A narrow window shows fewer, and has tabs to choose them.
type column int

const (
	codeColumn column = iota
	pictureColumn
	stateColumn
)

func (s *Screen) showPanes(ui *widget.UI) {
	// The text keeps its size until the window has room to spare, and then grows with it.
	ui.ZoomToFit(1740, 990)
	ui.Fill(ui.Bounds(), 0, widget.Ground)
	room := ui.Bounds().Inset(gap)
	s.showToolbar(ui, &room)
	s.showHistory(ui, cutTop(&room, 30))

	// The width of the state is set by the 16 bytes in a row of memory.
	stateWidth := 53*characterWidth(ui) + 2*padding
	pictureWidth := stateWidth + max(room.W-3.3*stateWidth, 0)*0.42
	bottom := room.CutBottom(min(max(room.H*0.22, 110), 240))
	room.CutBottom(gap)
	if room.W < 3*stateWidth {
		s.showFewerColumns(ui, room, bottom, stateWidth)
		return
	}
	code := cutLeft(&room, room.W-pictureWidth-stateWidth-2*gap)
	s.showCode(ui, code)
	s.showConsole(ui, cutLeft(&bottom, code.W))
	s.showLists(ui, bottom, 3, 1)
	if s.picture.large {
		s.showPicture(ui, room)
		return
	}
	s.showPictureColumn(ui, cutLeft(&room, pictureWidth))
	s.showStateColumn(ui, room)
}

// showFewerColumns shows the code, if there is room for two columns, beside the column that tabs choose.
func (s *Screen) showFewerColumns(ui *widget.UI, room, bottom widget.Rect, columnWidth float64) {
	const listsTab = stateColumn + 1
	names, first := []string{"Code", "Picture", "State", "Stack"}, codeColumn
	if room.W >= 2*columnWidth {
		s.showCode(ui, cutLeft(&room, room.W-columnWidth-gap))
		first = pictureColumn
	}
	tabs := cutTop(&room, barHeight)
	s.column = first + column(ui.Tabs(&tabs, int(max(s.column-first, 0)), names[first:]...))
	switch s.column {
	case codeColumn:
		s.showCode(ui, room)
	case pictureColumn:
		s.showPictureColumn(ui, room)
	case stateColumn:
		s.showStateColumn(ui, room)
	case listsTab:
		s.showLists(ui, room, 1, 3)
	}
	s.showConsole(ui, bottom)
}

func (s *Screen) showPictureColumn(ui *widget.UI, area widget.Rect) {
	const leastPicture = 200
	if s.picture.large {
		s.showPicture(ui, area)
		return
	}
	s.scrolls[pictureColumn].Show(ui, area, max(area.H, leastPicture+gap+tiaHeight), func(content widget.Rect) {
		s.showPicture(ui, cutTop(&content, content.H-tiaHeight-gap))
		s.showTIA(ui, content)
	})
}

func (s *Screen) showStateColumn(ui *widget.UI, area widget.Rect) {
	if s.view.arm != nil {
		s.showARMColumn(ui, area)
		return
	}
	const leastNames = barHeight + 4*rowHeight
	height := max(area.H, cpuHeight+ramHeight+leastNames+riotHeight+3*gap)
	s.scrolls[stateColumn].Show(ui, area, height, func(content widget.Rect) {
		s.showCPU(ui, cutTop(&content, cpuHeight))
		s.showRAM(ui, cutTop(&content, ramHeight))
		s.showNamesAndCartridge(ui, cutTop(&content, content.H-riotHeight-gap))
		s.showRIOT(ui, content)
	})
}

// cutTop and cutLeft cut a pane from an area, with the gap that follows it.
func cutTop(area *widget.Rect, height float64) widget.Rect {
	pane := area.CutTop(height)
	area.CutTop(gap)
	return pane
}

func cutLeft(area *widget.Rect, width float64) widget.Rect {
	pane := area.CutLeft(width)
	area.CutLeft(gap)
	return pane
}

// showPane draws a pane's background. It returns the strip for its heading, and the rest.
func showPane(ui *widget.UI, area widget.Rect) (bar, body widget.Rect) {
	ui.Fill(area, 6, widget.Panel)
	bar = area.CutTop(barHeight)
	area.CutBottom(3)
	return bar, area
}

// showTitledPane is showPane for a pane with one title. It returns what is left of the heading's strip.
func showTitledPane(ui *widget.UI, area widget.Rect, title string) (bar, body widget.Rect) {
	bar, body = showPane(ui, area)
	ui.Tabs(&bar, 0, title)
	return bar, body.Pad(padding, 0)
}

// barButton cuts a button from the right of a pane's heading, and reports whether it has been clicked.
func barButton(ui *widget.UI, bar *widget.Rect, label, tip string) bool {
	style := legendStyle.In(widget.Plain)
	bar.CutRight(3)
	area := bar.CutRight(max(ui.Width(label, style)+12, 20)).Pad(0, 3)
	showTip(ui, area, tip)
	return ui.SmallButton(area, label, style)
}

func showTip(ui *widget.UI, area widget.Rect, tip string) {
	ui.Tip(area, legendStyle.In(widget.Bright), func() string { return tip })
}

func characterWidth(ui *widget.UI) float64 { return ui.Width("0", widget.Code) }

// cutCharacters cuts the width of so many characters of code from the left of a row.
func cutCharacters(ui *widget.UI, row *widget.Rect, count float64) widget.Rect {
	return row.CutLeft(count * characterWidth(ui))
}

// write draws text at the left of a row, and cuts it off with a space after it.
func write(ui *widget.UI, row *widget.Rect, text string, style widget.Style) {
	const space = 5
	row.CutLeft(ui.Label(*row, text, style) - row.X + space)
}

// markedIf returns the style of a value that the last step may have changed.
func markedIf(changed bool) widget.Style {
	if changed {
		return valueStyle.In(changedColour)
	}
	return valueStyle
}

// showLamp shows a name that is lit or dark, such as a flag.
func showLamp(ui *widget.UI, area widget.Rect, name string, lit bool) {
	style := legendStyle.In(widget.Faint)
	if lit {
		ui.Fill(area.Inset(1), 3, widget.Selection)
		style.Colour = widget.Bright
	}
	ui.LabelCentred(area, name, style)
}

// showNothing explains why a pane is empty.
func showNothing(ui *widget.UI, area widget.Rect, text string) {
	for _, line := range ui.Wrap(text, area.W, int(max(area.H/rowHeight, 1)), legendStyle) {
		ui.Label(area.CutTop(rowHeight), line, legendStyle.In(widget.Faint))
	}
}
