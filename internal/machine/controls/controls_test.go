package controls

import (
	"testing"

	"github.com/sixer-emu/sixer/console"
	"github.com/sixer-emu/sixer/controller"
)

func TestRandomInputRoundTripsAndIsPossible(t *testing.T) {
	const vertical, horizontal = controller.Up | controller.Down, controller.Left | controller.Right
	var seen controller.Buttons
	for frame := 0; frame < 8000; frame += 8 {
		input := Random(7, frame)
		var again console.Input
		if err := Hold(&again, Tokens(input)...); err != nil || again != input {
			t.Fatalf("%v comes back as %v, %v", input, again, err)
		}
		held := input.Ports[0].Buttons
		seen |= held
		if held&vertical == vertical || held&horizontal == horizontal {
			t.Fatalf("frame %d holds opposite directions", frame)
		}
	}
	if seen != 2*controller.SecondFire-1 {
		t.Errorf("only the buttons %b were pressed", seen)
	}
}
