package main

import (
	"github.com/spf13/cobra"

	"github.com/sixer-emu/sixer/internal/verify/info"
)

func newInfoCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "info [ROM]",
		Short: "Show a ROM's cartridge type, TV standard, controllers and hashes",
	}
	rom := addROMFlags(cmd)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		program, err := rom.load(args)
		if err != nil {
			return err
		}
		return info.Write(cmd.OutOrStdout(), program, *rom.setup)
	}
	return cmd
}
