// Package sixer opens Atari 2600 ROMs as the sixer command does. [Open] returns a console of package console, which has
// the rest of the API.
package sixer

import (
	"io/fs"

	"github.com/sixer-emu/sixer/console"
	"github.com/sixer-emu/sixer/controller"
	"github.com/sixer-emu/sixer/internal/machine/loader"
	"github.com/sixer-emu/sixer/tia"
)

// Options are the choices that the command's flags make. Whatever is left zero is found from the ROM.
type Options struct {
	Scheme      string              // as --cart: a name from cart.TypeNames
	Standard    *tia.Standard       // as --tv
	Controllers [2]*controller.Kind // as --left and --right
	Game        int                 // as --game: which game of a multicart or a zip, from 1
	Seed        *uint64             // as --power-on: a random state in place of a zeroed one
}

// Open returns a console that is about to start a ROM. The name is that of a file in fsys: an image, a zip or gzip file
// of images, or a source file, which is assembled. It may also be the name of a built-in game.
//
// The cartridge's scheme, the TV standard and the controllers come from the options, a project file, the file's name,
// the table of known games or a short run of the program, in that order. Nothing is written to any file.
func Open(fsys fs.FS, name string, options Options) (*console.Console, error) {
	setup := loader.Setup{
		Scheme: options.Scheme, Standard: options.Standard, Controllers: options.Controllers,
		Game: options.Game, Seed: options.Seed,
	}
	program, err := loader.Target{ROM: name, FS: fsys, Setup: setup}.Load()
	if err != nil {
		return nil, err
	}
	return program.PowerOn(setup)
}
