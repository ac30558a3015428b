package prompt

import (
	"path"
	"slices"
	"strings"

	"github.com/sixer-emu/sixer/asm/source"
	"github.com/sixer-emu/sixer/internal/machine/armsource"
	"github.com/sixer-emu/sixer/internal/machine/controls"
	"github.com/sixer-emu/sixer/internal/machine/expr"
	"github.com/sixer-emu/sixer/internal/text/lazy"
	"github.com/sixer-emu/sixer/internal/verify/check"
	"github.com/sixer-emu/sixer/tia"
)

// Complete gives the ways to finish the word that ends at a position, which counts runes, and the text on either side
// of that word. If the session is shared, call it inside the session's Do.
func (p *Prompt) Complete(line string, position int) (head string, words []string, tail string) {
	head, tail = string([]rune(line)[:position]), string([]rune(line)[position:])
	start := strings.LastIndexAny(head, " \t[](),+*/&|^!~<>=@") + 1
	head, prefix := head[:start], head[start:]
	choices := p.wordsAfter(head)
	if whole, members := p.membersAfter(head + prefix); members != nil {
		head, prefix, choices = whole, (head + prefix)[len(whole):], members
	}
	var inSameCase []string
	for _, word := range slices.Compact(slices.Sorted(slices.Values(choices))) {
		if len(word) >= len(prefix) && strings.EqualFold(word[:len(prefix)], prefix) {
			words = append(words, word)
		}
		if strings.HasPrefix(word, prefix) {
			inSameCase = append(inSameCase, word)
		}
	}
	// The editor replaces the word by what all choices begin with, which must not be less than was typed.
	if len(inSameCase) > 0 {
		words = inSameCase
	}
	if len(words) == 1 && strings.TrimSpace(head) == "" {
		words[0] += " "
	}
	return head, words, tail
}

// unfinishedMember matches the end of a line such as "print rocks[i].next->li".
var unfinishedMember = lazy.Regexp(`(\w(?:[\w.:]|->|\[[^\[\]]*\])*)(?:\.|->)(\w*)$`)

// membersAfter returns the members of the C struct that a line ends in, if it does, and the line up to the last name.
func (p *Prompt) membersAfter(line string) (head string, members []string) {
	match := unfinishedMember().FindStringSubmatch(line)
	if match == nil {
		return "", nil
	}
	value, err := p.inspect().Value(match[1])
	if err != nil || value.C == nil {
		return "", nil
	}
	t := value.C.Type
	if t.Kind == armsource.Pointer {
		t = t.Element
	}
	for _, member := range t.Members {
		members = append(members, member.Name)
	}
	return strings.TrimSuffix(line, match[2]), members
}

// wordsAfter returns the words that may follow the start of a line.
func (p *Prompt) wordsAfter(head string) []string {
	name, args := cutWord(head)
	c, err := lookup(name)
	if err != nil || c.name == "help" {
		return commandNames()
	}
	if strings.EqualFold(args, "check") && slices.Contains(c.keywords, "check") {
		return check.KindNames()
	}
	takes := func(argument string) bool { return strings.Contains(c.arguments, argument) }
	words := slices.Clone(c.keywords)
	switch {
	case takes("CONTROL"):
		for _, control := range controls.All() {
			words = append(words, control.Name)
		}
	case takes("LOCATION") && !strings.Contains(head, " if "):
		for _, file := range p.inspect().Source().Files() {
			words = append(words, path.Base(file.Name)+":")
		}
		words = slices.Concat(words, p.symbolNames(source.Label), p.inspect().ARMSource().FunctionNames())
	case takes("EXPRESSION") || takes("ADDRESS") || takes("CONDITION"):
		symbols := p.symbolNames(source.Constant, source.Label, source.Variable, source.Register)
		words = slices.Concat(words, symbols, tia.WriteNames[:], tia.ReadNames[:], p.inspect().ARMSource().Names())
		for _, local := range p.inspect().Locals() {
			words = append(words, local.Name)
		}
		for _, word := range expr.Words() {
			words = append(words, word.Name())
		}
	}
	return words
}

func (p *Prompt) symbolNames(kinds ...source.Kind) (names []string) {
	for _, symbol := range p.inspect().Source().Symbols() {
		if slices.Contains(kinds, symbol.Kind) {
			names = append(names, symbol.FullName())
		}
	}
	return names
}
