package cart

import "bytes"

// fa2 is the Harmony cartridge's extension of FA to six or seven banks, with no condition on D0. With seven, the last
// byte of RAM can ask for the RAM to be loaded from flash memory or saved there.
type fa2 struct {
	hotSpots
	flashPort
	cart   *Cart
	driver int // the size of the ARM code that the image starts with
}

const (
	fa2Driver = kilobyte
	fa2Banks  = 7
	fa2Size   = fa2Driver + fa2Banks*WindowSize // of an image with its driver and no padding
)

func buildFA2(c *Cart) board {
	c.addRAM(ramPlusSize)
	b := &fa2{hotSpots: hotSpots{first: 0x1FF5, count: uint16(min(len(c.rom)/WindowSize, fa2Banks))}, cart: c}
	if len(c.rom) > fa2Banks*WindowSize {
		b.driver = fa2Driver
	}
	if b.count == fa2Banks {
		c.flash = &b.Flash
	}
	addState(c, &b.flashPort)
	return b
}

func (b *fa2) arrange(window *layout, banks selection) {
	window.show(ROM, Base, WindowSize, b.driver+int(banks[0]%b.count)*WindowSize)
	window.showRAM(Base+ramPlusSize, Base, ramPlusSize, 0)
	window.trap(flashSpot, b.last())
}

func (b *fa2) access(a Access) byte {
	b.choose(b.cart, a.Addr)
	value := b.cart.memory(a)
	if a.Addr == flashSpot && b.count == fa2Banks {
		return b.poll(a.Cycle, value, &b.cart.ram[ramPlusSize-1], b.transfer)
	}
	return value
}

func (b *fa2) transfer() (cycles int64) {
	const load, save = 1, 2
	switch ram := b.cart.ram; ram[ramPlusSize-1] {
	case load:
		copy(ram, b.Flash[:])
		return cyclesPerMillisecond / 2
	case save:
		b.cart.writeFlash(0, ram)
		return 101 * cyclesPerMillisecond
	}
	return 0
}

func detectFA2(rom []byte) string {
	padded := len(rom) > fa2Size && len(bytes.Trim(rom[fa2Size:], "\x00")) == 0
	if padded && startsIn(rom[:fa2Driver+WindowSize], Base) && !startsIn(rom[:WindowSize], Base) {
		return "its banks start after a 1K driver, and its last 3K are padding"
	}
	return ""
}

func hintFA2(rom []byte) string {
	if len(rom) <= fa2Size {
		return usualForSize(rom)
	}
	return ""
}
