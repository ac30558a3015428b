package lsp

import (
	"math/bits"
	"slices"
	"strings"

	"github.com/sixer-emu/sixer/asm"
	"github.com/sixer-emu/sixer/asm/source"
)

// mostInlineBytes is how many bytes a hint shows side by side. A hover shows more, one above the other.
const mostInlineBytes = 8

// pixelRows draws each byte of a line of graphics, and returns nil for any other line.
func (v sourceView) pixelRows(at source.Position, line *asm.Line) (rows []string) {
	if !isData(line) {
		return nil
	}
	shown := v.purposes().lines[line]
	isBinary := func(n asm.Number) bool { return strings.HasPrefix(v.doc.part(at.Line, n.Extent), "%") }
	name := operandName(line)
	if shown == unknown && name == nil && slices.ContainsFunc(line.Numbers, isBinary) {
		shown = pixels
	}
	spans := v.index.Map.SpansOf(at)
	holdsAddresses := name != nil && name.Kind == source.Label
	if shown == unknown || shown == colour || len(spans) == 0 || spans[0].Call != nil || holdsAddresses {
		return nil
	}
	for _, b := range v.index.Image[spans[0].Offset:][:spans[0].Size] {
		rows = append(rows, drawByte(b, shown))
	}
	return rows
}

// drawByte draws the pixels of a byte from left to right.
func drawByte(b byte, shown purpose) string {
	width := 8
	if shown == pixelsOfPF0 {
		b >>= 4
		width = 4
	}
	if shown == pixels {
		b = bits.Reverse8(b)
	}
	var row strings.Builder
	for bit := range width {
		row.WriteString([]string{"░", "█"}[b>>bit&1])
	}
	return row.String()
}

// pictureOf returns Markdown that shows the bytes of a line of graphics one above the other, or "".
func (v sourceView) pictureOf(at source.Position, line *asm.Line) string {
	const mostRows = 64
	rows := v.pixelRows(at, line)
	if len(rows) < 2 {
		return ""
	}
	return "```text\n" + strings.Join(rows[:min(len(rows), mostRows)], "\n") + "\n```"
}
