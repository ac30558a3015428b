package debugscreen

import (
	"strings"

	"github.com/sixer-emu/sixer/internal/play/widget"
)

type helpSheet struct {
	open   bool
	scroll widget.Scroll
}

// A helpRow says what some keys, or the mouse, do. One with no keys is a heading.
type helpRow struct{ keys, does string }

func (s *Screen) helpRows() [2][]helpRow {
	moving := []helpRow{{"", "MOVING"}}
	for _, step := range steps {
		moving = append(moving, helpRow{string(step.key), step.does})
	}
	moving = append(moving,
		helpRow{"F4", "run to the selected line"},
		helpRow{"Ctrl, Alt", "with any of those: go backwards"},
		helpRow{"F6, Esc", "stop a run"},
		helpRow{"Ctrl+Shift+F5", "load the program again and switch on"},
	)
	if s.PlayOn != nil {
		moving = append(moving, helpRow{"`", "go back to the game, with sound"})
	}
	moving = append(moving,
		helpRow{"", "THE COMMAND LINE"},
		helpRow{"Enter", `run it, or repeat a step; try "help"`},
		helpRow{"Tab", "complete a word"},
		helpRow{"↑, ↓", "recall earlier commands"},
	)
	return [2][]helpRow{moving, {
		{"", "CODE"},
		{"F9", "set or clear a breakpoint on the selected line"},
		{"Click", "a line's number, to do the same"},
		{"Point", "at a name, for its value"},
		{"Double click", "a name, to go to its definition"},
		{"Ctrl+P", "choose a source file"},
		{"PgUp, PgDn", "scroll; Shift and the wheel go sideways"},
		{"", "PICTURE"},
		{"Click", "a pixel, to see what drew it"},
		{"Wheel", "zoom, and drag to move about"},
		{"Ctrl+T", "show the timeline of TIA writes"},
		{"", "STATE"},
		{"Click", "a byte, register, flag or switch, to change it"},
		{"Right click", "a byte, line or pixel, for more"},
		{"Ctrl+H", "show what the last frame used"},
		{"?, F1", "show this list"},
	}}
}

func (s *Screen) showHelp(ui *widget.UI) {
	const leading, keysWidth, columnWidth, margin = 25, 108, 400, 18
	if !s.help.open {
		return
	}
	window, halves := ui.Bounds(), s.helpRows()
	columns := halves[:]
	if window.W < 2*columnWidth+4*margin {
		columns = [][]helpRow{append(halves[0], halves[1]...)}
	}
	height := leading * float64(max(len(columns[0]), len(columns[len(columns)-1])))
	width := float64(len(columns))*columnWidth + 2*margin
	sheet := window.Centred(min(width, window.W-margin), min(height+2*margin, window.H-margin))
	ui.Fill(window, 0, widget.Faded(widget.Ground, 0.7))
	ui.Fill(sheet, 10, widget.Panel)
	ui.Outline(sheet, 10, 1, widget.Faint)
	sheet = sheet.Inset(margin)
	s.help.scroll.TakeKeys(ui, sheet.H, height)
	s.help.scroll.Show(ui, sheet, height, func(content widget.Rect) {
		for i, rows := range columns {
			area := content.Cell(i, len(columns), 1, 0)
			for _, help := range rows {
				row := area.CutTop(leading)
				if help.keys == "" {
					ui.Label(row, help.does, widget.Heading)
					continue
				}
				ui.KeyCaps(strings.Split(help.keys, ", "), row.CutLeft(keysWidth).X, row.Centre().Y)
				ui.Label(row, help.does, widget.Note.In(widget.Plain))
			}
		}
	})
	ui.Clicked(sheet.CutRight(widget.BarWidth)) // a click on the scroll bar must not close the sheet
	if ui.TakeKey("Escape", "Enter", "F1") || ui.TakeTyped("?") || ui.Clicked(window) {
		s.help.open = false
	}
}
