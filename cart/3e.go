package cart

import "bytes"

// threeE is 3F with RAM: a store to $3F puts 2K of ROM in the lower half of the window, and a store to $3E puts 1K of
// RAM there, read port first. As on the flash cartridges that its games were made for, nothing else switches.
// Evidence: missingno-vcs-tests cartridge/bank-3e.
type threeE struct{ wholeBanks }

const (
	ramSpot = 0x3E
	ramBank = 0x100 // marks the number in a bank register as one of RAM
)

// build3E makes a board with a number of RAM banks.
func build3E(ramBanks int) func(*Cart) board {
	return func(c *Cart) board {
		c.addRAM(ramBanks * kilobyte)
		return threeE{wholeBanks{c}}
	}
}

// showEither shows a bank of ROM, or the two ports of a bank of RAM of half the size.
func (l *layout) showEither(addr uint16, size int, bank uint16) {
	if bank&ramBank == 0 {
		l.showROM(addr, size, int(bank))
	} else {
		l.showRAM(addr, addr+uint16(size/2), size/2, int(bank%ramBank))
	}
}

func (b threeE) arrange(window *layout, banks selection) {
	window.showEither(Base, half, banks[0])
	window.showROM(upperHalf, half, len(b.cart.rom)/half-1)
}

func (threeE) watches(addr uint16) bool { return addr == romSpot || addr == ramSpot }

// kindStored returns ramBank or 0 for a store that switches.
func (b threeE) kindStored(a Access) (kind uint16, ok bool) {
	if a.Addr == ramSpot {
		kind = ramBank
	}
	return kind, a.Write && b.watches(a.Addr)
}

func (b threeE) watch(a Access) {
	if kind, ok := b.kindStored(a); ok {
		b.cart.selectBank(0, kind|uint16(a.Data))
	}
}

func detect3E(rom []byte) string {
	if countFollowed(rom, staZeroPage, ramSpot) > 0 && storesTo(rom, romSpot) > 0 && likeTigervision(rom) {
		return "its code stores bank numbers at $3E and $3F"
	}
	return ""
}

func detect3EX(rom []byte) string {
	const lastBank = 0xFF
	switch {
	case bytes.Count(rom, []byte("3EX")) >= 2 && detect3E(rom) != "":
		return `it is signed "3EX" twice, and its code stores bank numbers at $3E and $3F`
	case countFollowed(rom, ldaImmediate, lastBank, staZeroPage, ramSpot) > 0 && detect3E(rom) != "":
		return "its code stores bank numbers at $3E and $3F, and asks for RAM bank 255"
	}
	return ""
}

func hint3E(rom []byte) string {
	if storesTo(rom, ramSpot) > 0 && storesTo(rom, romSpot) >= 2 && !startsInEveryBank(rom) {
		return "its code seems to store bank numbers at $3E and $3F"
	}
	return ""
}
