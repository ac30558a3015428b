package main

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

func TestEveryFaultCanStillBePlanted(t *testing.T) {
	for _, m := range mutations {
		paths, _ := filepath.Glob(filepath.Join("../..", m.files))
		hasText := func(path string) bool {
			source, err := os.ReadFile(path)
			return err == nil && strings.Contains(string(source), m.from)
		}
		if !slices.ContainsFunc(paths, hasText) {
			t.Errorf("%s: %q is no longer in %s", m.fault, m.from, m.files)
		}
	}
}
