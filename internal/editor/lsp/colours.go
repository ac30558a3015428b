package lsp

import (
	"context"
	"fmt"
	"image/color"
	"math"
	"strings"

	"go.lsp.dev/protocol"

	"github.com/sixer-emu/sixer/asm"
	"github.com/sixer-emu/sixer/asm/source"
	"github.com/sixer-emu/sixer/internal/text/english"
	"github.com/sixer-emu/sixer/tia"
)

// DocumentColor marks the colours in a file.
func (s *server) DocumentColor(
	ctx context.Context, params *protocol.DocumentColorParams,
) ([]protocol.ColorInformation, error) {
	colours := []protocol.ColorInformation{}
	v, ok, err := s.source(ctx, params.TextDocument.URI)
	if !ok {
		return colours, err
	}
	v.awaitTiming(ctx) // which tells the TV standard
	palette := v.standard().Palette()
	for number := 1; number <= len(v.file.Lines); number++ {
		for _, n := range v.coloursIn(number) {
			if n.Value >= 0 && n.Value <= 0xFF {
				colours = append(colours, protocol.ColorInformation{
					Range: v.doc.rangeOf(number, n.Extent), Color: protocolColour(palette[n.Value/2]),
				})
			}
		}
	}
	return colours, nil
}

// coloursIn returns the colours of a line. A line that is skipped has none, since it is likely for another palette.
func (v sourceView) coloursIn(number int) (colours []asm.Number) {
	line, here := v.line(number), source.Position{File: v.file.Name, Line: number}
	if v.purposes().lines[line] != colour {
		return nil
	}
	if name := definedName(line); name != nil && name.Kind == source.Constant && name.Position == here {
		return []asm.Number{{Extent: line.Operand, Value: name.Value}}
	}
	if len(v.index.Map.SpansOf(here)) == 0 {
		return nil
	}
	for _, n := range line.Numbers {
		if v.isWholeItem(number, n.Extent) {
			colours = append(colours, n)
		}
	}
	for _, m := range line.Mentions {
		if m.Name.Known && !m.Name.Changes && m.Name.Kind == source.Constant && v.isWholeItem(number, m.Extent) {
			colours = append(colours, asm.Number{Extent: m.Extent, Value: m.Name.Value})
		}
	}
	return colours
}

// isWholeItem reports whether a part of an operand is a value by itself, and not a term of an expression.
func (v sourceView) isWholeItem(number int, e asm.Extent) bool {
	operand := v.line(number).Operand
	if e.From < operand.From {
		return false
	}
	before := strings.TrimRight(v.doc.part(number, asm.Extent{From: operand.From, To: e.From}), " \t#")
	after := strings.TrimLeft(v.doc.part(number, asm.Extent{From: e.To, To: operand.To}), " \t")
	return (before == "" || strings.HasSuffix(before, ",")) && (after == "" || after[0] == ',')
}

func protocolColour(c color.RGBA) protocol.Color {
	return protocol.Color{Red: float64(c.R) / 0xFF, Green: float64(c.G) / 0xFF, Blue: float64(c.B) / 0xFF, Alpha: 1}
}

// ColorPresentation gives the console's colour that is nearest to the one that the editor's picker chose.
func (s *server) ColorPresentation(
	ctx context.Context, params *protocol.ColorPresentationParams,
) ([]protocol.ColorPresentation, error) {
	// A picker edits the text as it is dragged, so later edits must not fail the request.
	current, err := s.current(ctx)
	if err != nil {
		return nil, err
	}
	standard := tia.NTSC
	path := pathOf(params.TextDocument.URI)
	if p := current.programOf(path); p != nil {
		standard = p.standard()
	}
	doc := current.open.document(path)
	written := doc.text[doc.offset(params.Range.Start):]
	value := nearestColour(standard.Palette(), params.Color)
	text := english.Hex(value)
	if strings.HasPrefix(written, "%") {
		text = fmt.Sprintf("%%%08b", value)
	}
	edit := protocol.TextEdit{Range: params.Range, NewText: text}
	return []protocol.ColorPresentation{{Label: text, TextEdit: edit}}, nil
}

// nearestColour returns the value for a colour register.
func nearestColour(palette *tia.Palette, wanted protocol.Color) (value int) {
	least := math.Inf(1)
	for i, entry := range palette {
		c := protocolColour(entry)
		red, green, blue := c.Red-wanted.Red, c.Green-wanted.Green, c.Blue-wanted.Blue
		// The eye tells greens apart best.
		if distance := 3*red*red + 4*green*green + 2*blue*blue; distance < least {
			least = distance
			value = 2 * i
		}
	}
	return value
}
