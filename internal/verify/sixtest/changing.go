package sixtest

import (
	"slices"
	"strings"

	"github.com/sixer-emu/sixer/console"
	"github.com/sixer-emu/sixer/internal/machine/expr"
)

func compilePoke(c *compiler, s statement) (action, error) {
	list, err := expr.CompileList(s.rest, c.addressScope())
	if err != nil && !strings.Contains(s.rest, "=") {
		return nil, err
	}
	if err != nil || len(list) < 2 {
		return nil, errUsage
	}
	address, bytes := list[0], list[1:]
	return func(m *machine) error {
		var values []int64
		for _, e := range bytes {
			value, err := e.Eval(&m.env)
			if err != nil {
				return err
			}
			values = append(values, value)
		}
		m.doubtIfEarly()
		return m.edit(func(env *expr.Env) error { return address.Poke(env, values...) })
	}, address.CheckPokable()
}

func compileSet(c *compiler, s statement) (action, error) {
	assignments, err := expr.CompileAssignments(s.rest, c.scope)
	if err == nil && len(assignments) == 0 {
		err = errUsage
	}
	return func(m *machine) error {
		m.doubtIfEarly()
		return m.assign(assignments)
	}, err
}

func (m *machine) assign(assignments []expr.Assignment) error {
	return m.edit(func(env *expr.Env) error {
		for _, assignment := range assignments {
			if err := assignment.Run(env); err != nil {
				return err
			}
		}
		return nil
	})
}

// edit changes the console, and notes how to change the consoles of a check in the same way.
func (m *machine) edit(change func(*expr.Env) error) error {
	if err := change(&m.env); err != nil {
		return err
	}
	variables, mark := slices.Clone(m.env.Variables), m.env.Mark
	m.noteEdit(func(c *console.Console) {
		env := expr.Env{Console: c, Frame: c.LastFrame(), Variables: variables, Mark: mark}
		_ = change(&env) // it can fail only in a trial that has already taken another course
	})
	return nil
}
