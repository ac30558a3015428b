package source_test

import (
	"iter"
	"os"
	"slices"
	"testing"

	"github.com/sixer-emu/sixer/asm/source"
)

func readFile(t testing.TB, name string) string {
	t.Helper()
	data, err := os.ReadFile("testdata/" + name)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

// finderOf returns a finder of texts by their names.
func finderOf(texts map[string]string) source.Finder {
	return func(name string) iter.Seq[source.File] {
		var found []source.File
		if text, ok := texts[name]; ok {
			found = []source.File{{Name: name, Text: text, OnDisk: true}}
		}
		return slices.Values(found)
	}
}

// checkSymbols looks for symbols by their full names, and compares all but their positions' files.
func checkSymbols(t *testing.T, m *source.Map, symbols ...source.Symbol) {
	t.Helper()
	for _, want := range symbols {
		got, _ := m.Lookup(want.FullName())
		got.Position.File = ""
		if got != want {
			t.Errorf("got %+v, want %+v", got, want)
		}
	}
}

func onLine(line int) source.Position { return source.Position{Line: line} }
