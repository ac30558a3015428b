// Package asmcommand is "sixer asm": it reads DASM's flags, runs the assembler, and writes its files and messages.
package asmcommand

import (
	"errors"
	"fmt"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/sixer-emu/sixer/asm"
)

// Usage describes the flags.
const Usage = `  -oFILE           write the image to FILE
  -f1 -f2 -f3      put the origin first; write hunks; write the raw image (the default)
  -lFILE  -LFILE   write a listing of the last pass; of every pass
  -sFILE           write the symbols
  -T0 -T1          sort them by name (the default); by value
  -IDIR            search DIR for INCLUDE and INCBIN files
  -DNAME[=VALUE]   define a symbol, as 0 if there is no value
  -MNAME=VALUE     define a symbol with EQM
  -E0 -E1 -E2      use DASM's one-line messages: Microsoft, Dillon or GNU
  -v0              do not say how much ROM is free
  -v1 ... -v4      say more: segments and passes; files; symbols
  -pN  -PN         allow at most N passes
  -S               be strict about repeated macros and oversized words
  -R               remove the old image if there are errors
  -mN              limit the image, and each gap in it, to N kilobytes
  -d               ignored
  --headers DIR    write the built-in vcs.h, macro.h and dpcplus.h to DIR`

// A Job is one run of the command.
type Job struct {
	Help bool

	source, output, listing, symbols, headers string

	options       asm.Options
	order         asm.SymbolOrder
	style         *asm.Style // nil for the full messages
	verbosity     int        // -1 without -v
	removeOnError bool
}

// Parse reads the command's arguments.
func Parse(args []string) (*Job, error) {
	job := &Job{verbosity: -1, options: asm.Options{NoMap: true}}
	for len(args) > 0 {
		arg := args[0]
		args = args[1:]
		var name, value string
		switch {
		case arg == "-h" || arg == "--help":
			return &Job{Help: true}, nil
		case strings.HasPrefix(arg, "--"):
			name, value, _ = strings.Cut(arg[1:], "=")
		case len(arg) > 1 && (arg[0] == '-' || arg[0] == '/' && job.source != "" && isSlashFlag(arg)):
			name, value = arg[1:2], arg[2:]
		case job.source != "":
			return nil, fmt.Errorf("asm takes one source, and was given %s and %s", job.source, arg)
		default:
			job.source = arg
			continue
		}
		// DASM wants no space before a file's name, but there is no harm in one.
		takesText := name == "-headers" || len(name) == 1 && strings.Contains("olLsIDM", name)
		if takesText && value == "" && len(args) > 0 && !strings.HasPrefix(args[0], "-") && (job.source != "" || len(args) > 1 || len(name) > 1) {
			value, args = args[0], args[1:]
		}
		if takesText && value == "" && !strings.Contains("IDM", name) {
			return nil, fmt.Errorf("%s needs a name after it", arg)
		}
		if err := job.set(name, value); err != nil {
			return nil, fmt.Errorf("%s: %w", arg, err)
		}
	}
	if job.source == "" && job.headers == "" {
		return nil, errors.New("asm needs a source file")
	}
	if job.output == "" {
		job.output = strings.TrimSuffix(job.source, filepath.Ext(job.source)) + ".bin"
	}
	return job, nil
}

// isSlashFlag tells DASM's other spelling of a flag, such as /f3, from a second source with an absolute path.
func isSlashFlag(arg string) bool {
	return !strings.EqualFold(filepath.Ext(arg), ".asm")
}

func (job *Job) set(name, value string) (err error) {
	// As in DASM, a flag without its number has 0.
	number := func(least, most int) int {
		n, parseErr := strconv.Atoi(value)
		if parseErr != nil && value != "" || n < least || n > most {
			err = fmt.Errorf("it takes a number from %d to %d", least, most)
			return least
		}
		return n
	}
	switch name {
	case "o":
		job.output = value
	case "f":
		job.options.Format = []asm.Format{1: asm.WithOrigin, 2: asm.Hunks, 3: asm.Raw}[number(1, 3)]
	case "l":
		job.listing, job.options.Listing = value, asm.LastPass
	case "L":
		job.listing, job.options.Listing = value, asm.AllPasses
	case "s":
		job.symbols = value
	case "T":
		job.order = asm.SymbolOrder(number(0, 1))
	case "I":
		job.options.IncludeDirs = append(job.options.IncludeDirs, filepath.ToSlash(value))
	case "D", "M":
		if value == "" { // as a Makefile's empty variable leaves it; DASM lets it pass
			break
		}
		symbol, expression, given := strings.Cut(value, "=")
		if !given {
			expression = "0"
		}
		job.options.Defines = append(job.options.Defines, asm.Define{Name: symbol, Expression: expression, Lazy: name == "M"})
	case "E":
		job.style = new(asm.Style(number(0, 2)))
	case "v":
		job.verbosity = number(0, 9)
	case "p", "P":
		job.options.MaxPasses = number(0, 1000) // 0 is the usual limit
	case "S":
		job.options.Strict = true
	case "R":
		job.removeOnError = true
	case "m":
		job.options.MaxSize = number(1, 1<<20) << 10
	case "d":
	case "-headers":
		job.headers = value
	default:
		return errors.New("there is no such flag")
	}
	return err
}
