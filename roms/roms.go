// Package roms holds the built-in games. Each has a folder with its source, tests, manual and built image, and a file
// here that embeds the source and the image.
package roms

import (
	"io/fs"
	"strings"

	"github.com/sixer-emu/sixer/controller"
)

// A Game is a built-in cartridge.
type Game struct {
	Name        string // as commands take it: its folder's name, and for a further edition a hyphen and a word
	Title       string
	Tagline     string // one short line for a menu
	Help        []Hint
	Controllers [2]controller.Kind
	Image       []byte
	PAL60       []byte  // NAME-pal60.bin, which Source builds with PAL60Symbol set to 1; nil if there is none
	Files       fs.FS   // rooted at this folder, with all that Source includes, and the demo
	Editions    []*Game // further cartridges made in the same folder, each from a main source file of its own
}

// A Hint says what some controls do in a game. They are named as in an input file, with spaces between.
type Hint struct{ Controls, Action string }

// PAL60Symbol is defined as 1 to build a game with colours for a PAL console.
const PAL60Symbol = "PAL60"

// Folder returns the folder in Files that holds the game's source.
func (g *Game) Folder() string {
	folder, _, _ := strings.Cut(g.Name, "-")
	return folder
}

// Source returns the path in Files of the game's main source file.
func (g *Game) Source() string { return g.Folder() + "/" + g.Name + ".asm" }

// Games lists the built-in games, in the order of the menu.
var Games = []*Game{neonBricks, spaceRocks, tankX}

// All lists the built-in games, each followed by its further editions.
func All() (all []*Game) {
	for _, game := range Games {
		all = append(all, game)
		all = append(all, game.Editions...)
	}
	return all
}

// Lookup finds a game or an edition by its name, in any letter case, or returns nil.
func Lookup(name string) *Game {
	for _, game := range All() {
		if strings.EqualFold(game.Name, name) {
			return game
		}
	}
	return nil
}
