package cart

// supercharger is Starpath's board: three 2K banks of RAM, which a 2K ROM fills from tape (arloader.go).
//
// All is done with addresses. A touch of $10xx holds the low byte, and a touch of $1FF8 makes that the control byte.
// While the control byte allows, the held byte is written to whatever RAM is addressed when the address bus has changed
// five more times. Evidence: missingno-vcs-tests cartridge/ar-config, ar-write and ar-hazards.
type supercharger struct {
	superchargerState
	cart *Cart
	tape []load
}

type superchargerState struct {
	Held    uint8 `json:"held"`
	Control uint8 `json:"control"`
	// While a write is under way, the board follows the bus to count the changes of address.
	Changes uint8  `json:"changes"`
	Addr    uint16 `json:"addr"`
}

const (
	arHoldLast, arControl = 0x10FF, 0x1FF8
	arWritable            = 0x02 // in the control byte; bits 4-2 are the arrangement
	arWriteDelay          = 5
	arROM                 = 3 // as a bank
	arRAMSize             = arROM * half
)

// arArrangements gives the banks in the lower and the upper half of the window.
var arArrangements = [...][2]int{{2, arROM}, {0, arROM}, {2, 0}, {0, 2}, {2, arROM}, {1, arROM}, {2, 1}, {1, 2}}

func buildAR(c *Cart) board {
	c.addRAM(arRAMSize)
	b := &supercharger{cart: c, tape: readTape(c.rom)}
	c.rom = withLoader(c.rom, b.tape)
	addState(c, &b.superchargerState)
	return b
}

func (b *supercharger) arrange(window *layout, banks selection) {
	window.protected = true
	for i, bank := range arArrangements[int(banks[0])%len(arArrangements)] {
		if addr := Base + uint16(i)*half; bank == arROM {
			window.showROM(addr, half, arROM)
			window.trap(loaderPlay, loaderPlay+0xFF)
		} else {
			window.show(RAM, addr, half, bank*half)
		}
	}
	window.trap(Base, arHoldLast)
	window.trap(arControl, arControl)
}

func (*supercharger) watches(uint16) bool { return false }

func (b *supercharger) watch(a Access) {
	if b.cart.following && b.isDue(a.Addr) {
		b.cart.follow(false)
	}
}

// isDue counts an access during a write, and reports whether it is the one that is written.
func (b *supercharger) isDue(addr uint16) bool {
	if addr != b.Addr {
		b.Addr = addr
		b.Changes++
	}
	return b.Changes >= arWriteDelay
}

func (b *supercharger) access(a Access) byte {
	c := b.cart
	memory, offset := c.Locate(a.Addr)
	switch {
	case a.Addr == arControl:
		b.Control = b.Held
		c.selectBank(0, uint16(b.Control>>2&7))
		c.follow(false)
	case c.following:
		if b.isDue(a.Addr) {
			c.follow(false)
			if memory == RAM {
				c.ram[offset] = b.Held
			}
		}
	case a.Addr <= arHoldLast:
		b.Held = byte(a.Addr)
		b.Changes = 0
		b.Addr = a.Addr
		c.follow(b.Control&arWritable != 0)
	}
	if memory == ROM && a.Addr&^0xFF == loaderPlay {
		b.play(byte(a.Addr))
	}
	a.Write = false
	return c.memory(a)
}

func (b *supercharger) inspect() []Register {
	return []Register{{"control", uint32(b.Control)}, {"held byte", uint32(b.Held)}}
}
