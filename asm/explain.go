package asm

import (
	"fmt"
	"slices"
	"strings"

	"github.com/sixer-emu/sixer/internal/text/suggest"
)

// maxHintWork bounds how many names are looked at for suggestions.
const maxHintWork = 1_000_000

// explainUnknown reports the use of a symbol that no pass has given a value, if it is the cause of that and it matters.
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
		if f := a.report(a.site(), Error, column, "%s is not defined", sym.name); f != nil {
			f.hint = func() string { return a.hintForSymbol(sym, s) }
		}
	case roleLabel, roleReserved:
		if !a.toldOfOrigin {
			a.fail(column, "%s has no address, because no ORG comes before it in its segment (%s)", sym.name, a.definition(sym))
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

func (a *assembler) hintForSymbol(sym *symbol, s *statement) string {
	if s.op != nil && s.op.opcodes != nil {
		switch name := strings.ToLower(sym.name); {
		case name == "a" && s.operand() == sym.name:
			return fmt.Sprintf("; for the accumulator, write %s alone", s.op.name)
		case (name == "x" || name == "y") && strings.Contains(s.operand(), ","):
			return "; for an index, leave out the space around the comma"
		}
	}
	// A large source with many faults must not take long over hints.
	if a.hintWork += len(a.symbols); a.hintWork > maxHintWork {
		return ""
	}
	if sym.class == classInstance {
		for _, other := range a.symbols {
			if other.name == sym.name && other.role != roleNone {
				return fmt.Sprintf(" here; the one at %s is in another SUBROUTINE or macro", a.definition(other))
			}
		}
	}
	for _, header := range []string{"vcs.h", "dpcplus.h"} {
		if headerHas(header, "\n"+sym.name+" ") {
			return "; include " + header
		}
	}
	var names []string
	for _, other := range a.symbols {
		if other.role != roleNone && (other.class == classGlobal || other.scope == sym.scope) {
			names = append(names, other.name)
		}
	}
	return suggest.Hint(sym.name, names)
}

func (a *assembler) reportUnknownWord(s *statement) {
	word, label := s.wordText(), s.labelText()
	if op := a.operations[strings.ToLower(strings.TrimPrefix(label, "."))]; op != nil && (op.builtIn || op.macro != nil) && s.text[s.name.to] != ':' {
		a.fail(s.name.start(), "%s is in column 1, which makes it a label; indent it", label)
		return
	}
	a.defineLabel(s)
	if a.textLost {
		return
	}
	if f := a.report(a.site(), Error, s.word.start(), "%s is not an instruction, a directive or a macro", word); f != nil {
		f.hint = func() string { return a.hintForWord(s) }
	}
}

func (a *assembler) hintForWord(s *statement) string {
	word := s.wordText()
	if m := s.op.macro; m != nil {
		return fmt.Sprintf(" yet; it is defined later, at %s:%d", m.file.name, m.line)
	}
	next, _, _ := strings.Cut(squeeze(s.operand()), " ")
	if next != "" && s.name.empty() && (next[0] == '=' || a.lookUpWord(next).op.builtIn) || strings.HasSuffix(word, ":") {
		return "; a label must start in column 1"
	}
	if advice := adviceOnForeignWord(s); advice != "" {
		return "; " + advice
	}
	if headerHas("macro.h", "MAC "+strings.ToUpper(word)+"\n") {
		return "; include macro.h"
	}
	if a.hintWork += len(a.operations); a.hintWork > maxHintWork {
		return ""
	}
	var names []string
	for _, op := range a.operations {
		if op.builtIn || op.macro != nil {
			names = append(names, op.name)
		}
	}
	return suggest.Hint(s.op.name, names)
}

// foreignWords are those of other assemblers and processors, for which the nearest spelling would mislead.
var foreignWords = map[string]string{
	"bra phx phy plx ply stz trb tsb ina dea": "the 65C02 has it, but the 6507 does not",
	"db byt defb asc ascii text":              "write .byte",
	"dw addr defw":                            "write .word",
	"res rs fill dsb blkb":                    "write DS",
	"ifdef":                                   "write IFCONST",
	"elseif elif":                             "write ELSE and then IF",
	"endmacro endmac":                         "write ENDM",
	"rept":                                    "write REPEAT",
	"endr endrep endrepeat":                   "write REPEND",
	"segment":                                 "write SEG, or SEG.U for RAM",
	"proc scope":                              "write SUBROUTINE",
}

func adviceOnForeignWord(s *statement) string {
	if strings.HasPrefix(s.wordText(), "//") {
		return "a comment starts with a semicolon"
	}
	for words, advice := range foreignWords {
		if slices.Contains(strings.Fields(words), s.op.name) {
			return advice
		}
	}
	return ""
}

func headerHas(header, text string) bool {
	contents, _ := headers.ReadFile("include/" + header) // it is embedded
	return strings.Contains(string(contents), text)
}

func (a *assembler) reportDuplicate(sym *symbol, v value) {
	hint := ""
	if sym.file == a.frame.file.id && sym.line == a.line && sym.role != roleEquate {
		hint = "; a label in a macro must start with a dot, and one in a REPEAT needs a SUBROUTINE too"
	} else if sym.role >= roleEquate {
		hint = "; a name that changes needs SET each time"
	}
	a.fail(a.current.name.start(), "%s is already defined as %s, at %s, and here it would be %s%s",
		sym.name, hex(sym.n), a.definition(sym), hex(v.n), hint)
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
		u.names[0], hex(u.from), hex(u.to), others)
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
