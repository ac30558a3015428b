package cart

// Fotomania's board decodes A12, A10, A9, A7, A6 and A5. Evidence: missingno-vcs-tests cartridge/bank-0fa0.
var fotomania = twoBankDecoder{mask: 0x16E0, spots: [2]uint16{0x06A0, 0x06C0}, start: 1}

func detect0FA0(rom []byte) string {
	if usesPair(rom, 0x0FA0, 0x0FC0) {
		return "its code touches the hot spots at $0FA0 and $0FC0"
	}
	return ""
}

// These choose the second bank, in H.E.R.O., Pole Position, Front Line and Motocross.
var fotomaniaIdioms = idioms{"2C C0 0F", "8D C0 0F", "AD C0 0F", "2C C0 EF"}
