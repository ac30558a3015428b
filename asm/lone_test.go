package asm

import (
	"math/rand/v2"
	"slices"
	"testing"
)

func TestLoneOperandsAreAsTheCompilerHasThem(t *testing.T) {
	random := rand.New(rand.NewPCG(7, 8))
	pick := func(choices ...string) string { return choices[random.IntN(len(choices))] }
	a := newAssembler(nil, Options{})
	simple, constant := 0, 0
	for range 20_000 {
		line := pick(" lda ", " stx ", " bne ", " lda.w ", " .byte ", " .word ") + pick("", "#")
		for range 1 + random.IntN(3) {
			line += pick("0", "1", "9", "25", "F", "x", "Name", ".", "$", "%", ",x", ",Y", ",", "#", " ")
		}
		s := a.parseLine(line)
		if !s.isSimple() && s.size == 0 {
			continue
		}
		code, form := a.compile(s.text, s.args.start(), s.op.opcodes != nil)
		want := a.termsOf(code)
		if s.isSimple() {
			simple++
			if got := a.termsOf(s.code); !slices.Equal(got, want) || s.form != form {
				t.Fatalf("%q gives %v in form %d, want %v in form %d", line, got, s.form, want, form)
			}
			continue
		}
		constant++
		isByte := len(want) == 1 && want[0].kind == termNumber && want[0].n == int32(s.bytes[s.size-1])
		if !isByte || (form == formImmediate) != (s.op.opcodes != nil) {
			t.Fatalf("%q gives the bytes %x, but compiles to %v in form %d", line, s.bytes[:s.size], want, form)
		}
	}
	if simple < 100 || constant < 100 {
		t.Errorf("only %d lines were simple, and %d constant", simple, constant)
	}
}
