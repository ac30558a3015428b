package cart

// wf8 is the board of Coleco's white cartridges: D2 of a byte stored to its one hot spot chooses between two banks.
// Evidence: missingno-vcs-tests cartridge/bank-wf8, and the $00 and $04 that Smurf and Zaxxon store.
type wf8 struct{ wholeBanks }

const wf8Spot, wf8Line = 0x1FF8, 2

func buildWF8(c *Cart) board { return wf8{wholeBanks{c}} }

func (b wf8) access(a Access) byte {
	if a.Addr == wf8Spot && a.Write {
		b.cart.selectBank(0, uint16(a.Data>>wf8Line&1))
	}
	return b.cart.memory(a)
}

func detectWF8(rom []byte) string {
	var leaves [2]bool
	for r := range references(rom) {
		if r.names(wf8Spot) && r.stores && r.at >= 2 && rom[r.at-2] == ldaImmediate &&
			int(rom[r.at-1]>>wf8Line&1) != r.bank() {
			leaves[r.bank()] = true
		}
	}
	if leaves[0] && leaves[1] && !f8.usedBy(rom) {
		return "each bank stores the other's number at $1FF8, and nothing touches $1FF9"
	}
	return ""
}
