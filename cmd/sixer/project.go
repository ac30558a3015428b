package main

import (
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/sixer-emu/sixer/internal/build/project"
	"github.com/sixer-emu/sixer/internal/files/storage"
	"github.com/sixer-emu/sixer/internal/machine/loader"
)

// addBuildFlags gives a command the flags that say how a source is built. It returns the options that they will fill.
func addBuildFlags(cmd *cobra.Command) *project.Options {
	options := new(project.Options)
	flags := cmd.Flags()
	flags.FuncP("include", "I", "search `FOLDER` for the files that a source includes", func(folder string) error {
		options.Include = append(options.Include, folder)
		return nil
	})
	flags.FuncP("define", "D", "define a symbol, written `NAME[=VALUE]`; 0 by default", func(text string) error {
		options.Define(text)
		return nil
	})
	flags.FuncP("eqm", "M", "define a symbol as EQM does, written `NAME=VALUE`", func(text string) error {
		options.DefineEQM(text)
		return nil
	})
	flags.StringVar(&options.Variant, "variant", "", "use the variant of that `NAME` in "+project.FileName)
	// These fail only for a flag that does not exist.
	_ = cmd.MarkFlagDirname("include")
	_ = cmd.RegisterFlagCompletionFunc("variant", completeVariant)
	return options
}

// inProject reports whether the current folder or one above it has a project file.
func inProject() bool { return project.Find(storage.Disk{}, ".") != "" }

func completeVariant(*cobra.Command, []string, string) ([]string, cobra.ShellCompDirective) {
	file, err := project.Read(storage.Disk{}, project.Find(storage.Disk{}, "."))
	if err != nil {
		return nil, cobra.ShellCompDirectiveNoFileComp
	}
	return file.Variants(), cobra.ShellCompDirectiveNoFileComp
}

// romFlags are the flags of a command that takes one ROM, or none if a project file names it.
type romFlags struct {
	cmd   *cobra.Command
	setup *loader.Setup
	build *project.Options
}

// addROMFlags gives a command the machine's flags, the build flags, and the rule for its argument.
func addROMFlags(cmd *cobra.Command) romFlags {
	cmd.Args = func(cmd *cobra.Command, args []string) error {
		switch {
		case len(args) > 1:
			return misuse(cmd, fmt.Errorf("%s takes one ROM, and was given %d", cmd.Name(), len(args)))
		case len(args) == 1 && args[0] == "": // an empty variable in a shell script must not pick the project's ROM
			return errors.New("the ROM's name is empty")
		}
		return nil
	}
	return romFlags{cmd: cmd, setup: addMachineFlags(cmd), build: addBuildFlags(cmd)}
}

// load loads the ROM that the arguments or the project file name, for a command that has no use for its symbols.
func (f romFlags) load(args []string) (*loader.Program, error) {
	program, err := f.loadQuietly(args)
	if err == nil && program.BuildProblem != nil {
		complain(program.BuildProblem)
	}
	return program, err
}

// loadWithSource is load for a command that speaks of symbols and source lines. It says so if they are in doubt.
func (f romFlags) loadWithSource(args []string) (*loader.Program, error) {
	program, err := f.loadQuietly(args)
	if err == nil && program.SourceProblem() != nil {
		complain(program.SourceProblem())
	}
	return program, err
}

func (f romFlags) target(args []string) loader.Target {
	target := loader.Target{Setup: *f.setup, Build: *f.build}
	if len(args) > 0 {
		target.ROM = args[0]
	}
	return target
}

func (f romFlags) loadQuietly(args []string) (*loader.Program, error) {
	program, err := f.target(args).Load()
	if errors.Is(err, project.ErrNoProject) {
		return nil, misuse(f.cmd, fmt.Errorf("%s takes one ROM, or a %s that names one", f.cmd.Name(),
			project.FileName))
	}
	if err != nil {
		return nil, err
	}
	if path := program.Plan.Machine.SaveKey; path != "" && f.setup.SaveKey == nil {
		f.setup.Controllers = f.setup.Over(program.Defaults).Controllers
		if err := plugSaveKey(f.setup, path); err != nil {
			return nil, err
		}
	}
	if path := program.Plan.Machine.Flash; path != "" && f.setup.Flash == nil {
		if err := keepFlash(f.setup, path); err != nil {
			return nil, err
		}
	}
	return program, nil
}
