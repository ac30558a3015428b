package sixtest

import "strings"

func compileLet(c *compiler, s statement) (action, error) {
	name, text, _ := strings.Cut(s.rest, "=")
	value, err := c.expression(strings.TrimSpace(text))
	if err != nil {
		return nil, err
	}
	index, err := c.variable(strings.TrimSpace(name))
	return func(m *machine) (err error) {
		m.env.Variables[index], err = value.Eval(&m.env)
		return err
	}, err
}

func compileRepeat(c *compiler, s statement) (action, error) {
	times, err := c.count(s.rest)
	return func(m *machine) error {
		turns, err := times.get(&m.env)
		if err != nil {
			return err
		}
		if turns == 0 {
			skipBlock(m.cursor)
		}
		body := *m.cursor
		for range turns {
			if err := m.ctx.Err(); err != nil {
				return err
			}
			*m.cursor = body
			if err := m.performBlock(); err != nil {
				return err
			}
		}
		return nil
	}, err
}

// skipBlock moves past the "end" of the repeat that the cursor has just entered.
func skipBlock(c *cursor) {
	depth := 1
	for s := range c.statements {
		switch s.command {
		case "repeat":
			depth++
		case "end":
			depth--
		}
		if depth == 0 {
			return
		}
	}
}
