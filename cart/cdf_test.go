package cart

import (
	"encoding/binary"
	"testing"

	"github.com/sixer-emu/sixer/arm"
)

func cdfImage(signature string, kilobytes int) []byte {
	rom := make([]byte, kilobytes*kilobyte)
	copy(rom[0x174:], signature)
	return rom
}

type cdfCase struct {
	signature                             string
	positions, steps, waveforms, services int
	amplitude, lastJump                   byte
}

func (v cdfCase) plus() bool { return v.signature == "PLUSCDFJ" }

func (v cdfCase) shift() int {
	if v.plus() {
		return 16
	}
	return 20
}

// bench puts 6507 code at $1100 of the start bank, and counts up through the start of the display data.
func (v cdfCase) bench(t *testing.T, rom []byte, code ...byte) *armBench {
	if v.plus() {
		copy(rom[0x0900:], code)
		putWords(rom[0x17F4:], usualStack, 0x809)
	} else {
		copy(rom[0x7100:], code)
	}
	b := newARMBench(t, rom, "CDF")
	for i := range 256 {
		b.RAM()[0x800+i] = byte(i)
	}
	return b
}

func forEachCDF(t *testing.T, test func(t *testing.T, v cdfCase, rom []byte)) {
	for _, v := range []cdfCase{
		{"CDF\x00CDF\x00CDF\x00", 0x6E0, 0x768, 0x7F0, 0x6E0, 34, 0},
		{"CDF\x01CDF\x01CDF\x01", 0x0A0, 0x128, 0x1B0, 0x750, 34, 0},
		{"CDFJCDFJCDFJ", 0x098, 0x124, 0x1B0, 0x750, 35, 1},
		{"PLUSCDFJ", 0x098, 0x124, 0x1B0, 0x750, 35, 1},
	} {
		t.Run(v.signature, func(t *testing.T) { test(t, v, cdfImage(v.signature, 32)) })
	}
}

func TestCDFBanks(t *testing.T) {
	forEachCDF(t, func(t *testing.T, v cdfCase, rom []byte) {
		b, first, banks := v.bench(t, rom), 0x1000, []int{6, 0, 1, 2, 3, 4, 5, 6}
		if v.plus() {
			first = 0x800
			banks = []int{0, 1, 2, 3, 4, 5, 6, 0}
		}
		if b.Bank(Base) != banks[0] {
			t.Errorf("starts in bank %d, want %d", b.Bank(Base), banks[0])
		}
		b.wantBanks(0x1FF4, first, banks...)
	})
}

func TestCDFJPlusSizes(t *testing.T) {
	for size, ram := range map[int]int{32: 8, 64: 16, 128: 16, 256: 32, 512: 32} {
		rom, top := cdfImage("PLUSCDFJ", size), uint32(arm.RAMBase+ram*kilobyte-4)
		entry := len(rom) - 0x40
		putWords(rom[0x17F4:], top, uint32(entry)|1)
		const saveSP = 0x4669 // mov r1, sp
		putThumb(rom[entry:], [4]uint32{top}, saveSP, thumbStore, thumbReturn)
		b := newARMBench(t, rom, "CDF")
		b.write(callARM, 255)
		if len(b.RAM()) != ram*kilobyte || binary.LittleEndian.Uint32(b.RAM()[top-arm.RAMBase:]) != top {
			t.Errorf("%dK image: %d bytes of RAM, fault %v", size, len(b.RAM()), b.Fault())
		}
	}
}

func TestCDFStreams(t *testing.T) {
	forEachCDF(t, func(t *testing.T, v cdfCase, rom []byte) {
		b := v.bench(t, rom, 0xA9, 5, 0xA9, 5, 0xA9, 5, 0xA9, v.amplitude+1, 0xA2, 5, 0xA9, 32)
		putWords(b.RAM()[v.positions+4*5:], 0x10<<v.shift())
		putWords(b.RAM()[v.steps+4*5:], 0x180)
		b.wantFetches(0x1100, 0xA9, 5)
		b.write(setMode, 0xF0)
		b.write(dsPointer, 0x01, 0x23)
		b.write(dsWrite, 0xAA, 0xBB)
		b.write(dsPointer, 0x01, 0x24)
		b.wantFetches(0x1100, 0xA9, 0x10, 0xA9, 0x11, 0xA9, 0x13, 0xA9, v.amplitude+1, 0xA2, 5, 0xA9, 0xBB)
		if b.RAM()[0x923] != 0xAA {
			t.Error("DSWRITE did not write where DSPTR pointed")
		}
	})
}

func TestCDFFastJump(t *testing.T) {
	forEachCDF(t, func(t *testing.T, v cdfCase, rom []byte) {
		b := v.bench(t, rom, 0x4C, v.lastJump, 0, 0x4C, v.lastJump, 0, 0x4C, v.lastJump+1, 0, 0x4C, 0, 1)
		putWords(b.RAM()[v.positions+4*(33+int(v.lastJump)):], 0x40<<v.shift())
		b.wantFetches(0x1100, 0x4C, v.lastJump, 0)
		b.write(setMode, 0)
		b.wantFetches(0x1100, 0x4C, 0x40, 0x41, 0x4C, 0x42, 0x43, 0x4C, v.lastJump+1, 0, 0x4C, 0, 1)
	})
}

// callService lays out a call of one of the driver's routines, whose result goes to the start of the display data.
func (v cdfCase) callService(rom []byte, routine int, voice, value uint32) {
	for i := range 4 {
		putWords(rom[v.services+4*i:], 0x4720_4C00) // ldr r4, [pc]; bx r4
	}
	// mov r5, lr; bl veneer; str r2, [r0]; bx r5; veneer: bx r1
	putThumb(rom[0x808:], [4]uint32{arm.RAMBase + 0x800, uint32(v.services+4*routine) | 1, voice, value},
		0x4675, 0xF000, 0xF802, 0x6002, 0x4728, 0x4708)
}

func TestCDFDriverRoutines(t *testing.T) {
	forEachCDF(t, func(t *testing.T, v cdfCase, rom []byte) {
		for routine, want := range []struct {
			voice voice
			shift uint8
			r2    uint32
		}{{voice{7, 24}, 27, 2}, {voice{0, 9}, 27, 2}, {voice{7, 9}, 27, 7}, {voice{7, 9}, 24, 2}} {
			v.callService(rom, routine, 2, 24)
			b := v.bench(t, rom)
			board := b.board.(*cdf)
			board.Voices[2] = voice{7, 9}
			b.write(callARM, 255)
			r2 := binary.LittleEndian.Uint32(b.RAM()[0x800:])
			if b.Fault() != nil || board.Voices[2] != want.voice || board.WaveShifts[2] != want.shift || r2 != want.r2 {
				t.Errorf("routine %d left %v, shift %d, r2 %d (%v), want %v",
					routine, board.Voices[2], board.WaveShifts[2], r2, b.Fault(), want)
			}
		}
	})
}

func TestCDFThreeVoices(t *testing.T) {
	forEachCDF(t, func(t *testing.T, v cdfCase, rom []byte) {
		v.callService(rom, 0, 1, 3<<27)
		b := v.bench(t, rom, 0xA9, v.amplitude)
		putWords(b.RAM()[v.waveforms:], arm.RAMBase+0x810, arm.RAMBase+0x820, arm.RAMBase+0x840)
		b.write(callARM, 255)
		b.write(setMode, 0xF0)
		b.skipTicks(11)
		b.wantFetches(0x1100, 0xA9, 0x10+0x20+33%32+0x40)
	})
}

func TestCDFSamples(t *testing.T) {
	forEachCDF(t, func(t *testing.T, v cdfCase, rom []byte) {
		const at = 0x3000
		perTick := uint32(1 << 20)
		if v.plus() {
			perTick = 1 << 12
		}
		v.callService(rom, 0, 0, perTick)
		copy(rom[at:], []byte{0x12, 0x34, 0x56})
		b := v.bench(t, rom, 0xA9, v.amplitude)
		putWords(b.RAM()[v.waveforms:], at)
		b.write(callARM, 255)
		b.write(setMode, 0)
		for want := range byte(6) {
			b.wantFetches(0x1100, 0xA9, want+1)
			b.skipTicks(1)
		}
		putWords(b.RAM()[v.waveforms:], arm.RAMBase+0x870)
		b.wantFetches(0x1100, 0xA9, 0x7)
	})
}

func TestCDFJPlusOptions(t *testing.T) {
	v, rom := cdfCase{signature: "PLUSCDFJ", positions: 0x98}, cdfImage("PLUSCDFJ", 32)
	putWords(rom[0x34C:], 0x135200A9, 0x135200A0) // LDY fetches and LDX does not
	putWords(rom[0x3E0:], 0xE2422000|200)
	const storeByte = 0x7001
	putThumb(rom[0x808:], [4]uint32{arm.RAMBase + 0x3E0, 100}, storeByte, thumbReturn)
	b := v.bench(t, rom, 0xA9, 201, 0xA0, 201, 0xA2, 201, 0xA9, 1, 0xA9, 101)
	putWords(b.RAM()[v.positions+4:], 0x77<<16)
	b.write(setMode, 0)
	b.wantFetches(0x1100, 0xA9, 0x77, 0xA0, 0x77, 0xA2, 201, 0xA9, 1, 0xA9, 101)
	b.write(callARM, 255)
	b.wantFetches(0x1100, 0xA9, 201, 0xA0, 201, 0xA2, 201, 0xA9, 1, 0xA9, 0x77)
}
