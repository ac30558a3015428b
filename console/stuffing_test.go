package console

import (
	"testing"

	"github.com/sixer-emu/sixer/tia"
)

// The processor queues writes to the TIA without a call of the bus, but a BUS cartridge must get at them first.
func TestStuffedStoreReachesTheTIA(t *testing.T) {
	const signature, startBank, resetVector = 0x778, 0x7000, 0x7FFC
	image := make([]byte, 32<<10)
	copy(image[signature:], "BUS\x00")
	copy(image[resetVector:], []byte{0x00, 0x11})
	copy(image[startBank+0x100:], []byte{
		0xA9, 0x42, 0x8D, 0x10, 0x10, // $42 into stream 0
		0xA9, 0x00, 0x8D, 0x14, 0x10, 0x8D, 0x14, 0x10, // the stream back to its start
		0x8D, 0x19, 0x10, // stuffing on
		0xA0, 0xFF, 0x84, tia.COLUBK,
		0x85, tia.VSYNC, 0xA2, 0x02, 0x86, tia.VSYNC, 0x4C, 0x14, 0x11, // frames for ever
	})
	c := mustNew(t, image, Options{Scheme: "BUS"})
	mustRun(t, c, 1)
	if got := c.TIA().Written[tia.COLUBK]; got != 0x42 {
		t.Errorf("COLUBK is $%02X, want the stream's $42", got)
	}
}
