package cart

import (
	"encoding/binary"
	"errors"
	"slices"
	"testing"

	"github.com/sixer-emu/sixer/arm"
)

// An armBench drives an ARM cartridge's bus by hand.
type armBench struct {
	*testing.T
	*Cart
	cycle int64
	data  byte
}

func newARMBench(t *testing.T, rom []byte, scheme string) *armBench {
	t.Helper()
	c, err := New(rom, Config{})
	if err != nil {
		t.Fatal(err)
	}
	if c.scheme.Name != scheme {
		t.Fatalf("detected %s, want %s", c.scheme.Name, scheme)
	}
	return &armBench{T: t, Cart: c}
}

func (b *armBench) read(addr uint16) byte {
	b.cycle++
	b.data = b.Access(Access{Cycle: b.cycle, Addr: addr, DataBus: DataBus{Data: b.data}})
	return b.data
}

func (b *armBench) write(addr uint16, values ...byte) {
	for _, b.data = range values {
		b.cycle++
		b.Access(Access{Cycle: b.cycle, Addr: addr, DataBus: DataBus{Data: b.data}, Write: true})
	}
}

// wantReads reads a register again and again, and holds Peek to the same answers.
func (b *armBench) wantReads(addr uint16, values ...byte) {
	b.Helper()
	for i, want := range values {
		if peeked, got := b.Peek(addr), b.read(addr); got != want || peeked != want {
			b.Errorf("read %d of $%04X gave $%02X and Peek $%02X, want $%02X", i, addr, got, peeked, want)
		}
	}
}

// wantFetches reads consecutive addresses, as the 6507 does an instruction.
func (b *armBench) wantFetches(addr uint16, want ...byte) {
	b.Helper()
	got := make([]byte, len(want))
	for i := range got {
		got[i] = b.read(addr + uint16(i))
	}
	if !slices.Equal(got, want) {
		b.Errorf("fetched % X at $%04X, want % X", got, addr, want)
	}
}

// wantBanks touches a row of hot spots, by reading and by writing.
func (b *armBench) wantBanks(hotSpot uint16, firstBank int, banks ...int) {
	b.Helper()
	for _, touch := range []func(uint16){func(addr uint16) { b.read(addr) }, func(addr uint16) { b.write(addr, 0) }} {
		for i, want := range banks {
			touch(hotSpot + uint16(i))
			if _, offset := b.Locate(Base); b.Bank(Base) != want || offset != firstBank+want*WindowSize {
				b.Errorf("$%04X chose bank %d at offset $%X, want bank %d",
					hotSpot+uint16(i), b.Bank(Base), offset, want)
			}
		}
	}
}

// skipTicks waits for so many ticks of the music's 20 kHz clock, from a time at which they are 59.66 cycles apart.
func (b *armBench) skipTicks(n int64) { b.cycle = (b.cycle*100/5966+n)*5966/100 + 30 }

func putWords(memory []byte, words ...uint32) {
	for i, w := range words {
		binary.LittleEndian.PutUint32(memory[4*i:], w)
	}
}

// putThumb lays out ARM code at a multiple of 4. It loads R0 to R3 from the literals before the rest runs.
func putThumb(memory []byte, literals [4]uint32, code ...uint16) {
	for i, inst := range append([]uint16{0x4807, 0x4908, 0x4A08, 0x4B09}, code...) {
		binary.LittleEndian.PutUint16(memory[2*i:], inst)
	}
	putWords(memory[0x20:], literals[:]...)
}

const (
	thumbStore  = 0x6001 // str r1, [r0]
	thumbReturn = 0x4770 // bx lr
)

func TestARMCallsAreReported(t *testing.T) {
	rom := dpcPlusImage()
	const subtract, loop = 0x3801, 0xD1FD
	putThumb(rom[0xC08:], [4]uint32{1000}, subtract, loop, thumbReturn)
	b := newARMBench(t, rom, "DPC+")
	var calls []ARMCall
	b.OnARMCall(func(call ARMCall) { calls = append(calls, call) })
	b.write(Base+callFunction, 253, 254, 255)

	// Four literals, 999 turns of 4 cycles, a last turn of 2, and the return.
	cost := arm.Cost{Cycles: 12 + 3996 + 2 + 3, Waits: 3 * (4 + 999)}
	if want := []ARMCall{{2, cost, 70e6}, {3, cost, 70e6}}; !slices.Equal(calls, want) {
		t.Fatalf("calls were %+v, want %+v", calls, want)
	}
	if least, estimate := calls[0].Duration(); least != 69 || estimate != 120 {
		t.Errorf("the call lasts %d to %d cycles of the 6507, want 69 to 120", least, estimate)
	}
}

func TestARMFaultStopsTheCartridge(t *testing.T) {
	rom := dpcPlusImage()
	putThumb(rom[0xC08:], [4]uint32{arm.RAMBase + 0x2000}, thumbStore, thumbReturn)
	b := newARMBench(t, rom, "DPC+")
	b.write(Base+callFunction, 255)
	if fault, ok := errors.AsType[*arm.Fault](b.Fault()); !ok || fault.PC != 0xC10 {
		t.Errorf("the fault is %v, want one at $C10", b.Fault())
	}
}

func TestARMTimerFollowsTheConsole(t *testing.T) {
	for multiplier, want := range map[uint32]uint32{0xE3A01026: 70_000_000, 0xE3A01025: 60_000_000} {
		rom := cdfImage("PLUSCDFJ", 64)
		putWords(rom[0x4C:], multiplier)
		putWords(rom[0x17F4:], arm.RAMBase+0x3FDC, 0x8001)
		const loadCount, saveCount = 0x6843, 0x6013 // ldr r3, [r0, #4]; str r3, [r2]
		putThumb(rom[0x8000:], [4]uint32{0xE000_8004, 1, arm.RAMBase + 0x3000},
			thumbStore, loadCount, saveCount, thumbReturn)
		b := newARMBench(t, rom, "CDF")
		b.write(callARM, 255)

		var saved Snapshot
		b.Save(&saved)
		b.write(callARM, 255)
		b.Restore(&saved)

		b.cycle = colourClock / 3 // a second later
		b.write(callARM, 255)
		if got := binary.LittleEndian.Uint32(b.RAM()[0x3000:]); got < want-100 || got > want+100 {
			t.Errorf("the timer counted %d in a second, want %d", got, want)
		}
	}
}

func TestARMBoardsShowTheirStreams(t *testing.T) {
	dpc, cdf := newARMBench(t, dpcPlusImage(), "DPC+"), newARMBench(t, cdfImage("CDFJCDFJCDFJ", 32), "CDF")
	dpc.pointFetcher(3, 0x123)
	cdf.write(dsPointer, 0x01, 0x23)
	if !slices.Contains(dpc.Registers(), Register{"DF3", 0x123}) ||
		!slices.Contains(cdf.Registers(), Register{"DS32", 0x123}) {
		t.Errorf("the registers are %v and %v", dpc.Registers(), cdf.Registers())
	}
}
