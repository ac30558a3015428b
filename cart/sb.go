package cart

const sbFirst = 0x0800

// buildSB makes a SuperBanking board, where the low lines of any address from $0800 to $0FFF number the bank.
// Its programs expect to start in the last. Evidence: missingno-vcs-tests cartridge/bank-sb.
func buildSB(c *Cart) board {
	last := uint16(len(c.rom)/WindowSize - 1)
	c.banks[0] = last
	return &decoder{wholeBanks{c}, func(addr uint16) (uint16, bool) { return addr & last, addr >= sbFirst }}
}

func detectSB(rom []byte) string {
	spots := hotSpots{first: sbFirst, count: uint16(len(rom) / WindowSize)}
	switches := func(r reference) bool { return (r.addr == sbFirst || r.indexed && r.addr == sbFirst-1) && r.inCode() }
	inLastBank := count(rom[len(rom)-WindowSize:], switches) > 0 // a menu's games need no way out
	if startsIn(rom, Base) && (inLastBank || startsInEveryBank(rom) && spots.banksLeaving(rom) == int(spots.count)) {
		return "its code touches the hot spots from $0800 on"
	}
	return ""
}
