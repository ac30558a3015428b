package player

import (
	"image"
	"maps"
	"slices"
	"time"
)

// stripReach is how many pictures a strip has on each side of the present.
const stripReach = 7

// A strip has a picture of each second of the history around the place that a rewind has reached.
type strip struct {
	pictures   map[int64]*image.RGBA // by the second since power-on; nil until a rewind begins
	start, now int64                 // the cycles at which the rewind began, and that it has reached
	second     int64                 // in cycles
}

// moveTo is called before the history forgets what lies after a cycle.
func (s *strip) moveTo(g *Game, cycle int64) {
	if s.pictures == nil {
		*s = strip{pictures: map[int64]*image.RGBA{}, start: cycle, second: g.console.Standard().CyclesPerSecond()}
	}
	s.now = cycle
	present := cycle / s.second
	maps.DeleteFunc(s.pictures, func(second int64, _ *image.RGBA) bool { return second > present+stripReach })
	for second := max(present-stripReach, g.history.Start()/s.second); second <= present; second++ {
		if s.pictures[second] == nil {
			middle := second*s.second + s.second/2
			g.spare.Restore(&g.history.States[g.history.Latest(middle)].Snapshot)
			s.pictures[second] = g.still(g.spare.Console)
		}
	}
}

// A StripFrame is a picture of one second of the game.
type StripFrame struct {
	Picture *image.RGBA
	// Start is when that second began, in seconds after the place that the rewind has reached.
	Start float64
}

// Strip returns pictures of what a rewind has passed and is coming to, in their order, and how far back it has gone.
// There are none unless the game is being rewound.
func (p *Player) Strip() (frames []StripFrame, back time.Duration) {
	s := &p.strip
	if s.pictures == nil {
		return nil, 0
	}
	for _, second := range slices.Sorted(maps.Keys(s.pictures)) {
		frames = append(frames, StripFrame{s.pictures[second], float64(second) - float64(s.now)/float64(s.second)})
	}
	return frames, time.Duration(s.start-s.now) * time.Second / time.Duration(s.second)
}
