package prompt

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"sync"

	"github.com/sixer-emu/sixer/internal/text/suggest"
)

type command struct {
	name      string
	aliases   []string
	arguments string // their form; none are needed if it is empty or begins with "["
	summary   string
	details   string
	examples  []example
	keywords  []string // to complete
	run       func(p *Prompt, args string) error

	repeats     bool // on an empty line
	displayable bool // "display" can run it at every stop
	promptOnly  bool // an editor has its own way to do this, and would lose track
}

type example struct{ line, effect string }

type group struct {
	title    string
	commands []command
}

var table func() []group

// The help is in the table and reads it, so the table cannot be a plain initializer.
func init() { table = sync.OnceValue(newTable) }

func commandNames() (names []string) {
	for _, g := range table() {
		for _, c := range g.commands {
			names = append(names, c.name)
		}
	}
	return names
}

// lookupWhole finds a command by its name or an alias, or returns nil.
func lookupWhole(name string) *command {
	name = strings.ToLower(name)
	for _, g := range table() {
		for i, c := range g.commands {
			if c.name == name || slices.Contains(c.aliases, name) {
				return &g.commands[i]
			}
		}
	}
	return nil
}

// lookup also finds a command by a start of its name that no other has.
func lookup(name string) (*command, error) {
	if c := lookupWhole(name); c != nil {
		return c, nil
	}
	begun := slices.DeleteFunc(commandNames(), func(whole string) bool {
		return !strings.HasPrefix(whole, strings.ToLower(name))
	})
	switch len(begun) {
	case 0:
		hint := cmp.Or(suggest.Hint(name, commandNames()), `; "help" lists them`)
		return nil, fmt.Errorf("there is no command %.40q%s", name, hint)
	case 1:
		return lookupWhole(begun[0]), nil
	}
	return nil, fmt.Errorf("%q begins more than one command: %s", name, strings.Join(begun, ", "))
}

// IsCommand reports whether a line begins with a command, and if so whether an editor's debug console may run it.
// There it must be whole or an alias, since it shares the console with expressions.
func IsCommand(line string) (is, suitsEditors bool) {
	name, _ := cutWord(line)
	c := lookupWhole(name)
	return c != nil, c != nil && !c.promptOnly
}

func (c *command) usage() string { return strings.TrimSpace(c.name + " " + c.arguments) }

func (c *command) checkArguments(args string) error {
	switch {
	case c.arguments == "" && args != "":
		return fmt.Errorf("%s takes nothing after it, and was given %.40q", c.name, args)
	case c.arguments != "" && c.arguments[0] != '[' && args == "":
		return fmt.Errorf("%s needs more: %s", c.name, c.usage())
	}
	return nil
}
