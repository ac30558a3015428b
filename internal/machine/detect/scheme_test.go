package detect_test

import (
	"bytes"
	"fmt"
	"slices"
	"testing"

	"github.com/sixer-emu/sixer/internal/machine/detect"
)

// frames makes steady frames for ever, in a colour.
const frames = `Frame: VERTICAL_SYNC | ldx #0 | .line: sta WSYNC | sty COLUBK | dex | bne .line | jmp Frame |`

// slowStart takes more than a second.
const slowStart = "ldy #70 | .wait: sta WSYNC | dex | bne .wait | dey | bne .wait |"

// bank assembles 4K with its vector at $F000.
func bank(t *testing.T, code string) []byte {
	t.Helper()
	return assemble(t, `processor 6502 | include "vcs.h" | include "macro.h" | org $F000 |`+code+
		"| org $FFFC | .word $F000, $F000")
}

const jam = 0x02

// switchBy gives two banks. The one touches an address through a pointer, which no reading of the bytes can see, and
// only the other has the program that follows.
func switchBy(t *testing.T, addr int) (from, to []byte) {
	t.Helper()
	start := fmt.Sprintf("lda #<%d | sta $80 | lda #>%[1]d | sta $81 | ldy #0 | lda ($80),y |", addr)
	from = bank(t, start)
	to = bank(t, start+frames)
	to[0] = jam // so that it cannot be started in
	return from, to
}

func TestRunningSettlesWhatTheBytesLeaveInDoubt(t *testing.T) {
	uaFrom, uaTo := switchBy(t, 0x0240)
	econoFrom, econoTo := switchBy(t, 0x0840)
	f8From, f8To := switchBy(t, 0x1FF8)
	stuck := bank(t, "Stuck: jmp Stuck")
	parkerIdiom := bank(t, "org $F800 | sta $1FE0")[:3]
	copy(f8From[0x800:], parkerIdiom)
	for _, c := range []struct {
		name  string
		banks [][]byte
		want  string
	}{
		{"UA through a pointer", [][]byte{uaFrom, uaTo}, "UA"},
		{"0840 through a pointer", [][]byte{econoFrom, econoTo}, "0840"},
		{"F8 with E0's idiom by chance", [][]byte{f8To, f8From}, "F8"},
		{"F8 that starts only in its first bank", [][]byte{bank(t, "ldy #2 |"+frames), stuck}, "F8 from 0"},
		{"F6 that starts only in its last", [][]byte{stuck, stuck, stuck, bank(t, "ldy #2 |"+frames)}, "F6 from 3"},
		{"F8 that has yet to switch, with FE's idiom by chance", [][]byte{
			bank(t, "jsr $D003 | "+frames+"sta $1FF9 | jsr $D000 | dec $C5"),
			bank(t, "jmp Frame | "+frames+"sta $1FF8"),
		}, "F8"},
		{"F8 that is slow to start", [][]byte{bank(t, frames), bank(t, slowStart+frames)}, "F8"},
		{"a program that runs nowhere", [][]byte{stuck, uaFrom}, "F8"},
	} {
		board := detect.Scheme(slices.Concat(c.banks...))
		got := board.Scheme
		if board.StartBank != nil {
			got += fmt.Sprint(" from ", *board.StartBank)
		}
		if got != c.want {
			t.Errorf("%s: got %s, because %s; want %s", c.name, got, board.Evidence, c.want)
		}
	}
}

func TestMulticartsAreFoundByRunningTheirParts(t *testing.T) {
	var games [][]byte
	for colour := range 32 {
		games = append(games, bank(t, fmt.Sprintf("sei | ldy #%d |", colour)+frames))
	}
	for _, count := range []int{2, 4, 8, 16, 32} {
		if got := detect.Multicart(slices.Concat(games[:count]...), 0); got != count {
			t.Errorf("%d games are taken for %d", count, got)
		}
	}
	oddStart := bank(t, "nop |"+frames)
	if got := detect.Multicart(slices.Concat(oddStart, games[0]), 2); got != 2 {
		t.Errorf("two games that the file's name speaks for are taken for %d", got)
	}
	switching := func(spot string) []byte { return bank(t, "sei |"+frames+"sta "+spot+"| rts") }
	for name, image := range map[string][]byte{
		"one game":        games[0],
		"an overdump":     bytes.Repeat(games[0], 2),
		"a bank of data":  slices.Concat(games[0], bank(t, "lda #0")),
		"banks of a game": slices.Concat(switching("$1FF9"), switching("$1FF8")),
	} {
		if got := detect.Multicart(image, 0); got != 0 {
			t.Errorf("%s is taken for %d games", name, got)
		}
	}
}
