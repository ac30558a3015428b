package tankx_test

import (
	"testing"

	"github.com/sixer-emu/sixer/console"
	"github.com/sixer-emu/sixer/roms/internal/gametest"
)

// drawSheet keeps a picture with a frame of each stage, taken while the bot's shot is halfway up the road.
func drawSheet(t *testing.T, file string, reach func(g game, stage int)) {
	const across, stages, top, bottom, gap = 4, 8, 37, 236, 4
	const width, height = 2*console.Width + gap, bottom - top + gap
	sheet := gametest.NewCollage(t, across*width-gap, stages/across*height-gap)
	for stage := range stages {
		g := start(t, 5*stage)
		reach(g, stage)
		for frame := 0; frame < 3*second || abs(g.Get("shotY")-120) > 8 || g.Get("flash") != 0; frame++ {
			if !g.playing() {
				t.Fatalf("the bot crashed in stage %d", stage+1)
			}
			g.botFrame()
		}
		sheet.Paste(g.Crop(0, top, console.Width, bottom), stage%across*width, stage/across*height)
	}
	sheet.Keep(t, file)
}

func TestManualShowsTheLands(t *testing.T) {
	drawSheet(t, "lands.png", func(g game, stage int) {
		g.Set("stage", stage)
		for range 3 * second {
			g.botFrame()
		}
	})
}

func TestManualShowsTheBosses(t *testing.T) {
	drawSheet(t, "bosses.png", func(g game, stage int) {
		g.meetBoss(stage)
		g.Set("grace", 2*second)
	})
}
