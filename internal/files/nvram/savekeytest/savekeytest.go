// Package savekeytest lets a test store bytes on a console's SaveKey as a game would, through the port's pins.
package savekeytest

import "github.com/sixer-emu/sixer/console"

// Store writes values from addr on to the SaveKey in the right port. The chip is then busy until the console has run
// for a frame.
func Store(c *console.Console, addr uint16, values ...byte) {
	const swcha, swacnt, data, clock = 0x280, 0x281, 0x04, 0x08
	set := func(levels ...byte) {
		for _, level := range levels {
			_ = c.Poke(swcha, level) // registers of the RIOT can be poked
		}
	}
	set(data | clock)
	_ = c.Poke(swacnt, data|clock)
	set(clock, 0) // start
	for _, value := range append([]byte{0xA0, byte(addr >> 8), byte(addr)}, values...) {
		for bit := 7; bit >= 0; bit-- {
			level := value >> bit & 1 * data
			set(level, level|clock, level)
		}
		set(data, data|clock, data) // the chip acknowledges
	}
	set(0, clock, data|clock) // stop
}
