package prompt

import (
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

func TestTheReferenceIsCurrent(t *testing.T) {
	const path = "../../../docs/debug.md"
	const mark = `<!-- The rest is made from the command table, ` +
		`by "go test ./internal/debug/prompt -update". -->` + "\n"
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

// replayPage returns a page with the answers that a prompt gives now. The page's "text" blocks are one conversation,
// and a "diff" block is an edit on the way. The prompt is opened for the first command.
func replayPage(t *testing.T, page string, open func(io.Writer) *Prompt, edit func(before, after string)) string {
	var out strings.Builder
	var p *Prompt
	for i, part := range strings.Split(page, "```") {
		if i > 0 {
			out.WriteString("```")
		}
		kind, block, _ := strings.Cut(part, "\n")
		if i%2 == 0 || kind != "text" {
			out.WriteString(part)
			if kind == "diff" {
				edit(sidesOf(block))
			}
			continue
		}
		if p == nil {
			p = open(&out)
		}
		out.WriteString("text\n")
		if _, wrong := replay(t, p, &out, block); wrong > 0 {
			t.Errorf("a command failed in:\n%s", block)
		}
	}
	return out.String()
}

func sidesOf(diff string) (before, after string) {
	for line := range strings.Lines(diff) {
		if line[0] != '+' {
			before += line[1:]
		}
		if line[0] != '-' {
			after += line[1:]
		}
	}
	return before, after
}

func replaceIn(t *testing.T, path, before, after string) {
	must(t, os.WriteFile(path, []byte(strings.Replace(read(t, path), before, after, 1)), 0o666))
}

func TestTheTutorialIsTrue(t *testing.T) {
	path := filepath.Join(inCopyOf(t, "../../../docs"), "debug-prompt-tutorial.md")
	must(t, os.Rename("examples/comet.asm", "comet.asm"))
	page := replayPage(t, read(t, path),
		func(out io.Writer) *Prompt { return open(t, "comet.asm", out) },
		func(before, after string) { replaceIn(t, "comet.asm", before, after) })
	keep(t, path, page)
	_, mended, _ := strings.Cut(page, "(sixer) restart")
	if mended == "" || strings.Contains(mended, "Stopped by") {
		t.Error("the tutorial does not mend the bug")
	}
}

// The game's lines and addresses move with every change to it, so only the outcome of the hunt is held.
func TestTheHuntInCFindsItsBug(t *testing.T) {
	for _, program := range []string{"make", "arm-none-eabi-gcc"} {
		if _, err := exec.LookPath(program); err != nil || os.Getenv("SIXER_LONG") == "" {
			t.Skipf("it needs SIXER_LONG, and %s", program)
		}
	}
	path := filepath.Join(inCopyOf(t, "../../../roms"), "../docs/debug-arm.md")
	t.Chdir("spacerocks")
	var planted string
	openGame := func(out io.Writer) *Prompt {
		if messages, err := exec.Command("make", "thumb", "ASM=true").CombinedOutput(); err != nil {
			t.Fatalf("%v: %s", err, messages)
		}
		p := open(t, "spacerocks.asm", out)
		p.session.Patience = 5000
		return p
	}
	page := replayPage(t, read(t, path), openGame, func(before, after string) {
		planted = after
		replaceIn(t, "arm/game.c", before, after)
	})
	if *update {
		keep(t, path, page)
	}
	last := page[strings.LastIndex(page, "(sixer) reverse"):]
	if !regexp.MustCompile(`=> +\d+  ` + regexp.QuoteMeta(planted)).MatchString(last) {
		t.Errorf("the hunt does not end on the bug:\n%s", last)
	}
}
