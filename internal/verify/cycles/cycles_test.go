package cycles

import (
	"regexp"
	"testing"
	"testing/fstest"

	"github.com/sixer-emu/sixer/asm"
	"github.com/sixer-emu/sixer/asm/source"
	"github.com/sixer-emu/sixer/console"
	"github.com/sixer-emu/sixer/internal/machine/drive"
	"github.com/sixer-emu/sixer/internal/machine/loader"
)

// Each line with a comment must have the figures that the comment gives, which were counted from the data sheet.
const counted = `
        processor 6502
        include vcs.h
        include macro.h
        mac PAINT
        sta COLUPF      ; 3 cycles, ends at 3-26, pixel -59 to 10
        endm
        org $F000
Start   CLEAN_START
        SLEEP 56        ; 56 cycles, ends at 2
Frame   sta WSYNC       ; 3 cycles, ends at 5-7, 69 to spare
        VERTICAL_SYNC
        sta WSYNC
        lda #10
        sta TIM64T      ; 4 cycles, ends at 6
        SLEEP 20        ; 20 cycles, ends at 26
.wait   lda INTIM       ; 4 cycles, ends at 30, 553 to spare
        bne .wait
        sta WSYNC
        lda #1
        sta TIM8T
        SLEEP 10
.late   bit TIMINT      ; 4 cycles, ends at 20, 5 over
        bpl .late
        ldy #20
        sta WSYNC
        SLEEP 5
.line   lda $F0F8,y     ; 4-5 cycles, ends at 9-10, sometimes crosses a page
        sta COLUBK      ; 3 cycles, ends at 12-13, pixel -32 to -29
        cpy #3
        bcs .sync       ; 2-3 cycles, ends at 16-18
        SLEEP 62        ; 62 cycles, ends at 78
.sync   sta WSYNC       ; 3 cycles, ends at 20-81, 5 over
        dey
        bne .line
        sta WSYNC       ; 3 cycles, ends at 7, 69 to spare
        PAINT           ; 3 cycles, ends at 3, pixel -59
        SLEEP 20
        PAINT
        SLEEP 100
        sta WSYNC       ; 3 cycles, ends at 53, 23 to spare
        SLEEP 75        ; 75 cycles, ends at 75
        sta WSYNC       ; 3 cycles, ends at 78, 2 over
        jmp NextPage
        org $F100
NextPage
        sta WSYNC
        ldx #4
.free   SLEEP 68
        sta PF1         ; 3 cycles, ends at 73, pixel 151
        dex
        bne .free
        jmp Frame
        org $F1F8
        lda $F100,x     ; 4 cycles
        lda $F101,x     ; 4-5 cycles
        bne .-20        ; 2-4 cycles, crosses a page
        inc $F000,x     ; 7 cycles
        org $FFFC
        .word Start, Start
`

func TestFiguresMatchTheCounts(t *testing.T) {
	built, err := asm.Assemble(fstest.MapFS{"a.asm": {Data: []byte(counted)}}, "a.asm", asm.Options{})
	if err != nil {
		t.Fatal(err)
	}
	c, err := console.New(built.Image, console.Options{})
	if err != nil {
		t.Fatal(err)
	}
	profile := NewProfile(built.Image, built.Map())
	defer profile.Watch(c)()
	for range 3 {
		if _, err := c.RunFrame(); err != nil {
			t.Fatal(err)
		}
	}
	comment := regexp.MustCompile(`; (.*)`)
	for i, text := range built.Map().Lines("a.asm") {
		want := comment.FindStringSubmatch(text)
		if want == nil {
			continue
		}
		if got, _ := profile.OfLine(source.Position{File: "a.asm", Line: i + 1}); got.String() != want[1] {
			t.Errorf("%s\ngot %s", text, got)
		}
	}
}

func BenchmarkPlay(b *testing.B) {
	program, err := loader.Load("neonbricks")
	if err != nil {
		b.Fatal(err)
	}
	c, err := program.PowerOn(loader.Setup{})
	if err != nil {
		b.Fatal(err)
	}
	b.ResetTimer()
	if err := NewProfile(program.Image, program.Source()).Play(c, drive.Random(1), b.N, nil); err != nil {
		b.Fatal(err)
	}
}
