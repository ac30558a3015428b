package cart

// A flashPort is how the Harmony cartridge's FA2 and CTY drivers let a game use 256 bytes of flash memory: a touch of
// $1FF4 starts an operation, and D6 of that address is high until it ends.
type flashPort struct {
	Flash     [256]byte `json:"flash"`
	BusyUntil int64     `json:"busyUntil"` // the cycle in which the operation ends, or 0 if there is none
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
		f.BusyUntil, *status = 0, 0
		return rom &^ flashBusy
	}
	return rom | flashBusy
}
