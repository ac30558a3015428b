package player

import (
	"fmt"
	"time"

	"github.com/sixer-emu/sixer/internal/play/player/input"
)

// A rateMeter counts frames over about a second.
type rateMeter struct {
	since     time.Duration
	frames    int
	perSecond float64
}

func (m *rateMeter) count(now time.Duration) {
	if elapsed := now - m.since; m.frames == 0 {
		m.since = now
	} else if elapsed >= time.Second {
		*m = rateMeter{since: now, perSecond: float64(m.frames) / elapsed.Seconds()}
	}
	m.frames++
}

// Status is what a window shows around the picture.
type Status struct {
	Paused, Rewinding, FastForwarding bool
	HistoryEnded                      bool // a rewind can go no further
	RecordingGIF, RecordingTest       bool
	EarlierVersion                    bool // of the ROM is running, from a saved state
	Muted, Overlay                    bool
	Machine                           string // the TV standard and the cartridge's type
	Lines                             int
	FramesPerSecond                   float64
}

// Status describes the game, of which there must be one.
func (p *Player) Status() Status {
	scheme, _ := p.game.console.Cart().Scheme()
	rewinding := p.Input.Holds(input.Rewind)
	return Status{
		Paused: p.paused, Rewinding: rewinding, HistoryEnded: rewinding && p.historyEnded,
		FastForwarding: p.Input.Holds(input.FastForward) && !p.paused && !rewinding,
		RecordingGIF:   p.gif != nil, RecordingTest: p.recording != nil, Muted: p.muted, Overlay: p.overlay,
		EarlierVersion: p.game.isEarlierVersion(),
		Machine:        fmt.Sprintf("%v · %s", p.game.console.Standard(), scheme.Name),
		Lines:          p.game.lines, FramesPerSecond: p.rate.perSecond,
	}
}
