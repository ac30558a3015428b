package player

import (
	"slices"
	"sort"

	"github.com/sixer-emu/sixer/console"
	"github.com/sixer-emu/sixer/controller"
	"github.com/sixer-emu/sixer/internal/play/player/input"
	"github.com/sixer-emu/sixer/tia"
)

// A Sweep learns which part of a paddle's travel a game uses. A game times how long the paddle takes to charge, so it
// can tell apart only the positions that charge between its first look and its last. That is seldom more than a third
// of the travel, and without this most of the mouse's way would do nothing.
type Sweep struct {
	first, last int64 // cycles after the capacitors were let go
	found       bool
}

// Tune is called once a frame, and now and then gives a mapper what it has learnt.
func (s *Sweep) Tune(m *input.Mapper, frame int, copyOfConsole func() *console.Console) {
	const first, interval = 5, 60 // a game may read its paddles otherwise once play begins
	if frame%interval == first && slices.Contains(m.Kinds[:], controller.Paddles) {
		s.watch(copyOfConsole)
		m.Sweep = s.positions()
	}
}

// timePaddles runs a few frames with every paddle at a position. It returns when the game looked at one, in cycles
// since it last let go of the capacitors, and the longest time between two lettings go.
func timePaddles(c *console.Console, position int16) (looks []int64, period int64) {
	const frames = 5
	input := console.Input{Switches: c.Input().Switches}
	for port := range input.Ports {
		input.Ports[port].Paddles = [2]int16{position, position}
	}
	c.SetInput(input)
	var released int64
	dumped := false
	defer c.Observe(console.Observer{Access: func(a console.Access) {
		switch register := console.Canonical(a.Addr, a.Write); {
		case a.Write && register == tia.VBLANK:
			wasDumped := dumped
			dumped = a.Value&tia.DumpsPaddles != 0
			if wasDumped && !dumped {
				if released > 0 {
					period = max(period, a.Cycle-released)
				}
				released = a.Cycle
			}
		case !a.Write && register >= tia.INPT0 && register <= tia.INPT3 && released > 0 && !dumped:
			looks = append(looks, a.Cycle-released)
		}
	}})()
	for range frames {
		_, _ = c.Advance() // the game itself reports a fault
	}
	return looks, period
}

// watch experiments on copies of the console. A paddle that charges at once shows how often the game measures, and one
// that is slowest keeps it looking for as long as it will.
func (s *Sweep) watch(copyOfConsole func() *console.Console) {
	const fewestLooks = 24
	_, period := timePaddles(copyOfConsole(), controller.PaddleRange)
	looks, _ := timePaddles(copyOfConsole(), -controller.PaddleRange)
	looks = slices.DeleteFunc(looks, func(look int64) bool { return period > 0 && look > period })
	slices.Sort(looks)
	looks = slices.Compact(looks)
	// A late look by itself only asks whether there is a paddle.
	for len(looks) > 1 && looks[len(looks)-1]-looks[len(looks)-2] > 10*console.LineCycles {
		looks = looks[:len(looks)-1]
	}
	if len(looks) < fewestLooks {
		return
	}
	if !s.found {
		*s = Sweep{first: looks[0], found: true}
	}
	s.first = min(s.first, looks[0])
	s.last = max(s.last, looks[len(looks)-1])
}

// positions returns the least and the greatest position worth giving a paddle, or zeros if they are not known.
func (s *Sweep) positions() [2]int16 {
	const margin = 6
	if !s.found {
		return [2]int16{}
	}
	return [2]int16{
		max(chargedBy(s.last)-margin, -controller.PaddleRange),
		min(chargedBy(s.first)+margin, controller.PaddleRange),
	}
}

// chargedBy returns the leftmost position at which a paddle has charged after so many cycles.
func chargedBy(cycles int64) int16 {
	position := func(i int) int16 { return int16(i - controller.PaddleRange) }
	return position(sort.Search(2*controller.PaddleRange, func(i int) bool {
		turned := controller.Controls{Paddles: [2]int16{position(i)}}
		port := controller.Port{Kind: controller.Paddles, Controls: turned}
		return port.Charged(cycles, 0)
	}))
}
