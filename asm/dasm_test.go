package asm_test

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/sixer-emu/sixer/asm"
)

// A dasmRun is what DASM made of a source.
type dasmRun struct{ output, listing, symbols []byte }

func runDASM(t testing.TB, text string, flags ...string) dasmRun {
	t.Helper()
	if _, err := exec.LookPath("dasm"); err != nil {
		t.Skip("dasm is not installed")
	}
	dir := t.TempDir()
	if err := os.CopyFS(dir, asm.Headers()); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(filepath.Join(dir, "main.asm"), []byte(text), 0o666); err != nil {
		t.Fatal(err)
	}
	cmd := exec.Command("dasm", append([]string{"main.asm", "-f3", "-obin", "-llst", "-ssym"}, flags...)...)
	cmd.Dir = dir
	if messages, err := cmd.CombinedOutput(); err != nil {
		t.Fatalf("dasm: %v\n%s", err, messages)
	}
	read := func(name string) []byte {
		data, err := os.ReadFile(filepath.Join(dir, name))
		if err != nil {
			t.Fatal(err)
		}
		return data
	}
	return dasmRun{read("bin"), read("lst"), read("sym")}
}

func compareLines(t *testing.T, what string, got, want []string) {
	t.Helper()
	for i := range min(len(got), len(want)) {
		if got[i] != want[i] {
			t.Fatalf("%s, line %d:\n got %q\nwant %q", what, i+1, got[i], want[i])
		}
	}
	if len(got) != len(want) {
		t.Fatalf("%s has %d lines, want %d", what, len(got), len(want))
	}
}

func lines(text []byte) []string { return strings.Split(string(text), "\n") }

func TestGeneratedProgramsMatchDASM(t *testing.T) {
	seeds := uint64(60)
	if os.Getenv("SIXER_LONG") != "" {
		seeds = 2000
	}
	for seed := range seeds {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			text, format := generate(seed, 400), asm.Format(seed%3)
			want := runDASM(t, text, []string{asm.Raw: "-f3", asm.WithOrigin: "-f1", asm.Hunks: "-f2"}[format])
			result := mustAssemble(t, text, asm.Options{Format: format, Listing: asm.LastPass})
			compareLines(t, "the listing", lines(result.Listing()), lines(want.listing))
			if !bytes.Equal(result.Output(), want.output) {
				t.Error("the output differs from DASM's")
			}
			// DASM's order is not defined among names that differ only in case.
			compareLines(t, "the symbol file", slices.Sorted(slices.Values(lines(result.SymbolFile(asm.ByName)))),
				slices.Sorted(slices.Values(lines(want.symbols))))
		})
	}
}

func BenchmarkGenerated(b *testing.B) {
	for _, size := range []int{2_000, 100_000, 1_000_000} {
		b.Run(fmt.Sprint(size, "-lines"), func(b *testing.B) {
			text := generate(1, size)
			if dir := os.Getenv("SIXER_KEEP"); dir != "" { // to time whole processes on the same sources
				if err := os.WriteFile(filepath.Join(dir, fmt.Sprint(size, ".asm")), []byte(text), 0o666); err != nil {
					b.Fatal(err)
				}
			}
			files := sourceFiles(text)
			b.SetBytes(int64(len(text)))
			for b.Loop() {
				if _, err := asm.Assemble(files, "main.asm", asm.Options{}); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
