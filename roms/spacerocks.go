package roms

import (
	"embed"

	"github.com/sixer-emu/sixer/controller"
)

var (
	//go:embed spacerocks/spacerocks.bin
	spaceRocksImage []byte
	//go:embed spacerocks/spacerocks-pal60.bin
	spaceRocksPAL60 []byte
	//go:embed spacerocks/*.asm spacerocks/spacerocks.elf spacerocks/demo.input include
	//go:embed spacerocks/arm/*.bin spacerocks/arm/symbols.inc spacerocks/arm/*.[chs]
	spaceRocksFiles embed.FS
)

var spaceRocks = &Game{
	Name:    "spacerocks",
	Title:   "Space Rocks",
	Tagline: "Split rocks or fly tethered in Duel, alone or with a friend",
	Help: []Hint{
		{"left right", "turn"},
		{"up", "thrust"},
		{"down", "hyperspace or shield"},
		{"fire", "fire"},
		{"select", "Classic, Deluxe or Duel"},
	},
	Controllers: [2]controller.Kind{controller.Joystick, controller.QuadTariSaveKey},
	Image:       spaceRocksImage,
	PAL60:       spaceRocksPAL60,
	Files:       spaceRocksFiles,
}
