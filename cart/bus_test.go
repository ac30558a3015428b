package cart

import (
	"testing"

	"github.com/sixer-emu/sixer/arm"
)

// busBench has STY $09, STY $89, STY $25 and JMP $0000 at $1100 of the start bank, and display data that counts up.
func busBench(t *testing.T, signatureAt, startBankAt, displayAt int) *armBench {
	rom := make([]byte, 32*kilobyte)
	copy(rom[signatureAt:], "BUS\x00BUS\x00")
	copy(rom[startBankAt+0x100:], []byte{0x84, 0x09, 0x84, 0x89, 0x84, 0x25, 0x4C, 0, 0})
	putThumb(rom[displayAt+thumbPrologue:], [4]uint32{arm.RAMBase + 0x1800, 0xEE}, thumbStore, thumbReturn)
	b := newARMBench(t, rom, "BUS")
	for i := range 256 {
		b.RAM()[displayAt+i] = byte(i)
	}
	return b
}

// wantStores runs the STY at an address again and again.
func (b *armBench) wantStores(addr uint16, y byte, values ...byte) {
	b.Helper()
	for i, want := range values {
		b.read(addr)
		a := Access{Addr: uint16(b.read(addr + 1)), DataBus: DataBus{Data: y}, Write: true}
		b.cycle++
		a.Cycle = b.cycle
		b.data = b.Stuff(a)
		if b.data != want {
			b.Errorf("store %d to $%02X put $%02X on the bus, want $%02X", i, a.Addr, b.data, want)
		}
		b.Watch(a)
	}
}

// wantStuffing expects the map of address 9 to take turns between a stream at $10 and one at $20.
func (b *armBench) wantStuffing(mode, call uint16) {
	b.Helper()
	b.wantStores(0x1100, 0xFF, 0xFF)
	b.write(mode, 0)
	b.wantStores(0x1100, 0xFF, 0x10, 0x20, 0x11)
	b.wantStores(0x1102, 0xFF, 0x21)
	b.wantStores(0x1100, 0x0F, 0x02) // the cartridge can only pull lines low
	b.wantStores(0x1104, 0xFF, 0xFF)
	if b.following {
		b.Error("the cartridge still follows the bus")
	}
	b.write(call, 255)
	if b.RAM()[0x1800] != 0xEE {
		b.Errorf("the ARM code did not run: %v", b.Fault())
	}
}

func TestBUSOriginal(t *testing.T) {
	b := busBench(t, 0xBF8, 0x5C00, 0xC00)
	for stream := range uint16(2) {
		b.write(0x1021+stream, 0, byte(0x10+0x10*stream))
		b.write(0x1031+stream, 1, 0)
	}
	b.write(0x101D, 9)
	b.write(0x101F, 0x21)
	b.wantStuffing(0x101C, 0x101B)
	b.wantReads(0x1001, 0x13, 0x14)
	b.write(0x101D, 9)
	b.write(0x101E, 0x02)
	b.wantStores(0x1100, 0xFF, 0x22)
	b.wantBanks(0x1FF6, 0xC00, 0, 1, 2, 3, 4, 5)
}

func TestBUSMiddle(t *testing.T) {
	for _, signatureAt := range []int{0x7F4, 0x778} {
		b := busBench(t, signatureAt, 0x7000, 0x800)
		b.write(0x1015, 0, 0x10)
		b.write(0x1016, 0, 0x20)
		putWords(b.RAM()[0x724:], 0x100, 0x100)
		putWords(b.RAM()[0x760+4*9:], 0x21212121)
		b.wantStuffing(0x1019, 0x101A)
		b.write(0x1011, 0x99)
		b.write(0x1015, 0, 0x13)
		b.wantReads(0x1001, 0x99, 0x14)
		putWords(b.RAM()[0x7F4:], arm.RAMBase+0x801, arm.RAMBase+0x802, arm.RAMBase+0x804)
		b.wantReads(0x1018, 7)
		b.wantFetches(0x1106, 0x4C, 0, 0)
		b.wantBanks(0x1FF5, 0x1000, 0, 1, 2, 3, 4, 5, 6)
	}
}

func TestBUSFinal(t *testing.T) {
	b := busBench(t, 0x770, 0x7000, 0x800)
	putWords(b.RAM()[0x6DC:], 0x10<<20, 0x20<<20)
	putWords(b.RAM()[0x6D8+4*17:], 0x60<<20, 0, 0x100, 0x100) // the jump stream, then the first steps
	putWords(b.RAM()[0x760:], 0x100)                          // the step of the message stream
	putWords(b.RAM()[0x760+4*9:], 0x21212121)
	b.wantStuffing(setMode, callARM)
	b.write(dsPointer, 0, 0x50)
	b.write(dsWrite, 0x99)
	b.write(dsPointer, 0, 0x50)
	b.wantReads(0x1FEF, 0x99, 0x51)
	b.wantFetches(0x1106, 0x4C, 0x60, 0x61)
	putWords(b.RAM()[0x7F4:], arm.RAMBase+0x8C3)
	b.wantReads(0x1FEE, 0xC)
	b.wantBanks(0x1FF5, 0x1000, 0, 1, 2, 3, 4, 5, 6)
}
