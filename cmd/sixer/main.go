// Command sixer is an Atari 2600 emulator with an assembler, a debugger and a ROM test runner.
// This package has only flags and wiring; a file holds each command.
package main

import (
	"errors"
	"fmt"
	"os"

	"github.com/spf13/cobra"

	"github.com/sixer-emu/sixer/internal/loader"
)

// version is replaced by "make dist".
var version = "development"

// The exit statuses, besides 0.
const (
	exitFault  = 1 // the thing examined is at fault
	exitCannot = 2 // the command cannot do its job
)

// An exit is an error with a status of its own; any other gives exitCannot.
type exit struct {
	status int
	cause  error // nil if the command has already said all that there is to say
}

func (e exit) Error() string { return fmt.Sprint(e.cause) }

func main() { os.Exit(execute(os.Args[1:])) }

func execute(args []string) (status int) {
	root := newRootCommand()
	root.SetArgs(args)
	cmd, err := root.ExecuteC()
	if closeErr := closeSaveKey(cmd); closeErr != nil {
		fmt.Fprintln(os.Stderr, "sixer:", closeErr)
		status = exitCannot
	}
	if err == nil {
		return status
	}
	result := exit{exitCannot, err}
	errors.As(err, &result)
	if _, faulty := errors.AsType[*loader.SourceError](err); faulty {
		result.status = exitFault
	}
	if result.cause != nil {
		fmt.Fprintln(os.Stderr, "sixer:", result.cause)
	}
	return max(status, result.status)
}

func newRootCommand() *cobra.Command {
	root := &cobra.Command{
		Use:   "sixer",
		Short: "An Atari 2600, and the tools to make cartridges for it",
		Long: `An Atari 2600, and the tools to make cartridges for it.
With no command, sixer opens its window on a menu of games.

A ROM is an image (.bin, .a26, .rom, or a .zip that holds one), a source file,
or a built-in game: neonbricks, spacerocks, tankx.

The exit status is 0 for success, 1 when the thing examined is at fault, and 2
when the command cannot do its job.`,
		RunE:          openMenu,
		Version:       version,
		SilenceErrors: true,
		SilenceUsage:  true,
	}
	root.SetFlagErrorFunc(func(cmd *cobra.Command, err error) error {
		return fmt.Errorf("%w; see '%s --help'", err, cmd.CommandPath())
	})
	cobra.MousetrapHelpText = "" // a double click on Windows opens the menu
	root.AddCommand(
		newDebugCommand(),
		newDAPCommand(),
		newTestCommand(),
		newCheckCommand(),
		newRunCommand(),
		newTraceCommand(),
		newInfoCommand(),
		newAsmCommand(),
	)
	return root
}

// oneROM is the argument rule of the commands that take a ROM.
func oneROM(cmd *cobra.Command, args []string) error {
	if len(args) != 1 {
		return fmt.Errorf("%s takes one ROM, and was given %d; see '%s --help'", cmd.Name(), len(args), cmd.CommandPath())
	}
	return nil
}
