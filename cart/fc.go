package cart

import "bytes"

// amiga is the board of the Power Play Arcade. Two stores set the number of a bank, and a read of the reset vector
// switches to it. Evidence: missingno-vcs-tests cartridge/bank-fc.
type amiga struct {
	wholeBanks
	amigaState
}

type amigaState struct {
	Next uint8 `json:"next"`
}

const amigaLow, amigaHigh, amigaSwitch = 0x1FF8, 0x1FF9, 0x1FFC

func buildFC(c *Cart) board {
	b := &amiga{wholeBanks: wholeBanks{c}}
	addState(c, &b.amigaState)
	return b
}

func (b *amiga) arrange(window *layout, banks selection) {
	b.wholeBanks.arrange(window, banks)
	window.trap(amigaSwitch, amigaSwitch)
}

func (b *amiga) access(a Access) byte {
	const lowBanks = 4
	switch banks := len(b.cart.rom) / WindowSize; {
	case a.Addr == amigaSwitch && !a.Write:
		b.cart.selectBank(0, uint16(int(b.Next)%banks))
	case a.Addr == amigaLow && a.Write:
		b.Next = a.Data % lowBanks
	case a.Addr == amigaHigh && a.Write && int(a.Data)*lowBanks < banks:
		b.Next = a.Data*lowBanks + b.Next%lowBanks
	case a.Addr == amigaHigh && a.Write: // some programs store the whole number both times
		b.Next = a.Data
	}
	return b.cart.memory(a)
}

func (b *amiga) inspect() []Register { return []Register{{"next bank", uint32(b.Next)}} }

func detectFC(rom []byte) string {
	const lsr = 0x4A
	var store reference // the latest to either half of the number
	for r := range references(rom) {
		between := rom[min(store.at+3, r.at):r.at]
		switch {
		case !store.stores:
		case r.names(amigaSwitch) && len(between) == 0:
			return "its code stores a bank's number at $1FF8 or $1FF9 and then touches $1FFC"
		case r.names(amigaHigh) && r.stores && store.names(amigaLow) && bytes.Equal(between, []byte{lsr, lsr}):
			return "its code stores a bank's number in two parts, at $1FF8 and $1FF9"
		}
		if r.stores && (r.names(amigaLow) || r.names(amigaHigh)) {
			store = r
		}
	}
	return ""
}

var amigaIdioms = idioms{"8D F8 1F 4A 4A 8D"} // the menus of the Power Play Arcade
