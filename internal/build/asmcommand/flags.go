// Package asmcommand is "sixer asm": it reads DASM's flags, runs the assembler, and writes its files and messages.
package asmcommand

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/sixer-emu/sixer/asm"
	"github.com/sixer-emu/sixer/internal/build/project"
)

// Usage describes the flags.
const Usage = `  -oFILE           write the image to FILE
  -f1 -f2 -f3      put the origin first; write hunks; write the raw image (the default)
  -lFILE  -LFILE   write a listing of the last pass; of every pass
  -sFILE           write the symbols
  -T0 -T1 -T2      sort them by name (the default); by value; as the source has them
  -IDIR            search DIR for INCLUDE and INCBIN files
  -DNAME[=VALUE]   define a symbol, as 0 if there is no value
  -MNAME=VALUE     define a symbol with EQM
  --variant NAME   build that variant of the project in sixer.toml
  -E0 -E1 -E2      use DASM's one-line messages: Microsoft, Dillon or GNU
  -v0              do not say how much ROM is free
  -v1 ... -v4      say more: segments and passes; files; symbols
  -pN  -PN         allow at most N passes
  -S               be strict about repeated macros and oversized addresses and words
  -R               remove the old image if there are errors
  -mN              limit the image, and each gap in it, to N kilobytes
  -d               ignored
  --headers DIR    write the built-in vcs.h, macro.h and dpcplus.h to DIR`

// usualVerbosity is the level without -v. It says more than -v0 and less than -v1.
const usualVerbosity = -1

// A Job is one run of the command.
type Job struct {
	Help bool

	target                  project.Target
	image, listing, symbols string // the paths that flags give to the outputs
	headers                 string

	options       asm.Options // but for the folders and symbols, which come from the target
	order         asm.SymbolOrder
	style         *asm.Style // nil for the full messages
	verbosity     int
	removeOnError bool
}

// Parse reads the command's arguments.
func Parse(args []string) (*Job, error) {
	job := &Job{verbosity: usualVerbosity, options: asm.Options{NoMap: true}}
	for i := 0; i < len(args); i++ {
		arg := args[i]
		if arg == "-h" || arg == "--help" {
			return &Job{Help: true}, nil
		}
		name, value, isFlag := job.splitFlag(arg)
		if !isFlag {
			if job.target.ROM != "" {
				return nil, fmt.Errorf("asm takes one source, and was given %s and %s", job.target.ROM, arg)
			}
			job.target.ROM = arg
			continue
		}
		if value == "" && job.takesNext(name, args[i+1:]) {
			i++
			value = args[i]
		}
		if value == "" && needsName(name) {
			return nil, fmt.Errorf("%s needs a name after it", arg)
		}
		if err := job.set(name, value); err != nil {
			return nil, fmt.Errorf("%s: %w", arg, err)
		}
	}
	return job, nil
}

// splitFlag parts a flag from its value. The name of a long flag keeps one of its hyphens.
func (job *Job) splitFlag(arg string) (name, value string, isFlag bool) {
	// DASM also takes /f3 for -f3, which must be told from a second source with an absolute path.
	slashed := strings.HasPrefix(arg, "/") && job.target.ROM != "" && !strings.EqualFold(filepath.Ext(arg), ".asm")
	switch {
	case strings.HasPrefix(arg, "--"):
		name, value, _ = strings.Cut(arg[1:], "=")
		return name, value, true
	case len(arg) > 1 && (arg[0] == '-' || slashed):
		return arg[1:2], arg[2:], true
	}
	return "", "", false
}

// needsName reports whether a flag is an error without a value.
func needsName(flag string) bool {
	return slices.Contains([]string{"o", "l", "L", "s", "-headers", "-variant"}, flag)
}

// takesNext reports whether a flag that is not joined to a value has the next argument for one. DASM wants no space
// there, but there is no harm in one, unless the next argument is a source: "-l *.asm" must not list into the first.
func (job *Job) takesNext(flag string, rest []string) bool {
	if len(rest) == 0 || strings.HasPrefix(rest[0], "-") {
		return false
	}
	next := rest[0]
	if project.IsSource(next) && !strings.EqualFold(filepath.Ext(next), ".txt") {
		return false
	}
	if flag == "I" || flag == "D" || flag == "M" { // a Makefile's empty variable leaves these bare
		info, err := os.Stat(next)
		isOnlyFile := job.target.ROM == "" && len(rest) == 1 && err == nil && !info.IsDir()
		return !isOnlyFile
	}
	return needsName(flag)
}

func (job *Job) set(flag, value string) error {
	switch flag {
	case "o":
		job.image = value
	case "l":
		job.listing = value
		job.options.Listing = asm.LastPass
	case "L":
		job.listing = value
		job.options.Listing = asm.AllPasses
	case "s":
		job.symbols = value
	case "I":
		job.target.Include = append(job.target.Include, value)
	case "D":
		job.target.Define(value)
	case "M":
		job.target.DefineEQM(value)
	case "-variant":
		job.target.Variant = value
	case "S":
		job.options.Strict = true
	case "R":
		job.removeOnError = true
	case "d":
	case "-headers":
		job.headers = value
	default:
		return job.setNumber(flag, value)
	}
	return nil
}

// numberRanges has the flags that take a number, with the least and the most for each.
var numberRanges = map[string]struct{ least, most int }{
	"f": {1, 3}, "T": {0, 2}, "E": {0, 2}, "v": {0, 9}, "p": {0, 1000}, "P": {0, 1000}, "m": {1, 1 << 20},
}

func (job *Job) setNumber(flag, value string) error {
	limits, exists := numberRanges[flag]
	if !exists {
		return errors.New("there is no such flag")
	}
	if value == "" { // as in DASM
		value = "0"
	}
	n, err := strconv.Atoi(value)
	if err != nil || n < limits.least || n > limits.most {
		return fmt.Errorf("it takes a number from %d to %d", limits.least, limits.most)
	}
	switch flag {
	case "f":
		job.options.Format = []asm.Format{1: asm.WithOrigin, 2: asm.Hunks, 3: asm.Raw}[n]
	case "T":
		job.order = asm.SymbolOrder(n)
	case "E":
		job.style = new(asm.Style(n))
	case "v":
		job.verbosity = n
	case "p", "P":
		job.options.MaxPasses = n // 0 is the usual limit
	case "m":
		job.options.MaxSize = n << 10
	}
	return nil
}
