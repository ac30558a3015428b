package cart

// mNetwork is M Network's board. Its eight hot spots from $1FE0 put one of seven 2K banks, or 1K of RAM, in the lower
// half of the window. The next four choose 256 more bytes of RAM for $1800, and the rest is the end of the image.
// Evidence: missingno-vcs-tests cartridge/bank-e7.
type mNetwork struct{ cart *Cart }

const (
	e7First, e7Pages, e7Last = 0x1FE0, 0x1FE8, 0x1FEB
	e7RAM                    = 7 // the bank that is RAM
	e7PageSize               = 256
	e7Fixed                  = upperHalf + 2*e7PageSize
)

// The bank registers.
const (
	e7Bank = iota
	e7Page
)

func buildE7(c *Cart) board {
	c.addRAM(2 * kilobyte)
	c.banks[e7Bank] = c.startBank(0, e7RAM+1)
	return mNetwork{c}
}

func (b mNetwork) arrange(window *layout, banks selection) {
	count := len(b.cart.rom) / half
	bank := int(banks[e7Bank])
	// A smaller image is the last of the eight banks, and its first ones repeat below those.
	if missing := e7RAM + 1 - count; bank >= missing {
		bank -= missing
	}
	if banks[e7Bank] == e7RAM {
		window.showRAM(Base+kilobyte, Base, kilobyte, 0)
	} else {
		window.showROM(Base, half, bank)
	}
	window.showROM(upperHalf, half, count-1)
	window.showRAM(upperHalf+e7PageSize, upperHalf, e7PageSize, kilobyte/e7PageSize+int(banks[e7Page]))
	window.trap(e7First, e7Last)
}

func (b mNetwork) access(a Access) byte {
	switch {
	case a.Addr < e7First || a.Addr > e7Last:
	case a.Addr < e7Pages:
		b.cart.selectBank(e7Bank, a.Addr-e7First)
	default:
		b.cart.selectBank(e7Page, a.Addr-e7Pages)
	}
	return b.cart.memory(a)
}

func detectE7(rom []byte) string {
	spots := touched(rom, e7First, e7Last)
	if len(rom) == 2*WindowSize && touched(rom, parkerFirst, parkerLast) > touched(rom, e7First+4, e7Last) {
		return "" // an 8K image has only the last four banks, so the other addresses speak for E0
	}
	const beyondChance, beyondDoubt = 2, 5
	likely := spots >= beyondChance && !startsInEveryBank(rom) && !switchesLikeAtari(rom)
	if startsIn(rom, Base) && (spots >= beyondDoubt || likely) {
		return "its code touches the hot spots at $1FE0-$1FEB"
	}
	return ""
}

// hintE7 knows the switches in M Network's own games.
func hintE7(rom []byte) string {
	if len(rom) > 2*WindowSize {
		return idioms{"AD E2 FF", "AD E5 FF", "AD E5 1F", "AD E7 1F", "0C E7 1F", "8D E7 FF", "8D E7 1F"}.hint(rom)
	}
	if parkerIdioms.hint(rom) != "" {
		return ""
	}
	return idioms{"AD E4 FF", "AD E5 FF", "AD E6 FF"}.hint(rom)
}
