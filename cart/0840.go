package cart

// EconoBanking decodes A12, A11 and A6. Evidence: missingno-vcs-tests cartridge/bank-0840.
var econoBanking = twoBankDecoder{mask: 0x1840, spots: [2]uint16{0x0800, 0x0840}}

func detect0840(rom []byte) string {
	if (usesPair(rom, 0x0800, 0x0840) || usesPair(rom, 0x0800, 0x0FFF)) && touched(rom, 0x0800, 0x0800) > 0 ||
		indexesFrom(rom, 0x0800, 0x0800) {
		return "its code touches the hot spots at $0800 and $0840"
	}
	return ""
}

func hint0840(rom []byte) string {
	if count(rom, func(r reference) bool { return (r.names(0x0800) || r.names(0x0840)) && r.inCode() }) >= 2 {
		return "its code seems to touch the hot spots at $0800 and $0840"
	}
	return ""
}
