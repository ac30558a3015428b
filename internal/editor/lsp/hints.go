package lsp

import (
	"context"
	"fmt"
	"strings"

	"go.lsp.dev/protocol"

	"github.com/sixer-emu/sixer/asm/source"
	"github.com/sixer-emu/sixer/internal/verify/cycles"
)

// InlayHint puts after the code of each line its timing or its pixels, and near the top the free memory.
func (s *server) InlayHint(ctx context.Context, params *protocol.InlayHintParams) ([]protocol.InlayHint, error) {
	hints := []protocol.InlayHint{}
	v, ok, err := s.source(ctx, params.TextDocument.URI)
	if !ok {
		return hints, err
	}
	v.awaitTiming(ctx)
	profile, column, spaceLine := v.profile(), v.usualCommentColumn(), v.lineForSpace()
	last := min(int(params.Range.End.Line)+1, len(v.file.Lines))
	for number := int(params.Range.Start.Line) + 1; number <= last; number++ {
		here := source.Position{File: v.file.Name, Line: number}
		if figures, hasCode := profile.OfLine(here); hasCode {
			if label := timingLabel(figures); label != "" {
				hints = append(hints, v.hintInColumn(number, column, label, figures.String()))
			}
		} else if rows := v.pixelRows(here, v.line(number)); len(rows) > 0 && len(rows) <= mostInlineBytes {
			hints = append(hints, v.hintInColumn(number, column, strings.Join(rows, " "), ""))
		}
		if number == spaceLine && v.space.summary != "" {
			banks := strings.Join(v.space.banks, "\n")
			hints = append(hints, newHint(v.doc.endOfLine(number), "  "+v.space.summary, banks))
		}
	}
	return hints, nil
}

// lineForSpace returns the first empty line, if that is on the first screen, since a comment may fill line 1.
func (v sourceView) lineForSpace() int {
	const firstScreen = 30
	for number := 1; number <= min(len(v.file.Lines), firstScreen); number++ {
		if strings.TrimSpace(v.doc.line(number)) == "" {
			return number
		}
	}
	return 1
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

func newHint(at protocol.Position, label, tooltip string) protocol.InlayHint {
	hint := protocol.InlayHint{Position: at, Label: protocol.String(label)}
	if tooltip != "" {
		hint.Tooltip = protocol.String(tooltip)
	}
	return hint
}

// hintInColumn puts a hint between a line's code and its comment. It is padded so that the hints of a file line up,
// and never read as a part of the operand.
func (v sourceView) hintInColumn(number, column int, label, tooltip string) protocol.InlayHint {
	const usualWidth = 14 // that of "2-3 → 31-37" and a gap, so that most comments still line up
	text, at := v.doc.line(number), v.commentStart(number)
	gap := 2 - (at - len(strings.TrimRight(text[:at], " \t")))
	if at < len(text) {
		label = fmt.Sprintf("%-*s", usualWidth, label+" ")
	}
	padding := strings.Repeat(" ", max(column-width(text[:at]), gap, 0))
	return newHint(v.doc.position(number, at), padding+label, tooltip)
}

// commentStart returns the column of a line's semicolon, or else of its end.
func (v sourceView) commentStart(number int) int {
	line, text := v.line(number), v.doc.line(number)
	codeEnd := min(max(line.Label.To, line.Word.To, line.Operand.To), len(text))
	before, _, _ := strings.Cut(text[codeEnd:], ";")
	return codeEnd + len(before)
}

// usualCommentColumn returns where on the screen most of the comments after code begin.
func (v sourceView) usualCommentColumn() int {
	const least, most, linesToRead = 28, 48, 2000
	var counts [most + 1]int
	usual := least
	for number := 1; number <= min(len(v.file.Lines), linesToRead); number++ {
		text, at := v.doc.line(number), v.commentStart(number)
		column := width(text[:at])
		if v.line(number).Keyword == "" || at == len(text) || column < least || column > most {
			continue
		}
		counts[column]++
		if counts[column] > counts[usual] {
			usual = column
		}
	}
	return usual
}

// width returns how many columns some text takes. The protocol does not tell the editor's tab stops, so it assumes 8.
func width(text string) (columns int) {
	const tabStop = 8
	for _, r := range text {
		if r == '\t' {
			columns += tabStop - columns%tabStop
		} else {
			columns++
		}
	}
	return columns
}
