package asm_test

import (
	"bytes"
	"fmt"
	"io/fs"
	"slices"
	"strings"
	"testing"

	"github.com/sixer-emu/sixer/asm"
)

const prologue = "\tprocessor 6502\n\torg $F000\n"

// languageCases are sources, with | for a new line, and their bytes. DASM is held to them too, where it is installed.
var languageCases = []struct{ name, source, want string }{
	{"modes", " lda #1| lda $80| lda $80,x| lda $80,y| lda $1234| lda ($80,x)| lda ($80),y| jmp ($1234)| asl",
		"a901 a580 b580 b98000 ad3412 a180 b180 6c3412 0a"},
	{"forced modes", " lda.w 1| lda.wx 1| lda.w 1,y| ldx.z 1,y| jmp.ind 1| asl.i| lda.w #1",
		"ad0100 bd0100 b90100 b601 6c0100 0a ad0100"},
	{"a long address is cut", " lda $1F123,x", "bd23f1"},
	{"undocumented", " nop 0| nop #0| lax $80| sbx #1| anc #1| sbc #1| dcp $80,y",
		"0400 8000 a780 cb01 0b01 e901 db8000"},
	{"forward zero page", " lda v|here .word here|v = $80", "a580 02f0"},
	{"branches", "back bne back| beq on| nop|on", "d0fe f001 ea"},
	{"negative operands", " lda #-1| .byte -128| .word -2", "a9ff 80 feff"},
	{"numbers", " .byte 10, 010, $10, %10, 0x10, 'A, ' , ';", "0a 08 10 02 10 41 20 3b"},
	{"64 bits", " .byte $1234567890 >> 32, [$FFFFFFFF + 1] >> 32, $80000000 > 0", "12 01 01"},
	{"precedence", " .byte 1+2*3, 1<<2+1, 1|2&0, 2=2==1, 7%4, 5%0, 1?9, 0?9, <$1234+1, >$1234, !5, 1&&2, 0||0",
		"07 08 01 01 03 05 09 00 35 12 00 01 00"},
	{"parentheses", " lda #(1+2)*3| .byte (1+2)*3| lda [1+2]*$80", "a909 09 ad8001"},
	{"parentheses do not group in an address", " lda ($80+2)*3,y", "b98600"},
	{"the last mark of a mode wins", " lda #$80,y| lda (#$80),y| .byte #1| lda $80,x+1", "b98000 b98000 01 b581"},
	{"a last comma is a zero", " .byte 1,| .byte| lda #", "0100 00 a900"},
	{"a spare bracket", " lda #1)", "a901"},
	{"strings", ` .byte "a;b", [12]d, ""| dc.w "a"| lda #"A"`, "613b62 3132 6100 a941"},
	{"sizes", " dc.w 1| dc.l 1| dc.s 1| .long 1| ds 2,7| ds.w 2,$0102| hex 0A0b 0c",
		"0100 01000000 0001 01000000 0707 02010201 0a0b0c"},
	{"dv", "f eqm ..*2| dv f 1,\"A\"| dv.w f $100", "02 82 0002"},
	{"checksum", " .byte 1,2| .byte ...", "010203"},
	{"org fills with $FF", " nop| org $F003| nop| org $F005,0| nop", "ea ffff ea 00 ea"},
	{"the filler lasts into the next pass", " jmp on| org $F004|on nop| org $F006,1| nop", "4c04f0 01 ea 01 ea"},
	{"assigning to the address", " nop|. = .+1| nop|* = $F004| nop", "ea ff ea ff ea"},
	{"align", " nop|a1 align 4| .byte <a1| align 2,9", "ea 000000 04 09"},
	{"rorg", " rorg $1000|r .word r| rend| .word .", "0010 02f0"},
	{"segments", " seg.u ram| org $80|v ds 2|w ds 1| seg code| org $F000| lda w| seg ram|z ds 1| seg code| lda z",
		"a582 a583"},
	{"set and eqm", "n set 1|f eqm n*2| .byte f|n set 5| .byte f", "02 0a"},
	{"setstr", "s setstr a  b| .byte s", "612062"},
	{"local labels", " subroutine|.l .byte <.l| subroutine|.l .byte <.l|g1|1$ .byte <1$|g2|1$ .byte <1$",
		"00 01 02 03"},
	{"dynamic labels", "n set 2|row,n,\"x\"| nop|v set row,n,\"x\"| .word row2x, v", "ea 00f0 00f0"},
	{"ways to write a label", "a1:nop|  ^a2 nop|a3=3|#if 1| .byte <a2, a3|#endif", "ea ea 01 03"},
	{"macro arguments", " mac m| .byte {2},{1}| .byte {0}| .byte \"{1}\"| endm| M 1, 2", "0201 0102 7b317d"},
	{"a macro has its own local labels", " mac m|.l bne .l| endm| m| m", "d0fe d0fe"},
	{"a macro before its definition", " jmp on| m|on| mac m| nop| endm", "4c04f0 ea"},
	{"the first definition stands", " mac m| nop| endm| mac m| brk| endm| m", "ea"},
	{"recursion", " mac m| if {1}| .byte {1}| m {1}-1| endif| endm| m 3", "030201"},
	{"mexit", " mac m| nop| mexit| brk| endm| m", "ea"},
	{"repeat", "n set 0| repeat 2| repeat 2| .byte n|n set n+1| repend| repend| repeat 0| brk| repend", "00010203"},
	{"conditionals", " if 0| what| if 1| brk| else| brk| endif| else| nop| eif|" +
		" ifconst no| brk| endif| ifnconst no| nop| endif", "ea ea"},
	{"a forward condition", " if later| nop| endif| .byte 1|later = 1", "ea 01"},
	{"an unused equate may be unknown", "e = nowhere| nop", "ea"},
	{"a spare endif", " nop| endif", "ea"},
	{"end", " nop| end| brk", "ea"},
	{"block comments", " lda /* a */ #1| /* b| brk|*/ nop| nop ; /*", "a901 ea ea"},
}

func expand(source string) string {
	return strings.NewReplacer("0||0", "0||0", "1|2", "1|2", "|", "\n").Replace(source) + "\n"
}

func TestLanguage(t *testing.T) {
	for _, c := range languageCases {
		t.Run(c.name, func(t *testing.T) {
			text, want := prologue+expand(c.source), strings.ReplaceAll(c.want, " ", "")
			for _, options := range []asm.Options{{}, {NoMap: true}, {Listing: asm.LastPass}} {
				if got := fmt.Sprintf("%x", mustAssemble(t, text, options).Image); got != want {
					t.Errorf("with %+v: got %s, want %s", options, got, want)
				}
			}
			if got := fmt.Sprintf("%x", runDASM(t, text).output); got != want {
				t.Errorf("DASM gives %s, want %s", got, want)
			}
		})
	}
}

func TestShortcutsChangeNothing(t *testing.T) {
	for seed := range uint64(20) {
		text := generate(seed, 1000)
		plain := mustAssemble(t, text, asm.Options{Listing: asm.LastPass}) // a listing takes no shortcut
		for _, options := range []asm.Options{{}, {NoMap: true}} {
			quick := mustAssemble(t, text, options)
			size := len(plain.Image)
			if !bytes.Equal(quick.Image, plain.Image) || quick.Free(0, size) != plain.Free(0, size) {
				t.Errorf("seed %d differs with %+v", seed, options)
			}
		}
	}
}

func TestFilesAsPeopleSaveThem(t *testing.T) {
	clean := generate(1, 300) + "\tlda #' \n\tlda #'\n\tnop\n"
	want := mustAssemble(t, clean, asm.Options{}).Image
	for name, text := range map[string]string{
		"CRLF":             strings.ReplaceAll(clean, "\n", "\r\n"),
		"CR":               strings.ReplaceAll(clean, "\n", "\r"),
		"BOM":              "\uFEFF" + clean,
		"Latin-1":          strings.ReplaceAll(clean, "; a comment", "; \xE9\xA0\x80\xFF"),
		"no final newline": strings.TrimSuffix(clean, "\n"),
		"Ctrl-Z":           clean + "\x1A",
	} {
		if !bytes.Equal(mustAssemble(t, text, asm.Options{}).Image, want) {
			t.Errorf("%s changes the image", name)
		}
	}
}

func TestManyPasses(t *testing.T) {
	text := prologue + "\t.byte k0\n"
	for i := range 200 {
		text += fmt.Sprintf("k%d = k%d + 1\n", i, i+1)
	}
	if got := mustAssemble(t, text+"k200 = 0\n", asm.Options{}).Image; got[0] != 200 {
		t.Errorf("got %d, want 200", got[0])
	}
}

func TestSearchingForFiles(t *testing.T) {
	files := sourceFiles(`-- src/game.asm --
	processor 6502
	org 0
	incdir "more"
	include "first.h"
	include "second.h"
	include third.h
	include "Sub\Fourth.H"
	incbin "data.bin"
	include "VCS.H"
-- first.h --
	.byte 1
-- inc/first.h --
	.byte 0
-- inc/second.h --
	.byte 2
-- more/second.h --
	.byte 0
-- more/third.h --
	.byte 3
-- src/sub/fourth.h --
	.byte 4
-- src/data.bin --
A
-- inc/vcs.h --
	.byte 5
`)
	result, err := asm.Assemble(files, "src/game.asm", asm.Options{IncludeDirs: []string{"inc"}})
	if err != nil {
		t.Fatal(err)
	}
	if want := []byte{1, 2, 3, 4, 'A', '\n', 5}; !bytes.Equal(result.Image, want) {
		t.Errorf("got % x, want % x", result.Image, want)
	}
	want := []string{"src/game.asm", "first.h", "inc/second.h", "more/third.h", "src/sub/fourth.h", "src/data.bin",
		"inc/vcs.h"}
	if !slices.Equal(result.Files, want) {
		t.Errorf("read %q, want %q", result.Files, want)
	}
	_, err = asm.Assemble(files, "none.asm", asm.Options{})
	if err == nil || !strings.Contains(err.Error(), fs.ErrNotExist.Error()) {
		t.Errorf("a missing source gives %v", err)
	}
}

// These differ from DASM 2.20.14, which is the one that is usually installed. The bytes are those of 2.20.17.
func TestNewerDASM(t *testing.T) {
	const files = "-- eight.dat --\nABCDEFG\n"
	for _, c := range []struct{ source, want string }{
		{" rorg $1F000|Far jmp Far| lda Far,x| bne Far", "\x4C\x00\xF0\xBD\x00\xF0\xD0\xF8"},
		{` incbin "eight.dat", 3| incbin "eight.dat",4+4`, "DEFG\n"},
		{`name = "eight.dat"| incbin name, 6`, "G\n"},
		{` incbin name|name = "eight.dat"`, "ABCDEFG\n"},
		{`five = 5|name = "five"|a setsym name|b setsym "five+1"| .byte a, b`, "\x05\x06"},
	} {
		result := mustAssemble(t, prologue+expand(c.source)+files, asm.Options{})
		if string(result.Image) != c.want || len(result.Diagnostics) > 0 {
			t.Errorf("%s: got %q and %v, want %q", c.source, result.Image, result.Diagnostics, c.want)
		}
	}
	far := sourceFiles(prologue + " jmp $1F000\n")
	if _, err := asm.Assemble(far, "main.asm", asm.Options{Strict: true}); err == nil {
		t.Error("an address above $FFFF passes in strict mode")
	}
	symbols := mustAssemble(t, prologue+"z jmp a\nm = 1\na nop\n", asm.Options{}).SymbolFile(asm.BySource)
	got := lines(symbols)
	if got[0] != "--- Symbol List (sorted by order)" || got[1][:1]+got[2][:1]+got[3][:1] != "zma" {
		t.Errorf("in the source's order, the symbols are\n%s", symbols)
	}
}

func TestHeaders(t *testing.T) {
	const head = "\tprocessor 6502\n\tinclude \"vcs.h\"\n\tinclude \"macro.h\"\n\tinclude \"dpcplus.h\"\n\torg $F000\n"
	for _, c := range []struct{ defines, source, want string }{
		{"", " .word VSYNC, CXCLR, CXM0P, INPT5, SWCHA, TIMINT, TIM1T, T1024I",
			"0000 2c00 0000 0d00 8002 8502 9402 9f02"},
		{"TIA_BASE_ADDRESS = $40|", " .byte WSYNC, INPT4| SLEEP 3", "42 4c 0440"},
		{"", " .word RANDOM0NEXT, DF3FLAG, DF0FRACLOW, FASTFETCH, WAVEFORM0, RRESET, NOTE0, DF7WRITE",
			"0010 2310 2810 5810 5d10 7010 7510 7f10"},
		{"", " SLEEP 2| SLEEP 5| SLEEP 2+2", "ea 0400ea eaea"},
		{"", " CLEAN_START| VERTICAL_SYNC", "78d8ab00a8ca9a48d0fb a90e850285004ad0f9"},
		{"NO_ILLEGAL_OPCODES = 1|", " CLEAN_START| SLEEP 3", "78d8a2008aa8ca9a48d0fb 2400"},
		{"", " SET_POINTER $80, $1200+$34", "a934 8580 a912 8581"},
		{"", " nop| BOUNDARY 4| BOUNDARY 4| nop", "ea 000000 ea"},
		{"", " org $F0FE| BOUNDARY 5| BOUNDARY 7| nop", "00 00 ea"},
		{"", " org $F0FD| BOUNDARY 254| nop| BOUNDARY 0| nop", "00 ea 00 ea"},
		{"", " TIMER_SETUP 37| TIMER_SETUP 5| TIMER_WAIT", "a92b85028d9602 a90585028d9602 ad8402d0fb8502"},
		{"", " org $F0FE|t nop| CHECK_PAGE t, \"t\"| BYTE_COUNT t, \"t\"| ALIGN_PAGE \"u\"", "ea 00"},
	} {
		t.Run(c.source, func(t *testing.T) {
			text, want := expand(c.defines)+head+expand(c.source), strings.ReplaceAll(c.want, " ", "")
			if got := fmt.Sprintf("%x", mustAssemble(t, text, asm.Options{}).Image); got != want {
				t.Errorf("got %s, want %s", got, want)
			}
			if got := fmt.Sprintf("%x", runDASM(t, text).output); got != want {
				t.Errorf("DASM gives %s, want %s", got, want)
			}
		})
	}
}
