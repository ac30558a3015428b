package main

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

func TestOnlyMarkedValuesAreExcused(t *testing.T) {
	const recorded = "0 262 19912 aa? bb! cc\n"
	for _, c := range []struct{ made, excusing, want string }{
		{"0 262 19912 aa 00 cc", "!", "<nil>"},
		{"0 262 19912 00 00 cc", "!?", "<nil>"},
		{"0 262 19912 00 00 cc", "!", "frame 0: video is 00"},
		{"0 262 19912 aa bb 00", "!?", "frame 0: ram is 00"},
		{"", "!?", "has 0 values"},
	} {
		if got := fmt.Sprint(compareTraces(recorded, c.made, c.excusing)); !strings.Contains(got, c.want) {
			t.Errorf("%q gives %s", c.made, got)
		}
	}
}

func TestAMissingRepositoryIsCloned(t *testing.T) {
	if _, err := exec.LookPath("git"); err != nil {
		t.Skip("git is not installed")
	}
	c := clones{folder: t.TempDir(), host: t.TempDir()}
	origin := filepath.Join(c.host, "owner", "name")
	if err := os.CopyFS(origin, os.DirFS(".")); err != nil {
		t.Fatal(err)
	}
	for _, command := range []string{"init", "add ale.py", "-c user.name=a -c user.email=a commit --no-gpg-sign -m a"} {
		if _, _, err := output("git", append([]string{"-C", origin}, strings.Fields(command)...)...); err != nil {
			t.Fatal(err)
		}
	}
	if data, err := c.read("owner/name", "HEAD", "ale.py"); err != nil || string(data) != aleScript {
		t.Errorf("read %d bytes, %v", len(data), err)
	}
}

func TestEveryGameHasARecording(t *testing.T) {
	r := run{testdata: "../../testdata"}
	games, err := r.table("games")
	recordings, _ := filepath.Glob("../../testdata/conformance/games/*.trace")
	if err != nil || len(games) != 88 || len(recordings) != len(games) {
		t.Errorf("%d games and %d recordings, %v", len(games), len(recordings), err)
	}
}
