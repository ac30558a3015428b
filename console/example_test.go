package console_test

import (
	"fmt"
	"log"

	"github.com/sixer-emu/sixer/console"
	"github.com/sixer-emu/sixer/controller"
	"github.com/sixer-emu/sixer/roms"
)

// Play a built-in game for a second with fire held.
func Example() {
	game := roms.Lookup("tankx")
	c, err := console.New(game.Image, console.Options{Controllers: game.Controllers})
	if err != nil {
		log.Fatal(err)
	}
	var input console.Input
	input.Ports[0].Buttons = controller.Fire
	c.SetInput(input)

	var frame *console.Frame
	for range 60 {
		frame, err = c.RunFrame()
		if err != nil {
			log.Fatal(err)
		}
	}
	fmt.Printf("frame %d: %v, %d lines, %d pixels, %d samples\n",
		frame.Number, c.Standard(), frame.Lines, len(frame.Video), len(frame.Audio))
	// Output: frame 59: NTSC, 262 lines, 41920 pixels, 524 samples
}

// A snapshot lets a search try several moves from one position.
func ExampleConsole_Save() {
	c, err := console.New(roms.Lookup("neonbricks").Image, console.Options{})
	if err != nil {
		log.Fatal(err)
	}
	var position console.Snapshot
	c.Save(&position)
	for _, move := range []controller.Buttons{controller.Left, controller.Right} {
		c.Restore(&position)
		c.SetInput(console.Input{Ports: [2]controller.Controls{{Buttons: move}}})
		frame, err := c.RunFrame()
		fmt.Println(frame.Number, err)
	}
	// Output:
	// 0 <nil>
	// 0 <nil>
}

// An observer sees each instruction, bus cycle or TIA write.
func ExampleConsole_Observe() {
	c, err := console.New(roms.Lookup("neonbricks").Image, console.Options{})
	if err != nil {
		log.Fatal(err)
	}
	lastLine := 0
	remove := c.Observe(console.Observer{Instruction: func(uint16) { lastLine = max(lastLine, c.Beam().Line) }})
	defer remove()
	_, err = c.RunFrame()
	fmt.Println(lastLine >= 261, err)
	// Output: true <nil>
}

// A saved state carries its cartridge, so it opens without the ROM.
func ExampleOpenState() {
	c, err := console.New(roms.Lookup("neonbricks").Image, console.Options{})
	if err != nil {
		log.Fatal(err)
	}
	if _, err := c.RunFrame(); err != nil {
		log.Fatal(err)
	}
	state, err := c.SaveState()
	if err != nil {
		log.Fatal(err)
	}

	later, err := console.OpenState(state, console.Options{})
	if err != nil {
		log.Fatal(err)
	}
	frame, err := later.RunFrame()
	fmt.Println(frame.Number, err)
	// Output: 1 <nil>
}
