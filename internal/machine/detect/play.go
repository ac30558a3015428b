package detect

import (
	"math/bits"

	"github.com/sixer-emu/sixer/console"
	"github.com/sixer-emu/sixer/controller"
	"github.com/sixer-emu/sixer/internal/core/instrument"
	"github.com/sixer-emu/sixer/riot"
	"github.com/sixer-emu/sixer/tia"
)

type subject struct {
	image  []byte
	scheme string
}

const (
	// Play takes shortFrames, or up to longFrames while the program has shown no interest in any controller.
	shortFrames, longFrames = 150, 600
	// A habit is something that a program does in at least so many frames.
	habit = 12
)

// portUse is what a program was seen to do with one port.
type portUse struct {
	potReads, directionReads           int
	fireFrames, potFrames, stepsFrames int
	rows                               byte // the pins that it has pulled low one at a time
	low, sent                          byte // the pins that it pulls low now; the bits clocked out
	addressed                          bool

	// In the present frame:
	firePin bool
	pots    int
	bands   uint64 // of the picture, in which it read the directions
}

func (u *portUse) scansRows() bool { return bits.OnesCount8(u.rows) >= 3 && u.potReads >= habit }

// timesPots leaves out programs that read the fire pin too: paddles have none, so a joystick will do.
func (u *portUse) timesPots() bool   { return u.potFrames >= habit && u.fireFrames < habit }
func (u *portUse) countsSteps() bool { return u.stepsFrames >= habit }

func (u *portUse) endFrame() {
	const potReadsToTime, bandsToCount = 6, 10
	if u.firePin {
		u.fireFrames++
	}
	if u.pots >= potReadsToTime {
		u.potFrames++
	}
	if bits.OnesCount64(u.bands) >= bandsToCount {
		u.stepsFrames++
	}
	u.firePin, u.pots, u.bands = false, 0, 0
}

// drive notes the pins that the program pulls low.
func (u *portUse) drive(low byte) {
	const data, clock, eepromAddress = 0x04, 0x08, 0xA0
	if bits.OnesCount8(low) == 1 {
		u.rows |= low
	}
	if u.low&^low&clock != 0 {
		u.sent = u.sent<<1 | ^low&data/data
		u.addressed = u.addressed || u.sent == eepromAddress && low&^(data|clock) == 0
	}
	u.low = low
}

func note(c *console.Console, use *[2]portUse, a console.Access) {
	const bandCycles = 12 * console.LineCycles
	switch addr := console.Canonical(a.Addr, a.Write); {
	case a.Write:
		port := c.RIOT().A
		use[0].drive(^port.Driven() >> 4)
		use[1].drive(^port.Driven() & 0x0F)
	case addr == riot.SWCHA:
		for port := range use {
			use[port].directionReads++
			use[port].bands |= 1 << (a.Cycle / bandCycles % 64)
		}
	case addr >= tia.INPT0 && addr <= tia.INPT3:
		use[(addr-tia.INPT0)/2].potReads++
		use[(addr-tia.INPT0)/2].pots++
	case addr == tia.INPT4 || addr == tia.INPT5:
		use[addr-tia.INPT4].firePin = true
	}
}

// startingMoves is what gets most games past their titles: fire, the paddles' buttons, and RESET.
func startingMoves(frame int) (input console.Input) {
	const every, held = 20, 6
	if frame%every >= held || frame < every {
		return input
	}
	switch frame / every % 7 {
	case 1, 3:
		input.Ports[0].Buttons = controller.Fire
	case 2:
		input.Ports[0].Buttons = controller.Right
	case 4, 5:
		input.Switches = console.Reset
	}
	return input
}

// play powers on and tries to start a game. It returns no console if the program stops or never makes a frame.
func (s subject) play(kinds [2]controller.Kind) (*console.Console, [2]portUse) {
	var use [2]portUse
	c, err := console.New(s.image, console.Options{Scheme: s.scheme, Controllers: kinds})
	if err != nil {
		return nil, use
	}
	instrument.Of(c).OnPortAccess(func(a instrument.Access) { note(c, &use, console.Access(a)) })
	for frame := 0; frame < shortFrames || frame < longFrames && use[0].fireFrames+use[0].potFrames < habit; frame++ {
		c.SetInput(startingMoves(frame))
		if _, err := c.Advance(); err != nil {
			return nil, use
		}
		use[0].endFrame()
		use[1].endFrame()
	}
	instrument.Of(c).OnPortAccess(nil)
	return c, use
}
