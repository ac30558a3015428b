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

// detectCV asks for code that is all in the upper 2K, and that stores to the RAM's write port.
func detectCV(rom []byte) string {
	const rarely, beyondChance = 8, 3
	code := rom[len(rom)-half:]
	origin := resetVector(rom) &^ (WindowSize - 1)
	if !mayBeCV(rom) || jumps(code, origin, origin+half-1)*rarely > jumps(code, origin+half, origin+WindowSize-1) {
		return ""
	}
	reached := reachable(code)
	stores := func(r reference) bool { return r.stores && namesCVWritePort(r) }
	if count(code, func(r reference) bool { return stores(r) && reached[r.at] }) > 0 ||
		count(code, func(r reference) bool { return stores(r) && r.inCode() }) >= beyondChance {
		return "its code is all in the upper 2K and stores to the RAM's write port at $1400"
	}
	return ""
}

// hintCV knows the stores of the MagiCard and of Video Life.
func hintCV(rom []byte) string {
	if !mayBeCV(rom) {
		return ""
	}
	return idioms{"9D FF F3", "99 00 F4"}.hint(rom)
}

// mayBeCV rules out a plain 4K game that has code, or a table that it reads, where the RAM's write port would be.
func mayBeCV(rom []byte) bool {
	const beyondChance = 8
	origin := resetVector(rom) &^ (WindowSize - 1)
	hasCodeThere := len(rom) > half && jumps(rom[:half], origin+kilobyte, origin+half-1) >= beyondChance
	if hasCodeThere || !startsIn(rom, upperHalf) {
		return false
	}
	if len(rom) == half {
		return true
	}
	code := rom[half:]
	reached := reachable(code)
	return count(code, func(r reference) bool { return reached[r.at] && !r.stores && namesCVWritePort(r) }) == 0
}

func namesCVWritePort(r reference) bool {
	writePort := resetVector(r.rom)&^(WindowSize-1) + kilobyte
	return r.addr-writePort < kilobyte || r.stores && r.indexed && r.addr == writePort-1
}
