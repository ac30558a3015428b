// Package listing is what "sixer cycles" prints: a program's routines, with the figures of package cycles beside each
// line. Code that has no source is disassembled.
package listing

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/sixer-emu/sixer/asm/source"
	"github.com/sixer-emu/sixer/console"
	"github.com/sixer-emu/sixer/internal/machine/disasm"
	"github.com/sixer-emu/sixer/internal/machine/loader"
	"github.com/sixer-emu/sixer/internal/text/suggest"
	"github.com/sixer-emu/sixer/internal/verify/cycles"
)

// A Listing is some routines of a program. The JSON names are documented in docs/cycles.md.
type Listing struct {
	ROM      string    `json:"rom"`
	Frames   int       `json:"frames"`
	Routines []Routine `json:"routines"`
}

// A Routine is the code from one ordinary label to the next.
type Routine struct {
	Name  string `json:"name"`
	Where string `json:"where"` // "file:line", or else the bank and the address
	Lines []Line `json:"lines"`
}

// A Line is a source line or a disassembled instruction.
type Line struct {
	File    string `json:"file,omitempty"`
	Number  int    `json:"sourceLine,omitempty"`
	Address uint16 `json:"address"`
	Text    string `json:"text"`
	Macro   string `json:"macro,omitempty"` // the macro whose body holds the line
	// Figures is nil for a line that is a label alone, and for the use of a macro whose own lines follow.
	*cycles.Figures
}

// A Builder makes listings of a program.
type Builder struct {
	// Profile must watch the console before List is called.
	Profile *cycles.Profile

	program *loader.Program
	symbols *source.Map
	code    *code
}

// NewBuilder prepares to list the program that a console is about to run.
func NewBuilder(program *loader.Program, c *console.Console) *Builder {
	symbols := program.Source()
	b := &Builder{
		Profile: cycles.NewProfile(program.Image, symbols),
		program: program,
		symbols: symbols,
		code:    newCode(program.Image, disasm.Reader{Console: c, Symbols: symbols}),
	}
	b.Profile.OnFirstRun = b.code.disassembleFrom
	return b
}

// List returns the routines that hold some labels or, with no labels, every timed routine.
func (b *Builder) List(labels []string, frames int) (*Listing, error) {
	all := b.code.routines()
	chosen := make([]bool, len(all))
	// The author of a program in batari Basic has written none of its timed code, and wants to see the rest.
	hasLibrary := slices.ContainsFunc(all, routine.isLibrary)
	for i, r := range all {
		chosen[i] = len(labels) == 0 && (b.isTimed(r) || hasLibrary && !r.isLibrary())
	}
	for _, label := range labels {
		first, err := b.find(all, label)
		if err != nil {
			return nil, err
		}
		// A kernel often has ordinary labels within it, and its reader wants all of it.
		chosen[first] = true
		reach := all[first].reach
		for i := first + 1; i < len(all) && all[i].start <= reach && b.isTimed(all[i]); i++ {
			chosen[i] = true
			reach = max(reach, all[i].reach)
		}
	}
	list := &Listing{ROM: b.program.Path, Frames: frames, Routines: []Routine{}}
	labelsAt := labelsByOffset(b.symbols)
	var ofLibrary []Routine
	for i, r := range all {
		if !chosen[i] {
			continue
		}
		listed := Routine{r.name, r.instructions[0].place.Describe(b.symbols), b.lines(r.instructions, labelsAt)}
		if r.isLibrary() {
			ofLibrary = append(ofLibrary, listed)
		} else {
			list.Routines = append(list.Routines, listed)
		}
	}
	list.Routines = append(list.Routines, ofLibrary...)
	return list, nil
}

func (b *Builder) isTimed(r routine) bool {
	return slices.ContainsFunc(r.instructions, func(in instruction) bool {
		return in.namesWSYNC() || b.Profile.IsTimed(in.place)
	})
}

// find returns the index of the routine that holds a label.
func (b *Builder) find(all []routine, label string) (int, error) {
	var names []string
	var symbol source.Symbol
	for _, s := range b.symbols.Symbols() {
		if s.Kind != source.Label {
			continue
		}
		names = append(names, s.FullName())
		if s.FullName() == label || symbol.Name == "" && strings.EqualFold(s.FullName(), label) {
			symbol = s
		}
	}
	addr, isAddress := disasm.ParseMadeUpLabel(label)
	if symbol.Name == "" && !isAddress {
		if len(names) == 0 {
			return 0, fmt.Errorf("%s has no symbols, so name a routine by its address, as in LF012", b.program.Path)
		}
		return 0, fmt.Errorf("%s has no label %q%s", b.program.Path, label, suggest.Hint(label, names))
	}
	isThere := func(in instruction) bool {
		if symbol.Name != "" {
			return in.place.Offset == symbol.Offset
		}
		return console.Canonical(in.place.Addr, false) == console.Canonical(addr, false)
	}
	index := slices.IndexFunc(all, func(r routine) bool { return slices.ContainsFunc(r.instructions, isThere) })
	if index < 0 {
		return 0, fmt.Errorf("%s has no known code at %s", b.program.Path, label)
	}
	return index, nil
}

func labelsByOffset(symbols *source.Map) map[int][]source.Symbol {
	labels := make(map[int][]source.Symbol)
	for _, symbol := range symbols.Symbols() {
		if symbol.Kind == source.Label && symbol.Position.Line > 0 {
			labels[symbol.Offset] = append(labels[symbol.Offset], symbol)
		}
	}
	for _, list := range labels {
		slices.SortFunc(list, func(a, b source.Symbol) int { return cmp.Compare(a.Position.Line, b.Position.Line) })
	}
	return labels
}

// lines gives one line for each source statement, however many instructions that made.
func (b *Builder) lines(instructions []instruction, labelsAt map[int][]source.Symbol) (lines []Line) {
	var openCall *source.Call
	for len(instructions) > 0 {
		first := instructions[0]
		if !first.hasSource() {
			lines = append(lines, b.disassembledLine(first))
			instructions = instructions[1:]
			continue
		}
		span := first.span
		for _, label := range labelsAt[span.Offset] {
			if b.standsAlone(label, span) {
				lines = append(lines, b.sourceLine(label.Position, span.Address))
			}
		}
		if span.Call != nil && span.Call != openCall {
			lines = append(lines, b.sourceLine(span.Call.Position, span.Address))
		}
		openCall = span.Call

		var statement []source.Span
		for len(instructions) > 0 && instructions[0].isPartOf(span) {
			statement = append(statement, instructions[0].span)
			instructions = instructions[1:]
		}
		line := b.sourceLine(span.Position, span.Address)
		if span.Call != nil {
			line.Macro = span.Call.Macro
		}
		line.Figures = new(b.Profile.OfSpans(statement))
		lines = append(lines, line)
	}
	return lines
}

// standsAlone reports whether a label has a line of its own, in the same file as the code that follows it.
func (b *Builder) standsAlone(label source.Symbol, next source.Span) bool {
	for _, line := range []source.Position{next.Position, next.Outermost()} {
		if label.Position == line {
			return false
		}
	}
	return label.Position.File == next.Position.File || label.Position.File == next.Outermost().File
}

func (b *Builder) sourceLine(position source.Position, addr uint16) Line {
	text := strings.TrimRight(b.symbols.Text(position), " \t")
	return Line{File: position.File, Number: position.Line, Address: addr, Text: text}
}

func (b *Builder) disassembledLine(in instruction) Line {
	label := ""
	if b.code.isTarget(in.place) {
		label = disasm.MadeUpLabel(in.place.Addr)
	}
	figures := b.Profile.At(in.place)
	if figures.Runs == 0 {
		figures = cycles.Static(in.place.Addr, in.bytes)
	}
	text := fmt.Sprintf("%-7s %s", cmp.Or(in.label, label), in.text)
	return Line{Address: in.place.Addr, Text: text, Figures: &figures}
}
