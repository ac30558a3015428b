package prompt

import (
	"errors"
	"fmt"
	"strings"

	"github.com/sixer-emu/sixer/console"
	"github.com/sixer-emu/sixer/internal/debug/describe"
	"github.com/sixer-emu/sixer/internal/debug/inspect"
)

func (p *Prompt) print(args string) error {
	value, err := p.inspect().Value(args)
	if err != nil {
		return err
	}
	p.printf("%s\n", describe.Value(args, value).Value)
	return nil
}

func (p *Prompt) registers(string) error {
	if processor := p.inspect().ARM(); processor != nil {
		p.showARMRegisters(processor)
	}
	p.showRegisters()
	return nil
}

func (p *Prompt) where(string) error {
	p.showPlace()
	return nil
}

func (p *Prompt) stack(string) error {
	for depth, frame := range p.inspect().Stack() {
		if frame.ARM != nil {
			frame.Routine += p.arguments(depth)
		}
		p.printf("#%d  %s at %s\n", depth, frame.Routine, p.placeOfFrame(frame))
	}
	return nil
}

func (p *Prompt) tia(args string) error {
	in := p.inspect()
	switch word, rest := cutKeyword(args, "registers", "regs"); {
	case rest != "":
		return errors.New(`only "registers" can follow tia`)
	case word != "":
		p.showFields(describe.TIARegisters(in.TIAWriters(), in.Source()))
	default:
		p.showFields(describe.TIA(in.TIA()))
	}
	return nil
}

func (p *Prompt) riot(string) error {
	p.showFields(describe.RIOT(p.inspect().RIOT()))
	return nil
}

func (p *Prompt) cartridge(string) error {
	const most = 256
	in := p.inspect()
	p.showFields(describe.Cartridge(in.Cartridge()))
	ram := in.CartRAM()
	p.showRows(ram.Part(0, min(ram.Size, most)))
	if ram.Size > most {
		p.printf("\"memory cart[OFFSET] LENGTH\" shows the rest of the RAM.\n")
	}
	return nil
}

// maxTrail is the most instructions that one command lists: some fifteen frames.
const maxTrail = 100_000

func trailCommand(usualCount int, withBus bool) func(*Prompt, string) error {
	return func(p *Prompt, args string) error {
		count, err := p.count(args, usualCount)
		if err != nil {
			return err
		}
		if count > maxTrail {
			return fmt.Errorf("a trail can have %d instructions, not %d", maxTrail, count)
		}
		p.showTrail(count, withBus)
		return nil
	}
}

func (p *Prompt) showTrail(count int, withBus bool) {
	in := p.inspect()
	empty := true
	for past := range in.Trail(count) {
		if empty {
			p.println(p.styled(faint, "line cycle"))
		}
		empty = false
		cpu := &past.Before
		p.printf("%4d %5d  $%04X  %-22s A=$%02X X=$%02X Y=$%02X  %s\n", past.Beam.Line, past.Beam.Cycle(),
			past.Place.Addr, past.Text, cpu.A, cpu.X, cpu.Y, past.Place.Describe(in.Source()))
		if withBus {
			p.showBus(past)
		}
	}
	if empty {
		p.printf("The history has no instruction before this one.\n")
	}
}

func (p *Prompt) showBus(past inspect.PastInstruction) {
	for _, cycle := range past.Bus {
		direction, note := "read", cycle.Note
		if cycle.Write {
			direction = "write"
		}
		if cycle.Write && console.Decode(cycle.Addr) == console.TIA {
			note += fmt.Sprintf(", at pixel %d", cycle.Beam.Pixel())
		}
		line := fmt.Sprintf("%4d %5d    %-5s $%04X $%02X  %s",
			cycle.Beam.Line, cycle.Beam.Cycle(), direction, cycle.Addr, cycle.Value, note)
		p.printf("%s\n", strings.TrimRight(line, " "))
	}
	if held := past.Cycles - len(past.Bus); held > 0 {
		p.printf("%14sheld for %d cycles\n", "", held)
	}
}
