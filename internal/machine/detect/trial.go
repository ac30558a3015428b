package detect

import (
	"hash/crc32"

	"github.com/sixer-emu/sixer/console"
	"github.com/sixer-emu/sixer/controller"
)

const trialFrames = 9

// A trial is how a few frames went under some controls.
type trial struct {
	ram              [trialFrames][128]byte
	cartRAM, picture uint32 // checksums, at the end
}

// try plays on with a controller held one way, and then takes the console back.
func try(c *console.Console, port int, kind controller.Kind, controls controller.Controls) *trial {
	var before console.Snapshot
	c.Save(&before)
	defer c.Restore(&before)
	var input console.Input
	input.Ports[port] = controls
	c.Plug(port, kind)
	c.SetInput(input)
	t := new(trial)
	for i := range t.ram {
		frame, _ := c.Advance() // a stopped console just stays as it is
		t.ram[i] = frame.RAM
	}
	t.cartRAM, t.picture = crc32.ChecksumIEEE(c.Cart().RAM()), crc32.ChecksumIEEE(c.LastFrame().Video)
	return t
}

func differ(a, b *trial) bool { return *a != *b }

// follows reports whether some byte of RAM goes steadily one way when the controller turns right, and the other way
// when it turns left. Only a program that decodes that controller's code does so.
func follows(c *console.Console, port int, kind controller.Kind) bool {
	const steady = trialFrames - 3 // allows for a late start, and for a value that wraps
	speed := int16(2)
	if kind == controller.Driving {
		speed = 1 // it is read once a frame
	}
	right, left := try(c, port, kind, controller.Controls{X: speed}), try(c, port, kind, controller.Controls{X: -speed})
	for addr := range right.ram[0] {
		if r, l := right.drift(addr), left.drift(addr); r*l < 0 && min(r*r, l*l) >= steady*steady {
			return true
		}
	}
	return false
}

// drift returns the frames in which a byte went up a little, less those in which it went down a little.
func (t *trial) drift(addr int) (sum int) {
	const little = 32
	for i := 1; i < trialFrames; i++ {
		switch change := int8(t.ram[i][addr] - t.ram[i-1][addr]); {
		case change > 0 && change <= little:
			sum++
		case change < 0 && change >= -little:
			sum--
		}
	}
	return sum
}
