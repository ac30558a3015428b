package asm

import "strings"

// A token is a name in a statement's text.
type token struct {
	Extent
	symbol  *symbol    // for a local name, the one that stands for all its instances
	macro   *operation // set in place of symbol
	defines bool
}

// A scanned statement has had its names and numbers picked out.
type scanned struct {
	names   []token
	numbers []Number
	form    form
}

// scan is compile for text that may be malformed or unfinished: it goes on past faults. The terms last until the next
// compilation.
func (a *assembler) scan(text string, from int, instruction bool) ([]term, form) {
	c := a.startCompiler(text, from, instruction)
	for c.pos < len(text) {
		before := c.pos
		c.next(instruction)
		c.pos = max(c.pos, before+1)
	}
	return c.out, c.form
}

// scanStatement finds the names and numbers that are written whole, which Row in Row{1} is not.
func (a *assembler) scanStatement(s *statement) (found scanned) {
	a.scanLabel(s, &found)
	if s.word.empty() {
		return found
	}
	operand := Extent{s.args.start(), int(s.args.to)}
	switch {
	case !s.op.builtIn:
		a.scanMacroUse(s, &found)
	case s.is("mac") || s.is("macro"):
		if !s.args.empty() && !s.hasArgument {
			op := a.operation(strings.ToLower(s.operand()))
			found.names = append(found.names, token{Extent: operand, macro: op, defines: true})
		}
	case s.is("include") || s.is("incbin"):
		if sym := a.named(s.operand()); sym != nil && sym.text != nil {
			found.names = append(found.names, token{Extent: operand, symbol: sym})
		}
	case takesExpressions(s.op):
		a.scanExpressions(s.text, operand, s.op.opcodes != nil, &found)
	}
	return found
}

func takesExpressions(op *operation) bool {
	switch op.name {
	case "processor", "incdir", "seg", "hex", "list", "trace", "setstr", "subroutine", "end", "endm", "mexit", "else",
		"endif", "eif", "repend", "rend", "err":
		return false
	}
	return true
}

func (a *assembler) scanLabel(s *statement, found *scanned) {
	label := s.labelText()
	if comma := strings.IndexByte(label, ','); comma >= 0 {
		a.scanExpressions(s.text, Extent{s.name.start() + comma + 1, int(s.name.to)}, false, found)
	} else if label != "" && label != "*" && !strings.Contains(label, "{") && classOf(label) < classInstance {
		extent := Extent{s.name.start(), int(s.name.to)}
		found.names = append(found.names, token{Extent: extent, symbol: a.intern(label), defines: true})
	}
}

// scanMacroUse takes an argument for a symbol only if there is an ordinary symbol of that name. An argument is mere
// text, and a local name in one belongs to the macro.
func (a *assembler) scanMacroUse(s *statement, found *scanned) {
	if word := s.wordText(); !strings.Contains(word, "{") {
		name, dotted := strings.CutPrefix(word, ".")
		from := int(s.word.to) - len(name)
		if !dotted {
			name, _, _ = strings.Cut(name, ".") // without an extension
		}
		found.names = append(found.names, token{Extent: Extent{from, from + len(name)}, macro: s.op})
	}
	var arguments scanned
	a.scanExpressions(s.text, Extent{s.args.start(), int(s.args.to)}, false, &arguments)
	for _, t := range arguments.names {
		if t.symbol.class == classGlobal && t.symbol.role != roleNone {
			found.names = append(found.names, t)
		}
	}
	found.numbers = arguments.numbers
}

func (a *assembler) scanExpressions(text string, part Extent, instruction bool, found *scanned) {
	text = text[:part.To]
	var terms []term
	terms, found.form = a.scan(text, part.From, instruction)
	for _, t := range terms {
		extent := Extent{From: int(t.column)}
		switch {
		case t.kind == termSymbol && a.symbols[t.n].class < classInstance:
			extent.To = extent.From + len(a.symbols[t.n].name)
			if !touchesBrace(text, extent) {
				found.names = append(found.names, token{Extent: extent, symbol: a.symbols[t.n]})
			}
		case t.kind == termNumber:
			extent.To = extent.From + 1
			for extent.To < len(text) && isNameByte(text[extent.To]) {
				extent.To++
			}
			if !touchesBrace(text, extent) {
				found.numbers = append(found.numbers, Number{extent, int(t.n)})
			}
		}
	}
}

func touchesBrace(text string, e Extent) bool {
	isBrace := func(i int) bool { return i >= 0 && i < len(text) && (text[i] == '{' || text[i] == '}') }
	return isBrace(e.From-1) || isBrace(e.To)
}

// asWritten returns where a part of a statement's text is in its line. The two differ if the line has a block comment.
func asWritten(line string, s *statement, e Extent) Extent {
	if e.From == e.To {
		return Extent{}
	}
	if strings.HasPrefix(line, s.text) {
		return e
	}
	return Extent{columnAsWritten(line, e.From), min(columnAsWritten(line, e.To-1)+1, len(line))}
}

func columnAsWritten(line string, column int) int {
	i := 0
	if end := strings.Index(line, "*/"); end >= 0 && !strings.Contains(line[:end+1], "/*") {
		i = end + len("*/") // the comment began on an earlier line
	}
	for i < len(line) {
		if strings.HasPrefix(line[i:], "/*") {
			if length := strings.Index(line[i+1:], "*/"); length >= 0 {
				i += 1 + length + len("*/")
				continue
			}
		}
		if column == 0 {
			break
		}
		column--
		i++
	}
	return i
}
