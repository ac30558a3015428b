package cart_test

import (
	"bytes"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/sixer-emu/sixer/cart"
	"github.com/sixer-emu/sixer/console"
)

// An armKernel says where things are in the images of one driver.
type armKernel struct {
	name, scheme, signature string
	signatureAt, bankAt     int
	mode                    uint16 // a write of 0 here turns on the fast mode
	writes, writeCount      uint16 // other registers that are safe to write
}

var armKernels = []armKernel{
	{"DPC+", "DPC+", "DPC+DPC+", 0, 0x5C00, 0x1058, 0x1028, 0x30},
	{"DPC+ pushes", "DPC+", "DPC+DPC+", 0, 0x5C00, 0x1058, 0x105D, 0x23},
	{"CDF", "CDF", "CDF\x01CDF\x01CDF\x01", 0x200, 0x7000, 0x1FF2, 0x1FF0, 1},
	{"CDFJ+", "CDF", "PLUSCDFJ\xA2\x00\x52\x13\xA0\x00\x52\x13", 0x200, 0x800, 0x1FF2, 0x1FF0, 1},
	{"CTY", "CTY", "", 0, 0x1000, 0x1003, 0x1001, 3},
	{"BUS", "BUS", "BUS\x00BUS\x00", 0x778, 0x7000, 0x1019, 0x1010, 8},
}

// image returns a frame of random uses of the cartridge's registers, each of whose results goes to RAM or the picture.
// The other bytes are random too, so the streams start anywhere and have any step.
func (k armKernel) image(random *rand.Rand) []byte {
	rom := make([]byte, 32<<10)
	for i := range rom {
		rom[i] = byte(random.Uint32())
	}
	copy(rom[k.signatureAt:], k.signature)
	next := func(n int) byte { return byte(random.IntN(n)) }
	code := []byte{0xA2, 0x42, 0x86, 0x00, 0xA2, 0x40, 0x86, 0x00} // VSYNC, by operands that name no stream
	for range 300 {
		switch register := k.writes + uint16(next(int(k.writeCount))); next(8) {
		case 0:
			store := []byte{0x8D}
			if k.scheme == "DPC+" && next(2) == 0 { // its fetchers come in rows
				store = []byte{0xA2, next(2), 0x9D}
			}
			code = append(append(code, store...), byte(register), byte(register>>8))
		case 1: // DEC $FF; LDA $FF; AND #$81; STA mode
			code = append(code, 0xC6, 0xFF, 0xA5, 0xFF, 0x29, 0x81, 0x8D, byte(k.mode), byte(k.mode>>8))
		case 2, 3:
			code = append(code, []byte{0xAD, 0xAE, 0xAC, 0xAF, 0x2D, 0x0D, 0x4D}[next(7)], next(0x30), 0xF0)
		case 4: // CTY's level
			code = append(code, 0xA9, 0xF2)
		default:
			code = append(code, []byte{0xA9, 0xA9, 0xA2, 0xA0}[next(4)], next(0x30))
		}
		code = append(code, 0x84+next(3), []byte{0x09, 0x19, 0x80 + next(0x60)}[next(3)])
	}
	copy(rom[k.bankAt+0x100:], append(code, 0x4C, 0x00, 0xF1))
	copy(rom[k.bankAt+0xFFC:], []byte{0x00, 0xF1})
	return rom
}

func stepARMFrame(t *testing.T, c *console.Console) *console.Frame {
	for {
		frame, err := c.Step()
		if err != nil {
			t.Fatal(err)
		}
		if frame != nil && frame.Ended && frame.Number >= 0 {
			return frame
		}
	}
}

// The CPU reads registers by itself when it runs freely, and asks the board when it steps.
func TestARMBoardsRunAsTheyStep(t *testing.T) {
	random := rand.New(rand.NewPCG(6, 0))
	for _, k := range armKernels {
		t.Run(k.name, func(t *testing.T) {
			for range 10 {
				rom, seed := k.image(random), random.Uint64()
				options := console.Options{Seed: &seed, Scheme: k.scheme}
				running, err := console.New(rom, options)
				if err != nil {
					t.Fatal(err)
				}
				stepping, _ := console.New(rom, options)
				var saved console.Snapshot
				for range 8 {
					// A detour that is undone, and a look at every address, must change nothing.
					running.Save(&saved)
					_, _ = running.RunFrame()
					running.Restore(&saved)
					for addr := range uint16(0x1000) {
						running.Peek(0x1000 + addr)
					}
					got, err := running.RunFrame()
					want := stepARMFrame(t, stepping)
					gotState, _ := running.Cart().MarshalJSON()
					wantState, _ := stepping.Cart().MarshalJSON()
					if err != nil || got.RAM != want.RAM || !bytes.Equal(got.Video, want.Video) ||
						!bytes.Equal(got.Audio, want.Audio) || !bytes.Equal(gotState, wantState) {
						t.Fatalf("frame %d differs (%v)", want.Number, err)
					}
				}
			}
		})
	}
}

func TestFastFetchNeedsTheByteJustFetched(t *testing.T) {
	const php = 0x08 // also the number of the first fetcher, which gives NOP here
	for _, test := range []struct {
		name   string
		opcode byte
		pushes bool
	}{
		{"STX $A9 leaves the next opcode alone", 0x86, true},
		{"LDY #$A9 has it replaced, as on a cartridge", 0xA0, false},
	} {
		rom := bytes.Repeat([]byte{0xEA}, 32<<10)
		copy(rom, "DPC+DPC+")
		copy(rom[0x5D00:], []byte{0xA2, 0xA9, 0x8D, 0x58, 0x10, test.opcode, 0xA9, php}) // LDX #$A9; STA FASTFETCH
		copy(rom[0x6BFC:], []byte{0x00, 0xF1})
		c, err := console.New(rom, console.Options{})
		for i := 0; i < 4 && err == nil; i++ {
			_, err = c.Step()
		}
		if err != nil || (c.CPU().S == 0xFC) != test.pushes {
			t.Errorf("%s: not so (%v)", test.name, err)
		}
	}
}

func BenchmarkARMKernels(b *testing.B) {
	for _, k := range armKernels {
		b.Run(k.name, func(b *testing.B) {
			c, err := console.New(k.image(rand.New(rand.NewPCG(1, 0))), console.Options{Scheme: k.scheme})
			for b.Loop() && err == nil {
				_, err = c.RunFrame()
			}
			if err != nil {
				b.Fatal(err)
			}
		})
	}
}

func TestFastJumpsRunAsTheyStep(t *testing.T) {
	const setMode, dsWrite = 0xF2, 0xF0
	k := armKernels[slices.IndexFunc(armKernels, func(k armKernel) bool { return k.name == "CDF" })]
	// The last target is RAM, where the processor finds a JAM.
	targets := []byte{0x00, 0xF2, 0x00, 0x13, 0x80, 0x00}
	rom := make([]byte, 32<<10)
	copy(rom[k.signatureAt:], k.signature)
	code := []byte{0xA2, 0x02, 0x86, 0x80}
	for _, b := range targets {
		code = append(code, 0xA2, b, 0x8E, dsWrite, 0x1F)
	}
	copy(rom[k.bankAt+0x100:], append(code, 0x8E, setMode, 0x1F, 0x4C, 0, 0))
	copy(rom[k.bankAt+0x200:], []byte{0xC8, 0x4C, 0, 0}) // INY
	copy(rom[k.bankAt+0x300:], []byte{0xC8, 0x4C, 0, 0})
	copy(rom[k.bankAt+0xFFC:], []byte{0x00, 0xF1})
	running, err := console.New(rom, console.Options{})
	if err != nil {
		t.Fatal(err)
	}
	stepping, _ := console.New(rom, console.Options{})
	_, err = running.RunFrame()
	for i := 0; i < 100 && stepping.Err() == nil; i++ {
		_, _ = stepping.Step()
	}
	got, _ := running.Cart().MarshalJSON()
	want, _ := stepping.Cart().MarshalJSON()
	cpu := running.CPU()
	if err == nil || cpu.At != 0x80 || cpu.Y != 2 || *cpu != *stepping.CPU() || !bytes.Equal(got, want) {
		t.Errorf("got %+v (%v), want %+v", cpu, err, stepping.CPU())
	}
}

// A branch into another page makes a dummy read. If that lands on the operand of a fast fetch, it moves the stream on
// only when the opcode after the branch is that of a fast fetch too.
func TestDummyReadsOfOperandsRunAsTheyStep(t *testing.T) {
	const lda, nop, fetcher0 = 0xA9, 0xEA, 0x08
	for _, afterBranch := range []byte{lda, nop} {
		rom := bytes.Repeat([]byte{nop}, 32<<10)
		copy(rom, "DPC+DPC+")
		bank := rom[0x5C00:]
		// LDX #0; STX FASTFETCH; STX VSYNC; LDX #2; STX VSYNC; STX TIM64T; and after some NOPs, a wait for the timer.
		copy(bank[0x1E0:], []byte{0xA2, 0, 0x8E, 0x58, 0x10, 0x86, 0, 0xA2, 2, 0x86, 0, 0x8E, 0x96, 0x02})
		copy(bank[0x1FF:], []byte{0xAD, 0x84, 0x02, 0x10, 0xFB, afterBranch, nop, 0x4C, 0xE0, 0xF1})
		copy(bank[0x2FE:], []byte{lda, fetcher0})
		copy(bank[0xFFC:], []byte{0xE0, 0xF1})
		running, err := console.New(rom, console.Options{})
		if err != nil {
			t.Fatal(err)
		}
		stepping, _ := console.New(rom, console.Options{})
		_, err = running.RunFrame()
		stepARMFrame(t, stepping)
		got, want := running.Cart().Registers(), stepping.Cart().Registers()
		moved := !slices.Contains(want, cart.Register{Name: "DF0"})
		if err != nil || !slices.Equal(got, want) || moved != (afterBranch == lda) {
			t.Errorf("with $%02X after the branch: got %v (%v), want %v", afterBranch, got, err, want)
		}
	}
}
