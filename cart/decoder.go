package cart

// A decoder is a board of whole banks whose hot spots lie below the window, among the mirrors of the console's chips.
// It looks at only a few address lines.
type decoder struct {
	wholeBanks
	decode func(addr uint16) (bank uint16, ok bool)
}

func (b *decoder) watches(addr uint16) bool {
	_, ok := b.decode(addr)
	return ok
}

func (b *decoder) watch(a Access) {
	if bank, ok := b.decode(a.Addr); ok {
		b.cart.selectBank(0, bank)
	}
}

// A twoBankDecoder chooses a bank when an address equals that bank's hot spot in the lines of the mask.
type twoBankDecoder struct {
	mask  uint16
	spots [2]uint16
	start int
}

func (p twoBankDecoder) decode(addr uint16) (bank uint16, ok bool) {
	if addr&p.mask == p.spots[1] {
		return 1, true
	}
	return 0, addr&p.mask == p.spots[0]
}

func (p twoBankDecoder) build(c *Cart) board {
	c.banks[0] = c.startBank(p.start, len(p.spots))
	return &decoder{wholeBanks{c}, p.decode}
}

// usesPair reports whether each bank of an 8K image names the other's hot spot, in place of F8's.
func usesPair(rom []byte, first, second uint16) bool {
	return touches(rom[:WindowSize], second) && touches(rom[WindowSize:], first) &&
		startsIn(rom, Base) && !f8.usedBy(rom)
}

// indexesFrom reports whether code in both banks of an 8K image adds an index to an address.
func indexesFrom(rom []byte, first, last uint16) bool {
	var found [2]bool
	for r := range references(rom) {
		if r.indexed && r.addr >= first && r.addr <= last && r.inCode() {
			found[r.bank()] = true
		}
	}
	return found[0] && found[1] && !f8.usedBy(rom)
}
