// Command sixer is an Atari 2600 emulator with an assembler, a debugger and a ROM test runner.
// This package has only flags and wiring; a file holds each command.
package main

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"runtime/debug"
	"strings"
	"syscall"

	"github.com/inconshreveable/mousetrap"
	"github.com/spf13/cobra"

	"github.com/sixer-emu/sixer/internal/machine/loader"
	"github.com/sixer-emu/sixer/internal/play/desktop"
	"github.com/sixer-emu/sixer/internal/text/plain"
	"github.com/sixer-emu/sixer/roms"
)

// version is set by the Makefile. Without it the version is what the go command recorded.
var version string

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
	signal.Ignore(syscall.SIGPIPE) // stdout ends the program instead, and tidies up first
	out := new(stdout)
	root := newRootCommand(out)
	// A desktop starts a program with just the name of the file that was dropped on it.
	if len(args) > 0 && isROM(args[0]) {
		args = append([]string{"run"}, args...)
	}
	root.SetArgs(args)
	err := root.Execute()
	if err := flushSaveFiles(); err != nil {
		complain(err)
		status = exitCannot
	}
	if lost := out.failure(); lost != nil && !errors.Is(err, lost) {
		complain(lost)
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
		complain(result.cause)
		if mousetrap.StartedByExplorer() { // Windows has left the program no console to complain in
			_ = desktop.ShowProblem(result.cause) // and none for an error in that either
		}
	}
	return max(status, result.status)
}

func isROM(arg string) bool {
	return !strings.HasPrefix(arg, "-") && (loader.LooksLikeROM(arg) || roms.Lookup(arg) != nil)
}

func complain(err error) { fmt.Fprintln(os.Stderr, "sixer:", plain.Text(err.Error())) }

func newRootCommand(out io.Writer) *cobra.Command {
	root := &cobra.Command{
		Use:   "sixer",
		Short: "An Atari 2600, and the tools to make cartridges for it",
		Long: `An Atari 2600, and the tools to make cartridges for it.
With no command, sixer opens its window on a menu of games, or on the ROM given.

A ROM is an image (.bin, .a26, .rom, or a .zip that holds one), a source file,
or a built-in game: neonbricks, neonbricks-plus, spacerocks, tankx.

The exit status is 0 for success, 1 when the thing examined is at fault, and 2
when the command cannot do its job.`,
		RunE:          openMenu,
		Version:       cmp.Or(version, recordedVersion()),
		SilenceErrors: true,
		SilenceUsage:  true,
	}
	root.SetOut(out)
	root.SetFlagErrorFunc(misuse)
	root.PersistentPreRunE = refuseExcludedFlags
	cobra.EnableTraverseRunHooks = true // so that a command's own hook does not replace that one
	cobra.MousetrapHelpText = ""        // a double click on Windows opens the menu
	root.AddCommand(
		newDebugCommand(),
		newDAPCommand(),
		newLSPCommand(),
		newTestCommand(),
		newCheckCommand(),
		newCyclesCommand(),
		newRunCommand(),
		newTraceCommand(),
		newInfoCommand(),
		newAsmCommand(),
		newNewCommand(),
	)
	refuseUnknownCommands(root)
	return root
}

func recordedVersion() string {
	if build, ok := debug.ReadBuildInfo(); ok && strings.HasPrefix(build.Main.Version, "v") {
		return build.Main.Version
	}
	return "development"
}
