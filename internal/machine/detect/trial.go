package detect

import (
	"bytes"
	"slices"

	"github.com/sixer-emu/sixer/cart"
	"github.com/sixer-emu/sixer/console"
	"github.com/sixer-emu/sixer/controller"
)

// A trial is how a few frames went under some controls.
type trial struct {
	ram     [][128]byte // the console's, after each frame
	memory  []byte      // the console's RAM and then the cartridge's, at the end
	picture uint32      // a checksum of the last frame's
}

// moves are the controls of one port, frame by frame.
type moves []controller.Controls

const (
	holdFrames    = 8 // which is long enough for a game that looks at its controls only now and then
	releaseFrames = 3
)

func hold(controls controller.Controls) moves { return slices.Repeat(moves{controls}, holdFrames) }

func holdButtons(buttons controller.Buttons) moves {
	return hold(controller.Controls{Buttons: buttons})
}

// tap lets go again, so that a mere copy of the pins leaves no trace.
func tap(buttons controller.Buttons) moves {
	held := holdButtons(buttons)[releaseFrames:]
	return append(held, make(moves, releaseFrames)...)
}

// try plays on with a controller in a port, and then takes the console back.
func (g *game) try(port int, kind controller.Kind, moves moves) *trial {
	c := g.machine
	var before console.Snapshot
	c.Save(&before)
	defer c.Restore(&before)
	c.Plug(port, kind)
	t := new(trial)
	for _, controls := range moves {
		var input console.Input
		input.Ports[port] = controls
		c.SetInput(input)
		frame, _ := c.Advance() // a stopped console just stays as it is
		t.ram = append(t.ram, frame.RAM)
	}
	t.memory = slices.Concat(c.RAM()[:], c.Cart().RAM())
	t.picture = c.LastFrame().VideoChecksum
	if memory, _ := c.Cart().Locate(cart.Base); memory == cart.Generated {
		return &trial{picture: t.picture} // such a kernel as PXE's stores every input, whether or not the game uses it
	}
	return t
}

// endsAs reports whether two trials left the same memory and picture.
func (t *trial) endsAs(other *trial) bool {
	return t.picture == other.picture && bytes.Equal(t.memory, other.memory)
}

// goesAs reports whether two trials were alike throughout.
func (t *trial) goesAs(other *trial) bool { return t.endsAs(other) && slices.Equal(t.ram, other.ram) }

// changes lists the addresses in memory where a trial ended otherwise than another.
func (t *trial) changes(other *trial) (addrs []int) {
	for addr, value := range t.memory {
		if value != other.memory[addr] {
			addrs = append(addrs, addr)
		}
	}
	return addrs
}

// notices reports whether holding any one of some sets of buttons makes a difference, however brief.
func (g *game) notices(port int, kind controller.Kind, sets ...controller.Buttons) bool {
	atRest := g.try(port, kind, holdButtons(0))
	return slices.ContainsFunc(sets, func(buttons controller.Buttons) bool {
		return !g.try(port, kind, holdButtons(buttons)).goesAs(atRest)
	})
}

// obeys reports whether any one of some sets of a joystick's buttons makes a difference that outlasts it.
func (g *game) obeys(port int, sets ...controller.Buttons) bool {
	atRest := g.try(port, controller.Joystick, tap(0))
	return slices.ContainsFunc(sets, func(buttons controller.Buttons) bool {
		return !g.try(port, controller.Joystick, tap(buttons)).endsAs(atRest)
	})
}
