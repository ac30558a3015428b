package asm

import (
	"fmt"
	"hash/maphash"
	"strings"
)

// A cutter cuts lines into statements. It looks up no names, so it can work beside the rest of the assembler.
// Fresh memory costs more than cutting does, so lines that read the same share one statement.
type cutter struct {
	seed          maphash.Seed
	recent        [1 << 13]*statement // by the hash of their text
	hashes        [1 << 13]uint16     // more bits of each one's hash, to save a look at its text
	statementPool pool[statement]
}

// plainLength returns how many bytes of a text come before any comment or intricate byte.
func plainLength(text string) int {
	for i := range len(text) {
		if classes[text[i]]&(intricate|commentMark) != 0 {
			return i
		}
	}
	return len(text)
}

// firstLine returns a text's first line, with its ending, and the plainLength of that.
func firstLine(text string) (line string, plain int) {
	plain = plainLength(text)
	if plain < len(text) && text[plain] == '\n' {
		return text[:plain+1], plain
	}
	if more := strings.IndexByte(text[plain:], '\n'); more >= 0 {
		return text[:plain+more+1], plain
	}
	return text, plain
}

// cutLine is given a line and its plainLength.
func (c *cutter) cutLine(line string, plain int) *statement {
	code, rest := line[:plain], line[plain:]
	if rest != "\n" && rest != "\r\n" && rest != "" && rest[0] != ';' {
		return c.cutIntricate(line)
	}
	for code != "" && isBlank(code[len(code)-1]) {
		code = code[:len(code)-1]
	}
	startsWithLetter := code != "" && code[0] > ';'
	if startsWithLetter { // a line with a label seldom comes twice
		return c.cutCode(code, false)
	}
	hash := maphash.String(c.seed, code)
	slot, check := hash%uint64(len(c.recent)), uint16(hash>>48)
	if c.hashes[slot] != check || c.recent[slot] == nil || c.recent[slot].text != code {
		c.recent[slot] = c.cutCode(code, false)
		c.hashes[slot] = check
	}
	return c.recent[slot]
}

func (c *cutter) cutIntricate(line string) *statement {
	code, hasArgument := codeOf(line) // a quote may hide the semicolon
	if s := refuseOddSpace(code); s != nil {
		return s
	}
	return c.cutCode(code, hasArgument)
}

// codeOf returns a line without its comment and trailing blanks, and whether it has a macro argument.
func codeOf(line string) (code string, hasArgument bool) {
	end := 0
	for i := 0; i < len(line); {
		switch c := line[i]; {
		case c > ';': // letters, mostly
			hasArgument = hasArgument || c == '{'
			i++
			end = i
		case c == ';' || c == '\n' || c == '\r' || c == 0:
			return line[:end], hasArgument
		case c == '"' || c == '\'':
			i = skipQuoted(trimEnding(line), i)
			end = i
		case isBlank(c):
			i++
		default:
			i++
			end = i
		}
	}
	return line[:end], hasArgument
}

// cutCode cuts a line without its comment into a label, a word and an operand.
func (c *cutter) cutCode(code string, hasArgument bool) *statement {
	if len(code) > maxLine {
		return faultyStatement("", fmt.Sprintf("the line has %d characters, and the limit is %d", len(code), maxLine))
	}
	s := c.statementPool.next()
	s.text = code
	s.hasArgument = hasArgument

	start := s.cutLabel()
	end := start
	if end < len(code) && code[end] == '=' {
		end++
	} else {
		for end < len(code) && !isBlank(code[end]) {
			end++
		}
	}
	s.word = field{uint16(start), uint16(end)}
	s.args = field{uint16(skipBlanks(code, end)), uint16(len(code))}
	return s
}

// cutLabel finds a statement's label, if it has one, and returns where its word starts.
// A label starts in column 1 or after a ^. A # before a directive is decoration.
func (s *statement) cutLabel() int {
	code := s.text
	start := skipBlanks(code, 0)
	hasLabel := start == 0
	if start < len(code) && (code[start] == '^' || code[start] == '#') {
		hasLabel = code[start] == '^'
		start = skipBlanks(code, start+1)
	}
	if !hasLabel {
		return start
	}
	end := start
	for end < len(code) && !endsLabel(code[end]) {
		end++
	}
	s.name = field{uint16(start), uint16(end)}
	if end < len(code) && code[end] == ':' {
		end++
	}
	return skipBlanks(code, end)
}
