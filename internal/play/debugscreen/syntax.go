package debugscreen

import (
	"image/color"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/sixer-emu/sixer/internal/play/widget"
	"github.com/sixer-emu/sixer/internal/text/lazy"
)

// A token is a part of a line of code that has one colour.
type token struct {
	text   string
	column int
	kind   tokenKind
	path   string // of a name in C: the expression that it ends, such as "ship->x"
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

// cutTokens cuts a line with a pattern whose groups are a comment, a literal and a word. Every other token is given to
// classify, and is punctuation unless that says otherwise.
func cutTokens(line string, pattern *regexp.Regexp, classify func(t *token, around tokenContext)) (tokens []token) {
	const longest = 400
	line = expandTabs(line[:min(len(line), longest)])
	for _, match := range pattern.FindAllStringSubmatchIndex(line, -1) {
		inGroup := func(group int) bool { return match[2*group] >= 0 }
		t := token{text: line[match[0]:match[1]], column: utf8.RuneCountInString(line[:match[0]])}
		switch {
		case inGroup(1):
			t.kind = comment
		case inGroup(2):
			t.kind = literal
		default:
			classify(&t, tokenContext{isWord: inGroup(3), through: line[:match[1]], after: line[match[1]:]})
		}
		tokens = append(tokens, t)
	}
	return tokens
}

// A tokenContext has the line up to the end of a token, and the rest of it.
type tokenContext struct {
	isWord         bool
	through, after string
}

var tokenPattern = lazy.Regexp(`(;.*|//.*)|("[^"]*"?|\$[[:xdigit:]]+|%[01]+|\d\w*)|([.\w]+)|\S`)

// tokenize cuts a line of assembly language into tokens. A word in the first column is a label, and the next is the
// operation. It is only for colours and for finding the name under the mouse, so it may be wrong about odd lines.
func tokenize(line string) []token {
	hasOperation := false
	return cutTokens(line, tokenPattern(), func(t *token, around tokenContext) {
		switch {
		case !around.isWord:
			hasOperation = hasOperation || t.text == "="
		case t.column == 0:
			t.kind = label
		case !hasOperation:
			t.kind = operation
			hasOperation = true
		default:
			t.kind = name
		}
	})
}

var (
	// cTokenPattern's groups are a comment, a literal and a word. A comment of several lines is seen only by its first
	// line and by those that begin with a star.
	cTokenPattern = lazy.Regexp(`(//.*|/\*.*?(?:\*/|$)|^\s*\*(?:[ /].*|$))|("[^"]*"?|'[^']*'?|\d\w*)|(#?\w+)|\S`)
	// cPathPattern finds the members and indexes that lead up to the end of some text.
	cPathPattern = lazy.Regexp(`\w+(?:\[[^][]*\]|\.\w+|->\w+)*$`)
	cKeywords    = strings.Fields(`break case const continue default do else enum extern for goto if inline return
		sizeof static struct switch typedef union volatile while void bool char short int long signed unsigned`)
)

// tokenizeC is tokenize for a line of C.
func tokenizeC(line string) []token {
	return cutTokens(line, cTokenPattern(), func(t *token, around tokenContext) {
		switch {
		case !around.isWord:
		case t.text[0] == '#' || slices.Contains(cKeywords, t.text):
			t.kind = operation
		case strings.HasPrefix(around.after, "("):
			t.kind = label
		default:
			t.kind = name
			t.path = cPathPattern().FindString(around.through)
		}
	})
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
