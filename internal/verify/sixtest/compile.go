package sixtest

import (
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/sixer-emu/sixer/asm/source"
	"github.com/sixer-emu/sixer/internal/build/project"
	"github.com/sixer-emu/sixer/internal/machine/expr"
	"github.com/sixer-emu/sixer/internal/machine/loader"
)

// An action is what a statement does when its turn comes. Lines of the same text share one, so an action that needs
// its line asks the machine.
type action func(*machine) error

// A compiler turns one test's statements into actions.
type compiler struct {
	settings
	program        *loader.Program
	scope          expr.Scope
	looksAtPicture bool // some statement does
	actions        map[actionKey]action
	// actionsText is the length of the text that the actions were compiled from.
	actionsText int
	onMistake   func(error) // the suite's
}

// An actionKey has the file too, because paths are relative to it.
type actionKey struct{ file, command, rest string }

// maxActionsText bounds the memory of a script with millions of different lines. The actions that are dropped are
// compiled again.
const maxActionsText = 256 << 10

// errUsage stands for the message that shows how a command is written.
var errUsage = errors.New("usage")

func explainUsage(s statement, err error) error {
	if !errors.Is(err, errUsage) {
		return err
	}
	return fmt.Errorf("%s is written: %s", s.command, commands()[s.command].usage)
}

// compile loads a test's ROM, and finds every mistake that can be found without running it.
func (s *suite) compile(t *test) (*compiler, error) {
	if t.err != nil {
		return nil, t.err
	}
	c := &compiler{actions: map[actionKey]action{}, onMistake: s.onMistake}
	if err := c.readSettings(t); err != nil {
		return nil, err
	}
	if c.rom.command == "" {
		c.rom.at = source.Position{File: t.file, Line: 1}
	}
	c.override(s.Options)
	var err error
	c.program, err = s.load(c.settings, filepath.Dir(t.file))
	if errors.Is(err, project.ErrNoProject) {
		err = fmt.Errorf(`the script names no ROM, and no %s does; start it with "rom FILE"`, project.FileName)
	}
	if err != nil {
		return nil, c.rom.broken(explainUsage(c.rom, err))
	}
	c.scope.Symbols = c.program.Source()
	c.scope.C = c.program.ARMSource()
	c.scope.OnPicture = func() { c.looksAtPicture = true }
	return c, c.compileAll(t)
}

// stopAt returns the error with which a statement's mistake ends the compilation, or nil if that is to go on.
func (c *compiler) stopAt(s statement, mistake error) error {
	if mistake == nil {
		return nil
	}
	err := s.broken(explainUsage(s, mistake))
	if c.onMistake == nil {
		return err
	}
	c.onMistake(err)
	return nil
}

func (c *compiler) compileAll(t *test) error {
	var repeats []statement // those that are open
	for s := range t.start().statements {
		if s.command == "end" && s.rest == "" && len(repeats) > 0 {
			repeats = repeats[:len(repeats)-1]
			continue
		}
		_, err := c.action(s)
		if err := c.stopAt(s, err); err != nil {
			return err
		}
		if s.command == "repeat" {
			repeats = append(repeats, s)
		}
		if len(repeats) > maxNesting {
			return s.broken(fmt.Errorf("repeats are nested more than %d deep", maxNesting))
		}
	}
	if len(repeats) > 0 {
		return repeats[len(repeats)-1].broken(errors.New(`this repeat has no "end"`))
	}
	return nil
}

// action compiles a statement, unless one of the same text has been compiled.
func (c *compiler) action(s statement) (action, error) {
	key := actionKey{s.at.File, s.command, s.rest}
	if known, found := c.actions[key]; found {
		return known, nil
	}
	compile := commands()[s.command].compile
	if compile == nil { // a setting, which has had its effect
		return func(*machine) error { return nil }, nil
	}
	compiled, err := compile(c, s)
	if err != nil {
		return nil, err
	}
	if c.actionsText > maxActionsText {
		clear(c.actions)
		c.actionsText = 0
	}
	c.actionsText += len(s.command) + len(s.rest)
	c.actions[key] = compiled
	return compiled, nil
}

// expression compiles text that stands for a value.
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
	_, err := expr.Compile("@"+name, c.scope)
	isMachineValue := err == nil
	switch {
	case !expr.IsName(name):
		return 0, errUsage
	case isSymbol:
		return 0, fmt.Errorf("%s is one of the program's symbols; choose another name", name)
	case isMachineValue:
		return 0, fmt.Errorf("%s is one of the machine's values; choose another name, or use set to change a register",
			name)
	case len(c.scope.Variables) == maxVariables:
		return 0, fmt.Errorf("a test can have %d names of its own", maxVariables)
	}
	c.scope.Variables = append(c.scope.Variables, name)
	return len(c.scope.Variables) - 1, nil
}
