package main

import (
	"math"
	"os"

	"github.com/spf13/cobra"
	"golang.org/x/term"

	"github.com/sixer-emu/sixer/internal/debug/debugger"
	"github.com/sixer-emu/sixer/internal/debug/prompt"
	"github.com/sixer-emu/sixer/internal/play/desktop"
)

func newDebugCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "debug [ROM]",
		Short: "Step through a program, forwards and backwards",
		Long: `Debug a program at a prompt, in its source lines if it has them. It starts
stopped at the first instruction, and "help" there lists the commands.

With commands on standard input it runs them as a script, and exits 2 if one
was wrong.`,
		Example: "  sixer debug game.asm\n  printf 'break Kernel\\ncontinue\\ntia\\n' | sixer debug game.bin",
	}
	rom := addROMFlags(cmd)
	window := cmd.Flags().Bool("window", false, "show the picture and the timeline in a window, which takes game input")
	patience := cmd.Flags().Uint("patience", 100_000, "in a script, end a run that has not stopped in `N` frames; 0 never does")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		program, err := rom.loadWithSource(args)
		if err != nil {
			return err
		}
		session, err := debugger.New(program, *rom.setup)
		if err != nil {
			return err
		}
		return desktop.Debug(func(openWindow func(*debugger.Session) error) error {
			if *window {
				if err := openWindow(session); err != nil {
					return err
				}
			}
			return converse(cmd, session, int(min(*patience, math.MaxInt32)))
		})
	}
	return cmd
}

func converse(cmd *cobra.Command, session *debugger.Session, patience int) error {
	p := prompt.New(session, cmd.OutOrStdout())
	if term.IsTerminal(int(os.Stdin.Fd())) && term.IsTerminal(int(os.Stdout.Fd())) {
		p.Colour = os.Getenv("NO_COLOR") == "" && os.Getenv("TERM") != "dumb"
		return p.Interact(cmd.ErrOrStderr())
	}
	session.Patience = patience
	wrong, err := p.Script(cmd.InOrStdin(), cmd.ErrOrStderr())
	if err == nil && wrong > 0 {
		return exit{exitCannot, nil}
	}
	return err
}
