package prompt

import (
	"fmt"
	"strings"

	"github.com/sixer-emu/sixer/internal/debug/debugger"
	"github.com/sixer-emu/sixer/internal/debug/describe"
)

func (p *Prompt) showStop(stop debugger.Stop) {
	if stop.Reason == debugger.Faulted || stop.Reason == debugger.GaveUp {
		p.failed = true
	}
	if text := stop.String(); text != "" {
		p.println(p.styled(yellow, text))
	}
	p.showPlace()
}

// The lines that a stop shows before and after its own.
const linesBefore, linesAfter = 2, 3

func (p *Prompt) showPlace() {
	if p.Brief {
		p.showDisplayedCommands()
		return
	}
	in := p.inspect()
	if processor := in.ARM(); processor != nil {
		p.showARMPlace(processor)
		p.showDisplays()
		return
	}
	place, line := in.Place(), in.Line()
	if line.Line == 0 {
		p.println(p.styled(cyan, place.Describe(in.Source())))
		p.showCode(in.Code().Around(place.Addr, -linesBefore, linesBefore+1+linesAfter))
	} else {
		heading := line.Position.String()
		if routine, ok := in.Source().RoutineAt(place.Offset); ok {
			heading += " in " + routine.Name
		}
		p.println(p.styled(cyan, heading+line.Uses()))
		p.showSourceAround(line.Position, line.Position, linesBefore, linesAfter)
		next := in.Code().At(place.Addr)
		text := fmt.Sprintf("$%04X  %-8s  %-*s", place.Addr, next.Hex(), instructionWidth, next.Text)
		p.println(p.styled(usual, text), p.figuresOf(next))
	}
	p.showRegisters()
	p.showDisplays()
}

func (p *Prompt) showRegisters() {
	in := p.inspect()
	r := in.Registers()
	p.printf("A=$%02X X=$%02X Y=$%02X SP=$%02X PC=$%04X P=$%02X %s\n", r.A, r.X, r.Y, r.SP, r.PC, byte(r.P), r.P)
	var parts []string
	for _, f := range describe.Position(in.Position()) {
		parts = append(parts, f.Name+" "+f.Value)
	}
	p.printf("%s\n", strings.Join(parts, "  "))
}

func (p *Prompt) display(args string) error {
	if args == "" {
		p.displayed = nil
		p.session.SetDisplays(nil)
		return nil
	}
	_, err := p.inspect().Value(args)
	if err == nil {
		p.session.SetDisplays(append(p.session.Displays(), args))
		p.showValue(args)
		return nil
	}
	name, _ := cutWord(args)
	if c := lookupWhole(name); c == nil || !c.displayable {
		return err
	}
	if err := p.runDisplayed(args); err != nil {
		return err
	}
	p.displayed = append(p.displayed, args)
	return nil
}

func (p *Prompt) runDisplayed(line string) error {
	name, args := cutWord(line)
	c := lookupWhole(name)
	if err := c.checkArguments(args); err != nil {
		return err
	}
	return c.run(p, args)
}

func (p *Prompt) showDisplayedCommands() {
	for _, line := range p.displayed {
		if err := p.runDisplayed(line); err != nil {
			p.printf("%s: %v\n", line, err)
		}
	}
}

func (p *Prompt) showDisplays() {
	p.showDisplayedCommands()
	for _, expression := range p.session.Displays() {
		p.showValue(expression)
	}
}

func (p *Prompt) showValue(expression string) {
	if value, err := p.inspect().Value(expression); err != nil {
		p.printf("%s = %v\n", expression, err)
	} else {
		p.printf("%s = %s\n", expression, describe.Value(expression, value).Value)
	}
}
