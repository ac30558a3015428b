package console

import (
	"fmt"

	"github.com/sixer-emu/sixer/cart"
	"github.com/sixer-emu/sixer/internal/core/fastpath"
	"github.com/sixer-emu/sixer/internal/core/instrument"
	"github.com/sixer-emu/sixer/riot"
	"github.com/sixer-emu/sixer/tia"
)

// A Device is a part that answers on the bus.
type Device uint8

// The devices.
const (
	TIA Device = iota
	RAM
	RIOT
	Cartridge
)

// The console has no address decoder: three address lines go straight to the chip selects.
const (
	a7          = 0x0080
	a9          = 0x0200
	a12         = 0x1000
	addressMask = 0x1FFF
)

// Decode returns the device that an address selects.
func Decode(addr uint16) Device {
	switch {
	case addr&a12 != 0:
		return Cartridge
	case addr&a7 == 0:
		return TIA
	case addr&a9 == 0:
		return RAM
	}
	return RIOT
}

// Canonical returns the usual one of all the addresses that reach the same thing, in a read or in a write:
// $00-$3F for the TIA, $80-$FF for RAM, $280-$297 for the RIOT, and $1000-$1FFF for the cartridge.
func Canonical(addr uint16, write bool) uint16 {
	switch Decode(addr) {
	case TIA:
		if write {
			return addr & tia.WriteMask
		}
		return addr & tia.ReadMask
	case RAM:
		return addr & 0xFF
	case RIOT:
		return riot.Canonical(addr, write)
	default:
		return addr & addressMask
	}
}

// bus is the console as the processor sees it.
type bus Console

func (b *bus) Read(cycle int64, addr uint16) (value byte) {
	c := (*Console)(b)
	access := cart.Access{Cycle: cycle, Addr: addr & addressMask, DataBus: cart.DataBus{Data: c.cpu.Data, Before: c.cpu.Data}}
	switch Decode(addr) {
	case Cartridge:
		value = c.cart.Access(access)
		c.followCart()
		return value
	case TIA:
		value = c.readTIA(cycle, byte(addr&tia.ReadMask)) | c.undriven()&^tia.DrivenBits
	case RAM:
		value = c.riot.RAM[addr%128]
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

func (c *Console) undriven() byte {
	if c.floatTIA != nil {
		return c.floatTIA(c.cpu.Data)
	}
	return c.cpu.Data
}

func (b *bus) Write(cycle int64, addr uint16, value byte) {
	c := (*Console)(b)
	access := cart.Access{Cycle: cycle, Addr: addr & addressMask, Write: true}
	access.Data, access.Before = value, c.cpu.Fast.Overwritten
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

// followCart takes in what an access may have done to the cartridge.
func (c *Console) followCart() {
	if c.cpu.Fast.View != &fastpath.Unmapped {
		c.cpu.Fast.View = c.cart.View()
	}
	if c.cart.Fault() != nil {
		c.cpu.Limit = 0
	}
}

// mapConsole tells the processor which accesses below the cartridge need no call of the bus.
func (c *Console) mapConsole(view *fastpath.View) {
	for start := uint16(0); start < a12; start += a7 {
		if Decode(start) == RAM && !c.watchedIn(start, a7) {
			view.MapRAM(start, &c.riot.RAM)
		}
	}
	for addr := range uint16(a9) {
		if Decode(addr) == TIA && !c.cart.Watches(addr) {
			view.SetTraits(addr, tiaTraits(addr))
		}
	}
	for addr := uint16(a9 | a7); addr < a9|0x100 && !c.cart.Listens(); addr++ {
		view.SetTraits(addr, fastpath.KeepsMapping)
	}
}

func (c *Console) watchedIn(start, size uint16) bool {
	for addr := start; addr < start+size && c.cart.Listens(); addr++ {
		if c.cart.Watches(addr) {
			return true
		}
	}
	return false
}

func tiaTraits(addr uint16) (traits fastpath.Trait) {
	traits = fastpath.KeepsMapping
	if register := addr & tia.ReadMask; register != tia.INPT4 && register != tia.INPT5 { // those two latch
		traits |= fastpath.PureRead
	}
	switch addr & tia.WriteMask {
	case tia.WSYNC:
		return traits | fastpath.WaitsForLine
	case tia.VSYNC, tia.VBLANK, tia.RSYNC: // these reach beyond the picture and the sound
		return traits
	}
	return traits | fastpath.QueuedWrite
}

func (c *Console) readTIA(cycle int64, register byte) byte {
	switch {
	case register <= tia.CXPPMM:
		c.tia.Replay(c.cpu.Fast.TakeQueue())
		return c.tia.Collisions(cycle, register)
	case register <= tia.INPT3:
		if pin := int(register - tia.INPT0); c.ports[pin/2].Charged(cycle, pin%2) {
			return 0x80
		}
	case register <= tia.INPT5:
		port := int(register - tia.INPT4)
		return c.tia.ReadFire(port, c.ports[port].Sense(cycle).FireLow)
	}
	return 0
}

func (c *Console) readRIOT(cycle int64, addr uint16) byte {
	if riot.IsTimer(addr) && !c.showsWaits && cycle < c.cpu.Limit {
		cycle = c.skipTimerLoop(cycle, addr)
	}
	if c.ports[0].Moves() || c.ports[1].Moves() {
		c.riot.SetPinsA(c.directionPins(cycle))
	}
	return c.riot.Read(cycle, addr)
}

func (c *Console) writeChip(cycle int64, addr uint16, value byte) {
	switch Decode(addr) {
	case TIA:
		c.writeTIA(cycle, byte(addr&tia.WriteMask), value)
	case RAM:
		c.riot.RAM[addr%128] = value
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
	c.tia.Replay(c.cpu.Fast.TakeQueue())
	switch register {
	case tia.VSYNC:
		if c.tia.StartsFrame(value) {
			c.deliver(cycle, true)
		}
		return
	case tia.VBLANK:
		for i := range c.ports {
			c.ports[i].Dump(cycle, value&tia.DumpsPaddles != 0)
		}
	case tia.RSYNC: // the line ends with the next cycle
		c.cpu.Fast.LineOrigin = cycle + 1
	}
	c.tia.Write(cycle, register, value)
}

// Peek returns what a read of an address would, and changes nothing. The TIA's undriven bits are 0.
func (c *Console) Peek(addr uint16) byte {
	switch Decode(addr) {
	case Cartridge:
		return c.cart.Peek(addr)
	case RAM:
		return c.riot.RAM[addr%128]
	case RIOT:
		chip := c.RIOT()
		return chip.Peek(c.cpu.Cycles, addr)
	default:
	}
	register := byte(addr & tia.ReadMask)
	if register == tia.INPT4 || register == tia.INPT5 {
		port := int(register - tia.INPT4)
		return c.tia.PeekFire(port, c.ports[port].Sense(c.cpu.Cycles).FireLow)
	}
	return c.readTIA(c.cpu.Cycles, register)
}

// Poke writes to RAM, to either port of the cartridge's RAM, or to a register of the TIA or the RIOT. It takes no time,
// and the cartridge does not see it. ROM cannot be changed, nor can the registers that start a frame or end a line.
func (c *Console) Poke(addr uint16, value byte) error {
	switch register := addr & tia.WriteMask; {
	case Decode(addr) == Cartridge:
		memory, offset := c.cart.Locate(addr)
		if memory == cart.ROM || memory == cart.Nothing {
			return fmt.Errorf("$%04X is in the cartridge's ROM, which cannot be changed", addr)
		}
		c.cart.RAM()[offset] = value
	case Decode(addr) == TIA && (register == tia.VSYNC || register == tia.WSYNC || register == tia.RSYNC):
		return fmt.Errorf("only the program can write %s", tia.WriteNames[register])
	default:
		c.writeChip(c.cpu.Cycles, addr, value)
	}
	return nil
}
