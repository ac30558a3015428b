package expr

import (
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

type tokenKind uint8

const (
	endToken tokenKind = iota
	numberToken
	nameToken
	signToken
)

type token struct {
	kind       tokenKind
	text       string
	start      int
	afterSpace bool
}

func isDigit(c byte) bool { return '0' <= c && c <= '9' }

func isNameByte(c byte) bool {
	return isDigit(c) || 'a' <= c|0x20 && c|0x20 <= 'z' || c == '_' || c == '.' || c == '$'
}

// IsName reports whether text is one plain name.
func IsName(text string) bool {
	p := newParser(text, Scope{})
	return p.token.kind == nameToken && p.token.text == text && text[0] != '@'
}

// next reads the following token. After an error there is only the end.
func (p *parser) next() {
	p.done = p.token.start + len(p.token.text)
	rest := strings.TrimLeftFunc(p.text[p.done:], unicode.IsSpace)
	start := len(p.text) - len(rest)
	p.token = token{start: start, afterSpace: start > p.done}
	if rest == "" || p.err != nil {
		return
	}
	_, size := utf8.DecodeRuneInString(rest)
	switch first := rest[0]; {
	case isNameByte(first) || first == '@':
		for size < len(rest) && isNameByte(rest[size]) {
			size++
		}
		p.token.kind = nameToken
		if first == '$' || isDigit(first) && rest[size-1] != '$' { // "1$" is a local label
			p.token.kind = numberToken
		}
	case len(rest) > 1 && precedence(rest[:2]) != 0:
		p.token.kind, size = signToken, 2
	default:
		p.token.kind = signToken
	}
	p.token.text = rest[:size]
}

// number reads decimal, $hex, 0xhex, %binary or 0bbinary. A leading 0 does not mean octal.
func (p *parser) number(text string) int64 {
	digits, base := strings.ToLower(text), 10
	for _, form := range [...]struct {
		prefix string
		base   int
	}{{"$", 16}, {"0x", 16}, {"%", 2}, {"0b", 2}} {
		if rest, ok := strings.CutPrefix(digits, form.prefix); ok {
			digits, base = rest, form.base
			break
		}
	}
	value, err := strconv.ParseInt(digits, base, 64)
	if err != nil {
		p.fail("%.40q is not a number of up to 63 bits, such as 200, $C8 or %%11001000", text)
	}
	return value
}
