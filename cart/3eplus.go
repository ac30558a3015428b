package cart

import "bytes"

// threeEPlus has four places of 1K. The top two bits of a byte stored to $3F or $3E choose one, and the rest number a
// bank of 1K of ROM or 512 bytes of RAM. It starts with the first bank in all four.
// Evidence: missingno-vcs-tests cartridge/bank-3ep.
type threeEPlus struct{ threeE }

const threeEPlusBanks = 64

func build3EPlus(c *Cart) board {
	c.addRAM(threeEPlusBanks * kilobyte / 2)
	return threeEPlus{threeE{wholeBanks{c}}}
}

func (threeEPlus) arrange(window *layout, banks selection) {
	for place, bank := range banks {
		window.showEither(Base+uint16(place)*kilobyte, kilobyte, bank)
	}
}

func (b threeEPlus) watch(a Access) {
	if kind, ok := b.kindStored(a); ok {
		b.cart.selectBank(int(a.Data/threeEPlusBanks), kind|uint16(a.Data%threeEPlusBanks))
	}
}

func detect3EPlus(rom []byte) string {
	if bytes.Contains(rom, []byte("TJ3E")) {
		return `it is signed "TJ3E"`
	}
	return ""
}
