package main

import (
	"errors"

	"github.com/spf13/cobra"

	"github.com/sixer-emu/sixer/asm"
	"github.com/sixer-emu/sixer/internal/build/asmcommand"
)

func newAsmCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "asm [SOURCE] [flags]",
		Short: "Assemble, with DASM's language and flags",
		Long: "Assemble a source in DASM's language. With no flags it writes a raw image to\n" +
			"SOURCE's name with .bin. With no SOURCE it builds the project in sixer.toml.\n" +
			"Messages go to standard output, as DASM's do.\n\n" + asmcommand.Usage,
		DisableFlagParsing: true, // DASM's flags are joined to their values
		PreRun:             endOnSignal,
		RunE: func(cmd *cobra.Command, args []string) error {
			job, err := asmcommand.Parse(args)
			switch {
			case err != nil:
				return misuse(cmd, err)
			case job.Help:
				return cmd.Help()
			}
			err = job.Run(printTo(cmd, job.Outputs()))
			if _, faulty := errors.AsType[asm.Diagnostics](err); faulty {
				return exit{status: exitFault}
			}
			return err
		},
	}
}
