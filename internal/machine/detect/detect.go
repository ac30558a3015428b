// Package detect finds out what a program needs by running it: its cartridge's scheme and start bank where the image's
// bytes leave doubt, whether the image is a multicart, its controllers, and which of them is the first player's.
//
// Every run powers on with a running timer and all else zeroed, so the same image always gets the same verdicts.
package detect

import (
	"github.com/sixer-emu/sixer/console"
	"github.com/sixer-emu/sixer/controller"
)

// A Cartridge is an image with the way to run it.
type Cartridge struct {
	Image     []byte
	Scheme    string // "" for the best guess from the image's bytes
	StartBank *int   // nil for the scheme's usual one
}

func (c Cartridge) powerOn(kinds [2]controller.Kind) (*console.Console, error) {
	return console.New(c.Image, console.Options{
		Scheme: c.Scheme, StartBank: c.StartBank, Controllers: kinds, PowerOn: console.RandomTimer,
	})
}
