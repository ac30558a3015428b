package cart

import "slices"

// UA Limited's board decodes A12, A9, A6 and A5. Its Brazilian copies are used at $02A0 and $02C0, and some of
// Digivision's have the banks the other way round. Evidence: missingno-vcs-tests cartridge/bank-ua.
var (
	ua        = twoBankDecoder{mask: 0x1260, spots: [2]uint16{0x0220, 0x0240}}
	uaSwapped = twoBankDecoder{mask: 0x1260, spots: [2]uint16{0x0240, 0x0220}}
)

func detectUA(rom []byte) string {
	switch {
	case usesPair(rom, 0x0220, 0x0240), indexesFrom(rom, 0x021F, 0x0220):
		return "its code touches the hot spots at $0220 and $0240"
	case usesPair(rom, 0x02A0, 0x02C0):
		return "its code touches the hot spots at $02A0 and $02C0"
	}
	return ""
}

// detectUASwapped relies on a program touching a hot spot to leave the bank that it is in.
func detectUASwapped(rom []byte) string {
	var leaves [2]bool
	for r := range references(rom) {
		if slices.ContainsFunc([]uint16{0x0220, 0x0240, 0x02A0, 0x02C0, 0x0FB0, 0x0FC0}, r.names) {
			bank, _ := uaSwapped.decode(r.addr)
			leaves[r.bank()] = leaves[r.bank()] || int(bank) != r.bank()
			if r.bank() == 0 && bank == 0 {
				return "" // a way out of the first bank on the usual board
			}
		}
	}
	if leaves[0] && leaves[1] && !f8.usedBy(rom) {
		return "its first bank touches only the hot spot of UA that would keep it there"
	}
	return ""
}

// hintUA asks for a switch in only one bank, since the other may make its own through a pointer or from RAM.
func hintUA(rom []byte) string {
	if count(rom, func(r reference) bool { return (r.names(0x0220) || r.names(0x02A0)) && r.inCode() }) > 0 {
		return "its code seems to touch the hot spot at $0220 or $02A0"
	}
	return uaIdioms.hint(rom)
}

var uaIdioms = idioms{
	"8D 40 02", "AD 40 02", "2C 40 02", "BD 1F 02", // Funky Fish, Pleiades and The Gingerbread Man
	"2C C0 02", "8D C0 02", "AD C0 02", "2C B0 0F", // Brazil's Time Pilot, Fathom, Mickey and Beamrider
}
