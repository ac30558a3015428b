package source_test

import (
	"errors"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/sixer-emu/sixer/asm"
	"github.com/sixer-emu/sixer/asm/source"
)

const staleProgram = `	processor 6502
	seg.u ram
	org $80
;variable
score	ds 1
	seg code
	org $1000
	rorg $F000
Start	lda #0
;instruction
Loop	inc score
	jsr Wait
	jmp Loop
	ds 20
Wait	rts
	org $1FFC
	.word Start, Start
`

// build returns the image, the symbols and the listing of staleProgram with one of its comments replaced.
func build(t *testing.T, comment, line string) (image []byte, symbols, listing string) {
	t.Helper()
	files := fstest.MapFS{"game.asm": {Data: []byte(strings.Replace(staleProgram, comment, line, 1))}}
	result, err := asm.Assemble(files, "game.asm", asm.Options{Listing: asm.LastPass})
	if err != nil {
		t.Fatal(err)
	}
	return result.Image, string(result.SymbolFile(asm.ByName)), string(result.Listing())
}

func TestFilesOfAnotherBuildAreLeftOut(t *testing.T) {
	_, oldSymbols, oldListing := build(t, "", "")
	movedData, dataSymbols, dataListing := build(t, ";variable", "lives ds 1")
	movedCode, codeSymbols, codeListing := build(t, ";instruction", " nop")
	for name, c := range map[string]struct {
		image                      []byte
		symbols, listing           string
		staleSymbols, staleListing bool
		score                      int
	}{
		"one build":                {movedData, dataSymbols, dataListing, false, false, 0x81},
		"symbols alone":            {movedCode, codeSymbols, "", false, false, 0x80},
		"a variable has moved":     {movedData, oldSymbols, dataListing, true, false, 0x81},
		"a label has moved":        {movedCode, oldSymbols, codeListing, true, false, 0x80},
		"the image shows the move": {movedCode, oldSymbols, "", true, false, 0},
		"both are old":             {movedData, oldSymbols, oldListing, true, true, 0},
		"only the listing is old":  {movedData, dataSymbols, oldListing, false, true, 0x81},
	} {
		m, err := source.FromDASM(c.image, c.symbols, c.listing, finderOf(nil))
		score, _ := m.Lookup("score")
		if errors.Is(err, source.ErrStaleSymbols) != c.staleSymbols ||
			errors.Is(err, source.ErrStaleListing) != c.staleListing ||
			score.Value != c.score {
			t.Errorf("%s: got %v, and score is at $%X", name, err, score.Value)
		}
	}
}
