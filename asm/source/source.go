// Package source ties a cartridge image to the text it was made from: symbols, and a map in both directions
// between bytes of the image and source lines.
//
// The assembler makes a Map of what it builds. FromDASM, FromLD65 and FromVICE make one from the files that other tools
// leave beside an image, and InBasic makes a Map of batari Basic's output speak of the BASIC source.
//
// Banks differ in size between cartridge schemes and share addresses, so a Map speaks in offsets into the image. The
// console knows which offset stands behind an address at any moment.
//
// A nil *Map is an empty one: every method works and finds nothing. A Map never changes, and any number of
// goroutines may use it.
package source

import (
	"cmp"
	"fmt"
	"iter"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"sync"
)

// A Position names a source line.
type Position struct {
	File string // a File's Name
	Line int    // from 1
}

func (p Position) String() string { return fmt.Sprintf("%s:%d", p.File, p.Line) }

// A File is one source file.
type File struct {
	Name   string // the path by which it was read, with forward slashes
	Text   string // without a byte order mark; not always valid UTF-8
	OnDisk bool   // false for built-in headers and games, and for text recovered from a listing
}

// A Finder returns the files that another tool may have meant by a name, the likeliest first.
type Finder func(name string) iter.Seq[File]

// Content says what a run of bytes is for.
type Content uint8

// The kinds of content.
const (
	Code    Content = iota // one instruction
	Data                   // from DC, DS, HEX, INCBIN and the like
	Padding                // from ALIGN, or a DS that fills up to an address
)

// A Span is the run of bytes that one statement put in the image. A line in a macro or a REPEAT makes many.
type Span struct {
	Offset, Size int
	Address      uint16 // where the source says that the first byte runs, RORG included
	Content      Content

	// Position is the line to show. It may be in the body of a macro, but never in a built-in one:
	// the bytes of SLEEP belong to the line that says SLEEP.
	Position Position
	Call     *Call // the use of the macro whose body holds Position, or nil

	// Library marks what a compiler adds to the author's program, such as batari Basic's kernel. To step from one of
	// the author's statements to the next is to pass over it.
	Library bool
}

func sortByOffset(spans []Span) {
	slices.SortStableFunc(spans, func(a, b Span) int { return cmp.Compare(a.Offset, b.Offset) })
}

// A Call is one use of a macro. The spans that it made share the pointer.
type Call struct {
	Macro    string
	Position Position // the line that uses it
	Outer    *Call    // the use of the macro whose body holds that line, or nil
}

// Outermost returns the line outside all macros that gave rise to the span.
func (s Span) Outermost() Position {
	position := s.Position
	for call := s.Call; call != nil; call = call.Outer {
		position = call.Position
	}
	return position
}

// A Map holds what is known of an image's source.
type Map struct {
	files   []File
	spans   []Span
	symbols []Symbol

	lines  func() map[string][]string
	byLine func() map[Position][]int // indexes into spans
	index  func() *symbolIndex
}

// New makes a Map, which keeps the slices. The main file comes first, and spans come in order of offset.
func New(files []File, spans []Span, symbols []Symbol) *Map {
	m := &Map{files: files, spans: spans, symbols: symbols}
	m.lines = sync.OnceValue(m.splitFiles)
	m.byLine = sync.OnceValue(m.indexLines)
	m.index = sync.OnceValue(m.indexSymbols)
	return m
}

// Files returns the source files, the main one first. Do not change the result.
func (m *Map) Files() []File {
	if m == nil {
		return nil
	}
	return m.files
}

// FindFile returns the file that a user or an editor means by name: its Name, another path to the same place on
// disk, or the end of its path, such as "kernel.asm", if only one file ends so. A file that is not on disk also
// answers to a path that ends with its Name.
func (m *Map) FindFile(name string) (File, bool) {
	cleaned := path.Clean(filepath.ToSlash(name))
	var endings []File
	for _, file := range m.Files() {
		if file.Name == cleaned || file.OnDisk && samePath(file.Name, name) {
			return file, true
		}
		if endsWith(file.Name, cleaned) || !file.OnDisk && endsWith(cleaned, file.Name) {
			endings = append(endings, file)
		}
	}
	if len(endings) != 1 {
		return File{}, false
	}
	return endings[0], true
}

func endsWith(whole, end string) bool {
	return strings.HasSuffix(strings.ToLower("/"+whole), strings.ToLower("/"+end))
}

// samePath reports whether two paths lead to one file on disk, by whatever links.
func samePath(a, b string) bool {
	infoA, errA := os.Stat(a)
	infoB, errB := os.Stat(b)
	if errA == nil && errB == nil {
		return os.SameFile(infoA, infoB)
	}
	a, errA = filepath.Abs(a)
	b, errB = filepath.Abs(b)
	return errA == nil && errB == nil && a == b
}

// Lines returns the lines of the file with this Name, as UTF-8 and without their endings. Line 1 is at index 0.
func (m *Map) Lines(file string) []string {
	if m == nil {
		return nil
	}
	return m.lines()[file]
}

// Text returns one line, or "" if there is no such line.
func (m *Map) Text(p Position) string {
	lines := m.Lines(p.File)
	if p.Line < 1 || p.Line > len(lines) {
		return ""
	}
	return lines[p.Line-1]
}

func (m *Map) splitFiles() map[string][]string {
	lines := make(map[string][]string, len(m.files))
	for _, file := range m.files {
		for line := range strings.Lines(strings.ToValidUTF8(file.Text, "\uFFFD")) {
			lines[file.Name] = append(lines[file.Name], strings.TrimRight(line, "\r\n"))
		}
	}
	return lines
}

// Spans returns every span in order of offset. The gaps that ORG leaves have none. Do not change the result.
func (m *Map) Spans() []Span {
	if m == nil {
		return nil
	}
	return m.spans
}

// SpanAt returns the span that holds the byte at an offset in the image.
func (m *Map) SpanAt(offset int) (Span, bool) {
	spans := m.Spans()
	i, _ := slices.BinarySearchFunc(spans, offset, func(s Span, offset int) int {
		return cmp.Compare(s.Offset+s.Size-1, offset)
	})
	if i == len(spans) || spans[i].Offset > offset {
		return Span{}, false
	}
	return spans[i], true
}

// SpansOf returns all that a line put in the image, by itself or through the macros it uses, in order of offset.
func (m *Map) SpansOf(p Position) []Span {
	if m == nil {
		return nil
	}
	var spans []Span
	for _, i := range m.byLine()[p] {
		spans = append(spans, m.spans[i])
	}
	return spans
}

func (m *Map) indexLines() map[Position][]int {
	byLine := make(map[Position][]int)
	add := func(p Position, i int) {
		// A recursive macro meets the same line more than once.
		if known := byLine[p]; len(known) == 0 || known[len(known)-1] != i {
			byLine[p] = append(known, i)
		}
	}
	for i, span := range m.spans {
		add(span.Position, i)
		for call := span.Call; call != nil; call = call.Outer {
			add(call.Position, i)
		}
	}
	return byLine
}

// Entries returns the places for a breakpoint on a line: the first instruction of each copy of the line in the
// image. If the line has no code it takes the next one in the file that has, and returns that line too.
func (m *Map) Entries(p Position) (entries []Span, at Position) {
	for last := len(m.Lines(p.File)); p.Line >= 1 && p.Line <= last; p.Line++ {
		var previous Span
		for _, span := range m.SpansOf(p) {
			if span.Content == Code && (len(entries) == 0 || !sameCopy(previous, span, p)) {
				entries = append(entries, span)
			}
			// A compiled statement may have a table among its instructions.
			if span.Content == Code || len(entries) > 0 && sameCopy(previous, span, p) {
				previous = span
			}
		}
		if len(entries) > 0 {
			return entries, p
		}
	}
	return nil, Position{}
}

// sameCopy reports whether two instructions came from one execution of the line at p.
func sameCopy(a, b Span, p Position) bool {
	if b.Position == p { // one instruction, or the several of a built-in macro or a compiled statement
		return a.Position == p && a.Call == b.Call && a.Offset+a.Size == b.Offset
	}
	return a.callAt(p) == b.callAt(p)
}

func (s Span) callAt(p Position) *Call {
	call := s.Call
	for call != nil && call.Position != p {
		call = call.Outer
	}
	return call
}
