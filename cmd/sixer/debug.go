package main

import (
	"errors"
	"fmt"
	"math"
	"os"
	"os/signal"

	"github.com/spf13/cobra"
	"golang.org/x/term"

	"github.com/sixer-emu/sixer/console"
	"github.com/sixer-emu/sixer/internal/debug/debugger"
	"github.com/sixer-emu/sixer/internal/debug/prompt"
	"github.com/sixer-emu/sixer/internal/files/userfile"
	"github.com/sixer-emu/sixer/internal/machine/drive"
	"github.com/sixer-emu/sixer/internal/machine/loader"
	"github.com/sixer-emu/sixer/internal/play/desktop"
	"github.com/sixer-emu/sixer/internal/verify/check"
)

// usualPatience is the frames after which a script's run gives up: nearly half an hour of play.
const usualPatience = 100_000

func newDebugCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "debug [ROM]",
		Short: "Step through a program, forwards and backwards",
		Long: `Debug a program at a prompt, in its source lines if it has them. It starts
stopped at the first instruction, and "help" there lists the commands.

With commands on standard input it runs them as a script. The exit status is
then 2 if a command was wrong, and otherwise 1 if the program crashed or a run
found nothing to stop it.`,
		Example: `  sixer debug game.asm
  sixer debug game.asm --input boss.txt
  printf 'break Kernel\ncontinue\ntia\n' | sixer debug game.bin`,
	}
	rom := addROMFlags(cmd)
	flags := cmd.Flags()
	window := flags.Bool("window", false, "also show the debugger's screen, which takes game input")
	patience := flags.Uint("patience", usualPatience,
		"in a script, end a run that has not stopped in `N` frames; 0 never does")
	input := flags.String("input", "", "hold the controls that `FILE` gives")
	seed := flags.Uint64("seed", 0, "play at random, as \"sixer check\" does with this `SEED`")
	state := flags.String("state", "", "start from the saved state in `FILE`")
	exclude(cmd, "seed", "input")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		program, err := rom.loadWithSource(args)
		if err != nil {
			return err
		}
		session, err := openSession(program, *rom.setup, *state)
		if err != nil {
			return err
		}
		if flags.Changed("seed") {
			session.SetSource(check.Seeded(*seed))
		}
		if *input != "" {
			if err := playInputFile(session, *input); err != nil {
				return err
			}
		}
		return desktop.Debug(func(openWindow func(*debugger.Session) error) error {
			if *window {
				if err := openWindow(session); err != nil {
					return err
				}
			}
			return converse(cmd, session, "", int(min(*patience, math.MaxInt32)))
		})
	}
	return cmd
}

// openSession starts a session at power-on or, if a file is named, at the state that was saved in it.
func openSession(program *loader.Program, setup loader.Setup, stateFile string) (*debugger.Session, error) {
	c, err := program.PowerOn(setup)
	if err != nil {
		return nil, err
	}
	if stateFile != "" {
		state, err := userfile.Read(stateFile, console.MaxStateSize)
		if err != nil {
			return nil, err
		}
		if err := c.LoadState(state); err != nil {
			return nil, fmt.Errorf("%s cannot be loaded into %s: %w", stateFile, program.Path, err)
		}
	}
	return debugger.Adopt(program, setup, c, drive.NewHistory(c))
}

func playInputFile(session *debugger.Session, path string) error {
	log, err := drive.ReadFile(path)
	if err != nil {
		return err
	}
	for _, message := range log.Unheeded(session.Inspect().Console().Controllers()) {
		complain(errors.New(path + ": " + message))
	}
	session.SetSource(log)
	return nil
}

// debugAt opens the prompt on a console that another command has run, with a greeting. The input, which may be nil,
// goes on from there. The command's own exit status stands unless this returns an error.
func debugAt(
	cmd *cobra.Command, program *loader.Program, setup loader.Setup,
	c *console.Console, history *drive.History, input drive.Source, greeting string,
) error {
	session, err := debugger.Adopt(program, setup, c, history)
	if err != nil {
		return err
	}
	if input != nil {
		session.SetSource(input)
	}
	signal.Reset(os.Interrupt) // at the prompt, Ctrl-C stops a run and not the command
	return converse(cmd, session, greeting, usualPatience)
}

// converse runs the prompt on a terminal, or else a script.
func converse(cmd *cobra.Command, session *debugger.Session, greeting string, patience int) error {
	p := prompt.New(session, cmd.OutOrStdout())
	p.Greeting = greeting
	if term.IsTerminal(int(os.Stdin.Fd())) && term.IsTerminal(int(os.Stdout.Fd())) {
		p.Colour = os.Getenv("NO_COLOR") == "" && os.Getenv("TERM") != "dumb"
		return p.Interact(cmd.ErrOrStderr())
	}
	session.Do(func() { session.Patience = patience })
	outcome, err := p.Script(cmd.InOrStdin(), cmd.ErrOrStderr())
	switch {
	case err != nil:
		return err
	case outcome.Wrong > 0:
		return exit{status: exitCannot}
	case outcome.Failed:
		return exit{status: exitFault}
	}
	return nil
}
