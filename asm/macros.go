package asm

import (
	"fmt"
	"strings"
)

type macro struct {
	name      string // as its definition spells it
	file      *file
	line      int32
	body      []*statement
	definedIn passNumber // the last pass to meet a definition
}

// defineMacro takes the statements up to ENDM. As in DASM the first definition of a name stands, in every pass.
func (a *assembler) defineMacro(s *statement) {
	f := a.frame
	body := f.body[f.next:]
	length := 0
	for length < len(body) && !body[length].is("endm") {
		length++
	}
	a.work += length
	if length == len(body) {
		a.reportUnendedMacro(s, body)
		f.next = len(f.body)
		return
	}
	if a.active {
		a.addMacro(s, body[:length])
		a.listMacro(s, body[:length])
	}
	f.next += length + 1
	a.current = body[length]
}

func (a *assembler) addMacro(s *statement, body []*statement) {
	name := squeezeBlanks(s.operand())
	a.work += recordWork
	op := a.operation(strings.ToLower(name))
	switch {
	case name == "":
		a.warn(s.word.start(), "this macro has no name, so nothing can use it; write the name after %s",
			s.wordText())
	case op.builtIn:
		a.warn(s.args.start(), "%s is a word of the language, so this macro is ignored", name)
	case op.macro == nil:
		op.macro = &macro{name: name, file: a.frame.file, line: a.line, body: body, definedIn: a.pass}
		op.name = name
		a.macroCount++
	case op.macro.definedIn == a.pass && a.options.Strict:
		a.fail(s.args.start(), "the macro %s is already defined, at %s:%d", name, op.macro.file.name, op.macro.line)
	case op.macro.file != a.frame.file || op.macro.line != a.line:
		a.warn(s.args.start(), "the macro %s is already defined, at %s:%d, so this one is ignored",
			name, op.macro.file.name, op.macro.line)
	default:
		op.macro.definedIn = a.pass
	}
}

func (a *assembler) reportUnendedMacro(s *statement, body []*statement) {
	hint := ""
	for i := range body {
		if strings.EqualFold(body[i].labelText(), "endm") {
			hint = fmt.Sprintf("; the one on line %d is in column 1, which makes it a label", int(a.line)+1+i)
			break
		}
	}
	a.fail(s.word.start(), "the macro %s has no ENDM%s", s.operand(), hint)
	a.textLost = true // what follows has been swallowed
}

func (a *assembler) callMacro(s *statement) {
	m := s.op.macro
	if m == nil {
		a.reportUnknownWord(s)
		return
	}
	a.defineLabel(s)
	if len(a.frames) == maxNesting {
		a.stopNesting(s.word.start(), "macros are nested more than %d deep; does %s use itself without end?",
			maxNesting, m.name)
		return
	}
	a.push(frame{
		file: m.file, body: m.body, above: m.line, name: m.name,
		macro: m, arguments: s.operand(), outerScope: a.scope,
	})
	a.lastScope.dot++
	a.lastScope.dollar++
	a.scope = a.lastScope
}

func (a *assembler) endm(s *statement) {
	a.fail(s.word.start(), "this ENDM has no MAC")
}

func (a *assembler) mexit(s *statement) {
	if a.frame.macro == nil {
		a.warn(s.word.start(), "MEXIT is outside any macro, and is ignored")
		return
	}
	a.leaveFrame()
}

// argument returns the nth argument of a macro; the 0th is all of them. Every comma separates, even one in quotes.
func argument(arguments string, n int) (string, bool) {
	if n == 0 {
		return arguments, true
	}
	for ; n > 1 && arguments != ""; n-- {
		_, arguments, _ = strings.Cut(arguments, ",")
		arguments = arguments[skipBlanks(arguments, 0):]
	}
	text, _, _ := strings.Cut(arguments, ",")
	return text, arguments != ""
}

// expand returns the current statement with the macro's arguments in place, or nil if one is missing.
func (a *assembler) expand(s *statement) *statement {
	f := a.frame
	if f.macro == nil {
		return a.substitute(s)
	}
	if f.expanded == nil {
		use := a.calls[f.call].site.statement
		f.expanded = a.expansions[use]
		if f.expanded == nil {
			a.work += recordWork/4 + statementWork*len(f.body)
			f.expanded = make([]*statement, len(f.body))
			a.expansions[use] = f.expanded
		}
	}
	expanded := f.expanded[f.next-1]
	if expanded == nil {
		expanded = a.substitute(s)
		if expanded == nil || expanded == s {
			return expanded
		}
		f.expanded[f.next-1] = expanded
	}
	a.work += len(expanded.text)
	return expanded
}

// substitute returns a statement with the macro's arguments in place, or nil if one is missing.
// Nothing is replaced within quotes.
func (a *assembler) substitute(s *statement) *statement {
	code, text := s.text[:s.args.to], a.scratch[:0]
	for i := 0; i < len(code) && len(text) <= maxLine; {
		next := i + 1
		switch code[i] {
		case '"', '\'':
			next = skipQuoted(code, i)
		case '{':
			inside, _, closed := strings.Cut(code[next:], "}")
			replacement, ok := argument(a.frame.arguments, leadingNumber(inside))
			if !closed || !ok || a.frame.macro == nil {
				return a.failSubstitution(s, i, inside, closed)
			}
			text = append(text, replacement...)
			a.work += 2*statementWork + len(a.frame.arguments)/8
			i = next + len(inside) + 1
			continue
		}
		text = append(text, code[i:next]...)
		i = next
	}
	a.scratch = text
	a.work += recordWork/4 + parseWork*len(text)
	return a.parseLine(string(text))
}

func leadingNumber(text string) (n int) {
	for i := skipBlanks(text, 0); i < len(text) && isDigit(text[i]) && n < maxLine; i++ {
		n = n*10 + int(text[i]-'0')
	}
	return n
}

// failSubstitution returns the statement as it stands if a block depends on it, and otherwise nil.
func (a *assembler) failSubstitution(s *statement, column int, inside string, closed bool) *statement {
	switch {
	case !a.active:
		return s
	case !closed:
		a.fail(column, "this { is never closed")
	case a.frame.macro == nil:
		a.fail(column, "{%s} stands for an argument, and this line is in no macro", inside)
	default:
		given := 0
		if a.frame.arguments != "" {
			given = strings.Count(strings.TrimSuffix(a.frame.arguments, ","), ",") + 1
		}
		a.fail(column, "%s needs argument %s, and was given %d", a.frame.macro.name, inside, given)
	}
	if s.op != nil && s.op.structural {
		a.openBlock(block{undecided: true})
	} else if name := s.labelText(); name != "" && !strings.ContainsAny(name, "{,") {
		sym := a.resolve(a.intern(name))
		if sym.class <= classInstance { // its uses are no further fault
			a.assign(sym, value{missing: a.broken}, roleSet)
		}
	}
	return nil
}
