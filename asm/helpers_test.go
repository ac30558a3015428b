package asm_test

import (
	"strings"
	"testing"
	"testing/fstest"

	"github.com/sixer-emu/sixer/asm"
)

// sourceFiles makes main.asm of a text, and another file at each line "-- NAME --".
func sourceFiles(text string) fstest.MapFS {
	file := &fstest.MapFile{}
	files := fstest.MapFS{"main.asm": file}
	for line := range strings.Lines(text) {
		if name, ok := strings.CutPrefix(line, "-- "); ok {
			file = &fstest.MapFile{}
			files[strings.TrimSuffix(name, " --\n")] = file
		} else {
			file.Data = append(file.Data, line...)
		}
	}
	return files
}

func mustAssemble(t testing.TB, text string, options asm.Options) *asm.Result {
	t.Helper()
	result, err := asm.Assemble(sourceFiles(text), "main.asm", options)
	if err != nil {
		t.Fatal(err)
	}
	return result
}
