package sixer_test

import (
	"fmt"
	"log"
	"os"

	"github.com/sixer-emu/sixer"
	"github.com/sixer-emu/sixer/console"
)

// This opens a source file that reads a paddle, and turns the paddle that was plugged in for it.
func ExampleOpen() {
	machine, err := sixer.Open(os.DirFS("testdata/controllers"), "paddles.asm", sixer.Options{})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(machine.Controllers())

	var input console.Input
	input.Ports[0].Paddles[0] = 250
	machine.SetInput(input)
	frame, err := machine.RunFrame()
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println("the paddle had charged after line", frame.RAM[0])
	// Output:
	// [paddles joystick]
	// the paddle had charged after line 31
}
