package sixtest

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/sixer-emu/sixer/controller"
	"github.com/sixer-emu/sixer/internal/machine/expr"
	"github.com/sixer-emu/sixer/internal/machine/loader"
)

// An action is what a statement does when its turn comes.
type action func(*machine) error

type step struct {
	statement
	run action
}

// A plan is a compiled test.
type plan struct {
	rom       statement
	program   *loader.Program
	setup     loader.Setup
	saveKey   string // the file with its contents at the start
	steps     []step
	variables int
}

type compiler struct {
	plan
	scope   expr.Scope
	pending []statement
	depth   int
}

// errUsage stands for the message that shows how a command is written.
var errUsage = errors.New("usage")

func explainUsage(s statement, err error) error {
	if !errors.Is(err, errUsage) {
		return err
	}
	return fmt.Errorf("%s is written: %s", s.command, commands()[s.command].usage)
}

func (r *runner) compile(t *test) (*plan, error) {
	if t.err != nil {
		return nil, t.err
	}
	c := &compiler{pending: slices.Concat(t.shared, t.own)}
	if err := c.readSettings(); err != nil {
		return nil, err
	}
	if c.rom.command == "" {
		return nil, fmt.Errorf(`%s: the script names no ROM; start it with "rom FILE"`, t.file)
	}
	var err error
	c.override(r.Setup)
	if c.program, err = r.load(c.rom, c.setup); err != nil {
		return nil, c.rom.broken(explainUsage(c.rom, err))
	}
	c.scope.Symbols = c.program.Source()
	if c.steps, err = c.block(nil); err != nil {
		return nil, err
	}
	c.variables = len(c.scope.Variables)
	return &c.plan, nil
}

// readSettings takes in the commands that describe the machine, and refuses unknown ones.
func (c *compiler) readSettings() error {
	var firstRun statement
	for _, s := range c.pending {
		command, known := commands()[s.command]
		switch {
		case !known:
			return s.broken(fmt.Errorf("there is no command %.40q%s", s.command, hintForCommand(s.command)))
		case command.runs:
			firstRun = cmp.Or(firstRun, s)
		case command.setting == nil:
		case firstRun.command != "":
			return s.broken(fmt.Errorf("%s describes the machine, so it must come before the %s at %s",
				s.command, firstRun.command, firstRun.at))
		default:
			if err := command.setting(&c.plan, s); err != nil {
				return s.broken(explainUsage(s, err))
			}
		}
	}
	return nil
}

// override lets the command line's flags win over the script.
func (p *plan) override(flags loader.Setup) {
	p.setup.Scheme = cmp.Or(flags.Scheme, p.setup.Scheme)
	p.setup.Standard = cmp.Or(flags.Standard, p.setup.Standard)
	p.setup.Seed = cmp.Or(flags.Seed, p.setup.Seed)
	for port, kind := range flags.Controllers {
		p.setup.Controllers[port] = cmp.Or(kind, p.setup.Controllers[port])
	}
	if p.setup.SaveKey = flags.SaveKey; flags.SaveKey != nil {
		p.saveKey = ""
	}
	if left := p.setup.Controllers[0]; p.saveKey != "" && (left == nil || !left.HasSaveKey()) {
		p.setup.Controllers[1] = cmp.Or(p.setup.Controllers[1], new(controller.SaveKey))
	}
}

// A located error already names its line.
type located struct{ error }

// block compiles up to the "end" that closes a statement, or with nil to the last line.
func (c *compiler) block(opener *statement) (steps []step, err error) {
	for len(c.pending) > 0 {
		s := c.pending[0]
		c.pending = c.pending[1:]
		if s.command == "end" && opener != nil && s.rest == "" {
			return steps, nil
		}
		compile := commands()[s.command].compile
		if compile == nil {
			continue
		}
		run, err := compile(c, s)
		if err != nil {
			return nil, locate(s, explainUsage(s, err))
		}
		steps = append(steps, step{s, run})
	}
	if opener != nil {
		return nil, errors.New(`this repeat has no "end"`)
	}
	return steps, nil
}

func locate(s statement, err error) error {
	if _, ok := errors.AsType[located](err); ok {
		return err
	}
	return located{s.broken(err)}
}

func (c *compiler) expression(text string) (*expr.Expr, error) {
	if text == "" {
		return nil, errUsage
	}
	e, err := expr.Compile(text, c.scope)
	if err != nil {
		return nil, err
	}
	return e, e.CheckValue()
}

// addressScope is the scope of text that stands for an address.
func (c *compiler) addressScope() expr.Scope {
	scope := c.scope
	scope.Address = true
	return scope
}

// A count is a number of frames, instructions or turns.
type count struct{ *expr.Expr }

func (c *compiler) count(text string) (count, error) {
	e, err := c.expression(text)
	if err != nil {
		return count{}, err
	}
	if _, constant := e.Constant(); constant {
		_, err = count{e}.get(new(expr.Env))
	}
	return count{e}, err
}

func (n count) get(env *expr.Env) (int, error) {
	value, err := n.Eval(env)
	if err == nil && (value < 0 || value > maxCount) {
		return 0, fmt.Errorf("a count is from 0 to %d, and this one is %d", maxCount, value)
	}
	return int(value), err
}

// countClause takes "KEYWORD N" off the end of text.
func (c *compiler) countClause(text, keyword, otherwise string) (before string, n count, err error) {
	before, after, found := cutClause(text, keyword)
	if !found {
		after = otherwise
	}
	n, err = c.count(after)
	return before, n, err
}

// variable returns the index of a name of the script's own, which it adds if it is new.
func (c *compiler) variable(name string) (int, error) {
	const maxVariables = 1000
	if i := slices.IndexFunc(c.scope.Variables, func(v string) bool { return strings.EqualFold(v, name) }); i >= 0 {
		return i, nil
	}
	_, isSymbol := c.scope.Symbols.Lookup(name)
	_, notMachines := expr.Compile("@"+name, c.scope)
	switch {
	case !expr.IsName(name):
		return 0, errUsage
	case isSymbol:
		return 0, fmt.Errorf("%s is one of the program's symbols; choose another name", name)
	case notMachines == nil:
		return 0, fmt.Errorf("%s is one of the machine's values; choose another name, or use set to change a register", name)
	case len(c.scope.Variables) == maxVariables:
		return 0, fmt.Errorf("a test can have %d names of its own", maxVariables)
	}
	c.scope.Variables = append(c.scope.Variables, name)
	return len(c.scope.Variables) - 1, nil
}
