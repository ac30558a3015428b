package cart

// fourA50 is John Payson's board, with 128K of ROM and 32K of RAM that needs no write port. The window has a lower
// place of 2K, a middle one of 1.5K, an upper one of 256 bytes, and the image's last 256 bytes.
//
// The 6507 lacks the top three address lines, but an address's high byte crosses the data bus in the cycle before.
// That is how the board tells its hot spots at $6400-$6FFF and $7F00-$7FFF from other accesses to the same lines.
type fourA50 struct {
	fourA50State
	cart *Cart
}

type fourA50State struct {
	// IgnoredCycle is the one after the last access to $0200-$0FFF, whose byte cannot be the high byte of an address.
	IgnoredCycle int64 `json:"deaf"`
}

// The bank registers, each a number and perhaps ramBank.
const (
	lowerPlace = iota
	middlePlace
	upperPlace
)

const (
	upperSize             = 256
	upperStart, fixedPage = 0x1E00, 0x1F00
	secondROM             = 64 * kilobyte // where the banks of the middle and upper places start
)

func build4A50(c *Cart) board {
	c.addRAM(32 * kilobyte)
	b := &fourA50{cart: c}
	addState(c, &b.fourA50State)
	return b
}

func (b *fourA50) arrange(window *layout, banks selection) {
	show := func(addr uint16, size, romStart int, bank uint16) {
		if bank&ramBank == 0 {
			window.show(ROM, addr, size, romStart+int(bank)*size)
		} else {
			window.show(RAM, addr, size, int(bank%ramBank)*size)
		}
	}
	show(Base, half, 0, banks[lowerPlace])
	show(upperHalf, half, secondROM, banks[middlePlace])
	show(upperStart, upperSize, secondROM, banks[upperPlace])
	window.show(ROM, fixedPage, upperSize, len(b.cart.rom)-upperSize)
	window.trap(fixedPage, fixedPage+upperSize-1)
}

func (*fourA50) watches(addr uint16) bool { return addr >= 0x400 || isBankCell(addr) }

// isBankCell picks out $F4-$FF and their shadows at $74-$7F.
func isBankCell(addr uint16) bool { return addr&^0x80-0x74 < 12 }

// primed reports whether an access follows what may be a high byte from $60 to $7F.
func (b *fourA50) primed(a Access) bool { return a.Before&0xE0 == 0x60 && a.Cycle != b.IgnoredCycle }

func (b *fourA50) watch(a Access) {
	switch {
	case isBankCell(a.Addr):
		b.switchByData(a.Addr, uint16(a.Data))
	case a.Addr >= 0x200:
		if b.primed(a) {
			b.switchByAddress(a.Addr)
		}
		b.IgnoredCycle = a.Cycle + 1
	}
}

func (b *fourA50) access(a Access) byte {
	c := b.cart
	if a.Addr >= fixedPage && b.primed(a) { // A3 and A6-A4 replace the low four bits of the upper bank
		c.selectBank(upperPlace, c.banks[upperPlace]&^0x0F|a.Addr&0x08|a.Addr>>4&0x07)
	}
	return b.cart.memory(a)
}

func (b *fourA50) switchByAddress(addr uint16) {
	const inRAM = 0x40
	c := b.cart
	page, low := addr>>8, addr&0xFF
	switch {
	case page == 0xC:
		c.selectBank(upperPlace, low)
	case page == 0xD:
		c.selectBank(upperPlace, ramBank|low&0x7F)
	case page >= 0xE && low&inRAM == 0:
		c.selectBank(int(page-0xE), low&0x1F)
	case page == 0xE, page == 0xF && low&0x10 == 0:
		c.selectBank(int(page-0xE), ramBank|low&0x0F)
	case page == 0x4, page == 0x5: // these flip one of the bank's two low bits
		c.selectBank(lowerPlace, c.banks[lowerPlace]^(page-0x3))
	case page == 0x8, page == 0x9:
		c.selectBank(middlePlace, c.banks[middlePlace]^(page-0x7))
	}
}

// switchByData serves a bank cell: the byte read or written there is a bank.
func (b *fourA50) switchByData(addr, data uint16) {
	c := b.cart
	number := data & 0x0F
	switch {
	case addr&0x05 == 0x04:
		c.selectBank(upperPlace, data)
	case addr&0x05 == 0x05:
		c.selectBank(upperPlace, ramBank|data&0x7F)
	case data>>4 == 0x0:
		c.selectBank(lowerPlace, number)
	case data>>4 == 0x4:
		c.selectBank(lowerPlace, ramBank|number)
	case data>>4 == 0x9:
		c.selectBank(middlePlace, 0x10|number)
	case data>>4 == 0xC:
		c.selectBank(middlePlace, ramBank|number)
	}
}

func detect4A50(rom []byte) string {
	if nmiVector(rom) == 0x4A50 {
		return "its unused NMI vector is $4A50"
	}
	// Only the last page is sure to be there at power-on, so a program must switch from it.
	leaves := func(r reference) bool { return !r.indexed && r.addr&0xFE20 == 0x6E00 && r.inCode() }
	if startsIn(rom, fixedPage) && count(rom[len(rom)-upperSize:], leaves) > 0 {
		return "it starts in its last page, which touches the hot spots at $6E00-$6FFF"
	}
	return ""
}
