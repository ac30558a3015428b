package prompt

import (
	"fmt"
	"strings"

	"github.com/sixer-emu/sixer/asm/source"
	"github.com/sixer-emu/sixer/internal/debug/inspect"
	"github.com/sixer-emu/sixer/internal/machine/disasm"
	"github.com/sixer-emu/sixer/internal/machine/where"
	"github.com/sixer-emu/sixer/internal/verify/cycles"
)

// instructionWidth is the room for an instruction before its cycle figures.
const instructionWidth = 20

func (p *Prompt) list(args string) error {
	const before, after = 9, 10
	in := p.inspect()
	location, err := p.listedLocation(args)
	if err != nil {
		return err
	}
	line := location.Line
	if line.Line == 0 && location.Thumb == nil && location.Places[0].Offset < 0 { // an address in view
		line = in.Code().Place(location.Places[0].Addr).Line(in.Source())
	}
	if line.Line == 0 {
		return p.showCodeAt(location, -before, before+1+after)
	}
	p.println(p.styled(cyan, line.String()))
	if in.IsARMFile(line.File) {
		p.showSourceAround(line, in.Line().Position, before, after)
	} else {
		p.showTimedSource(line, before, after)
	}
	return nil
}

// listedLocation is like the inspector's Locate, but takes a line that has no code as it is.
func (p *Prompt) listedLocation(args string) (inspect.Location, error) {
	if args == "" {
		return p.presentLocation(), nil
	}
	if line, isLine, err := p.inspect().ParseLine(args); isLine {
		return inspect.Location{Line: line}, err
	}
	return p.inspect().Locate(args)
}

func (p *Prompt) presentLocation() inspect.Location {
	in := p.inspect()
	if processor := in.ARM(); processor != nil {
		return inspect.Location{Thumb: []uint32{processor.PC}, Line: in.Line().Position}
	}
	return inspect.Location{Places: []where.Place{in.Place()}, Line: in.Line().Position}
}

func (p *Prompt) disassemble(args string) error {
	const usualCount, before, most = 16, 4, 4096
	if args == "" {
		return p.showCodeAt(p.presentLocation(), -before, usualCount)
	}
	in := p.inspect()
	location, err := in.Locate(args)
	if err == nil {
		return p.showCodeAt(location, 0, usualCount)
	}
	// Or else the last word is a count.
	last := strings.LastIndexAny(args, " \t,")
	count, countErr := in.Number(args[last+1:])
	if last < 0 || countErr != nil {
		return err
	}
	if count < 1 || count > most {
		return fmt.Errorf("the count is %d, and must be from 1 to %d", count, most)
	}
	location, err = in.Locate(strings.TrimRight(args[:last], " \t,"))
	if err != nil {
		return err
	}
	return p.showCodeAt(location, 0, int(count))
}

func (p *Prompt) showCodeAt(location inspect.Location, skip, count int) error {
	if location.Thumb != nil {
		p.showThumb(p.inspect().ThumbCode().Around(location.Thumb[0], skip, count))
		return nil
	}
	code, addr := p.inspect().Code(), location.Places[0].Addr
	if !location.IsAt(code, addr) {
		return fmt.Errorf(`$%04X now shows another bank; "list" shows the source of any`, addr)
	}
	p.showCode(code.Around(addr, skip, count))
	return nil
}

// eachSourceLine visits the lines around one, with their tabs expanded.
func (p *Prompt) eachSourceLine(at source.Position, before, after int, visit func(source.Position, string)) {
	lines := p.inspect().Source().Lines(at.File)
	for number := max(at.Line-before, 1); number <= min(at.Line+after, len(lines)); number++ {
		visit(source.Position{File: at.File, Line: number}, expandTabs(lines[number-1]))
	}
}

// showSourceAround shows the lines around one, and marks another if it is among them.
func (p *Prompt) showSourceAround(at, here source.Position, before, after int) {
	p.eachSourceLine(at, before, after, func(line source.Position, text string) {
		p.showLine(line == here, fmt.Sprintf("%4d  %s", line.Line, text), "")
	})
}

// showTimedSource is showSourceAround with the cycle figures of each line.
func (p *Prompt) showTimedSource(at source.Position, before, after int) {
	in := p.inspect()
	here, timing := in.Line().Position, in.Timing()
	p.println(p.styled(faint, strings.Repeat(" ", len("=> 1234  "))+cycles.ColumnsHeading))
	p.eachSourceLine(at, before, after, func(line source.Position, text string) {
		columns := strings.Repeat(" ", len(cycles.ColumnsHeading))
		figures, hasCode := timing.OfLine(line)
		if hasCode {
			columns = figures.Columns()
		}
		text = strings.TrimRight(fmt.Sprintf("%4d  %s  %s", line.Line, columns, text), " ")
		p.showLine(line == here, text, p.remark(figures, figures.Note()))
	})
}

func (p *Prompt) showCode(lines []disasm.Instruction) {
	width := len("LF000")
	for _, line := range lines {
		width = max(width, len(line.Label))
	}
	for _, line := range lines {
		text := fmt.Sprintf("$%04X  %-8s  %-*s  %-*s",
			line.Place.Addr, line.Hex(), width, line.Label, instructionWidth, line.Text)
		p.showLine(line.Place.Addr == p.inspect().Place().Addr, text, p.figuresOf(line))
	}
}

func (p *Prompt) showLine(isNext bool, text string, remark safeText) {
	if remark == "" {
		text = strings.TrimRight(text, " ")
	}
	if isNext {
		p.println(p.styled(bold, "=> "+text), remark)
	} else {
		p.println(p.styled(usual, "   "+text), remark)
	}
}

func (p *Prompt) figuresOf(instruction disasm.Instruction) safeText {
	if instruction.IsData {
		return ""
	}
	figures := p.inspect().Figures(instruction)
	return p.remark(figures, figures.String())
}

// remark gives words about some figures, to follow a line of code.
func (p *Prompt) remark(figures cycles.Figures, words string) safeText {
	switch {
	case words == "":
		return ""
	case figures.IsLate():
		return "  " + p.styled(red, "("+words+")")
	}
	return "  " + p.styled(faint, "("+words+")")
}
