package roms

import (
	"embed"

	"github.com/sixer-emu/sixer/controller"
)

var (
	//go:embed neonbricks/neonbricks.bin
	neonBricksImage []byte
	//go:embed neonbricks/*.asm neonbricks/demo.input include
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
	Files:       neonBricksFiles,
}
