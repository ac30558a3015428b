package source

import (
	"cmp"
	"errors"
	"fmt"
	"path"
	"slices"
	"strings"

	"github.com/sixer-emu/sixer/cpu6507"
	"github.com/sixer-emu/sixer/internal/text/lazy"
)

// The types of a line in a debug file. Any other is a line of assembly outside all macros.
const (
	compiledLine = 1 // of a C source, from which the assembly came
	macroLine    = 2
)

// An ld65Reader makes a Map from a debug file.
type ld65Reader struct {
	*debugFile
	image   []byte
	offsets map[record]int // where each segment that is in the image starts
	sources []ld65Source   // by the id of the file
}

type ld65Source struct {
	File
	lines   []string // nil if the file is missing or has changed
	library bool
}

// FromLD65 makes a Map of an image from the text of the debug file that ld65 wrote for it. The image's name chooses
// among the files that the linker wrote, if there are several.
//
// A debug file of another build gives an error and no Map. If only a source file has changed, there is an error and a
// Map without that file's text.
func FromLD65(image []byte, imageName, text string, find Finder) (*Map, error) {
	records, err := parseDebugFile(text)
	if err != nil {
		return nil, err
	}
	r := ld65Reader{debugFile: records, image: image}
	if err := r.placeSegments(imageName); err != nil {
		return nil, err
	}
	changed := r.findSources(find)
	spans, err := r.readSpans()
	if err != nil {
		return nil, err
	}
	var files []File
	for _, source := range r.sources {
		files = append(files, source.File)
	}
	return New(files, spans, r.readSymbols()), changed
}

func (r *ld65Reader) placeSegments(imageName string) error {
	var outputs []string
	for _, segment := range r.segments {
		if output := baseName(segment.text("oname")); output != "" && !slices.Contains(outputs, output) {
			outputs = append(outputs, output)
		}
	}
	output := baseName(imageName)
	if len(outputs) == 1 { // the image may have been renamed since
		output = outputs[0]
	}
	if !slices.Contains(outputs, output) {
		return fmt.Errorf("it describes no file named %s", output)
	}
	r.offsets = make(map[record]int)
	for _, segment := range r.segments {
		offset, size := segment.number("ooffs"), segment.number("size")
		switch {
		case baseName(segment.text("oname")) != output || size == 0:
		case offset < 0 || size < 0 || offset+size > len(r.image):
			return fmt.Errorf("its segment %s lies past the end of the image", segment.text("name"))
		default:
			r.offsets[segment] = offset
		}
	}
	return nil
}

// baseName is path.Base for a path from any system.
func baseName(name string) string { return name[strings.LastIndexAny(name, `/\`)+1:] }

// findSources reads the source files. It returns an error for the first that has changed since it was assembled.
func (r *ld65Reader) findSources(find Finder) (changed error) {
	lengths := make(map[record]int)
	for _, line := range r.lines {
		file := r.files.get(line.text("file"))
		lengths[file] = max(lengths[file], line.number("line"))
	}
	blankLines := maxListedLine // how many may yet be made, in all files together
	for _, file := range r.files {
		name := path.Clean(strings.ReplaceAll(file.text("name"), `\`, "/"))
		source := ld65Source{File: File{Name: name}}
		modules := r.modules.all(file.text("mod"))
		source.library = len(modules) > 0 && !slices.ContainsFunc(modules, func(m record) bool { return !m.has("lib") })
		other := ""
		for candidate := range find(name) {
			if len(candidate.Text) == file.number("size") {
				source.File = candidate
				source.lines = strings.Split(candidate.Text, "\n")
				break
			}
			other = cmp.Or(other, candidate.Name)
		}
		if source.lines == nil { // blank lines, so that a breakpoint can still be set by its number
			length := min(lengths[file], blankLines)
			blankLines -= length
			source.Text = strings.Repeat("\n", length)
		}
		if source.lines == nil && other != "" && !source.library && changed == nil {
			changed = fmt.Errorf("%s has changed since it was assembled, so its text is not shown", other)
		}
		r.sources = append(r.sources, source)
	}
	return changed
}

// An ld65Run is a run of the image that a line made, by itself or through the macros that it uses.
type ld65Run struct {
	offset, size int
	address      uint16
	typed        bool // it is from .byte, .word or the like
	line         record
}

// depth orders the lines that made the same bytes, from the outermost to the innermost.
func (run ld65Run) depth() int {
	switch run.line.number("type") {
	case compiledLine:
		return -1
	case macroLine:
		return 2 * run.line.number("count")
	}
	if count := run.line.number("count"); count > 0 { // the body of a .repeat
		return 2*count + 1
	}
	return 0
}

// runs returns every run, each before those that it holds.
func (r *ld65Reader) runs() []ld65Run {
	var runs []ld65Run
	for _, line := range r.lines {
		for _, span := range r.spans.all(line.text("span")) {
			segment := r.segments.get(span.text("seg"))
			offset, inImage := r.offsets[segment]
			start, size := span.number("start"), span.number("size")
			if inImage && r.source(line) != nil && start >= 0 && size > 0 && start+size <= segment.number("size") {
				address := uint16(segment.number("start") + start)
				runs = append(runs, ld65Run{offset + start, size, address, span.has("type"), line})
			}
		}
	}
	slices.SortStableFunc(runs, func(a, b ld65Run) int {
		if order := cmp.Or(cmp.Compare(a.offset, b.offset), cmp.Compare(b.size, a.size)); order != 0 {
			return order
		}
		return cmp.Compare(a.depth(), b.depth())
	})
	return runs
}

// An enclosure is a run that holds others, and what it means for them.
type enclosure struct {
	end      int
	call     *Call
	compiled Position // the line of C that the run came from, if any
}

// readSpans makes a span of each run that holds no other.
func (r *ld65Reader) readSpans() ([]Span, error) {
	var spans []Span
	open := []enclosure{{end: len(r.image) + 1}}
	runs := r.runs()
	for i, run := range runs {
		for open[len(open)-1].end <= run.offset {
			open = open[:len(open)-1]
		}
		outer := open[len(open)-1]
		if i+1 < len(runs) && runs[i+1].offset < run.offset+run.size {
			open = append(open, r.enclose(run, outer))
			continue
		}
		content, err := r.contentOf(run)
		if err != nil {
			return nil, err
		}
		span := Span{
			Offset: run.offset, Size: run.size, Address: run.address, Content: content,
			Position: r.position(run.line), Call: outer.call, Library: r.source(run.line).library,
		}
		if outer.compiled.Line > 0 {
			span.Position = outer.compiled
			span.Call = nil
		}
		spans = append(spans, span)
	}
	return spans, nil
}

func (r *ld65Reader) enclose(run ld65Run, outer enclosure) enclosure {
	inner := outer
	inner.end = run.offset + run.size
	switch word := r.wordOf(run.line); {
	case run.line.number("type") == compiledLine:
		inner.compiled = r.position(run.line)
	case !strings.HasPrefix(word, "."): // the .endrepeat of a loop also holds its lines, and is no macro
		inner.call = &Call{Macro: word, Position: r.position(run.line), Outer: outer.call}
	}
	return inner
}

var errOtherBuild = errors.New("the image is of another build")

// contentOf tells code from data, and checks an instruction against the image.
func (r *ld65Reader) contentOf(run ld65Run) (Content, error) {
	word := strings.ToUpper(r.wordOf(run.line))
	opcode := cpu6507.Opcodes[r.image[run.offset]]
	isMnemonic := func(o cpu6507.Opcode) bool { return o.Mnemonic == word && !o.Undocumented }
	switch {
	case word == ".ALIGN":
		return Padding, nil
	case run.typed || strings.HasPrefix(word, "."):
		return Data, nil
	case opcode.Mode.Size() == run.size && (opcode.Mnemonic == word || opcode.Undocumented && word != ""):
		return Code, nil
	case run.size <= 3 && slices.ContainsFunc(cpu6507.Opcodes[:], isMnemonic):
		return Data, fmt.Errorf("%w: it has no %s for %s", errOtherBuild, strings.ToLower(word), r.position(run.line))
	case opcode.Mode.Size() == run.size:
		return Code, nil
	}
	return Data, nil
}

func (r *ld65Reader) source(line record) *ld65Source {
	if id := line.number("file"); line.has("file") && 0 <= id && id < len(r.sources) {
		return &r.sources[id]
	}
	return nil
}

func (r *ld65Reader) position(line record) Position {
	source := r.source(line)
	if source == nil {
		return Position{}
	}
	return Position{source.Name, line.number("line")}
}

// firstWord matches a line of ca65 source up to the word that follows its labels.
var firstWord = lazy.Regexp(`^\s*(?:[\w@.]*:\s*)*([\w.]*)`)

// wordOf returns the mnemonic, directive or macro on a line, or "" if its text is not known.
func (r *ld65Reader) wordOf(line record) string {
	source, number := r.source(line), line.number("line")
	if source == nil || number < 1 || number > len(source.lines) {
		return ""
	}
	return firstWord().FindStringSubmatch(source.lines[number-1])[1]
}
