package console

import (
	"github.com/sixer-emu/sixer/cart"
	"github.com/sixer-emu/sixer/internal/core/fastpath"
	"github.com/sixer-emu/sixer/internal/core/instrument"
	"github.com/sixer-emu/sixer/riot"
	"github.com/sixer-emu/sixer/tia"
)

// bus is the console as the processor sees it. The processor calls it for each access that its view does not serve.
type bus Console

func (b *bus) Read(cycle int64, addr uint16) (value byte) {
	c := (*Console)(b)
	access := cart.Access{Cycle: cycle, Addr: addr & addressMask}
	access.Data = c.cpu.Data
	access.Before = c.cpu.Data
	switch Decode(addr) {
	case Cartridge:
		value = c.cart.Access(access)
		c.followCart()
		return value
	case TIA:
		value = c.readTIA(cycle, byte(addr&tia.ReadMask)) | c.undriven()&^tia.DrivenBits
	case RAM:
		value = c.riot.RAM[addr%riot.RAMSize]
	case RIOT:
		value = c.readRIOT(cycle, addr)
	}
	if c.onPortAccess != nil {
		c.notePortAccess(instrument.Access{Cycle: cycle, Addr: addr, Value: value})
	}
	if c.cart.Listens() {
		access.Data = value
		c.cart.Watch(access)
		c.followCart()
	}
	return value
}

// undriven returns what the data lines hold when no chip drives them.
func (c *Console) undriven() byte {
	if c.floatTIA != nil {
		return c.floatTIA(c.cpu.Data)
	}
	return c.cpu.Data
}

func (b *bus) Write(cycle int64, addr uint16, value byte) {
	c := (*Console)(b)
	access := cart.Access{Cycle: cycle, Addr: addr & addressMask, Write: true}
	access.Data = value
	access.Before = c.cpu.Fast.Overwritten
	switch {
	case Decode(addr) == Cartridge:
		c.cart.Access(access)
		c.followCart()
	case c.cart.Listens():
		access.Data = c.cart.Stuff(access)
		c.cpu.Data = access.Data
		c.writeChip(cycle, addr, access.Data)
		c.cart.Watch(access)
		c.followCart()
	default:
		c.writeChip(cycle, addr, value)
	}
}

// followCart takes in what an access may have made the cartridge do: switch a bank, fail, or spend time in ARM code.
func (c *Console) followCart() {
	if c.cpu.Fast.View != &fastpath.Unmapped {
		c.cpu.Fast.View = c.cart.View()
	}
	if c.cart.Fault() != nil || c.armFillsPiece() {
		c.cpu.Limit = 0
	}
}

// readTIA returns the bits that the TIA drives. It changes nothing that a program can see.
func (c *Console) readTIA(cycle int64, register byte) byte {
	const charged = 0x80
	switch {
	case register <= tia.CXPPMM:
		return c.readCollisions(cycle, register)
	case register <= tia.INPT3:
		pin := int(register - tia.INPT0)
		if c.ports[pin/2].Charged(cycle, pin%2) {
			return charged
		}
	case register <= tia.INPT5:
		port := int(register - tia.INPT4)
		return c.tia.ReadFire(port, c.ports[port].Sense(cycle).FireLow)
	}
	return 0
}

func (c *Console) readCollisions(cycle int64, register byte) byte {
	if c.skipsDrawing {
		c.missedDrawing = true
		return 0
	}
	if value, ok := c.tia.UnchangedCollisions(register, c.cpu.Fast.Picture.Waiting()); ok {
		return value
	}
	c.replayQueue()
	return c.tia.Collisions(cycle, register)
}

func (c *Console) readRIOT(cycle int64, addr uint16) byte {
	if riot.IsTimer(addr) && !c.showsWaits && cycle < c.cpu.Limit {
		cycle = c.skipTimerLoop(cycle, addr)
	}
	return c.readRIOTNow(cycle, addr)
}

// readRIOTNow is readRIOT with no skipping.
func (c *Console) readRIOTNow(cycle int64, addr uint16) byte {
	if c.ports[0].Moves() || c.ports[1].Moves() {
		c.riot.SetPinsA(c.directionPins(cycle))
	}
	return c.riot.Read(cycle, addr)
}

// writeChip serves a write to an address below the cartridge.
func (c *Console) writeChip(cycle int64, addr uint16, value byte) {
	switch Decode(addr) {
	case TIA:
		c.writeTIA(cycle, byte(addr&tia.WriteMask), value)
	case RAM:
		c.riot.RAM[addr%riot.RAMSize] = value
	default:
		c.riot.Write(cycle, addr, value)
		if !riot.IsTimer(addr) {
			c.drivePorts(cycle)
		}
		if c.onPortAccess != nil {
			c.notePortAccess(instrument.Access{Cycle: cycle, Addr: addr, Value: value, Write: true})
		}
	}
}

func (c *Console) writeTIA(cycle int64, register, value byte) {
	if register == tia.WSYNC {
		c.cpu.ReadyAt = c.cpu.Fast.LineEnd(cycle)
		return
	}
	c.replayQueue()
	switch register {
	case tia.VSYNC:
		if c.tia.StartsFrame(value) {
			c.endFrame(cycle)
		}
		return
	case tia.VBLANK:
		for port := range c.ports {
			c.latchFire(port, cycle)
			c.ports[port].Dump(cycle, value&tia.DumpsPaddles != 0)
		}
	case tia.RSYNC: // the line ends with the next cycle
		c.cpu.Fast.LineOrigin = cycle + 1
	}
	c.tia.Write(cycle, register, value)
}

// replayQueue gives the TIA the writes that the processor has queued. It must come before any other use of the TIA.
func (c *Console) replayQueue() {
	if picture := c.cpu.Fast.Picture.Take(); !c.skipsDrawing {
		c.tia.Replay(picture)
	}
	c.tia.ReplaySound(c.cpu.Fast.Sound.Take())
}
