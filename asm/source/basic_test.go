package source_test

import (
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/sixer-emu/sixer/asm"
	"github.com/sixer-emu/sixer/asm/source"
)

// basicMaps returns the assembler's map of generated assembly, and the one that its listing gives.
func basicMaps(t *testing.T, assembly string) []*source.Map {
	t.Helper()
	files := fstest.MapFS{"game.bas.asm": {Data: []byte(assembly)}}
	result, err := asm.Assemble(files, "game.bas.asm", asm.Options{Listing: asm.LastPass})
	if err != nil {
		t.Fatal(err)
	}
	listed, err := source.FromDASM(result.Image, string(result.SymbolFile(asm.ByName)), string(result.Listing()),
		finderOf(nil))
	if err != nil {
		t.Fatal(err)
	}
	return []*source.Map{result.Map(), listed}
}

// linesWithCode returns the BASIC line of each run of the author's bytes.
func linesWithCode(m *source.Map) []int {
	var lines []int
	for _, span := range m.Spans() {
		if span.Library != (span.Position.File != "game.bas") {
			return nil
		}
		if !span.Library {
			lines = append(lines, span.Position.Line)
		}
	}
	return slices.Compact(lines)
}

var basicLines = []int{6, 9, 10, 12, 14, 16, 17, 19, 20, 21, 23, 24}

func TestBasicLinesAndNames(t *testing.T) {
	basic, assembly := readFile(t, "basic/game.bas"), readFile(t, "basic/game.bas.asm")
	for name, c := range map[string]struct{ basic, assembly string }{
		"as it is":              {basic, assembly},
		"saved on Windows":      {strings.ReplaceAll(basic, "\n", "\r\n"), strings.ReplaceAll(assembly, "\n", "\r\n")},
		"from an older version": {basic, regexp.MustCompile(`;;line \d+;;`).ReplaceAllString(assembly, ";")},
	} {
		t.Run(name, func(t *testing.T) {
			for _, generated := range basicMaps(t, c.assembly) {
				m, err := source.InBasic(generated, finderOf(map[string]string{"game.bas": c.basic}))
				if got := linesWithCode(m); err != nil || !slices.Equal(got, basicLines) {
					t.Fatalf("got %v and the lines %v, want %v", err, got, basicLines)
				}
				entries, _ := m.Entries(source.Position{File: "game.bas", Line: 9})
				routine, _ := m.RoutineAt(entries[0].Offset + 20)
				variable, _ := m.VariableAt(0xD4)
				if len(entries) != 1 || routine.Name != "main" || variable.Name != "count" {
					t.Errorf("got %d entries, in %s, and the variable %s", len(entries), routine.Name, variable.Name)
				}
				checkSymbols(t, m,
					source.Symbol{Name: "spin", Value: 0xD5, Kind: source.Variable, Size: 1, Position: onLine(2)},
					source.Symbol{Name: "LONG", Value: 250, Position: onLine(3)},
					source.Symbol{Name: "main", Value: 0xF031, Kind: source.Label, Offset: 0x31, Position: onLine(5)})
			}
		})
	}
}

func TestAssemblyWithLikeCommentsIsNotTakenForBasic(t *testing.T) {
	generated := basicMaps(t, " processor 6502\n org $F000\ngame\n.loop ; loop for ever\n jmp .loop\n")[0]
	m, err := source.InBasic(generated, finderOf(map[string]string{"game.bas": "other"}))
	if m != generated || err != nil {
		t.Errorf("got %v and the files %v", err, m.Files())
	}
}

func FuzzBasic(f *testing.F) {
	f.Add(readFile(f, "basic/game.bas.asm"), readFile(f, "basic/game.bas"))
	f.Fuzz(func(t *testing.T, assembly, basic string) {
		files := fstest.MapFS{"game.bas.asm": {Data: []byte(assembly)}}
		result, _ := asm.Assemble(files, "game.bas.asm", asm.Options{})
		m, _ := source.InBasic(result.Map(), finderOf(map[string]string{"game.bas": basic}))
		if got, want := len(m.Spans()), len(result.Map().Spans()); got != want {
			t.Errorf("got %d spans, want %d", got, want)
		}
	})
}

func TestBasicThatHasChanged(t *testing.T) {
	basic := readFile(t, "basic/game.bas")
	generated := basicMaps(t, readFile(t, "basic/game.bas.asm"))[0]

	m, err := source.InBasic(generated, finderOf(map[string]string{"game.bas": "; a new comment\n" + basic}))
	if got := linesWithCode(m); err != nil || got[0] != 7 {
		t.Errorf("after a new comment: got %v and the lines %v", err, got)
	}

	m, err = source.InBasic(generated, finderOf(map[string]string{"game.bas": strings.Replace(basic, "+1", "+2", 1)}))
	text := m.Text(source.Position{File: "game.bas", Line: 6})
	if err == nil || !strings.Contains(err.Error(), "game.bas has changed") || text != " count = count + 1" {
		t.Errorf("after a new statement: got %v, and line 6 is %q", err, text)
	}
}
