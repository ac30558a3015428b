package cart

// ramPlus is CBS's board: three banks and 256 bytes of RAM. A hot spot works only while D0 is high, whether the
// processor or the bank being left drives it. Evidence: US patent 4,485,457; missingno-vcs-tests cartridge/bank-fa.
type ramPlus struct{ hotSpotBoard }

const ramPlusSize = 256

var fa = hotSpots{first: 0x1FF8, count: 3, start: 2}

func buildFA(c *Cart) board {
	c.addRAM(ramPlusSize)
	c.banks[0] = c.startBank(fa.start, int(fa.count))
	return &ramPlus{hotSpotBoard{fa, wholeBanks{c}}}
}

func (b *ramPlus) access(a Access) byte {
	value := b.cart.memory(a)
	if a.Write {
		value = a.Data
	}
	if value&1 != 0 {
		b.choose(b.cart, a.Addr)
	}
	return value
}
