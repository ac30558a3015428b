package lsp

import (
	"context"
	"strings"

	"go.lsp.dev/protocol"

	"github.com/sixer-emu/sixer/asm"
	"github.com/sixer-emu/sixer/asm/source"
	"github.com/sixer-emu/sixer/internal/text/english"
)

// mostItems bounds a list of names. An editor asks again as more letters are typed.
const mostItems = 1000

// A completer gathers the words that could replace the one being typed.
type completer struct {
	typed    string
	replaced protocol.Range
	list     protocol.CompletionList
	offered  map[string]bool
}

func newCompleter(doc *document, number int, typed asm.Extent) *completer {
	return &completer{
		typed: doc.part(number, typed), replaced: doc.rangeOf(number, typed), offered: map[string]bool{},
		list: protocol.CompletionList{Items: []protocol.CompletionItem{}},
	}
}

func (c *completer) offer(word string, kind protocol.CompletionItemKind, detail string) {
	switch {
	case c.offered[word] || !matches(word, c.typed):
	case len(c.list.Items) >= mostItems && !strings.EqualFold(word, c.typed):
		c.list.IsIncomplete = true
	default:
		c.offered[word] = true
		c.list.Items = append(c.list.Items, protocol.CompletionItem{
			Label: word, Kind: kind, Detail: protocol.NewOptional(detail),
			TextEdit: &protocol.TextEdit{Range: c.replaced, NewText: word},
		})
	}
}

// Completion offers instructions, directives and macros as a line's word, and symbols in its operand.
func (s *server) Completion(ctx context.Context, params *protocol.CompletionParams) (protocol.CompletionResult, error) {
	whole, err := s.view(ctx, params.TextDocument.URI)
	if err != nil {
		return nil, err
	}
	number, column := whole.doc.locate(params.Position)
	if script := whole.scripts[whole.doc.path]; script != nil {
		return script.complete(whole.doc, number, column), nil
	}
	text := whole.doc.line(number)
	typed := asm.Extent{From: wordAround(text, column).From, To: column}
	c := newCompleter(whole.doc, number, typed)
	v, ok := whole.source()
	if !ok {
		return &c.list, nil
	}
	line := v.line(number)
	before := text[:typed.From]
	switch {
	case typed.From == 0 || column > v.commentStart(number): // a new label, or a comment
	case line.Word == asm.Extent{} || column <= line.Word.To:
		v.offerWords(c)
	case strings.Count(before, `"`)%2 == 1 || strings.HasSuffix(before, "$") || strings.HasSuffix(before, "'"):
	case strings.HasSuffix(before, ",") && len(c.typed) == 1 && strings.ContainsAny(c.typed, "xXyY"): // an index
	case c.typed != "" && '0' <= c.typed[0] && c.typed[0] <= '9':
	default:
		v.offerSymbols(c, line)
	}
	return &c.list, nil
}

func (v sourceView) offerWords(c *completer) {
	inCapitals := c.typed != strings.ToLower(c.typed)
	dot := ""
	if strings.HasPrefix(c.typed, ".") {
		dot = "."
	}
	for _, keyword := range asm.Keywords() {
		word := keyword
		if inCapitals {
			word = strings.ToUpper(word)
		}
		if _, isDirective := directives[keyword]; keyword != "=" && (isDirective || dot == "") {
			c.offer(dot+word, protocol.CompletionItemKindKeyword, keywordHelp(keyword))
		}
	}
	for _, name := range v.index.Names {
		if name.IsMacro && name.IsDefined() {
			c.offer(name.Name, protocol.CompletionItemKindFunction, "macro")
		}
	}
}

func (v sourceView) offerSymbols(c *completer, line *asm.Line) {
	// The names that begin with what is typed come first, in case the list is cut short.
	for _, wantsPrefix := range []bool{true, false} {
		for _, name := range v.index.Names {
			start := name.Name[:min(len(name.Name), len(c.typed))]
			isNext := strings.EqualFold(start, c.typed) == wantsPrefix
			if isNext && !c.list.IsIncomplete && !name.IsMacro && name.VisibleFrom(line) && name.IsDefined() {
				c.offerSymbol(name.Symbol, name.Known)
			}
		}
	}
}

func (c *completer) offerSymbol(symbol source.Symbol, isKnown bool) {
	kind := protocol.CompletionItemKindConstant
	switch symbol.Kind {
	case source.Label:
		kind = protocol.CompletionItemKindFunction
	case source.Variable:
		kind = protocol.CompletionItemKindVariable
	case source.Register:
		kind = protocol.CompletionItemKindProperty
	case source.Constant:
	}
	detail := ""
	if help, found := registerHelp(symbol.Name); found {
		detail = help.summary
	} else if isKnown {
		detail = english.Hex(symbol.Value)
	}
	c.offer(symbol.Name, kind, detail)
}
