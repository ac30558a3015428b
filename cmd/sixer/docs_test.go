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

var (
	// A step of a page is a file to save, or a command with the lines of output that follow it.
	step        = regexp.MustCompile("(?ms)Save this as\\s+`([^`]+)`:\\s+```\\w*\\n(.*?)^```|^ {4,}(?:- run: )?(\\$ )?(?:bin/|go run ./cmd/)?sixer\\b([^\\n]*)((?:\\n    [^$\\s][^\\n]*)*)")
	placeholder = regexp.MustCompile(`\b(ROM|SOURCE|PATH)\b`)
)

// follow does what a page says, in a folder. With strict set, each command must succeed and print what the page shows.
func follow(t *testing.T, page, folder string, strict bool) (commands int) {
	t.Helper()
	text, err := os.ReadFile(page)
	if err != nil {
		t.Fatal(err)
	}
	for rest := string(text); ; {
		at := step.FindStringSubmatchIndex(rest)
		if at == nil {
			return commands
		}
		match := step.FindStringSubmatch(rest)
		if rest = rest[max(at[5], at[9]):]; match[1] != "" {
			if err := os.WriteFile(filepath.Join(folder, match[1]), []byte(match[2]), 0o666); err != nil {
				t.Fatal(err)
			}
			continue
		}
		line, _, _ := strings.Cut(strings.ReplaceAll(match[4], "${{ matrix.shard }}", "1"), " #")
		if placeholder.MatchString(line) {
			continue
		}
		commands++
		status, output := runShown(t, folder, strings.Fields(line))
		if status == exitCannot || strict && status != 0 {
			t.Errorf("%s: sixer%s gives status %d:\n%s", page, line, status, output)
		}
		for want := range strings.Lines(match[5]) {
			if want = strings.TrimSpace(want); strict && !strings.Contains(output, want) {
				t.Errorf("%s: sixer%s does not print %q:\n%s", page, line, want, output)
			}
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
		if args = append([]string{"info"}, cmd.Flags().Args()...); len(args) == 1 {
			return 0, ""
		}
	}
	if at := slices.Index(args, "--frames"); at >= 0 {
		args[at+1] = "60"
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
	if commands := follow(t, "../../docs/tutorial.md", tutorial, true); commands < 5 {
		t.Fatalf("found %d commands in the tutorial", commands)
	}
	pages, _ := filepath.Glob("../../docs/*.md")
	manuals, _ := filepath.Glob("../../roms/*/README.md")
	for _, page := range slices.Concat(pages, manuals, []string{"../../README.md"}) {
		if filepath.Base(page) != "tutorial.md" {
			t.Run(strings.TrimPrefix(page, "../../"), func(t *testing.T) {
				t.Parallel()
				follow(t, page, readersFolder(t, tutorial), false)
			})
		}
	}
}

// readersFolder has the files that the examples take for granted, made from the tutorial's game.
func readersFolder(t *testing.T, tutorial string) string {
	t.Helper()
	folder := t.TempDir()
	read := func(name string) string {
		data, err := os.ReadFile(filepath.Join(tutorial, name))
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
		"game.asm": strings.Replace(read("catch.asm"), `        include "play.asm"`, read("play.asm"), 1),
		"game.bin": read("catch.bin"), "roms/game.bin": read("catch.bin"),
		"game.sixtest": "rom game.asm\nrun 1\n", "tests/last-level.txt": "30 left\n",
	}
	for _, game := range []string{"neonbricks", "spacerocks", "tankx"} { // their own tests run their real scripts
		files["roms/"+game+"/start.sixtest"] = "rom " + game + "\nrun 1\n"
	}
	for name, contents := range files {
		path := filepath.Join(folder, name)
		if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(path, []byte(contents), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	return folder
}
