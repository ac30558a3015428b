package asm

import (
	"fmt"
	"strings"
)

// A parser makes statements in two stages: it cuts a line into its fields, and then binds the names in them.
type parser struct {
	cutter      cutter
	recentWords [1024]word
}

// batchLines is how many lines of a file are cut before they are passed on to be bound.
const batchLines = 2048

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

	lines := strings.Count(f.text, "\n") + 1
	f.statements = allocate[*statement](lines)[:0]
	batches := make(chan []*statement, lines/batchLines+1)
	if lines > 2*batchLines {
		go a.cutFile(f, batches) // the two stages then run side by side
	} else {
		a.cutFile(f, batches)
	}
	a.expectSymbols(lines)
	for batch := range batches {
		for _, s := range batch {
			a.bind(s)
		}
	}
	if open := f.blockComments; open.openedAt != 0 {
		f.statements[open.openedAt-1] = faultyStatement(open.opening, "this /* has no */")
	}
}

// cutFile gives a file its statements, sends them on in batches, and closes the channel.
func (a *assembler) cutFile(f *file, batches chan<- []*statement) {
	hasBlockComments := strings.Contains(f.text, "/*")
	for rest := f.text; rest != ""; {
		line, plain := firstLine(rest)
		rest = rest[len(line):]
		if hasBlockComments {
			line = f.blockComments.strip(trimEnding(line), len(f.statements)+1)
			plain = plainLength(line)
		}
		s := a.cutter.cutLine(line, plain)
		f.statements = append(f.statements, s)
		if a.options.Listing != NoListing {
			f.comments = append(f.comments, commentIn(line[len(s.text):]))
		}
		if done := len(f.statements); done%batchLines == 0 {
			batches <- f.statements[done-batchLines:]
		}
	}
	batches <- f.statements[len(f.statements)/batchLines*batchLines:]
	close(batches)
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

func (a *assembler) parseLine(line string) *statement {
	s := a.cutter.cutLine(line, plainLength(line))
	a.bind(s)
	return s
}

// bind looks up the names in a statement that has been cut, unless that has been done.
func (a *assembler) bind(s *statement) {
	if s.op != nil || s.label != nil {
		return
	}
	if name := s.labelText(); name != "" && !s.hasArgument && strings.IndexByte(name, ',') < 0 {
		s.label = a.intern(name)
	}
	if s.word.empty() {
		return
	}
	w := a.lookUpWord(s.wordText())
	s.op, s.extension = w.op, w.extension
	// An instruction is compiled now, while its text and the names near it are in the processor's cache.
	if !s.hasArgument && !a.bindLone(s) && s.op.opcodes != nil {
		a.compileOperand(s)
	}
}
