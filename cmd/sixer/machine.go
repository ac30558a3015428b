package main

import (
	"encoding"
	"errors"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/sixer-emu/sixer/cart"
	"github.com/sixer-emu/sixer/controller"
	"github.com/sixer-emu/sixer/internal/machine/loader"
	"github.com/sixer-emu/sixer/tia"
)

// addMachineFlags gives a command the flags that describe the machine, with completion for them and for its ROM.
// It returns the setup that they will fill.
func addMachineFlags(cmd *cobra.Command) *loader.Setup {
	if strings.Contains(cmd.Use, "ROM") {
		cmd.ValidArgsFunction = completeROM
	}
	setup := new(loader.Setup)
	flags := cmd.Flags()
	kinds := controller.KindNames()
	flags.StringVar(&setup.Scheme, "cart", "", "the cartridge's `TYPE`, such as F8, instead of the detected one")
	flags.Func("tv", "the TV `STANDARD`, instead of the detected one: "+strings.Join(tia.StandardNames(), ", "),
		textInto(&setup.Standard))
	flags.Func("left", "the `CONTROLLER` in the left port: "+strings.Join(kinds, ", "),
		textInto(&setup.Controllers[0]))
	flags.Func("right", "the `CONTROLLER` in the right port", textInto(&setup.Controllers[1]))
	flags.Func("power-on", "power on in the random state that `SEED` gives; with ram:SEED, only RAM and the timer",
		setup.SetPowerOn)
	flags.Func("game", "play game `N`, from 1, of a multicart, a zip or a Supercharger tape", func(text string) error {
		number, err := strconv.Atoi(text)
		if err != nil || number < 1 {
			return errors.New("games are numbered from 1")
		}
		setup.Game = number
		return nil
	})
	flags.BoolVar(&setup.NoTable, "no-table", false, "leave out the table of known games, and detect everything")
	openSaveFiles := addSaveFlags(cmd, setup)
	cmd.PersistentPreRunE = func(*cobra.Command, []string) error { return openSaveFiles() }
	completeFlag(cmd, "cart", cart.TypeNames()...)
	completeFlag(cmd, "tv", tia.StandardNames()...)
	completeFlag(cmd, "left", kinds...)
	completeFlag(cmd, "right", kinds...)
	return setup
}

// textInto returns a flag's parser that makes *target point to the value.
func textInto[T any, P interface {
	*T
	encoding.TextUnmarshaler
}](target **T) func(string) error {
	return func(text string) error {
		*target = new(T)
		return P(*target).UnmarshalText([]byte(text))
	}
}
