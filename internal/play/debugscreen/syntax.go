package debugscreen

import (
	"image/color"
	"regexp"
	"strings"
	"unicode/utf8"

	"github.com/sixer-emu/sixer/internal/play/widget"
)

// A token is a part of a line of code that has one colour.
type token struct {
	text   string
	column int
	kind   tokenKind
}

type tokenKind int

const (
	punctuation tokenKind = iota
	comment
	literal
	label
	operation
	name
)

var tokenColours = [...]color.NRGBA{
	punctuation: widget.Muted, comment: {118, 134, 124, 255}, literal: {190, 226, 150, 255},
	label: {255, 190, 120, 255}, operation: widget.Bright, name: nameColour,
}

// tokenPattern's groups are a comment, a literal and a word.
var tokenPattern = regexp.MustCompile(`(;.*|//.*)|("[^"]*"?|\$[[:xdigit:]]+|%[01]+|\d\w*)|([.\w]+)|\S`)

// tokenize cuts a line of assembly language into tokens. A word in the first column is a label, and the next is the
// operation. It is only for colours and for finding the name under the mouse, so it may be wrong about odd lines.
func tokenize(line string) (tokens []token) {
	const longest = 400
	line = expandTabs(line[:min(len(line), longest)])
	hasOperation := false
	for _, match := range tokenPattern.FindAllStringSubmatchIndex(line, -1) {
		inGroup := func(group int) bool { return match[2*group] >= 0 }
		t := token{text: line[match[0]:match[1]], column: utf8.RuneCountInString(line[:match[0]])}
		switch {
		case inGroup(1):
			t.kind = comment
		case inGroup(2):
			t.kind = literal
		case !inGroup(3):
			hasOperation = hasOperation || t.text == "="
		case t.column == 0:
			t.kind = label
		case !hasOperation:
			t.kind = operation
			hasOperation = true
		default:
			t.kind = name
		}
		tokens = append(tokens, t)
	}
	return tokens
}

func expandTabs(line string) string {
	const tabWidth = 8
	var expanded strings.Builder
	column := 0
	for _, r := range line {
		width := 1
		if r == '\t' {
			r = ' '
			width = tabWidth - column%tabWidth
		}
		for range width {
			expanded.WriteRune(r)
		}
		column += width
	}
	return expanded.String()
}
