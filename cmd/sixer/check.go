package main

import (
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/sixer-emu/sixer/internal/files/atomicfile"
	"github.com/sixer-emu/sixer/internal/files/output"
	"github.com/sixer-emu/sixer/internal/verify/check"
)

func newCheckCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "check [ROM]",
		Short: "Report what would break on a real console, by source line",
		Long: `Play a ROM with no display, under seeded input, and report what would break on
a real console: frames of differing length, lines that take over 76 cycles, page
crossings that change the picture, a short or a second VSYNC, results that
depend on unset RAM, registers, the start bank or undriven TIA bits, the stack
overwriting a variable, reads of a write port, crashes, and ARM code that takes
too long. docs/check.md explains each.

The exit status is 1 if there is any finding.`,
		Example: `  sixer check game.asm
  sixer check game.asm --seed 7 --debug
  sixer check game.bin --input boss.txt --frames 20000 --ignore odd-pal`,
		PreRun: endOnSignal,
	}
	play := addPlayFlags(cmd)
	flags := cmd.Flags()
	var ignored []check.Kind
	flags.Func("ignore", "leave out these `KINDS` of finding, parted by commas", kindsInto(&ignored))
	verbose := flags.BoolP("verbose", "v", false, "also list the largest routines that did not run")
	sarifPath := flags.String("sarif", "", "write the findings to `FILE` as SARIF, for code review")
	debug := flags.Bool("debug", false, "then open the debugger at the first finding")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		program, input, err := play.load(args)
		if err != nil {
			return err
		}
		inputs := slices.Concat(program.Files, savePaths(), []string{play.inputPath})
		if err := output.Check(inputs, output.File{Path: *sarifPath, Kind: check.SARIFFile}); err != nil {
			return err
		}
		report, err := check.Run(program, check.Options{
			Setup: *play.setup, Frames: play.frames, Input: input, Ignore: ignored, Progress: newProgressBar(),
		})
		if err != nil {
			return err
		}
		if _, err := fmt.Fprint(printTo(cmd, []string{*sarifPath}), report.Format(program.Path, *verbose)); err != nil {
			return err
		}
		if err := writeSARIF(*sarifPath, report, program.Path); err != nil {
			return err
		}
		if len(report.Findings) == 0 {
			return nil
		}
		if *debug {
			first := report.Findings[0]
			c, history := first.Replay()
			if err := debugAt(cmd, program, *play.setup, c, history, input, first.StopMessage()); err != nil {
				return err
			}
		}
		return exit{status: exitFault}
	}
	return cmd
}

// kindsInto returns a flag's parser that adds to a list of kinds.
func kindsInto(kinds *[]check.Kind) func(string) error {
	return func(text string) error {
		for name := range strings.SplitSeq(text, ",") {
			kind, err := check.ParseKind(strings.TrimSpace(name))
			if err != nil {
				return err
			}
			*kinds = append(*kinds, kind)
		}
		return nil
	}
}

func writeSARIF(path string, report *check.Report, romPath string) error {
	if path == "" {
		return nil
	}
	data, err := report.SARIF(romPath)
	if err != nil {
		return err
	}
	return atomicfile.Write(path, data)
}
