package asm

import (
	"fmt"
	"strings"
)

func (c *compiler) nameOrNumber() {
	rest, length := c.text[c.pos:], 0
	for length < len(rest) && isDigit(rest[length]) {
		length++
	}
	switch {
	case length == 0 || c.peek(length) == '$': // 10$ is a local label
		length += nameLength(rest[length:])
		if c.peek(length) == '$' {
			length++
		}
		c.value(term{kind: termSymbol, n: c.a.intern(rest[:length]).id}, length)
	case rest[0] != '0':
		c.number(0, 10)
	case c.peek(1) == 'x':
		c.number(2, 16)
	default:
		c.number(0, 8)
	}
}

// nameLength returns how many bytes at the start of a text can be in a name.
func nameLength(text string) (length int) {
	for length < len(text) && isNameByte(text[length]) {
		length++
	}
	return length
}

// leadingDigits returns the number with which a text starts, and its length.
func leadingDigits(text string, base int64) (n int64, length int) {
	for ; length < len(text) && digit(text[length]) < base; length++ {
		n = n*base + digit(text[length])
	}
	return n, length
}

// badDigit explains the byte that follows the digits of a number.
func badDigit(digits string, next byte, base int64) string {
	kind := map[int64]string{2: "a binary", 8: "an octal", 10: "a decimal", 16: "a hexadecimal"}[base]
	message := fmt.Sprintf("%c is not %s digit", next, kind)
	switch {
	case base == 8 && isDigit(next):
		return message + ", and a leading 0 makes a number octal"
	case digits == "0" && lower(next) == 'b':
		return message + "; a binary number starts with %"
	case (base == 8 || base == 10) && (digit(next) < 16 || lower(next) == 'h'):
		return message + "; a hexadecimal number starts with $"
	}
	return message
}

func (c *compiler) number(prefix int, base int64) {
	rest := c.text[c.pos:]
	n, length := leadingDigits(rest[prefix:], base)
	length += prefix
	if length < len(rest) && isNameByte(rest[length]) {
		c.fail(c.pos+length, badDigit(rest[:length], rest[length], base))
	}
	c.value(term{kind: termNumber, n: int32(n)}, length)
	if n != int64(int32(n)) {
		c.out = append(c.out, term{kind: termUpper, n: int32(n >> 32)})
	}
}

func (c *compiler) character() {
	ch := c.peek(1)
	if ch == 0 || ch == '\t' || ch == 0x80 {
		ch = ' '
	}
	if c.peek(2) == '\'' {
		c.fail(c.pos+2, fmt.Sprintf("a character has no closing quote: write '%c or \"%c\"", ch, ch))
	}
	c.value(term{kind: termNumber, n: int32(int8(ch))}, 2)
}

func (c *compiler) quoted() {
	text, _, closed := strings.Cut(c.text[c.pos+1:], `"`)
	if !closed {
		c.fail(c.pos, "this string is never closed")
	}
	// DASM uses $80 for a space within itself, and turns a real one into a space too.
	c.value(c.a.textTerm(termString, strings.ReplaceAll(text, "\x80", " "), c.pos), len(text)+2)
}
