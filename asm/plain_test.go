package asm_test

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/sixer-emu/sixer/asm"
)

// looseLines returns lines that are mostly plain, in no sensible order, so many sources have faults.
func looseLines(random *rand.Rand, count int) string {
	pick := func(choices ...string) string { return choices[random.IntN(len(choices))] }
	labels := 0
	name := func() string {
		return pick(fmt.Sprint("L", labels/2), fmt.Sprint("L", max(labels-1, 0)), "last", "zp", "zp", "formula")
	}
	var text strings.Builder
	text.WriteString(pick(" processor 6502\n", " processor 6502\n", "") + "formula eqm . & 255\n")
	text.WriteString(pick(" org $1000\n", " org $FF00\n", " org 0\n rorg $F000\n", " org last & 0\n") + "L0\n")
	careless := random.IntN(3) == 0
	for range count {
		if labels == 0 || random.IntN(3) == 0 {
			labels++
			fmt.Fprint(&text, "L", labels)
		}
		lines := []string{
			"", " nop", " lda #$12 ; twelve", " .byte 200", " .word 1", " lda " + name(), " sta " + name() + ",x",
			" ldx " + name() + ",y", " jmp " + name(), " lda #formula", " .byte ... & 255",
			fmt.Sprint(" bne L", labels),
		}
		if careless && random.IntN(20) == 0 {
			lines = []string{
				" lda #" + name(), " stx " + name() + ",y", " beq " + name(), " lda lost", " align 16", " lda ...",
				" seg.u ram\n org $80", " seg code\n org . + 1", " rend", " if 0\n nop\n nop\n endif", " sta #1",
			}
		}
		text.WriteString(pick(lines...) + "\n")
	}
	return text.String() + "last\nzp = $80\n"
}

// A listing has each statement run by itself and in full.
func TestPlainRowsEqualSingleStatements(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 6))
	assembled := 0
	for i := range 300 {
		count := 1 + random.IntN(200)
		if i%100 == 0 {
			count = 5000 // enough for two goroutines
		}
		files, limit := sourceFiles(looseLines(random, count)), random.IntN(2)*random.IntN(2000)
		describe := func(options asm.Options) (string, bool) {
			options.MaxSize = limit
			r, err := asm.Assemble(files, "main.asm", options)
			return fmt.Sprintf("%x\n%v\n%s%s%d passes, %d and %d free", r.Image, r.Diagnostics,
				r.SymbolFile(asm.ByName), r.SegmentTable(), r.Passes, r.Free(0, len(r.Image)), r.FreeRAM()), err == nil
		}
		got, ok := describe(asm.Options{NoMap: true})
		want, _ := describe(asm.Options{Listing: asm.LastPass})
		compareLines(t, fmt.Sprint("the result of source ", i), lines([]byte(got)), lines([]byte(want)))
		if ok {
			assembled++
		}
	}
	if assembled < 100 {
		t.Errorf("only %d sources assembled", assembled)
	}
}

// BenchmarkPlain assembles 100,000 lines with 40,000 labels and no macros, as "sixer asm" does.
func BenchmarkPlain(b *testing.B) {
	var text strings.Builder
	text.WriteString(" processor 6502\n")
	for i := range 20_000 {
		if i%250 == 0 {
			fmt.Fprintf(&text, " org %d\n rorg $F000\n", i/250*4096)
		}
		fmt.Fprintf(&text, "L%d lda #%d\n sta $80+%d\n", i, i%256, i%61)
		fmt.Fprintf(&text, " ldx T%[1]d,y\n bne L%[1]d\nT%[1]d .byte %d\n", i, i%251)
	}
	files := sourceFiles(text.String())
	b.ReportAllocs()
	for b.Loop() {
		if _, err := asm.Assemble(files, "main.asm", asm.Options{NoMap: true}); err != nil {
			b.Fatal(err)
		}
	}
}
