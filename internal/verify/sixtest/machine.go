package sixtest

import (
	"context"
	"errors"
	"fmt"
	"image"
	"strings"

	"github.com/sixer-emu/sixer/asm/source"
	"github.com/sixer-emu/sixer/console"
	"github.com/sixer-emu/sixer/controller"
	"github.com/sixer-emu/sixer/internal/machine/controls"
	"github.com/sixer-emu/sixer/internal/machine/expr"
	"github.com/sixer-emu/sixer/internal/machine/where"
)

// A machine is one test as it runs.
type machine struct {
	ctx    context.Context
	runner *runner
	plan   *plan

	console *console.Console
	env     expr.Env
	hands
	invariants []invariant
	aside      *aside   // set from a call until the program goes on
	hits       []uint32 // for coverage: how often each byte of the image began an instruction
	eachFrame  func(*console.Frame)
	frames     int
	notes      []string
	doubts     []string              // likely slips, which are told only if the test fails
	onScreen   func(*image.Paletted) // if set, it takes the place of comparing
}

// An invariant is the condition of an "always".
type invariant struct {
	statement
	condition *expr.Expr
	since     int // the machine's frames when it was given
}

// A failure says that the program did not do what a statement asked. Any other error means a broken script.
type failure struct {
	statement
	when    string
	details []string
}

func (f *failure) Error() string {
	return fmt.Sprintf("%s: %s: %s\n    %s", f.at, f.when, f.statement, strings.Join(f.details, "\n    "))
}

// fail returns a failure for perform to give its statement.
func (m *machine) fail(details ...string) *failure { return &failure{when: m.when(), details: details} }

func (m *machine) failf(format string, args ...any) *failure {
	return m.fail(fmt.Sprintf(format, args...))
}

func (m *machine) frame() int { return m.console.Beam().Frame }

func (m *machine) when() string {
	if m.frame() < 0 {
		return "before frame 0"
	}
	return fmt.Sprintf("frame %d", m.frame())
}

func (m *machine) note(s statement, text string) { m.notes = append(m.notes, s.remark(text)) }

func (m *machine) symbols() *source.Map { return m.plan.program.Source() }

// place says where in the program an address is.
func (m *machine) place(addr uint16) string { return where.At(m.console, addr).Describe(m.symbols()) }

func (m *machine) powerOn(key *controller.Memory) error {
	c, err := m.plan.program.PowerOn(m.plan.setup)
	if err != nil {
		return err
	}
	if key != nil {
		if c.SaveKey() == nil {
			return errors.New("the script has a savekey line, and neither port has a SaveKey")
		}
		*c.SaveKey() = *key
	}
	m.console, m.aside = c, nil
	m.env = expr.Env{Console: c, Variables: m.env.Variables}
	if m.hits != nil {
		c.Observe(countInstructions(c, m.hits))
	}
	m.applyInput()
	return nil
}

func (m *machine) perform(steps []step) error {
	for i := range steps {
		s := &steps[i]
		err := s.run(m)
		if err == nil {
			continue
		}
		f, failed := errors.AsType[*failure](err)
		if !failed {
			return locate(s.statement, err)
		}
		if f.command == "" {
			f.statement = s.statement
		}
		return f
	}
	return nil
}

// holds treats a pixel that the frame did not reach as the program's doing, and so as a false condition.
func (m *machine) holds(condition *expr.Expr) (bool, error) {
	ok, err := condition.Holds(&m.env)
	if err != nil && errors.Is(err, expr.ErrNoPixel) {
		return false, nil
	}
	return ok, err
}

func (m *machine) require(condition *expr.Expr) error {
	if ok, err := m.holds(condition); ok || err != nil {
		return err
	}
	return m.fail(condition.Explain(&m.env)...)
}

// stopped turns an error of the console's into a failure.
func (m *machine) stopped(err error) error {
	f := m.fail(err.Error())
	if place := where.At(m.console, m.console.CPU().At); place.Line(m.symbols()).Line > 0 {
		f.details = append(f.details, "at "+place.Describe(m.symbols()))
	}
	return f
}

// took takes in the outcome of Advance or Step.
func (m *machine) took(piece *console.Frame, err error) error {
	if err != nil {
		return m.stopped(err)
	}
	if piece == nil {
		return nil
	}
	if m.env.Frame = nil; controls.Stuck(piece) {
		m.endPress()
	}
	if m.player != nil {
		m.applyInputOf(controls.Next(piece))
	}
	if !piece.Ended || piece.Number < 0 {
		return nil
	}
	if m.eachFrame != nil {
		m.eachFrame(piece)
	}
	for _, i := range m.invariants {
		if err := m.require(i.condition); err != nil {
			f, failed := errors.AsType[*failure](err)
			if !failed {
				return locate(i.statement, err)
			}
			f.statement, f.when = i.statement, fmt.Sprintf("end of frame %d", piece.Number)
			return f
		}
	}
	const batch = 64 // frames between looks at what the tests share
	if m.frames++; m.frames%batch == 0 {
		m.runner.frames.Add(batch)
		return m.ctx.Err()
	}
	return nil
}
