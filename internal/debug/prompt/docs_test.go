package prompt

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestTheReferenceIsCurrent(t *testing.T) {
	const path, mark = "../../../docs/debug.md", "<!-- The rest is made from the command table, by \"go test ./internal/debug/prompt -update\". -->\n"
	page, _, _ := strings.Cut(read(t, path), mark)
	page += mark
	for _, g := range table() {
		page += fmt.Sprintf("\n### %s\n", g.title)
		for _, c := range g.commands {
			page += fmt.Sprintf("\n**`%s`**%s\n%s\n", c.usage(), c.also("`%s`"), wrap(c.description(), 120))
			if lines := c.exampleLines(); lines != nil {
				page += "\n    " + strings.Join(lines, "\n    ") + "\n"
			}
		}
	}
	keep(t, path, page)
}

// The tutorial's "text" blocks are one conversation, and its "diff" block is an edit on the way.
func TestTheTutorialIsTrue(t *testing.T) {
	path := filepath.Join(inCopyOf(t, "../../../docs"), "debug-prompt-tutorial.md")
	must(t, os.Rename("examples/comet.asm", "comet.asm"))
	var out strings.Builder
	p := open(t, "comet.asm", &out)
	for i, part := range strings.Split(read(t, path), "```") {
		if i > 0 {
			out.WriteString("```")
		}
		kind, block, _ := strings.Cut(part, "\n")
		if i%2 == 1 && kind == "text" {
			out.WriteString("text\n")
			if _, wrong := replay(t, p, &out, block); wrong > 0 {
				t.Errorf("a command failed in:\n%s", block)
			}
			continue
		}
		if out.WriteString(part); kind == "diff" {
			var before, after string
			for line := range strings.Lines(block) {
				if line[0] != '+' {
					before += line[1:]
				}
				if line[0] != '-' {
					after += line[1:]
				}
			}
			must(t, os.WriteFile("comet.asm", []byte(strings.Replace(read(t, "comet.asm"), before, after, 1)), 0o666))
		}
	}
	keep(t, path, out.String())
	if _, after, _ := strings.Cut(out.String(), "(sixer) restart"); strings.Contains(after, "Stopped by") || after == "" {
		t.Error("the tutorial does not mend the bug")
	}
}
