package sixtest

import (
	"errors"
	"fmt"
	"slices"
)

// Some scripts are valid and yet seldom mean what they say. They run as written, and the report says what is odd.

func (m *machine) doubt(format string, args ...any) {
	const most = 3
	if len(m.doubts) == most {
		return
	}
	if text := fmt.Sprintf(format, args...); !slices.Contains(m.doubts, text) {
		m.doubts = append(m.doubts, text)
	}
}

func (m *machine) doubtIfEarly(s statement) {
	if m.console.CPU().Cycles == 0 {
		m.doubt(`the %s at %s comes before the program's start-up code, which may wipe it; put "run 0" before it`, s.command, s.at)
	}
}

func (m *machine) doubtIfUnheeded(s statement, g grip) {
	for port, kind := range m.console.Controllers() {
		if !kind.Heeds(g.input.Ports[port]) {
			m.doubt(`the %s port has %q, which ignores the %s at %s; "%[1]s CONTROLLER" plugs in another`, sides[port], kind, s.command, s.at)
		}
	}
}

// advise adds to the outcome of a test.
func (m *machine) advise(t *test, outcome error) error {
	if f, failed := errors.AsType[*failure](outcome); failed {
		for _, doubt := range m.doubts {
			f.details = append(f.details, "note: "+doubt)
		}
	}
	for _, i := range m.invariants {
		// One above the sections is meant for those of them that run frames.
		if outcome == nil && i.since == m.frames && !slices.Contains(t.shared, i.statement) {
			m.note(i.statement, `no frame ends after this "always", so it has checked nothing`)
		}
	}
	return outcome
}
