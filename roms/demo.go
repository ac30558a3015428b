package roms

import "io/fs"

// DemoFile is an input file in each game's folder. It has what the game's bot held for DemoFrames frames, in a short
// game from a zeroed console.
const (
	DemoFile   = "demo.input"
	DemoFrames = 1800
)

// Demo returns the text of the game's DemoFile.
func (g *Game) Demo() string {
	text, _ := fs.ReadFile(g.Files, g.Folder()+"/"+DemoFile) // it is embedded
	return string(text)
}
