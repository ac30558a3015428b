package cart

// activision is the board that switches on JSR and RTS. In the cycle after an access to $01FE, the stack's second
// byte, the bus carries the high byte of the new address, and its D5 chooses the bank: $Fxxx the first, $Dxxx the second.
// Evidence: missingno-vcs-tests cartridge/bank-fe.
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

// detectFE relies on where the two banks must be assembled. F8 games most often have them the other way round.
func detectFE(rom []byte) string {
	const first, second = 0xF000, 0xD000
	calls := func(bank []byte, origin uint16) int { return jumps(bank, origin, origin+WindowSize-1) }
	low, high := rom[:WindowSize], rom[WindowSize:]
	if resetVector(low) >= first && 2*calls(low, first) > calls(low, second) && calls(high, second) > 2*calls(high, first) &&
		calls(low, second) > 0 && !f8.usedBy(rom) {
		return "its banks are assembled at $F000 and $D000 and call each other, with no use of F8's hot spots"
	}
	return ""
}
