package main

import (
	"github.com/spf13/cobra"

	"github.com/sixer-emu/sixer/internal/debug/debugger"
	"github.com/sixer-emu/sixer/internal/editor/dap"
	"github.com/sixer-emu/sixer/internal/play/desktop"
)

func newDAPCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "dap",
		Short: "Be the debugger of an editor, by the Debug Adapter Protocol",
		Long: `Serve the Debug Adapter Protocol on standard input and output. An editor starts
this itself, and names the program in its launch request. docs/dap.md has the
settings for VS Code and Neovim.`,
		Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			return desktop.Debug(func(openWindow func(*debugger.Session) error) error {
				return dap.Serve(cmd.InOrStdin(), cmd.OutOrStdout(), openWindow)
			})
		},
	}
}
