package debugger

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/sixer-emu/sixer/internal/loader"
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
	_, name, _ := strings.Cut(s.Source().Text(s.Line().Position), "; ")
	return name
}

func TestAMacroIsSteppedLikeACall(t *testing.T) {
	over, into, out := Move{Unit: StatementOver}, Move{Unit: Statement}, Move{Unit: StatementOut}
	back := Move{Unit: StatementOver, Back: true}
	for lines, moves := range map[string][]Move{
		"delay both again game forever":      {over, over, over, over, over},
		"delay dex bne dex both":             {over, into, over, over, out},
		"both inner dex call iny again":      {{Unit: StatementOver, Count: 2}, into, into, out, over, over},
		"both inner call leaf iny again":     {{Unit: StatementOver, Count: 2}, into, over, into, out, out},
		"game again both delay first":        {{Unit: StatementOver, Count: 4}, back, back, back, back},
		"dex bne dex first":                  {{}, {}, back, back},
		"both inner call iny call inner bne": {{Unit: StatementOver, Count: 2}, into, over, over, back, back, {Back: true}},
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
	for location, want := range map[string]string{"Use": "delay", "test.asm:8": "dex", ":22": "both", "12": "inner", "$F002": "delay"} {
		s := assemble(t, macros)
		if runTo(t, s, location, false); lineName(s) != want {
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
