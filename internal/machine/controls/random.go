package controls

import (
	"math/rand/v2"

	"github.com/sixer-emu/sixer/console"
	"github.com/sixer-emu/sixer/controller"
)

// Random returns what a seeded player holds in a frame, with whatever controllers are plugged in. It depends on nothing
// but its arguments. The player holds each move for several frames, never pushes opposite directions together, and
// presses RESET after a second and then now and again, as well as SELECT. The other switches stay as they are.
func Random(seed uint64, frame int) (input console.Input) {
	const holdFrames, firstReset, resetOdds = 8, 8, 150
	turn := uint64(max(frame, 0) / holdFrames)
	if chance := mix(seed, turn, 0) % resetOdds; turn == firstReset || turn > firstReset && chance == 0 {
		input.Switches = console.Reset
	} else if turn > firstReset && chance == 1 {
		input.Switches = console.Select
	}
	for i := range input.Ports {
		// Buttons change every turn, and directions less often, so that the player gets somewhere.
		quick, slow := mix(seed, turn, 1+2*uint64(i)), mix(seed, turn/3, 2+2*uint64(i))
		port := &input.Ports[i]
		port.Buttons = controller.Buttons(quick)&(controller.Fire|controller.Fire2) |
			controller.Buttons(quick>>8&(quick>>16))&(controller.Booster|controller.Trigger) |
			[...]controller.Buttons{0, controller.Up, controller.Down}[slow%3] |
			[...]controller.Buttons{0, controller.Left, controller.Right}[slow>>8%3]
		if key := quick >> 32 % 24; key < uint64(len(keypadKeys)) {
			port.Buttons |= controller.Key1 << key
		}
		second := controller.Buttons(quick>>48)&controller.Fire |
			[...]controller.Buttons{0, controller.Up, controller.Down}[slow>>56%3] |
			[...]controller.Buttons{0, controller.Left, controller.Right}[slow>>58%3]
		port.Buttons |= second.OnSecondJoystick()
		for j := range port.Paddles {
			port.Paddles[j] = int16(slow>>(16+12*j)%(2*controller.PaddleRange+1)) - controller.PaddleRange
		}
		port.X, port.Y = int16(slow>>40%3)-1, int16(slow>>48%3)-1
	}
	return input
}

func mix(seed, turn, stream uint64) uint64 {
	const golden = 0x9E3779B97F4A7C15 // spreads neighbouring seeds apart
	var source rand.PCG
	source.Seed((seed+1)*golden, (turn*8+stream)*golden)
	return source.Uint64()
}
