package roms

import (
	"embed"

	"github.com/sixer-emu/sixer/controller"
)

//go:embed spacerocks/spacerocks.bin
var spaceRocksImage []byte

//go:embed spacerocks/*.asm spacerocks/arm/symbols.inc spacerocks/arm/thumb.bin include
var spaceRocksFiles embed.FS

var spaceRocks = &Game{
	Name:    "spacerocks",
	Title:   "Space Rocks",
	Tagline: "Fly, fire and split the rocks, fifty sprites at once",
	Help: []Hint{
		{"Left, Right", "turn"},
		{"Up", "thrust"},
		{"Down", "hyperspace or shield"},
		{"Space", "fire"},
	},
	Controllers: [2]controller.Kind{controller.Joystick, controller.Joystick},
	Image:       spaceRocksImage,
	Files:       spaceRocksFiles,
}
