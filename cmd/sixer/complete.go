package main

import (
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"github.com/sixer-emu/sixer/roms"
)

// completeROM leaves it to the shell to offer files, and offers the built-in games where no file fits.
func completeROM(_ *cobra.Command, args []string, typed string) (games []string, _ cobra.ShellCompDirective) {
	if len(args) > 0 {
		return nil, cobra.ShellCompDirectiveNoFileComp
	}
	files, _ := filepath.Glob(typed + "*") // a bad pattern is no game's name either
	for _, game := range roms.All() {
		if len(files) == 0 && strings.HasPrefix(game.Name, typed) {
			games = append(games, game.Name)
		}
	}
	return games, cobra.ShellCompDirectiveDefault
}

// completeFlag makes the shell offer these values for a flag, and no files.
func completeFlag(cmd *cobra.Command, flag string, choices ...string) {
	// This fails only for a flag that does not exist.
	_ = cmd.RegisterFlagCompletionFunc(flag, cobra.FixedCompletions(choices, cobra.ShellCompDirectiveNoFileComp))
}
