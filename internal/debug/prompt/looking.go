package prompt

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/sixer-emu/sixer/console"
	"github.com/sixer-emu/sixer/internal/debug/debugger"
	"github.com/sixer-emu/sixer/internal/machine/where"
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
	l := p.location()
	if args != "" {
		var isLine bool
		var err error
		if l.Line, isLine, err = p.session.ParseLine(args); !isLine {
			l, err = p.session.Locate(args)
		}
		if err != nil {
			return err
		}
	}
	if l.Line.Line == 0 && l.Places[0].Offset < 0 { // an address, in the banks now in view
		l.Line = where.At(p.session.Console(), l.Places[0].Addr).Line(p.session.Source())
	}
	if l.Line.Line == 0 {
		return p.showCodeAt(l, -before, before+1+after)
	}
	p.printf("%s\n", p.styled(cyan, l.Line.String()))
	p.showSource(l.Line, before, after)
	return nil
}

// location returns that of the present stop.
func (p *Prompt) location() debugger.Location {
	return debugger.Location{Places: []where.Place{p.session.Place()}, Line: p.session.Line().Position}
}

func (p *Prompt) disassemble(args string) error {
	const usual, before, most = 16, 4, 4096
	if args == "" {
		return p.showCodeAt(p.location(), -before, usual)
	}
	location, count := args, usual
	if numbers, err := p.session.Numbers(args, true); err == nil && len(numbers) == 2 {
		if numbers[1] < 1 || numbers[1] > most {
			return fmt.Errorf("the count is %d, and must be from 1 to %d", numbers[1], most)
		}
		location, count = strings.TrimRight(args[:strings.LastIndexAny(args, " \t,")+1], " \t,"), int(numbers[1])
	}
	l, err := p.session.Locate(location)
	if err != nil {
		return err
	}
	return p.showCodeAt(l, 0, count)
}

func (p *Prompt) showCodeAt(l debugger.Location, skip, count int) error {
	addr := l.Places[0].Addr
	if !l.IsAt(p.session.Console(), addr) {
		return fmt.Errorf(`$%04X now shows another bank; "list" shows the source of any`, addr)
	}
	p.showCode(p.session.Code().Around(addr, skip, count))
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
		at := frame.Line.String()
		if frame.Line.Line == 0 {
			at = p.session.Describe(frame.Place)
		}
		p.printf("#%d  %s at %s\n", depth, frame.Routine, at)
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

// maxTrail is the most instructions that one command lists: some fifteen frames.
const maxTrail = 100_000

func trailer(usual int, bus bool) func(*Prompt, string) error {
	return func(p *Prompt, args string) error {
		count, err := p.count(args, usual)
		if err == nil && count > maxTrail {
			err = fmt.Errorf("a trail can have %d instructions, not %d", maxTrail, count)
		}
		if err == nil {
			p.showTrail(count, bus)
		}
		return err
	}
}

func (p *Prompt) showTrail(count int, bus bool) {
	empty := true
	for past := range p.session.Trail(p.ctx, count) {
		if empty {
			p.printf("%s\n", p.styled(faint, "line cycle"))
		}
		empty = false
		cpu := &past.Before
		p.printf("%4d %5d  $%04X  %-22s A=$%02X X=$%02X Y=$%02X  %s\n", past.Beam.Line, past.Beam.Cycle(), past.Place.Addr, past.Text,
			cpu.A, cpu.X, cpu.Y, p.session.Describe(past.Place))
		if bus {
			p.showBus(past)
		}
	}
	if empty {
		p.printf("The history has no instruction before this one.\n")
	}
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
