package main

import (
	"github.com/spf13/cobra"

	"github.com/sixer-emu/sixer/controller"
	"github.com/sixer-emu/sixer/internal/loader"
	"github.com/sixer-emu/sixer/internal/savekey"
)

// saveKeyFlag is the value of --savekey. It lets execute reach the file when the command has ended.
type saveKeyFlag struct {
	path  string
	setup *loader.Setup
}

func (f *saveKeyFlag) String() string        { return f.path }
func (f *saveKeyFlag) Type() string          { return "file" }
func (f *saveKeyFlag) Set(path string) error { f.path = path; return nil }

func addSaveKeyFlag(cmd *cobra.Command, setup *loader.Setup) {
	flag := &saveKeyFlag{setup: setup}
	cmd.Flags().Var(flag, "savekey", "plug in a SaveKey, on the right unless told otherwise, and keep its contents in `FILE`")
	cmd.PersistentPreRunE = func(*cobra.Command, []string) (err error) {
		if flag.path == "" {
			return nil
		}
		left, right := setup.Controllers[0], setup.Controllers[1]
		if right == nil && (left == nil || *left != controller.SaveKey) {
			setup.Controllers[1] = new(controller.SaveKey)
		}
		setup.SaveKey, err = savekey.Open(flag.path)
		return err
	}
}

// closeSaveKey writes the last changes to the command's SaveKey file, if it has one.
func closeSaveKey(cmd *cobra.Command) error {
	if flag := cmd.Flags().Lookup("savekey"); flag != nil {
		if value, ok := flag.Value.(*saveKeyFlag); ok && value.setup.SaveKey != nil {
			return value.setup.SaveKey.Flush()
		}
	}
	return nil
}
