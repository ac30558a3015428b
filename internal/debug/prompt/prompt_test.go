package prompt

import (
	"flag"
	"fmt"
	"image/png"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/sixer-emu/sixer/internal/debug/debugger"
	"github.com/sixer-emu/sixer/internal/machine/loader"
)

var update = flag.Bool("update", false, "rewrite the transcripts and the command reference")

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func read(t *testing.T, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	must(t, err)
	return string(data)
}

// keep holds a file equal to a text.
func keep(t *testing.T, path, want string) {
	t.Helper()
	if *update {
		must(t, os.WriteFile(path, []byte(want), 0o666))
	}
	have, wanted := strings.Split(read(t, path), "\n"), strings.Split(want, "\n")
	for i := range max(len(have), len(wanted)) {
		if i >= len(have) || i >= len(wanted) || have[i] != wanted[i] {
			t.Fatalf("%s differs from line %d on; if that is right, run with -update:\n%s",
				path, i+1, strings.Join(wanted[min(i, len(wanted)):min(i+8, len(wanted))], "\n"))
		}
	}
}

// inCopyOf works in a copy of a folder, and returns the folder's own path.
func inCopyOf(t *testing.T, folder string) string {
	original, err := filepath.Abs(folder)
	must(t, err)
	t.Chdir(t.TempDir())
	must(t, os.CopyFS(".", os.DirFS(original)))
	return original
}

func open(t *testing.T, rom string, out io.Writer) *Prompt {
	t.Helper()
	program, err := loader.Load(rom)
	must(t, err)
	session, err := debugger.New(program, loader.Setup{})
	must(t, err)
	session.Patience = 1000
	return New(session, out)
}

// replay gives a transcript's commands to a prompt, and writes what a user would see.
func replay(t *testing.T, p *Prompt, out *strings.Builder, transcript string) (ran []string, wrong int) {
	for line := range strings.Lines(transcript) {
		typed, ok := strings.CutPrefix(line, promptText)
		if !ok {
			continue
		}
		out.WriteString(line)
		if err := p.Execute(t.Context(), typed); err != nil {
			fmt.Fprintln(out, err)
			wrong++
		} else {
			ran = append(ran, strings.Fields(typed)[0])
		}
	}
	return ran, wrong
}

func TestEveryCommandOnEveryKindOfProgram(t *testing.T) {
	for _, name := range []string{"one-source", "one-image", "banked-source", "banked-image"} {
		t.Run(name, func(t *testing.T) {
			path := filepath.Join(inCopyOf(t, "testdata"), name+".txt")
			rom, form, _ := strings.Cut(name, "-")
			rom += ".asm"
			if form == "image" {
				program, err := loader.Load(rom)
				must(t, err)
				rom = "image.bin"
				must(t, os.WriteFile(rom, program.Image, 0o666))
			}
			var out strings.Builder
			ran, wrong := replay(t, open(t, rom, &out), &out, read(t, path))
			keep(t, path, out.String())
			ran = append(ran, "locals", "up", "down") // which are for C
			missing := slices.DeleteFunc(commandNames(), func(c string) bool { return slices.Contains(ran, c) })
			if len(missing)+wrong > 0 {
				t.Errorf("%d commands failed, and %q never ran", wrong, missing)
			}
			for _, picture := range []string{"screen.png", "timeline.png"} {
				_, err := png.Decode(strings.NewReader(read(t, picture)))
				must(t, err)
			}
		})
	}
}

func TestDebuggingC(t *testing.T) {
	path, err := filepath.Abs("testdata/c.txt")
	must(t, err)
	inCopyOf(t, "../../machine/armsource/testdata")
	var out strings.Builder
	replay(t, open(t, "game.asm", &out), &out, read(t, path))
	keep(t, path, out.String())
}

func TestAScriptMayHaveAnyLineEnds(t *testing.T) {
	inCopyOf(t, "testdata")
	for _, end := range []string{"\n", "\r\n", "\r"} {
		var out, messages strings.Builder
		script := strings.ReplaceAll("\uFEFFprint\u00A06 * 7\n\nstpe\nprint 9", "\n", end)
		outcome, err := open(t, "one.asm", &out).Script(iotest.OneByteReader(strings.NewReader(script)), &messages)
		must(t, err)
		if outcome.Wrong != 1 || !strings.Contains(messages.String(), "line 3") ||
			!strings.HasSuffix(out.String(), "42 ($2A)\n9\n") {
			t.Errorf("with %q: %+v\n%s%s", end, outcome, &out, &messages)
		}
	}
}

func TestNoEscapeCodeOfASourceReachesTheTerminal(t *testing.T) {
	t.Chdir(t.TempDir())
	const name = "\x1b[2Jgame.asm"
	const code = " processor 6502\n org $F000\nTop lda #2 ; \x1b[2J\n sta 0\n lda #\"\x1b\"\n" +
		" sta 0\n sta 2\n jmp Top\n org $FFFC\n .word Top, Top\n"
	if err := os.WriteFile(name, []byte(code), 0o666); err != nil {
		t.Skip(err) // Windows has no such names
	}
	var out strings.Builder
	script := "break Top\ncontinue\nlist\nstack\ntrail\nprofile 2\ntia registers\npixel 0 0\nwrites 0\nbreak :99"
	_, err := open(t, name, &out).Script(strings.NewReader(script), &out)
	if text := out.String(); err != nil || strings.Contains(text, "\x1b") || !strings.Contains(text, `\x1b[2J`) {
		t.Errorf("%v: %q", err, text)
	}
}

func TestMistakesAreExplained(t *testing.T) {
	path := filepath.Join(inCopyOf(t, "testdata"), "mistakes.txt")
	var out strings.Builder
	replay(t, open(t, "one.asm", &out), &out, read(t, path))
	keep(t, path, out.String())
}

func TestEveryExampleInTheHelpRuns(t *testing.T) {
	inCopyOf(t, "testdata")
	names := strings.NewReplacer("DrawRow", "Row", "kernel.asm:42", "kernel.inc:2", "lives", "count", "pointer",
		"score",
		"Digits", "Row", "$C00", "5")
	for _, g := range table() {
		for _, c := range g.commands {
			for _, example := range c.exampleLines() {
				p := open(t, "banked.asm", io.Discard)
				must(t, p.Execute(t.Context(), "until Row"))
				line := strings.Replace(names.Replace(example), " 256", " 128", 1)
				if err := p.Execute(t.Context(), line); err != nil {
					t.Errorf("%s: %v", example, err)
				}
			}
		}
	}
}

func TestCompletionOfMembers(t *testing.T) {
	inCopyOf(t, "../../machine/armsource/testdata")
	p := open(t, "game.asm", io.Discard)
	for line, want := range map[string]string{
		"print ship.li":           "print ship.lives",
		"print 1+rocks[1 + 1].sh": "print 1+rocks[1 + 1].shield",
		"print ram[ship.next->t":  "print ram[ship.next->tilt",
		"break game.c":            "break game.c:",
	} {
		if head, words, _ := p.Complete(line, len(line)); head+strings.Join(words, " ") != want {
			t.Errorf("%q completes to %q, %q; want %q", line, head, words, want)
		}
	}
}

func TestCompletion(t *testing.T) {
	inCopyOf(t, "testdata")
	p := open(t, "one.asm", io.Discard)
	for line, want := range map[string]string{
		"cont": "continue ", "break K": "Kernel", "b ker": "kernel.inc:", "print [sco": "score",
		"watch colub": "COLUBK",
		"back 2 fr":   "frame", "hold p2.fi": "p2.fire p2.fire2", "help lastw": "lastwrite",
		"break Row if cou": "count",
		"é":                "",
		"break check st":   "stack start-bank",
	} {
		head, words, tail := p.Complete(line+"!", len([]rune(line)))
		if got := strings.Join(words, " "); got != want || !strings.HasPrefix(line, head) || tail != "!" {
			t.Errorf("%q completes to %q, %q, %q; want %q", line, head, got, tail, want)
		}
	}
}
