package disasm

import (
	"bytes"
	"slices"
	"testing"
	"testing/fstest"

	"github.com/sixer-emu/sixer/asm"
	"github.com/sixer-emu/sixer/console"
	"github.com/sixer-emu/sixer/cpu6507"
)

func reader(t *testing.T, code ...byte) Reader {
	t.Helper()
	image := bytes.Repeat([]byte{0xEA}, 4096)
	copy(image, code)
	image[0xFFC], image[0xFFD] = 0, 0xF0
	c, err := console.New(image, console.Options{Scheme: "4K"})
	if err != nil {
		t.Fatal(err)
	}
	return Reader{Console: c}
}

func TestEveryDocumentedInstructionAssemblesToItself(t *testing.T) {
	for value, op := range cpu6507.Opcodes {
		if op.Undocumented {
			continue
		}
		line := reader(t, byte(value), 0x90, 0xF1).At(0xF000)
		text := " processor 6502\nLF190 = $F190\nLEF92 = $EF92\n org $F000\n " + line.Text + "\n"
		result, err := asm.Assemble(fstest.MapFS{"a.asm": {Data: []byte(text)}}, "a.asm", asm.Options{})
		if err != nil || !bytes.HasSuffix(result.Image, line.Bytes) {
			t.Errorf("%s is not %s (%v)", line.Text, line.Hex(), err)
		}
	}
}

func TestCodeWithoutSourceIsLabelled(t *testing.T) {
	r := reader(t, 0xA9, 0x85, 0x85, 0x42, 0x24, 0x32, 0xAD, 0x84, 0x02, 0xD0, 0xFB, 0x8D, 0x96, 0x02)
	var got []string
	for _, line := range r.Around(0xF009, -4, 6) {
		got = append(got, line.Label+" "+line.Text)
	}
	want := []string{" lda #$85", " sta WSYNC", " bit CXP0FB", "LF006 lda INTIM", " bne LF006", " sta TIM64T"}
	if !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
	if first, last, ok := r.TightLoop(0xF006); !ok || first != 0xF006 || last != 0xF009 {
		t.Errorf("the wait is $%04X-$%04X, %t", first, last, ok)
	}
}

func TestDummyCycles(t *testing.T) {
	for _, test := range []struct {
		opcode byte
		cycles string // a d for each dummy
	}{
		{0xEA, ".d"}, {0xA5, "..."}, {0xB5, "..d."}, {0xBD, "...."}, {0xBD, "...d."}, {0xB1, "....d."}, {0xE6, "...d."},
		{0xFE, "...d.d."}, {0x0A, ".d"}, {0x20, "..d..."}, {0x60, ".dd..d"}, {0x68, ".dd."}, {0x48, ".d."},
		{0xD0, "..dd"},
	} {
		for i, want := range test.cycles {
			if IsDummy(test.opcode, i, len(test.cycles)) != (want == 'd') {
				t.Errorf("cycle %d of %v is wrong", i, cpu6507.Opcodes[test.opcode])
			}
		}
	}
}
