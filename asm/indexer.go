package asm

import (
	"slices"
	"strings"

	"github.com/sixer-emu/sixer/asm/source"
)

// An indexer makes an Index after the last pass, so that an assembly which needs none pays nothing for it. It reads
// each file once, in the order of the includes, and then adds the names that macros got through their arguments.
type indexer struct {
	a     *assembler
	index *Index
	files map[*file]*IndexedFile
	names map[nameKey]*Name

	// The scopes are numbered afresh, since here a macro has one scope however often it is used.
	scope, lastScope scopes
	subroutines      map[lineOfFile]bool // those that ran
}

type nameKey struct {
	symbol *symbol
	macro  *operation
	scope  int32
}

type lineOfFile struct{ file, line int32 }

// A branch is an open IF or macro definition.
type branch struct {
	outer   scopes
	skipped bool // so a scope that began within it ends with it
	isMacro bool
}

func (s scopes) of(class class) int32 {
	switch class {
	case classDot:
		return s.dot
	case classDollar:
		return s.dollar
	default:
		return 0
	}
}

func newIndexer(a *assembler) *indexer {
	x := &indexer{
		a: a, index: new(Index), files: make(map[*file]*IndexedFile), names: make(map[nameKey]*Name, len(a.symbols)),
		subroutines: make(map[lineOfFile]bool),
	}
	for _, at := range a.subroutines {
		x.subroutines[at] = true
	}
	return x
}

func (x *indexer) run() {
	x.addFile(x.a.main)
	for _, f := range x.a.files { // such as one that a macro's argument names
		if f.parsed {
			x.addFile(f)
		}
	}
	seen := make(map[lineOfFile]*statement)
	for _, use := range x.a.calls {
		if use.macro == nil {
			continue
		}
		// A REPEAT makes the same use many times over.
		if at := (lineOfFile{use.site.file.id, use.site.line}); seen[at] != use.site.statement {
			seen[at] = use.site.statement
			x.addExpansion(use)
		}
	}
	x.addValues()
}

func (x *indexer) addFile(f *file) *IndexedFile {
	if x.files[f] != nil {
		return x.files[f]
	}
	if !f.parsed {
		x.a.parseFile(f)
	}
	indexed := &IndexedFile{Name: f.name, BuiltIn: f.builtIn, Text: f.text, Lines: make([]Line, len(f.statements))}
	x.files[f] = indexed
	x.index.Files = append(x.index.Files, indexed)
	var open []branch
	for i, s := range f.statements {
		at := lineOfFile{f.id, int32(i + 1)}
		if !x.enterScope(s, at) && len(open) > 0 {
			open[len(open)-1].skipped = true
		}
		x.addLine(f, i+1)
		open = x.followBranches(s, open)
		if s.is("include") && !s.hasArgument {
			if found, err := x.a.find(x.a.fileName(s.operand()), f); err == nil {
				indexed.Lines[i].Includes = x.addFile(found.file)
			}
		}
	}
	return indexed
}

// enterScope begins the scopes that a statement begins. It reports false if there is one and the assembler skipped it.
func (x *indexer) enterScope(s *statement, at lineOfFile) (ran bool) {
	ran = true
	if s.label != nil && s.label.class == classGlobal && !isEquate(s) {
		x.lastScope.dollar++
		x.scope.dollar = x.lastScope.dollar
		ran = lineOfFile{s.label.file, s.label.line} == at
	}
	if s.is("subroutine") {
		x.lastScope.dot++
		x.scope.dot = x.lastScope.dot
		ran = x.subroutines[at]
	}
	return ran
}

func isEquate(s *statement) bool {
	return s.op != nil && slices.Contains([]string{"=", "equ", "eqm", "set", "setstr", "setsym"}, s.op.name)
}

func (x *indexer) followBranches(s *statement, open []branch) []branch {
	if s.op == nil || !s.op.builtIn {
		return open
	}
	last := len(open) - 1
	switch s.op.name {
	case "mac", "macro":
		open = append(open, branch{outer: x.scope, isMacro: true})
		x.lastScope.dot++
		x.lastScope.dollar++
		x.scope = x.lastScope
	case "endm":
		if i := slices.IndexFunc(open, func(b branch) bool { return b.isMacro }); i >= 0 {
			x.scope = open[i].outer
			return open[:i]
		}
	case "if", "ifconst", "ifnconst", "ifndef":
		return append(open, branch{outer: x.scope})
	case "else", "endif", "eif":
		if last < 0 || open[last].isMacro {
			return open
		}
		if open[last].skipped {
			x.scope = open[last].outer
		}
		if s.is("else") {
			return append(open[:last], branch{outer: x.scope})
		}
		return open[:last]
	}
	return open
}

func (x *indexer) addLine(f *file, number int) {
	s, line := f.statements[number-1], &x.files[f].Lines[number-1]
	line.scope = x.scope
	if s.text == "" {
		return
	}
	text := f.line(number)
	extent := func(part field) Extent { return asWritten(text, s, Extent{part.start(), int(part.to)}) }
	line.Label, line.Word, line.Operand = extent(s.name), extent(s.word), extent(s.args)
	if s.op != nil && s.op.builtIn {
		line.Keyword = s.op.name
	}
	found := x.a.scanStatement(s)
	if s.op != nil && s.op.opcodes != nil {
		line.Immediate = found.form == formImmediate
		line.Indirect = found.form == formIndirectX || found.form == formIndirectY
	}
	line.Numbers = found.numbers
	for i := range line.Numbers {
		line.Numbers[i].Extent = asWritten(text, s, line.Numbers[i].Extent)
	}
	for _, t := range found.names {
		name := x.nameOf(t, x.scope)
		x.mention(Mention{
			Name: name, File: x.files[f], Line: number, Extent: asWritten(text, s, t.Extent), Defines: t.defines,
		})
		if t.defines && t.symbol != nil && !isEquate(s) {
			name.Kind = source.Label
		}
	}
}

func (x *indexer) nameOf(t token, in scopes) *Name {
	key := nameKey{symbol: t.symbol, macro: t.macro}
	if t.symbol != nil {
		key.scope = in.of(t.symbol.class)
	}
	name := x.names[key]
	if name != nil {
		return name
	}
	name = &Name{scope: key.scope, IsMacro: t.macro != nil}
	if name.IsMacro {
		name.Name = t.macro.name
	} else {
		name.Name = t.symbol.name
		name.class = t.symbol.class
		name.Changes = t.symbol.role == roleSet
	}
	x.names[key] = name
	x.index.Names = append(x.index.Names, name)
	return name
}

func (x *indexer) mention(m Mention) {
	line := &m.File.Lines[m.Line-1]
	known := line.Mentions
	if m.Composed { // those of one line follow each other
		known = m.Name.Mentions[max(len(m.Name.Mentions)-1, 0):]
	}
	const recent = 64 // bounds the search in a line with thousands of names
	for _, other := range known[max(len(known)-recent, 0):] {
		if other.Name == m.Name && other.File == m.File && other.Line == m.Line && other.Extent == m.Extent {
			other.Defines = other.Defines || m.Defines
			return
		}
	}
	m.Name.Mentions = append(m.Name.Mentions, &m)
	if !m.Composed {
		line.Mentions = append(line.Mentions, &m)
	}
}

// addExpansion adds the names that one use of a macro has and the macro's own text has not.
func (x *indexer) addExpansion(use call) {
	m := use.macro
	for i, expanded := range x.a.expansions[use.site.statement] {
		if expanded == nil {
			continue
		}
		line := &x.files[m.file].Lines[int(m.line)+i]
		for _, t := range x.a.scanStatement(expanded).names {
			name := x.nameOf(t, line.scope)
			isWritten := func(own *Mention) bool { return own.Name == name && own.Defines == t.defines }
			if slices.ContainsFunc(line.Mentions, isWritten) {
				continue
			}
			mention := x.origin(name, use)
			mention.Defines = t.defines
			x.mention(mention)
		}
	}
}

// origin finds a name among the arguments of a use of a macro, or of the uses that led to that one.
func (x *indexer) origin(name *Name, use call) Mention {
	for {
		f, number := use.site.file, int(use.site.line)
		written := f.statements[number-1]
		mention := Mention{Name: name, File: x.files[f], Line: number}
		if extent, found := x.findArgument(written, name); found {
			mention.Extent = asWritten(f.line(number), written, extent)
			return mention
		}
		use = x.a.calls[use.site.call]
		if !written.hasArgument || use.macro == nil {
			mention.Extent = mention.File.Lines[number-1].Word
			mention.Composed = true
			return mention
		}
	}
}

func (x *indexer) findArgument(use *statement, name *Name) (Extent, bool) {
	var arguments scanned
	x.a.scanExpressions(use.text, Extent{use.args.start(), int(use.args.to)}, false, &arguments)
	for _, t := range arguments.names {
		if t.symbol.name == name.Name || name.IsMacro && strings.EqualFold(t.symbol.name, name.Name) {
			return t.Extent, true
		}
	}
	return Extent{}, false
}

// addValues gives each name what the source map says of it.
func (x *indexer) addValues() {
	files := make(map[string]*IndexedFile)
	for _, f := range x.index.Files {
		files[f.Name] = f
	}
	for _, symbol := range x.index.Map.Symbols() {
		var line Line
		f := files[symbol.Position.File]
		if f != nil {
			line = f.Lines[symbol.Position.Line-1]
		}
		name := x.nameOf(token{symbol: x.a.intern(symbol.Name)}, line.scope)
		if name.Known { // a macro's local name has the value of its first use
			continue
		}
		name.Symbol = symbol
		name.Known = true
		if f != nil && !slices.ContainsFunc(name.Mentions, func(m *Mention) bool { return m.Defines }) {
			x.mention(Mention{
				Name: name, File: f, Line: symbol.Position.Line, Extent: line.Label, Defines: true, Composed: true,
			})
		}
	}
}
