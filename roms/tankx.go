package roms

import (
	"embed"

	"github.com/sixer-emu/sixer/controller"
)

var (
	//go:embed tankx/tankx.bin
	tankXImage []byte
	//go:embed tankx/*.asm tankx/*.h include
	tankXFiles embed.FS
)

var tankX = &Game{
	Name:    "tankx",
	Title:   "TankX",
	Tagline: "One tank, one life, and you set the pace",
	Help: []Hint{
		{"W A S D", "drive"},
		{"Space", "start and fire"},
		{"K and L", "faster and slower"},
	},
	Controllers: [2]controller.Kind{controller.BoosterGrip, controller.SaveKey},
	Image:       tankXImage,
	Files:       tankXFiles,
}
