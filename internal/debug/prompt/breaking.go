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
	return debugger.ParseBreak(cmp.Or(args, p.here()), p.session.Source())
}

// here gives the next instruction as a location that tells its bank, if the source can.
func (p *Prompt) here() string {
	place, line := p.session.Place(), p.session.Line().Position
	if entries, _ := p.session.Source().Entries(line); len(entries) == 1 && entries[0].Offset == place.Offset {
		return line.String()
	}
	return fmt.Sprintf("$%04X", place.Addr)
}

func (p *Prompt) addBreak(args string) error { return p.add(p.parseBreak(args)) }

func (p *Prompt) addWatch(args string) error {
	spec := debugger.Spec{Kind: debugger.OnUse}
	spec.Where, spec.Condition = debugger.CutCondition(args)
	word, rest := cutWord(spec.Where)
	kinds := map[string]debugger.Kind{"read": debugger.OnRead, "write": debugger.OnWrite, "access": debugger.OnAccess, "change": debugger.OnChange}
	if kind, ok := kinds[strings.ToLower(word)]; ok && rest != "" {
		spec.Kind, spec.Where = kind, rest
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
		if p.printf("%3d  %s", b.ID, b); b.Disabled {
			p.printf(" (disabled)")
		}
		p.printf("\n")
	}
	if len(p.session.Breakpoints()) == 0 {
		p.printf("There are no breakpoints.\n")
	}
	return nil
}

func eachBreakpoint(done string, do func(*debugger.Session, *debugger.Breakpoint)) func(*Prompt, string) error {
	return func(p *Prompt, args string) error {
		all := p.session.Breakpoints()
		chosen := slices.Clone(all)
		if args != "" {
			chosen = nil
		}
		for _, word := range strings.Fields(strings.ReplaceAll(args, ",", " ")) {
			i := slices.IndexFunc(all, func(b *debugger.Breakpoint) bool { return strconv.Itoa(b.ID) == word })
			if i < 0 {
				return fmt.Errorf(`there is no breakpoint %.40q; "breakpoints" lists their numbers`, word)
			}
			chosen = append(chosen, all[i])
		}
		for _, b := range chosen {
			do(p.session, b)
			p.printf("%s breakpoint %d %s\n", done, b.ID, b)
		}
		return nil
	}
}
