package main

import (
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/sixer-emu/sixer/internal/machine/controls"
	"github.com/sixer-emu/sixer/internal/verify/check"
)

func newCheckCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "check [ROM]",
		Short: "Report what would break on a real console, by source line",
		Long: `Play a ROM with no display, under seeded input, and report what would break on
a real console: frames of differing length, a short VSYNC, results that depend
on unset RAM, registers, the start bank or undriven TIA bits, the stack
overwriting a variable, reads of a write port, crashes, and ARM code that takes
too long. docs/check.md explains each.

The exit status is 1 if there is any finding.`,
		Example: `  sixer check game.asm
  sixer check game.bin --input boss.txt --frames 20000 --ignore odd-pal`,
		PreRun: endOnSignal,
	}
	var options check.Options
	rom := addROMFlags(cmd)
	flags := cmd.Flags()
	flags.IntVar(&options.Frames, "frames", check.DefaultFrames, "play `N` frames")
	seed := flags.Uint64("seed", 1, "the `SEED` of the random player")
	input := flags.String("input", "", "hold the controls that `FILE` gives, instead of playing at random")
	flags.Func("ignore", "leave out these `KINDS` of finding, parted by commas", func(text string) error {
		for name := range strings.SplitSeq(text, ",") {
			kind, err := check.ParseKind(strings.TrimSpace(name))
			if err != nil {
				return err
			}
			options.Ignore = append(options.Ignore, kind)
		}
		return nil
	})
	cmd.MarkFlagsMutuallyExclusive("seed", "input")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		options.Input = check.Seeded(*seed)
		if *input != "" {
			timeline, err := controls.ReadFile(*input)
			if err != nil {
				return err
			}
			options.Input = timeline.At
		}
		program, err := rom.loadWithSource(args)
		if err != nil {
			return err
		}
		options.Setup = *rom.setup
		report, err := check.Run(program, options)
		if err != nil {
			return err
		}
		if _, err := fmt.Fprint(cmd.OutOrStdout(), report.Format(program.Path)); err != nil || len(report.Findings) == 0 {
			return err
		}
		return exit{status: exitFault}
	}
	return cmd
}
