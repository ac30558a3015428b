// Package sixtest runs .sixtest scripts; docs/test.md is their manual.
//
// A script is read into tests (reader.go), each a list of passages of text from which a cursor takes statements
// (statement.go). A test is compiled whole against its ROM's symbols (compile.go, and the table in commands.go) before
// its own console runs it (machine.go), so a misspelt name never hides behind a long run. [Main] does that for many
// tests in parallel. [Script] and [Create] write scripts.
package sixtest

import (
	"fmt"
	"path/filepath"
	"strings"
	"unicode"

	"github.com/sixer-emu/sixer/asm/source"
)

// A statement is one line of a script, without its comment.
type statement struct {
	at      source.Position
	command string // in lower case
	rest    string
	// numberAsComment says that the comment reads like an immediate value, such as #$10.
	numberAsComment bool
}

func (s statement) String() string { return strings.TrimSpace(s.command + " " + s.rest) }

func (s statement) remark(text string) string { return s.at.String() + ": " + text }

// broken says that the script cannot be run because of this line.
func (s statement) broken(cause error) error {
	hint := ""
	switch {
	case s.numberAsComment:
		hint = "; # starts a comment, so write a number without it"
	case strings.Contains(s.String(), ";") || strings.Contains(s.String(), "//"):
		hint = "; a comment starts with #, and each command needs a line of its own"
	}
	return &Mistake{s.at, fmt.Errorf("%w%s", cause, hint)}
}

// A Mistake is a line of a script that cannot be run.
type Mistake struct {
	At    source.Position
	Cause error
}

func (m *Mistake) Error() string { return fmt.Sprintf("%s: %v", m.At, m.Cause) }

// Unwrap returns the cause.
func (m *Mistake) Unwrap() error { return m.Cause }

// path returns the file that the statement names, which is relative to the script that holds it.
func (s statement) path() (string, error) {
	name := unquote(s.rest)
	if name == "" {
		return "", errUsage
	}
	name = filepath.FromSlash(strings.ReplaceAll(name, `\`, "/"))
	if filepath.IsAbs(name) {
		return name, nil
	}
	folder := filepath.Dir(s.at.File)
	if strings.HasPrefix(filepath.Clean(name), "..") {
		folder = followLinks(folder) // ".." leads out of the real folder, and not out of a link to it
	}
	return filepath.Join(folder, name), nil
}

func followLinks(path string) string {
	if resolved, err := filepath.EvalSymlinks(path); err == nil {
		return resolved
	}
	return path
}

// quote writes a file's name as a script must. Within quotation marks, one is written as two.
func quote(name string) string {
	if strings.ContainsAny(name, `#"`) || strings.ContainsFunc(name, unicode.IsSpace) {
		return `"` + strings.ReplaceAll(name, `"`, `""`) + `"`
	}
	return name
}

func unquote(text string) string {
	if len(text) > 1 && text[0] == '"' && text[len(text)-1] == '"' {
		return strings.ReplaceAll(text[1:len(text)-1], `""`, `"`)
	}
	return text
}

// A passage is consecutive lines of one file, which end in line feeds.
type passage struct {
	start source.Position
	text  string
}

// next takes the first statement off the passage, and reports whether there was one.
func (p *passage) next() (statement, bool) {
	for p.text != "" {
		var line string
		line, p.text, _ = strings.Cut(p.text, "\n")
		at := p.start
		p.start.Line++
		code, comment := cutComment(line)
		if command, rest := cutWord(code); command != "" {
			numberAsComment := comment != "" && strings.IndexByte("$%<>0123456789", comment[0]) >= 0
			return statement{at, strings.ToLower(command), rest, numberAsComment}, true
		}
	}
	return statement{}, false
}

// A cursor is a place in a test, and a copy of it is a bookmark. Statements are parsed as they are reached and never
// stored, so that a long script takes little more memory than its text.
type cursor struct {
	current passage
	later   []passage
}

func (c *cursor) next() (statement, bool) {
	for {
		if s, found := c.current.next(); found || len(c.later) == 0 {
			return s, found
		}
		c.current = c.later[0]
		c.later = c.later[1:]
	}
}

// statements yields all that are left.
func (c *cursor) statements(yield func(statement) bool) {
	for {
		s, found := c.next()
		if !found || !yield(s) {
			return
		}
	}
}

func cutComment(line string) (code, comment string) {
	quoted := false
	for i := range len(line) {
		switch {
		case line[i] == '"':
			quoted = !quoted
		case line[i] == '#' && !quoted:
			return line[:i], line[i+1:]
		}
	}
	return line, ""
}

// cutWord returns the first word and what follows it, without spaces around either.
func cutWord(text string) (word, rest string) {
	text = strings.TrimSpace(text)
	if end := strings.IndexFunc(text, unicode.IsSpace); end >= 0 {
		return text[:end], strings.TrimSpace(text[end:])
	}
	return text, ""
}

// cutClause parts text at the first place where a keyword stands as a word, in any letter case.
func cutClause(text, keyword string) (before, after string, found bool) {
	text = strings.TrimSpace(text)
	for rest := text; rest != ""; {
		word, following := cutWord(rest)
		if strings.EqualFold(word, keyword) {
			return strings.TrimSpace(text[:len(text)-len(rest)]), following, true
		}
		rest = following
	}
	return text, "", false
}
