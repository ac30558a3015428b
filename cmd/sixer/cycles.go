package main

import (
	"encoding/json"
	"fmt"
	"io"
	"os"

	"github.com/spf13/cobra"

	"github.com/sixer-emu/sixer/internal/machine/loader"
	"github.com/sixer-emu/sixer/internal/verify/cycles/listing"
	"github.com/sixer-emu/sixer/roms"
)

func newCyclesCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "cycles [ROM [LABEL…]]",
		Short: "Show where each scanline's 76 cycles go, by source line",
		Long: `Play a ROM with no display, and print each timed routine, or those that the
labels name. Beside each line stand:

  cycles   what it took; a * marks an extra cycle for crossing a page
  line     the least and the most that the scanline had reached when it ended

A WSYNC or a timer wait shows the cycles to spare on its worst path, and a write
to the TIA shows the pixel at which it lands. docs/cycles.md explains more.`,
		Example: "  sixer cycles game.asm\n  sixer cycles game.asm Kernel --input boss.txt --json",
		PreRun:  endOnSignal,
	}
	play := addPlayFlags(cmd)
	checkROM := cmd.Args
	cmd.Args = func(cmd *cobra.Command, args []string) error { return checkROM(cmd, args[:min(len(args), 1)]) }
	asJSON := cmd.Flags().Bool("json", false, "print JSON, for another program to read")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		rom, labels := splitROM(args)
		program, input, err := play.load(rom)
		if err != nil {
			return err
		}
		c, err := program.PowerOn(*play.setup)
		if err != nil {
			return err
		}
		builder := listing.NewBuilder(program, c)
		bar := newProgressBar()
		played := 0
		crash := builder.Profile.Play(c, input, play.frames, func(frames int) {
			played = frames
			bar.Show(frames, play.frames, "frames")
		})
		bar.Erase()
		list, err := builder.List(labels, played)
		if err != nil {
			return err
		}
		if err := printListing(cmd.OutOrStdout(), list, *asJSON); err != nil {
			return err
		}
		if crash != nil {
			return exit{exitFault, fmt.Errorf("%s: %w", program.Path, crash)}
		}
		return nil
	}
	return cmd
}

// splitROM parts the ROM from the labels. In a project the ROM may be left out.
func splitROM(args []string) (rom, labels []string) {
	if len(args) == 0 {
		return nil, nil
	}
	_, err := os.Stat(args[0])
	namesROM := err == nil || loader.LooksLikeROM(args[0]) || roms.Lookup(args[0]) != nil
	if !namesROM && inProject() {
		return nil, args
	}
	return args[:1], args[1:]
}

func printListing(out io.Writer, list *listing.Listing, asJSON bool) error {
	if !asJSON {
		_, err := fmt.Fprint(out, list)
		return err
	}
	encoder := json.NewEncoder(out)
	encoder.SetIndent("", "  ")
	encoder.SetEscapeHTML(false)
	return encoder.Encode(list)
}
