package asm

import (
	"fmt"
	"slices"
	"strings"

	"github.com/sixer-emu/sixer/internal/text/suggest"
)

// maxHintWork bounds how many names are looked at for suggestions.
const maxHintWork = 1_000_000

func (a *assembler) hintForSymbol(sym *symbol, s *statement, fix *Fix) string {
	if s.op != nil && s.op.opcodes != nil {
		switch name := strings.ToLower(sym.name); {
		case name == "a" && s.operand() == sym.name:
			return fmt.Sprintf("; for the accumulator, write %s alone", s.op.name)
		case (name == "x" || name == "y") && strings.Contains(s.operand(), ","):
			return "; for an index, leave out the space around the comma"
		}
	}
	if nearest, known := a.suggestions[sym]; known {
		return propose(fix, sym.name, nearest)
	}
	// A large source with many faults must not take long over hints.
	a.hintWork += len(a.symbols)
	if a.hintWork > maxHintWork {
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
	a.suggestions[sym] = suggest.Nearest(sym.name, names)
	return propose(fix, sym.name, a.suggestions[sym])
}

// propose returns the clause that suggests another spelling, if there is one, and sets the fix.
func propose(fix *Fix, written, nearest string) string {
	if nearest != "" {
		*fix = Fix{written, nearest}
	}
	return suggest.Clause(nearest)
}

func (a *assembler) hintForWord(s *statement, fix *Fix) string {
	word := s.wordText()
	if m := s.op.macro; m != nil {
		return fmt.Sprintf(" yet; it is defined later, at %s:%d", m.file.name, m.line)
	}
	next, _, _ := strings.Cut(squeezeBlanks(s.operand()), " ")
	statementFollows := next != "" && s.name.empty() && (next[0] == '=' || a.lookUpWord(next).op.builtIn)
	if statementFollows || strings.HasSuffix(word, ":") {
		return "; a label must start in column 1"
	}
	if advice := adviceOnForeignWord(s); advice != "" {
		return "; " + advice
	}
	if headerHas("macro.h", "MAC "+strings.ToUpper(word)+"\n") {
		return "; include macro.h"
	}
	a.hintWork += len(a.operations)
	if a.hintWork > maxHintWork {
		return ""
	}
	var names []string
	for _, op := range a.operations {
		isUnlikely := op.opcodes != nil && word[0] == '.' // people put a dot only before a directive
		if (op.builtIn || op.macro != nil) && !isUnlikely {
			names = append(names, op.name)
		}
	}
	nearest := suggest.Nearest(s.op.name, names)
	if nearest == "" {
		return ""
	}
	// The fix keeps the word's dot, its extension and its capitals.
	replacement := nearest
	if word == strings.ToUpper(word) && a.operations[strings.ToLower(nearest)].builtIn {
		replacement = strings.ToUpper(nearest)
	}
	*fix = Fix{word, strings.Replace(strings.ToLower(word), s.op.name, replacement, 1)}
	return suggest.Clause(nearest)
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
	"segment":                                 "write SEG, or SEG.U for RAM; for ca65, link first and name the image",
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
