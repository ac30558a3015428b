package console

import (
	"github.com/sixer-emu/sixer/internal/core/fastpath"
	"github.com/sixer-emu/sixer/tia"
)

// mapConsole fills in the lower half of a view, and so tells the processor which accesses below the cartridge need no
// call of the bus. An address that the cartridge watches always needs one.
func (c *Console) mapConsole(view *fastpath.View) {
	for start := uint16(0); start < a12; start += a7 {
		if Decode(start) == RAM && !c.cartWatchesAny(start, a7) {
			view.MapRAM(start, &c.riot.RAM)
		}
	}
	for addr := range uint16(a9) {
		if Decode(addr) == TIA && !c.cart.Watches(addr) {
			view.SetTraits(addr, tiaTraits(addr))
		}
	}
	if !c.cart.Listens() {
		const firstRIOT, lastRIOT = 0x280, 0x2FF
		for addr := uint16(firstRIOT); addr <= lastRIOT; addr++ {
			view.SetTraits(addr, fastpath.KeepsMapping)
		}
	}
}

func (c *Console) cartWatchesAny(start, size uint16) bool {
	if !c.cart.Listens() {
		return false
	}
	for addr := start; addr < start+size; addr++ {
		if c.cart.Watches(addr) {
			return true
		}
	}
	return false
}

func tiaTraits(addr uint16) fastpath.Trait {
	const reads = fastpath.KeepsMapping | fastpath.PureRead
	switch addr & tia.WriteMask {
	case tia.WSYNC:
		return reads | fastpath.WaitsForLine
	case tia.VSYNC, tia.VBLANK, tia.RSYNC: // these reach beyond the picture and the sound, so they cannot wait
		return reads
	case tia.AUDC0, tia.AUDC1, tia.AUDF0, tia.AUDF1, tia.AUDV0, tia.AUDV1:
		return reads | fastpath.QueuedSound
	}
	return reads | fastpath.QueuedWrite
}
