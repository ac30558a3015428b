package main

import (
	"fmt"
	"os"

	"github.com/spf13/cobra"

	"github.com/sixer-emu/sixer/internal/play/desktop"
	"github.com/sixer-emu/sixer/internal/play/player"
	"github.com/sixer-emu/sixer/roms"
)

// openMenu is what sixer does with no command.
func openMenu(cmd *cobra.Command, _ []string) error {
	return desktop.Play(player.Config{Log: cmd.ErrOrStderr()})
}

// isROMFolder leaves a built-in game's name to that game, even beside a folder of its name.
func isROMFolder(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir() && roms.Lookup(path) == nil
}

func openFolder(cmd *cobra.Command, folder string) error {
	if cmd.Flags().NFlag() > 0 {
		return fmt.Errorf("%s is a folder, and the flags are for one ROM; name a file, or leave them out", folder)
	}
	return desktop.PlayFolder(player.Config{Log: cmd.ErrOrStderr()}, folder)
}

func newRunCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "run [ROM | FOLDER]",
		Short: "Play a game in a window",
		Long: `Play a game in a window, or with no ROM the project in sixer.toml. With neither,
choose a game from a menu. A folder is added to the library, with its subfolders.

The arrows or W, A, S and D move, and space fires. F1 is select and F2 is reset.
Escape pauses, and shows the other keys and the options.

A ROM is loaded again whenever its file, or a file that it includes, is saved.
What a game saves is kept in your configuration folder, unless --savekey or
--flash names a file.`,
		Example: "  sixer run tankx\n  sixer run ~/roms\n  sixer run game.asm --record first-level.sixtest",
	}
	rom := addROMFlags(cmd)
	record := cmd.Flags().String("record", "",
		"write the game, as played, to `FILE`: a .sixtest script or an .input file")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if len(args) == 0 && cmd.Flags().NFlag() == 0 && !inProject() { // every flag is about the ROM
			return openMenu(cmd, args)
		}
		if len(args) == 1 && isROMFolder(args[0]) {
			return openFolder(cmd, args[0])
		}
		config, err := firstGame(rom, args)
		if err != nil {
			return err
		}
		config.Log = cmd.ErrOrStderr()
		if *record != "" {
			config.Record, err = newRecorder(*record)
			if err != nil {
				return err
			}
		}
		return desktop.Play(config)
	}
	return cmd
}

// firstGame says what is wrong with the ROM before any window opens, and so with no need for a display.
func firstGame(rom romFlags, args []string) (player.Config, error) {
	program, err := rom.load(args)
	if collection := player.CollectionOf(rom.target(args), program, err); collection != nil {
		return player.Config{Collection: collection, Setup: *rom.setup}, nil
	}
	if err != nil {
		return player.Config{}, err
	}
	_, err = program.PowerOn(*rom.setup)
	return player.Config{Program: program, Setup: *rom.setup}, err
}
