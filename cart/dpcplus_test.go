package cart

import (
	"bytes"
	"testing"

	"github.com/sixer-emu/sixer/arm"
)

const (
	dpcPlusStartBankAt = 0x5C00
	dpcPlusDisplayAt   = 0x6C00
)

// dpcPlusImage has display data whose bytes are the sum of the two halves of their index.
func dpcPlusImage() []byte {
	rom := make([]byte, dpcPlusSize)
	copy(rom, "DPC+ DPC+")
	for i := range dpcPlusDisplaySize {
		rom[dpcPlusDisplayAt+i] = byte(i + i>>8)
	}
	return rom
}

func (b *armBench) pointFetcher(n, index uint16) {
	b.write(Base+dfLow+n, byte(index))
	b.write(Base+dfHi+n, byte(index>>8))
}

func TestDPCPlusBanksWithAndWithoutDriver(t *testing.T) {
	for _, driver := range []int{dpcPlusDriverSize, 0} {
		rom := dpcPlusImage()
		putThumb(rom[0xC08:], [4]uint32{arm.RAMBase + 0xC00, 0xDDCCBBAA}, thumbStore, thumbReturn)
		b := newARMBench(t, rom[dpcPlusDriverSize-driver:], "DPC+")
		if b.Bank(Base) != 5 {
			t.Errorf("starts in bank %d, want 5", b.Bank(Base))
		}
		b.wantBanks(0x1FF6, driver, 0, 1, 2, 3, 4, 5)
		b.write(Base+callFunction, 255)
		b.wantReads(Base+dfData, 0xAA, 0xBB, 0xCC, 0xDD, 4)
	}
}

func TestDPCPlusDataFetchers(t *testing.T) {
	b := newARMBench(t, dpcPlusImage(), "DPC+")
	for n := range uint16(8) {
		b.pointFetcher(n, 0xF200+n)
	}
	for n := range uint16(8) {
		b.wantReads(Base+dfData+n, byte(n+2), byte(n+3))
	}
	b.pointFetcher(0, 0xFFF)
	b.wantReads(Base+dfData, 0x0E, 0, 1)

	b.pointFetcher(1, 0x10)
	b.write(Base+dfTop+1, 0x11)
	b.write(Base+dfBot+1, 0x14)
	b.wantReads(Base+dfDataW+1, 0, 0, 0x12)
	b.wantReads(Base+dfFlag+1, 0xFF, 0xFF)
	b.wantReads(Base+dfDataW+1, 0x13, 0, 0)
	b.wantReads(Base+dfFlag+1, 0)

	b.pointFetcher(2, 1)
	b.write(Base+dfPush+2, 0xA0, 0xA1)
	b.wantReads(Base+dfData+2, 0xA1, 0xA0)
	b.write(Base+dfWrite+2, 0xB0, 0xB1)
	if got := b.RAM()[0xC00:][:4]; !bytes.Equal(got, []byte{0xA0, 0xB0, 0xB1, 3}) {
		t.Errorf("the display data starts % X", got)
	}
}

func TestDPCPlusFractionalFetchers(t *testing.T) {
	for _, laterDriver := range []bool{false, true} {
		rom, afterLow := dpcPlusImage(), []byte{0x21, 0x21, 0x22}
		if laterDriver {
			putWords(rom[0x480:], 0xE3CEE6FF, 0xE3CEEAFF)
			afterLow = []byte{0x21, 0x21, 0x21, 0x22}
		}
		b := newARMBench(t, rom, "DPC+")
		b.write(Base+dfFracHi+7, 1)
		b.write(Base+dfFracLow+7, 0x10)
		b.write(Base+dfFracInc+7, 100)
		b.wantReads(Base+dfFracData+7, 0x11, 0x11, 0x11, 0x12)
		b.write(Base+dfFracLow+7, 0x20)
		b.wantReads(Base+dfFracData+7, afterLow...)
		b.write(Base+dfFracInc+7, 128)
		b.wantReads(Base+dfFracData+7, 0x22, 0x22, 0x23)
		b.wantReads(Base+dfData+7, 0)
	}
}

func TestDPCPlusFastFetch(t *testing.T) {
	rom := dpcPlusImage()
	copy(rom[dpcPlusStartBankAt+0x100:], []byte{0xA9, dfData, 0xA9, dpcPlusReads, 0xA2, dfData})
	b := newARMBench(t, rom, "DPC+")
	b.pointFetcher(0, 0x55)
	b.wantFetches(0x1100, 0xA9, dfData)
	b.write(Base+fastFetch, 0)
	b.wantFetches(0x1100, 0xA9, 0x55, 0xA9, dpcPlusReads, 0xA2, dfData)
	b.wantReads(0x1101, dfData) // as data
	b.wantFetches(0x1100, 0xA9, 0x56)
	b.write(Base+fastFetch, 0xFF)
	b.wantFetches(0x1100, 0xA9, dfData)
}

func TestDPCPlusRandomNumbers(t *testing.T) {
	b := newARMBench(t, dpcPlusImage(), "DPC+")
	b.wantFetches(Base+random1, 0x50, 0x43, 0x2B)
	b.wantReads(Base+random0Next, 0x6A)
	b.wantFetches(Base+random1, 0x68, 0x85, 0x08)

	var forward []byte
	for range 100 {
		forward = append(forward, b.read(Base+random0Next))
	}
	for i := 98; i >= 0; i-- {
		b.wantReads(Base+random0Prior, forward[i])
	}
	for i, value := range []byte{0x00, 0x04, 0x00, 0x00} { // only the bit that feeds back
		b.write(Base+rWrite0+uint16(i), value)
	}
	b.wantReads(Base+random0Next, 0x1E)
	b.wantFetches(Base+random1, 0xAB, 0xAD, 0x90)
	b.write(Base+rReset, 0)
	b.wantReads(Base+random0Next, 0x6A)
}

func TestDPCPlusMusic(t *testing.T) {
	rom := dpcPlusImage()
	// These are notes of 0, 1, 2 and 1/2 samples a tick.
	putWords(rom[dpcPlusDisplayAt+dpcPlusDisplaySize:], 0, 1<<27, 2<<27, 1<<26)
	b := newARMBench(t, rom, "DPC+")
	for voice := range byte(3) {
		b.write(Base+note0+uint16(voice), voice+1)
		b.write(Base+waveform0+uint16(voice), 0x80|voice)
	}
	b.skipTicks(20)
	const want = 20 + (32 + 40%32) + (64 + 10)
	if got := b.read(Base + dpcAmplitude); got != want || b.Peek(Base+dpcAmplitude) != want {
		t.Errorf("the amplitude is %d, want %d", got, want)
	}
}

func TestDPCPlusCopyAndFill(t *testing.T) {
	rom := dpcPlusImage()
	copy(rom[dpcPlusDriverSize+0x1234:], "abcd")
	b := newARMBench(t, rom, "DPC+")
	b.pointFetcher(3, 0x40)
	b.write(Base+parameter, 9, 9, 9, 9, 9, 9)
	b.write(Base+callFunction, 0)
	b.write(Base+parameter, 0x34, 0x12, 3, 3)
	b.write(Base+callFunction, 1)
	b.write(Base+parameter, '-', 0, 3, 1)
	b.write(Base+callFunction, 2)
	b.wantReads(Base+dfData+3, '-', 'b', 'c', 0x43)

	b.pointFetcher(3, 0xFFF) // both ends out of range
	b.write(Base+parameter, 0xFF, 0xFF, 3, 0xFF)
	b.write(Base+callFunction, 1)
	b.wantReads(Base+dfData+3, 0x0E)
}
