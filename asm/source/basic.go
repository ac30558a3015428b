package source

import (
	"cmp"
	"fmt"
	"path"
	"slices"
	"strings"

	"github.com/sixer-emu/sixer/internal/text/lazy"
)

// InBasic returns a Map of batari Basic's generated assembly in terms of the BASIC source: its lines, its labels and
// the names that dim gives. The kernel and the other routines that the compiler adds keep their lines of assembly,
// and are marked as Library. A Map of any other program is returned as it is.
//
// If the BASIC source has changed since it was compiled, the error says so, and the text comes from the assembly.
func InBasic(m *Map, find Finder) (*Map, error) {
	if len(m.Files()) == 0 || !isFromBasic(m.files[0].Text) {
		return m, nil
	}
	generated := m.files[0]
	assembly := m.Lines(generated.Name)
	statements := findStatements(assembly)
	if len(statements) == 0 {
		return m, nil
	}
	file, err := findBasicFile(strings.TrimSuffix(generated.Name, path.Ext(generated.Name)), statements, find)
	if file.Name == "" {
		return m, err
	}
	t := translator{
		generated: generated.Name, basic: file.Name, origins: originsOf(assembly, statements, file.Text),
		calls: make(map[*Call]*Call),
	}
	spans := make([]Span, len(m.spans))
	for i, span := range m.spans {
		spans[i] = t.span(span)
	}
	return New(append([]File{file}, m.files...), spans, t.symbols(m, statements)), err
}

// findBasicFile returns the source that has the statements, and sets their lines to those that they have in it.
func findBasicFile(name string, statements []basicStatement, find Finder) (File, error) {
	var changed error
	for file := range find(name) {
		if locateStatements(statements, file.Text) {
			return file, nil
		}
		changed = cmp.Or(changed, fmt.Errorf("%s has changed since it was compiled; compile it again", file.Name))
	}
	if statements[0].line == 0 {
		return File{}, changed
	}
	return File{Name: name, Text: textOf(statements)}, changed
}

// A translator turns what a Map says of the generated assembly into what it says of the BASIC source.
type translator struct {
	generated, basic string
	origins          map[int]origin // by line of assembly
	calls            map[*Call]*Call
}

func (t *translator) origin(p Position) (origin, bool) {
	o, ok := t.origins[p.Line]
	return o, ok && p.File == t.generated
}

func (t *translator) span(span Span) Span {
	// The compiler uses macros of its own, and their bytes belong to the statement.
	position, call := span.Position, span.Call
	o, found := t.origin(position)
	for !found && call != nil {
		position = call.Position
		call = call.Outer
		o, found = t.origin(position)
	}
	if !found || span.Content != Code && o.mayTrail {
		span.Library = true
		return span
	}
	span.Position = Position{t.basic, o.line}
	span.Call = t.call(call)
	return span
}

func (t *translator) call(call *Call) *Call {
	if call == nil {
		return nil
	}
	if t.calls[call] == nil {
		translated := &Call{Macro: call.Macro, Position: call.Position, Outer: t.call(call.Outer)}
		if o, ok := t.origin(call.Position); ok {
			translated.Position = Position{t.basic, o.line}
		}
		t.calls[call] = translated
	}
	return t.calls[call]
}

var (
	declaration = lazy.Regexp(`(?:^\S*|:)\s+(dim|const)\s+([\w.]+)\s*=`)
	basicWord   = lazy.Regexp(`\w+`)
)

// symbols orders the author's own names so that they win over the compiler's for the same place: of variables the
// first wins, and of labels the last.
func (t *translator) symbols(m *Map, statements []basicStatement) []Symbol {
	var declarations, labels, others []Symbol
	declared := make(map[string]bool)
	for _, statement := range statements {
		for _, match := range declaration().FindAllStringSubmatch(statement.text, -1) {
			symbol, ok := m.Lookup(match[2])
			if !ok || declared[symbol.Name] {
				continue
			}
			declared[symbol.Name] = true
			symbol.Position = Position{t.basic, statement.line}
			if match[1] == "dim" && (inConsoleRAM(symbol.Value) || symbol.Value&bankSize != 0) {
				symbol.Kind, symbol.Size = Variable, 1
			}
			declarations = append(declarations, symbol)
		}
	}
	for _, symbol := range m.symbols {
		o, isCompiled := t.origin(symbol.Position)
		switch {
		case declared[symbol.Name]:
		case !isCompiled || symbol.Kind != Label:
			others = append(others, symbol)
		case slices.Contains(basicWord().FindAllString(o.text, -1), strings.TrimPrefix(symbol.Name, ".")):
			symbol.Position = Position{t.basic, o.line}
			labels = append(labels, asBasicLabel(symbol, m))
		case o.mayTrail && !IsLocal(symbol.Name): // graphics
			others = append(others, symbol)
		}
	}
	return slices.Concat(declarations, others, labels)
}

// asBasicLabel takes away the dot that the compiler puts before each of the author's labels, unless the name would
// then be a number or another symbol's.
func asBasicLabel(label Symbol, m *Map) Symbol {
	name, dotted := strings.CutPrefix(label.Name, ".")
	if _, taken := m.Lookup(name); dotted && !taken && (name[0] < '0' || name[0] > '9') {
		label.Name = name
	}
	label.Scope = ""
	return label
}
