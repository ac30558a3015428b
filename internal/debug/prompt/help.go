package prompt

import (
	"fmt"
	"strings"

	"github.com/sixer-emu/sixer/internal/machine/expr"
)

func (p *Prompt) help(args string) error {
	if strings.EqualFold(args, "expressions") {
		p.printf("Numbers are 200, $C8 or %%11001000. " +
			"A symbol is its value, so lives is an address and [lives] the byte there.\n" +
			"The operators are those of C. docs/expressions.md has the rest.\n")
		for _, word := range expr.Words() {
			p.printf("  %-16s %s\n", word.Form, word.Help)
		}
		return nil
	}
	if args == "" {
		for _, g := range table() {
			p.println(p.styled(bold, g.title))
			for _, c := range g.commands {
				p.printf("  %-12s %s\n", c.name, c.summary)
			}
		}
		p.printf("Enter repeats the last step. \"help COMMAND\" says more.\n")
		return nil
	}
	c, err := lookup(args)
	if err != nil {
		return err
	}
	p.println(p.styled(bold, c.usage()), p.styled(usual, c.also("%s")))
	p.printf("%s\n", wrap(c.description(), 79))
	for _, line := range c.exampleLines() {
		p.printf("  %s\n", line)
	}
	return nil
}

func (c *command) description() string { return strings.TrimSpace(c.summary + ". " + c.details) }

func (c *command) also(format string) string {
	var names []string
	for _, alias := range c.aliases {
		names = append(names, fmt.Sprintf(format, alias))
	}
	if names == nil {
		return ""
	}
	return " (also " + strings.Join(names, ", ") + ")"
}

func (c *command) exampleLines() (lines []string) {
	for _, example := range c.examples {
		line := example.line
		if example.effect != "" {
			line = fmt.Sprintf("%-26s # %s", line, example.effect)
		}
		lines = append(lines, line)
	}
	return lines
}

func wrap(text string, width int) string {
	var lines []string
	for word := range strings.FieldsSeq(text) {
		if n := len(lines) - 1; n >= 0 && len(lines[n])+len(word) < width {
			lines[n] += " " + word
		} else {
			lines = append(lines, word)
		}
	}
	return strings.Join(lines, "\n")
}
