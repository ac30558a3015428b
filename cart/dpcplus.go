package cart

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"math/bits"

	"github.com/sixer-emu/sixer/arm"
	"github.com/sixer-emu/sixer/internal/core/fastpath"
)

// DPC+ is a driver of 3K, six banks, 4K of display data and 1K of note frequencies; a 29K image lacks the driver.
// The last 5K are copied to RAM at power-on. The first 128 bytes of the window are registers.
// Evidence: batari Basic's DPCplus.h, and the driver's own code.
const (
	dpcPlusDriverSize  = 3 * kilobyte
	dpcPlusBanks       = 6
	dpcPlusDisplaySize = 4 * kilobyte
	dpcPlusSize        = 32 * kilobyte
	dpcPlusHotSpot     = 0x1FF6

	dpcPlusSeed = 0x2B435044 // "DPC+"
	dpcPlusTaps = 0x10ADAB1E
	dpcPlusTurn = 11
)

// The registers, as offsets in the window. Those named df are the first of eight.
const (
	random0Next  = 0x00
	random0Prior = 0x01
	random1      = 0x02
	random3      = 0x04
	dpcAmplitude = 0x05
	dfData       = 0x08
	dfDataW      = 0x10
	dfFracData   = 0x18
	dfFlag       = 0x20 // only four
	dpcPlusReads = 0x28

	dfFracLow    = 0x28
	dfFracHi     = 0x30
	dfFracInc    = 0x38
	dfTop        = 0x40
	dfBot        = 0x48
	dfLow        = 0x50
	fastFetch    = 0x58
	parameter    = 0x59
	callFunction = 0x5A
	waveform0    = 0x5D
	dfPush       = 0x60
	dfHi         = 0x68
	rReset       = 0x70
	rWrite0      = 0x71
	note0        = 0x75
	dfWrite      = 0x78
)

type dpcPlusFetcher struct {
	Position   word    `json:"position"`
	Window     [2]byte `json:"window"`
	Fractional word    `json:"fractional"`
	Step       [2]byte `json:"step"` // of Fractional
}

func (f *dpcPlusFetcher) index() uint32 { return f.Position.get() >> fetcherShift }

type dpcPlusState struct {
	harmonyState
	Fetchers   [8]dpcPlusFetcher `json:"fetchers"`
	Random     uint32            `json:"random"`
	Waveforms  [3]byte           `json:"waveforms"`
	Parameters [4]byte           `json:"parameters"`
	Given      uint8             `json:"given"` // how many parameters
}

type dpcPlus struct {
	harmony
	dpcPlusState
	display, frequencies []byte
	lowClearsFraction    bool
}

func detectDPCPlus(rom []byte) string {
	if bytes.Count(rom, []byte("DPC+")) >= 2 {
		return `it holds the text "DPC+" twice, as that driver does`
	}
	// The other 29K images are of FA2, behind a loader that names the chip's control or pin registers.
	const systemControl, pins = 0xE01FC1A0, 0xE0028000
	loader := rom[:kilobyte]
	if len(rom) < dpcPlusSize && findWords(loader, systemControl) < 0 && findWords(loader, pins) < 0 {
		return "it has the size of a DPC+ image without its driver"
	}
	return ""
}

func buildDPCPlus(c *Cart) board {
	b := &dpcPlus{dpcPlusState: dpcPlusState{Random: dpcPlusSeed}}
	addState(c, &b.dpcPlusState)
	flash := append(make([]byte, dpcPlusSize-len(c.rom), dpcPlusSize), c.rom...)
	b.powerOn(c, &b.harmonyState, arm.Config{
		Flash: flash, RAMSize: 8 * kilobyte, Entry: dpcPlusDriverSize + thumbPrologue, Stack: usualStack,
	})
	clear(c.ram[:dpcPlusDriverSize])
	copy(c.ram[dpcPlusDriverSize:], flash[dpcPlusDriverSize+dpcPlusBanks*WindowSize:])
	b.display = c.ram[dpcPlusDriverSize:][:dpcPlusDisplaySize]
	b.frequencies = c.ram[dpcPlusDriverSize+dpcPlusDisplaySize:]
	b.firstBank = len(c.rom) - (dpcPlusSize - dpcPlusDriverSize)
	b.bankCount = dpcPlusBanks
	c.banks[harmonyBank] = dpcPlusBanks - 1
	b.Read = b.read
	b.Write = b.write
	for register := dpcPlusReads; register < len(b.Writable); register++ {
		b.Writable[register] = register != fastFetch && register != callFunction
	}

	// Later drivers handle DFxFRACLOW with BIC LR, LR, #fetcherLow and then BIC LR, LR, #fetcherFraction.
	b.lowClearsFraction = findWords(flash[:dpcPlusDriverSize], 0xE3CEE6FF, 0xE3CEEAFF) >= 0

	whole := &[2]byte{0, 1}
	none := &[2]byte{}
	ones := bytes.Repeat([]byte{0xFF}, dpcPlusDisplaySize)
	for i := range b.Fetchers {
		f := &b.Fetchers[i]
		stream := func(data []byte, p *word, step, window *[2]byte) fastpath.Stream {
			return fastpath.Stream{Data: data, Position: (*[4]byte)(p), Step: step, Window: window, Shift: fetcherShift}
		}
		b.Streams[dfData+i] = stream(b.display, &f.Position, whole, nil)
		b.Streams[dfDataW+i] = stream(b.display, &f.Position, whole, &f.Window)
		b.Streams[dfFracData+i] = stream(b.display, &f.Fractional, &f.Step, nil)
		if i < 4 {
			b.Streams[dfFlag+i] = stream(ones, &f.Position, none, &f.Window)
		}
	}
	return b
}

func (b *dpcPlus) arrange(window *layout, banks selection) {
	rom := b.showBank(window, banks)
	window.trap(dpcPlusHotSpot, dpcPlusHotSpot+dpcPlusBanks-1)
	for at := range uint16(WindowSize) {
		switch {
		case at < dpcPlusReads:
			window.tap(Base+at, fastpath.AsAddress, byte(at))
		case banks[harmonyFast] != 0 && rom[at-1] == ldaImmediate && rom[at] < dpcPlusReads:
			window.tap(Base+at, fastpath.AsOperand, rom[at])
		}
	}
}

func (b *dpcPlus) access(a Access) byte {
	register := a.Addr - Base
	f := b.fetch(a)
	switch {
	case a.Write:
		b.write(a.Cycle, register, a.Data)
	case f.opcode == ldaImmediate && f.value < dpcPlusReads:
		return b.read(a.Cycle, f.value)
	case register < dpcPlusReads:
		return b.read(a.Cycle, byte(register))
	}
	if bank := a.Addr - dpcPlusHotSpot; bank < dpcPlusBanks {
		b.cart.selectBank(harmonyBank, bank)
	}
	return f.value
}

func (b *dpcPlus) read(cycle int64, register byte) byte {
	if stream := &b.Streams[register]; stream.Position != nil {
		return stream.Read()
	}
	if register == dpcAmplitude {
		b.playUntil(cycle)
		return b.amplitude()
	}
	value, _ := b.peek(Base + uint16(register))
	b.Random = b.randomAfter(uint16(register))
	return value
}

func (b *dpcPlus) peek(addr uint16) (value byte, ok bool) {
	switch register := addr - Base; {
	case register >= dpcPlusReads:
		return 0, false
	case b.Streams[register].Position != nil:
		value = b.Streams[register].Peek()
	case register < random1:
		value = byte(b.randomAfter(register))
	case register <= random3:
		value = byte(b.Random >> (8 * (register - random1 + 1)))
	case register == dpcAmplitude:
		value = b.amplitude()
	}
	return value, true
}

// amplitude returns the level of the sound, as the voices stand.
func (b *dpcPlus) amplitude() (level byte) {
	const waveformBits = 5
	for i := range b.Voices {
		at := uint32(b.Waveforms[i])<<waveformBits + b.Voices[i].Phase>>(32-waveformBits)
		level += b.display[at%dpcPlusDisplaySize]
	}
	return level
}

// randomAfter returns the shift register as a read of some register leaves it.
func (b *dpcPlus) randomAfter(register uint16) uint32 {
	switch register {
	case random0Next:
		return nextRandom(b.Random)
	case random0Prior:
		return bits.RotateLeft32(b.Random^b.Random>>31*dpcPlusTaps, dpcPlusTurn)
	}
	return b.Random
}

func (b *dpcPlus) write(cycle int64, register uint16, value byte) {
	f := &b.Fetchers[register%8]
	switch register &^ 7 {
	case dfFracLow:
		f.Fractional.setBits(fetcherLow, value)
		if b.lowClearsFraction {
			f.Fractional.setBits(fetcherFraction, 0)
		}
	case dfFracHi:
		f.Fractional.setBits(fetcherHigh, value)
	case dfFracInc:
		f.Fractional.setBits(fetcherFraction, 0)
		f.Step[0] = value
	case dfTop:
		f.Window[0] = value
	case dfBot:
		f.Window[1] = value
	case dfLow:
		f.Position.setBits(fetcherLow, value)
	case dfHi:
		f.Position.setBits(fetcherHigh, value)
	case dfPush:
		f.Position.set(f.Position.get() - 1<<fetcherShift)
		b.display[f.index()] = value
	case dfWrite:
		b.display[f.index()] = value
		f.Position.set(f.Position.get() + 1<<fetcherShift)
	case fastFetch, rReset:
		b.control(cycle, register, value)
	}
}

func (b *dpcPlus) control(cycle int64, register uint16, value byte) {
	switch {
	case register == fastFetch:
		b.setFast(value == 0)
	case register == parameter && int(b.Given) < len(b.Parameters):
		b.Parameters[b.Given] = value
		b.Given++
	case register == callFunction:
		b.call(cycle, value)
	case register >= note0:
		b.Voices[register-note0].Frequency = binary.LittleEndian.Uint32(b.frequencies[4*int(value):])
	case register >= rWrite0:
		shift := 8 * (register - rWrite0)
		b.Random = b.Random&^(0xFF<<shift) | uint32(value)<<shift
	case register == rReset:
		b.Random = dpcPlusSeed
	case register >= waveform0:
		b.Waveforms[register-waveform0] = value & 0x7F
	}
}

// call runs a function. The parameters of copy and fill are the source's address, or the value and a spare; the
// fetcher that points to the destination, and which stays where it is; and the number of bytes.
func (b *dpcPlus) call(cycle int64, function byte) {
	const resetParameters, copyROM, fill = 0, 1, 2
	to := b.display[b.Fetchers[b.Parameters[2]%8].index():]
	to = to[:min(len(to), int(b.Parameters[3]))]
	switch {
	case function == resetParameters:
	case function == copyROM:
		from := dpcPlusDriverSize + int(binary.LittleEndian.Uint16(b.Parameters[:]))
		copy(to, b.flash[min(from, dpcPlusSize):])
	case function == fill:
		for i := range to {
			to[i] = b.Parameters[0]
		}
	case function >= callWithMusic:
		b.callARM(cycle)
		return
	default:
		return
	}
	b.Given = 0
}

func (b *dpcPlus) inspect() []Register {
	registers := append(b.harmony.inspect(), Register{"random", b.Random})
	for i := range b.Fetchers {
		f := &b.Fetchers[i]
		name := fmt.Sprint("DF", i)
		registers = append(registers, Register{name, f.index()},
			Register{name + "TOP", uint32(f.Window[0])}, Register{name + "BOT", uint32(f.Window[1])},
			Register{name + "FRAC", f.Fractional.get() >> (fetcherShift - 8)},
			Register{name + "FRACINC", uint32(f.Step[0])})
	}
	return registers
}

func nextRandom(random uint32) uint32 {
	turned := bits.RotateLeft32(random, -dpcPlusTurn)
	return turned ^ turned>>31*dpcPlusTaps
}
