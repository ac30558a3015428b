package prompt

import (
	"errors"
	"fmt"
	"strings"

	"github.com/sixer-emu/sixer/internal/debug/describe"
	"github.com/sixer-emu/sixer/internal/debug/inspect"
	"github.com/sixer-emu/sixer/internal/machine/disasm"
)

// showARMPlace shows a stop inside an ARM call.
func (p *Prompt) showARMPlace(processor *inspect.ARM) {
	in := p.inspect()
	p.showFrameSource(in.Stack()[0])
	if in.Source().Lines(in.Line().File) == nil {
		p.showThumb(in.ThumbCode().Around(processor.PC, -linesBefore, linesBefore+1+linesAfter))
	} else {
		next := in.ThumbCode().At(processor.PC)
		p.printf("$%08X  %-9s  %s\n", next.Addr, next.Hex(), next.Text)
	}
	position := in.Position()
	p.printf("cycle %d of an ARM call  frame %d  scanline %d\n", processor.Cycles, position.Frame, position.Line)
}

func (p *Prompt) showFrameSource(frame inspect.StackFrame) {
	p.println(p.styled(cyan, p.placeOfFrame(frame)+" in "+frame.Routine))
	p.showSourceAround(frame.Line.Position, frame.Line.Position, linesBefore, linesAfter)
}

func (p *Prompt) placeOfFrame(frame inspect.StackFrame) string {
	switch {
	case frame.Line.Line > 0:
		return frame.Line.String()
	case frame.ARM != nil:
		return fmt.Sprintf("ARM $%08X", frame.ARM.PC)
	}
	return frame.Place.Describe(p.inspect().Source())
}

func (p *Prompt) showThumb(lines []disasm.Thumb) {
	processor := p.inspect().ARM()
	for _, line := range lines {
		if line.Label != "" {
			p.println(p.styled(cyan, line.Label+":"))
		}
		text := fmt.Sprintf("$%08X  %-9s  %-30s", line.Addr, line.Hex(), line.Text)
		var remark safeText
		if line.Line.Line > 0 {
			remark = "  " + p.styled(faint, line.Line.String())
		}
		p.showLine(processor != nil && line.Addr == processor.PC, text, remark)
	}
}

func (p *Prompt) showARMRegisters(processor *inspect.ARM) {
	const inRow = 4
	var row []string
	for number, value := range processor.Registers {
		row = append(row, fmt.Sprintf("%3s=$%08X", disasm.RegisterName(uint32(number)), value))
		if len(row) == inRow {
			p.printf("%s\n", strings.Join(row, " "))
			row = nil
		}
	}
	p.printf("flags %s\n", describe.ARMFlags(processor.Flags))
}

// arguments gives those of a C function's frame in brackets. A long value is left out.
func (p *Prompt) arguments(depth int) string {
	const longest = 40
	var list []string
	for _, v := range p.inspect().InFrame(depth).Locals() {
		if len(v.Text) > longest {
			v.Text = "…"
		}
		if v.IsArgument {
			list = append(list, v.Name+" = "+v.Text)
		}
	}
	return "(" + strings.Join(list, ", ") + ")"
}

func (p *Prompt) locals(string) error {
	if locals := p.inspect().Locals(); len(locals) > 0 {
		p.showCVariables(locals)
	} else {
		p.printf("There are no local variables here.\n")
	}
	return nil
}

func (p *Prompt) showCVariables(variables []inspect.CVariable) {
	width := 0
	for _, v := range variables {
		width = max(width, len(v.Name))
	}
	for _, v := range variables {
		text := p.styled(usual, v.Text)
		if v.Changed && p.Colour {
			text = p.styled(yellow, v.Text)
		} else if v.Changed {
			text += " *"
		}
		p.println(p.styled(cyan, fmt.Sprintf("%-*s", width, v.Name)), "  ", text)
	}
}

func (p *Prompt) up(args string) error   { return p.changeFrame(args, 1) }
func (p *Prompt) down(args string) error { return p.changeFrame(args, -1) }

func (p *Prompt) changeFrame(args string, direction int) error {
	count, err := p.count(args, 1)
	if err != nil {
		return err
	}
	stack, selected := p.inspect().Stack(), p.session.SelectedFrame()
	index := min(max(selected+direction*min(count, len(stack)), 0), len(stack)-1)
	if index == selected {
		return errors.New("the call stack has no more frames that way")
	}
	p.session.SelectFrame(index)
	p.showFrameSource(stack[index])
	return nil
}
