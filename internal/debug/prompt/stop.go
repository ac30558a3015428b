package prompt

import (
	"fmt"
	"strings"
	"unicode"

	"github.com/sixer-emu/sixer/asm/source"
	"github.com/sixer-emu/sixer/internal/debug/debugger"
	"github.com/sixer-emu/sixer/internal/debug/disasm"
)

// A style is the parameter of a terminal's escape sequence.
type style string

const (
	bold   style = "1"
	faint  style = "2"
	red    style = "31"
	yellow style = "1;33"
	cyan   style = "36"
)

func (p *Prompt) styled(s style, text string) string {
	if !p.Colour {
		return text
	}
	return "\x1b[" + string(s) + "m" + text + "\x1b[0m"
}

func (p *Prompt) showStop(stop debugger.Stop) {
	if text := stop.String(); text != "" {
		p.printf("%s\n", p.styled(yellow, text))
	}
	p.showPlace()
}

// The lines that a stop shows before and after its own.
const linesBefore, linesAfter = 2, 3

func (p *Prompt) showPlace() {
	place, line := p.session.Place(), p.session.Line()
	if line.Line == 0 {
		p.printf("%s\n", p.styled(cyan, p.session.Describe(place)))
		p.showCode(p.session.Code().Around(place.Addr, -linesBefore, linesBefore+1+linesAfter))
	} else {
		heading := line.Position.String()
		if routine, ok := p.session.Source().RoutineAt(place.Offset); ok {
			heading += " in " + routine.Name
		}
		p.printf("%s\n", p.styled(cyan, heading+line.Uses()))
		p.showSource(line.Position, linesBefore, linesAfter)
		next := p.session.Code().At(place.Addr)
		p.printf("$%04X  %-8s  %s\n", place.Addr, next.Hex(), next.Text)
	}
	p.showRegisters()
	for _, text := range p.displays {
		p.showDisplay(text)
	}
}

func (p *Prompt) showSource(at source.Position, before, after int) {
	lines, here := p.session.Source().Lines(at.File), p.session.Line().Position
	for number := max(at.Line-before, 1); number <= min(at.Line+after, len(lines)); number++ {
		p.showLine(source.Position{File: at.File, Line: number} == here, fmt.Sprintf("%4d  %s", number, printable(lines[number-1])))
	}
}

func (p *Prompt) showLine(isNext bool, text string) {
	if text = strings.TrimRight(text, " "); isNext {
		p.printf("%s\n", p.styled(bold, "=> "+text))
	} else {
		p.printf("   %s\n", text)
	}
}

// printable expands tabs, and keeps a source's control characters from the terminal.
func printable(line string) string {
	var text []rune
	for _, r := range line {
		switch {
		case r == '\t':
			text = append(text, []rune("        ")[len(text)%8:]...)
		case unicode.IsControl(r):
			text = append(text, unicode.ReplacementChar)
		default:
			text = append(text, r)
		}
	}
	return string(text)
}

func (p *Prompt) showCode(lines []disasm.Instruction) {
	width := len("LF000")
	for _, line := range lines {
		width = max(width, len(line.Label))
	}
	for _, line := range lines {
		p.showLine(line.Place.Addr == p.session.Place().Addr, fmt.Sprintf("$%04X  %-8s  %-*s  %s", line.Place.Addr, line.Hex(), width, line.Label, line.Text))
	}
}

func (p *Prompt) showRegisters() {
	cpu := p.session.Console().CPU()
	p.printf("A=$%02X X=$%02X Y=$%02X SP=$%02X PC=$%04X P=$%02X %s\n", cpu.A, cpu.X, cpu.Y, cpu.S, cpu.PC, cpu.P(), debugger.Flags(cpu.P()))
	var parts []string
	for _, f := range p.session.Position() {
		parts = append(parts, f.Name+" "+f.Value)
	}
	p.printf("%s\n", strings.Join(parts, "  "))
}
