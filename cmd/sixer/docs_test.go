package main

import (
	"bytes"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// A step of a page is a file to save, or a command with the lines of output that follow it.
const (
	fileStep    = "Save this as\\s+`([^`]+)`:\\s+```\\w*\\n(.*?)^```"
	commandStep = `^ {4,}(?:- run: )?(\$ )?(?:bin/|go run ./cmd/)?sixer\b([^\n]*)((?:\n    [^$\n][^\n]*)*)`
)

var (
	step        = regexp.MustCompile("(?ms)" + fileStep + "|" + commandStep)
	placeholder = regexp.MustCompile(`\b(ROM|SOURCE|PATH|FOLDER)\b`)
)

// follow does what a page says, in a folder.
func follow(t *testing.T, page, folder string) (commands int) {
	t.Helper()
	text, err := os.ReadFile(page)
	if err != nil {
		t.Fatal(err)
	}
	for rest := string(text); step.MatchString(rest); {
		match, at := step.FindStringSubmatch(rest), step.FindStringSubmatchIndex(rest)
		name, contents, prompt, command, shown := match[1], match[2], match[3], match[4], match[5]
		rest = rest[max(at[5], at[9]):] // the lines after a command may be more commands
		switch {
		case name != "":
			writeFiles(t, folder, map[string]string{name: contents})
		case placeholder.MatchString(strings.Split(command, " #")[0]):
		case prompt == "":
			commands++
			checkCommand(t, folder, command, "")
		default:
			commands++
			checkCommand(t, folder, command, shown)
			if project, isNew := strings.CutPrefix(command, " new "); isNew { // the page goes on in the new folder
				folder = filepath.Join(folder, project)
			}
		}
	}
	return commands
}

// checkCommand requires a command to succeed, or to exit with 1 if its comment says so, and to print in order what the
// page shows after a "$" prompt. A line of "..." stands for lines that the page leaves out.
func checkCommand(t *testing.T, folder, command, shown string) {
	t.Helper()
	command, comment, _ := strings.Cut(strings.ReplaceAll(command, "${{ matrix.shard }}", "1"), " #")
	want := 0
	if strings.Contains(comment, "exits with 1") {
		want = exitFault
	}
	status, output := runShown(t, folder, strings.Fields(command))
	if status != want {
		t.Errorf("sixer%s gives status %d:\n%s", command, status, output)
	}
	unread := output
	for line := range strings.Lines(shown) {
		line = strings.TrimSpace(line)
		_, after, found := strings.Cut(unread, line)
		if found {
			unread = after
		} else if line != "..." {
			t.Errorf("sixer%s does not print %q:\n%s", command, line, output)
			return
		}
	}
}

func writeFiles(t *testing.T, folder string, files map[string]string) {
	t.Helper()
	for name, contents := range files {
		path := filepath.Join(folder, name)
		if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(path, []byte(contents), 0o666); err != nil {
			t.Fatal(err)
		}
	}
}

// runShown runs a command of the manual. One that would open a window has its flags and its ROM tried without.
func runShown(t *testing.T, folder string, args []string) (status int, output string) {
	t.Helper()
	if len(args) == 0 || args[0] == "run" || slices.Contains(args, "--window") {
		cmd, rest, err := newRootCommand(io.Discard).Find(args)
		if err == nil {
			err = cmd.ParseFlags(rest)
		}
		if err != nil {
			return exitCannot, err.Error()
		}
		if cmd.Flags().NArg() == 0 {
			return 0, ""
		}
		args = append([]string{"info"}, cmd.Flags().Args()...)
	}
	if at := slices.Index(args, "--frames"); at >= 0 && len(args[at+1]) > len("999") {
		args[at+1] = "60" // a long run shows no more than a short one
	}
	cmd := exec.Command("sixer", args...) // TestMain has put it on the PATH
	var printed bytes.Buffer
	cmd.Dir, cmd.Stdout, cmd.Stderr = folder, &printed, &printed
	if err := cmd.Run(); cmd.ProcessState == nil {
		t.Fatal(err)
	}
	return cmd.ProcessState.ExitCode(), printed.String()
}

func TestManualsCommands(t *testing.T) {
	tutorial := t.TempDir()
	if commands := follow(t, "../../docs/tutorial.md", tutorial); commands < 5 {
		t.Fatalf("found %d commands in the tutorial", commands)
	}
	pages, _ := filepath.Glob("../../docs/*.md")
	manuals, _ := filepath.Glob("../../roms/*/README.md")
	for _, page := range slices.Concat(pages, manuals, []string{"../../README.md"}) {
		if filepath.Base(page) != "tutorial.md" {
			t.Run(strings.TrimPrefix(page, "../../"), func(t *testing.T) {
				t.Parallel()
				follow(t, page, readersFolder(t, tutorial))
			})
		}
	}
}

// readersFolder has the files that the examples take for granted, made from the tutorial's game.
func readersFolder(t *testing.T, tutorial string) string {
	t.Helper()
	folder := t.TempDir()
	read := func(name string) string {
		data, err := os.ReadFile(filepath.Join(tutorial, "catch", name))
		if err != nil {
			t.Fatal(err)
		}
		return string(data)
	}
	comet, err := os.ReadFile("../../docs/examples/comet.asm")
	if err != nil {
		t.Fatal(err)
	}
	files := map[string]string{
		"comet.asm": string(comet), "first-level.sixtest": "rom game.asm\nrun 1\n",
		"game.asm":     "LIVES = 3\nPAL60 = 0\n" + read("catch.asm"),
		"src/move.asm": read("src/move.asm"), "src/play.asm": read("src/play.asm"),
		"src/draw.asm": read("src/draw.asm"),
		"game.bin":     read("build/catch.bin"), "roms/game.bin": read("build/catch.bin"),
		"game.sixtest": "rom game.asm\nrun 1\n", "tests/last-level.txt": "30 left\n",
	}
	for _, game := range []string{"neonbricks", "spacerocks", "tankx"} { // their own tests run their real scripts
		files["roms/"+game+"/start.sixtest"] = "rom " + game + "\nrun 1\n"
	}
	writeFiles(t, folder, files)
	return folder
}
