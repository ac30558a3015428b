package sixtest

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/sixer-emu/sixer/console"
	"github.com/sixer-emu/sixer/internal/machine/expr"
)

// The limits of a test.
const (
	maxInvariants = 500
	maxNotes      = 10_000
)

// An invariant is the condition of an "always".
type invariant struct {
	statement
	condition *expr.Expr
	since     int // the machine's count of frames when it was given
}

// holds is for a condition that is waited for. A frame or a pixel that is not there yet makes it false.
func (m *machine) holds(condition *expr.Expr) (bool, error) {
	m.checked = true
	ok, err := condition.Holds(&m.env)
	if errors.Is(err, expr.ErrNoPixel) || errors.Is(err, expr.ErrNoFrame) {
		return false, nil
	}
	return ok, err
}

// require fails the test unless a condition is true. A pixel that the frame did not reach is the program's doing, and
// so a failure too.
func (m *machine) require(condition *expr.Expr) error {
	m.checked = true
	ok, err := condition.Holds(&m.env)
	if ok && err == nil || err != nil && !errors.Is(err, expr.ErrNoPixel) {
		return err
	}
	return m.fail(condition.Explain(&m.env)...)
}

func compileExpect(c *compiler, s statement) (action, error) {
	condition, err := c.expression(s.rest)
	return func(m *machine) error { return m.require(condition) }, err
}

func compileAlways(c *compiler, s statement) (action, error) {
	condition, err := c.expression(s.rest)
	return func(m *machine) error {
		if slices.ContainsFunc(m.invariants, func(i invariant) bool { return i.rest == s.rest }) {
			return nil
		}
		if len(m.invariants) == maxInvariants {
			return fmt.Errorf(`a test can have %d conditions of "always"`, maxInvariants)
		}
		m.invariants = append(m.invariants, invariant{m.statement, condition, m.frames})
		return nil
	}, err
}

func (m *machine) checkInvariants(ended *console.Frame) error {
	for _, i := range m.invariants {
		err := m.require(i.condition)
		if f, failed := errors.AsType[*failure](err); failed {
			f.when = fmt.Sprintf("end of frame %d", ended.Number)
		}
		if err != nil {
			return locate(i.statement, err)
		}
	}
	return nil
}

// checkCouldFail is for a test that has passed. One that could not have failed is a broken script.
func (m *machine) checkCouldFail(t *test) error {
	for _, i := range m.invariants {
		if i.since == m.frames && !t.leavesToOthers(i.statement) {
			return i.broken(errors.New(`no frame ends after this "always", so it checks nothing; run frames after it`))
		}
	}
	if !m.checked {
		return fmt.Errorf(`%s: the test runs nothing and checks nothing; add a "run" or an "expect"`, t.file)
	}
	return nil
}

// leavesToOthers reports whether an "always" stands above the sections, of which another runs frames.
func (t *test) leavesToOthers(always statement) bool {
	for s := range (&cursor{later: t.shared}).statements {
		if s == always {
			return t.othersRunFrames
		}
	}
	return false
}

func compilePrint(c *compiler, s statement) (action, error) {
	list, err := expr.CompileList(s.rest, c.scope)
	if err == nil && len(list) == 0 {
		err = errUsage
	}
	return func(m *machine) error {
		if len(m.notes) >= maxNotes {
			return fmt.Errorf("a test can print %d lines", maxNotes)
		}
		env := m.env
		env.NeedsFrame = false // printing checks nothing, so it cannot pass falsely
		var parts []string
		for _, e := range list {
			value, err := e.Eval(&env)
			if err != nil {
				return err
			}
			parts = append(parts, e.String()+" = "+expr.Format(value))
		}
		m.note(m.statement, m.when()+": "+strings.Join(parts, ", "))
		return nil
	}, err
}
