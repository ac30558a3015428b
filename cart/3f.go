package cart

import "bytes"

// tigervision has the last 2K of the image in the upper half of the window, and any 2K in the lower. An access with
// A12, A7 and A6 low arms its latch, and if A12 rises in the next cycle the byte still on the bus numbers the bank.
// So its games use the TIA at $40. Evidence: missingno-vcs-tests cartridge/bank-3f.
type tigervision struct{ cart *Cart }

const (
	romSpot = 0x3F // where programs store, on this board and its descendants

	wsync     = 0x02
	tiaMirror = 0x40
)

func build3F(c *Cart) board {
	c.banks[0] = c.startBank(0, len(c.rom)/half)
	return tigervision{c}
}

func (b tigervision) arrange(window *layout, banks selection) {
	window.showROM(Base, half, int(banks[0]))
	window.showROM(upperHalf, half, len(b.cart.rom)/half-1)
}

func (tigervision) watches(addr uint16) bool { return addr&0xC0 == 0 }

// watch arms the latch, which is the same as following the bus.
func (b tigervision) watch(a Access) { b.cart.follow(b.watches(a.Addr)) }

func (b tigervision) access(a Access) byte {
	if b.cart.following {
		b.cart.selectBank(0, uint16(int(a.Before)%(len(b.cart.rom)/half)))
		b.cart.follow(false)
	}
	return b.cart.memory(a)
}

// storesTo counts what look like stores to an address in the zero page.
func storesTo(rom []byte, addr byte) int {
	return countFollowed(rom, staZeroPage, addr) + countFollowed(rom, stxZeroPage, addr) +
		countFollowed(rom, styZeroPage, addr)
}

// likeTigervision reports whether an image starts in a fixed last 2K, and has no other way to switch.
func likeTigervision(rom []byte) bool {
	const fewBanks = 4 * WindowSize // fewer may all end in what looks like a vector
	return startsIn(rom, Base) && !switchesLikeAtari(rom) && (len(rom) < fewBanks || !startsInEveryBank(rom))
}

func detect3F(rom []byte) string {
	if storesTo(rom, romSpot) >= 2 && storesTo(rom, tiaMirror+wsync) > storesTo(rom, wsync)/2 && likeTigervision(rom) {
		return "its code stores bank numbers at $3F, and uses the TIA at $40"
	}
	return ""
}

// hint3F asks only that the program does not prefer the TIA's addresses below $40, which would switch banks.
func hint3F(rom []byte) string {
	if bytes.Count(rom, []byte{staZeroPage, romSpot}) >= 2 && storesTo(rom, tiaMirror+wsync) >= storesTo(rom, wsync) {
		return "its code seems to store bank numbers at $3F"
	}
	return ""
}
