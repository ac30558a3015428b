package sixtest

import (
	"strings"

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
		return address.Poke(&m.env, values...)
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
	for _, assignment := range assignments {
		if err := assignment.Run(&m.env); err != nil {
			return err
		}
	}
	return nil
}
