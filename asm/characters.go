package asm

import (
	"strings"
	"unicode/utf8"
)

// The classes of a byte, as bits. A table of them saves branches that the processor could not predict.
const (
	blank = 1 << iota // counting a form feed and the Ctrl-Z that ends a DOS file
	labelEnd
	inName
	commentMark
	intricate // it makes the end of a line's code harder to find, marks a macro's argument, or is not ASCII
)

var classes, digits = func() (classes, digits [256]byte) {
	for class, members := range map[byte]string{
		blank: " \t\f\x1A", labelEnd: "=:", commentMark: ";", intricate: "\"'{\r\n\x00",
		inName: "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_.@",
	} {
		for _, c := range members {
			classes[c] |= class
		}
	}
	for c := range digits {
		digits[c] = 16
		if c >= utf8.RuneSelf {
			classes[c] |= intricate
		}
	}
	for value := range byte(16) {
		digits["0123456789abcdef"[value]], digits["0123456789ABCDEF"[value]] = value, value
	}
	return classes, digits
}()

func isBlank(c byte) bool    { return classes[c]&blank != 0 }
func endsLabel(c byte) bool  { return classes[c]&(blank|labelEnd) != 0 }
func isNameByte(c byte) bool { return classes[c]&inName != 0 }
func isDigit(c byte) bool    { return c-'0' <= 9 }

// digit returns the value of a hexadecimal digit, or 16.
func digit(c byte) int64 { return int64(digits[c]) }

func trimEnding(line string) string {
	for line != "" && (line[len(line)-1] == '\n' || line[len(line)-1] == '\r') {
		line = line[:len(line)-1]
	}
	return line
}

func skipBlanks(text string, i int) int {
	for i < len(text) && isBlank(text[i]) {
		i++
	}
	return i
}

// skipQuoted returns the end of the string or character constant that starts at text[i].
func skipQuoted(text string, i int) int {
	if text[i] == '\'' {
		return min(i+2, len(text))
	}
	if length := strings.IndexByte(text[i+1:], '"'); length >= 0 {
		return i + length + 2
	}
	return len(text)
}

// indexOutsideQuotes returns the index of the first such byte that is in no string or character constant, or -1.
func indexOutsideQuotes(text string, wanted byte) int {
	for i := 0; i < len(text); {
		switch text[i] {
		case wanted:
			return i
		case '"', '\'':
			i = skipQuoted(text, i)
		default:
			i++
		}
	}
	return -1
}

// squeezeBlanks makes each run of blanks outside quotes one space.
func squeezeBlanks(text string) string {
	if !strings.Contains(text, "  ") && !strings.Contains(text, "\t") {
		return text
	}
	var out strings.Builder
	for i := 0; i < len(text); {
		next := i + 1
		switch {
		case isBlank(text[i]):
			out.WriteByte(' ')
			i = skipBlanks(text, i)
			continue
		case text[i] == '"' || text[i] == '\'':
			next = skipQuoted(text, i)
		}
		out.WriteString(text[i:next])
		i = next
	}
	return out.String()
}

// lower returns a letter in lower case. What it returns for any other byte is no letter.
func lower(c byte) byte { return c | 0x20 }
