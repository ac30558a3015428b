package cart

// commaVid has 2K of ROM above 1K of RAM, whose read port comes first. A 4K image starts with what the RAM holds:
// programs for the MagiCard are kept that way. Evidence: missingno-vcs-tests cartridge/ram-cv.
type commaVid struct{ wholeBanks }

const (
	half      = WindowSize / 2
	upperHalf = Base + half
)

func buildCV(c *Cart) board {
	c.addRAM(kilobyte)
	if len(c.rom) > half {
		copy(c.ram, c.rom)
	}
	return commaVid{wholeBanks{c}}
}

func (b commaVid) arrange(window *layout, _ selection) {
	window.showRAM(Base, Base+kilobyte, kilobyte, 0)
	window.showROM(upperHalf, half, len(b.cart.rom)/half-1)
}

func detectCV(rom []byte) string {
	code, origin := rom[len(rom)-half:], resetVector(rom)&^(WindowSize-1)
	writePort := origin + kilobyte
	stores := count(code, func(r reference) bool {
		return r.stores && (r.addr-writePort < kilobyte || r.indexed && r.addr == writePort-1) && r.inCode()
	})
	// A plain 4K game that stores into its ROM by mistake also has code in the lower half.
	const rarely = 8
	inLower, inUpper := jumps(code, origin, origin+half-1), jumps(code, origin+half, origin+WindowSize-1)
	if stores > 0 && wakesIn(rom, upperHalf) && inLower*rarely <= inUpper &&
		(len(rom) == half || jumps(rom[:half], origin+kilobyte, origin+half-1) < rarely) {
		return "its code is all in the upper 2K and stores to the RAM's write port at $1400"
	}
	return ""
}
