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
	Name        string // as commands take it; also its folder
	Title       string
	Tagline     string // one short line for a menu
	Help        []Hint
	Controllers [2]controller.Kind
	Image       []byte
	Files       fs.FS // rooted at this folder, with all that Source includes, and the demo
}

// A Hint says what some controls do in a game. They are named as in an input file, with spaces between.
type Hint struct{ Controls, Action string }

// Source returns the path in Files of the game's main source file.
func (g *Game) Source() string { return g.Name + "/" + g.Name + ".asm" }

// Games lists the built-in games, in the order of the menu.
var Games = []*Game{neonBricks, spaceRocks, tankX}

// Lookup finds a game by its name, in any letter case, or returns nil.
func Lookup(name string) *Game {
	for _, game := range Games {
		if strings.EqualFold(game.Name, name) {
			return game
		}
	}
	return nil
}
