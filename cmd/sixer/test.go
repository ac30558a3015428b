package main

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"github.com/spf13/cobra"

	"github.com/sixer-emu/sixer/internal/files/output"
	"github.com/sixer-emu/sixer/internal/machine/loader"
	"github.com/sixer-emu/sixer/internal/verify/sixtest"
)

func newTestCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "test [PATH…]",
		Short: "Run .sixtest scripts",
		Long: `Run .sixtest scripts in parallel, with no display. A PATH is a script, or a
folder to search. The default is the current folder, or its project's if it has
no script. A script looks like this:

  rom game.asm
  always lines == 262
  run 30
  hold fire left
  until [lives] == 2 within 600
  release
  poke lives 1
  expect [score + 1] >= $10 && [lives] != 0
  screen lost-ship.png

docs/test.md has all the commands. The flags that describe the machine win over
the scripts. The exit status is 1 if a test fails, and 2 if a script or a ROM
cannot be run or there is no test.`,
		Example: `  sixer test
  sixer test tests --run 'boss|bonus' --junit results.xml
  sixer test --new roms/*.bin`,
		PreRun: endOnSignal,
	}
	var options sixtest.Options
	setup := addMachineFlags(cmd)
	build := addBuildFlags(cmd)
	flags := cmd.Flags()
	create := flags.Bool("new", false,
		"write a first script and golden pictures for each ROM, or each image in a folder")
	setRun := func(text string) (err error) {
		options.Run, err = regexp.Compile(text)
		return err
	}
	flags.Func("run", "run only the tests whose names match the regular expression `PATTERN`", setRun)
	flags.Func("shard", "run only the I-th of N parts, written `I/N`", options.Shard.Set)
	flags.BoolVar(&options.Update, "update", false, "record the golden pictures that are missing or differ")
	flags.BoolVarP(&options.Verbose, "verbose", "v", false, "list the tests that pass too")
	flags.BoolVar(&options.Cover, "cover", false, "report which source lines ran")
	flags.StringVar(&options.LCOV, "lcov", "", "write that report to `FILE` in lcov's format too")
	flags.StringVar(&options.JUnit, "junit", "", "write the results to `FILE` as JUnit XML")
	flags.BoolVar(&options.Check, "check", false, "also report what \"sixer check\" finds in all that the tests play")
	flags.Func("ignore", "leave these `KINDS` of finding out of --check", kindsInto(&options.Ignore))
	debug := flags.Bool("debug", false, "then open the debugger at the first failure or finding")
	exclude(cmd, "new", "run", "shard", "cover", "lcov", "junit", "savekey", "flash", "check", "debug")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		options.Paths = args
		options.Setup = *setup
		options.Build = *build
		options.Cover = options.Cover || options.LCOV != ""
		options.Colour = showsEscapes(os.Stdout) && os.Getenv("NO_COLOR") == ""
		options.Progress = newProgressBar()
		if *debug {
			options.Debug = func(f *sixtest.Failure) error {
				return debugAt(cmd, f.Program, f.Setup, f.Console, f.History, nil, f.Description)
			}
		}
		work := sixtest.Main
		if *create {
			if len(args) == 0 {
				return errors.New("--new needs a ROM, or a folder of them")
			}
			work = sixtest.Create
		}
		if err := checkReports(options.Outputs()); err != nil {
			return err
		}
		status, err := work(cmd.Context(), printTo(cmd, []string{options.JUnit, options.LCOV}), options)
		if err != nil || status == sixtest.Passed {
			return err
		}
		return exit{status: int(status)}
	}
	return cmd
}

// checkReports also refuses a new file that the next run would take for a script or a ROM.
func checkReports(reports []output.File) error {
	for _, report := range reports {
		extension := strings.ToLower(filepath.Ext(report.Path))
		if extension == ".sixtest" || extension == ".png" || loader.LooksLikeROM(report.Path) {
			return fmt.Errorf("%s is named like a file that tests read; choose another name for the report",
				report.Path)
		}
	}
	return output.Check(savePaths(), reports...)
}
