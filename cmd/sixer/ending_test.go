//go:build unix

package main

import (
	"errors"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
)

const oldPicture = "\x89PNG\r\n\x1A\nold"

func TestAnEarlyEndLeavesFilesAsTheyWere(t *testing.T) {
	endings := map[syscall.Signal]string{syscall.SIGTERM: "signal: terminated", syscall.SIGPIPE: "exit status 141"}
	for sig, want := range endings {
		folder := t.TempDir()
		var messages strings.Builder
		cmd := exec.Command("sixer", "trace", "neonbricks", "--frames", "1000000", "--png", "last.png")
		cmd.Dir, cmd.Stderr = folder, &messages
		lines, err := cmd.StdoutPipe()
		writeErr := os.WriteFile(filepath.Join(folder, "last.png"), []byte(oldPicture), 0o666)
		if err := errors.Join(err, writeErr, cmd.Start()); err != nil {
			t.Fatal(err)
		}
		_, err = io.ReadFull(lines, make([]byte, 1)) // it is under way
		if sig == syscall.SIGPIPE {
			err = errors.Join(err, lines.Close())
		} else {
			err = errors.Join(err, cmd.Process.Signal(sig))
		}
		_ = cmd.Wait()
		if err != nil || cmd.ProcessState.String() != want ||
			messages.String() != "sixer: "+sig.String()+"; did not write last.png\n" {
			t.Errorf("%v: %v, %v, %q", sig, err, cmd.ProcessState, &messages)
		}
		data, _ := os.ReadFile(filepath.Join(folder, "last.png"))
		if files, _ := os.ReadDir(folder); len(files) != 1 || string(data) != oldPicture {
			t.Errorf("%v leaves %v, with %.9q", sig, files, data)
		}
	}
}
