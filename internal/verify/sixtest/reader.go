package sixtest

import (
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"

	"github.com/sixer-emu/sixer/asm/source"
	"github.com/sixer-emu/sixer/internal/files/userfile"
)

// extension ends the name of a script.
const extension = ".sixtest"

// The limits of a script.
const (
	maxScriptSize = 64 << 20 // with what it includes: a day of recorded paddle play
	maxLineSize   = 8192     // without its comment
	maxIncludes   = 1000
	maxSections   = 100_000
	maxNesting    = 16 // of includes, and of repeats
	maxCount      = 1_000_000_000
)

// A test is a script, or one section of it after the lines that come before all sections.
type test struct {
	file, section string
	heading       source.Position // of the section
	shared, own   []passage
	// othersRunFrames says that another section may run frames, and so give a shared "always" something to check.
	othersRunFrames bool
	err             error // why the script cannot be read
}

func (t *test) name() string {
	if t.section == "" {
		return filepath.ToSlash(t.file)
	}
	return filepath.ToSlash(t.file) + ": " + t.section
}

func (t *test) start() *cursor { return &cursor{later: slices.Concat(t.shared, t.own)} }

// readTests returns at least one test, which holds the error if there is one.
func readTests(fsys fs.FS, path string) []*test {
	text, err := userfile.ReadTextFrom(fsys, path, maxScriptSize)
	if err != nil {
		return []*test{{file: path, err: err}}
	}
	return parseTests(fsys, path, text)
}

func parseTests(fsys fs.FS, path, text string) []*test {
	r := reader{fsys: fsys, tests: []*test{{file: path}}, names: map[string]bool{}, runsFrames: map[*test]bool{}}
	if err := r.parse(path, text, 0); err != nil {
		return []*test{{file: path, err: err}}
	}
	top, sections := r.tests[0], r.tests[1:]
	if len(sections) == 0 {
		return r.tests
	}
	delete(r.runsFrames, top)
	for _, t := range sections {
		t.shared = top.own
		t.othersRunFrames = len(r.runsFrames) > 1 || len(r.runsFrames) == 1 && !r.runsFrames[t]
	}
	return sections
}

// A reader cuts a script, and what it includes, into passages at each "test" and "include".
type reader struct {
	fsys           fs.FS
	tests          []*test // the first has the lines above all sections
	names          map[string]bool
	runsFrames     map[*test]bool
	size, includes int
}

func (r *reader) parse(path, text string, depth int) error {
	r.size += len(text)
	unread := passage{source.Position{File: path, Line: 1}, userfile.WithLineFeeds(text)}
	open := unread // from where the present passage began
	for {
		unreadSize := len(unread.text)
		s, found := unread.next()
		if size := len(s.command) + len(s.rest); size > maxLineSize {
			return &Mistake{s.at, fmt.Errorf("the line has %d bytes, and the limit is %d", size, maxLineSize)}
		}
		current := r.tests[len(r.tests)-1]
		if commands()[s.command].endsFrames && s.rest != "0" {
			r.runsFrames[current] = true
		}
		if found && s.command != "test" && s.command != "include" {
			continue
		}
		open.text = open.text[:len(open.text)-unreadSize]
		if strings.TrimSpace(open.text) != "" {
			current.own = append(current.own, open)
		}
		open = unread
		if !found {
			return nil
		}
		if err := r.follow(s, depth); err != nil {
			return err
		}
	}
}

func (r *reader) follow(s statement, depth int) error {
	if s.command == "include" {
		return r.include(s, depth+1)
	}
	switch {
	case s.rest == "" || r.names[s.rest]:
		return s.broken(errors.New("each test needs a name of its own"))
	case len(r.names) == maxSections:
		return s.broken(fmt.Errorf("a script can have %d tests", maxSections))
	}
	r.names[s.rest] = true
	r.tests = append(r.tests, &test{file: r.tests[0].file, section: s.rest, heading: s.at})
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
	}
	text, err := userfile.ReadTextFrom(r.fsys, path, maxScriptSize)
	if err != nil {
		return s.broken(err)
	}
	if r.includes > maxIncludes || r.size+len(text) > maxScriptSize {
		return s.broken(fmt.Errorf("a script can include %d files and %d MB", maxIncludes, maxScriptSize>>20))
	}
	return r.parse(path, text, depth)
}
