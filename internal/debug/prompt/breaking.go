package prompt

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/sixer-emu/sixer/internal/debug/debugger"
)

func breakKeywords() []string { return []string{"if", "beam", "check"} }

func (p *Prompt) parseBreak(args string) debugger.Spec {
	return debugger.ParseBreak(cmp.Or(args, p.here()), p.inspect().Source())
}

// here gives the next instruction as a location that tells its bank, if the source can.
func (p *Prompt) here() string {
	in := p.inspect()
	if processor := in.ARM(); processor != nil {
		return fmt.Sprintf("arm $%08X", processor.PC)
	}
	place, line := in.Place(), in.Line().Position
	if entries, _ := in.Source().Entries(line); len(entries) == 1 && entries[0].Offset == place.Offset {
		return line.String()
	}
	return fmt.Sprintf("$%04X", place.Addr)
}

func (p *Prompt) addBreak(args string) error { return p.add(p.parseBreak(args)) }

func (p *Prompt) addWatch(args string) error {
	spec := debugger.Spec{Kind: debugger.OnUse}
	spec.Where, spec.Condition = debugger.CutCondition(args)
	word, rest := cutWord(spec.Where)
	kinds := map[string]debugger.Kind{
		"read": debugger.OnRead, "write": debugger.OnWrite, "access": debugger.OnAccess, "change": debugger.OnChange,
	}
	if kind, ok := kinds[strings.ToLower(word)]; ok && rest != "" {
		spec.Kind = kind
		spec.Where = rest
	}
	if spec.Where == "" {
		return errors.New("watch needs an address, as in \"watch $80\"")
	}
	return p.add(spec)
}

func (p *Prompt) add(spec debugger.Spec) error {
	b, err := p.session.Add(spec)
	if err == nil {
		p.printf("Breakpoint %d %s\n", b.ID, b)
	}
	return err
}

func (p *Prompt) listBreakpoints(string) error {
	for _, b := range p.session.Breakpoints() {
		p.printf("%3d  %s", b.ID, b)
		if b.Disabled {
			p.printf(" (disabled)")
		}
		p.printf("\n")
	}
	if len(p.session.Breakpoints()) == 0 {
		p.printf("There are no breakpoints.\n")
	}
	return nil
}

func (p *Prompt) delete(args string) error {
	return p.eachBreakpoint(args, "Deleted", p.session.Remove)
}

func (p *Prompt) disable(args string) error {
	return p.eachBreakpoint(args, "Disabled", func(b *debugger.Breakpoint) { p.session.SetEnabled(b, false) })
}

func (p *Prompt) enable(args string) error {
	return p.eachBreakpoint(args, "Enabled", func(b *debugger.Breakpoint) { p.session.SetEnabled(b, true) })
}

// eachBreakpoint does something to the breakpoints that have some numbers, or to all if there are no numbers.
func (p *Prompt) eachBreakpoint(numbers, done string, do func(*debugger.Breakpoint)) error {
	all := p.session.Breakpoints()
	var chosen []*debugger.Breakpoint
	for _, word := range strings.Fields(strings.ReplaceAll(numbers, ",", " ")) {
		i := slices.IndexFunc(all, func(b *debugger.Breakpoint) bool { return strconv.Itoa(b.ID) == word })
		if i < 0 {
			return fmt.Errorf(`there is no breakpoint %.40q; "breakpoints" lists their numbers`, word)
		}
		chosen = append(chosen, all[i])
	}
	if numbers == "" {
		chosen = all
	}
	for _, b := range chosen {
		do(b)
		p.printf("%s breakpoint %d %s\n", done, b.ID, b)
	}
	return nil
}
