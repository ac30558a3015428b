package console

import (
	"github.com/sixer-emu/sixer/controller"
)

// Switches is a set of the console's switches that are away from their usual positions.
type Switches uint8

// The switches, by their bits in SWCHB.
const (
	Reset            Switches = 0x01
	Select           Switches = 0x02
	BlackAndWhite    Switches = 0x08
	LeftDifficultyA  Switches = 0x40
	RightDifficultyA Switches = 0x80

	switchesAtRest = 0x3F
)

// Input is all that the players can do. The zero value holds nothing, with the switches at colour and difficulty B.
type Input struct {
	Ports    [2]controller.Controls // left, right
	Switches Switches
}

// SetInput sets the controls and the switches, which stay so until the next call.
func (c *Console) SetInput(input Input) {
	for port, controls := range input.Ports {
		if controls != c.ports[port].Controls {
			c.latchFire(port, c.cpu.Cycles)
			c.ports[port].SetControls(c.cpu.Cycles, controls)
		}
	}
	c.switches = input.Switches
	c.riot.B.Outside = switchesAtRest ^ byte(input.Switches)
	c.riot.SetPinsA(c.directionPins(c.cpu.Cycles))
}

// Input returns what is being held.
func (c *Console) Input() Input {
	return Input{Ports: [2]controller.Controls{c.ports[0].Controls, c.ports[1].Controls}, Switches: c.switches}
}

// Controllers returns what is plugged into the left and the right port.
func (c *Console) Controllers() [2]controller.Kind {
	return [2]controller.Kind{c.ports[0].Kind, c.ports[1].Kind}
}

// Plug puts another kind of controller in the left (0) or the right (1) port.
func (c *Console) Plug(port int, kind controller.Kind) {
	c.latchFire(port, c.cpu.Cycles)
	c.ports[port].Plug(c.cpu.Cycles, kind)
	c.riot.SetPinsA(c.directionPins(c.cpu.Cycles))
}

// SaveKey returns the contents of the SaveKey, for the caller to read or replace, or nil if none is plugged in.
// Of several it is the first in the right port. Snapshots and saved states include the contents.
func (c *Console) SaveKey() *controller.Memory {
	if chips := c.saveKeys(); len(chips) > 0 {
		return &chips[0].Memory
	}
	return nil
}

// saveKeys lists the chips of all SaveKeys that are plugged in, the right port's first.
func (c *Console) saveKeys() []*controller.EEPROM {
	return append(c.ports[1].SaveKeys(), c.ports[0].SaveKeys()...)
}

// latchFire lets the TIA's latch see a port's fire pin, and must come before anything that can change that pin.
// Controls that were set in this very cycle have not been held for any time, so they do not count.
func (c *Console) latchFire(port int, cycle int64) {
	p := &c.ports[port]
	if c.tia.LatchesFire() && cycle > p.Motion.Since && p.Sense(cycle).FireLow {
		c.tia.NoteFire(port)
	}
}

// directionPins returns the levels that the controllers give port A. The left one has its high nibble.
func (c *Console) directionPins(cycle int64) byte {
	return ^(c.ports[0].Sense(cycle).Low<<4 | c.ports[1].Sense(cycle).Low)
}

// drivePorts gives both controllers the levels that the RIOT now puts on port A.
func (c *Console) drivePorts(cycle int64) {
	c.latchFire(0, cycle) // a keypad answers on the fire pin
	c.latchFire(1, cycle)
	levels := c.riot.A.Driven()
	c.drivePort(&c.ports[0], cycle, levels>>4)
	c.drivePort(&c.ports[1], cycle, levels)
	c.riot.SetPinsA(c.directionPins(cycle))
}
