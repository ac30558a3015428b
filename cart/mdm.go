package cart

import "bytes"

const mdmFirst, mdmLocks = 0x0800, 0x80

// buildMDM makes a Menu Driven Megacart. The low byte of an address from $0800 to $0BFF numbers the bank, and one with
// its top bit set locks the board until the power goes. Evidence: missingno-vcs-tests cartridge/bank-mdm.
func buildMDM(c *Cart) board {
	return &decoder{wholeBanks{c}, func(addr uint16) (bank uint16, ok bool) {
		bank = c.banks[0]
		if bank&mdmLocks == 0 {
			bank = addr & 0xFF
		}
		return bank, addr&0x1C00 == mdmFirst
	}}
}

func detectMDM(rom []byte) string {
	if bytes.Contains(rom[:2*WindowSize], []byte("MDMC")) {
		return `its menu is signed "MDMC"`
	}
	// Smaller images without the signature are too easily of another scheme.
	const oraImmediate, large = 0x09, 128 * kilobyte
	menu := rom[:WindowSize]
	if len(rom) >= large && startsIn(menu, Base) && touched(menu, mdmFirst, mdmFirst) > 0 &&
		bytes.Contains(menu, []byte{oraImmediate, mdmLocks}) && !touches(rom[len(rom)-WindowSize:], mdmFirst) {
		return "its first bank sets the bit that locks the board, and touches the hot spots from $0800 on"
	}
	return ""
}
