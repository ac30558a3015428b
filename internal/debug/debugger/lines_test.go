package debugger

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/sixer-emu/sixer/internal/machine/loader"
	"github.com/sixer-emu/sixer/tia"
)

// Each line that a test stops on has its name as its comment.
const macros = `
 mac DELAY
.again dex ; dex
 bne .again ; bne
 endm
 mac BOTH
 DELAY ; inner
 jsr Leaf ; call
 iny ; iny
 endm
 mac GAME
 nop ; nop
Forever jmp Forever ; forever
 endm
 ldx #3 ; first
Use DELAY ; delay
 BOTH ; both
 BOTH ; again
 GAME ; game
Leaf rts ; leaf`

func lineName(s *Session) string {
	_, name, _ := strings.Cut(s.Inspect().Source().Text(s.Inspect().Line().Position), "; ")
	return name
}

func TestAMacroIsSteppedLikeACall(t *testing.T) {
	over, into, out := Move{Unit: StatementOver}, Move{Unit: Statement}, Move{Unit: StatementOut}
	back := Move{Unit: StatementOver, Back: true}
	for lines, moves := range map[string][]Move{
		"delay both again game forever":  {over, over, over, over, over},
		"delay dex bne dex both":         {over, into, over, over, out},
		"both inner dex call iny again":  {{Unit: StatementOver, Count: 2}, into, into, out, over, over},
		"both inner call leaf iny again": {{Unit: StatementOver, Count: 2}, into, over, into, out, out},
		"game again both delay first":    {{Unit: StatementOver, Count: 4}, back, back, back, back},
		"dex bne dex first":              {{}, {}, back, back},
		"both inner call iny call inner bne": {{Unit: StatementOver, Count: 2}, into, over, over, back, back,
			{Back: true}},
		"again inner call leaf iny game nop": {{Unit: StatementOver, Count: 3}, into, over, into, over, over, into},
	} {
		s := assemble(t, macros)
		s.Patience = 1
		var got []string
		for _, m := range moves {
			move(t, s, m)
			got = append(got, lineName(s))
		}
		if strings.Join(got, " ") != lines {
			t.Errorf("stopped at %q, want %q", got, lines)
		}
	}
}

func TestABreakpointStopsOnItsOwnLineOfAMacro(t *testing.T) {
	for location, want := range map[string]string{
		"Use": "delay", "test.asm:8": "dex", ":22": "both", "12": "inner", "$F002": "delay",
	} {
		s := assemble(t, macros)
		runTo(t, s, location, false)
		if lineName(s) != want {
			t.Errorf("%s stopped at %q, want %q", location, lineName(s), want)
		}
	}
}

func TestALabelOfASymbolFileStopsInWhicheverBankRunsAtItsAddress(t *testing.T) {
	image := make([]byte, 0x2000)
	for bank := 0; bank < len(image); bank += 0x1000 {
		copy(image[bank+0x200:], []byte{0x2C, 0xF8, 0xFF, 0x4C, 0x03, 0xF2}) // into bank 0, and stay there
		image[bank+0xFFD] = 0xF2
	}
	path := write(t, "game.bin", image)
	must(t, os.WriteFile(filepath.Join(filepath.Dir(path), "game.sym"), []byte("Stay f203\n"), 0o666))
	s := open(t, path, loader.Setup{Scheme: "F8"})
	s.Patience = 1
	runTo(t, s, "Stay", false)
	holds(t, s, "bank == 0 && pc == $F203")
}

func TestCodeInRAMHasItsSource(t *testing.T) {
	s := assemble(t, `
 ldx #4
Copy lda Code,x
 sta $80,x
 dex
 bpl Copy
 stx InRAM+1
 jsr InRAM
 lda #$60
 sta InRAM
 jsr InRAM
Code
 rorg $80
InRAM lda #0 ; load
 sta COLUBK ; store
 rts
 rend`)
	s.Patience = 1
	runTo(t, s, "InRAM", false)
	if lineName(s) != "load" || routines(s) != "InRAM Copy" {
		t.Errorf("stopped at %q in %s", lineName(s), routines(s))
	}
	move(t, s, Move{Unit: Out})
	if line := s.Inspect().TIAWriters()[tia.COLUBK].Place.Line(s.Program().Source()); line.Line != 20 {
		t.Errorf("COLUBK was written by %s", line)
	}
	runTo(t, s, "InRAM", false)
	if s.Inspect().Line().Line != 0 {
		t.Errorf("other code at that address is taken for %s", s.Inspect().Line())
	}
}

func TestARestartKeepsWhatABreakpointMeantWhenItWasSet(t *testing.T) {
	other := write(t, "other.asm", []byte("Other subroutine\n.loop dex\n bne .loop\n rts\n"))
	s := assemble(t, " subroutine\n.loop jsr Other\n jmp .loop\n include \""+filepath.ToSlash(other)+"\"")
	runTo(t, s, "Other", false)
	for _, location := range []string{":3", "4", ".loop"} {
		add(t, s, Spec{Where: location})
	}
	before := fmt.Sprint(s.Breakpoints())
	if lost, err := s.Restart(); lost != nil || err != nil || fmt.Sprint(s.Breakpoints()) != before {
		t.Errorf("%s became %s (%v)", before, s.Breakpoints(), err)
	}
}

// Two routines begin alike and one is copied, with no RORG to say where it will run. The copy rewrites an operand.
func TestABreakpointStopsInACopyOfItsCode(t *testing.T) {
	s := assemble(t, `
 ldx #End-Code-1
Copy lda Code,x
 sta $90,x
 dex
 bpl Copy
Again inc $91
 jsr $90
 jmp Again
Twin ldy #3
 sta WSYNC
 dey
 bne Twin+2
 rts
Code ldy #3 ; load
Loop sta WSYNC ; wait
 dey
 bne Loop
 rts
End`)
	s.Patience = 1
	add(t, s, Spec{Where: "Twin"})
	for _, back := range []bool{false, false, false, true} {
		runTo(t, s, "Code", back)
		if lineName(s) != "load" || routines(s) != "Code Again" {
			t.Fatalf("stopped at %q in %s", lineName(s), routines(s))
		}
	}
	runTo(t, s, "Loop", false)
	holds(t, s, "pc == $92 && y == 5")
	in := s.Inspect()
	if figures, _ := in.Timing().OfLine(in.Line().Position); figures.Runs == 0 {
		t.Error("the copy's cycles were not measured for its line")
	}
}

func TestAStepInBasicPassesTheCompilersOwnCode(t *testing.T) {
	s := open(t, "../../../asm/source/testdata/basic/game.bas.asm", loader.Setup{})
	s.Patience = 5
	runTo(t, s, "game.bas:9", false)
	var lines []int
	over, back := Move{Unit: StatementOver}, Move{Unit: StatementOver, Back: true}
	for _, m := range []Move{
		over, over, over, over, over, over, over, {Unit: Statement}, {Unit: Statement, Back: true}, back,
	} {
		move(t, s, m)
		lines = append(lines, s.Inspect().Line().Line)
	}
	if got := fmt.Sprint(lines); got != "[10 12 14 16 17 6 9 23 9 6]" {
		t.Errorf("the steps stopped at lines %s", got)
	}
}

func TestTheFirstStepInBasicPassesTheStartUpCode(t *testing.T) {
	for _, unit := range []Unit{Statement, StatementOver} {
		s := open(t, "../../../asm/source/testdata/basic/game.bas.asm", loader.Setup{})
		s.Patience = 5
		move(t, s, Move{Unit: unit})
		if line := s.Inspect().Line().Line; line != 6 {
			t.Errorf("unit %v: the step stopped at line %d, and the first statement is on line 6", unit, line)
		}
	}
}
