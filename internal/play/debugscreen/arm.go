package debugscreen

import (
	"fmt"
	"slices"

	"github.com/sixer-emu/sixer/asm/source"
	"github.com/sixer-emu/sixer/internal/debug/debugger"
	"github.com/sixer-emu/sixer/internal/debug/describe"
	"github.com/sixer-emu/sixer/internal/debug/inspect"
	"github.com/sixer-emu/sixer/internal/machine/disasm"
	"github.com/sixer-emu/sixer/internal/play/widget"
)

const armHeight = barHeight + 4*rowHeight + 5

// showARMColumn stands in for the state column inside an ARM call, during which the 6507 and its chips stand still.
func (s *Screen) showARMColumn(ui *widget.UI, area widget.Rect) {
	const leastList = barHeight + 4*rowHeight + 3
	s.showARM(ui, cutTop(&area, armHeight))
	localsHeight := barHeight + float64(len(s.view.locals))*rowHeight + 4
	locals := cutTop(&area, max(min(localsHeight, area.H/2), leastList))
	_, body := showTitledPane(ui, locals, "Locals of "+s.view.function)
	if len(s.view.locals) == 0 {
		showNothing(ui, body, "There are no local variables here.")
	}
	s.showCVariables(ui, body.Pad(-padding, 0), &s.c.locals, s.view.locals)
	_, body = showTitledPane(ui, area, "C globals")
	s.showCGlobals(ui, body.Pad(-padding, 0))
}

func (s *Screen) showARM(ui *widget.UI, area widget.Rect) {
	const columns, programCounter = 4, 15
	now, before := s.view.arm, s.view.before.arm
	bar, body := showTitledPane(ui, area, "ARM")
	for _, field := range [][2]string{
		{"flags", describe.ARMFlags(now.Flags)}, {"cycle", fmt.Sprint(now.Cycles)},
		{"frame", fmt.Sprint(s.view.position.Frame)}, {"scanline", fmt.Sprint(s.view.position.Line)},
	} {
		write(ui, &bar, field[0], legendStyle)
		write(ui, &bar, field[1], valueStyle)
		bar.CutLeft(3)
	}
	body.H = 4 * rowHeight
	for number, value := range now.Registers {
		cell := body.Cell(number, columns, len(now.Registers)/columns, 0)
		ui.Label(cutCharacters(ui, &cell, 3.5), disasm.RegisterName(uint32(number)), legendStyle)
		digits := fmt.Sprintf("%08X", value)
		if number == programCounter {
			ui.Label(cell, digits, valueStyle)
			continue
		}
		style := markedIf(before != nil && before.Registers[number] != value)
		s.showEditable(ui, cutCharacters(ui, &cell, 8.5), fmt.Sprint("r", number), digits, style)
	}
}

// cPanes is the state of the lists of C variables.
type cPanes struct {
	locals, globals widget.List
	isOpen          map[string]bool // by expression
}

// A cRow is a C variable or, below one that has been opened, a part of it.
type cRow struct {
	inspect.CVariable
	depth int
}

func (c *cPanes) rowsOf(variables []inspect.CVariable, depth int) (rows []cRow) {
	for _, v := range variables {
		rows = append(rows, cRow{v, depth})
		if c.isOpen[v.Expression] {
			rows = append(rows, c.rowsOf(v.Parts(), depth+1)...)
		}
	}
	return rows
}

func (s *Screen) readC() {
	v := &s.view
	v.locals = s.c.rowsOf(v.in.Locals(), 0)
	v.globals = s.c.rowsOf(v.in.Globals(), 0)
	v.function = v.stack[min(s.session.SelectedFrame(), len(v.stack)-1)].Routine
}

func (s *Screen) showCGlobals(ui *widget.UI, area widget.Rect) {
	s.showCVariables(ui, area, &s.c.globals, s.view.globals)
}

func (s *Screen) showCVariables(ui *widget.UI, area widget.Rect, list *widget.List, rows []cRow) {
	list.Show(ui, area, widget.Items{
		Count: len(rows), Height: rowHeight,
		Draw: func(i int, row widget.Rect, _ bool) { s.showCVariable(ui, row, rows[i]) },
	})
}

func (s *Screen) showCVariable(ui *widget.UI, area widget.Rect, v cRow) {
	if ui.Hovered(area) {
		ui.Fill(area.Pad(3, 0), 3, widget.Raised)
	}
	ui.Tip(area, tipStyle, func() string { return fmt.Sprintf("%s %s\n%s", v.Type.Name, v.Expression, v.Text) })
	switch clicked := ui.Clicked(area); {
	case clicked && v.HasParts():
		s.toggleOpen(v.Expression)
	case clicked || ui.RightClicked(area):
		s.popup.Open(ui, s.cCommands(v.CVariable)...)
	}
	area = area.Pad(padding, 0)
	cutCharacters(ui, &area, 1.5*float64(v.depth))
	switch sign := cutCharacters(ui, &area, 1.5); {
	case s.c.isOpen[v.Expression] && v.HasParts():
		ui.Label(sign, "-", widget.Code.In(widget.Muted))
	case v.HasParts():
		ui.Label(sign, "+", widget.Code.In(widget.Muted))
	}
	write(ui, &area, v.Name, widget.Code.In(nameColour))
	ui.LabelRight(area, ui.Shorten(v.Text, area.W, widget.Code), markedIf(v.Changed))
}

func (s *Screen) toggleOpen(expression string) {
	if s.c.isOpen == nil {
		s.c.isOpen = map[string]bool{}
	}
	s.c.isOpen[expression] = !s.c.isOpen[expression]
	s.later(func() error {
		s.readC()
		return nil
	})
}

func (s *Screen) cCommands(v inspect.CVariable) (commands []widget.Command) {
	add := func(label string, do func()) { commands = append(commands, widget.Command{Label: label, Do: do}) }
	add("Watch", func() {
		s.later(func() error {
			s.session.SetDisplays(append(slices.Clone(s.session.Displays()), v.Expression))
			return nil
		})
	})
	if v.Range.Size > 0 {
		add("Break when it changes", func() {
			s.toggleBreakpoint(debugger.Spec{Kind: debugger.OnUse, Where: v.Expression})
		})
		add("Run back to its last write", func() { s.start(s.session.ToLastWrite(v.Range)) })
	}
	if v.IsWritable {
		add("Change", func() { s.console.line.SetText("set " + v.Expression + " = ") })
	}
	return commands
}

// goToStackFrame selects the line of a frame, or else its instruction.
func (s *Screen) goToStackFrame(frame inspect.StackFrame) {
	if frame.ARM != nil {
		s.goToThumb(frame.ARM.PC, frame.Line.Position)
	} else {
		s.goToFrame(frame.Place, frame.Line.Position)
	}
}

// goToThumb selects a line of C, or else one of the ARM's instructions.
func (s *Screen) goToThumb(addr uint32, line source.Position) {
	const around = 300 // instructions
	c := &s.code
	if s.view.in.IsARMFile(line.File) && !c.disassembles {
		s.goToLine(line)
		return
	}
	isThis := func(t disasm.Thumb) bool { return t.Addr == addr }
	listing, _ := c.listing.(thumbListing)
	if !slices.ContainsFunc(listing, isThis) {
		listing = s.view.in.ThumbCode().Around(addr, -min(around, int(addr/4)), 2*around)
	}
	c.listing = listing
	c.list.Selected = slices.IndexFunc(listing, isThis)
	c.reveal = true
}

// A thumbListing is a stretch of the ARM's instructions.
type thumbListing []disasm.Thumb

func (l thumbListing) count() int { return len(l) }

func (l thumbListing) row(v *view, index int) codeRow {
	instruction := l[index]
	remark := instruction.Hex()
	if instruction.Line.Line > 0 {
		remark = shortLine(instruction.Line)
	}
	return codeRow{
		number: fmt.Sprintf("%04X", instruction.Addr), offset: -1,
		text:      fmt.Sprintf("%-12s %-26s ; %s", instruction.Label, instruction.Text, remark),
		spec:      debugger.Spec{Where: fmt.Sprintf("arm $%X", instruction.Addr)},
		isPresent: v.arm != nil && v.arm.PC == instruction.Addr,
	}
}

func (l thumbListing) hasBreakpoint(_ *view, index int, b *debugger.Breakpoint) bool {
	return slices.Contains(b.Thumb, l[index].Addr)
}

func isEnumerator(in *inspect.Inspector, name string) bool {
	_, found := in.ARMSource().Enumerator(name)
	return found
}

// showsC reports whether the code pane shows a file of the ARM's code.
func (c *codePane) showsC() bool {
	listing, isSource := c.listing.(*sourceListing)
	return isSource && listing.isC
}

// showsARM reports whether it shows the ARM's code in either form. That has no cycle figures.
func (c *codePane) showsARM() bool {
	_, isThumb := c.listing.(thumbListing)
	return isThumb || c.showsC()
}
