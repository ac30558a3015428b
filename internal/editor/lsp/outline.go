package lsp

import (
	"context"
	"slices"
	"strings"

	"go.lsp.dev/protocol"

	"github.com/sixer-emu/sixer/asm"
	"github.com/sixer-emu/sixer/asm/source"
	"github.com/sixer-emu/sixer/internal/text/english"
	"github.com/sixer-emu/sixer/internal/verify/sixtest"
)

// DocumentSymbol gives the outline of a source, or the tests of a script.
func (s *server) DocumentSymbol(
	ctx context.Context, params *protocol.DocumentSymbolParams,
) (protocol.DocumentSymbolResult, error) {
	whole, err := s.view(ctx, params.TextDocument.URI)
	if err != nil {
		return nil, err
	}
	if sixtest.IsScript(whole.doc.path) {
		return outlineOfScript(whole), nil
	}
	v, ok := whole.source()
	if !ok {
		return protocol.DocumentSymbolSlice{}, nil
	}
	return v.outline(), nil
}

// outline puts the local names of a routine under its label, and all that a macro defines under the macro.
func (v sourceView) outline() protocol.DocumentSymbolSlice {
	top := protocol.DocumentSymbolSlice{}
	open := -1 // the index in top of the routine or macro that takes the lines
	inMacro := false
	for i := range v.file.Lines {
		line, number := &v.file.Lines[i], i+1
		for _, mention := range line.Mentions {
			if !mention.Defines {
				continue
			}
			name, entry := mention.Name, v.entryFor(mention)
			switch {
			case open >= 0 && (inMacro || source.IsLocal(name.Name)):
				top[open].Children = append(top[open].Children, entry)
			case name.IsMacro || name.Kind == source.Label:
				top = append(top, entry)
				open = len(top) - 1
				inMacro = name.IsMacro
			case open >= 0 && top[open].Range.End.Line+1 >= uint32(i): // a constant in the midst of a routine
				top[open].Children = append(top[open].Children, entry)
			default:
				top = append(top, entry)
				open = -1
			}
		}
		if line.Keyword == "seg" && !inMacro {
			open = -1
		}
		if open >= 0 && (line.Label != asm.Extent{} || line.Word != asm.Extent{}) {
			top[open].Range.End = v.doc.endOfLine(number)
		}
		if line.Keyword == "endm" {
			open = -1
			inMacro = false
		}
	}
	return top
}

func (v sourceView) entryFor(definition *asm.Mention) protocol.DocumentSymbol {
	line := definition.Line
	entry := protocol.DocumentSymbol{
		Name: definition.Name.Name, Kind: symbolKind(definition.Name),
		Range:          protocol.Range{Start: v.doc.position(line, 0), End: v.doc.endOfLine(line)},
		SelectionRange: v.doc.rangeOf(line, definition.Extent),
	}
	if definition.Name.Known {
		entry.Detail = new(english.Hex(definition.Name.Value))
	}
	return entry
}

func symbolKind(name *asm.Name) protocol.SymbolKind {
	switch {
	case name.IsMacro:
		return protocol.SymbolKindOperator
	case name.Kind == source.Label:
		return protocol.SymbolKindFunction
	case name.Kind == source.Variable:
		return protocol.SymbolKindVariable
	}
	return protocol.SymbolKindConstant
}

// Symbols finds the names of all the open programs that have the letters of a query, in order.
func (s *server) Symbols(
	ctx context.Context, params *protocol.WorkspaceSymbolParams,
) (protocol.WorkspaceSymbolResult, error) {
	current, err := s.current(ctx)
	if err != nil {
		return nil, err
	}
	found := protocol.SymbolInformationSlice{}
	for _, p := range current.programs {
		if p.result == nil {
			continue
		}
		a := p.analyse()
		for _, name := range a.index.Names {
			if len(found) == mostItems || source.IsLocal(name.Name) || !matches(name.Name, params.Query) {
				continue
			}
			definitions := slices.DeleteFunc(name.Definitions(), func(m *asm.Mention) bool { return m.File.BuiltIn })
			if len(definitions) > 0 {
				found = append(found, protocol.SymbolInformation{
					BaseSymbolInformation: protocol.BaseSymbolInformation{Name: name.Name, Kind: symbolKind(name)},
					Location:              a.locationOf(definitions[0]),
				})
			}
		}
	}
	return found, nil
}

// matches reports whether a name has the letters of a query in order, in any case. The editor ranks the matches.
func matches(name, query string) bool {
	name = strings.ToLower(name)
	for _, letter := range strings.ToLower(query) {
		_, rest, found := strings.Cut(name, string(letter))
		if !found {
			return false
		}
		name = rest
	}
	return true
}
