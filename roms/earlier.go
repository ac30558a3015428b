package roms

import (
	"embed"
	"io/fs"
)

// earlier has the images of built-in games whose players may hold saved states of format 1, which carry no image of
// their own. The files must never change. States of later formats need nothing here.
//
//go:embed earlier/*.a26
var earlier embed.FS

// EarlierImages returns the images that earlier releases had of the game. They are the candidates with which
// console.OpenState opens a saved state of format 1.
func (g *Game) EarlierImages() [][]byte {
	image, err := fs.ReadFile(earlier, "earlier/"+g.Name+".a26")
	if err != nil { // the game is newer than that format
		return nil
	}
	return [][]byte{image}
}
