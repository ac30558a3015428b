package asmcommand

import (
	"bytes"
	"cmp"
	"io"
	"os"

	"github.com/sixer-emu/sixer/asm"
	"github.com/sixer-emu/sixer/internal/build/project"
	"github.com/sixer-emu/sixer/internal/files/atomicfile"
	"github.com/sixer-emu/sixer/internal/files/output"
)

// outputs are the files that a successful assembly writes.
type outputs struct {
	image    string
	listings []string
	symbols  []symbolFile
}

type symbolFile struct {
	path  string
	order asm.SymbolOrder
}

// outputsOf returns the files that the flags ask for, and also any listing or symbol file that an earlier build left
// beside the image. The other commands read those, so they must not go on describing the earlier image.
func (job *Job) outputsOf(plan project.Plan) outputs {
	files := outputs{image: cmp.Or(job.image, plan.Image)}
	if job.listing != "" {
		files.listings = []string{job.listing}
	}
	if job.symbols != "" {
		files.symbols = []symbolFile{{job.symbols, job.order}}
	}
	taken := []string{files.image, job.listing, job.symbols}
	for _, path := range project.Beside(files.image, ".lst") {
		if bytes.HasPrefix(headOf(path), []byte("------- FILE ")) && !output.IsAmong(path, taken) {
			files.listings = append(files.listings, path)
			taken = append(taken, path)
		}
	}
	for _, path := range project.Beside(files.image, ".sym") {
		if order, ok := asm.OrderOfSymbolFile(headOf(path)); ok && !output.IsAmong(path, taken) {
			files.symbols = append(files.symbols, symbolFile{path, order})
			taken = append(taken, path)
		}
	}
	return files
}

// headOf returns the first bytes of an ordinary file, or nil if it cannot be read.
func headOf(path string) []byte {
	if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() {
		return nil
	}
	file, err := os.Open(path)
	if err != nil {
		return nil
	}
	defer file.Close() //nolint:errcheck // only read
	head, _ := io.ReadAll(io.LimitReader(file, 64))
	return head
}

// check refuses outputs that would replace an input, each other, or a file of another kind.
func (o outputs) check(inputs []string) error {
	files := []output.File{{Path: o.image, Kind: output.Image}}
	for _, path := range o.listings {
		files = append(files, output.File{Path: path, Kind: output.Listing})
	}
	for _, file := range o.symbols {
		files = append(files, output.File{Path: file.path, Kind: output.Symbols})
	}
	return output.Check(inputs, files...)
}

// write writes the image last, so that a program which reloads it on a change finds the rest ready.
func (o outputs) write(result *asm.Result) error {
	for _, path := range o.listings {
		if err := atomicfile.Write(path, result.Listing()); err != nil {
			return err
		}
	}
	for _, file := range o.symbols {
		if err := atomicfile.Write(file.path, result.SymbolFile(file.order)); err != nil {
			return err
		}
	}
	return atomicfile.Write(o.image, result.Output())
}
