package main

import (
	"errors"
	"fmt"
	"os"
	"slices"

	"github.com/spf13/cobra"

	"github.com/sixer-emu/sixer/controller"
	"github.com/sixer-emu/sixer/internal/files/output"
	"github.com/sixer-emu/sixer/internal/machine/drive"
	"github.com/sixer-emu/sixer/internal/verify/trace"
)

func newTraceCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "trace [ROM]",
		Short: "Print checksums of a headless run, and save its picture and sound",
		Long: `Run a ROM with no display, and print a line for each frame:

  frame lines cycles video audio ram

The last three are CRC-32 checksums.`,
		Example: "  sixer trace game.bin --frames 600 --input moves.txt --png last.png",
		PreRun:  endOnSignal,
	}
	var options trace.Options
	rom := addROMFlags(cmd)
	flags := cmd.Flags()
	flags.IntVar(&options.Frames, "frames", 60, "run `N` frames")
	input := flags.String("input", "", "hold the controls that `FILE` gives, in lines of \"FRAME control…\"")
	flags.StringVar(&options.Dump, "dump", "", "write every frame's line count, pixels and RAM to `FILE`")
	flags.StringVar(&options.PNG, "png", "", "write the last frame's picture to `FILE`")
	flags.StringVar(&options.WAV, "wav", "", "write the sound to `FILE`")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if options.Frames < 0 {
			return fmt.Errorf("--frames is %d, and cannot be negative", options.Frames)
		}
		program, err := rom.load(args)
		if err != nil {
			return err
		}
		c, err := program.PowerOn(*rom.setup)
		if err != nil {
			return err
		}
		if *input != "" {
			options.Input, err = readInput(*input, c.Controllers())
			if err != nil {
				return err
			}
		}
		inputs := slices.Concat(program.Files, savePaths(), []string{*input})
		if err := output.Check(inputs, options.Outputs()...); err != nil {
			return err
		}
		if !showsEscapes(os.Stdout) { // on a terminal the lines show the progress
			options.Progress = newProgressBar()
		}
		err = trace.Run(c, printTo(cmd, []string{options.Dump, options.PNG, options.WAV}), options)
		if stop, ok := errors.AsType[*trace.Stop](err); ok {
			return exit{exitFault, fmt.Errorf("%s: %w", program.Path, stop)}
		}
		return err
	}
	return cmd
}

// readInput reads the file of --input, and says so if it works a control that the controllers lack.
func readInput(path string, controllers [2]controller.Kind) (*drive.Log, error) {
	log, err := drive.ReadFile(path)
	if err != nil {
		return nil, err
	}
	for _, message := range log.Unheeded(controllers) {
		complain(fmt.Errorf("%s: %s", path, message))
	}
	return log, nil
}
