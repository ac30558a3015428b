package asm

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
)

// A site is one run of a statement.
type site struct {
	statement  *statement
	file       *file
	line, call int32
}

func (a *assembler) site() site { return site{a.current, a.frame.file, a.line, a.frame.call} }

// faults are those of one pass.
type faults struct {
	found        []fault
	reported     map[faultKey]bool
	counts       [2]int // by severity
	lostFiles    map[string]bool
	textLost     bool // a part of the source could not be read, so unknown names are not reported
	toldOfOrigin bool
	unsettled    unsettled
	faultedAt    *statement // the last to have any
}

type fault struct {
	diagnostic Diagnostic
	hint       func(*Fix) string // worked out only if the pass is the last, and with all that it defined
}

// A faultKey is the same for the copies of a fault that a REPEAT makes.
type faultKey struct {
	place, use Place
	format     string
}

func (a *assembler) diagnosticAt(at site, severity Severity, column int, message string) Diagnostic {
	d := Diagnostic{Place: at.place(column), Severity: severity, Message: message, Text: at.text()}
	for i := at.call; i != 0; i = a.calls[i].site.call {
		c := a.calls[i]
		step := Step{Place: c.site.place(c.site.statement.word.start())}
		if c.macro != nil {
			step.Macro = c.macro.name
		}
		// A fault within a built-in macro is that of the line which uses it.
		if at.file.builtIn && c.macro != nil {
			at = c.site
			d.Place, d.Text = step.Place, at.text()
			continue
		}
		d.Chain = append(d.Chain, step)
	}
	a.work += recordWork * len(d.Chain) / 4
	return d
}

// text returns the line as it is written, unless a macro's arguments or a block comment have changed it.
func (s site) text() string {
	if line := s.file.line(int(s.line)); strings.HasPrefix(line, s.statement.text) {
		return line
	}
	return s.statement.text
}

func (s site) place(column int) Place {
	if s.line == 0 {
		return Place{File: "command line", Column: column + 1}
	}
	return Place{s.file.name, int(s.line), column + 1}
}

// report records a fault, and returns it unless it is a repeat or there are too many.
func (a *assembler) report(at site, severity Severity, column int, format string, args ...any) *fault {
	a.work += recordWork
	a.faultedAt = a.current
	if a.stopped || a.counts[severity] > maxFaults {
		return nil
	}
	if a.nested > 0 {
		column = a.nestedAt
	}
	key := faultKey{place: at.place(column), format: format}
	if at.call != 0 && severity == Error {
		key.use = a.calls[at.call].site.place(0)
	}
	if a.reported[key] {
		return nil
	}
	if a.reported == nil {
		a.reported = make(map[faultKey]bool)
	}
	a.reported[key] = true
	a.counts[severity]++
	if a.counts[severity] > maxFaults {
		format, args = "there are more than %d %ss, and the rest are left out", []any{maxFaults, severity}
	}
	d := a.diagnosticAt(at, severity, column, fmt.Sprintf(format, args...))
	a.found = append(a.found, fault{diagnostic: d})
	if severity == Error {
		a.listNote(d.InStyle(Microsoft))
	}
	return &a.found[len(a.found)-1]
}

func (a *assembler) fail(column int, format string, args ...any) {
	a.report(a.site(), Error, column, format, args...)
}

// failAs is fail for an error of a particular kind.
func (a *assembler) failAs(kind Kind, column int, format string, args ...any) {
	fault := a.report(a.site(), Error, column, format, args...)
	if fault != nil {
		fault.diagnostic.Kind = kind
	}
}

// failAt reports a fault in the operand of an earlier statement.
func (a *assembler) failAt(at site, format string, args ...any) {
	a.report(at, Error, at.statement.args.start(), format, args...)
}

func (a *assembler) failFile(format string, args ...any) {
	d := Diagnostic{Place: Place{File: a.main.name}, Message: fmt.Sprintf(format, args...)}
	a.found = append(a.found, fault{diagnostic: d})
}

func (a *assembler) warn(column int, format string, args ...any) {
	if a.active {
		a.report(a.site(), Warning, column, format, args...)
	}
}

// warnWithFix is warn for a fault that a change of the text at its column mends.
func (a *assembler) warnWithFix(fix Fix, column int, format string, args ...any) {
	fault := a.report(a.site(), Warning, column, format, args...)
	if fault != nil {
		fault.diagnostic.Fix = fix
	}
}

// stop ends the assembly at a limit. The pass is unfinished, so its other faults may be none, and are dropped.
func (a *assembler) stop(column int, format string, args ...any) {
	a.stopAt(a.site(), column, format, args...)
}

func (a *assembler) stopAt(at site, column int, format string, args ...any) {
	if !a.stopped {
		a.faults = faults{}
		a.echo = nil
		a.report(at, Error, column, format, args...)
		a.stopped = true
	}
}

// diagnostics returns the faults of the last pass and every ERR, in the order of the source.
func (a *assembler) diagnostics() Diagnostics {
	type routed struct {
		Diagnostic
		route []Place
	}
	var all []routed
	for i := range a.found {
		f := &a.found[i]
		if f.hint != nil {
			f.diagnostic.Message += f.hint(&f.diagnostic.Fix)
			f.hint = nil
		}
		all = append(all, routed{f.diagnostic, f.diagnostic.route()})
	}
	for _, d := range a.errStops {
		all = append(all, routed{d, d.route()})
	}
	slices.SortStableFunc(all, func(x, y routed) int {
		return slices.CompareFunc(x.route, y.route, func(p, q Place) int {
			return cmp.Or(cmp.Compare(p.File, q.File), cmp.Compare(p.Line, q.Line))
		})
	})
	var list Diagnostics
	for _, r := range all {
		// A missing file takes names, macros and addresses with it, and that breaks lines which are right.
		if len(a.lostFiles) == 0 || r.Kind != General {
			list = append(list, r.Diagnostic)
		}
	}
	return list
}
