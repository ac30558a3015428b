package gametest

import (
	"os"
	"testing"

	"github.com/sixer-emu/sixer/console"
	"github.com/sixer-emu/sixer/controller"
	"github.com/sixer-emu/sixer/roms"
)

// PlayDemo plays the menu's preview of a game that has just been powered on, and fails if that does not go well from
// start to end. With -update it records the preview instead, from a bot that plays a frame each time it is called.
func (m *Machine) PlayDemo(t *testing.T, name string, bot func(), goesWell func() bool) {
	const titleFrames, startFrames, frames = 90, 4, 1800
	moves := roms.Lookup(name).Demo()
	if !*update && len(moves) != frames {
		t.Fatalf("the demo has %d frames", len(moves))
	}
	var recorded []byte
	for frame := range frames {
		var input console.Input
		switch {
		case !*update:
			input.Ports[0] = moves[frame]
		case frame >= titleFrames && frame < titleFrames+startFrames:
			input.Ports[0].Buttons = controller.Fire
		}
		if m.SetInput(input); *update && frame >= titleFrames+startFrames {
			bot()
		} else {
			m.Run(1)
		}
		if frame >= titleFrames+startFrames && !goesWell() {
			t.Fatalf("the demo goes wrong in frame %d: in the game's folder, run go test -run Demo -update", frame)
		}
		recorded = roms.AppendMove(recorded, m.Input().Ports[0])
	}
	if *update {
		if err := os.WriteFile(roms.DemoFile, recorded, 0o666); err != nil {
			t.Fatal(err)
		}
	}
}
