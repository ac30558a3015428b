package main

import (
	"bytes"
	"os"
	"path/filepath"
	"testing"
)

func TestOutputIsCurrent(t *testing.T) {
	for name, source := range files {
		want, err := render(source)
		if err != nil {
			t.Fatal(err)
		}
		if got, err := os.ReadFile(filepath.Join("..", "..", name)); err != nil || !bytes.Equal(got, want) {
			t.Errorf("%s is out of date (%v); run go generate ./cpu6507", name, err)
		}
	}
}
