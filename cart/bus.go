package cart

import (
	"bytes"
	"encoding/binary"
	"math/bits"

	"github.com/sixer-emu/sixer/arm"
	"github.com/sixer-emu/sixer/internal/core/fastpath"
)

// busStuffer is BUS, the experiment that came before CDF. While the 6507 stores $FF to the TIA with a zero-page STY,
// the cartridge pulls data lines low, so that a byte of a stream lands there in three cycles. Each TIA register has a
// map of eight streams, a nibble each, that take turns.
// Evidence: the drivers' own code, and Stella's description of their versions.
type busStuffer struct {
	streamer
	version busVersion
	maps    int // offset in the driver of a word for each TIA register
	hotSpot uint16

	// The store that is under way. It is over before the instruction ends, so no snapshot needs it.
	store struct {
		cycle int64
		addr  uint16
	}
}

type busVersion uint8

const (
	busOriginal busVersion = iota // a 3K driver, with all registers at the bottom of the window
	busMiddle                     // a 2K driver, with fewer registers there and with music
	busFinal                      // registers at the top, as in CDF
)

const (
	styZeroPage    = 0x84
	busLastStuffed = 0x24 // HMBL
	busStreams     = 16   // that a map can name
	busMessages    = 16   // the stream of the final version's DSREAD, DSWRITE and DSPTR

	busMiddleAmplitude = 0x1018
	busFinalAmplitude  = 0x1FEE
	busFinalRead       = 0x1FEF
)

// isStuffed reports whether a zero-page address has a map. The drivers ignore A7, so the start of RAM shares the TIA's.
func isStuffed(addr byte) bool { return addr&0x7F <= busLastStuffed }

func detectBUS(rom []byte) string {
	if bytes.Count(rom[:3*kilobyte], []byte("BUS\x00")) >= 2 {
		return "its driver is signed as BUS"
	}
	return ""
}

func buildBUS(c *Cart) board {
	b := &busStuffer{version: busMiddle, maps: 0x760, hotSpot: 0x1FF5}
	addState(c, &b.streamerState)
	driver := streamerDriver{
		size: 2 * kilobyte, bank0: 4 * kilobyte, banks: 7, count: busStreams, shift: fetcherShift, sampleShift: 20,
		positions: 0x6E0, steps: 0x720, waveforms: 0x7F4, services: 0x6E0,
	}
	// The versions have no numbers, but each has its signature in another place.
	switch findWords(c.rom[:driver.size], binary.LittleEndian.Uint32([]byte("BUS\x00"))) {
	case 0x7F4:
		driver.services = 0x6C0
	case 0x778:
	case 0x770:
		b.version = busFinal
		driver.count = busStreams + 2
		driver.positions = 0x6D8
		driver.services = 0x6D8
		driver.jumpStream = busMessages + 1
		driver.jumpStreams = 1
	default:
		b.version = busOriginal
		b.maps = 0xB64
		b.hotSpot = 0x1FF6
		driver.banks = 6
		driver.size = 3 * kilobyte
		driver.bank0 = 3 * kilobyte
		driver.positions = 0xAE0
		driver.steps = 0xB20
	}
	entry := uint32(driver.size) + thumbPrologue
	b.powerOn(c, driver, arm.Config{RAMSize: 8 * kilobyte, Entry: entry, Stack: usualStack})
	if b.version == busOriginal {
		copy(b.display, c.rom[b.firstBank+b.bankCount*WindowSize:])
	}
	c.banks[harmonyBank] = uint16(b.bankCount - 1)
	b.Read = b.readOrStuff
	return b
}

// register returns the stream that a read of an address gives, or count for the sound's level.
func (b *busStuffer) register(addr uint16) (register byte, ok bool) {
	switch {
	case b.version == busFinal && addr == busFinalRead:
		return busMessages, true
	case b.version == busFinal && addr == busFinalAmplitude, b.version == busMiddle && addr == busMiddleAmplitude:
		return byte(b.count), true
	}
	return byte(addr), b.version != busFinal && addr < Base+busStreams
}

func (b *busStuffer) arrange(window *layout, banks selection) {
	rom := b.showBank(window, banks)
	window.trap(b.hotSpot, b.hotSpot+uint16(b.bankCount)-1)
	fast := banks[harmonyFast] != 0
	if fast {
		b.trapFastJumps(window, rom)
	}
	for at := range uint16(WindowSize) {
		switch register, ok := b.register(Base + at); {
		case ok:
			window.tap(Base+at, fastpath.AsAddress, register)
		case !fast || at == 0 || rom[at-1] != styZeroPage:
		case rom[at] <= busLastStuffed:
			window.tap(Base+at, fastpath.AsStuffing, fastpath.Stuffing+rom[at])
		case isStuffed(rom[at]): // a store to RAM, which the CPU does not stuff by itself
			window.trap(Base+at, Base+at)
		}
	}
}

func (b *busStuffer) access(a Access) byte {
	b.watch(a)
	f := b.fetch(a)
	switch register, isRegister := b.register(a.Addr); {
	case a.Write:
		b.write(a)
	case isRegister:
		return b.read(a.Cycle, register)
	case f.opcode == styZeroPage && isStuffed(f.value):
		b.store.cycle = a.Cycle + 1
		b.store.addr = uint16(f.value)
		b.cart.follow(true) // or the store would not come to the bus
	case b.jumps(a, f):
		return b.jumpByte()
	}
	if bank := a.Addr - b.hotSpot; int(bank) < b.bankCount {
		b.cart.selectBank(harmonyBank, bank)
	}
	return f.value
}

func (b *busStuffer) peek(addr uint16) (value byte, ok bool) {
	register, ok := b.register(addr)
	switch {
	case !ok:
		return 0, false
	case int(register) < b.count:
		return b.Streams[register].Peek(), true
	}
	return b.amplitude(), true
}

func (b *busStuffer) write(a Access) {
	const writes = 0x1010 // the first of four
	switch {
	case b.version == busFinal:
		b.control(a, busMessages)
	case a.Addr-writes < 4:
		*b.advance(byte(a.Addr - writes)) = a.Data
	case b.version == busMiddle:
		b.writeMiddle(a)
	default:
		b.writeOriginal(a)
	}
}

func (b *busStuffer) writeMiddle(a Access) {
	const pointers, mode, call = 0x1014, 0x1019, 0x101A
	switch {
	case a.Addr-pointers < 4:
		b.shiftIntoIndex(byte(a.Addr-pointers), a.Data)
	case a.Addr == mode:
		b.setFast(a.Data == 0)
	case a.Addr == call && a.Data >= callWithMusic:
		b.callARM(a.Cycle)
	}
}

func (b *busStuffer) writeOriginal(a Access) {
	const (
		call      = 0x101B
		mode      = 0x101C
		chooseMap = 0x101D
		shiftMap  = 0x101E
		fillMap   = 0x101F
		pointers  = 0x1020
		steps     = 0x1030
	)
	chosen := &b.cart.ram[b.maps-4] // the map to change, and also the argument of a call
	stream := byte(a.Addr % busStreams)
	switch {
	case a.Addr == call:
		*chosen = a.Data
		b.callARM(a.Cycle)
	case a.Addr == mode:
		b.setFast(a.Data == 0)
	case a.Addr == chooseMap && isStuffed(a.Data):
		*chosen = a.Data & 0x7F
	case a.Addr == shiftMap:
		b.streamMap(*chosen).set(b.streamMap(*chosen).get()<<8 | uint32(a.Data))
	case a.Addr == fillMap:
		*b.streamMap(*chosen) = word{a.Data, a.Data, a.Data, a.Data}
	case a.Addr-pointers < busStreams:
		b.shiftIntoIndex(stream, a.Data)
	case a.Addr-steps < busStreams:
		step := b.Streams[stream].Step
		step[1] = step[0]
		step[0] = a.Data
		b.position(stream).setBits(fetcherFraction, 0)
	}
}

func (b *busStuffer) streamMap(addr byte) *word { return (*word)(b.cart.ram[b.maps+4*int(addr&0x7F):]) }

func (b *busStuffer) stuff(a Access) byte {
	if a.Cycle != b.store.cycle || a.Addr != b.store.addr {
		return a.Data
	}
	b.store.cycle = 0
	return a.Data & b.readOrStuff(a.Cycle, fastpath.Stuffing|byte(a.Addr))
}

func (b *busStuffer) readOrStuff(cycle int64, register byte) byte {
	if register < fastpath.Stuffing {
		return b.read(cycle, register)
	}
	entry := b.streamMap(register)
	turns := entry.get()
	entry.set(bits.RotateLeft32(turns, -4))
	return b.Streams[turns%busStreams].Read()
}

// The board follows the bus for just the stores that matter, from their trapped operands on.
func (*busStuffer) watches(uint16) bool { return false }

func (b *busStuffer) watch(Access) {
	if b.cart.following {
		b.cart.follow(false)
	}
}
