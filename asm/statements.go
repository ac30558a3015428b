package asm

import (
	"fmt"
	"strings"
)

// A field is a part of a statement's text.
type field struct{ from, to uint16 }

func (f field) start() int  { return int(f.from) }
func (f field) empty() bool { return f.from == f.to }

// A statement is one line: [label] [word [operand]] [; comment].
type statement struct {
	text  string
	op    *operation // nil if there is no word
	label *symbol    // nil if there is none, or if it is dynamic
	code  expression // the operand, compiled on first use
	line  int32

	name, word, args field
	extension        extension
	form             form
	template         bool // it has a {1} for a macro argument
	suspect          bool // its operand looks like a number that lacks its #
}

func (s *statement) labelText() string { return s.text[s.name.from:s.name.to] }
func (s *statement) wordText() string  { return s.text[s.word.from:s.word.to] }
func (s *statement) operand() string   { return s.text[s.args.from:s.args.to] }

func (s *statement) comment() string {
	if i := strings.IndexByte(s.text[s.args.to:], ';'); i >= 0 {
		return s.text[int(s.args.to)+i:]
	}
	return ""
}

// parseFile cuts a file into statements. Blank lines and comments are kept only for a listing.
func (a *assembler) parseFile(f *file) {
	f.parsed = true
	f.text = strings.TrimPrefix(f.raw, "\xEF\xBB\xBF")
	if !strings.Contains(f.text, "\n") {
		f.text = strings.ReplaceAll(f.text, "\r", "\n") // as saved by the classic Mac OS
	}
	if a.sourceSize += len(f.text); a.sourceSize > maxSource+1<<16 { // the built-in headers come free
		f.statements = append(f.statements, faultyStatement("", 1, "the source files come to more than %d MB", maxSource>>20))
		return
	}
	if strings.HasPrefix(f.text, "\xFF\xFE") || strings.HasPrefix(f.text, "\xFE\xFF") {
		f.statements = append(f.statements, faultyStatement("", 1, "the file is UTF-16; save it as UTF-8"))
		return
	}
	if strings.IndexByte(strings.TrimRight(f.text, "\x00"), 0) >= 0 && f == a.main {
		f.statements = append(f.statements, faultyStatement("", 1, "the file holds binary data, not source text"))
		return
	}

	f.statements = make([]statement, 0, min(strings.Count(f.text, "\n"), len(f.text)/5)+1)
	hasBlockComments := strings.Contains(f.text, "/*")
	var comments blockComments
	var number int32
	for line := range strings.Lines(f.text) {
		number++
		for line != "" && (line[len(line)-1] == '\n' || line[len(line)-1] == '\r') {
			line = line[:len(line)-1]
		}
		if hasBlockComments {
			line = comments.strip(line, number)
		}
		if s := a.parseLine(line, number); s.op != nil || !s.name.empty() || a.options.Listing != NoListing {
			f.statements = append(f.statements, s)
		}
	}
	if comments.openedAt != 0 {
		f.statements = append(f.statements, faultyStatement(comments.opening, comments.openedAt, "this /* has no */"))
	}
}

// faultyStatement returns a statement that reports a fault when it is reached, even in a skipped block.
func faultyStatement(text string, line int32, format string, args ...any) statement {
	message := fmt.Sprintf(format, args...)
	report := func(a *assembler, _ *statement) { a.fail(max(strings.Index(text, "/*"), 0), "%s", message) }
	return statement{text: text, line: line, op: &operation{run: report, structural: true}}
}

// blockComments follows /* and */ through a file.
type blockComments struct {
	openedAt int32 // 0 outside a comment
	opening  string
}

// strip turns the block comments of a line into an ordinary comment at its end. As in DASM, quotes hide neither
// mark, and a semicolon hides both.
func (c *blockComments) strip(line string, number int32) string {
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
			c.openedAt, c.opening = number, line
			return line[:start] + ";" + line[start:]
		}
		end := start + 1 + length + len("*/")
		line = line[:start] + line[end:] + ";" + line[start:end-1]
	}
	return line
}

func isBlank(c byte) bool { return c <= ' ' && (c == ' ' || c == '\t' || c == '\f' || c == 0x1A) }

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

// codeOf returns a line without its comment and trailing blanks, and whether it has a macro argument.
func codeOf(line string) (code string, template bool) {
	end := 0
	for i := 0; i < len(line); {
		switch c := line[i]; {
		case c > ';':
			template = template || c == '{'
			i++
			end = i
		case c == ';' || c == '\r' || c == 0:
			return line[:end], template
		case c == '"' || c == '\'':
			i = skipQuoted(line, i)
			end = i
		case isBlank(c):
			i++
		default:
			i++
			end = i
		}
	}
	return line[:end], template
}

func (a *assembler) parseLine(line string, number int32) statement {
	code, template := codeOf(line)
	if len(code) > maxLine {
		return faultyStatement("", number, "the line has %d characters, and the limit is %d", len(code), maxLine)
	}
	s := statement{text: line, line: number, template: template}

	// A label starts in column 1 or after a ^. A # before a directive is decoration.
	i := skipBlanks(code, 0)
	hasLabel := i == 0
	if i < len(code) && (code[i] == '^' || code[i] == '#') {
		hasLabel = code[i] == '^'
		i = skipBlanks(code, i+1)
	}
	if hasLabel {
		start, dynamic := i, false
		for i < len(code) && !isBlank(code[i]) && code[i] != '=' && code[i] != ':' {
			dynamic = dynamic || code[i] == ','
			i++
		}
		s.name = field{uint16(start), uint16(i)}
		if i > start && !dynamic && !template {
			s.label = a.intern(code[start:i])
		}
		if i < len(code) && code[i] == ':' {
			i++
		}
		i = skipBlanks(code, i)
	}

	start := i
	if i < len(code) && code[i] == '=' {
		i++
	} else {
		for i < len(code) && !isBlank(code[i]) {
			i++
		}
	}
	s.word = field{uint16(start), uint16(i)}
	s.args = field{uint16(skipBlanks(code, i)), uint16(len(code))}
	if i > start {
		w := a.lookUpWord(code[start:i])
		s.op, s.extension = w.op, w.extension
	}
	return s
}

// squeeze makes each run of blanks outside quotes one space.
func squeeze(text string) string {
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
