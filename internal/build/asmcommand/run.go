package asmcommand

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"runtime/debug"

	"github.com/sixer-emu/sixer/asm"
	"github.com/sixer-emu/sixer/internal/files/atomicfile"
)

// Run does the job, and writes all its messages to out. If the source is at fault the error is an asm.Diagnostics,
// which has been printed.
func (job *Job) Run(out io.Writer) error {
	// Nearly all that an assembly allocates lives to its end, so collecting is wasted until memory runs short.
	defer debug.SetGCPercent(debug.SetGCPercent(-1))
	defer debug.SetMemoryLimit(debug.SetMemoryLimit(2 << 30))

	var messages bytes.Buffer
	err := job.run(&messages)
	_, writeErr := out.Write(messages.Bytes())
	return errors.Join(err, writeErr)
}

func (job *Job) run(out *bytes.Buffer) error {
	if job.headers != "" {
		if err := writeHeaders(job.headers, out); err != nil || job.source == "" {
			return err
		}
	}
	result, faults := asm.Assemble(asm.Disk{}, filepath.ToSlash(job.source), job.options)
	if result == nil {
		return faults
	}
	job.printMessages(out, result)
	if err := atomicfile.CheckOutputs(job.Outputs(), result.Files); err != nil {
		return err
	}
	// Editors look in the listing for errors too.
	if job.listing != "" {
		if err := atomicfile.Write(job.listing, result.Listing()); err != nil {
			return err
		}
	}
	if faults != nil {
		if info, err := os.Stat(job.output); job.removeOnError && err == nil && info.Mode().IsRegular() && !atomicfile.IsStdout(job.output) {
			return errors.Join(faults, os.Remove(atomicfile.Target(job.output)))
		}
		return faults
	}
	if job.symbols != "" {
		if err := atomicfile.Write(job.symbols, result.SymbolFile(job.order)); err != nil {
			return err
		}
	}
	if err := atomicfile.Write(job.output, result.Output()); err != nil {
		return err
	}
	job.printSummary(out, result)
	return nil
}

// Outputs returns the paths of the image, the listing and the symbols, or "" for one that is not wanted.
func (job *Job) Outputs() []string { return []string{job.output, job.listing, job.symbols} }

func (job *Job) printMessages(out *bytes.Buffer, result *asm.Result) {
	for _, line := range result.Echo {
		fmt.Fprintln(out, line)
	}
	for _, d := range result.Diagnostics {
		if job.style == nil {
			out.WriteString(d.Report())
		} else {
			fmt.Fprintln(out, d.InStyle(*job.style))
		}
	}
}

func (job *Job) printSummary(out *bytes.Buffer, result *asm.Result) {
	if job.verbosity == 0 {
		return
	}
	if job.verbosity >= 3 {
		out.Write(result.SymbolFile(job.order))
	}
	if job.verbosity >= 2 {
		for _, file := range result.Files {
			fmt.Fprintln(out, "read", file)
		}
	}
	if job.verbosity >= 1 {
		fmt.Fprintf(out, "%spasses: %d\n", result.SegmentTable(), result.Passes)
	}
	printFreeSpace(out, job.output, result)
}

// writeHeaders leaves alone a different header of the same name, which may be the user's own.
func writeHeaders(dir string, out *bytes.Buffer) error {
	if err := os.MkdirAll(dir, 0o777); err != nil {
		return err
	}
	entries, err := fs.ReadDir(asm.Headers(), ".")
	for _, entry := range entries {
		path := filepath.Join(dir, entry.Name())
		text, fileErr := fs.ReadFile(asm.Headers(), entry.Name())
		if old, oldErr := os.ReadFile(path); oldErr == nil && !bytes.Equal(old, text) {
			fileErr = fmt.Errorf("%s exists and is not the built-in one; remove it to have it replaced", path)
		}
		if fileErr == nil {
			fileErr = atomicfile.Write(path, text)
		}
		if fileErr == nil {
			fmt.Fprintln(out, "wrote", path)
		}
		err = errors.Join(err, fileErr)
	}
	return err
}
