package asm

import (
	"fmt"
	"hash/maphash"
	"strings"
)

// A parser makes statements. Fresh memory costs more than parsing does, so lines that read the same share one.
type parser struct {
	recent        [1 << 13]*statement // by the hash of their text
	hashes        [1 << 13]uint16     // more bits of each one's hash, to save a look at its text
	recentWords   [1024]word
	statementPool pool[statement]
}

// parseFile gives a file a statement for each line.
func (a *assembler) parseFile(f *file) {
	f.parsed = true
	f.text = strings.TrimPrefix(f.raw, "\xEF\xBB\xBF")
	if !strings.Contains(f.text, "\n") {
		f.text = strings.ReplaceAll(f.text, "\r", "\n") // as saved by the classic Mac OS
	}
	if problem := a.checkText(f); problem != "" {
		f.text = ""
		f.statements = []*statement{faultyStatement("", problem)}
		return
	}

	f.statements = make([]*statement, 0, strings.Count(f.text, "\n")+1)
	a.expectSymbols(cap(f.statements))
	hasBlockComments := strings.Contains(f.text, "/*")
	var comments blockComments
	for line := range strings.Lines(f.text) {
		if hasBlockComments {
			line = comments.strip(trimEnding(line), len(f.statements)+1)
		}
		s := a.parseLine(line)
		f.statements = append(f.statements, s)
		if a.options.Listing != NoListing {
			f.comments = append(f.comments, commentIn(line[len(s.text):]))
		}
	}
	if comments.openedAt != 0 {
		f.statements[comments.openedAt-1] = faultyStatement(comments.opening, "this /* has no */")
	}
}

// commentIn returns the comment in what follows a line's code, with its semicolon, or "".
func commentIn(rest string) string {
	if i := strings.IndexByte(rest, ';'); i >= 0 {
		return trimEnding(rest[i:])
	}
	return ""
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

// faultyStatement returns a statement that reports a fault when it is reached, even in a skipped block.
func faultyStatement(text, message string) *statement {
	report := func(a *assembler, _ *statement) {
		a.failAs(Malformed, max(strings.Index(text, "/*"), 0), "%s", message)
		a.textLost = true
	}
	return &statement{text: text, op: &operation{run: report, structural: true}}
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

func (a *assembler) parseLine(line string) *statement {
	code, _, _ := strings.Cut(trimEnding(line), ";")
	for code != "" && isBlank(code[len(code)-1]) {
		code = code[:len(code)-1]
	}
	startsWithLetter := code != "" && code[0] > ';'
	if startsWithLetter { // a line with a label seldom comes twice
		return a.parseNew(line, code)
	}
	hash := maphash.String(a.seed, code)
	slot, check := hash%uint64(len(a.recent)), uint16(hash>>48)
	if s := a.recent[slot]; a.hashes[slot] == check && s != nil && s.text == code {
		return s
	}
	s := a.parseNew(line, code)
	if s.text == code && isPlain(code) {
		a.recent[slot] = s
		a.hashes[slot] = check
	}
	return s
}

// parseNew makes the statement of a line, given the line's text before its first semicolon.
func (a *assembler) parseNew(line, code string) *statement {
	if isPlain(code) {
		return a.parseCode(code, false)
	}
	code, hasArgument := codeOf(line) // a quote may hide the semicolon
	if s := refuseOddSpace(code); s != nil {
		return s
	}
	return a.parseCode(code, hasArgument)
}

// parseCode cuts a line without its comment into a label, a word and an operand.
func (a *assembler) parseCode(code string, hasArgument bool) *statement {
	if len(code) > maxLine {
		return faultyStatement("", fmt.Sprintf("the line has %d characters, and the limit is %d", len(code), maxLine))
	}
	s := a.statementPool.next()
	s.text = code
	s.hasArgument = hasArgument

	start := a.parseLabel(s)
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
	if s.word.empty() {
		return s
	}
	w := a.lookUpWord(code[start:end])
	s.op, s.extension = w.op, w.extension
	// An instruction is compiled now, while its text and the names near it are in the processor's cache.
	if s.op.opcodes != nil && !hasArgument {
		a.compileOperand(s)
	}
	return s
}

// parseLabel finds a statement's label, if it has one, and returns where its word starts.
// A label starts in column 1 or after a ^. A # before a directive is decoration.
func (a *assembler) parseLabel(s *statement) int {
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
	if name := code[start:end]; name != "" && !s.hasArgument && strings.IndexByte(name, ',') < 0 {
		s.label = a.intern(name)
	}
	if end < len(code) && code[end] == ':' {
		end++
	}
	return skipBlanks(code, end)
}
