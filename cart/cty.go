package cart

import (
	"bytes"
	"math"

	"github.com/sixer-emu/sixer/internal/core/fastpath"
)

// chetiry is the Harmony driver of the game of that name. It has F4's banks but for the first, which holds the driver;
// 64 bytes of RAM whose first four are registers; score tables in flash memory; and three square waves, whose level
// replaces the operand of LDA #$F2. Seven tunes of 4K may follow the banks in the image.
type chetiry struct {
	chetiryState
	cart *Cart
	fastpath.Registers
}

type chetiryState struct {
	flashPort
	music
	Operation uint8  `json:"operation"` // a table's or tune's number, then in the low four bits what to do with it
	Random    uint32 `json:"random"`
	Tune      uint8  `json:"tune"`
	Position  uint16 `json:"position"`
}

// The registers, by what a store and a load of each does.
const (
	ctyOperationStatus = iota
	ctySeedRandom
	ctyRewindPositionLow
	ctyAdvancePositionHigh
	ctyRegisters
)

const (
	ctyRAMSize = 64
	ctyRead    = Base + ctyRAMSize
	ctyLevel   = 0xF2
	ctyTunes   = 8 * WindowSize // their offset in the image
)

var ctyBanks = hotSpots{first: 0x1FF5, count: 7}

func buildCTY(c *Cart) board {
	c.addRAM(ctyRAMSize)
	c.ram[ctyOperationStatus] = 0xFF
	b := &chetiry{chetiryState: chetiryState{Random: dpcPlusSeed}, cart: c}
	b.Read = func(cycle int64, _ uint8) byte { return b.level(cycle) }
	c.flash = &b.Flash
	addState(c, &b.chetiryState)
	return b
}

func (b *chetiry) arrange(window *layout, banks selection) {
	bank := int(banks[0]%ctyBanks.count) + 1
	window.showROM(Base, WindowSize, bank)
	window.showRAM(ctyRead, Base, ctyRAMSize, 0)
	window.trap(Base, Base+ctyRegisters-1)
	window.trap(ctyRead, ctyRead+ctyRegisters-1)
	window.trap(flashSpot, ctyBanks.last())
	rom := b.cart.rom[bank*WindowSize:][:WindowSize]
	window.registers = &b.Registers
	for at := uint16(1); at < WindowSize; at++ {
		if rom[at-1] == ldaImmediate && rom[at] == ctyLevel {
			window.tap(Base+at, fastpath.AsOperand, 0)
		}
	}
}

func (b *chetiry) access(a Access) byte {
	memory, offset := b.cart.Locate(a.Addr)
	if memory != ROM {
		return b.accessRAM(a)
	}
	rom := b.cart.rom
	switch {
	case a.Addr == flashSpot:
		return b.poll(a.Cycle, rom[offset], &b.cart.ram[ctyOperationStatus], b.operate)
	case rom[offset] == ctyLevel && a.Before == ldaImmediate && rom[offset-1] == ldaImmediate:
		return b.level(a.Cycle)
	default:
		ctyBanks.choose(b.cart, a.Addr)
		return rom[offset]
	}
}

func (b *chetiry) accessRAM(a Access) byte {
	if register := a.Addr - Base; register < ctyRegisters {
		b.write(register, a.Data)
		return a.Data
	}
	value, ok := b.peek(a.Addr)
	if !ok {
		return b.cart.memory(a)
	}
	if a.Addr == ctyRead+ctySeedRandom {
		b.Random = nextRandom(b.Random)
	}
	return value
}

func (b *chetiry) peek(addr uint16) (value byte, ok bool) {
	switch addr - ctyRead {
	case ctySeedRandom:
		return byte(nextRandom(b.Random)), true
	case ctyRewindPositionLow:
		return byte(b.Position), true
	case ctyAdvancePositionHigh:
		return byte(b.Position >> 8), true
	}
	return 0, false
}

func (b *chetiry) write(register uint16, value byte) {
	switch register {
	case ctyOperationStatus:
		b.Operation = value
	case ctySeedRandom:
		b.Random = dpcPlusSeed
	case ctyRewindPositionLow:
		b.Position = 0
		b.Voices = [3]voice{}
	case ctyAdvancePositionHigh:
		b.advance()
	}
}

// advance plays the tune's next three notes. Note 0 holds the one before in the first two voices, and note 1 in the
// third ends the tune.
func (b *chetiry) advance() {
	const hold, end = 0, 1
	var notes [len(b.Voices)]byte
	at := ctyTunes + int(b.Tune)*WindowSize + int(b.Position)*len(notes)
	copy(notes[:], b.cart.rom[min(at, len(b.cart.rom)):])
	b.Position++
	for i, note := range notes {
		switch third := i == len(notes)-1; {
		case third && note == end:
			b.Position = 0
		case third || note != hold:
			b.Voices[i].Frequency = ctyFrequency(note)
		}
	}
}

// ctyFrequency returns the phase that a note adds at each sample. The notes are five octaves of the even-tempered scale
// from 55 Hz, which the driver has to a thousandth of a hertz. Any other is a rest.
func ctyFrequency(note byte) uint32 {
	const lowest, notes, sampleRate = 3, 5 * 12, 20_000
	note -= lowest
	if note >= notes {
		return 0
	}
	millihertz := math.Round(55_000 * math.Exp2(float64(note)/12))
	return uint32(math.Round(millihertz * (1 << 32) / (1000 * sampleRate)))
}

func (b *chetiry) level(cycle int64) (level byte) {
	const loudness = 4
	b.playUntil(cycle)
	for i := range b.Voices {
		level += loudness * byte(b.Voices[i].Phase>>31)
	}
	return level
}

func (b *chetiry) operate() (cycles int64) {
	const (
		loadTune   = 1
		loadScores = 2
		saveScores = 3
		wipeScores = 4

		tunes, tables = 7, 4

		reading = 500 * cyclesPerMillisecond
		writing = 1000 * cyclesPerMillisecond
	)
	number := b.Operation >> 4
	table := int(number)*ctyRAMSize + ctyRegisters // its offset in the flash memory
	scores := b.cart.ram[ctyRegisters:]
	switch operation := b.Operation & 0x0F; {
	case operation == loadTune && number < tunes:
		b.Tune = number
		b.Position = 0
		return reading
	case operation == loadScores && number < tables:
		copy(scores, b.Flash[table:])
		return reading
	case operation == saveScores && number < tables:
		b.cart.writeFlash(table, scores)
		return writing
	case operation == wipeScores:
		b.cart.writeFlash(0, make([]byte, FlashSize))
		return writing
	}
	return 0
}

func (b *chetiry) inspect() []Register {
	return []Register{{"operation", uint32(b.Operation)}, {"tune", uint32(b.Tune)}, {"position", uint32(b.Position)}}
}

func detectCTY(rom []byte) string {
	const audv0, inEveryKernel = 0x19, 8
	playsMusic := []byte{ldaImmediate, ctyLevel, staZeroPage, audv0}
	if bytes.Count(rom, playsMusic) >= inEveryKernel && touches(rom, flashSpot) {
		return "its code keeps storing the driver's music level, LDA #$F2, in AUDV0"
	}
	return ""
}
