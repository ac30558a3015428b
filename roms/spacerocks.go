package roms

import (
	"embed"

	"github.com/sixer-emu/sixer/controller"
)

var (
	//go:embed spacerocks/spacerocks.bin
	spaceRocksImage []byte
	//go:embed spacerocks/*.asm spacerocks/arm/symbols.inc spacerocks/arm/thumb.bin spacerocks/demo.input include
	spaceRocksFiles embed.FS
)

var spaceRocks = &Game{
	Name:    "spacerocks",
	Title:   "Space Rocks",
	Tagline: "Fly, fire and split the rocks, fifty sprites at once",
	Help: []Hint{
		{"left right", "turn"},
		{"up", "thrust"},
		{"down", "hyperspace or shield"},
		{"fire", "fire"},
		{"select", "Classic or Deluxe"},
	},
	Controllers: [2]controller.Kind{controller.Joystick, controller.Joystick},
	Image:       spaceRocksImage,
	Files:       spaceRocksFiles,
}
