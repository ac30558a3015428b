package main

import (
	"errors"
	"runtime/debug"

	"github.com/spf13/cobra"

	"github.com/sixer-emu/sixer/internal/editor/lsp"
)

func newLSPCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "lsp",
		Short: "Tell an editor about a source, by the Language Server Protocol",
		Long: `Serve the Language Server Protocol on standard input and output, for assembly
sources and .sixtest scripts. An editor starts this itself. docs/lsp.md has the
settings for VS Code, Neovim and Helix.`,
		Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			// Each edit drops a whole assembly, so at the usual pace the collector would run several times for each.
			defer debug.SetGCPercent(debug.SetGCPercent(300))
			err := lsp.Serve(cmd.InOrStdin(), cmd.OutOrStdout(), cmd.Root().Version)
			if errors.Is(err, lsp.ErrNoShutdown) {
				return exit{exitFault, err}
			}
			return err
		},
	}
	cmd.Flags().Bool("stdio", true, "has no effect; some editors always give it")
	return cmd
}
