package cart

// brazilianParker has E0's slices. In an address from $0380 to $03FF, A2-A0 number a slice, and it goes into each of
// the three places whose line, A4, A5 or A6, is low. Evidence: missingno-vcs-tests cartridge/bank-03e0.
type brazilianParker struct{ wholeBanks }

func build03E0(c *Cart) board {
	setStartSlices(c)
	return brazilianParker{wholeBanks{c}}
}

func (brazilianParker) arrange(window *layout, banks selection) { window.showSlices(banks) }

func (brazilianParker) watches(addr uint16) bool { return addr&^0x7F == 0x0380 }

func (b brazilianParker) watch(a Access) {
	for place := range 3 {
		if a.Addr&(0x10<<place) == 0 && b.watches(a.Addr) {
			b.cart.selectBank(place, a.Addr%parkerSlices)
		}
	}
}

// detect03E0 asks for much, since a branch over three bytes also reads as $03B0 or $03D0.
func detect03E0(rom []byte) string {
	const beyondChance = 5
	row := func(first uint16) int { return touched(rom, first, first+parkerSlices-1) }
	if first := row(0x03E0); first >= 2 && first+row(0x03D0)+row(0x03B0) >= beyondChance && !f8.usedBy(rom) {
		return "its code touches the hot spots at $03B0, $03D0 and $03E0"
	}
	return ""
}

var brazilianParkerIdioms = idioms{"0D E0 03 0D", "AD E0 03 AD"} // Popeye and Montezuma's Revenge
