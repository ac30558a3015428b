package asm_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/sixer-emu/sixer/asm"
	"github.com/sixer-emu/sixer/asm/source"
)

// faultCases keep each expected message on its line, after ";! " and the column.
var faultCases = map[string]string{
	"one run reports every fault": `
	include "vcs.h"
	org $F000
start	lda 5          ;! 11: warning: lda 5 reads address $05; for the number itself, write lda #5
	lda $80
	lda $0C
	ldx (#8-1)
rts                    ;! 1: warning: rts is in column 1
lda #1                 ;! 1: error: lda is in column 1
	sta WSYNK      ;! 6: error: WSYNK is not defined; did you mean WSYNC?
	ldq #1         ;! 2: error: ldq is not an instruction, a directive or a macro; did you mean ld
	SLEEP 2        ;! 2: error: SLEEP is not an instruction, a directive or a macro; include macro.h
	sta FASTFETCH  ;! 6: error: FASTFETCH is not defined; include dpcplus.h
 loop: dex             ;! 2: error: loop: is not an instruction, a directive or a macro; a label must start in column 1
	lda #300       ;! 6: error: $012C (300) does not fit in a byte
	.byte 1,",",999 ;! 14: error: $03E7 (999) does not fit in a byte
	lda ($1234),y  ;! 6: error: lda needs a zero-page address here, and $1234 (4660) is not one
	lda.z $1234    ;! 8: error: lda.z needs a zero-page address
	jmp $12345     ;! 6: warning: the address $12345 (74565) is cut to 16 bits
	ldx #-200      ;! 6: warning: -200 is below -128, so as a byte it is $38 (56)
	.byte 1,-129   ;! 10: warning: -129 is below -128
	and #~$F0
	ldx #-128
	stx $80,x      ;! 6: error: stx has no such addressing mode; it takes: address  address,y
	lda ($80),x    ;! 6: error: lda has no such addressing mode
	inx 1          ;! 6: error: inx takes no operand
	lda            ;! 2: error: lda needs an operand
	bne.w start    ;! 2: error: bne.w asks for an addressing mode
	lda $80, x     ;! 11: error: x is not defined; for an index
	asl a          ;! 6: error: a is not defined; for the accumulator
	lda #1/0       ;! 8: error: 1 is divided by zero
start	nop            ;! 1: error: start is already defined as $F000, at main.asm:4`,
	"malformed expressions": `
	org 0
	lda #[1+2      ;! 7: error: this [ is never closed
	lda ($80,x     ;! 6: error: this ( is never closed
	.byte (1       ;! 8: error: this ( is never closed
	.byte 1 2      ;! 10: error: an operator or a comma is missing
	.byte 1+       ;! 9: error: this operator lacks a value
	.byte 1,,2     ;! 10: error: a value is missing before this comma
	.byte 09       ;! 9: error: 9 is not an octal digit
	.byte 'a'+1    ;! 10: error: a character has no closing quote
	.byte 1\2      ;! 9: error: '\\' has no meaning here
	.byte "a       ;! 8: error: this string is never closed
	hex 0g         ;! 6: error: HEX takes pairs
	.byte 1,x      ;! 10: warning: this is read as an index register`,
	"only the cause is named": `
	org 0
a1 = missing + 1       ;! 6: error: missing is not defined
a2 = a1
	lda a2
unused = other
	ifconst absent
	endif
	lda one+two    ;! 6: error: one is not defined ;! 10: error: two is not defined
c1 = c2                ;! 6: error: c2 is defined in terms of itself
c2 = c1
	lda c1
	bne .far       ;! 6: error: .far is not defined here; the one at main.asm:15 is in another SUBROUTINE
	subroutine
.far`,
	"habits from other assemblers": `
	org 0
	stz $80        ;! 2: error: stz is not an instruction, a directive or a macro; the 65C02 has it
	.dw 1          ;! 2: error: .dw is not an instruction, a directive or a macro; write .word
	// note        ;! 2: error: // is not an instruction, a directive or a macro; a comment starts with a semicolon
	lda #1 // note ;! 9: error: a comment starts with a semicolon
	lda #0b11      ;! 8: error: b is not an octal digit; a binary number starts with %
	lda #1Fh       ;! 8: error: F is not a decimal digit; a hexadecimal number starts with $
	bne +          ;! 6: error: DASM has no anonymous labels
	if 0
	elseif 1       ;! 2: warning: DASM has no elseif, so this is skipped
	else
	elif 1         ;! 2: error: elif is not an instruction, a directive or a macro; write ELSE and then IF
	endif`,
	"a missing argument is one fault": `
	include "macro.h"
	org 0
	SLEEP          ;! 2: error: SLEEP needs argument 1`,
	"too many variables": `
	seg.u ram
	org $80
fits	ds 128
over	ds 2           ;! 6: warning: this ends 2 bytes past the console's RAM
more	ds 1
	org $100
own	ds 1`,
	"branches": `
	org $F000
back	ds 129
	bne back       ;! 6: error: back is 131 bytes back, and bne reaches only 128
	beq on         ;! 6: error: on is 128 bytes ahead, and beq reaches only 127
	ds 128
on`,
	"bank overflow": `
	org $F000
	ds 4100
	ds $FFFA-.     ;! 5: error: the bank overflows by 10 bytes
	org $FFFC      ;! 6: error: the bank overflows by 8 bytes
	.word 0, 0
	org $80        ;! 6: error: this goes back to $80
	nop`,
	"overflow without vectors": `
	org $FFFC
	.word 0, 0, 0  ;! 2: warning: the bank overflows by 2 bytes`,
	"no origin": `
	nop            ;! 2: error: there is no address for this yet`,
	"variables without an origin": `
	seg.u ram
v	ds 1
	seg code
	org 0
	lda v          ;! 6: error: v has no address`,
	"oscillation": `
	org $F000
	if end1 = $F000
	nop
	endif
end1	nop ;! 1: error: end1 never settles: it is $F000 in one pass and $F001 in the next; nor do these: end2
end2`,
	"drift": `
	org 0
	ds last+1
last                   ;! 1: error: last never settles`,
	"blocks": `
	org 0
	endif          ;! 2: warning: this ENDIF closes nothing
	endm           ;! 2: error: this ENDM has no MAC
	lda #{1}       ;! 7: error: {1} stands for an argument
	repeat 2
	if 1           ;! 2: error: this IF has no ENDIF
	repend
	repeat 2       ;! 2: warning: this REPEAT has no REPEND, so it runs only once
	ifconst no     ;! 2: warning: this IFCONST has no ENDIF, so it lasts to the end of the file`,
	"ELSE for ENDIF": `
	mac pick
	if {1}         ;! 2: warning: this IF has no ENDIF ;! 2: error: this IF has no ENDIF, so DASM would skip
	else
	else
	endm
	pick 1
	pick 0`,
	"spaces from a web page": "\n\torg 0\n\u00A0\u00A0\n\t.byte \"\u00A0\" ; \u00A0\n" +
		"\u00A0rts ;! 1: error: this is a non-breaking space\n" +
		"\tlda\xA0#1 ;! 5: error: this is a non-breaking space\n" +
		"\tlda #1\u200B ;! 8: error: this is the invisible character U+200B",
	"INCBIN and SETSYM": `
	org 0
	incbin "main.asm", -1   ;! 21: error: INCBIN cannot skip -1 bytes
	incbin "main.asm", 9999 ;! 21: warning: this skips 9999, and main.asm has only
	incbin "main.asm", 1, 2 ;! 24: warning: INCBIN takes a file and a count
s	setsym 1                ;! 10: error: SETSYM needs a string`,
	"unended macro": `
	mac m          ;! 2: error: the macro m has no ENDM; the one on line 3 is in column 1
endm`,
	"missing files hide what follows from them": `
	lda early
	lda #[1        ;! 7: error: this [ is never closed
	if !early
	err
	endif
	include "no.h" ;! 10: error: cannot read "no.h"
	incbin no.bin  ;! 9: error: cannot read "no.bin"
	lda fromTheHeader`,
	"err": `
	include "macro.h"
	org 0
	SLEEP 1        ;! 2: error: ERR: SLEEP needs at least 2 cycles, not 1
	ifnconst later
	err            ;! 2: error: ERR stops the assembly
	endif
later	jmp later`,
	"include cycle": `
	include "main.asm" ;! 10: error: main.asm includes itself`,
	"include cycle after a header": `
	include "vcs.h"
	include "main.asm" ;! 10: error: main.asm includes itself`,
	"include cycle after a macro": `
	mac m
	endm
	m
	include "main.asm" ;! 10: error: main.asm includes itself`,
	"endless macro": `
	mac m
	m              ;! 2: error: macros are nested more than 200 deep
	endm
	m`,
	"endless EQM": `
e	eqm e+e
	.byte e        ;! 8: error: an EQM here is defined in terms of itself`,
	"runaway REPEAT": `
	repeat 1000000 ;! 2: error: this REPEAT expands to millions of lines
	repeat 100
	echo
	repend
	repend`,
	"huge sizes": `
	org 0
	repeat 1<<40   ;! 9: error: this REPEAT would run 1099511627776 times
	repend
	ds 1<<40       ;! 5: error: this would take 1099511627776 bytes
	nop
	align 1<<40    ;! 8: error: this would take
	org $7FFFFFFF  ;! 6: error: this leaves a gap of 2147483646 bytes
	nop`,
}

func TestFaults(t *testing.T) {
	for name, text := range faultCases {
		t.Run(name, func(t *testing.T) {
			var want []string
			var code strings.Builder
			for i, line := range strings.Split("\tprocessor 6502"+text, "\n") {
				parts := strings.Split(line, " ;! ")
				code.WriteString(parts[0] + "\n")
				for _, message := range parts[1:] {
					want = append(want, fmt.Sprintf("main.asm:%d:%s", i+1, message))
				}
			}
			result, err := asm.Assemble(sourceFiles(code.String()), "main.asm", asm.Options{})
			var got []string
			for i, d := range result.Diagnostics {
				got = append(got, d.Error())
				if i < len(want) && strings.HasPrefix(got[i], want[i]) {
					got[i] = want[i]
				}
			}
			compareLines(t, "the diagnostics", got, want)
			_, failed := errors.AsType[asm.Diagnostics](err)
			if failed != strings.Contains(text, "error:") || failed && result.Image != nil {
				t.Errorf("the error is %v, and the image has %d bytes", err, len(result.Image))
			}
		})
	}
}

func TestReport(t *testing.T) {
	result, _ := asm.Assemble(sourceFiles(prologue+`	include "rows.h"
	include "kernel.asm"
-- rows.h --
	mac DRAW_ROW
	lda #{1}
	endm
-- kernel.asm --
	DRAW_ROW 256
`), "main.asm", asm.Options{})
	const message = "$0100 (256) does not fit in a byte; < gives the low byte and > the high one"
	d := result.Diagnostics[0]
	compareLines(t, "the report", strings.Split(d.Report(), "\n"), []string{
		"rows.h:2:6: error: " + message,
		"    \tlda #256",
		"    \t    ^",
		"    in macro DRAW_ROW, used at kernel.asm:1:2",
		"    included from main.asm:4:2",
		"",
	})
	compareLines(t, "the styles", []string{d.InStyle(asm.Microsoft), d.InStyle(asm.Dillon), d.InStyle(asm.GNU)},
		[]string{
			"kernel.asm (1): error: " + message,
			"line       1 kernel.asm " + message,
			"kernel.asm:1: error: " + message,
		})
}

func TestTextThatIsNotSource(t *testing.T) {
	for text, want := range map[string]string{
		"\xFF\xFE \x00n\x00":                    "UTF-16",
		"\xA9\x00\x85\x00\x00\x4C":              "binary data",
		" .byte " + strings.Repeat("1,", 40000): "the limit is 60000",
		" /* open":                              "has no */",
	} {
		_, err := asm.Assemble(sourceFiles(text), "main.asm", asm.Options{})
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func FuzzAssemble(f *testing.F) {
	for _, c := range languageCases {
		f.Add(prologue+expand(c.source), uint8(0))
	}
	for _, text := range faultCases {
		f.Add(strings.ReplaceAll(text, "1000000", "10"), uint8(4))
	}
	f.Add(generate(1, 60), uint8(21))
	f.Fuzz(func(t *testing.T, text string, bits uint8) {
		options := asm.Options{Format: asm.Format(bits % 3), Listing: asm.ListingMode(bits / 3 % 3),
			NoMap: bits&32 != 0, Strict: bits&64 != 0}
		result, err := asm.Assemble(sourceFiles(text), "main.asm", options)
		if err != nil && (result.Image != nil || !strings.Contains(err.Error(), ": error: ")) {
			t.Errorf("the error is %v, and the diagnostics are %v", err, result.Diagnostics)
		}
		if free := result.Free(0, len(result.Output())); free < 0 || free > len(result.Image) {
			t.Errorf("%d of %d bytes are free", free, len(result.Image))
		}
		result.SegmentTable()
		listing, symbols := string(result.Listing()), string(result.SymbolFile(asm.SymbolOrder(bits>>7)))
		rebuilt, _ := source.FromDASM(result.Image, symbols, listing, noFiles)
		for _, m := range []*source.Map{result.Map(), rebuilt} {
			for _, span := range m.Spans()[:min(len(m.Spans()), 50)] {
				if span.Offset < 0 || span.Offset+span.Size > len(result.Image) {
					t.Errorf("%+v is outside the image", span)
				}
				m.Entries(span.Position)
				m.LookupNear(".l", span.Offset)
			}
		}
	})
}
