package prompt

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/sixer-emu/sixer/console"
	"github.com/sixer-emu/sixer/internal/debugger"
	"github.com/sixer-emu/sixer/internal/where"
)

func (p *Prompt) print(args string) error {
	value, err := p.session.Value(args)
	if err == nil {
		p.printf("%s\n", value.Value)
	}
	return err
}

func (p *Prompt) display(args string) error {
	if args == "" {
		p.displays = nil
		return nil
	}
	if _, err := p.session.Value(args); err != nil {
		return err
	}
	p.displays = append(p.displays, args)
	p.showDisplay(args)
	return nil
}

func (p *Prompt) showDisplay(text string) {
	value, err := p.session.Value(text)
	if err != nil {
		value.Value = err.Error()
	}
	p.printf("%s = %s\n", text, value.Value)
}

func (p *Prompt) list(args string) error {
	const before, after = 9, 10
	place := p.session.Place()
	if colon := strings.LastIndexByte(args, ':'); colon >= 0 {
		at, err := p.session.Line(args[:colon], args[colon+1:])
		if err == nil {
			p.showSource(at, before, after)
		}
		return err
	} else if args != "" {
		places, err := p.session.Locate(args)
		if err != nil {
			return err
		}
		if place = places[0]; place.Offset < 0 {
			place = where.At(p.session.Console(), place.Addr)
		}
	}
	if at := place.Line(p.session.Source()); at.Line > 0 {
		p.printf("%s\n", p.styled(cyan, at.String()))
		p.showSource(at, before, after)
		return nil
	}
	return p.showCodeAt(place, -before, before+1+after)
}

func (p *Prompt) disassemble(args string) error {
	const usual, before, most = 16, 4, 4096
	if args == "" {
		return p.showCodeAt(p.session.Place(), -before, usual)
	}
	location, count := args, usual
	if numbers, err := p.session.Numbers(args, true); err == nil && len(numbers) == 2 {
		if numbers[1] < 1 || numbers[1] > most {
			return fmt.Errorf("the count is %d, and must be from 1 to %d", numbers[1], most)
		}
		location, count = strings.TrimRight(args[:strings.LastIndexAny(args, " \t,")+1], " \t,"), int(numbers[1])
	}
	places, err := p.session.Locate(location)
	if err != nil {
		return err
	}
	return p.showCodeAt(places[0], 0, count)
}

func (p *Prompt) showCodeAt(place where.Place, skip, count int) error {
	if !place.Is(p.session.Console(), place.Addr) {
		return fmt.Errorf(`$%04X now shows another bank; "list" shows the source of any`, place.Addr)
	}
	p.showCode(p.session.Code().Around(place.Addr, skip, count))
	return nil
}

func (p *Prompt) memory(args string) error {
	const usual = 16
	if args == "" {
		args = "$80 128"
	}
	r, err := p.session.Addresses(args)
	if err != nil {
		return err
	}
	if end := 1 << 16; !r.Sized {
		if r.InCart {
			end = len(p.session.Console().Cart().RAM())
		}
		r.Size = min(usual, end-r.Start)
	}
	p.showFields(p.session.Rows(r))
	return nil
}

func (p *Prompt) variables(args string) error {
	fields := slices.DeleteFunc(p.session.Variables(), func(f debugger.Field) bool {
		return !strings.Contains(strings.ToLower(f.Name), strings.ToLower(args))
	})
	if len(fields) == 0 {
		return fmt.Errorf("no variable has %.40q in its name", args)
	}
	for i, f := range fields {
		if address, _, _ := strings.Cut(f.Memory, ","); address != f.Name {
			fields[i].Name = address + "  " + f.Name
		}
	}
	p.showFields(fields)
	return nil
}

func (p *Prompt) showFields(fields []debugger.Field) {
	width := 0
	for _, f := range fields {
		width = max(width, len(f.Name))
	}
	for _, f := range fields {
		p.printf("%s  %s\n", p.styled(cyan, fmt.Sprintf("%-*s", width, f.Name)), f.Value)
	}
}

func shower(fields func(*debugger.Session) []debugger.Field) func(*Prompt, string) error {
	return func(p *Prompt, _ string) error {
		p.showFields(fields(p.session))
		return nil
	}
}

func (p *Prompt) stack(string) error {
	for depth, frame := range p.session.Stack() {
		p.printf("#%d  %s at %s\n", depth, frame.Routine, p.session.Describe(frame.Place))
	}
	return nil
}

func (p *Prompt) tia(args string) error {
	switch word, rest := cutKeyword(args, "registers", "regs"); {
	case rest != "":
		return errors.New(`only "registers" can follow tia`)
	case word != "":
		p.showFields(p.session.TIARegisters())
	default:
		p.showFields(p.session.TIA())
	}
	return nil
}

func (p *Prompt) cartridge(string) error {
	const most = 256
	p.showFields(p.session.Cartridge())
	size := len(p.session.Console().Cart().RAM())
	if p.showFields(p.session.Rows(debugger.Range{Size: min(size, most), InCart: true})); size > most {
		p.printf("\"memory cart[OFFSET] LENGTH\" shows the rest of the RAM.\n")
	}
	return nil
}

func trailer(usual int, bus bool) func(*Prompt, string) error {
	return func(p *Prompt, args string) error {
		count, err := p.count(args, usual)
		if err != nil {
			return err
		}
		return p.showTrail(count, bus)
	}
}

func (p *Prompt) showTrail(count int, bus bool) error {
	trail, err := p.session.Trail(p.ctx, count)
	if err != nil {
		return err
	}
	if len(trail) == 0 {
		p.printf("The history has no instruction before this one.\n")
		return nil
	}
	p.printf("%s\n", p.styled(faint, "line cycle"))
	for _, past := range trail {
		cpu := &past.Before
		p.printf("%4d %5d  $%04X  %-22s A=$%02X X=$%02X Y=$%02X  %s\n", past.Beam.Line, past.Beam.Cycle(), past.Place.Addr, past.Text,
			cpu.A, cpu.X, cpu.Y, p.session.Describe(past.Place))
		if bus {
			p.showBus(past)
		}
	}
	return nil
}

func (p *Prompt) showBus(past debugger.Past) {
	for _, cycle := range past.Bus {
		direction, note := "read", cycle.Note
		if cycle.Write {
			if direction = "write"; console.Decode(cycle.Addr) == console.TIA {
				note += fmt.Sprintf(", at pixel %d", cycle.Beam.Pixel())
			}
		}
		p.printf("%s\n", strings.TrimRight(fmt.Sprintf("%4d %5d    %-5s $%04X $%02X  %s",
			cycle.Beam.Line, cycle.Beam.Cycle(), direction, cycle.Addr, cycle.Value, note), " "))
	}
	if held := past.Cycles - len(past.Bus); held > 0 {
		p.printf("%14sheld for %d cycles\n", "", held)
	}
}
