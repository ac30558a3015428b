package cart

import "bytes"

// A hotSpots is the design of Atari's own boards and their imitators: the window shows one 4K bank, and touching one
// of a row of addresses chooses it. The chosen bank answers that very access.
// Evidence: US patents 4,368,515 and 4,432,067; missingno-vcs-tests cartridge/bank-hotspot-window.
type hotSpots struct {
	first uint16 // the address that chooses bank 0
	count uint16
	start int // the bank to wake in unless power-on is random; a real board wakes in any
}

var (
	plain = hotSpots{}
	f8    = hotSpots{first: 0x1FF8, count: 2, start: 1}
	f6    = hotSpots{first: 0x1FF6, count: 4}
	f4    = hotSpots{first: 0x1FF4, count: 8}
)

type hotSpotBoard struct {
	hotSpots
	cart *Cart
}

func (h hotSpots) build(c *Cart) board {
	c.banks[0] = c.startBank(h.start, max(int(h.count), 1))
	return &hotSpotBoard{h, c}
}

// arrange puts the RAM, if there is any, at the bottom of the window: first its write port, then its read port.
func (b *hotSpotBoard) arrange(window *layout, banks selection) {
	window.showROM(Base, WindowSize, int(banks[0]))
	if size := len(b.cart.ram); size > 0 {
		window.showRAM(Base+uint16(size), Base, size, 0)
	}
	if b.count > 0 {
		window.trap(b.first, b.first+b.count-1)
	}
}

func (b *hotSpotBoard) access(a Access) byte {
	if bank := a.Addr - b.first; bank < b.count {
		b.cart.selectBank(0, bank)
	}
	return b.cart.memory(a)
}

const superchipSize = 128

func withSuperchip(h hotSpots) func(*Cart) board {
	return func(c *Cart) board {
		c.addRAM(superchipSize)
		return h.build(c)
	}
}

// detectSuperchip relies on the ROM under the two ports being unreachable: a dump shows the RAM twice there,
// and an assembler leaves filler.
func detectSuperchip(rom []byte) string {
	for bank := 0; bank < len(rom); bank += WindowSize {
		if !bytes.Equal(rom[bank:][:superchipSize], rom[bank+superchipSize:][:superchipSize]) {
			return ""
		}
	}
	return "every bank starts with the same 128 bytes twice, where the RAM's ports lie"
}
