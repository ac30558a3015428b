package asm

import (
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

// Kind marks the diagnostics that callers treat apart from the rest.
type Kind uint8

// The kinds.
const (
	General       Kind = iota
	Malformed          // the line is wrong whatever the rest of the source says
	MissingFile        // an INCLUDE or INCBIN file cannot be read
	AmbiguousFile      // Options.Dir and Options.OtherDir lead an INCLUDE or INCBIN to files that differ
)

// A Diagnostic is one error or warning.
type Diagnostic struct {
	Place
	Severity Severity
	Kind     Kind
	Message  string
	Text     string // the line; in a macro, with its arguments in place
	Chain    []Step // innermost first
	Fix      Fix    // zero unless the message proposes one
}

// A Fix mends a fault by replacing the text at its column.
type Fix struct{ Old, New string }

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

// InStyle returns the diagnostic in one of DASM's formats. Like DASM it names the line outside all macros.
func (d Diagnostic) InStyle(style Style) string {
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
