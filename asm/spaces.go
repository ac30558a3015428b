package asm

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"
)

const (
	noBreakSpace   = '\u00A0'
	zeroWidthSpace = '\u200B'
	byteOrderMark  = '\uFEFF'
)

func isOddSpace(r rune) bool {
	return r >= noBreakSpace && (unicode.IsSpace(r) || r == zeroWidthSpace || r == byteOrderMark)
}

// refuseOddSpace returns a statement that reports a space other than ASCII's, or nil if the code has none. Such spaces
// come with code that is copied from a web page. DASM takes them for letters, so an indented rts becomes a label.
func refuseOddSpace(code string) *statement {
	column, space := findOddSpace(code)
	if column < 0 {
		return nil
	}
	if strings.TrimFunc(code, func(r rune) bool { return unicode.IsSpace(r) || isOddSpace(r) }) == "" {
		return &statement{}
	}
	name := fmt.Sprintf("the invisible character %U", space)
	if space == noBreakSpace {
		name = "a non-breaking space"
	}
	report := func(a *assembler, _ *statement) {
		a.failAs(Malformed, column, "this is %s; replace it with an ordinary space", name)
		a.textLost = true
	}
	return &statement{text: code, op: &operation{run: report}}
}

// findOddSpace returns the index of the first odd space outside quotes, or -1.
func findOddSpace(code string) (int, rune) {
	for i := 0; i < len(code); {
		r, size := utf8.DecodeRuneInString(code[i:])
		if r == utf8.RuneError && size == 1 { // Latin-1
			r = rune(code[i])
		}
		switch {
		case isOddSpace(r):
			return i, r
		case r == '"' || r == '\'':
			i = skipQuoted(code, i)
		default:
			i += size
		}
	}
	return -1, 0
}
