package asm

import (
	"fmt"
	"strings"

	"github.com/sixer-emu/sixer/internal/text/english"
)

// explainUnknown reports the use of a symbol that no pass has given a value. It passes over a symbol that is unknown
// only because another is, and a use that can do without the value.
func (a *assembler) explainUnknown(sym *symbol, column int) {
	if sym.missing == a.dot && sym.role == roleEquate && a.dot.neededIn >= a.pass-1 && !a.toldOfOrigin {
		a.toldOfOrigin = true
		a.fail(column, "%s depends on the current address, and no ORG comes before it", sym.name)
	}
	if sym.missing != sym || !a.active || a.textLost {
		return
	}
	s := a.current
	if s.op != nil {
		switch s.op.name {
		case "ifconst", "ifnconst", "ifndef", "echo":
			return
		case "equ", "=", "set", "setsym", "if", "org", "rorg", "repeat": // these can do without a value
			if sym.neededIn < a.pass-1 {
				return
			}
		}
	}
	switch sym.role {
	case roleNone:
		f := a.report(a.site(), Error, column, "%s is not defined", sym.name)
		if f != nil {
			f.hint = func(fix *Fix) string { return a.hintForSymbol(sym, s, fix) }
		}
	case roleLabel, roleReserved:
		if !a.toldOfOrigin {
			a.fail(column, "%s has no address, because no ORG comes before it in its segment (%s)",
				sym.name, a.definition(sym))
		}
	default:
		a.fail(column, "%s is defined in terms of itself (%s)", sym.name, a.definition(sym))
	}
}

func (a *assembler) definition(sym *symbol) string {
	if sym.line == 0 {
		return "the command line"
	}
	return fmt.Sprintf("%s:%d", a.files[sym.file].name, sym.line)
}

func (a *assembler) reportUnknownWord(s *statement) {
	word, label := s.wordText(), s.labelText()
	op := a.operations[strings.ToLower(strings.TrimPrefix(label, "."))]
	if op != nil && (op.builtIn || op.macro != nil) && s.text[s.name.to] != ':' {
		a.fail(s.name.start(), "%s is in column 1, which makes it a label; indent it", label)
		return
	}
	a.defineLabel(s)
	if a.textLost {
		return
	}
	f := a.report(a.site(), Error, s.word.start(), "%s is not an instruction, a directive or a macro", word)
	if f != nil {
		f.hint = func(fix *Fix) string { return a.hintForWord(s, fix) }
	}
}

func (a *assembler) reportDuplicate(sym *symbol, v value) {
	hint := ""
	if sym.file == a.frame.file.id && sym.line == a.line && sym.role != roleEquate {
		hint = "; a label in a macro must start with a dot, and one in a REPEAT needs a SUBROUTINE too"
	} else if sym.role >= roleEquate {
		hint = "; a name that changes needs SET each time"
	}
	a.fail(a.current.name.start(), "%s is already defined as %s, at %s, and here it would be %s%s",
		sym.name, english.Hex(sym.n), a.definition(sym), english.Hex(v.n), hint)
}

// unsettled holds the symbols whose values still move. All that follow the first usually move because of it.
type unsettled struct {
	at       site
	from, to int64
	names    []string
}

func (a *assembler) noteUnsettled(sym *symbol, v value) {
	if len(a.unsettled.names) == 0 {
		a.unsettled = unsettled{at: a.site(), from: sym.n, to: v.n}
	}
	a.unsettled.names = append(a.unsettled.names, sym.name)
}

func (a *assembler) reportUnsettled() {
	const shown = 10
	u := a.unsettled
	if len(u.names) == 0 {
		return
	}
	others := ""
	if rest := u.names[1:]; len(rest) > shown {
		others = fmt.Sprintf("; nor do %s and %d more", strings.Join(rest[:shown], ", "), len(rest)-shown)
	} else if len(rest) > 0 {
		others = "; nor do these: " + strings.Join(rest, ", ")
	}
	a.report(u.at, Error, u.at.statement.name.start(), "%s never settles: it is %s in one pass and %s in the next%s",
		u.names[0], english.Hex(u.from), english.Hex(u.to), others)
}

// warnOfStrayLabels finds instructions that were not indented, and so became labels that nothing uses.
func (a *assembler) warnOfStrayLabels() {
	for _, sym := range a.symbols {
		if !sym.bare || sym.used {
			continue
		}
		op := a.operations[strings.ToLower(sym.name)]
		if op == nil || !op.builtIn && (op.macro == nil || op.name != sym.name) || op.name == "end" {
			continue
		}
		at := site{statement: &statement{text: sym.name}, file: a.files[sym.file], line: sym.line}
		a.report(at, Warning, 0, "%s is in column 1, which makes it a label; indent it", sym.name)
	}
}
