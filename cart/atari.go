package cart

import (
	"bytes"
	"fmt"
	"math/bits"
)

// wholeBanks is what the boards share whose window shows one 4K bank, the one in the first bank register.
type wholeBanks struct{ cart *Cart }

// arrange puts the RAM, if there is any, at the bottom of the window: first its write port, then its read port.
func (b wholeBanks) arrange(window *layout, banks selection) {
	window.showROM(Base, WindowSize, int(banks[0]))
	if size := len(b.cart.ram); size > 0 {
		window.showRAM(Base+uint16(size), Base, size, 0)
	}
}

func (b wholeBanks) access(a Access) byte { return b.cart.memory(a) }

// buildPlain makes a board with no banks. Address lines that a small ROM lacks are not connected, so it repeats.
func buildPlain(c *Cart) board {
	if len(c.rom) < pageSize {
		c.rom = bytes.Repeat(c.rom, pageSize/len(c.rom))
	}
	return wholeBanks{c}
}

// A hotSpots is the design of Atari's own boards and their imitators: touching one of a row of addresses chooses a 4K
// bank, and the chosen bank answers that very access.
// Evidence: US patents 4,368,515 and 4,432,067; missingno-vcs-tests cartridge/bank-hotspot-window.
type hotSpots struct {
	first uint16 // the address that chooses bank 0
	count uint16
	start int // the bank to start in unless power-on is random; a real board starts in any
}

var (
	f8 = hotSpots{first: 0x1FF8, count: 2, start: 1}
	f6 = hotSpots{first: 0x1FF6, count: 4}
	f4 = hotSpots{first: 0x1FF4, count: 8}
)

type hotSpotBoard struct {
	hotSpots
	wholeBanks
}

func (h hotSpots) build(c *Cart) board {
	c.banks[0] = c.startBank(h.start, int(h.count))
	return &hotSpotBoard{h, wholeBanks{c}}
}

func (h hotSpots) last() uint16 { return h.first + h.count - 1 }

// choose switches banks if an address is a hot spot.
func (h hotSpots) choose(c *Cart, addr uint16) {
	if bank := addr - h.first; bank < h.count {
		c.selectBank(0, bank)
	}
}

func (b *hotSpotBoard) arrange(window *layout, banks selection) {
	b.wholeBanks.arrange(window, banks)
	window.trap(b.first, b.last())
}

func (b *hotSpotBoard) access(a Access) byte {
	b.choose(b.cart, a.Addr)
	return b.cart.memory(a)
}

// banksLeaving counts the banks of an image that seem to have a way out: a touch of another bank's hot spot, or of one
// picked with an index, which batari Basic counts from 1.
func (h hotSpots) banksLeaving(rom []byte) int {
	var banks uint64
	for r := range references(rom) {
		if r.indexed && r.within(h.first-1, h.first) ||
			!r.indexed && r.within(h.first, h.last()) && !r.names(h.first+uint16(r.bank())) {
			banks |= 1 << r.bank()
		}
	}
	for bank := range len(rom) / WindowSize {
		if h.buildsSwitch(rom[bank*WindowSize:][:WindowSize]) {
			banks |= 1 << bank
		}
	}
	return bits.OnesCount64(banks)
}

// buildsSwitch reports whether code writes an instruction into RAM, byte by byte, that touches a hot spot.
func (h hotSpots) buildsSwitch(code []byte) bool {
	const ldaAbsolute, staAbsolute, bitAbsolute = 0xAD, 0x8D, 0x2C
	writes := func(value byte) bool { return bytes.Contains(code, []byte{ldaImmediate, value, staZeroPage}) }
	if writes(jmpAbsolute) && (writes(ldaAbsolute) || writes(staAbsolute) || writes(bitAbsolute)) {
		for spot := h.first; spot <= h.last(); spot++ {
			if writes(byte(spot)) {
				return true
			}
		}
	}
	return false
}

// usedBy reports whether an image's code switches between banks with these hot spots.
func (h hotSpots) usedBy(rom []byte) bool { return h.banksLeaving(rom) >= 2 }

func (h hotSpots) detect(rom []byte) string {
	if h.usedBy(rom) {
		return fmt.Sprintf("its code touches the hot spots at $%04X-$%04X", h.first, h.last())
	}
	return ""
}

// switchesLikeAtari reports whether an image uses the hot spots of the usual board for its size.
func switchesLikeAtari(rom []byte) bool {
	for _, h := range [...]hotSpots{f8, fa, f6, f4} {
		if len(rom) == int(h.count)*WindowSize {
			return h.usedBy(rom)
		}
	}
	return false
}
