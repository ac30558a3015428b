package asm_test

import (
	"fmt"
	"iter"
	"slices"
	"strings"
	"testing"

	"github.com/sixer-emu/sixer/asm"
	"github.com/sixer-emu/sixer/asm/source"
)

const mappedProgram = `	processor 6502
	include "vcs.h"
	include "macro.h"
	include "lib/store.h"
LIVES = $83
fuel = $90
	seg.u ram
	org $80
score	ds 3
rows
	ds 10
last	ds 2
	seg code
	org $1000
	rorg $F000
First	subroutine
	; a comment
.loop	lda #LIVES
	STORE fuel
	SLEEP 4
	repeat 2
	STORE score
	repend
	bne .loop
Table	.byte 1,2,3,4,5,6
	org $2000
	rorg $F000
Second	subroutine
.loop	jmp .loop
-- lib/store.h --
	mac STORE
	sta WSYNC
	sta {1}
	endm
`

func noFiles(string) iter.Seq[source.File] { return slices.Values([]source.File(nil)) }

// TestMap asks the same of the assembler's map and of one rebuilt from its listing.
func TestMap(t *testing.T) {
	result := mustAssemble(t, mappedProgram, asm.Options{Listing: asm.AllPasses})
	rebuilt, err := source.FromDASM(result.Image, string(result.SymbolFile(asm.ByName)), string(result.Listing()),
		noFiles)
	if err != nil {
		t.Fatal(err)
	}
	for name, m := range map[string]*source.Map{"assembled": result.Map(), "listed": rebuilt} {
		t.Run(name, func(t *testing.T) {
			checkSpans(t, m)
			checkEntries(t, m)
			checkSymbols(t, m)
		})
	}
}

func checkSpans(t *testing.T, m *source.Map) {
	t.Helper()
	for offset, want := range map[int]string{
		1:    "0+2 $F000 code main.asm:18 main.asm:18",
		4:    "4+2 $F004 code lib/store.h:3 main.asm:19",
		7:    "7+1 $F007 code main.asm:20 main.asm:20",
		12:   "12+2 $F00C code lib/store.h:2 main.asm:22",
		16:   "16+2 $F010 code main.asm:24 main.asm:24",
		23:   "18+6 $F012 data main.asm:25 main.asm:25",
		24:   "none",
		4098: "4096+3 $F000 code main.asm:29 main.asm:29",
	} {
		got := "none"
		if s, ok := m.SpanAt(offset); ok {
			got = fmt.Sprintf("%d+%d $%04X %s %s %s", s.Offset, s.Size, s.Address, []string{"code", "data"}[s.Content],
				s.Position, s.Outermost())
		}
		if got != want {
			t.Errorf("at %d: got %s, want %s", offset, got, want)
		}
	}
	file, ok := m.FindFile("STORE.H")
	text := m.Text(source.Position{File: file.Name, Line: 3})
	if !ok || !slices.Equal(strings.Fields(text), []string{"sta", "{1}"}) {
		t.Errorf("line 3 of store.h is %q", text)
	}
}

func checkEntries(t *testing.T, m *source.Map) {
	t.Helper()
	for position, want := range map[source.Position]string{
		{File: "main.asm", Line: 16}:   "main.asm:18 [0]",
		{File: "main.asm", Line: 19}:   "main.asm:19 [2]",
		{File: "main.asm", Line: 20}:   "main.asm:20 [6]",
		{File: "main.asm", Line: 22}:   "main.asm:22 [8 12]",
		{File: "main.asm", Line: 25}:   "main.asm:29 [4096]",
		{File: "lib/store.h", Line: 3}: "lib/store.h:3 [4 10 14]",
		{File: "main.asm", Line: 30}:   ":0 []",
	} {
		entries, at := m.Entries(position)
		var offsets []int
		for _, entry := range entries {
			offsets = append(offsets, entry.Offset)
		}
		if got := fmt.Sprint(at, " ", offsets); got != want {
			t.Errorf("a breakpoint at %s: got %s, want %s", position, got, want)
		}
	}
}

func checkSymbols(t *testing.T, m *source.Map) {
	t.Helper()
	at := func(line int) source.Position { return source.Position{File: "main.asm", Line: line} }
	for _, want := range []source.Symbol{
		{Name: "LIVES", Value: 0x83, Kind: source.Constant, Position: at(5)},
		{Name: "fuel", Value: 0x90, Kind: source.Variable, Size: 1, Position: at(6)},
		{Name: "score", Value: 0x80, Kind: source.Variable, Size: 3, Position: at(9)},
		{Name: "rows", Value: 0x83, Kind: source.Variable, Size: 10, Position: at(10)},
		{Name: "last", Value: 0x8D, Kind: source.Variable, Size: 2, Position: at(12)},
		{Name: "Second", Value: 0xF000, Kind: source.Label, Offset: 4096, Position: at(28)},
		{Name: ".loop", Scope: "Second", Value: 0xF000, Kind: source.Label, Offset: 4096, Position: at(29)},
	} {
		if got, _ := m.Lookup(want.FullName()); got != want {
			t.Errorf("got %+v, want %+v", got, want)
		}
	}
	register, _ := m.Lookup("WSYNC")
	near, _ := m.LookupNear(".loop", 16)
	label, _ := m.LabelAt(0)
	routine, _ := m.RoutineAt(4097)
	variable, _ := m.VariableAt(0x8C)
	got := fmt.Sprint(register.Kind == source.Register, " ", near.FullName(), " ", label.Name, " ", routine.Name, " ",
		variable.Name)
	if want := "true First.loop First Second rows"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestListingGivesTheSameMap(t *testing.T) {
	for seed := range uint64(40) {
		result := mustAssemble(t, generate(seed, 400), asm.Options{Listing: asm.LastPass})
		rebuilt, err := source.FromDASM(result.Image, string(result.SymbolFile(asm.ByValue)), string(result.Listing()),
			noFiles)
		if err != nil {
			t.Fatalf("seed %d: %v", seed, err)
		}
		for _, want := range result.Map().Spans() {
			got, _ := rebuilt.SpanAt(want.Offset)
			if want.Content == source.Code &&
				(got.Content != source.Code || got.Size != want.Size || got.Address != want.Address ||
					got.Position != want.Position || got.Outermost() != want.Outermost()) {
				t.Fatalf("seed %d: got %+v, want %+v", seed, got, want)
			}
		}
	}
}

func TestListingWithHiddenMacros(t *testing.T) {
	text := prologue + expand(" list off| mac a| nop| nop| endm| mac b| a| dex| endm| list on| a| a| b| a")
	result := mustAssemble(t, text, asm.Options{Listing: asm.LastPass})
	m, err := source.FromDASM(result.Image, "", string(result.Listing()), noFiles)
	var got []int
	for _, span := range m.Spans() {
		got = append(got, span.Position.Line)
	}
	if want := []int{13, 13, 14, 14, 15, 15, 15, 16, 16}; err != nil || !slices.Equal(got, want) {
		t.Errorf("got %v and the lines %v, want %v", err, got, want)
	}
}

func TestMapEvaluatesFormulas(t *testing.T) {
	result := mustAssemble(t, prologue+expand("k = 4|twice eqm k*2|endless eqm endless| nop"), asm.Options{})
	before := string(result.SymbolFile(asm.ByName))
	if twice, _ := result.Map().Lookup("twice"); twice.Value != 8 || string(result.SymbolFile(asm.ByName)) != before {
		t.Errorf("got %+v, and the symbols\n%s", twice, result.SymbolFile(asm.ByName))
	}
}

func TestNilMapIsEmpty(t *testing.T) {
	var m *source.Map
	_, span := m.SpanAt(0)
	_, symbol := m.LookupNear(".a", 0)
	_, label := m.LabelAt(0)
	_, variable := m.VariableAt(0x80)
	_, file := m.FindFile("a")
	entries, _ := m.Entries(source.Position{Line: 1})
	if span || symbol || label || variable || file || entries != nil {
		t.Error("it found something")
	}
}

func TestSymbolsAloneTellBanksOnlyByAddress(t *testing.T) {
	for symbols, want := range map[string]source.Kind{"One f010\nZero d010\n": source.Label,
		"One f010\nZero f020\n": source.Constant} {
		m, err := source.FromDASM(make([]byte, 8192), symbols, "", noFiles)
		if one, _ := m.Lookup("One"); err != nil || one.Kind != want || one.Value != 0xF010 {
			t.Errorf("%q gives %+v, %v", symbols, one, err)
		}
	}
}

func TestFileFromAListingAnswersToAnEditorsPath(t *testing.T) {
	m := source.New([]source.File{{Name: "src/game.asm"}, {Name: "ram.h", OnDisk: true}}, nil, nil)
	for name, want := range map[string]bool{"/home/src/game.asm": true, "/home/mysrc/game.asm": false,
		"/elsewhere/ram.h": false} {
		if _, found := m.FindFile(name); found != want {
			t.Errorf("%s: found is %t", name, found)
		}
	}
}
