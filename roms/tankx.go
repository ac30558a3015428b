package roms

import (
	"embed"

	"github.com/sixer-emu/sixer/controller"
)

var (
	//go:embed tankx/tankx.bin
	tankXImage []byte
	//go:embed tankx/tankx-pal60.bin
	tankXPAL60 []byte
	//go:embed tankx/*.asm tankx/*.h tankx/demo.input include
	tankXFiles embed.FS
)

var tankX = &Game{
	Name:    "tankx",
	Title:   "TankX",
	Tagline: "One life, six gears, eight bosses: you set the pace",
	Help: []Hint{
		{"up left down right", "drive"},
		{"fire", "start and fire"},
		{"booster trigger", "faster and slower"},
	},
	Controllers: [2]controller.Kind{controller.BoosterGrip, controller.SaveKey},
	Image:       tankXImage,
	PAL60:       tankXPAL60,
	Files:       tankXFiles,
}
