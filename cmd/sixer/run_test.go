package main

import (
	"io"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
)

func TestTheWindowsCommandsSayWhyTheyCannotRun(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("there is always a display")
	}
	home := t.TempDir()
	t.Setenv("DISPLAY", "")
	t.Setenv("XDG_CONFIG_HOME", home)
	short := filepath.Join(t.TempDir(), "short.bin")
	if err := os.WriteFile(short, []byte{0}, 0o666); err != nil {
		t.Fatal(err)
	}
	for want, args := range map[string][]string{
		"there is no display": {},
		"DISPLAY is not set":  {"run", "tankx"},
		"1 byte":              {"run", short},
		"this has 1":          {"run", "tankx", "--savekey", short},
		"takes one ROM":       {"run", "--record", "game.sixtest"},
	} {
		root := newRootCommand(io.Discard)
		root.SetArgs(args)
		root.SetErr(io.Discard)
		if err := root.Execute(); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("sixer %v: %v, want %q", args, err, want)
		}
	}
	if made, _ := os.ReadDir(home); len(made) > 0 {
		t.Errorf("the configuration folder has %v", made)
	}
}
