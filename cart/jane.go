package cart

import "slices"

// jane is the board of a prototype of Tarzan: F6 with its hot spots in two pairs.
// Evidence: missingno-vcs-tests cartridge/bank-jane.
type jane struct{ wholeBanks }

var janeSpots = [...]uint16{0x1FF0, 0x1FF1, 0x1FF8, 0x1FF9}

func buildJANE(c *Cart) board {
	c.banks[0] = c.startBank(1, len(janeSpots))
	return jane{wholeBanks{c}}
}

func (b jane) arrange(window *layout, banks selection) {
	b.wholeBanks.arrange(window, banks)
	for _, spot := range janeSpots {
		window.trap(spot, spot)
	}
}

func (b jane) access(a Access) byte {
	if bank := slices.Index(janeSpots[:], a.Addr); bank >= 0 {
		b.cart.selectBank(0, uint16(bank))
	}
	return b.cart.memory(a)
}

// detectJANE looks for a read, since F6 games for the PlusCart send their scores by storing to $1FF0 and $1FF1.
func detectJANE(rom []byte) string {
	reads := count(rom, func(r reference) bool { return r.names(janeSpots[1]) && !r.stores && r.inCode() })
	if reads > 0 && touched(rom, 0x1FF8, 0x1FF9) > 0 && touched(rom, 0x1FF6, 0x1FF7) < 2 {
		return "its code touches the hot spots at $1FF0-$1FF1 and $1FF8-$1FF9"
	}
	return ""
}

var janeIdioms = idioms{"AD F1 FF 60"}
