package prompt

import (
	"strings"

	"github.com/sixer-emu/sixer/console"
	"github.com/sixer-emu/sixer/internal/debug/describe"
	"github.com/sixer-emu/sixer/internal/machine/controls"
)

func (p *Prompt) set(args string) error { return p.session.Assign(args) }

func (p *Prompt) poke(args string) error { return p.session.Poke(args) }

func (p *Prompt) hold(args string) error {
	input := p.inspect().Console().Input()
	if err := controls.Hold(&input, strings.Fields(args)...); err != nil {
		return err
	}
	p.setInput(input)
	return nil
}

func (p *Prompt) release(args string) error {
	var input console.Input
	if args != "" {
		input = p.inspect().Console().Input()
	}
	for name := range strings.FieldsSeq(args) {
		control, err := controls.Lookup(name)
		if err != nil {
			return err
		}
		control.Set(&input, 0)
	}
	p.setInput(input)
	return nil
}

func (p *Prompt) setInput(input console.Input) {
	p.session.SetSource(nil)
	p.session.SetInput(input)
	p.printf("Holding %s.\n", describe.Held(input))
}
