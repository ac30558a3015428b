package debugger

import (
	"cmp"
	"slices"
	"strings"

	"github.com/sixer-emu/sixer/asm/source"
)

// A Kind is what a breakpoint waits for.
type Kind uint8

// The kinds, with what Spec.Where holds for each.
const (
	AtCode    Kind = iota // a label, FILE:LINE or an address
	WhenTrue              // nothing; the condition becomes true
	AtBeam                // a line, and perhaps a cycle
	OnFinding             // nothing, or the name of one of the checker's rules
	OnUse                 // a range, here and below; it becomes whichever of those suits the address
	OnRead
	OnWrite
	OnAccess
	OnChange
	OnStore // a write, or a change that an ARM call makes
)

// looksBack reports whether the kind stops after an instruction for what it did.
func (k Kind) looksBack() bool { return k >= OnFinding }

// A Spec is a breakpoint as the user gives it.
type Spec struct {
	Kind      Kind
	Where     string
	Condition string // an expression that must hold too, or ""
}

// CutCondition splits "TEXT if CONDITION". An "if" with nothing after it gives a blank condition, which is an error.
func CutCondition(line string) (text, condition string) {
	words := strings.Fields(line)
	i := slices.IndexFunc(words, func(word string) bool { return strings.EqualFold(word, "if") })
	if i < 0 {
		return line, ""
	}
	return strings.Join(words[:i], " "), cmp.Or(strings.Join(words[i+1:], " "), " ")
}

// ParseBreak reads a location, "beam LINE [CYCLE]" or "check [KIND]", any of them or none followed by "if CONDITION".
func ParseBreak(text string, symbols *source.Map) (spec Spec) {
	spec.Where, spec.Condition = CutCondition(text)
	word, rest, _ := strings.Cut(strings.Join(strings.Fields(spec.Where), " "), " ")
	_, isSymbol := symbols.Lookup(spec.Where) // a program may have a label called Check
	switch {
	case isSymbol:
	case word == "" && spec.Condition != "":
		spec.Kind = WhenTrue
	case strings.EqualFold(word, "beam"):
		spec.Kind = AtBeam
		spec.Where = rest
	case strings.EqualFold(word, "check"):
		spec.Kind = OnFinding
		spec.Where = rest
	}
	return spec
}
