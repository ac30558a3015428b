package gametest

import (
	"os"
	"testing"

	"github.com/sixer-emu/sixer/console"
	"github.com/sixer-emu/sixer/internal/machine/drive"
	"github.com/sixer-emu/sixer/roms"
)

// A demo shows the title, and then starts a game with the fire button.
const (
	demoTitleFrames = 90
	demoPlayStart   = demoTitleFrames + 4
)

// PlayDemo plays the menu's preview of a game that has just been powered on, and fails if that does not go well from
// start to end. With -update it records the preview instead, from a bot that plays a frame each time it is called.
func (m *Machine) PlayDemo(t *testing.T, name string, bot func(), goesWell func() bool) {
	demo, err := drive.Parse(roms.DemoFile, roms.Lookup(name).Demo())
	if err != nil {
		t.Fatal(err)
	}
	var recorded drive.Log
	var held console.Input
	for frame := range roms.DemoFrames {
		now := drive.Moment{Frame: frame}
		if *update {
			m.recordDemoFrame(frame, bot)
		} else {
			m.SetInput(demo.At(now))
			m.Run(1)
		}
		if frame >= demoPlayStart && !goesWell() {
			t.Fatalf("the demo goes wrong in frame %d: in the game's folder, run go test -run Demo -update", frame)
		}
		if m.Input() != held {
			held = m.Input()
			recorded.Changes = append(recorded.Changes, drive.Change{Moment: now, Input: held})
		}
	}
	if *update {
		if err := os.WriteFile(roms.DemoFile, []byte(recorded.Text()), 0o666); err != nil {
			t.Fatal(err)
		}
	}
}

func (m *Machine) recordDemoFrame(frame int, bot func()) {
	m.Hold()
	if frame >= demoPlayStart {
		bot()
		return
	}
	if frame >= demoTitleFrames {
		m.Hold("fire")
	}
	m.Run(1)
}
