package cart

// megaboy is Dynacom's board, whose one hot spot steps to the next of 16 banks.
// Evidence: missingno-vcs-tests cartridge/bank-f0.
type megaboy struct{ wholeBanks }

const megaboyNext, megaboyBanks = 0x1FF0, 16

func buildF0(c *Cart) board {
	c.banks[0] = c.startBank(megaboyBanks-1, megaboyBanks)
	return megaboy{wholeBanks{c}}
}

func (b megaboy) arrange(window *layout, banks selection) {
	b.wholeBanks.arrange(window, banks)
	window.trap(megaboyNext, megaboyNext)
}

func (b megaboy) access(a Access) byte {
	if a.Addr == megaboyNext {
		b.cart.selectBank(0, (b.cart.banks[0]+1)%megaboyBanks)
	}
	return b.cart.memory(a)
}

// detectF0 relies on the way to any bank leading through all the others.
func detectF0(rom []byte) string {
	if count(rom, func(r reference) bool { return r.names(megaboyNext) }) >= megaboyBanks {
		return "its banks touch the hot spot at $1FF0"
	}
	return ""
}
