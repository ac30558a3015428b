package asm

import (
	"maps"
	"slices"

	"github.com/sixer-emu/sixer/asm/source"
)

// An Index is what an editor needs to know of a source: the parts of each line, and where each name is defined and
// used. It covers the lines that a false IF skips, the files that such lines include, and macros that nothing uses.
type Index struct {
	Files []*IndexedFile // the main one first
	Names []*Name        // in the order of their first mentions

	// Image and Map are those of the last pass, even if that had errors. A faulty line then has no bytes, or has 0
	// in place of an unknown value, so such an image is not fit to run.
	Image []byte
	Map   *source.Map
}

// An IndexedFile is one source file.
type IndexedFile struct {
	Name    string
	BuiltIn bool
	Text    string // without a byte order mark
	Lines   []Line // line 1 is at index 0
}

// An Extent is a part of a line as it is written, in bytes from 0. To is just past its end.
type Extent struct{ From, To int }

// Touches reports whether a cursor before the byte at a column is in the extent or at its end.
func (e Extent) Touches(column int) bool { return e.From < e.To && e.From <= column && column <= e.To }

// A Line is a line of source, cut into its parts. A part that it lacks has an empty extent.
type Line struct {
	// Keyword is the instruction or directive in lower case, with no dot or extension. It is "" for a use of a macro.
	Keyword              string
	Label, Word, Operand Extent
	Immediate, Indirect  bool // of an instruction: #value, and (pointer),y or (pointer,x)

	Mentions []*Mention
	Numbers  []Number     // those in the operand
	Includes *IndexedFile // the file that an INCLUDE names, or nil

	scope scopes
}

// Next returns an empty line in the same scope, such as the one that an editor shows after the last.
func (l *Line) Next() *Line { return &Line{scope: l.scope} }

// A Number is a number or a character that is written out in an operand.
type Number struct {
	Extent
	Value int
}

// A Name is a symbol or a macro. A local name is a different Name in each SUBROUTINE or macro that has it.
type Name struct {
	// Symbol has only a Name and a Kind unless the value is Known.
	source.Symbol
	Known    bool
	Changes  bool // it is given by SET, so the value is only the last one
	IsMacro  bool
	Mentions []*Mention

	class class
	scope int32
}

// VisibleFrom reports whether a line that spells the name would mean this one.
func (n *Name) VisibleFrom(line *Line) bool { return n.scope == line.scope.of(n.class) }

// SharesScopeWith reports whether two names would be one if they were spelt the same.
func (n *Name) SharesScopeWith(other *Name) bool { return n.scope == other.scope }

// IsDefined reports whether the source or a Define gives the name a meaning, if only in a line that is skipped.
func (n *Name) IsDefined() bool {
	return n.Known || slices.ContainsFunc(n.Mentions, func(m *Mention) bool { return m.Defines })
}

// Definitions returns the mentions that define the name. The one that the assembler followed comes first.
func (n *Name) Definitions() []*Mention {
	var definitions []*Mention
	for _, m := range n.Mentions {
		switch {
		case !m.Defines:
		case n.Position == source.Position{File: m.File.Name, Line: m.Line}:
			definitions = slices.Insert(definitions, 0, m)
		default:
			definitions = append(definitions, m)
		}
	}
	return definitions
}

// A Mention is one place where a name is defined or used. A name that is passed to a macro is mentioned in the line
// that passes it.
type Mention struct {
	Name *Name
	File *IndexedFile
	Line int // from 1
	Extent
	Defines bool
	// Composed says that the name is not written here, but joined from parts, as by Row{1}. Such a mention is not among
	// those of its Line.
	Composed bool
}

// Index works out the index of the source. Unlike Map, it has a result after errors. It needs Options.NoMap to be off,
// and must not run at the same time as another method of the Result.
func (r *Result) Index() *Index {
	x := newIndexer(r.a)
	x.index.Image = r.a.image
	x.index.Map = r.a.sourceMap()
	x.run()
	return x.index
}

// HasProcessor reports whether the source has a PROCESSOR line, as a whole program does and a part of one seldom does.
func (r *Result) HasProcessor() bool { return r.a.hasProcessor }

// Keywords returns the instructions and directives, in lower case and in the order of the alphabet.
func Keywords() []string {
	operations := newOperations()
	maps.DeleteFunc(operations, func(_ string, op *operation) bool { return !op.builtIn })
	return slices.Sorted(maps.Keys(operations))
}

// IsName reports whether an operand can spell a symbol with this text.
func IsName(text string) bool {
	a := &assembler{symbolTable: newSymbolTable()}
	terms, _ := a.scan(text, 0, false)
	if len(terms) != 1 || terms[0].kind != termSymbol {
		return false
	}
	sym := a.symbols[terms[0].n]
	return sym.name == text && sym.class < classInstance
}
