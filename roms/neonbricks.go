package roms

import (
	"embed"

	"github.com/sixer-emu/sixer/controller"
)

var (
	//go:embed neonbricks/neonbricks.bin
	neonBricksImage []byte
	//go:embed neonbricks/neonbricks-pal60.bin
	neonBricksPAL60 []byte
	//go:embed neonbricks/neonbricks-plus.bin
	neonBricksPlusImage []byte
	//go:embed neonbricks/neonbricks-plus-pal60.bin
	neonBricksPlusPAL60 []byte
	//go:embed neonbricks/*.asm neonbricks/plus/*.asm neonbricks/demo.input include
	neonBricksFiles embed.FS
)

var neonBricks = &Game{
	Name:    "neonbricks",
	Title:   "Neon Bricks",
	Tagline: "Break 99 glowing walls, no two alike",
	Help: []Hint{
		{"left right", "move"},
		{"fire", "serve and shoot"},
		{"select", "choose a level"},
	},
	Controllers: [2]controller.Kind{controller.Paddles, controller.Joystick},
	Image:       neonBricksImage,
	PAL60:       neonBricksPAL60,
	Files:       neonBricksFiles,
	Editions:    []*Game{neonBricksPlus},
}

var neonBricksPlus = &Game{
	Name:    "neonbricks-plus",
	Title:   "Neon Bricks Plus",
	Tagline: "Creeping walls, captive balls, two players and saved scores",
	Help: []Hint{
		{"left right", "move"},
		{"fire", "serve and shoot"},
		{"select", "game; hold for level"},
	},
	Controllers: [2]controller.Kind{controller.Paddles, controller.SaveKey},
	Image:       neonBricksPlusImage,
	PAL60:       neonBricksPlusPAL60,
	Files:       neonBricksFiles,
}
