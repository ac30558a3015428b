package cart

// A flashPort is how the Harmony cartridge's FA2 and CTY drivers let a game use 256 bytes of flash memory: a touch of
// $1FF4 starts an operation, and D6 of that address is high until it ends.
type flashPort struct {
	Flash     [FlashSize]byte `json:"flash"`
	BusyUntil int64           `json:"busyUntil"` // the cycle in which the operation ends, or 0 if there is none
}

// FlashSize is the number of bytes of flash memory that FA2 and CTY give a game.
const FlashSize = 256

// Flash returns the cartridge's flash memory itself, for the caller to read or replace, or nil if it has none.
// It is all zeros at power-on. Snapshots and saved states include it.
func (c *Cart) Flash() *[FlashSize]byte { return c.flash }

// OnFlashWrite has a function called whenever the program has stored bytes in the flash memory, with their offset and
// their new values, which are valid only during the call. Restoring a snapshot or a state calls nothing.
func (c *Cart) OnFlashWrite(stored func(offset int, data []byte)) { c.onFlashWrite = stored }

func (c *Cart) writeFlash(offset int, data []byte) {
	copy(c.flash[offset:], data)
	if c.onFlashWrite != nil {
		c.onFlashWrite(offset, data)
	}
}

const (
	flashSpot = 0x1FF4
	flashBusy = 0x40

	cyclesPerMillisecond = colourClock / 3 / 1000
)

// poll serves a touch of the port, over the ROM's byte there. start does an operation and returns how many cycles it
// takes. The status cell is cleared when it ends.
func (f *flashPort) poll(cycle int64, rom byte, status *byte, start func() int64) byte {
	switch {
	case f.BusyUntil == 0:
		f.BusyUntil = cycle + start()
	case cycle >= f.BusyUntil:
		f.BusyUntil = 0
		*status = 0
		return rom &^ flashBusy
	}
	return rom | flashBusy
}
