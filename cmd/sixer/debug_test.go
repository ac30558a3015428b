package main

import (
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"testing"

	"github.com/sixer-emu/sixer/internal/machine/loader"
)

func TestDebuggingStartsAtASavedState(t *testing.T) {
	check := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	program, err := loader.Load("tankx")
	check(err)
	c, err := program.PowerOn(loader.Setup{})
	check(err)
	for range 20 {
		_, err := c.RunFrame()
		check(err)
	}
	state, err := c.SaveState()
	path := filepath.Join(t.TempDir(), "slot")
	check(errors.Join(err, os.WriteFile(path, state, 0o666)))

	session, err := openSession(program, loader.Setup{}, path)
	check(err)
	got, err := session.Inspect().Console().SaveState()
	check(err)
	if !bytes.Equal(got, state) {
		t.Error("the session does not stand at the saved state")
	}
}
