package main

import (
	"cmp"
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/sixer-emu/sixer/controller"
	"github.com/sixer-emu/sixer/internal/files/atomicfile"
	"github.com/sixer-emu/sixer/internal/machine/controls"
	"github.com/sixer-emu/sixer/internal/verify/trace"
)

func newTraceCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "trace [ROM]",
		Short: "Print checksums of a headless run, and save its picture and sound",
		Long: `Run a ROM with no display, and print a line for each frame:

  frame lines cycles video audio ram

The last three are CRC-32 checksums. Both ports have joysticks unless --left or
--right says otherwise.`,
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
		for port, kind := range rom.setup.Controllers {
			rom.setup.Controllers[port] = cmp.Or(kind, new(controller.Joystick))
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
			if options.Input, err = controls.ReadFile(*input); err != nil {
				return err
			}
		}
		outputs := []string{options.Dump, options.PNG, options.WAV}
		if err := atomicfile.CheckOutputs(outputs, append(program.Files, *input, flags.Lookup("savekey").Value.String())); err != nil {
			return err
		}
		err = trace.Run(c, printTo(cmd, outputs), options)
		if stop, ok := errors.AsType[*trace.Stop](err); ok {
			return exit{exitFault, fmt.Errorf("%s: %w", program.Path, stop)}
		}
		return err
	}
	return cmd
}
