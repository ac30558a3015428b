package loader

import (
	"errors"
	"os"
	"path/filepath"
	"testing"

	"github.com/sixer-emu/sixer/asm"
	"github.com/sixer-emu/sixer/asm/source"
	"github.com/sixer-emu/sixer/roms"
)

func writeSourceFile(t *testing.T, path string, data []byte) {
	t.Helper()
	if err := os.WriteFile(path, data, 0o666); err != nil {
		t.Fatal(err)
	}
}

// sourceFolder writes a program in two files, and returns its path without the extension.
func sourceFolder(t *testing.T) string {
	t.Helper()
	dir := t.TempDir()
	writeSourceFile(t, filepath.Join(dir, "game.asm"),
		[]byte("\tprocessor 6502\n\torg $F000\n\tinclude \"loop.inc\"\n\torg $FFFC\n\t.word Start, Start\n"))
	writeSourceFile(t, filepath.Join(dir, "loop.inc"), []byte("; forever\nStart   jmp Start ; again\n"))
	return filepath.Join(dir, "game")
}

func checkStart(t *testing.T, path string) *Program {
	t.Helper()
	program, err := Load(path)
	if err != nil {
		t.Fatal(err)
	}
	m := program.Source()
	span, _ := m.SpanAt(1)
	start, _ := m.Lookup("Start")
	file, _ := m.FindFile("loop.inc")
	if m.Text(span.Position) != "Start   jmp Start ; again" || start.Kind != source.Label || !file.OnDisk ||
		program.SourceProblem() != nil {
		t.Errorf("got %+v, %+v, %+v and %v", span, start, file, program.SourceProblem())
	}
	return program
}

func TestLoadSource(t *testing.T) {
	stem := sourceFolder(t)
	if program := checkStart(t, stem+".asm"); len(program.Image) != 4096 || len(program.Files) != 2 {
		t.Errorf("got %d bytes from %q", len(program.Image), program.Files)
	}
	writeSourceFile(t, filepath.Join(filepath.Dir(stem), "loop.inc"), []byte("Start jmp Nowhere\n"))
	_, err := Load(stem + ".asm")
	if fault, ok := errors.AsType[*SourceError](err); !ok || len(fault.Diagnostics) != 1 || len(fault.Files) != 2 {
		t.Errorf("a broken source gives %v", err)
	}
}

func TestListingBesideAnImage(t *testing.T) {
	stem := sourceFolder(t)
	result, err := asm.Assemble(os.DirFS(filepath.Dir(stem)), "game.asm", asm.Options{Listing: asm.LastPass})
	if err != nil {
		t.Fatal(err)
	}
	writeSourceFile(t, stem+".bin", result.Image)
	writeSourceFile(t, stem+".sym", result.SymbolFile(asm.ByName))
	writeSourceFile(t, stem+".lst", result.Listing())
	checkStart(t, stem+".bin")

	result.Image[0]++
	writeSourceFile(t, stem+".bin", result.Image)
	program, err := Load(stem + ".bin")
	if err != nil {
		t.Fatal(err)
	}
	_, ok := program.Source().Lookup("Start")
	if ok || program.SourceProblem() == nil || program.Source().Spans() != nil {
		t.Errorf("a stale listing gives %v and %d spans", program.SourceProblem(), len(program.Source().Spans()))
	}
}

func TestBuiltInGamesHaveSource(t *testing.T) {
	for _, game := range roms.Games {
		program, err := Load(game.Name)
		if err != nil {
			t.Fatal(err)
		}
		spans := program.Source().Spans()
		if len(spans) == 0 || program.Source().Text(spans[len(spans)/2].Position) == "" {
			t.Errorf("%s has %d spans: %v", game.Name, len(spans), program.SourceProblem())
		}
	}
}
