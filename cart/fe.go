package cart

// activision is the board that switches on JSR and RTS. In the cycle after an access to $01FE, the stack's second
// byte, the bus carries the high byte of the new address, and its D5 chooses the bank: $Fxxx the first, $Dxxx the
// second. Evidence: missingno-vcs-tests cartridge/bank-fe.
type activision struct{ wholeBanks }

const activisionSpot = 0x01FE

func buildFE(c *Cart) board { return activision{wholeBanks{c}} }

func (activision) watches(addr uint16) bool { return addr == activisionSpot }

func (b activision) watch(a Access) {
	if b.cart.following {
		b.latch(a.Data)
	} else if b.watches(a.Addr) {
		b.cart.follow(true)
	}
}

func (b activision) access(a Access) byte {
	value := b.cart.memory(a)
	if a.Write {
		value = a.Data
	}
	if b.cart.following {
		b.latch(value)
	}
	return value
}

func (b activision) latch(data byte) {
	b.cart.selectBank(0, uint16(^data>>5&1))
	b.cart.follow(false)
}

// The first bank is assembled at $F000 and the second at $D000. F8 games most often have them the other way round.
const activisionFirst, activisionSecond = 0xF000, 0xD000

// jumpsInto counts the JSRs and JMPs in a piece of an image to the 4K from an origin on.
func jumpsInto(code []byte, origin uint16) int { return jumps(code, origin, origin+WindowSize-1) }

func detectFE(rom []byte) string {
	first, second := rom[:WindowSize], rom[WindowSize:]
	if callsSecondBank(rom) && 2*jumpsInto(first, activisionFirst) > jumpsInto(first, activisionSecond) &&
		jumpsInto(second, activisionSecond) > 2*jumpsInto(second, activisionFirst) && !f8.usedBy(rom) {
		return "its banks are assembled at $F000 and $D000 and call each other, with no use of F8's hot spots"
	}
	return ""
}

// callsSecondBank reports whether a program starts in a first bank at $F000 that seems to call a second at $D000.
func callsSecondBank(rom []byte) bool {
	first := rom[:WindowSize]
	return resetVector(first) >= activisionFirst && jumpsInto(first, activisionSecond) > 0
}

// hintFE allows for a second bank that mostly calls back into the first.
func hintFE(rom []byte) string {
	second := rom[WindowSize:]
	if callsSecondBank(rom) && 2*jumpsInto(second, activisionSecond) > jumpsInto(second, activisionFirst) &&
		!f8.usedBy(rom) {
		return "its banks seem to be assembled at $F000 and $D000 and to call each other"
	}
	// These are calls in Decathlon, Robot Tank, Space Shuttle (two releases) and Thwocker.
	return idioms{"20 00 D0 C6 C5", "20 C3 F8 A5 82", "D0 FB 20 73 FE", "D0 FB 20 68 FE", "20 00 F0 84 D6"}.hint(rom)
}
