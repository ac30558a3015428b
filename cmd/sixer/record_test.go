package main

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/sixer-emu/sixer/internal/machine/drive"
	"github.com/sixer-emu/sixer/internal/machine/loader"
)

func TestARecordingReplacesOnlyAnUneditedOne(t *testing.T) {
	program, err := loader.Load("neonbricks")
	if err != nil {
		t.Fatal(err)
	}
	c, err := program.PowerOn(loader.Setup{})
	if err != nil {
		t.Fatal(err)
	}
	recording := drive.NewRecording(c)
	recording.Finish(c)
	for _, extension := range []string{".sixtest", ".input"} {
		stem := filepath.Join(t.TempDir(), "game")
		record, err := newRecorder(stem + extension)
		if err != nil {
			t.Fatal(err)
		}
		expectPath := func(want string) {
			t.Helper()
			if path, err := record(program, loader.Setup{}, recording); path != want || err != nil {
				t.Fatalf("wrote %s, want %s; %v", path, want, err)
			}
		}
		expectPath(stem + extension)
		expectPath(stem + extension)
		text, _ := os.ReadFile(stem + extension)
		if err := os.WriteFile(stem+extension, append(text, "# mine\n"...), 0o666); err != nil {
			t.Fatal(err)
		}
		expectPath(stem + "-2" + extension) // the edit came during the game
		if _, err := newRecorder(stem + extension); err == nil {
			t.Errorf("an edited %s file would be replaced", extension)
		}
	}
}
