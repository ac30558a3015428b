// Package asm assembles 6502 source in the language of DASM 2.20.17, to the same bytes.
//
// Each file is read and cut into statements once, and each operand is compiled once. A pass then runs those
// statements like a program: macros, includes and REPEATs are its control flow. Symbols keep their values from one
// pass to the next, and passes repeat until one of them meets no unknown or changed value. Only the faults of that
// last pass count, because an earlier one works with guesses.
//
// What DASM accepts is part of the language, however odd; such places say so. docs/asm.md is the user's manual.
package asm

import (
	"fmt"
	"io/fs"
	"path"
)

// Limits on one assembly, each well above real use.
const (
	maxSource     = 64 << 20  // bytes in all source files together, and in one INCBIN file
	maxLine       = 60_000    // bytes in a line, its comment apart
	maxImage      = 64 << 20  // bytes of output
	maxFill       = 640 << 10 // bytes that one DS, ALIGN or ORG skips
	maxNesting    = 200       // macros and includes within each other; likewise EQMs
	maxRepeat     = 1 << 20
	maxFaults     = 1000
	maxPasses     = 1000
	maxIdlePasses = 64 // passes that give no new symbol a value
)

// Format is the layout of an output file.
type Format uint8

// The formats, with DASM's flag for each.
const (
	Raw        Format = iota // -f3: the image alone
	WithOrigin               // -f1: the first address, then the image
	Hunks                    // -f2: an address, a length and the bytes for each run; runs may come in any order
)

// A Define gives a symbol a value before the source is read.
type Define struct {
	Name, Expression string
	Lazy             bool // evaluate at each use, like EQM; otherwise once, like SET
}

// Options adjust an assembly. The zero value suits most.
type Options struct {
	Dir         string   // the folder that INCLUDE and INCBIN search first, which is DASM's current directory
	IncludeDirs []string // the folders to search next, relative to Dir

	// OtherDir is another folder from which the same source is built, or "". It is searched after Dir, in the same way.
	// A name that would give a different file if OtherDir came first gets a warning of the kind AmbiguousFile.
	OtherDir string

	Defines   []Define
	Format    Format
	MaxPasses int  // 0 is as many as are needed
	MaxSize   int  // if not 0, the limit in bytes on the image and on each gap in it
	Strict    bool // refuse a macro defined twice and a word that does not fit
	Listing   ListingMode
	NoMap     bool // save the time and memory that Result.Map needs
}

// A Result is what an assembly made.
type Result struct {
	Image       []byte      // the cartridge; nil after an error
	Diagnostics Diagnostics // errors and warnings, in the order of the source
	Echo        []string    // what ECHO printed, a line each
	Files       []string    // every file read from the file system, INCBIN's too
	Passes      int

	a *assembler
}

// Assemble assembles the file of that name in fsys.
//
// If the source is at fault the error is a Diagnostics that holds each error, and there is still a Result, without
// an image. Any other error means that the file could not be read, and comes with a nil Result.
func Assemble(fsys fs.FS, name string, options Options) (*Result, error) {
	a := newAssembler(fsys, options)
	main, err := a.read(path.Clean(name))
	if err != nil {
		return nil, fmt.Errorf("cannot read %s: %w", name, err)
	}
	a.main = main
	a.assemble()
	a.finished = true

	result := &Result{Diagnostics: a.diagnostics(), Echo: a.echo, Passes: int(a.pass), a: a}
	for _, f := range a.files {
		if !f.builtIn {
			result.Files = append(result.Files, f.name)
		}
	}
	if errs := result.Diagnostics.errors(); len(errs) > 0 {
		return result, errs
	}
	result.Image = a.image
	return result, nil
}
