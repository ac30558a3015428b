package asm

import "strings"

// blockComments follows /* and */ through a file.
type blockComments struct {
	openedAt int // 0 outside a comment
	opening  string
}

// strip turns the block comments of a line into an ordinary comment at its end. As in DASM, quotes hide neither
// mark, and a semicolon hides both.
func (c *blockComments) strip(line string, number int) string {
	if c.openedAt != 0 {
		comment, rest, closed := strings.Cut(line, "*/")
		if !closed {
			return ";" + line
		}
		c.openedAt = 0
		line = rest + ";*/" + comment
	}
	for len(line) <= maxLine {
		code, _, _ := strings.Cut(line, ";")
		start := strings.Index(code, "/*")
		if start < 0 {
			break
		}
		length := strings.Index(code[start+1:], "*/")
		if length < 0 {
			*c = blockComments{openedAt: number, opening: line}
			return line[:start] + ";" + line[start:]
		}
		end := start + 1 + length + len("*/")
		line = line[:start] + line[end:] + ";" + line[start:end-1]
	}
	return line
}
