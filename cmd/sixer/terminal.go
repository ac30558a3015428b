package main

import (
	"os"

	"golang.org/x/term"

	"github.com/sixer-emu/sixer/internal/text/progress"
)

func showsEscapes(file *os.File) bool {
	return term.IsTerminal(int(file.Fd())) && os.Getenv("TERM") != "dumb"
}

// newProgressBar returns a bar on standard error, or nil if that is no terminal.
func newProgressBar() *progress.Bar {
	if !showsEscapes(os.Stderr) {
		return nil
	}
	return progress.New(os.Stderr)
}
