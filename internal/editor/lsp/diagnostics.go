package lsp

import (
	"context"
	"slices"
	"strconv"
	"strings"

	"go.lsp.dev/protocol"
	"go.lsp.dev/uri"

	"github.com/sixer-emu/sixer/asm"
)

// A diagnostic is the protocol's, with the edit that mends it if there is one.
type diagnostic struct {
	protocol.Diagnostic
	fix *protocol.TextEdit
}

func newDiagnostic(at protocol.Range, severity protocol.DiagnosticSeverity, message string) diagnostic {
	return diagnostic{Diagnostic: protocol.Diagnostic{
		Range: at, Severity: severity, Source: protocol.NewOptional("sixer"), Message: protocol.String(message),
	}}
}

// A diagnosis gathers the diagnostics of a snapshot.
type diagnosis struct {
	open      overlay
	documents map[string]*document // by the name that the assembler has for each
	byFile    map[uri.URI][]diagnostic
	seen      map[diagnosticKey]bool // two programs may share a file
}

type diagnosticKey struct {
	file    uri.URI
	at      protocol.Range
	message protocol.InlayHintTooltip
}

func (s *snapshot) diagnose(findings map[target][]finding) map[uri.URI][]diagnostic {
	d := &diagnosis{
		open: s.open, documents: map[string]*document{}, byFile: map[uri.URI][]diagnostic{},
		seen: map[diagnosticKey]bool{},
	}
	for _, p := range s.programs {
		d.addProgram(p)
		for _, f := range findings[p.target] {
			d.addFinding(f)
		}
	}
	for _, script := range s.scripts {
		d.addScript(script)
	}
	return d.byFile
}

func (d *diagnosis) document(name string) *document {
	if d.documents[name] == nil {
		d.documents[name] = d.open.document(name)
	}
	return d.documents[name]
}

func (d *diagnosis) add(doc *document, found diagnostic) {
	if key := (diagnosticKey{doc.uri, found.Range, found.Message}); !d.seen[key] {
		d.seen[key] = true
		d.byFile[doc.uri] = append(d.byFile[doc.uri], found)
	}
}

func (d *diagnosis) addToLine(file string, line int, severity protocol.DiagnosticSeverity, message string) {
	doc := d.document(file)
	d.add(doc, newDiagnostic(doc.rangeOf(line, doc.trimmed(line)), severity, message))
}

func (d *diagnosis) addProgram(p *program) {
	switch {
	case p.problem != nil:
		d.addProblem(p)
	case p.isWhole() || p.errorCount() == 0:
		for _, fault := range p.result.Diagnostics {
			d.addFault(p, fault)
		}
	default:
		d.addToLine(p.target.source, 1, protocol.DiagnosticSeverityInformation, "no program near this file includes "+
			`it, and it has no "processor 6502" line, so it is not checked; a sixer.toml can name its main source`)
	}
}

// addProblem shows why nothing could be assembled, and also on its own line if it is a mistake in the project file.
func (d *diagnosis) addProblem(p *program) {
	message := p.problem.Error()
	d.addToLine(p.target.source, 1, protocol.DiagnosticSeverityError, message)
	digits, cause, _ := strings.Cut(strings.TrimPrefix(message, p.projectFile()+":"), ": ")
	if line, err := strconv.Atoi(digits); err == nil {
		d.addToLine(p.projectFile(), line, protocol.DiagnosticSeverityError, cause)
	}
}

func (d *diagnosis) addFault(p *program, fault asm.Diagnostic) {
	severity := protocol.DiagnosticSeverityError
	if fault.Severity == asm.Warning {
		severity = protocol.DiagnosticSeverityWarning
	}
	var places []asm.Place // the fault's, and then those of the macro uses and includes that led to it
	for _, step := range slices.Concat([]asm.Step{{Place: fault.Place}}, fault.Chain) {
		if step.Line > 0 && slices.Contains(p.result.Files, step.File) {
			places = append(places, step.Place)
		}
	}
	if len(places) == 0 {
		d.addToLine(p.target.source, 1, severity, fault.Message)
		return
	}
	doc, at, exact := d.placeFault(fault, places)
	found := newDiagnostic(at, severity, fault.Message)
	if exact && fault.Fix != (asm.Fix{}) {
		found.fix = &protocol.TextEdit{Range: at, NewText: fault.Fix.New}
	}
	for i, step := range fault.Chain {
		if step.Macro == "" || !slices.Contains(places, step.Place) {
			break
		}
		if i == 0 {
			found.RelatedInformation = append(found.RelatedInformation,
				d.related(places[0], "in this line of "+step.Macro))
		}
		found.RelatedInformation = append(found.RelatedInformation, d.related(step.Place, step.Macro+" is used here"))
	}
	d.add(doc, found)
}

func (d *diagnosis) related(place asm.Place, message string) protocol.DiagnosticRelatedInformation {
	doc := d.document(place.File)
	location := protocol.Location{URI: doc.uri, Range: doc.rangeOf(place.Line, doc.trimmed(place.Line))}
	return protocol.DiagnosticRelatedInformation{Location: location, Message: message}
}

// placeFault finds the text at fault. The assembler's column is in the line with a macro's arguments in place, so that
// text may stand at another column, or in the line that uses the macro. If it is nowhere, exact is false.
func (d *diagnosis) placeFault(fault asm.Diagnostic, places []asm.Place) (_ *document, _ protocol.Range, exact bool) {
	column := min(max(fault.Column-1, 0), len(fault.Text))
	culprit := fault.Fix.Old
	if culprit == "" {
		culprit = fault.Text[column:wordAround(fault.Text, column+1).To]
	}
	for _, place := range places {
		doc := d.document(place.File)
		line, from := doc.line(place.Line), column
		if place != fault.Place || line != fault.Text || !strings.HasPrefix(line[column:], culprit) {
			from = indexOfWord(line, culprit)
		}
		if from >= 0 && culprit != "" {
			return doc, doc.rangeOf(place.Line, asm.Extent{From: from, To: from + len(culprit)}), true
		}
	}
	doc := d.document(places[0].File)
	return doc, doc.rangeOf(places[0].Line, doc.trimmed(places[0].Line)), false
}

// indexOfWord returns where a line first has some text, other than within a longer word or its comment, or -1.
func indexOfWord(line, text string) int {
	code, _, _ := strings.Cut(line, ";")
	for from := 0; text != "" && from < len(code); from++ {
		next := strings.Index(code[from:], text)
		if next < 0 {
			break
		}
		from += next
		if end := from + len(text); wordAround(code, from).From == from && wordAround(code, end).To == end {
			return from
		}
	}
	return -1
}

// A publisher sends the editor what has to be sent of each snapshot's diagnostics.
type publisher struct {
	client protocol.Client
	last   *snapshot
}

func (p *publisher) publish(ctx context.Context, s *snapshot) {
	due := map[uri.URI]bool{}
	for file := range s.diagnostics {
		due[file] = true
	}
	for path, doc := range s.open {
		due[doc.uri] = due[doc.uri] || p.last == nil || p.last.open[path] != doc
	}
	if p.last != nil {
		for file := range p.last.diagnostics {
			due[file] = true
		}
	}
	p.last = s
	for file, isDue := range due {
		if !isDue {
			continue
		}
		params := &protocol.PublishDiagnosticsParams{URI: file, Diagnostics: []protocol.Diagnostic{}}
		if doc := s.open[pathOf(file)]; doc != nil {
			params.Version = protocol.NewOptional(doc.version)
		}
		for _, d := range s.diagnostics[file] {
			params.Diagnostics = append(params.Diagnostics, d.Diagnostic)
		}
		_ = p.client.PublishDiagnostics(ctx, params) // it fails only if the editor has gone, which ends Serve
	}
}

// CodeAction offers the fixes of the diagnostics on the lines of a range.
func (s *server) CodeAction(
	ctx context.Context, params *protocol.CodeActionParams,
) ([]protocol.CommandOrCodeAction, error) {
	v, err := s.view(ctx, params.TextDocument.URI)
	if err != nil {
		return nil, err
	}
	actions := []protocol.CommandOrCodeAction{}
	for _, d := range v.diagnostics[v.doc.uri] {
		if line := d.Range.Start.Line; d.fix == nil || line < params.Range.Start.Line || line > params.Range.End.Line {
			continue
		}
		actions = append(actions, &protocol.CodeAction{
			Title: "Change to " + d.fix.NewText, Kind: new(protocol.CodeActionKindQuickFix),
			Diagnostics: []protocol.Diagnostic{d.Diagnostic}, IsPreferred: new(true),
			Edit: &protocol.WorkspaceEdit{Changes: map[uri.URI][]protocol.TextEdit{v.doc.uri: {*d.fix}}},
		})
	}
	return actions, nil
}
