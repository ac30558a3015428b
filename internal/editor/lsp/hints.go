package lsp

import (
	"context"
	"strings"

	"go.lsp.dev/jsonrpc2"
	"go.lsp.dev/protocol"

	"github.com/sixer-emu/sixer/asm/source"
	"github.com/sixer-emu/sixer/internal/verify/cycles"
)

// InlayHint puts after each line its timing or its pixels, and after the first line the free memory.
func (s *server) InlayHint(ctx context.Context, params *protocol.InlayHintParams) ([]protocol.InlayHint, error) {
	hints := []protocol.InlayHint{}
	v, ok, err := s.source(ctx, params.TextDocument.URI)
	if !ok {
		return hints, err
	}
	add := func(number int, label, tooltip string) {
		hint := protocol.InlayHint{
			Position: v.doc.endOfLine(number), Label: protocol.String(label), PaddingLeft: new(true),
		}
		if tooltip != "" {
			hint.Tooltip = protocol.String(tooltip)
		}
		hints = append(hints, hint)
	}
	v.awaitTiming(ctx)
	profile := v.profile()
	last := min(int(params.Range.End.Line)+1, len(v.file.Lines))
	for number := int(params.Range.Start.Line) + 1; number <= last; number++ {
		here := source.Position{File: v.file.Name, Line: number}
		if figures, hasCode := profile.OfLine(here); hasCode {
			if label := timingLabel(figures); label != "" {
				add(number, label, figures.String())
			}
		} else if rows := v.pixelRows(here, v.line(number)); len(rows) > 0 && len(rows) <= mostInlineBytes {
			add(number, strings.Join(rows, " "), "")
		}
		if number == 1 && v.space.summary != "" {
			add(number, v.space.summary, strings.Join(v.space.banks, "\n"))
		}
	}
	return hints, nil
}

// timingLabel gives a line's figures in short, such as "3 → 16-85, 9 over".
func timingLabel(f cycles.Figures) string {
	label := ""
	if f.Cycles != (cycles.Range{}) {
		label = f.Cycles.String()
	}
	if f.Crossing != cycles.NeverCrosses {
		label += "*"
	}
	if f.Runs > 0 {
		label += " → " + f.Line.String()
	}
	if note := f.Note(); note != "" {
		label += ", " + note
	}
	return strings.TrimLeft(label, " ,")
}

// programMethod is sixer's own request. Given a TextDocumentIdentifier, it returns a programInfo or null.
const programMethod = "sixer/program"

// programInfo tells an editor which program a file is part of, so that it can run that and show its free memory.
type programInfo struct {
	Source  string   `json:"source"`
	Variant string   `json:"variant"`
	Free    string   `json:"free"` // "" after errors
	Banks   []string `json:"banks"`
}

// Request handles the methods that are not the protocol's.
func (s *server) Request(ctx context.Context, method string, params any) (any, error) {
	raw, ok := params.(protocol.LSPAny)
	if method != programMethod || !ok {
		return nil, jsonrpc2.ErrMethodNotFound
	}
	var file protocol.TextDocumentIdentifier
	if err := protocol.Unmarshal(raw, &file); err != nil {
		return nil, err
	}
	v, ok, err := s.source(ctx, file.URI)
	if !ok || !v.isWhole() {
		return nil, err
	}
	return programInfo{v.target.source, v.target.variant, v.space.summary, v.space.banks}, nil
}
