// Package plain makes users' text safe to print on a terminal.
package plain

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Text spells out control characters, such as the escape that starts a terminal's codes, as \x1b. Line feeds and tabs
// stay. A byte that is not UTF-8 is taken for Latin-1.
func Text(text string) string {
	if utf8.ValidString(text) && !strings.ContainsFunc(text, isUnsafe) {
		return text
	}
	var safe strings.Builder
	for len(text) > 0 {
		r, size := utf8.DecodeRuneInString(text)
		if r == utf8.RuneError && size == 1 {
			r = rune(text[0])
		}
		if isUnsafe(r) {
			fmt.Fprintf(&safe, `\x%02x`, r)
		} else {
			safe.WriteRune(r)
		}
		text = text[size:]
	}
	return safe.String()
}

func isUnsafe(r rune) bool { return unicode.IsControl(r) && r != '\n' && r != '\t' }
