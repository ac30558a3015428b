package cart

// x07 has 16 banks, numbered by A7-A4 of an address that matches $080D in the lines of a mask. In the last two banks,
// A6 of every access to the TIA chooses between them. Evidence: missingno-vcs-tests cartridge/bank-x07.
type x07 struct{ wholeBanks }

const (
	x07Mask, x07First = 0x180F, 0x080D
	x07Twins          = 14
)

func buildX07(c *Cart) board { return x07{wholeBanks{c}} }

func (x07) watches(addr uint16) bool { return addr&x07Mask == x07First }

func (b x07) watch(a Access) {
	c := b.cart
	switch {
	case b.watches(a.Addr):
		c.selectBank(0, a.Addr>>4&0x0F)
		c.follow(c.banks[0] >= x07Twins)
	case a.Addr&0x1880 == 0 && c.banks[0] >= x07Twins:
		c.selectBank(0, x07Twins+a.Addr>>6&1)
	}
}

func detectX07(rom []byte) string {
	const beyondChance = 3
	banks := map[uint16]bool{}
	for r := range references(rom) {
		if r.addr&^0xF0 == x07First && !r.indexed && r.inCode() {
			banks[r.addr] = true
		}
	}
	if len(banks) >= beyondChance {
		return "its code touches the hot spots at $080D, $081D and so on"
	}
	return ""
}

var x07Idioms = idioms{"AD 0D 08", "AD 1D 08", "AD 2D 08", "0C 0D 08", "0C 1D 08", "0C 2D 08"}
