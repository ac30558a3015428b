package console

import (
	"github.com/sixer-emu/sixer/riot"
	"github.com/sixer-emu/sixer/tia"
)

// A Device is a part that answers on the bus.
type Device uint8

// The devices.
const (
	TIA Device = iota
	RAM
	RIOT
	Cartridge
)

// The console has no address decoder: three address lines go straight to the chip selects.
const (
	a7          = 0x0080
	a9          = 0x0200
	a12         = 0x1000
	addressMask = 0x1FFF
)

// Decode returns the device that an address selects.
func Decode(addr uint16) Device {
	switch {
	case addr&a12 != 0:
		return Cartridge
	case addr&a7 == 0:
		return TIA
	case addr&a9 == 0:
		return RAM
	}
	return RIOT
}

// Canonical returns the usual one of all the addresses that reach the same thing, in a read or in a write:
// $00-$3F for the TIA, $80-$FF for RAM, $280-$297 for the RIOT, and $1000-$1FFF for the cartridge.
func Canonical(addr uint16, write bool) uint16 {
	switch Decode(addr) {
	case TIA:
		if write {
			return addr & tia.WriteMask
		}
		return addr & tia.ReadMask
	case RAM:
		return addr & 0xFF
	case RIOT:
		return riot.Canonical(addr, write)
	default:
		return addr & addressMask
	}
}
