// Package pace decides when each emulated frame is run, so that a game has its true speed on any display.
//
// Frames fall due by the wall clock. One that is due within Tolerance of a display refresh is run in that refresh, with
// the freshest input; any other is run by a timer, so sound is made evenly even while drawing is slow or has stopped.
// Where the display's rate is all but a multiple of the game's, as 60 Hz is of NTSC's 59.92, the frames lock to it, and
// scrolling is perfectly smooth. Times are durations since any fixed moment.
package pace

import "time"

const (
	// Tolerance is how early or late a frame may be run.
	Tolerance = 3 * time.Millisecond
	// MaxStretch is the part by which locking to the display may change the speed.
	MaxStretch = 0.002
	// longestDelay is the most lost time that is made up for. A longer stall is taken as a pause.
	longestDelay = 200 * time.Millisecond
)

// A Step runs a frame and returns how long it lasts, which is more than 0.
type Step func() time.Duration

// A Clock knows when the next frame is due. The zero value is stopped.
type Clock struct {
	running bool
	due     time.Duration
	length  time.Duration // of the last frame, until that has been stretched
}

// Stop makes the clock wait for the next Refresh, and start afresh there.
func (c *Clock) Stop() { c.running = false }

// Refresh runs the frames that belong in a refresh of the display.
func (c *Clock) Refresh(now time.Duration, step Step) {
	if !c.running {
		*c = Clock{running: true, due: now}
	}
	c.run(now, now+Tolerance, step)
	if lag := now - (c.due - c.length); lag.Abs() < 2*Tolerance {
		limit := time.Duration(float64(c.length) * MaxStretch)
		c.due += min(max(lag/8, -limit), limit)
		c.length = 0
	}
}

// CatchUp runs the frames that no refresh has come for, and returns how long to wait before calling it again.
func (c *Clock) CatchUp(now time.Duration, step Step) time.Duration {
	if !c.running {
		return 4 * Tolerance
	}
	c.run(now, now-Tolerance, step)
	return c.due + Tolerance - now
}

func (c *Clock) run(now, through time.Duration, step Step) {
	if now-c.due > longestDelay {
		c.due = through
	}
	for c.running && c.due <= through {
		c.length = step()
		c.due += c.length
	}
}
