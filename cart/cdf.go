package cart

import (
	"bytes"
	"encoding/binary"

	"github.com/sixer-emu/sixer/arm"
	"github.com/sixer-emu/sixer/internal/core/fastpath"
)

// cdf is CDF and its successors CDFJ and CDFJ+: a driver of 2K and seven banks. The 6507 reads the data streams only
// by fast fetch, as the operand of LDA #stream; the number after the last stream gives the sound's level.
// Evidence: the drivers' own code, and Stella's description of their versions.
type cdf struct {
	streamer
	startBank uint16
	loads     [256]bool // the opcodes that fetch fast
	offsetAt  int       // where the driver keeps the operand that means stream 0, or 0 if that is always 0
}

const (
	cdfDriverSize = 2 * kilobyte
	cdfBanks      = 7
	cdfHotSpot    = 0x1FF4 // the first of eight, of which the first and the last choose the start bank
	cdfMessages   = 32     // the stream that DSWRITE and DSPTR act on
	cdfFirstJump  = 33

	cdfOffset = harmonyFast + 1 // a bank register: the operand that means stream 0
)

// cdfVersion returns the byte after "CDF", which a driver holds three times in a row, or '+' for CDFJ+.
func cdfVersion(rom []byte) (version byte, found bool) {
	driver := rom[:cdfDriverSize]
	if bytes.Contains(driver, []byte("PLUSCDFJ")) {
		return '+', true
	}
	for at := 0; at+12 <= len(driver); at += 4 {
		if bytes.HasPrefix(driver[at:], []byte("CDF")) && bytes.Count(driver[at:at+12], []byte("CDF")) == 3 {
			return driver[at+3], true
		}
	}
	return 0, false
}

func detectCDF(rom []byte) string {
	switch version, found := cdfVersion(rom); {
	case !found:
		return ""
	case version == '+':
		return "its driver is signed as CDFJ+"
	case version == 'J':
		return "its driver is signed as CDFJ"
	}
	return "its driver is signed as CDF"
}

func buildCDF(c *Cart) board {
	b := &cdf{startBank: cdfBanks - 1, loads: [256]bool{ldaImmediate: true}}
	addState(c, &b.streamerState)
	driver := streamerDriver{
		size: cdfDriverSize, bank0: 4 * kilobyte, banks: cdfBanks, count: 35, shift: fetcherShift, sampleShift: 20,
		positions: 0x098, steps: 0x124, waveforms: 0x1B0, services: 0x750, jumpStream: cdfFirstJump, jumpStreams: 2,
	}
	config := arm.Config{RAMSize: cdfRAMSize(len(c.rom)), Entry: cdfDriverSize + thumbPrologue, Stack: usualStack}
	switch version, _ := cdfVersion(c.rom); version {
	case 'J':
	case '+':
		// The game's code may be anywhere, so bank 0 ends with its stack and entry, before the 6507's vectors.
		const stackAt, entryAt = 0x17F4, 0x17F8
		config.Stack = binary.LittleEndian.Uint32(c.rom[stackAt:])
		config.Entry = binary.LittleEndian.Uint32(c.rom[entryAt:])
		driver.bank0 = cdfDriverSize
		driver.shift = 16
		driver.sampleShift = 12
		b.startBank = 0
		b.findOptions(c.rom[:cdfDriverSize])
	case 0:
		driver.count = 34
		driver.jumpStreams = 1
		driver.positions = 0x6E0
		driver.steps = 0x768
		driver.waveforms = 0x7F0
		driver.services = 0x6E0
	default:
		driver.count = 34
		driver.jumpStreams = 1
		driver.positions = 0x0A0
		driver.steps = 0x128
	}
	b.powerOn(c, driver, config)
	c.banks[harmonyBank] = b.startBank
	return b
}

// cdfRAMSize returns the RAM of the chip that has so much flash.
func cdfRAMSize(flash int) int {
	switch {
	case flash <= 32*kilobyte:
		return 8 * kilobyte
	case flash <= 128*kilobyte:
		return 16 * kilobyte
	}
	return 32 * kilobyte
}

// findOptions looks for the instructions with which a game's author has set up a CDFJ+ driver.
func (b *cdf) findOptions(driver []byte) {
	const (
		ldxImmediate, ldyImmediate = 0xA2, 0xA0
		compareOpcode              = 0x135200 // CMPNE R2, #opcode
		subtractOffset             = 0xE24220 // SUB R2, R2, #offset
	)
	for at := 0; at < len(driver); at += 4 {
		instruction := binary.LittleEndian.Uint32(driver[at:]) >> 8
		value := driver[at]
		switch {
		case instruction == compareOpcode && (value == ldxImmediate || value == ldyImmediate):
			b.loads[value] = true
		case instruction == subtractOffset:
			b.offsetAt = at
		}
	}
}

// fetched returns the stream, or the number after the last, that an opcode and its operand ask for.
func (b *cdf) fetched(f fetch, banks *selection) (register byte, ok bool) {
	n := int(f.value) - int(banks[cdfOffset])
	return byte(n), b.loads[f.opcode] && n >= 0 && n <= b.count
}

func (b *cdf) arrange(window *layout, banks selection) {
	rom := b.showBank(window, banks)
	window.trap(cdfHotSpot, cdfHotSpot+cdfBanks)
	if banks[harmonyFast] == 0 {
		return
	}
	b.trapFastJumps(window, rom)
	for at := uint16(1); at < WindowSize; at++ {
		if register, ok := b.fetched(fetch{value: rom[at], opcode: rom[at-1]}, &banks); ok {
			window.tap(Base+at, fastpath.AsOperand, register)
		}
	}
}

func (b *cdf) access(a Access) byte {
	f := b.fetch(a)
	switch register, fetches := b.fetched(f, &b.cart.banks); {
	case a.Write:
		b.control(a, cdfMessages)
		if b.offsetAt != 0 { // the game's code may have changed it
			b.cart.selectBank(cdfOffset, uint16(b.cart.ram[b.offsetAt]))
		}
	case b.jumps(a, f):
		return b.jumpByte()
	case fetches:
		return b.read(a.Cycle, register)
	}
	if n := a.Addr - cdfHotSpot; n <= cdfBanks {
		b.cart.selectBank(harmonyBank, (b.startBank+n)%cdfBanks)
	}
	return f.value
}
