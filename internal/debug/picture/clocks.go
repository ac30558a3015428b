package picture

import (
	"image"
	"image/color"

	"github.com/sixer-emu/sixer/console"
	"github.com/sixer-emu/sixer/internal/debug/inspect"
)

// staleBrightness is how brightly the last frame shows beyond the beam, in per cent of the present one.
const staleBrightness = 45

// Clocks draws a screen with one pixel for each colour clock, and with no margins or marks. It has the 160 visible
// clocks of each line or, as a timeline, all 228 with the writes to the TIA over a dim picture. It draws on the spare
// image if that has the right size.
func Clocks(spare *image.RGBA, screen *inspect.Screen, timeline bool) *image.RGBA {
	firstClock, brightness := inspect.BlankClocks, 100
	if timeline {
		firstClock, brightness = 0, 40
	}
	size := image.Rect(0, 0, inspect.LineClocks-firstClock, max(screen.Lines(), leastLines))
	clocks := spare
	if clocks == nil || clocks.Rect != size {
		clocks = image.NewRGBA(size)
	}
	var fresh, stale [128]color.RGBA
	for i, c := range screen.Standard.Palette() {
		fresh[i] = dimmed(c, brightness)
		stale[i] = dimmed(c, brightness*staleBrightness/100)
	}
	for line := range size.Dy() {
		for clock := firstClock; clock < inspect.LineClocks; clock++ {
			x, video := clock-inspect.BlankClocks, screen.Shown(line, clock).Video
			c := blank
			switch at := line*console.Width + x; {
			case x < 0 || at >= len(video):
			case isStale(screen, line, clock):
				c = stale[video[at]/2]
			default:
				c = fresh[video[at]/2]
			}
			clocks.SetRGBA(clock-firstClock, line, c)
		}
	}
	if timeline {
		markWrites(clocks, screen, &screen.Last)
		markWrites(clocks, screen, &screen.Present)
	}
	return clocks
}

// isStale reports whether a place shows the last frame while the present one is under way. As a frame begins, the last
// is all that there is to see.
func isStale(screen *inspect.Screen, line, clock int) bool {
	return screen.Beam.Line > 0 && !screen.Fresh(line, clock)
}

// markWrites fills the CPU cycle of each write, so that the write lands at the mark's right edge.
func markWrites(timeline *image.RGBA, screen *inspect.Screen, scan *inspect.Scan) {
	for _, w := range scan.Writes {
		if !screen.Shows(scan, w) {
			continue
		}
		line, clock := w.Cycle()
		colour := ColourOf(w.Register)
		if isStale(screen, line, clock) {
			colour = dimmed(colour, staleBrightness)
		}
		for i := range inspect.CycleClocks {
			timeline.SetRGBA(clock+i, line, colour)
		}
	}
}
