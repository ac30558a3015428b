package prompt

import (
	"fmt"
	"slices"
	"strings"

	"github.com/sixer-emu/sixer/internal/debug/describe"
	"github.com/sixer-emu/sixer/internal/debug/inspect"
)

func (p *Prompt) memory(args string) error {
	const usualSize = 16
	in := p.inspect()
	if args == "" {
		p.showRows(in.RAM())
		return nil
	}
	r, err := in.Addresses(args)
	if err != nil {
		return err
	}
	if !r.Sized {
		end := 1 << 16
		if r.InCart {
			end = in.CartRAM().Size
		}
		r.Size = min(usualSize, end-r.Start)
	}
	p.showRows(r)
	return nil
}

func hasChanged(b inspect.Byte) bool { return b.Changed }

// markedBytes writes bytes, with those that have changed in colour.
func (p *Prompt) markedBytes(bytes []inspect.Byte) safeText {
	return safeText(describe.Bytes(bytes, func(b inspect.Byte, text string) string {
		if b.Changed {
			return string(p.styled(yellow, text))
		}
		return text
	}))
}

// showRows dumps memory. Without colour, a line of carets marks the bytes that have changed.
func (p *Prompt) showRows(r inspect.Range) {
	for _, row := range describe.Rows(p.inspect(), r) {
		p.println(p.styled(cyan, row.Name), "  ", p.markedBytes(row.Bytes))
		if p.Colour || !slices.ContainsFunc(row.Bytes, hasChanged) {
			continue
		}
		carets := describe.Bytes(row.Bytes, func(b inspect.Byte, text string) string {
			if b.Changed {
				return strings.Repeat("^", len(text))
			}
			return strings.Repeat(" ", len(text))
		})
		p.println(p.styled(usual, strings.Repeat(" ", len(row.Name))+"  "+carets))
	}
}

func (p *Prompt) variables(args string) error {
	lacksText := func(name string) bool { return !strings.Contains(strings.ToLower(name), strings.ToLower(args)) }
	in := p.inspect()
	variables := slices.DeleteFunc(describe.Named(in), func(v inspect.Variable) bool { return lacksText(v.Name) })
	globals := slices.DeleteFunc(in.Globals(), func(v inspect.CVariable) bool { return lacksText(v.Name) })
	if len(variables)+len(globals) == 0 {
		return fmt.Errorf("no variable has %.40q in its name", args)
	}
	width := 0
	for i, v := range variables {
		if address := v.Range.Address(); address != v.Name {
			variables[i].Name = address + "  " + v.Name
		}
		width = max(width, len(variables[i].Name))
	}
	for _, v := range variables {
		var mark safeText
		if !p.Colour && slices.ContainsFunc(v.Bytes, hasChanged) {
			mark = " *"
		}
		p.println(p.styled(cyan, fmt.Sprintf("%-*s", width, v.Name)), "  ", p.markedBytes(v.Bytes), mark)
	}
	p.showCVariables(globals)
	return nil
}
