package cart

import "bytes"

// buildMDM makes a Menu Driven Megacart. The low byte of an address from $0800 to $0BFF numbers the bank, and one with
// its top bit set locks the board until the power goes. Evidence: missingno-vcs-tests cartridge/bank-mdm.
func buildMDM(c *Cart) board {
	const locks = 0x80
	return &decoder{wholeBanks{c}, func(addr uint16) (bank uint16, ok bool) {
		if bank = c.banks[0]; bank&locks == 0 {
			bank = addr & 0xFF
		}
		return bank, addr&0x1C00 == 0x0800
	}}
}

func detectMDM(rom []byte) string {
	if bytes.Contains(rom[:2*WindowSize], []byte("MDMC")) {
		return `its menu is signed "MDMC"`
	}
	return ""
}
