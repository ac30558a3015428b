package input

import "github.com/sixer-emu/sixer/controller"

// shortestTap is for how many frames the briefest press counts, as some games look only in every other frame.
const shortestTap = 2

// A latch holds bits for as long as they are down, and for at least shortestTap frames.
type latch struct {
	down uint32
	taps [shortestTap]uint32
}

func (l *latch) set(down, pressed uint32) {
	for i := range l.taps {
		l.taps[i] |= pressed
	}
	l.down = down
}

func (l *latch) next() uint32 {
	value := l.down | l.taps[0]
	copy(l.taps[:], l.taps[1:])
	l.taps[shortestTap-1] = 0
	return value
}

// A player is what one person holds down, by keyboard and by gamepad.
type player struct {
	latch
	newest controller.Buttons // of each pair of opposite directions, the one pressed last
	stick  [2]float64
}

var opposites = [...]controller.Buttons{controller.Up | controller.Down, controller.Left | controller.Right}

func (p *player) set(down, pressed controller.Buttons) {
	p.latch.set(uint32(down), uint32(pressed))
	for _, pair := range opposites {
		if fresh := pressed & pair; fresh != 0 {
			lowestBit := fresh & -fresh
			p.newest = p.newest&^pair | lowestBit
		}
	}
}

func (p *player) next() controller.Buttons {
	buttons := controller.Buttons(p.latch.next())
	for _, pair := range opposites {
		if buttons&pair == pair {
			buttons = buttons&^pair | p.newest&pair
		}
	}
	return buttons
}
