package lsp

import (
	"path/filepath"
	"strings"
	"sync"
	"unicode/utf16"

	"go.lsp.dev/protocol"
	"go.lsp.dev/uri"

	"github.com/sixer-emu/sixer/asm"
)

const byteOrderMark = "\uFEFF"

// A document is one version of a file's text. It turns the assembler's lines, from 1, and columns, in bytes from 0,
// into the protocol's positions, which count lines from 0 and columns in UTF-16 units.
type document struct {
	uri     uri.URI
	path    string
	version int32
	text    string
	starts  func() []int // where each line begins, and then the end of the text
}

func pathOf(file uri.URI) string { return absolute(file.FsPath()) }

// absolute returns the form in which the server keeps every path.
func absolute(path string) string {
	if full, err := filepath.Abs(path); err == nil {
		path = full
	}
	return filepath.ToSlash(path)
}

func newDocument(file uri.URI, version int32, text string) *document {
	d := &document{uri: file, path: pathOf(file), version: version, text: text}
	d.starts = sync.OnceValue(d.findLines)
	return d
}

func (d *document) findLines() []int {
	ending := "\n"
	if !strings.Contains(d.text, ending) { // as the assembler has it
		ending = "\r"
	}
	starts := make([]int, 1, strings.Count(d.text, ending)+2)
	for line := range strings.SplitAfterSeq(d.text, ending) {
		starts = append(starts, starts[len(starts)-1]+len(line))
	}
	return starts
}

func (d *document) lineCount() int { return len(d.starts()) - 1 }

// lineAndMark returns a line without its ending, and apart from it the byte order mark that the assembler skips.
func (d *document) lineAndMark(number int) (line, mark string) {
	if number < 1 || number > d.lineCount() {
		return "", ""
	}
	line = strings.TrimRight(d.text[d.starts()[number-1]:d.starts()[number]], "\r\n")
	if number == 1 && strings.HasPrefix(line, byteOrderMark) {
		return line[len(byteOrderMark):], byteOrderMark
	}
	return line, ""
}

func (d *document) line(number int) string {
	line, _ := d.lineAndMark(number)
	return line
}

// part returns a part of a line.
func (d *document) part(number int, e asm.Extent) string {
	line := d.line(number)
	return line[min(e.From, len(line)):min(e.To, len(line))]
}

func (d *document) position(number, column int) protocol.Position {
	line, mark := d.lineAndMark(number)
	units := 0
	for _, r := range mark + line[:min(column, len(line))] {
		units += utf16.RuneLen(r)
	}
	return protocol.Position{Line: uint32(max(number-1, 0)), Character: uint32(units)}
}

func (d *document) endOfLine(number int) protocol.Position {
	return d.position(number, len(d.line(number)))
}

func (d *document) rangeOf(number int, e asm.Extent) protocol.Range {
	return protocol.Range{Start: d.position(number, e.From), End: d.position(number, e.To)}
}

// trimmed returns the extent of a line without the blanks around it.
func (d *document) trimmed(number int) asm.Extent {
	line := strings.TrimRight(d.line(number), " \t")
	return asm.Extent{From: len(line) - len(strings.TrimLeft(line, " \t")), To: len(line)}
}

// locate is the reverse of position. A position past the end of its line stands for that end.
func (d *document) locate(p protocol.Position) (number, column int) {
	number = int(p.Line) + 1
	line, mark := d.lineAndMark(number)
	units := 0
	for i, r := range mark + line {
		if units >= int(p.Character) {
			return number, max(i-len(mark), 0)
		}
		units += utf16.RuneLen(r)
	}
	return number, len(line)
}

func (d *document) offset(p protocol.Position) int {
	number, column := d.locate(p)
	if number > d.lineCount() {
		return len(d.text)
	}
	_, mark := d.lineAndMark(number)
	if p.Character > 0 {
		column += len(mark)
	}
	return d.starts()[number-1] + column
}

// edited returns the document after some changes, each of which speaks of the text that the one before it left.
func (d *document) edited(version int32, changes []protocol.TextDocumentContentChangeEvent) *document {
	for _, change := range changes {
		var text string
		switch change := change.(type) {
		case *protocol.TextDocumentContentChangeWholeDocument:
			text = change.Text
		case *protocol.TextDocumentContentChangePartial:
			from := d.offset(change.Range.Start)
			text = d.text[:from] + change.Text + d.text[max(from, d.offset(change.Range.End)):]
		}
		d = newDocument(d.uri, version, text)
	}
	return d
}

// follow returns where a line of an earlier version is now. It reports false if the line has been edited. Many lines
// read the same, so it takes the one that has most of the same lines around it, and of those the nearest.
func (d *document) follow(earlier *document, number int) (now int, found bool) {
	const reach, context = 1000, 3
	if d.text == earlier.text {
		return number, true
	}
	best := 0
	for distance := range 2 * reach {
		candidate := number + distance/2*(1-distance%2*2) // 0, 0, 1, -1, 2, -2 and so on
		if candidate < 1 || candidate > d.lineCount() || d.line(candidate) != earlier.line(number) {
			continue
		}
		alike := 0
		for i := -context; i <= context; i++ {
			if d.line(candidate+i) == earlier.line(number+i) {
				alike++
			}
		}
		if alike > best {
			best = alike
			now = candidate
		}
	}
	return now, best > context
}

// wordAround returns the run of a name's characters that a cursor touches. It may be empty.
func wordAround(line string, column int) asm.Extent {
	inWord := func(i int) bool {
		c := line[i]
		return 'a' <= c|0x20 && c|0x20 <= 'z' || '0' <= c && c <= '9' || strings.IndexByte("_.@", c) >= 0
	}
	word := asm.Extent{From: min(column, len(line)), To: min(column, len(line))}
	for word.From > 0 && inWord(word.From-1) {
		word.From--
	}
	for word.To < len(line) && inWord(word.To) {
		word.To++
	}
	return word
}
