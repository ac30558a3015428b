package asm

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode"
)

// Severity tells an error from a warning.
type Severity uint8

// The severities.
const (
	Error Severity = iota
	Warning
)

func (s Severity) String() string { return [...]string{Error: "error", Warning: "warning"}[s] }

// A Place is a point in a file. Lines and columns count from 1, and columns count bytes. Both are 0 for a fault
// of the whole source or of a Define.
type Place struct {
	File         string
	Line, Column int
}

func (p Place) String() string {
	if p.Line == 0 {
		return p.File
	}
	return fmt.Sprintf("%s:%d:%d", p.File, p.Line, p.Column)
}

// A Step is a use of a macro, or an INCLUDE, that led to a line.
type Step struct {
	Place
	Macro string // "" for an INCLUDE
}

func (s Step) String() string {
	if s.Macro == "" {
		return "included from " + s.Place.String()
	}
	return fmt.Sprintf("in macro %s, used at %s", s.Macro, s.Place)
}

// A Diagnostic is one error or warning.
type Diagnostic struct {
	Place
	Severity Severity
	Message  string
	Text     string // the line; in a macro, with its arguments in place
	Chain    []Step // innermost first
}

// Error returns the first line of the report: "file:line:column: error: message".
func (d Diagnostic) Error() string { return fmt.Sprintf("%s: %s: %s", d.Place, d.Severity, d.Message) }

// Report returns the message, the line with a caret under the fault, and the chain, each ending in a newline.
func (d Diagnostic) Report() string {
	var out strings.Builder
	out.WriteString(printable(d.Error()) + "\n")
	if d.Text != "" {
		const context = 100 // bytes shown each side of the caret
		column := min(max(d.Column-1, 0), len(d.Text))
		before := printable(d.Text[max(column-context, 0):column])
		after := printable(d.Text[column:min(column+context, len(d.Text))])
		indent := strings.Map(func(r rune) rune {
			if r == '\t' {
				return r
			}
			return ' '
		}, before)
		fmt.Fprintf(&out, "    %s%s\n    %s^\n", before, after, indent)
	}
	const ends = 4 // steps shown at each end of a long chain
	for i, step := range d.Chain {
		if hidden := len(d.Chain) - 2*ends; hidden < 2 || i < ends || i >= ends+hidden {
			fmt.Fprintf(&out, "    %s\n", printable(step.String()))
		} else if i == ends {
			fmt.Fprintf(&out, "    ... %d more ...\n", hidden)
		}
	}
	return out.String()
}

// printable keeps a source's bytes from acting on the terminal.
func printable(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) && r != '\t' {
			return unicode.ReplacementChar
		}
		return r
	}, text)
}

// Style is one of DASM's one-line message formats, numbered as by its -E flag.
type Style uint8

// The styles.
const (
	Microsoft Style = iota
	Dillon
	GNU
)

// Line returns the diagnostic in one of DASM's formats. Like DASM it names the line outside all macros.
func (d Diagnostic) Line(style Style) string {
	place := d.Place
	for _, step := range d.Chain {
		if step.Macro == "" {
			break
		}
		place = step.Place
	}
	switch message := printable(d.Message); style {
	case Microsoft:
		return fmt.Sprintf("%s (%d): %s: %s", place.File, place.Line, d.Severity, message)
	case Dillon:
		if d.Severity == Warning {
			message = "warning: " + message
		}
		return fmt.Sprintf("line %7d %-10s %s", place.Line, place.File, message)
	default:
		return fmt.Sprintf("%s:%d: %s: %s", place.File, place.Line, d.Severity, message)
	}
}

// route returns the places that lead from the main file to the fault.
func (d Diagnostic) route() []Place {
	var route []Place
	for _, step := range slices.Backward(d.Chain) {
		route = append(route, step.Place)
	}
	return append(route, d.Place)
}

func (d Diagnostic) samePlace(other Diagnostic) bool {
	return d.Place == other.Place && slices.Equal(d.Chain, other.Chain)
}

// Diagnostics is a list of faults, and an error that reports them all.
type Diagnostics []Diagnostic

func (list Diagnostics) Error() string {
	var out strings.Builder
	for _, d := range list {
		out.WriteString(d.Report())
	}
	return strings.TrimSuffix(out.String(), "\n")
}

func (list Diagnostics) errors() Diagnostics {
	return slices.DeleteFunc(slices.Clone(list), func(d Diagnostic) bool { return d.Severity != Error })
}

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
	lostInclude  bool // so unknown names are no news
	toldOfOrigin bool
	unsettled    unsettled
	faultedAt    *statement // the last to have any
}

type fault struct {
	Diagnostic
	hint func() string // worked out only if the pass is the last, and with all that it defined
}

// A faultKey is the same for the copies of a fault that a REPEAT makes.
type faultKey struct {
	place, use Place
	format     string
}

func (a *assembler) diagnostic(severity Severity, column int, message string) Diagnostic {
	return a.diagnosticAt(a.site(), severity, column, message)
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
	if a.counts[severity]++; a.counts[severity] > maxFaults {
		format, args = "there are more than %d %ss, and the rest are left out", []any{maxFaults, severity}
	}
	d := a.diagnosticAt(at, severity, column, fmt.Sprintf(format, args...))
	a.found = append(a.found, fault{Diagnostic: d})
	if severity == Error {
		a.listNote(d.Line(Microsoft))
	}
	return &a.found[len(a.found)-1]
}

func (a *assembler) fail(column int, format string, args ...any) {
	a.report(a.site(), Error, column, format, args...)
}

// failAt reports a fault in the operand of an earlier statement.
func (a *assembler) failAt(at site, format string, args ...any) {
	a.report(at, Error, at.statement.args.start(), format, args...)
}

func (a *assembler) failFile(format string, args ...any) {
	a.found = append(a.found, fault{Diagnostic: Diagnostic{Place: Place{File: a.main.name}, Message: fmt.Sprintf(format, args...)}})
}

func (a *assembler) warn(column int, format string, args ...any) {
	if a.active {
		a.report(a.site(), Warning, column, format, args...)
	}
}

// stop ends the assembly at a limit. The pass is unfinished, so its other faults may be none, and are dropped.
func (a *assembler) stop(column int, format string, args ...any) {
	a.stopAt(a.site(), column, format, args...)
}

func (a *assembler) stopAt(at site, column int, format string, args ...any) {
	if !a.stopped {
		a.faults, a.echo = faults{}, nil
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
		if f := &a.found[i]; f.hint != nil {
			f.Message, f.hint = f.Message+f.hint(), nil
		}
		all = append(all, routed{a.found[i].Diagnostic, a.found[i].route()})
	}
	for _, d := range a.errStops {
		all = append(all, routed{d, d.route()})
	}
	slices.SortStableFunc(all, func(x, y routed) int {
		return slices.CompareFunc(x.route, y.route, func(p, q Place) int {
			return cmp.Or(cmp.Compare(truth(p.File != a.main.name), truth(q.File != a.main.name)), cmp.Compare(p.File, q.File), cmp.Compare(p.Line, q.Line))
		})
	})
	var list Diagnostics
	for _, r := range all {
		list = append(list, r.Diagnostic)
	}
	return list
}

func plural(n int, one, many string) string {
	if n == 1 {
		return "1 " + one
	}
	return fmt.Sprintf("%d %s", n, many)
}
