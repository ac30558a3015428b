package cart

import "github.com/sixer-emu/sixer/internal/text/lazy"

// A PlusROM is a game of any scheme that talks to a server through the PlusCart's four registers. It sends bytes by
// storing at $1FF0 and $1FF1, and reads the next byte of the reply at $1FF2 and the number that are waiting at $1FF3.
// The cartridge here is offline: what is sent is dropped, and no reply ever comes.
const plusROMReply, plusROMWaiting = 0x1FF2, 0x1FF3

// plusROMServer matches a path and a host's name, each ended by a zero.
var plusROMServer = lazy.Regexp(`^[!-~]*\x00[A-Za-z0-9][A-Za-z0-9.-]+[A-Za-z0-9]\x00`)

// namesServer reports whether the NMI vector, less $1000, is the offset of a server's address, as a PlusROM's is.
func namesServer(rom []byte) bool {
	const longest = 512
	at := int(nmiVector(rom)) - Base
	return at >= 0 && at < len(rom) && plusROMServer().Match(rom[at:min(at+longest, len(rom))])
}

// IsPlusROM reports whether the game is one that talks to a server through a PlusCart.
func (c *Cart) IsPlusROM() bool { return c.plusROM }

// readsPlusROM reports whether an address is a register that the PlusCart answers in the ROM's place, always with 0.
func (c *Cart) readsPlusROM(addr uint16) bool {
	return c.plusROM && (addr == plusROMReply || addr == plusROMWaiting)
}
