package asmcommand

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"runtime/debug"

	"github.com/sixer-emu/sixer/asm"
	"github.com/sixer-emu/sixer/internal/build/banks"
	"github.com/sixer-emu/sixer/internal/build/project"
	"github.com/sixer-emu/sixer/internal/files/atomicfile"
	"github.com/sixer-emu/sixer/internal/text/english"
	"github.com/sixer-emu/sixer/internal/text/plain"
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
		if err := writeHeaders(job.headers, out); err != nil || job.target.ROM == "" {
			return err
		}
	}
	plan, err := job.plan()
	if err != nil {
		return err
	}
	files := job.outputsOf(plan)
	result, faults := asm.Assemble(asm.Disk{}, filepath.ToSlash(plan.ROM), job.optionsFor(plan, files))
	if result == nil {
		return faults
	}
	job.printMessages(out, result)
	if err := files.check(append(result.Files, plan.File)); err != nil {
		return err
	}
	if faults != nil {
		return cmp.Or(job.writeFailure(files, result), faults)
	}
	if job.image == "" { // a project may name a folder for its images that is not kept with its sources
		if err := os.MkdirAll(filepath.Dir(files.image), 0o777); err != nil {
			return err
		}
	}
	if err := files.write(result); err != nil {
		return err
	}
	job.printSummary(out, files.image, result)
	return nil
}

func (job *Job) plan() (project.Plan, error) {
	plan, err := job.target.PlanSource()
	switch {
	case errors.Is(err, project.ErrNoProject):
		return plan, fmt.Errorf("asm needs a source file, or a %s that names one; see 'sixer asm --help'",
			project.FileName)
	case err != nil:
		return plan, err
	case project.IsBasic(plan.ROM):
		return plan, fmt.Errorf("%s is BASIC, which is for another tool to build: run batari Basic on it", plan.ROM)
	case job.target.ROM == "" && !project.IsSource(plan.ROM):
		return plan, fmt.Errorf("%s names %s, which is for another tool to build", plan.File, plan.ROM)
	}
	return plan, nil
}

func (job *Job) optionsFor(plan project.Plan, files outputs) asm.Options {
	options := job.options
	options.Dir = plan.Build.Dir
	options.IncludeDirs = plan.Build.IncludeDirs
	options.Defines = plan.Build.Defines
	if plan.File == "" { // DASM looks in the current folder first
		options.Dir = plan.Build.OtherDir
		options.OtherDir = plan.Build.Dir
	}
	if options.Listing == asm.NoListing && len(files.listings) > 0 {
		options.Listing = asm.LastPass
	}
	return options
}

// writeFailure writes the listing that was asked for, since editors look there for errors, and obeys -R.
func (job *Job) writeFailure(files outputs, result *asm.Result) error {
	if job.listing != "" {
		if err := atomicfile.Write(job.listing, result.Listing()); err != nil {
			return err
		}
	}
	info, err := os.Stat(files.image)
	if job.removeOnError && err == nil && info.Mode().IsRegular() && !atomicfile.IsStdout(files.image) {
		return os.Remove(atomicfile.Target(files.image))
	}
	return nil
}

// Outputs returns the paths that flags give to the image, the listing and the symbols, or "" where none does.
func (job *Job) Outputs() []string { return []string{job.image, job.listing, job.symbols} }

func (job *Job) printMessages(out *bytes.Buffer, result *asm.Result) {
	for _, line := range result.Echo {
		fmt.Fprintln(out, plain.Text(line))
	}
	for _, d := range result.Diagnostics {
		if job.style == nil {
			out.WriteString(d.Report())
		} else {
			fmt.Fprintln(out, d.InStyle(*job.style))
		}
	}
}

func (job *Job) printSummary(out *bytes.Buffer, image string, result *asm.Result) {
	if job.verbosity == 0 {
		return
	}
	if job.verbosity >= 3 {
		out.WriteString(plain.Text(string(result.SymbolFile(job.order))))
	}
	if job.verbosity >= 2 {
		for _, file := range result.Files {
			fmt.Fprintln(out, "read", plain.Text(file))
		}
	}
	if job.verbosity >= 1 {
		fmt.Fprintf(out, "%spasses: %d\n", plain.Text(result.SegmentTable()), result.Passes)
	}
	printFreeSpace(out, image, result)
}

func printFreeSpace(out *bytes.Buffer, name string, result *asm.Result) {
	total := len(result.Image)
	if total == 0 { // no error, as in DASM: the run may be for its symbols or its ECHO lines
		fmt.Fprintf(out, "%s: 0 bytes, since the source has no code or data\n", name)
		return
	}
	fmt.Fprintf(out, "%s: %s, %d free\n", name, english.Count(total, "byte"), result.Free(0, total))
	for _, line := range banks.Of(result.Image).Free(result) {
		fmt.Fprintf(out, "  %s\n", line)
	}
}

// writeHeaders writes nothing if the folder has a different header of the same name, which may be the user's own.
func writeHeaders(dir string, out *bytes.Buffer) error {
	entries, err := fs.ReadDir(asm.Headers(), ".")
	if err != nil {
		return err
	}
	texts := make([][]byte, len(entries))
	for i, entry := range entries {
		texts[i], err = fs.ReadFile(asm.Headers(), entry.Name())
		if err != nil {
			return err
		}
		path := filepath.Join(dir, entry.Name())
		if old, err := os.ReadFile(path); err == nil && !bytes.Equal(old, texts[i]) {
			return fmt.Errorf("%s exists and is not the built-in one; remove it to have it replaced", path)
		}
	}
	if err := os.MkdirAll(dir, 0o777); err != nil {
		return err
	}
	for i, entry := range entries {
		path := filepath.Join(dir, entry.Name())
		if err := atomicfile.Write(path, texts[i]); err != nil {
			return err
		}
		fmt.Fprintln(out, "wrote", path)
	}
	return nil
}
