package sixtest

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/sixer-emu/sixer/internal/files/nvram"
	"github.com/sixer-emu/sixer/internal/machine/expr"
	"github.com/sixer-emu/sixer/internal/machine/where"
	"github.com/sixer-emu/sixer/internal/text/english"
)

// patience is the frames to wait where a script does not say: a minute.
const patience = "3600"

// counted is the action of a command that runs the program for, or for at most, some count.
func counted(n count, run func(m *machine, n int) error) action {
	return func(m *machine) error {
		value, err := n.get(&m.env)
		if err != nil {
			return err
		}
		m.resume()
		return run(m, value)
	}
}

// runFrames ends n frames. From power-on it first runs to the start of frame 0.
func (m *machine) runFrames(n int) error {
	now := m.frame()
	for goal := max(now, 0) + n; now < goal; {
		piece, err := m.runner.Advance()
		if piece.Ended {
			now = piece.Number + 1
		}
		if err := m.took(piece, err); err != nil {
			return err
		}
	}
	return nil
}

// stepUntil runs instructions, at least one, until done says so or the frames are over.
func (m *machine) stepUntil(frames int, done func() (bool, error)) (reached bool, err error) {
	for goal := max(m.frame(), 0) + frames; ; {
		piece, err := m.runner.Step()
		if err := m.took(piece, err); err != nil {
			return false, err
		}
		reached, err = done()
		if reached || err != nil || piece != nil && m.frame() >= goal {
			return reached, err
		}
	}
}

func (m *machine) stillFalse(condition *expr.Expr, frames int) error {
	f := m.failf("%s went by", english.Count(frames, "frame"))
	f.details = append(f.details, condition.Explain(&m.env)...)
	return f
}

func compileRun(c *compiler, s statement) (action, error) {
	if word, rest := cutWord(s.rest); strings.EqualFold(word, "to") {
		return compileRunTo(c, rest)
	}
	frames, err := c.count(s.rest)
	return counted(frames, (*machine).runFrames), err
}

func (c *compiler) waitFor(text string) (condition *expr.Expr, limit count, err error) {
	text, limit, err = c.countClause(text, "within", patience)
	if err != nil {
		return nil, limit, err
	}
	condition, err = c.expression(text)
	return condition, limit, err
}

func compileUntil(c *compiler, s statement) (action, error) {
	condition, limit, err := c.waitFor(s.rest)
	return counted(limit, func(m *machine, frames int) error {
		for spent := 0; ; spent++ {
			if ok, err := m.holds(condition); ok || err != nil {
				return err
			}
			if spent == frames {
				return m.stillFalse(condition, frames)
			}
			if err := m.runFrames(1); err != nil {
				return err
			}
		}
	}), err
}

func compileStep(c *compiler, s statement) (action, error) {
	if word, rest := cutWord(s.rest); strings.EqualFold(word, "until") {
		condition, limit, err := c.waitFor(rest)
		return counted(limit, func(m *machine, frames int) error {
			reached, err := m.stepUntil(frames, func() (bool, error) { return m.holds(condition) })
			if reached || err != nil {
				return err
			}
			return m.stillFalse(condition, frames)
		}), err
	}
	instructions, err := c.count(cmp.Or(s.rest, "1"))
	return counted(instructions, func(m *machine, n int) (err error) {
		for i := 0; i < n && err == nil; i++ {
			err = m.took(m.runner.Step())
		}
		return err
	}), err
}

// A target is a place in the program, given by a label or an address.
type target struct{ *expr.Expr }

func (c *compiler) target(text string) (target, error) {
	if text == "" {
		return target{}, errUsage
	}
	e, err := expr.Compile(text, c.addressScope())
	return target{e}, err
}

func (t target) get(env *expr.Env) (where.Place, error) {
	if symbol, ok := t.Symbol(); ok {
		return where.OfSymbol(symbol), nil
	}
	addr, err := t.Eval(env)
	if err == nil && (addr < 0 || addr > 0xFFFF) {
		err = fmt.Errorf("%s is not an address", expr.Format(addr))
	}
	return where.Anywhere(uint16(addr)), err
}

func compileRunTo(c *compiler, text string) (action, error) {
	text, limit, err := c.countClause(text, "within", patience)
	if err != nil {
		return nil, err
	}
	label, text, conditional := cutClause(text, "if")
	if !conditional {
		text = "1"
	}
	condition, err := c.expression(text)
	if err != nil {
		return nil, err
	}
	goal, err := c.target(label)
	return counted(limit, func(m *machine, frames int) error {
		place, err := goal.get(&m.env)
		if err != nil {
			return err
		}
		visits := 0
		reached, err := m.stepUntil(frames, func() (bool, error) {
			if !place.Is(m.console, m.console.CPU().PC) {
				return false, nil
			}
			visits++
			return m.holds(condition)
		})
		switch {
		case reached || err != nil:
			return err
		case visits == 0:
			return m.failf("the program did not reach %s in %s", goal, english.Count(frames, "frame"))
		}
		return m.failf("the program reached %s %s in %s, and %s was false each time",
			goal, english.Count(visits, "time"), english.Count(frames, "frame"), condition)
	}), err
}

func compileReboot(_ *compiler, s statement) (action, error) {
	if s.rest != "" {
		return nil, errUsage
	}
	return func(m *machine) error {
		if err := m.checkPlay(); err != nil {
			return err
		}
		m.input.playerStart = 0
		return m.powerOn(nvram.SavedBy(m.console))
	}, nil
}
