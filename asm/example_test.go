package asm_test

import (
	"errors"
	"fmt"
	"log"
	"testing/fstest"

	"github.com/sixer-emu/sixer/asm"
)

// Any fs.FS will do: os.DirFS, an embed.FS, or asm.Disk for paths that may lead anywhere.
func Example() {
	files := fstest.MapFS{"game.asm": {Data: []byte(`
        processor 6502
        include "vcs.h"
        org $F000
Start   lda #SKY
        sta COLUBK
        jmp Start
`)}}
	result, err := asm.Assemble(files, "game.asm", asm.Options{Defines: []asm.Define{{Name: "SKY", Expression: "$84"}}})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("% X\n", result.Image)

	symbols := result.Map()
	start, _ := symbols.Lookup("Start")
	span, _ := symbols.SpanAt(start.Offset + 2)
	fmt.Printf("$%04X is %s:%s\n", span.Address, span.Position, symbols.Text(span.Position))
	// Output:
	// A9 84 85 09 4C 00 F0
	// $F002 is game.asm:6:        sta COLUBK
}

func ExampleDiagnostics() {
	files := fstest.MapFS{"game.asm": {Data: []byte(`
        processor 6502
        org $F000
Start   lda #256
        jmp Star
`)}}
	_, err := asm.Assemble(files, "game.asm", asm.Options{})
	faults, _ := errors.AsType[asm.Diagnostics](err)
	for _, fault := range faults {
		fmt.Println(fault.Line, fault.Column, fault.Message)
	}
	// Output:
	// 4 13 $0100 (256) does not fit in a byte; < gives the low byte and > the high one
	// 5 13 Star is not defined; did you mean Start?
}
