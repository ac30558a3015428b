package lsp

import (
	"errors"
	"slices"
	"strings"

	"go.lsp.dev/protocol"

	"github.com/sixer-emu/sixer/asm"
	"github.com/sixer-emu/sixer/asm/source"
	"github.com/sixer-emu/sixer/internal/machine/loader"
	"github.com/sixer-emu/sixer/internal/verify/sixtest"
)

// A script is what is known of an open .sixtest file.
type script struct {
	sixtest.Review
	files   []string    // those of its ROM
	symbols *source.Map // those that its ROM had when that last loaded
}

// script reviews a script, unless no edit bears on it.
func (b *builder) script(path string) *script {
	before := b.previous.scripts[path]
	if before != nil && !b.thorough && !slices.ContainsFunc(b.edited, before.dependsOn) {
		return before
	}
	s := &script{Review: sixtest.ReviewScript(b.open, path)}
	if s.Program != nil {
		s.files = s.Program.Files
		s.symbols = s.Program.Source()
	} else if before != nil {
		s.symbols = before.symbols
	}
	for _, mistake := range s.Mistakes {
		if broken, ok := errors.AsType[*loader.SourceError](mistake); ok {
			s.files = broken.Files
		}
	}
	return s
}

// dependsOn counts every script, since one may include another.
func (s *script) dependsOn(path string) bool {
	isPath := func(file string) bool { return sameFile(file, path) }
	return sixtest.IsScript(path) || slices.ContainsFunc(s.files, isPath)
}

func (d *diagnosis) addScript(s *script) {
	for _, mistake := range s.Mistakes {
		message := mistake.Cause.Error()
		if broken, ok := errors.AsType[*loader.SourceError](mistake); ok {
			first := broken.Diagnostics[0]
			message = "the ROM does not assemble: " + shortPlace(first.File, first.Line) + ": " + first.Message
		}
		d.addToLine(mistake.At.File, mistake.At.Line, protocol.DiagnosticSeverityError, message)
	}
}

func (s *script) complete(doc *document, number, column int) *protocol.CompletionList {
	text := doc.line(number)
	typed := asm.Extent{From: wordAround(text, column).From, To: column}
	// Commands and switch positions have hyphens in them, which in an expression are minus signs.
	whole := strings.LastIndexAny(text[:column], " \t") + 1
	choices, takesNames := sixtest.ChoicesAfter(text[:whole])
	if !takesNames {
		typed.From = whole
	}
	c := newCompleter(doc, number, typed)
	if strings.Contains(text[whole:column], "#") {
		return &c.list
	}
	for _, choice := range choices {
		c.offer(choice.Word, protocol.CompletionItemKindKeyword, choice.Help)
	}
	if !takesNames {
		return &c.list
	}
	for _, name := range s.Variables {
		c.offer(name, protocol.CompletionItemKindVariable, "let")
	}
	for _, symbol := range s.symbols.Symbols() {
		symbol.Name = symbol.FullName()
		c.offerSymbol(symbol, true)
	}
	return &c.list
}

func (s *script) explain(line string, column int) (paragraphs []string, about asm.Extent) {
	word := wordAround(line, column)
	text := line[word.From:word.To]
	choices, takesNames := sixtest.ChoicesAfter(line[:word.From])
	if symbol, found := s.symbols.Lookup(text); found && takesNames {
		return []string{describeSymbol(symbol)}, word
	}
	for _, choice := range choices {
		if strings.EqualFold(choice.Word, text) && choice.Help != "" {
			return []string{code(choice.Help)}, word
		}
	}
	return nil, word
}

func (s *script) definition(v view, at protocol.Position) protocol.LocationSlice {
	number, column := v.doc.locate(at)
	symbol, _ := s.symbols.Lookup(v.doc.part(number, wordAround(v.doc.line(number), column)))
	if _, err := v.open.Stat(symbol.Position.File); err != nil { // no such symbol, or one that is built in
		return protocol.LocationSlice{}
	}
	doc, line := v.open.document(symbol.Position.File), symbol.Position.Line
	return protocol.LocationSlice{{URI: doc.uri, Range: doc.rangeOf(line, doc.trimmed(line))}}
}

// outlineOfScript lists the tests that a script runs. One from an included file stands at the script's start.
func outlineOfScript(v view) protocol.DocumentSymbolSlice {
	tests := protocol.DocumentSymbolSlice{}
	for _, section := range sixtest.Sections(v.open, v.doc.path) {
		var at protocol.Range
		if line := section.Heading.Line; section.Heading.File == v.doc.path {
			at = v.doc.rangeOf(line, v.doc.trimmed(line))
		}
		tests = append(tests, protocol.DocumentSymbol{
			Name: section.Name, Kind: protocol.SymbolKindFunction, Range: at, SelectionRange: at,
		})
	}
	return tests
}
