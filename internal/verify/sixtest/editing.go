package sixtest

import (
	"errors"
	"io/fs"
	"maps"
	"slices"

	"github.com/sixer-emu/sixer/asm/source"
	"github.com/sixer-emu/sixer/cart"
	"github.com/sixer-emu/sixer/controller"
	"github.com/sixer-emu/sixer/internal/machine/controls"
	"github.com/sixer-emu/sixer/internal/machine/expr"
	"github.com/sixer-emu/sixer/internal/machine/loader"
	"github.com/sixer-emu/sixer/tia"
)

// A Review is what can be told of a script without running it. It is for an editor.
type Review struct {
	Mistakes  []*Mistake
	Program   *loader.Program // that of the last test whose ROM loads, or nil
	Variables []string        // the names that the script's let lines give
}

// ReviewScript compiles all the tests of a script, and goes on past each mistake that it can.
func ReviewScript(fsys fs.FS, path string) Review {
	const mostMistakes = 1000
	var review Review
	seen := map[source.Position]bool{} // the lines above the sections are compiled with each
	note := func(err error) {
		mistake, located := errors.AsType[*Mistake](err)
		if !located {
			mistake = &Mistake{source.Position{File: path, Line: 1}, err}
		}
		if !seen[mistake.At] && len(seen) < mostMistakes {
			seen[mistake.At] = true
			review.Mistakes = append(review.Mistakes, mistake)
		}
	}
	s := &suite{fsys: fsys, onMistake: note}
	for _, t := range readTests(fsys, path) {
		c, err := s.compile(t)
		if err != nil {
			note(err)
		}
		if c != nil {
			review.Program = c.program
			review.Variables = append(review.Variables, c.scope.Variables...)
		}
	}
	slices.Sort(review.Variables)
	review.Variables = slices.Compact(review.Variables)
	return review
}

// A Section is one of the named tests in a script.
type Section struct {
	Name    string
	Heading source.Position
}

// Sections lists the named tests of a script.
func Sections(fsys fs.FS, path string) (sections []Section) {
	for _, t := range readTests(fsys, path) {
		if t.section != "" {
			sections = append(sections, Section{t.section, t.heading})
		}
	}
	return sections
}

// A Choice is a word that a script can have at some place.
type Choice struct{ Word, Help string }

// ChoicesAfter returns the words that can follow the start of a line, and whether the names of the program and the
// script's own can too.
func ChoicesAfter(start string) (choices []Choice, takesNames bool) {
	line := passage{text: start}
	s, found := line.next()
	if code, _ := cutComment(start); code != start {
		return nil, false
	}
	if !found {
		for _, name := range commandNames() {
			choices = append(choices, Choice{name, commands()[name].usage})
		}
		return choices, false
	}
	words, takesNames := wordsAfter(s.command)
	for _, word := range words {
		choices = append(choices, Choice{Word: word})
	}
	if takesNames {
		for _, word := range expr.Words() {
			choices = append(choices, Choice{word.Name(), word.Form + ": " + word.Help})
		}
	}
	return choices, takesNames
}

func wordsAfter(command string) (words []string, takesNames bool) {
	switch command {
	case "cart":
		return cart.TypeNames(), false
	case "tv":
		return tia.StandardNames(), false
	case "left", "right":
		return controller.KindNames(), false
	case "switch":
		return slices.Sorted(maps.Keys(switchPositions)), false
	case "hold", "release":
		return controlNames(), false
	case "press":
		return append(controlNames(), "for"), false
	case "random":
		return append(controlNames(), "without", "off"), false
	case "run":
		return []string{"to", "if", "within"}, true
	case "step":
		return []string{"until", "within"}, true
	case "until", "call":
		return []string{"within"}, true
	case "expect", "always", "print", "poke", "set", "let", "repeat":
		return nil, true
	}
	return nil, false
}

func controlNames() (names []string) {
	for _, control := range controls.All() {
		names = append(names, control.Name)
	}
	return names
}
