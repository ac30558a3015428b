package prompt

import (
	"errors"
	"fmt"
	"io"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/peterh/liner"

	"github.com/sixer-emu/sixer/asm/source"
	"github.com/sixer-emu/sixer/internal/files/atomicfile"
	"github.com/sixer-emu/sixer/internal/machine/controls"
	"github.com/sixer-emu/sixer/internal/machine/expr"
	"github.com/sixer-emu/sixer/internal/verify/check"
	"github.com/sixer-emu/sixer/tia"
)

// Interact reads commands from the terminal until the user quits.
func (p *Prompt) Interact(messages io.Writer) error {
	editor := liner.NewLiner()
	defer editor.Close()
	editor.SetCtrlCAborts(true)
	editor.SetTabCompletionStyle(liner.TabPrints)
	editor.SetWordCompleter(p.complete)
	defer keepHistory(editor)()

	p.printf("%s\n", p.styled(faint, `Stopped at the first instruction. "help" lists the commands, and Tab completes.`))
	if err := p.greet(); err != nil {
		return err
	}
	for !p.quit {
		line, err := editor.Prompt("(sixer) ")
		switch {
		case errors.Is(err, liner.ErrPromptAborted):
			continue
		case errors.Is(err, io.EOF):
			fmt.Fprintln(messages)
			return nil
		case err != nil:
			return err
		case strings.TrimSpace(line) == "":
			line = p.repeat
		default:
			editor.AppendHistory(line)
		}
		if err := p.interruptibly(line); err != nil {
			fmt.Fprintln(messages, p.styled(red, err.Error()))
		}
	}
	return nil
}

// keepHistory loads earlier commands, and returns the function that stores them. They are only a convenience, so a
// failure of either goes untold.
func keepHistory(editor *liner.State) (store func()) {
	folder, err := os.UserCacheDir()
	if err != nil {
		return func() {}
	}
	name := filepath.Join(folder, "sixer", "debug-history")
	if file, err := os.Open(name); err == nil {
		_, _ = editor.ReadHistory(file)
		_ = file.Close()
	}
	return func() {
		_ = os.MkdirAll(filepath.Dir(name), 0o700)
		_ = atomicfile.WriteFunc(name, func(w io.Writer) error { _, err := editor.WriteHistory(w); return err })
	}
}

// complete gives the ways to finish the word that ends at a position, which counts runes.
func (p *Prompt) complete(line string, position int) (head string, words []string, tail string) {
	head, tail = string([]rune(line)[:position]), string([]rune(line)[position:])
	start := strings.LastIndexAny(head, " \t[](),+*/&|^!~<>=@") + 1
	head, prefix := head[:start], head[start:]
	for _, word := range p.words(head) {
		if len(word) >= len(prefix) && strings.EqualFold(word[:len(prefix)], prefix) {
			words = append(words, word)
		}
	}
	slices.Sort(words)
	words = slices.Compact(words)
	// The editor replaces the word by what all choices begin with, which must not be less than was typed.
	if exact := slices.DeleteFunc(slices.Clone(words), func(w string) bool { return !strings.HasPrefix(w, prefix) }); len(exact) > 0 {
		words = exact
	}
	if len(words) == 1 && strings.TrimSpace(head) == "" {
		words[0] += " "
	}
	return head, words, tail
}

// words returns the words that may follow the start of a line.
func (p *Prompt) words(head string) (words []string) {
	name, args := cutWord(head)
	c, err := lookup(name)
	if err != nil || c.name == "help" {
		return commandNames()
	}
	if strings.EqualFold(args, "check") && slices.Contains(c.keywords, "check") {
		return check.KindNames()
	}
	words = append(words, c.keywords...)
	switch {
	case strings.Contains(c.arguments, "CONTROL"):
		for _, control := range controls.All() {
			words = append(words, control.Name)
		}
	case strings.Contains(c.arguments, "LOCATION") && !strings.Contains(head, " if "):
		for _, file := range p.session.Source().Files() {
			words = append(words, path.Base(file.Name)+":")
		}
		words = p.appendSymbols(words, source.Label)
	case strings.Contains(c.arguments, "EXPRESSION") || strings.Contains(c.arguments, "ADDRESS") || strings.Contains(c.arguments, "CONDITION"):
		words = slices.Concat(p.appendSymbols(words, source.Constant, source.Label, source.Variable, source.Register),
			tia.WriteNames[:], tia.ReadNames[:])
		for _, word := range expr.Words() {
			words = append(words, word.Name())
		}
	}
	return words
}

func (p *Prompt) appendSymbols(words []string, kinds ...source.Kind) []string {
	for _, symbol := range p.session.Source().Symbols() {
		if slices.Contains(kinds, symbol.Kind) {
			words = append(words, symbol.FullName())
		}
	}
	return words
}
