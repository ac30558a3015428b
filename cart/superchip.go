package cart

import "bytes"

const superchipSize = 128

// withSuperchip adds Atari's RAM chip to a board of whole banks.
func withSuperchip(build func(*Cart) board) func(*Cart) board {
	return func(c *Cart) board {
		c.addRAM(superchipSize)
		return build(c)
	}
}

// hidesPorts relies on the ROM under the two ports being unreachable: a dump shows the RAM twice there, and an
// assembler leaves filler.
func hidesPorts(rom []byte) bool {
	for bank := 0; bank < len(rom); bank += WindowSize {
		if !bytes.Equal(rom[bank:][:superchipSize], rom[bank+superchipSize:][:superchipSize]) {
			return false
		}
	}
	return true
}

// usesPorts reports whether at least a number of cells are both stored to at the write port and read at the read port.
func usesPorts(rom []byte, cells int) bool {
	var written, read [superchipSize]bool
	for r := range references(rom) {
		switch {
		case r.stores && r.within(Base, Base+superchipSize-1) && r.inCode():
			written[r.addr%superchipSize] = true
		case !r.stores && r.within(Base+superchipSize, Base+2*superchipSize-1) && r.inCode():
			read[r.addr%superchipSize] = true
		}
	}
	for i := range written {
		if written[i] && read[i] {
			cells--
		}
	}
	return cells <= 0
}

const portsUsed = "its code stores at $1000-$107F and reads the same cells at $1080-$10FF"

func detectSuperchip(rom []byte) string {
	const beyondChance = 4
	switch {
	case hidesPorts(rom):
		return "every bank starts with the same 128 bytes twice, where the RAM's ports lie"
	case usesPorts(rom, beyondChance):
		return portsUsed
	}
	return ""
}

// detect4KSC asks for more than detectSuperchip, since many plain games start with filler.
func detect4KSC(rom []byte) string {
	switch {
	case !hidesPorts(rom):
	case signed(rom, "SC"):
		return `it starts with filler where the RAM's ports lie, and is signed "SC" at its end`
	case usesPorts(rom, 1):
		return portsUsed
	}
	return ""
}
