package loader

import "github.com/sixer-emu/sixer/roms"

// BuiltIn returns the program of a built-in game, with its source, even where a file has the same name.
func BuiltIn(game *roms.Game) *Program {
	target := Target{ROM: game.Name}
	program := target.loadGame(game)
	program.Target = target
	return program
}
