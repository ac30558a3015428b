package cart

import "bytes"

// wickstead is the board of the Pink Panther prototype. A read of $30-$3F chooses one of eight arrangements of 1K
// slices, late enough for a JMP that follows to be fetched from the old one. It has 64 bytes of RAM, read port first.
// Evidence: missingno-vcs-tests cartridge/bank-wd.
type wickstead struct {
	wholeBanks
	wicksteadState
}

type wicksteadState struct {
	Next uint8 `json:"next"`
	Due  int64 `json:"due"` // the first cycle of the next arrangement; the board follows the bus until then
}

const (
	wdRAMSize = 64
	wdDelay   = 4
	// The first dump to be published has three bytes too many, and slices 2 and 3 in each other's place.
	wdFirstDump = 2*WindowSize + 3
)

var wdArrangements = [...]selection{
	{0, 0, 1, 3}, {0, 1, 2, 3}, {4, 5, 6, 7}, {7, 4, 2, 3}, {0, 0, 6, 7}, {0, 1, 7, 6}, {2, 3, 4, 5}, {6, 0, 5, 1},
}

func buildWD(c *Cart) board {
	c.addRAM(wdRAMSize)
	b := &wickstead{wholeBanks: wholeBanks{c}}
	addState(c, &b.wicksteadState)
	return b
}

func (b *wickstead) arrange(window *layout, banks selection) {
	slices := wdArrangements[int(banks[0])%len(wdArrangements)]
	for i, slice := range slices {
		if len(b.cart.rom) == wdFirstDump && slice&^1 == 2 {
			slices[i] ^= 1
		}
	}
	window.showSlices(slices)
	window.showRAM(Base, Base+wdRAMSize, wdRAMSize, 0)
}

func (*wickstead) watches(addr uint16) bool { return addr&^0x0F == 0x30 }

func (b *wickstead) watch(a Access) {
	b.settle(a.Cycle)
	if b.watches(a.Addr) && !a.Write {
		b.Next = uint8(int(a.Addr) % len(wdArrangements))
		b.Due = a.Cycle + wdDelay
		b.cart.follow(true)
	}
}

func (b *wickstead) access(a Access) byte {
	value := b.cart.memory(a)
	b.settle(a.Cycle)
	return value
}

// settle switches at the end of the cycle before the one that is due, so that a debugger shows what will run.
func (b *wickstead) settle(cycle int64) {
	if b.cart.following && cycle+1 >= b.Due {
		b.cart.selectBank(0, uint16(b.Next))
		b.cart.follow(false)
	}
}

func (b *wickstead) inspect() []Register {
	return []Register{{"arrangement", uint32(b.cart.banks[0])}}
}

// detectWD looks for loads whose value nothing tests, which would be pointless if they were of the TIA's inputs.
func detectWD(rom []byte) string {
	const ldaZeroPage, beyondChance = 0xA5, 3
	if len(rom) == wdFirstDump {
		return "it has the size of the first dump of the one game on this board"
	}
	spots := 0
	for addr := byte(0x30); addr <= 0x3F; addr++ {
		if bytes.Contains(rom, []byte{ldaZeroPage, addr, jmpAbsolute}) {
			spots++
		}
	}
	if spots >= beyondChance && !f8.usedBy(rom) {
		return "its code reads the hot spots at $30-$3F just before it jumps"
	}
	return ""
}

var wicksteadIdioms = idioms{"A5 39 4C"}
