// Package sixtest runs .sixtest scripts; docs/test.md is their manual.
//
// A script is read into statements (script.go), which fall into one test or several. Each test is compiled whole
// against its ROM's symbols (compile.go, commands.go) before its own console runs it (machine.go), so a misspelt name
// never hides behind a long run. [Main] does that for many tests in parallel. [Recorder] and [Create] write scripts.
package sixtest

import (
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"unicode"

	"github.com/sixer-emu/sixer/asm/source"
	"github.com/sixer-emu/sixer/internal/files/userfile"
)

// extension ends the name of a script.
const extension = ".sixtest"

// The limits of a script.
const (
	maxScriptSize = 64 << 20 // with what it includes: a day of recorded paddle play
	maxIncludes   = 1000
	maxNesting    = 16 // of includes, and of repeats
	maxCount      = 1_000_000_000
)

// A statement is one line of a script, without its comment.
type statement struct {
	at      source.Position
	command string // in lower case
	rest    string
	cut     bool // its comment reads like an immediate value, such as #$10
}

func (s statement) String() string { return strings.TrimSpace(s.command + " " + s.rest) }

func (s statement) remark(text string) string { return s.at.String() + ": " + text }

// broken says that the script cannot be run because of this line.
func (s statement) broken(cause error) error {
	hint := ""
	switch {
	case s.cut:
		hint = "; # starts a comment, so write a number without it"
	case strings.Contains(s.String(), ";") || strings.Contains(s.String(), "//"):
		hint = "; a comment starts with #, and each command needs a line of its own"
	}
	return fmt.Errorf("%s: %w%s", s.at, cause, hint)
}

// path returns the file that the statement names, which is relative to the script that holds it.
func (s statement) path() (string, error) {
	name := s.rest
	if len(name) > 1 && name[0] == '"' && name[len(name)-1] == '"' {
		name = name[1 : len(name)-1]
	}
	if name == "" {
		return "", errUsage
	}
	if name = filepath.FromSlash(strings.ReplaceAll(name, `\`, "/")); filepath.IsAbs(name) {
		return name, nil
	}
	return filepath.Join(filepath.Dir(s.at.File), name), nil
}

// A test is a script, or one section of it after the lines that come before all sections.
type test struct {
	file, section string
	shared, own   []statement
	err           error // why the script cannot be read
}

func (t *test) name() string {
	if t.section == "" {
		return filepath.ToSlash(t.file)
	}
	return filepath.ToSlash(t.file) + ": " + t.section
}

// readTests returns at least one test, which holds the error if there is one.
func readTests(path string) []*test {
	var r reader
	if err := r.read(path, 0); err != nil {
		return []*test{{file: path, err: err}}
	}
	return split(path, r.statements)
}

func split(path string, statements []statement) (tests []*test) {
	opens := func(s statement) bool { return s.command == "test" }
	first := slices.IndexFunc(statements, opens)
	if first < 0 {
		return []*test{{file: path, own: statements}}
	}
	seen := make(map[string]bool)
	for _, s := range statements[first:] {
		switch {
		case !opens(s):
			last := tests[len(tests)-1]
			last.own = append(last.own, s)
		case s.rest == "" || seen[s.rest]:
			return []*test{{file: path, err: s.broken(errors.New("each test needs a name of its own"))}}
		default:
			seen[s.rest] = true
			tests = append(tests, &test{file: path, section: s.rest, shared: statements[:first]})
		}
	}
	return tests
}

// A reader collects the statements of a script and of what it includes.
type reader struct {
	statements     []statement
	size, includes int
}

func (r *reader) read(path string, depth int) error {
	text, err := userfile.ReadText(path, maxScriptSize)
	if err != nil {
		return err
	}
	return r.parse(path, text, depth)
}

func (r *reader) parse(path, text string, depth int) error {
	r.size += len(text)
	number := 0
	for line := range userfile.Lines(text) {
		number++
		code, comment := cutComment(line)
		command, rest := cutWord(code)
		s := statement{at: source.Position{File: path, Line: number}, command: strings.ToLower(command), rest: rest}
		s.cut = strings.IndexAny(comment, "$%<>0123456789") == 0
		switch s.command {
		case "":
		case "include":
			if err := r.include(s, depth+1); err != nil {
				return err
			}
		default:
			r.statements = append(r.statements, s)
		}
	}
	return nil
}

func (r *reader) include(s statement, depth int) error {
	path, err := s.path()
	r.includes++
	switch {
	case err != nil:
		return s.broken(explainUsage(s, err))
	case depth > maxNesting:
		return s.broken(fmt.Errorf("includes are nested more than %d deep; does a file include itself?", maxNesting))
	case r.includes > maxIncludes || r.size > maxScriptSize:
		return s.broken(fmt.Errorf("a script can include %d files and %d MB", maxIncludes, maxScriptSize>>20))
	}
	text, err := userfile.ReadText(path, maxScriptSize)
	if err != nil {
		return s.broken(err)
	}
	return r.parse(path, text, depth)
}

func cutComment(line string) (code, comment string) {
	quoted := false
	for i := range len(line) {
		if quoted = quoted != (line[i] == '"'); line[i] == '#' && !quoted {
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
