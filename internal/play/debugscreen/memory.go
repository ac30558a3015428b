package debugscreen

import (
	"fmt"
	"slices"

	"github.com/sixer-emu/sixer/internal/debug/debugger"
	"github.com/sixer-emu/sixer/internal/debug/describe"
	"github.com/sixer-emu/sixer/internal/debug/inspect"
	"github.com/sixer-emu/sixer/internal/play/widget"
)

const (
	bytesInRow = 16
	ramHeight  = barHeight + 9*rowHeight + 2
)

// memoryPanes is the state of the panes that show RAM.
type memoryPanes struct {
	chosen           inspect.Range // one byte, or empty
	names, cartridge widget.List
	board            widget.Scroll
	tab              int // of the pane that the names share when there is little room
}

// valueOf returns the expression that reads and assigns a byte.
func valueOf(cell inspect.Range) string {
	if cell.InCart {
		return cell.Address()
	}
	return "[" + cell.Address() + "]"
}

// nameOf returns a byte's address, with its name if it has one.
func (s *Screen) nameOf(cell inspect.Range) string {
	cell.Name = s.view.in.NameOf(cell)
	return cell.String()
}

func (s *Screen) showRAM(ui *widget.UI, area widget.Rect) {
	bar, body := showTitledPane(ui, area, "RAM")
	if cell := s.memory.chosen; cell.Size > 0 {
		for _, command := range slices.Backward(s.byteCommands(cell)[:3]) {
			if barButton(ui, &bar, command.short, command.Label) {
				command.Do()
			}
		}
		ui.Label(bar, s.nameOf(cell), widget.Code.In(nameColour))
	} else if s.view.heat != nil {
		write(ui, &bar, "■ written", legendStyle.In(heatColour))
		write(ui, &bar, "■ only read", legendStyle.In(readColour))
	}

	heading := body.CutTop(rowHeight - 2)
	cutCharacters(ui, &heading, 5)
	for i := range bytesInRow {
		ui.Label(cutCharacters(ui, &heading, 3), fmt.Sprintf(" %X", i), widget.Code.In(widget.Faint))
	}
	ram := s.view.in.RAM()
	for offset := 0; offset < ram.Size; offset += bytesInRow {
		s.showBytes(ui, body.CutTop(rowHeight), ram.Part(offset, bytesInRow), 5)
	}
}

// showBytes shows a row of memory after its address, which gets so many characters.
func (s *Screen) showBytes(ui *widget.UI, row widget.Rect, r inspect.Range, addressWidth float64) {
	address := fmt.Sprintf("$%02X", r.Start)
	if r.InCart {
		address = fmt.Sprintf("%03X", r.Start)
	}
	ui.Text(address, row.X, row.Centre().Y, widget.Code.In(widget.Faint))
	cutCharacters(ui, &row, addressWidth)
	for i, b := range s.view.in.Memory(r) {
		s.showByte(ui, cutCharacters(ui, &row, 3), r.Part(i, 1), b)
	}
}

func (s *Screen) showByte(ui *widget.UI, area widget.Rect, cell inspect.Range, b inspect.Byte) {
	ground := widget.Box(area.X-3, area.Y, area.W-1, area.H-1)
	style := markedIf(b.Changed)
	switch use := s.view.useOf(cell); {
	case use.Writes > 0:
		ui.Fill(ground, 0, widget.Faded(heatColour, warmth(use.Reads+use.Writes, 200)))
	case use.Reads > 0:
		ui.Fill(ground, 0, widget.Faded(readColour, warmth(use.Reads, 200)))
	case b.Changed:
		ui.Fill(ground, 0, widget.Faded(changedColour, 0.16))
	case b.Value == 0:
		style.Colour = widget.Faint
	}
	if cell == s.memory.chosen {
		ui.Outline(ground, 3, 1, nameColour)
	}
	area.W -= 4
	if s.showEditable(ui, area, valueOf(cell), fmt.Sprintf("%02X", b.Value), style) {
		s.choose(cell)
	}
	ui.Tip(ground, tipStyle, func() string { return s.describeByte(cell, b.Value) })
	if ui.RightClicked(ground) {
		s.choose(cell)
		s.openByteMenu(ui, cell)
	}
}

func (s *Screen) describeByte(cell inspect.Range, value byte) string {
	text := fmt.Sprintf("%s\n%s %%%08b", s.nameOf(cell), describe.Byte(value), value)
	if s.view.heat != nil {
		use := s.view.useOf(cell)
		text += fmt.Sprintf("\nreads %d, writes %d in frame %d", use.Reads, use.Writes, s.view.heat.Frame)
	}
	return text
}

// choose marks a byte, and scrolls to its name.
func (s *Screen) choose(cell inspect.Range) {
	s.memory.chosen = cell
	if i := slices.IndexFunc(s.view.variables, func(v inspect.Variable) bool { return holds(v.Range, cell) }); i >= 0 {
		s.memory.names.Select(i)
	}
}

func holds(r, cell inspect.Range) bool {
	return cell.Size > 0 && r.InCart == cell.InCart && r.Start <= cell.Start && cell.Start < r.Start+r.Size
}

// A byteCommand has a short label too, for a button.
type byteCommand struct {
	widget.Command
	short string
}

func (s *Screen) byteCommands(cell inspect.Range) []byteCommand {
	watched := valueOf(cell)
	if name := s.view.in.NameOf(cell); name != "" && !cell.InCart {
		watched = "[" + name + "]"
	}
	breakOn := func(kind debugger.Kind) func() {
		return func() { s.toggleBreakpoint(debugger.Spec{Kind: kind, Where: cell.Expression()}) }
	}
	return []byteCommand{
		{widget.Command{Label: "Add to the watches", Do: func() { s.addWatch(watched) }}, "Watch"},
		{widget.Command{Label: "Break when it changes", Do: breakOn(debugger.OnChange)}, "Break"},
		{widget.Command{Label: "Show who wrote it last", Do: func() { s.findWriter(cell) }}, "Who wrote?"},
		{Command: widget.Command{Label: "Run back to that write", Do: func() { s.runBackToWrite(cell) }}},
		{Command: widget.Command{Label: "Break when it is read", Do: breakOn(debugger.OnRead)}},
	}
}

func (s *Screen) openByteMenu(ui *widget.UI, cell inspect.Range) {
	var commands []widget.Command
	for _, command := range s.byteCommands(cell) {
		commands = append(commands, command.Command)
	}
	s.popup.Open(ui, commands...)
}

// showNamesAndCartridge shows the variables and the cartridge one above the other, if both have much to show and there
// is room, and otherwise as tabs of one pane.
func (s *Screen) showNamesAndCartridge(ui *widget.UI, area widget.Rect) {
	const leastPane = barHeight + 4*rowHeight + 3
	type tab struct {
		name string
		show func(*widget.UI, widget.Rect)
	}
	var tabs []tab
	if len(s.view.variables) > 0 {
		tabs = append(tabs, tab{"Variables", s.showNames})
	}
	namesHeight := barHeight + float64((len(s.view.variables)+1)/2)*rowHeight + 4
	hasRAM := s.view.cartridge.RAMSize > 0
	if hasRAM && len(tabs) > 0 && area.H >= 2*leastPane+gap {
		bar, body := showPane(ui, cutTop(&area, min((area.H-gap)/2, namesHeight)))
		ui.Tabs(&bar, 0, tabs[0].name)
		s.showNames(ui, body)
		tabs = nil
	}
	if len(s.view.globals) > 0 {
		tabs = append(tabs, tab{"C globals", s.showCGlobals})
	}
	if hasRAM {
		tabs = append(tabs, tab{"Cartridge RAM", s.showCartRAM})
	}
	tabs = append(tabs, tab{"Cartridge " + s.view.cartridge.Scheme, s.showBoard})

	var names []string
	for _, t := range tabs {
		names = append(names, t.name)
	}
	bar, body := showPane(ui, area)
	s.memory.tab = ui.Tabs(&bar, min(s.memory.tab, len(tabs)-1), names...)
	tabs[s.memory.tab].show(ui, body)
}

func (s *Screen) showNames(ui *widget.UI, area widget.Rect) {
	const mostBytes = 3
	s.memory.names.Show(ui, area, widget.Items{
		Count: len(s.view.variables), Columns: 2, Height: rowHeight,
		Draw: func(i int, row widget.Rect, _ bool) {
			v := s.view.variables[i]
			first := v.Range.Part(0, 1)
			if holds(v.Range, s.memory.chosen) {
				ui.Fill(row.Pad(3, 0), 3, widget.Raised)
			}
			ui.Tip(row, tipStyle, func() string {
				return fmt.Sprintf("%s (%v)\n%s", v.Name, v.Range, describe.Variable(v).Value)
			})
			if ui.Clicked(row) {
				s.memory.chosen = first
			}
			if ui.RightClicked(row) {
				s.memory.chosen = first
				s.openByteMenu(ui, first)
			}
			if i%2 == 1 {
				ui.Fill(widget.Box(row.X, row.Y, ui.Snap(1), row.H), 0, widget.Raised)
			}
			row = row.Pad(padding, 0)
			digits := fmt.Sprintf("$% X", s.view.in.Read(v.Range.Part(0, min(v.Range.Size, mostBytes))))
			if v.Range.Size > mostBytes {
				digits = digits[:len("$00 00")] + " …"
			}

			row.W = ui.LabelRight(row, digits, markedIf(anyChanged(v.Bytes))) - row.X - 4
			ui.Label(row, v.Name, widget.Code.In(nameColour))
		},
	})
}

func (s *Screen) showCartRAM(ui *widget.UI, area widget.Rect) {
	ram := s.view.in.CartRAM()
	area.CutLeft(padding)
	s.memory.cartridge.Show(ui, area, widget.Items{
		Count: (ram.Size + bytesInRow - 1) / bytesInRow, Height: rowHeight,
		Draw: func(i int, row widget.Rect, _ bool) {
			offset := i * bytesInRow
			row.W += widget.BarWidth // the last byte's trailing space lies under the bar
			s.showBytes(ui, row, ram.Part(offset, min(bytesInRow, ram.Size-offset)), 4.6)
		},
	})
}

// showBoard shows what each part of the cartridge's window holds, and the board's registers.
func (s *Screen) showBoard(ui *widget.UI, area widget.Rect) {
	showFields(ui, area, &s.memory.board, describe.Cartridge(s.view.cartridge), 13)
}

// showFields lists names, in a column of so many characters, and values.
func showFields(ui *widget.UI, area widget.Rect, scroll *widget.Scroll, fields []describe.Field, nameWidth float64) {
	area.CutLeft(padding)
	scroll.Show(ui, area, float64(len(fields))*rowHeight, func(content widget.Rect) {
		for _, field := range fields {
			row := content.CutTop(rowHeight)
			ui.Tip(row, tipStyle, func() string { return field.Name + " " + field.Value })
			ui.Label(cutCharacters(ui, &row, nameWidth), field.Name, widget.Code.In(nameColour))
			ui.Label(row, field.Value, legendStyle.In(widget.Plain))
		}
	})
}
