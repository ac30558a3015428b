package main

import (
	"errors"
	"fmt"
	"slices"
	"strconv"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/sixer-emu/sixer/internal/text/suggest"
)

// misuse is the error for a wrong flag or argument.
func misuse(cmd *cobra.Command, err error) error {
	if invalid, ok := errors.AsType[*pflag.InvalidValueError](err); ok {
		cause := invalid.Unwrap()
		if errors.Is(cause, strconv.ErrRange) {
			cause = errors.New("the number is too large")
		} else if errors.Is(cause, strconv.ErrSyntax) && invalid.GetFlag().Value.Type() != "bool" {
			cause = errors.New("it takes a whole number, 0 or more")
		}
		err = fmt.Errorf("--%s %q: %w", invalid.GetFlag().Name, invalid.GetValue(), cause)
	}
	return fmt.Errorf("%w; see '%s --help'", err, cmd.CommandPath())
}

// excluded is the annotation of a flag that lists the flags that cannot go with it.
const excluded = "excluded"

// exclude makes it an error to give a flag together with any of the others.
func exclude(cmd *cobra.Command, flag string, others ...string) {
	cmd.Flags().Lookup(flag).Annotations = map[string][]string{excluded: others}
	for _, other := range others {
		cmd.MarkFlagsMutuallyExclusive(flag, other) // so that completion offers neither after the other
	}
}

// refuseExcludedFlags runs before cobra's own check, whose error is hard to read.
func refuseExcludedFlags(cmd *cobra.Command, _ []string) (err error) {
	flags := cmd.Flags()
	flags.Visit(func(given *pflag.Flag) {
		others := given.Annotations[excluded]
		if i := slices.IndexFunc(others, flags.Changed); i >= 0 {
			err = misuse(cmd, fmt.Errorf("--%s and --%s cannot be used together", given.Name, others[i]))
		}
	})
	return err
}

// subcommandOf returns an argument rule under which the first argument, if there is one, names a command of parent.
func subcommandOf(parent *cobra.Command) cobra.PositionalArgs {
	return func(_ *cobra.Command, args []string) error {
		if len(args) == 0 {
			return nil
		}
		var names []string
		for _, cmd := range parent.Commands() {
			if cmd.Name() == args[0] {
				return nil
			}
			names = append(names, cmd.Name())
		}
		return misuse(parent, fmt.Errorf("there is no command %q%s", args[0], suggest.Hint(args[0], names)))
	}
}

// refuseUnknownCommands also covers "help" and "completion", which cobra would let succeed with any argument.
func refuseUnknownCommands(root *cobra.Command) {
	root.InitDefaultHelpCmd()
	root.InitDefaultCompletionCmd()
	root.Args = subcommandOf(root)
	for _, cmd := range root.Commands() {
		switch cmd.Name() {
		case "help":
			cmd.Args = root.Args
		case "completion":
			cmd.Args, cmd.RunE = subcommandOf(cmd), func(cmd *cobra.Command, _ []string) error { return cmd.Help() }
		}
	}
}
