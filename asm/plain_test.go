package asm_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/sixer-emu/sixer/asm"
)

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
