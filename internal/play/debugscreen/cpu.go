package debugscreen

import (
	"fmt"
	"strings"

	"github.com/sixer-emu/sixer/console"
	"github.com/sixer-emu/sixer/internal/debug/describe"
	"github.com/sixer-emu/sixer/internal/debug/inspect"
	"github.com/sixer-emu/sixer/internal/play/widget"
)

const (
	cpuHeight  = barHeight + 3*rowHeight + 5
	riotHeight = barHeight + 4*rowHeight + 5
)

func (s *Screen) showCPU(ui *widget.UI, area widget.Rect) {
	bar, body := showTitledPane(ui, area, "CPU")
	for _, field := range describe.Position(s.view.position) {
		write(ui, &bar, field.Name, legendStyle)
		write(ui, &bar, field.Value, valueStyle)
		bar.CutLeft(3)
	}

	now, before := s.view.registers, s.view.before.registers
	left := cutCharacters(ui, &body, 24)
	for _, register := range []struct {
		name        string
		now, before byte
	}{{"A", now.A, before.A}, {"X", now.X, before.X}, {"Y", now.Y, before.Y}} {
		row, style := left.CutTop(rowHeight), markedIf(register.now != register.before)
		ui.Label(cutCharacters(ui, &row, 2), register.name, legendStyle)
		s.showRegister(ui, &row, register.name, fmt.Sprintf("%02X", register.now), style)
		ui.Label(row, fmt.Sprintf("%4d %%%08[1]b", register.now), widget.Code.In(widget.Muted))
	}

	row := body.CutTop(rowHeight)
	ui.Label(cutCharacters(ui, &row, 3), "PC", legendStyle)
	s.showRegister(ui, &row, "PC", fmt.Sprintf("%04X", now.PC), valueStyle)
	cutCharacters(ui, &row, 1)
	ui.Label(row, s.view.routine, widget.Code.In(nameColour))

	row = body.CutTop(rowHeight)
	ui.Label(cutCharacters(ui, &row, 3), "SP", legendStyle)
	s.showRegister(ui, &row, "SP", fmt.Sprintf("%02X", now.SP), markedIf(now.SP != before.SP))

	row = body.CutTop(rowHeight)
	ui.Label(cutCharacters(ui, &row, 3), "P", legendStyle)
	s.showFlags(ui, row, now.P, before.P)
}

// showRegister cuts the register's value, which can be edited, from the left of a row.
func (s *Screen) showRegister(ui *widget.UI, row *widget.Rect, name, digits string, style widget.Style) {
	ui.Label(cutCharacters(ui, row, 1), "$", widget.Code.In(widget.Muted))
	area := cutCharacters(ui, row, float64(len(digits))+0.5)
	s.showEditable(ui, area, "@"+strings.ToLower(name), digits, style)
}

func (s *Screen) showFlags(ui *widget.UI, row widget.Rect, now, before inspect.Flags) {
	for i, letter := range inspect.FlagLetters {
		if letter == '-' {
			continue
		}
		lamp := row.CutLeft(20)
		showLamp(ui, lamp, string(letter), now.Has(i))
		if now.Has(i) != before.Has(i) {
			ui.Outline(lamp.Inset(1), 3, 1, changedColour)
		}
		ui.SetCursor(lamp, widget.Hand)
		if ui.Clicked(lamp) {
			s.later(func() error { return s.session.Assign(fmt.Sprintf("@%c = !@%[1]c", letter)) })
		}
	}
}

func (s *Screen) showRIOT(ui *widget.UI, area widget.Rect) {
	const nameWidth = 54
	chip := s.view.riot
	bar, body := showTitledPane(ui, area, "RIOT")
	bar.CutRight(padding)
	ui.LabelRight(bar, fmt.Sprintf("left %v · right %v", chip.Controllers[0], chip.Controllers[1]), legendStyle)

	row := body.CutTop(rowHeight)
	ui.Label(row.CutLeft(nameWidth), "INTIM", legendStyle)
	write(ui, &row, fmt.Sprintf("$%02X", chip.Timer.Count), valueStyle)
	showLamp(ui, row.CutRight(32), "PA7", chip.EdgeFlag)
	showLamp(ui, row.CutRight(38), "timer", chip.TimerFlag)
	left := fmt.Sprintf("×%d, %d cycles left", chip.Timer.Interval, chip.Timer.Left)
	if chip.Timer.Expired {
		left = fmt.Sprintf("×%d, ran out %d cycles ago", chip.Timer.Interval, -chip.Timer.Left)
	}
	ui.Label(row, left, legendStyle.In(widget.Plain))

	for i, port := range []inspect.Port{chip.A, chip.B} {
		row := body.CutTop(rowHeight)
		ui.Label(row.CutLeft(nameWidth), [2]string{"SWCHA", "SWCHB"}[i], legendStyle)
		write(ui, &row, fmt.Sprintf("$%02X", port.Value), valueStyle)
		write(ui, &row, fmt.Sprintf("%%%08b", port.Value), widget.Code.In(widget.Muted))
		if port.Direction != 0 {
			write(ui, &row, fmt.Sprintf("outputs $%02X", port.Direction), legendStyle.In(widget.Plain))
		}
		if i == 0 {
			ui.LabelRight(row, "held: "+describe.Held(console.Input{Ports: chip.Held.Ports}), legendStyle)
		}
	}
	row = body.CutTop(rowHeight)
	ui.Label(row.CutLeft(nameWidth), "Switches", legendStyle)
	s.showSwitches(ui, row, chip.Held)
}

// showSwitches shows the console's switches, which a click flips.
func (s *Screen) showSwitches(ui *widget.UI, row widget.Rect, held console.Input) {
	for _, lever := range []struct {
		name  string
		which console.Switches
	}{
		{"select", console.Select}, {"reset", console.Reset}, {"b/w", console.BlackAndWhite},
		{"left A", console.LeftDifficultyA}, {"right A", console.RightDifficultyA},
	} {
		lamp := row.CutLeft(ui.Width(lever.name, legendStyle) + 14)
		showLamp(ui, lamp, lever.name, held.Switches&lever.which != 0)
		ui.SetCursor(lamp, widget.Hand)
		if ui.Clicked(lamp) {
			held.Switches ^= lever.which
			s.later(func() error {
				s.session.SetInput(held)
				return nil
			})
		}
	}
}
