package cart

import (
	"fmt"
	"math/bits"
)

// dpc is Pitfall II's board: F8, and David Crane's chip with 2K of graphics, eight counters that fetch from them, three
// square waves and a random number. The chip has no clock, no read/write line and no A11: A6 alone tells a load from a
// store, and the registers show again at $1800.
// Evidence: US patent 4,644,495; missingno-vcs-tests cartridge/dpc-*.
type dpc struct {
	hotSpotBoard
	dpcState
}

type dpcState struct {
	Fetchers [8]dpcFetcher `json:"fetchers"`
	Random   uint8         `json:"random"`
	Tick     uint64        `json:"tick"` // of the oscillator, when the voices last moved on

	// To draw a sloping line, fetcher 4's top is added to a sum, and each carry lets out a value for an HMxx register.
	LineSum   uint8 `json:"lineSum"`
	LineCarry bool  `json:"lineCarry"`
	LineMove  uint8 `json:"lineMove"`
}

// A dpcFetcher counts down. Its flag is set when the low byte passes the top, and cleared when it passes the bottom.
type dpcFetcher struct {
	Low    uint8 `json:"low"`
	High   uint8 `json:"high"` // three bits of the count, and the mode bits
	Top    uint8 `json:"top"`
	Bottom uint8 `json:"bottom"`
	Flag   bool  `json:"flag"`
}

// The rows of eight registers.
const (
	dpcRandomAndSound = iota
	dpcData
	dpcMasked
	dpcSwapped
	dpcReversed
	dpcShiftedRight
	dpcShiftedLeft
	dpcFlag
	dpcTop
	dpcBottom
	dpcLow
	dpcHigh
	dpcMove
	_
	dpcResetRandom
)

const (
	dpcRegisters   = 0x80
	dpcGraphicsEnd = 10 * kilobyte
	dpcLineFetcher = 4
	dpcFirstVoice  = 5

	dpcSpecial    = 0x10 // in High: fetcher 4 draws a line, and the later ones are voices
	dpcOscillated = 0x20 // in High: the oscillator clocks a voice, in place of reads
	// dpcHertz is the oscillator's usual rate. It comes from a resistor and a capacitor, so cartridges differ.
	dpcHertz = 20_000
)

func buildDPC(c *Cart) board {
	c.banks[0] = c.startBank(f8.start, int(f8.count))
	b := &dpc{hotSpotBoard: hotSpotBoard{f8, wholeBanks{c}}}
	addState(c, &b.dpcState)
	return b
}

func (b *dpc) arrange(window *layout, banks selection) {
	banks[0] %= b.count
	b.hotSpotBoard.arrange(window, banks)
	window.trap(Base, Base+dpcRegisters-1)
	window.trap(upperHalf, upperHalf+dpcRegisters-1)
}

func (b *dpc) access(a Access) byte {
	register := a.Addr % half
	if register >= dpcRegisters {
		return b.hotSpotBoard.access(a)
	}
	row := register / 8
	n := register % 8
	if n >= dpcFirstVoice || row == dpcRandomAndSound {
		b.oscillate(a.Cycle)
	}
	if row < dpcTop {
		return b.read(b.cart.rom, row, n)
	}
	b.write(row, n, a.Data)
	return a.Data
}

func (b *dpc) peek(addr uint16) (value byte, ok bool) {
	if register := addr % half; register/8 < dpcTop {
		twin := b.dpcState
		return twin.read(b.cart.rom, register/8, register%8), true
	}
	return 0, false
}

func (s *dpcState) read(rom []byte, row, n uint16) byte {
	// The patent clocks the random number on every access to the cartridge. A program cannot tell, so here only reads
	// of the chip do.
	s.Random = s.Random<<1 | ^byte(bits.OnesCount8(s.Random&0xB8))&1
	if row == dpcRandomAndSound {
		return s.randomOrSound(n)
	}
	f := &s.Fetchers[n]
	f.compare()
	data, mask := rom[dpcGraphicsEnd-1-f.count()], byte(0)
	if f.Flag {
		mask = 0xFF
	}
	switch voice := s.isVoice(n); {
	case voice && f.High&dpcOscillated != 0:
	case voice:
		f.play(1)
	case f.Low == 0:
		f.Low = 0xFF
		f.High = f.High&^7 | (f.High-1)&7
	default:
		f.Low--
	}
	switch row {
	case dpcData:
		return data
	case dpcMasked:
		return data & mask
	case dpcSwapped:
		return bits.RotateLeft8(data&mask, 4)
	case dpcReversed:
		return bits.Reverse8(data & mask)
	case dpcShiftedRight:
		return data & mask >> 1
	case dpcShiftedLeft:
		return data & mask << 1
	}
	return mask
}

// randomOrSound serves the first row: four addresses of the random number, then two of the sound that also take a step
// along the line, and two that do not.
func (s *dpcState) randomOrSound(n uint16) (value byte) {
	if n < 4 {
		return s.Random
	}
	if line := &s.Fetchers[dpcLineFetcher]; line.High&dpcSpecial != 0 {
		if n < 6 {
			s.LineSum += line.Top
			s.LineCarry = s.LineSum < line.Top
		}
		if s.LineCarry {
			value = s.LineMove & 0xF0
		}
	}
	for n := uint16(dpcFirstVoice); n < uint16(len(s.Fetchers)); n++ {
		if s.isVoice(n) && s.Fetchers[n].Flag {
			value += byte(n) - 1 // the three weigh 4, 5 and 6
		}
	}
	return value
}

func (s *dpcState) write(row, n uint16, value byte) {
	f := &s.Fetchers[n]
	switch row {
	case dpcTop:
		f.Top = value
		f.Flag = false
	case dpcBottom:
		f.Bottom = value
	case dpcLow:
		if s.isVoice(n) {
			value = f.Top
		} else if n == dpcLineFetcher {
			s.LineSum = value
		}
		f.Low = value
		f.compare()
	case dpcHigh:
		f.High = value
	case dpcMove:
		s.LineMove = value
	case dpcResetRandom:
		s.Random = 0
	}
}

func (s *dpcState) isVoice(n uint16) bool {
	return n >= dpcFirstVoice && s.Fetchers[n].High&dpcSpecial != 0
}

// oscillate moves on the voices that the oscillator clocks.
func (s *dpcState) oscillate(cycle int64) {
	now := ticks(cycle, dpcHertz, colourClock)
	for n := uint16(dpcFirstVoice); n < uint16(len(s.Fetchers)) && now != s.Tick; n++ {
		if f := &s.Fetchers[n]; s.isVoice(n) && f.High&dpcOscillated != 0 {
			f.play(now - s.Tick)
		}
	}
	s.Tick = now
}

func (f *dpcFetcher) count() int { return int(f.High&7)<<8 | int(f.Low) }

func (f *dpcFetcher) compare() { f.Flag = f.Low == f.Top || f.Flag && f.Low != f.Bottom }

// play counts a voice down, from 0 back to the top. After two rounds it can only repeat itself.
func (f *dpcFetcher) play(steps uint64) {
	const twoRounds = 2 * 256
	if steps > twoRounds {
		steps = twoRounds + (steps-twoRounds)%(uint64(f.Top)+1)
	}
	for range steps {
		f.Low--
		if f.Low == 0xFF {
			f.Low = f.Top
		}
		f.compare()
	}
}

func (b *dpc) inspect() []Register {
	registers := []Register{{"random", uint32(b.Random)}}
	for i, f := range b.Fetchers {
		name := fmt.Sprint("DF", i)
		registers = append(registers, Register{name, uint32(f.count())},
			Register{name + "TOP", uint32(f.Top)}, Register{name + "BOT", uint32(f.Bottom)})
	}
	return registers
}

// dpcLongestDump is the size of the dumps that add a page of the chip's random numbers to the ROM.
const dpcLongestDump = dpcGraphicsEnd + 256
