package sixtest

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/sixer-emu/sixer/internal/machine/where"
)

// A failure says that the program did not do what a statement asked. Any other error means a broken script.
type failure struct {
	statement
	when    string
	details []string
}

func (f *failure) Error() string {
	return fmt.Sprintf("%s: %s: %s\n    %s", f.at, f.when, f.statement, strings.Join(f.details, "\n    "))
}

// fail returns a failure that has yet to be given its statement.
func (m *machine) fail(details ...string) *failure { return &failure{when: m.when(), details: details} }

func (m *machine) failf(format string, args ...any) *failure {
	return m.fail(fmt.Sprintf(format, args...))
}

func (m *machine) when() string {
	if m.frame() < 0 {
		return "before frame 0"
	}
	return fmt.Sprintf("frame %d", m.frame())
}

// stopped turns an error of the console's into a failure.
func (m *machine) stopped(err error) error {
	f := m.fail(err.Error())
	if place := where.At(m.console, m.console.CPU().At); place.Line(m.symbols()).Line > 0 {
		f.details = append(f.details, "at "+place.Describe(m.symbols()))
	}
	return f
}

// A located error already names its line.
type located struct{ error }

// locate gives an error the statement that caused it, unless it has one.
func locate(s statement, err error) error {
	if f, failed := errors.AsType[*failure](err); failed {
		if f.command == "" {
			f.statement = s
		}
		return f
	}
	if _, ok := errors.AsType[located](err); ok {
		return err
	}
	return located{s.broken(err)}
}

// doubt notes a statement that is valid and yet seldom means what it says. It is told only if the test fails.
func (m *machine) doubt(format string, args ...any) {
	const most = 3
	if len(m.doubts) == most {
		return
	}
	if text := fmt.Sprintf(format, args...); !slices.Contains(m.doubts, text) {
		m.doubts = append(m.doubts, text)
	}
}

func (m *machine) doubtIfEarly() {
	if m.console.CPU().Cycles == 0 {
		m.doubt(`the %s at %s comes before the program's start-up code, which may wipe it; put "run 0" before it`,
			m.statement.command, m.statement.at)
	}
}

func (m *machine) addDoubts(outcome error) error {
	if f, failed := errors.AsType[*failure](outcome); failed {
		for _, doubt := range m.doubts {
			f.details = append(f.details, "note: "+doubt)
		}
	}
	return outcome
}
