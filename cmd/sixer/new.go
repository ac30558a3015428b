package main

import (
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/sixer-emu/sixer/internal/build/starter"
)

func newNewCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "new FOLDER",
		Short: "Start a project with a small game that works",
		Long: `Write a small game to a folder, with its project file, its tests and a workflow
for GitHub Actions. No existing file is replaced. docs/tutorial.md starts here.`,
		Example: "  sixer new catch",
		Args: func(cmd *cobra.Command, args []string) error {
			if len(args) != 1 {
				return misuse(cmd, fmt.Errorf("new takes one folder, and was given %d", len(args)))
			}
			return nil
		},
		RunE: func(cmd *cobra.Command, args []string) error {
			paths, err := starter.Write(args[0])
			if err != nil {
				return err
			}
			_, err = fmt.Fprintf(cmd.OutOrStdout(), "%s\n\n"+
				"In %s, \"sixer run\" plays the game and \"sixer test\" tests it.\n",
				strings.Join(paths, "\n"), args[0])
			return err
		},
	}
}
