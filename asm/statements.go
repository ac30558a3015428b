package asm

import (
	"fmt"
	"hash/maphash"
	"strings"

	"github.com/sixer-emu/sixer/asm/source"
)

// A field is a part of a statement's text.
type field struct{ from, to uint16 }

func (f field) start() int  { return int(f.from) }
func (f field) empty() bool { return f.from == f.to }

// A statement is a line without its comment: [label] [word [operand]]. It does not know where it stands, so lines
// that read the same can share one.
type statement struct {
	text  string
	op    *operation // nil if there is no word
	label *symbol    // nil if there is none, or if it is dynamic
	code  expression // the operand, compiled on first use

	name, word, args field
	extension        extension
	form             form
	template         bool // it has a {1} for a macro argument

	// Once a statement has run and proved to be a few bytes that depend on nothing, they are all that is left to do.
	size    uint8
	content source.Content
	bytes   [7]byte
}

func (s *statement) labelText() string { return s.text[s.name.from:s.name.to] }
func (s *statement) wordText() string  { return s.text[s.word.from:s.word.to] }
func (s *statement) operand() string   { return s.text[s.args.from:s.args.to] }

// is reports whether the statement's word is the directive with this name.
func (s *statement) is(directive string) bool { return s.op != nil && s.op.name == directive }

// fix records that the statement always puts out these bytes, if its operand has only numbers in it.
func (a *assembler) fix(s *statement, bytes []byte, content source.Content) {
	if len(bytes) > len(s.bytes) || !s.name.empty() || !a.hasProcessor || a.faultedAt == s || a.usesSymbol(s.code) {
		return
	}
	s.size, s.content = uint8(copy(s.bytes[:], bytes)), content
	if s.size != 0 && a.options.Listing == NoListing { // a listing runs each statement in full
		a.release(&s.code)
	}
}

// A parser makes statements. Fresh memory costs more than parsing does, so it remembers the ones it made lately.
type parser struct {
	lately      [1 << 13]*statement
	hashes      [1 << 13]uint16 // more bits of each one's hash, to save a look at its text
	recentWords [1024]word
	unused      []statement
}

// parseFile gives a file a statement for each line.
func (a *assembler) parseFile(f *file) {
	f.parsed = true
	f.text = strings.TrimPrefix(f.raw, "\xEF\xBB\xBF")
	if !strings.Contains(f.text, "\n") {
		f.text = strings.ReplaceAll(f.text, "\r", "\n") // as saved by the classic Mac OS
	}
	if problem := a.checkText(f); problem != "" {
		f.text, f.statements = "", []*statement{faultyStatement("", problem)}
		return
	}

	f.statements = make([]*statement, 0, strings.Count(f.text, "\n")+1)
	hasBlockComments := strings.Contains(f.text, "/*")
	var comments blockComments
	for line := range strings.Lines(f.text) {
		if hasBlockComments {
			line = comments.strip(trimEnding(line), len(f.statements)+1)
		}
		s := a.parseLine(line)
		f.statements = append(f.statements, s)
		if a.options.Listing != NoListing {
			_, comment, found := strings.Cut(line[len(s.text):], ";")
			f.comments = append(f.comments, trimEnding(line[len(line)-len(comment)-int(truth(found)):]))
		}
	}
	if comments.openedAt != 0 {
		f.statements[comments.openedAt-1] = faultyStatement(comments.opening, "this /* has no */")
	}
}

// checkText says why a file cannot be source, or returns "".
func (a *assembler) checkText(f *file) string {
	if !f.builtIn {
		a.sourceSize += len(f.text)
	}
	switch {
	case a.sourceSize > maxSource:
		return fmt.Sprintf("the source files come to more than %d MB", maxSource>>20)
	case strings.HasPrefix(f.text, "\xFF\xFE") || strings.HasPrefix(f.text, "\xFE\xFF"):
		return "the file is UTF-16; save it as UTF-8"
	case strings.Count(strings.TrimRight(f.text, "\x00"), "\x00") > 2: // DASM lets a stray one end its line
		return "the file holds binary data, not source text"
	}
	return ""
}

func trimEnding(line string) string {
	for line != "" && (line[len(line)-1] == '\n' || line[len(line)-1] == '\r') {
		line = line[:len(line)-1]
	}
	return line
}

// faultyStatement returns a statement that reports a fault when it is reached, even in a skipped block.
func faultyStatement(text, message string) *statement {
	report := func(a *assembler, _ *statement) {
		a.failAs(Malformed, max(strings.Index(text, "/*"), 0), "%s", message)
		a.textLost = true
	}
	return &statement{text: text, op: &operation{run: report, structural: true}}
}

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
			c.openedAt, c.opening = number, line
			return line[:start] + ";" + line[start:]
		}
		end := start + 1 + length + len("*/")
		line = line[:start] + line[end:] + ";" + line[start:end-1]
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

// codeOf returns a line without its comment and trailing blanks, and whether it has a macro argument.
func codeOf(line string) (code string, template bool) {
	end := 0
	for i := 0; i < len(line); {
		switch c := line[i]; {
		case c > ';':
			template = template || c == '{'
			i++
			end = i
		case c == ';' || c == '\n' || c == '\r' || c == 0:
			return line[:end], template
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
	return line[:end], template
}

func (a *assembler) parseLine(line string) *statement {
	code := trimEnding(line)
	if i := strings.IndexByte(code, ';'); i >= 0 {
		code = code[:i]
	}
	for code != "" && isBlank(code[len(code)-1]) {
		code = code[:len(code)-1]
	}
	var slot uint64
	var check uint16
	shared := code == "" || code[0] < ';' // a line with a label seldom comes twice
	if shared {
		hash := maphash.String(a.seed, code)
		slot, check = hash%uint64(len(a.lately)), uint16(hash>>48)
		if s := a.lately[slot]; a.hashes[slot] == check && s != nil && s.text == code {
			return s
		}
	}
	if !isPlain(code) { // a quote may hide the semicolon
		code, template := codeOf(line)
		if s := refuseOddSpace(code); s != nil {
			return s
		}
		return a.parseCode(code, template)
	}
	s := a.parseCode(code, false)
	if shared {
		a.lately[slot], a.hashes[slot] = s, check
	}
	return s
}

func (a *assembler) parseCode(code string, template bool) *statement {
	if len(code) > maxLine {
		return faultyStatement("", fmt.Sprintf("the line has %d characters, and the limit is %d", len(code), maxLine))
	}
	if len(a.unused) == 0 {
		a.unused = make([]statement, 256)
	}
	s := &a.unused[0]
	a.unused = a.unused[1:]
	s.text, s.template = code, template

	// A label starts in column 1 or after a ^. A # before a directive is decoration.
	i := skipBlanks(code, 0)
	hasLabel := i == 0
	if i < len(code) && (code[i] == '^' || code[i] == '#') {
		hasLabel = code[i] == '^'
		i = skipBlanks(code, i+1)
	}
	if hasLabel {
		start := i
		for i < len(code) && !endsLabel(code[i]) {
			i++
		}
		s.name = field{uint16(start), uint16(i)}
		if i > start && !template && strings.IndexByte(code[start:i], ',') < 0 {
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
