package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"github.com/sixer-emu/sixer/internal/machine/drive"
	"github.com/sixer-emu/sixer/internal/machine/loader"
	"github.com/sixer-emu/sixer/internal/verify/check"
)

// playFlags are the flags with which check and cycles say how to play a program.
type playFlags struct {
	romFlags
	frames    int
	seed      uint64
	inputPath string
}

func addPlayFlags(cmd *cobra.Command) *playFlags {
	f := &playFlags{romFlags: addROMFlags(cmd)}
	flags := cmd.Flags()
	flags.IntVar(&f.frames, "frames", check.DefaultFrames, "play `N` frames")
	flags.Uint64Var(&f.seed, "seed", 1, "the `SEED` of the random player")
	flags.StringVar(&f.inputPath, "input", "", "hold the controls that `FILE` gives, instead of playing at random")
	exclude(cmd, "seed", "input")
	return f
}

// load returns the program and the input to play it with.
func (f *playFlags) load(args []string) (*loader.Program, drive.Source, error) {
	if f.frames < 1 || f.frames > check.MaxFrames {
		return nil, nil, fmt.Errorf("--frames must be from 1 to %d, not %d", check.MaxFrames, f.frames)
	}
	program, err := f.loadWithSource(args)
	if err != nil {
		return nil, nil, err
	}
	if f.inputPath == "" {
		return program, check.Seeded(f.seed), nil
	}
	log, err := readInput(f.inputPath, program.Options(*f.setup).Controllers)
	if err != nil {
		return nil, nil, err
	}
	return program, log, nil
}
